"""List the games in a database. It only reads, so the bot may be running."""

import argparse
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.cli import arguments
from bot.cli.configuration import load_settings
from bot.cli.errors import CommandError
from bot.cli.output import print_json, print_table
from bot.store import games
from bot.store.sqlite import files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", metavar="PATH", type=Path, help="default: the one that the bot uses")
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    path = (args.database or load_settings().database).expanduser()
    if not path.is_file():
        raise CommandError(f"There is no database at {path}. The bot makes one when it first runs.")
    try:
        with closing(files.open_to_read(path)) as db:
            listed = games.listing(db)
    except sqlite3.Error as error:
        raise CommandError(f"{path} cannot be read as a Turnpost database: {error}.") from None
    if args.json:
        print_json(listed)
    elif listed:
        print_table(["Id", "Game", "Status", "Moves"], (list(game.values()) for game in listed))
    else:
        print(f"There are no games in {path} yet.")
