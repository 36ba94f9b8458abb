"""Opening a database file, whatever its path, and making sure that what is written reaches the disk."""

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote


def uri(path: PurePath) -> str:
    """A URI from which SQLite reads exactly this path.

    Separators are escaped too. `Path.as_uri` makes a host of a network path's server, which SQLite refuses.
    """
    return f"file:{quote(os.fsencode(path), safe='')}"


def open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri(path.resolve())}?mode=ro", uri=True, isolation_level=None)


def open_to_write(path: Path, timeout: float = 5.0) -> sqlite3.Connection:
    """It begins no transaction by itself."""
    db = sqlite3.connect(uri(path.resolve()), uri=True, timeout=timeout, isolation_level=None)
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    db.execute("PRAGMA fullfsync = ON")
    return db


def put_in_place(source: Path, target: Path) -> None:
    """Rename a file, so that after a power cut the new name has all of it or none."""
    with source.open("rb+") as file:
        _flush(file.fileno())
    source.replace(target)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # A network share may not have it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
