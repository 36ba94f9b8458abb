"""The servers that have removed the bot, and when."""

from collections.abc import Collection
from sqlite3 import Connection


def departed(db: Connection, guild_id: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild_id, now))


def returned(db: Connection, guild_id: int) -> None:
    db.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


def departures(db: Connection) -> dict[int, float]:
    return dict(db.execute("SELECT guild_id, since FROM departures").fetchall())


def sync_departures(db: Connection, present: Collection[int], now: float) -> None:
    """Catch up with the servers that came or went while the bot was stopped."""
    for (guild_id,) in db.execute("SELECT DISTINCT guild_id FROM games").fetchall():
        if guild_id not in present:
            departed(db, guild_id, now)
    for guild_id in departures(db):
        if guild_id in present:
            returned(db, guild_id)
