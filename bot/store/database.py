"""The connections, their transactions, and the migrations."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import resources
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class StoreError(Exception):
    """The database cannot be used. Its text is written for the host."""


def migrations() -> list[tuple[int, str]]:
    """Each `migrations/NNN_name.sql` as (number, script), in order."""
    files = resources.files("bot.store").joinpath("migrations").iterdir()
    return sorted(
        (int(file.name.split("_")[0]), file.read_text(encoding="utf-8"))
        for file in files
        if file.name.endswith(".sql")
    )


def connect(path: Path) -> sqlite3.Connection:
    """A connection to a database that has been created, or brought up to date, if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            _prepare(db, path)
        except BaseException:
            db.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the database {path}: {error}.") from error
    return db


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    db.row_factory = sqlite3.Row
    steps = migrations()
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > steps[-1][0]:
        raise StoreError(f"{path} was written by a newer Turnpost (schema {version}). Upgrade Turnpost.")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    for number, script in steps:
        if number > version:
            db.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")


class _Lane:
    """One connection on one thread. A whole transaction is a single job, so two can never interleave."""

    def __init__(self, db: sqlite3.Connection, begin: str, name: str) -> None:
        self._db = db
        self._begin = begin
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self._db.execute(self._begin)
        try:
            result = work(self._db)
            self._db.execute("COMMIT")
        except BaseException:
            self._db.rollback()
            raise
        return result

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()


class Database:
    """One writer and one reader, so that looking at a game never waits for a move in another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lanes: list[_Lane] = []

    async def open(self) -> None:
        for begin, name in (("BEGIN IMMEDIATE", "db-write"), ("BEGIN", "db-read")):
            self._lanes.append(_Lane(await asyncio.to_thread(partial(connect, self.path)), begin, name))

    async def close(self) -> None:
        while self._lanes:
            await asyncio.to_thread(self._lanes.pop().close)

    async def write(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in one transaction: on disk when this returns, or not at all if it raises."""
        return await self._lane(0).run(lambda db: work(db, *args, **kwargs))

    async def read(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` on one consistent state of the database."""
        return await self._lane(1).run(lambda db: work(db, *args, **kwargs))

    def _lane(self, index: int) -> _Lane:
        if len(self._lanes) < 2:
            raise StoreError("The database is not open.")
        return self._lanes[index]
