"""A hash of each person, game and server that has been erased, so that a restore can erase it again."""

from hashlib import blake2b
from sqlite3 import Connection

from bot.store.records import Table

_MONTH = 30 * 24 * 3600


def of_person(user_id: int) -> bytes:
    return _hash(f"person {user_id}")


def of_server(guild_id: int) -> bytes:
    return _hash(f"server {guild_id}")


def of_game(table: Table) -> bytes:
    return _hash(f"game {table.id} {table.created_at!r}")


def record(db: Connection, hashed: bytes, now: float) -> None:
    """The time is kept only to the month, or it would match a resignation in some game's log."""
    earlier = db.execute("SELECT at FROM erasure_log WHERE hash = ?", (hashed,)).fetchone()
    # A restore tells a second erasure from the first by its later time.
    add(db, hashed, max(now // _MONTH * _MONTH, earlier[0] + 1 if earlier else 1))


def add(db: Connection, hashed: bytes, at: float) -> None:
    db.execute("REPLACE INTO erasure_log VALUES (?, ?)", (hashed, at))


def forgotten_by(db: Connection, user_id: int) -> float:
    """The end of the month in which the person was last forgotten; 0 if the log does not have them."""
    row = db.execute("SELECT at FROM erasure_log WHERE hash = ?", (of_person(user_id),)).fetchone()
    return float(row[0]) + _MONTH if row else 0.0


def entries(db: Connection) -> dict[bytes, float]:
    return dict(db.execute("SELECT hash, at FROM erasure_log").fetchall())


def prune(db: Connection, before: float) -> None:
    db.execute("DELETE FROM erasure_log WHERE at < ?", (before,))


def _hash(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=8).digest()
