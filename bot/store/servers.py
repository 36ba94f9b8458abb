"""The servers that have removed the bot, and when."""

from collections.abc import Collection
from sqlite3 import Connection

from bot.store import erasure


def departed(db: Connection, guild_id: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild_id, now))


def returned(db: Connection, guild_id: int) -> None:
    db.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


def departures(db: Connection) -> dict[int, float]:
    return dict(db.execute("SELECT guild_id, since FROM departures").fetchall())


def sync_departures(db: Connection, present: Collection[int], now: float) -> None:
    """Catch up with the servers that came or went while the bot was stopped."""
    for guild_id in erasure.every_server(db):
        if guild_id not in present:
            departed(db, guild_id, now)
    for guild_id in departures(db):
        if guild_id in present:
            returned(db, guild_id)


def erasure_told(db: Connection, game_id: int) -> float | None:
    """The time of erasure that the game's players were last warned of."""
    row = db.execute("SELECT erase_at FROM erasure_warnings WHERE game_id = ?", (game_id,)).fetchone()
    return float(row[0]) if row else None


def set_erasure_told(db: Connection, game_id: int, erase_at: float) -> None:
    db.execute("REPLACE INTO erasure_warnings VALUES (?, ?)", (game_id, erase_at))


def clear_erasure_told(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM erasure_warnings WHERE game_id = ?", (game_id,))
