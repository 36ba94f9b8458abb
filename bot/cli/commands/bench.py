"""Measure speed, waiting and the computer players."""

SUBCOMMANDS = "bot.devtools.benches"
