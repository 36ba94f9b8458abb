"""The messages that are owed."""

from sqlite3 import Connection

from bot.store.records import Owed
from bot.store.rows import Mapper

_OUTBOX = Mapper(Owed, "outbox", as_json=("payload",))


def add(db: Connection, owed: Owed) -> None:
    owed.id = _OUTBOX.insert(db, owed, id=None)


def games_owing(db: Connection) -> list[int]:
    query = "SELECT DISTINCT game_id FROM outbox INDEXED BY outbox_owed WHERE sent_at IS NULL"
    return [game_id for (game_id,) in db.execute(query)]


def owed(db: Connection, game_id: int) -> list[Owed]:
    query = "SELECT * FROM outbox INDEXED BY outbox_owed WHERE game_id = ? AND sent_at IS NULL ORDER BY id"
    return [_OUTBOX.read(row) for row in db.execute(query, (game_id,))]


def mark_sent(db: Connection, owed_id: int, now: float, message_id: int | None) -> None:
    """Without a `message_id`, the message was no longer needed or had nowhere to go."""
    db.execute("UPDATE outbox SET sent_at = ?, message_id = ? WHERE id = ?", (now, message_id, owed_id))


def postpone(db: Connection, owed_id: int, due_at: float) -> None:
    db.execute("UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE id = ?", (due_at, owed_id))


def hurry(db: Connection, game_id: int, now: float) -> None:
    query = "UPDATE outbox INDEXED BY outbox_owed SET due_at = ? WHERE game_id = ? AND sent_at IS NULL"
    db.execute(query, (now, game_id))


def backlog(db: Connection) -> tuple[int, float | None]:
    """How many messages are owed, and since when the oldest is."""
    query = "SELECT count(*), min(created_at) FROM outbox INDEXED BY outbox_owed WHERE sent_at IS NULL"
    count, oldest = db.execute(query).fetchone()
    return count, oldest


def prune(db: Connection, sent_before: float, most: int) -> int:
    query = "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE sent_at < ? LIMIT ?)"
    return db.execute(query, (sent_before, most)).rowcount


def everything(db: Connection) -> list[tuple[Owed, int | None]]:
    """Sent ones too, each with the id of its message."""
    return [(_OUTBOX.read(row), row["message_id"]) for row in db.execute("SELECT * FROM outbox ORDER BY id")]
