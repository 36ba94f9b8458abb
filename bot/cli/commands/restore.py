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
from bot.store.errors import StoreError
from bot.store.sqlite import backups


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a backup's path, or just its name"
    )
    add_database(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    backup_folder = backups.BackupFolder(settings.database, settings.backups)
    if args.file is None:
        lines = [
            f"  {backup.path.name}  ({datetime.fromtimestamp(backup.made_at, UTC):%d %b %Y, %H:%M} UTC)"
            for backup in backup_folder.listed()
        ]
        listing = (
            "\n".join([f"{backup_folder.folder} has:", *lines])
            if lines
            else f"{backup_folder.folder} has none."
        )
        raise CommandError(f"Name the backup to restore. {listing}")
    file = args.file.expanduser()
    if not file.exists() and (backup_folder.folder / file).exists():
        file = backup_folder.folder / file
    try:
        kept = backups.restore(file, backup_folder, time.time())
    except StoreError as error:
        raise CommandError(f"{error} Nothing was restored.") from None
    print(f"Restored {settings.database} from {file}.")
    if kept:
        print(f"The database that was there is kept as {kept}.")
