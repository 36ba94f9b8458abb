"""Put a backup in the database's place. Stop the bot first.

The backup is checked before anything changes, and the database that it replaces is kept. Games that have
ended since stay ended, and whoever was forgotten stays so. When the bot starts, it tells every running game,
and posts its position again. With no FILE, this lists the backups.
"""

import argparse
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.cli.configuration import add_database, settings_from
from bot.cli.errors import CommandError
from bot.services import ON_GAME_OVER
from bot.store.errors import StoreError
from bot.store.sqlite import backups, restoring
from bot.tables.history import restored_games
from rules.core.text import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a backup's path, or just its name"
    )
    parser.add_argument(
        "--keep-rated",
        action="store_true",
        help="nothing has been played since the backup, as when moving to another machine",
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
    now = time.time()
    amend = partial(restored_games.reconcile, now=now, on_game_over=ON_GAME_OVER, keep_rated=args.keep_rated)
    try:
        kept, report = restoring.restore(file, backup_folder, now, amend)
    except StoreError as error:
        raise CommandError(f"{error} Nothing was restored.") from None
    print(f"Restored {settings.database} from {file}.")
    if kept:
        print(f"The database that was there is kept as {kept}.")
    for line in _report_lines(report, args.keep_rated):
        print(line)


def _report_lines(report: restored_games.Report, keep_rated: bool) -> Iterator[str]:
    if report.ended:
        yield f"Kept as ended since the backup: {counted(report.ended, 'game')}."
    if report.forgotten:
        yield f"Erased again: {counted(report.forgotten, 'forgotten user')}."
    if report.erased_games:
        yield f"Erased again: {counted(report.erased_games, 'game')} of servers that removed the bot."
    if not report.readable and not keep_rated:
        yield "There was no readable database to compare with, so erasures since the backup are undone."
    if report.unchecked:
        yield (
            f"{counted(report.unchecked, 'running game')} may have ended since the backup and shown a seed. "
            "Each is now unrated, and its table will be told."
        )
