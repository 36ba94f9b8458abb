"""What the bot stores about itself and its servers."""

from collections.abc import Collection
from sqlite3 import Connection


def memo(db: Connection, name: str) -> str:
    row = db.execute("SELECT value FROM memos WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def save_memo(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO memos VALUES (?, ?)", (name, value))


def departed(db: Connection, guild_id: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild_id, now))


def returned(db: Connection, guild_id: int) -> None:
    db.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


def departures(db: Connection) -> dict[int, float]:
    return dict(db.execute("SELECT guild_id, since FROM departures").fetchall())


def take_attendance(db: Connection, present: Collection[int], now: float) -> None:
    """Catch up with the servers that came or went while the bot was stopped."""
    for (guild_id,) in db.execute("SELECT DISTINCT guild_id FROM games").fetchall():
        if guild_id not in present:
            departed(db, guild_id, now)
    for guild_id in departures(db):
        if guild_id in present:
            returned(db, guild_id)


def open_games_in(db: Connection, guild_id: int) -> int:
    query = "SELECT count(*) FROM games WHERE guild_id = ? AND status IN ('lobby', 'running')"
    return int(db.execute(query, (guild_id,)).fetchone()[0])


def open_games_of(db: Connection, user_id: int) -> int:
    query = "SELECT count(*) FROM seats JOIN games ON id = game_id WHERE user_id = ? AND ended_at IS NULL"
    return int(db.execute(query, (user_id,)).fetchone()[0])


def games_by_status(db: Connection) -> dict[str, int]:
    return dict(db.execute("SELECT status, count(*) FROM games GROUP BY 1").fetchall())


def running_games(db: Connection) -> list[int]:
    return [game_id for (game_id,) in db.execute("SELECT id FROM games WHERE status = 'running' ORDER BY id")]


def troubled_games(db: Connection) -> list[tuple[int, str]]:
    query = "SELECT id, trouble FROM games WHERE status = 'running' AND trouble != ''"
    return [(game_id, trouble) for game_id, trouble in db.execute(query)]


def awaiting_computers(db: Connection) -> list[int]:
    return [game_id for (game_id,) in db.execute("SELECT game_id FROM timers WHERE kind = 'computer'")]
