"""Stored timers."""

from sqlite3 import Connection

from bot.store.records import Timer
from bot.store.sqlite.rows import Mapper

_TIMERS = Mapper(Timer, "timers")


def put(db: Connection, timer: Timer) -> None:
    _TIMERS.insert(db, timer, replace=True)


def get(db: Connection, game_id: int, kind: str, key: int) -> Timer | None:
    query = "SELECT * FROM timers WHERE game_id = ? AND kind = ? AND key = ?"
    row = db.execute(query, (game_id, kind, key)).fetchone()
    return _TIMERS.read(row) if row else None


def clear(db: Connection, game_id: int, kind: str, key: int) -> None:
    db.execute("DELETE FROM timers WHERE game_id = ? AND kind = ? AND key = ?", (game_id, kind, key))


def clear_all(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM timers WHERE game_id = ?", (game_id,))


def earliest(db: Connection) -> Timer | None:
    row = db.execute("SELECT * FROM timers ORDER BY due_at LIMIT 1").fetchone()
    return _TIMERS.read(row) if row else None


def games_with(db: Connection, kind: str) -> list[int]:
    return [game_id for (game_id,) in db.execute("SELECT game_id FROM timers WHERE kind = ?", (kind,))]
