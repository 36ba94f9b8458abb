"""The connections and their transactions."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar, cast

import aiosqlite

from bot.store.errors import LOCKED, StoreError, unavailable
from bot.store.sqlite import files, requirements, schema
from bot.store.sqlite.backups import BackupFolder
from bot.store.sqlite.lock import exclusive_lock

__all__ = ["Database", "StoreError", "connect"]

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

LOCK_TIMEOUT = 2.0
"""Seconds for which a write waits for another program's lock."""


def connect(path: Path, backups: Path | None = None) -> sqlite3.Connection:
    """A connection to a database that has been created, or backed up and brought up to date, if need be."""
    requirements.check()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        version = schema.version(path)
        if 0 < version < schema.latest():
            kept = BackupFolder(path, backups).add(time.time(), f"schema-{version}")
            log.info("Upgrading the database from schema %d. A copy is in %s", version, kept)
        db = files.open_to_write(path, LOCK_TIMEOUT)
        try:
            _prepare(db, version)
        except BaseException:
            db.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the database {path}: {error}.") from error
    return db


def _prepare(db: sqlite3.Connection, version: int) -> None:
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    db.execute(f"PRAGMA journal_size_limit = {16 * 2**20}")
    # All in one transaction, so that a failed upgrade leaves what the older Turnpost can still run.
    if script := schema.upgrade_script(version):
        db.executescript(f"BEGIN IMMEDIATE;\n{script}\nCOMMIT;")


class _Connection(aiosqlite.Connection):
    """A whole transaction is one job on aiosqlite's thread, so two can never interleave."""

    def __init__(self, connector: Callable[[], sqlite3.Connection], begin: str) -> None:
        super().__init__(connector, iter_chunk_size=64)
        # A bot that nobody closed must not keep its process alive. Whatever it confirmed is on disk.
        self._thread.daemon = True
        self._begin = begin
        self.trouble = ""

    async def __aenter__(self) -> aiosqlite.Connection:
        try:
            return await super().__aenter__()
        except Exception:
            # The thread reports its own end to the loop, which must still be running then.
            await asyncio.to_thread(self._thread.join)
            raise

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return cast(T, await self._execute(self._transact, self._conn, work))  # type: ignore[no-untyped-call]

    def _transact(self, db: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
        changes = db.total_changes
        try:
            db.execute(self._begin)
            try:
                result = work(db)
                db.execute("COMMIT")
            except BaseException:
                db.rollback()
                raise
        except sqlite3.OperationalError as error:
            refusal = unavailable(error)
            if refusal is None:
                raise
            self._note(db, refusal.cause)
            raise refusal from None
        if self.trouble and db.total_changes > changes:
            self._note(db, "")
        return result

    def _note(self, db: sqlite3.Connection, trouble: str) -> None:
        if trouble == self.trouble:
            return
        self.trouble = trouble
        # While it stays locked, each write in the queue must not sit out the whole wait again.
        db.execute(f"PRAGMA busy_timeout = {50 if trouble == LOCKED else int(LOCK_TIMEOUT * 1000)}")
        if trouble:
            log.error("Moves are being refused: %s", trouble)
        else:
            log.info("The database can be written again")


class Database:
    """One writer and one reader, so that looking at a game never waits for a move in another."""

    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self._backups = backups
        self._connections: list[_Connection] = []
        self._opened = AsyncExitStack()

    @property
    def trouble(self) -> str:
        """Why the last write failed, if none has succeeded since."""
        return self._connection(0).trouble

    async def open(self) -> None:
        async with AsyncExitStack() as stack:
            stack.enter_context(exclusive_lock(self.path))
            connector = partial(connect, self.path, self._backups)
            connections = [_Connection(connector, "BEGIN IMMEDIATE"), _Connection(connector, "BEGIN")]
            for connection in connections:
                await stack.enter_async_context(connection)
            self._connections, self._opened = connections, stack.pop_all()

    async def close(self) -> None:
        self._connections = []
        await self._opened.pop_all().aclose()

    async def write(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in one transaction: on disk when this returns, or not at all if it raises."""
        return await self._connection(0).transact(lambda db: work(db, *args, **kwargs))

    async def read(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` on one consistent state of the database."""
        return await self._connection(1).transact(lambda db: work(db, *args, **kwargs))

    async def slow_read(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """On a connection of its own, so that no player waits behind it."""

        def on_its_own() -> T:
            with schema.read_only(self.path) as db:
                return work(db, *args, **kwargs)

        return await asyncio.to_thread(on_its_own)

    async def empty_wal(self) -> None:
        """Empty the write-ahead log, which holds old copies of rows that have been erased."""
        await self._connection(0).execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    def _connection(self, index: int) -> _Connection:
        if not self._connections:
            raise StoreError("The database is not open.")
        return self._connections[index]
