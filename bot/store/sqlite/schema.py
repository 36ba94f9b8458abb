"""The migrations, and looking at a database without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.sqlite import files


def migrations() -> list[tuple[int, str]]:
    """Each `migrations/NNN_name.sql` as (number, script), in order."""
    scripts = resources.files("bot.store").joinpath("migrations").iterdir()
    return sorted(
        (int(file.name.split("_")[0]), file.read_text(encoding="utf-8"))
        for file in scripts
        if file.name.endswith(".sql")
    )


def latest() -> int:
    return migrations()[-1][0]


def upgrade_script(version: int) -> str:
    """The SQL that brings this schema up to date; empty if it is."""
    steps = [script for number, script in migrations() if number > version]
    return "\n".join([*steps, f"PRAGMA user_version = {latest()};"]) if steps else ""


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """Safe beside a running bot."""
    with closing(files.open_to_read(path)) as db:
        db.row_factory = sqlite3.Row
        yield db


def tables(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query)]


def columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def version(path: Path) -> int:
    """0 for an empty file. Refuses another program's database, and a newer Turnpost's."""
    try:
        with read_only(path) as db:
            number = int(db.execute("PRAGMA user_version").fetchone()[0])
            names = tables(db)
    except sqlite3.Error as error:
        raise StoreError(f"Cannot open the database {path}: {error}.") from error
    if number > latest():
        raise StoreError(
            f"{path} was written by a newer Turnpost (schema {number}; this one knows {latest()}). "
            "It has not been touched. Upgrade Turnpost, or restore an older backup."
        )
    if (names or number) and not (number and "positions" in names):
        raise StoreError(f"{path} is not a Turnpost database. It has not been touched.")
    return number


def damage(db: sqlite3.Connection) -> list[str]:
    """What SQLite's own checks find wrong."""
    try:
        faults = [fault for (fault,) in db.execute("PRAGMA integrity_check(5)") if fault != "ok"]
        orphans = {row[0] for row in db.execute("PRAGMA foreign_key_check")}
    except sqlite3.DatabaseError as error:
        return [str(error)]
    return faults + [f"rows of {table} belong to nothing" for table in sorted(orphans)]
