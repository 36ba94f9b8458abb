"""Copies of the database: making one beside a running bot, and expiring old ones."""

import re
import shutil
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.store.errors import StoreError
from bot.store.sqlite import files, requirements, schema

SPARE_BYTES = 50 * 2**20
"""A backup is refused if it would leave less than this for the games themselves."""
_STAMP = "%Y%m%d-%H%M%S"


class Backup(NamedTuple):
    made_at: float
    path: Path


class BackupFolder:
    """One database's backups. Files that it did not name are never listed or deleted."""

    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = database
        self.folder = folder or database.parent / "backups"
        self._named = re.compile(rf"{re.escape(database.stem)}-(\d{{8}}-\d{{6}})Z(-[a-z0-9-]+)?\.db")

    def listed(self) -> list[Backup]:
        """Oldest first."""
        found = []
        for path in self.folder.iterdir() if self.folder.is_dir() else ():
            if match := self._named.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(made.timestamp(), path))
        return sorted(found, key=lambda backup: (backup.made_at, backup.path.stat().st_mtime_ns))

    def new_path(self, now: float, label: str = "") -> Path:
        stamp = datetime.fromtimestamp(now, UTC).strftime(_STAMP)
        name = "-".join(filter(None, [self.database.stem, f"{stamp}Z", label]))
        path, count = self.folder / f"{name}.db", 1
        while path.exists():
            count += 1
            path = self.folder / f"{name}-{count}.db"
        return path

    def add(self, now: float, label: str = "") -> Path:
        return copy(self.database, self.new_path(now, label))

    def expire(self, before: float) -> list[Path]:
        """The newest stays, however old: it may be all that there is."""
        old = [backup.path for backup in self.listed()[:-1] if backup.made_at < before]
        for path in old:
            path.unlink(missing_ok=True)
        for part in self.folder.glob("*.db.part"):
            if self._named.fullmatch(part.stem) and part.stat().st_mtime < before:
                part.unlink(missing_ok=True)
        return old


def copy(database: Path, target: Path) -> Path:
    """One consistent state, checked, and on disk before it gets its name. Writers are not held up."""
    requirements.check()
    part = target.with_name(f"{target.name}.part")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if shutil.disk_usage(target.parent).free < database.stat().st_size + SPARE_BYTES:
            raise StoreError(f"There is not enough room in {target.parent} for a copy of {database}.")
        part.unlink(missing_ok=True)
        part.touch(mode=0o600)
        with schema.read_only(database) as db:
            db.execute("VACUUM INTO ?", (files.uri(part.resolve()),))
        require_sound(part, database)
        files.put_in_place(part, target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy {database} to {target}: {error}.") from error
    finally:
        with suppress(OSError):
            part.unlink()
    return target


def require_sound(path: Path, named: Path) -> None:
    with schema.read_only(path) as db:
        if faults := schema.damage(db):
            raise StoreError(f"{named} is damaged: {faults[0]}.")
