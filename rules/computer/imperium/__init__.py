"""Computer players for Dune: Imperium and Uprising."""

from rules.computer.imperium import old_names  # noqa: F401 (adds the old names to the classes)
from rules.computer.imperium.hard.search import Hard
from rules.computer.imperium.players import Easy, Normal

PLAYERS = {"easy": Easy(), "normal": Normal(), "hard": Hard()}
