"""Copy the database, safely, even while the bot runs.

With no FILE the copy joins the scheduled backups, and expires as they do. The copy is checked before it is
given its name.
"""

import argparse
import time
from pathlib import Path

from bot.cli.configuration import add_database, settings_from
from bot.cli.errors import CommandError
from bot.store.errors import StoreError
from bot.store.sqlite import backups, schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a new file, or a folder for one")
    add_database(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    if not settings.database.is_file():
        raise CommandError(
            f"There is no database at {settings.database}. The bot makes one when it first runs."
        )
    target = args.file and args.file.expanduser()
    if target is None or target.is_dir():
        target = backups.BackupFolder(settings.database, target or settings.backups).new_path(time.time())
    if target.exists():
        raise CommandError(f"{target} already exists, and a backup never overwrites. Name a new file.")
    try:
        schema.version(settings.database)
        backups.copy(settings.database, target)
    except StoreError as error:
        raise CommandError(str(error)) from None
    print(f"Backed up to {target} ({target.stat().st_size / 2**20:.1f} MiB).")
