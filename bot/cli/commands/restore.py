"""Put a backup in the database's place. Stop the bot first.

The backup is checked before anything changes, and the database that it replaces is kept. When the bot starts,
it tells every running game, and posts its position again. With no FILE, this lists the backups.
"""

import argparse
import time
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.configuration import add_database, settings_from
from bot.cli.errors import CommandError
from bot.store import backups
from bot.store.errors import StoreError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a backup's path, or just its name"
    )
    add_database(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    shelf = backups.Shelf(settings.database, settings.backups)
    if args.file is None:
        lines = [
            f"  {backup.path.name}  ({datetime.fromtimestamp(backup.made_at, UTC):%d %b %Y, %H:%M} UTC)"
            for backup in shelf.listed()
        ]
        listing = "\n".join([f"{shelf.folder} has:", *lines]) if lines else f"{shelf.folder} has none."
        raise CommandError(f"Name the backup to restore. {listing}")
    file = args.file.expanduser()
    if not file.exists() and (shelf.folder / file).exists():
        file = shelf.folder / file
    try:
        kept = backups.restore(file, shelf, time.time())
    except StoreError as error:
        raise CommandError(f"{error} Nothing was restored.") from None
    print(f"Restored {settings.database} from {file}.")
    if kept:
        print(f"The database that was there is kept as {kept}.")
