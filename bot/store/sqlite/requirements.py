"""What Turnpost needs of SQLite, which comes with the host's Python and cannot be pinned."""

import sqlite3
from contextlib import closing

from bot.store.errors import StoreError

OLDEST_VERSION = (3, 27)
"""The first with `VACUUM INTO`, which makes backups. Raise it before using newer SQL, such as `RETURNING`."""

FEATURES = {
    "FTS5": "CREATE VIRTUAL TABLE words USING fts5(word, tokenize='porter ascii')",
    "JSON": "SELECT json_extract('[1]', '$[0]')",
}
"""The parts that a build can leave out, each with a statement that fails without it."""


def check() -> None:
    faults = [f"has no {name}" for name, statement in FEATURES.items() if not _runs(statement)]
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        faults.insert(0, "is too old")
    if faults:
        raise StoreError(
            f"This Python's SQLite, {sqlite3.sqlite_version}, {' and '.join(faults)}. Turnpost needs SQLite "
            f"{'.'.join(map(str, OLDEST_VERSION))} or newer, with {' and '.join(FEATURES)}. "
            "Upgrade the system's SQLite library, or use a newer Python or the Docker image."
        )


def _runs(statement: str) -> bool:
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute(statement)
        except sqlite3.OperationalError:
            return False
    return True
