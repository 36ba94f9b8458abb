"""Imported once by the process from which bots are forked, so that each need not load and draw afresh."""

from importlib import import_module

import render
import rules
from rules import computer

import_module("bot.cli.commands.run")
import_module("bot.cli.main")
for _game in rules.GAMES:
    computer.levels(_game)
    render.draw(rules.new_game(_game, rules.engine(_game).default_players, "warm").view(None))
