"""Computer players for Conquest and Diplomacy."""

from rules.computer.conquest.normal import NormalPlayer

PLAYERS = {"normal": NormalPlayer()}
