"""Computer players for Dune: Imperium and Uprising."""

from rules.computer.imperium import old_names  # noqa: F401 (adds the old names to the classes)
from rules.computer.imperium.hard.search import Good, Hard
from rules.computer.imperium.players import Easy, Normal
from rules.computer.imperium.review.reviewer import ImperiumReviewer

PLAYERS = {"easy": Easy(), "normal": Normal(), "good": Good(), "hard": Hard()}
REVIEWER = ImperiumReviewer()
