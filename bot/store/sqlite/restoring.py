"""Putting a backup in the database's place, and opening both so that they can be compared."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bot.store.errors import StoreError
from bot.store.sqlite import backups, files, schema
from bot.store.sqlite.backups import BackupFolder
from bot.store.sqlite.lock import exclusive_lock

T = TypeVar("T")

RESTORED_TIMER = "restored"
_SIDE_FILES = ("-wal", "-shm", "-journal")

Amend = Callable[[sqlite3.Connection, sqlite3.Connection | None], T]
"""It gets the backup's copy, and the replaced database at today's schema, or None if that cannot be read."""


def restore(backup: Path, backup_folder: BackupFolder, now: float, amend: Amend[T]) -> tuple[Path | None, T]:
    """Returns where the database that was there has been kept, and what `amend` returned."""
    database = backup_folder.database.resolve()
    if not backup.is_file():
        raise StoreError(f"There is no backup at {backup}.")
    if backup.resolve() == database:
        raise StoreError(f"{backup} is the database itself, not a backup of it.")
    if not schema.version(backup):
        raise StoreError(f"{backup} is empty.")
    backups.require_sound(backup, backup)
    with exclusive_lock(database):
        fresh = backups.copy(backup, database.with_name(f"{database.name}.restoring"))
        try:
            amended = _prepare(fresh, database, amend)
            kept = _set_aside(backup_folder, now) if database.exists() else None
            for ending in _SIDE_FILES:
                Path(f"{database}{ending}").unlink(missing_ok=True)
            files.put_in_place(fresh, database)
        finally:
            fresh.unlink(missing_ok=True)
    return kept, amended


@contextmanager
def upgraded_if_changed(db: sqlite3.Connection) -> Iterator[None]:
    """A transaction at today's schema. If it changes no row, an older Turnpost can still run the backup."""
    with db:
        db.executescript(f"BEGIN;\n{_upgrade_script(db)}")
        changes = db.total_changes
        yield
        if db.total_changes == changes:
            db.rollback()


def _prepare(fresh: Path, database: Path, amend: Amend[T]) -> T:
    try:
        with closing(files.open_to_write(fresh)) as db, _if_readable(database) as later:
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA secure_delete = ON")
            _invalidate_later_buttons(db)
            return amend(db, later)
    except sqlite3.Error as error:
        raise StoreError(f"Cannot prepare the backup's copy, {fresh}: {error}.") from error


@contextmanager
def _if_readable(database: Path) -> Iterator[sqlite3.Connection | None]:
    """Not if it is missing, empty, damaged or a newer Turnpost's. It is never written to."""
    with ExitStack() as stack:
        try:
            version = schema.version(database)
        except StoreError:
            version = 0
        db = stack.enter_context(schema.read_only(database)) if version else None
        if db is None or schema.damage(db):
            yield None
        elif version == schema.latest():
            yield db
        else:
            # With no name, SQLite makes a temporary file that deletes itself.
            upgraded = stack.enter_context(closing(sqlite3.connect("", isolation_level=None)))
            db.backup(upgraded)
            upgraded.row_factory = sqlite3.Row
            upgraded.executescript(_upgrade_script(upgraded))
            yield upgraded


def _upgrade_script(db: sqlite3.Connection) -> str:
    return schema.upgrade_script(db.execute("PRAGMA user_version").fetchone()[0])


def _set_aside(backup_folder: BackupFolder, now: float) -> Path:
    try:
        return backup_folder.add(now, "before-restore")
    except StoreError:
        # Probably damaged, so keep its bytes as they are, under a name that never expires.
        database = backup_folder.database.resolve()
        kept = database.with_name(backup_folder.new_path(now, f"replaced-{secrets.token_hex(2)}").stem)
        for ending in ("", *_SIDE_FILES):
            with suppress(FileNotFoundError):
                Path(f"{database}{ending}").rename(f"{kept}{ending}")
        return kept


def _invalidate_later_buttons(db: sqlite3.Connection) -> None:
    """Discord still shows buttons for later moves and games. None may come to fit a new one."""
    leap = 10_000 + secrets.randbelow(90_000)
    with db:
        db.execute("BEGIN")
        db.execute("UPDATE seats SET token = token + ?", (leap,))
        db.execute(
            "UPDATE sqlite_sequence SET seq = seq + 1000"
            " WHERE name IN ('games', 'votes', 'tournaments', 'queue_entries')"
        )
        db.execute(
            "INSERT OR IGNORE INTO timers SELECT id, ?, 0, 0, 0 FROM games WHERE ended_at IS NULL",
            (RESTORED_TIMER,),
        )
