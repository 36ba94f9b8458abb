"""Stored timers: those of games, and those of servers."""

from sqlite3 import Connection

from bot.store.records import ServerTimer, Timer
from bot.store.sqlite.rows import Mapper

_TIMERS = Mapper(Timer, "timers")
_SERVER_TIMERS = Mapper(ServerTimer, "server_timers")


def put(db: Connection, timer: Timer | ServerTimer) -> None:
    if isinstance(timer, Timer):
        _TIMERS.insert(db, timer, replace=True)
    else:
        _SERVER_TIMERS.insert(db, timer, replace=True)


def get(db: Connection, game_id: int, kind: str, key: int) -> Timer | None:
    query = "SELECT * FROM timers WHERE game_id = ? AND kind = ? AND key = ?"
    row = db.execute(query, (game_id, kind, key)).fetchone()
    return _TIMERS.read(row) if row else None


def clear(db: Connection, game_id: int, kind: str, key: int) -> None:
    db.execute("DELETE FROM timers WHERE game_id = ? AND kind = ? AND key = ?", (game_id, kind, key))


def clear_all(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM timers WHERE game_id = ?", (game_id,))


def earliest(db: Connection) -> Timer | ServerTimer | None:
    firsts: list[Timer | ServerTimer] = [
        *map(_TIMERS.read, db.execute("SELECT * FROM timers ORDER BY due_at LIMIT 1")),
        *map(_SERVER_TIMERS.read, db.execute("SELECT * FROM server_timers ORDER BY due_at LIMIT 1")),
    ]
    return min(firsts, key=lambda timer: timer.due_at, default=None)


def games_with(db: Connection, kind: str) -> list[int]:
    return [game_id for (game_id,) in db.execute("SELECT game_id FROM timers WHERE kind = ?", (kind,))]


def get_of_server(db: Connection, guild_id: int, kind: str, key: int) -> ServerTimer | None:
    query = "SELECT * FROM server_timers WHERE guild_id = ? AND kind = ? AND key = ?"
    row = db.execute(query, (guild_id, kind, key)).fetchone()
    return _SERVER_TIMERS.read(row) if row else None


def clear_of_server(db: Connection, guild_id: int, kind: str, key: int) -> None:
    db.execute("DELETE FROM server_timers WHERE guild_id = ? AND kind = ? AND key = ?", (guild_id, kind, key))
