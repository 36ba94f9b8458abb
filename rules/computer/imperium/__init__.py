"""Computer players for Dune: Imperium and Uprising."""

from rules.computer.imperium.players import Normal

PLAYERS = {"normal": Normal()}
