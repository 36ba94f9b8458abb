"""One process to a database. The system drops the lock when its holder dies, so none is ever stale."""

import sqlite3
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.errors import StoreError

_held: dict[Path, sqlite3.Connection] = {}
_holders: Counter[Path] = Counter()
_guard = threading.Lock()


@contextmanager
def exclusive_lock(database: Path) -> Iterator[None]:
    """The holding process may enter again, as when a bot is restarted inside it."""
    real = database.resolve()
    file = real.with_name(f"{real.name}.lock")
    with _guard:
        if not _holders[file]:
            _held[file] = _take(file, database)
        _holders[file] += 1
    try:
        yield
    finally:
        with _guard:
            _holders[file] -= 1
            if not _holders[file]:
                del _holders[file]
                _held.pop(file).close()


def _take(file: Path, database: Path) -> sqlite3.Connection:
    # An open transaction on an empty database is a file lock that works on every system.
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the database {database}: {error}.") from error
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(f"Another Turnpost is using {database}. Stop that one first.") from None
        raise StoreError(f"Cannot open the database {database}: {file.name}: {error}.") from error
    return lock
