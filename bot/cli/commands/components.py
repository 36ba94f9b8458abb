"""List the cards, Leaders, spaces and tiles of a game, each with its mark and text."""

import argparse

import rules
from bot.cli import arguments
from bot.cli.output import print_json, print_table

FIELDS = ("id", "kind", "name", "copies", "cost", "mark", "text")


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_or_format(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    setup = arguments.setup_from(args)
    components = rules.engine(setup.game).components(setup)
    rows = [{field: getattr(component, field) for field in FIELDS} for component in components]
    if args.json:
        print_json(rows)
    else:
        print_table([field.capitalize() for field in FIELDS], [list(row.values()) for row in rows])
