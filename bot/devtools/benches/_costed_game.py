"""The game for which the targets of `cost` and `load` are set."""

import argparse

import rules
from bot.cli import arguments

GAME = "uprising"
OPTIONS = {"choam": "on", "bloodlines": "on"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names",
        metavar="GAME",
        type=arguments.game_name,
        nargs="*",
        help="default: uprising, with CHOAM and Bloodlines",
    )


def setups(args: argparse.Namespace) -> list[rules.Setup]:
    """A game that is named has only the options that are given."""
    if not args.names:
        args.names, args.option = [GAME], [*OPTIONS.items(), *args.option]
    args.names = list(dict.fromkeys(args.names))
    return arguments.setups_from(args)
