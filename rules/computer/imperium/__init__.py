"""Computer players for Dune: Imperium and Uprising."""

from rules.computer.imperium.players import Easy, Normal
from rules.computer.imperium.search import Hard

PLAYERS = {"easy": Easy(), "normal": Normal(), "hard": Hard()}
