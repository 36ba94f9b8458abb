"""The computer teammate for The Clone Wars."""

from rules.computer.clone_wars.normal import NormalPlayer

PLAYERS = {"normal": NormalPlayer()}
