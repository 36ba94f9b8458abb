"""Where each of a server's messages is that the bot keeps up to date by editing."""

from sqlite3 import Connection
from typing import NamedTuple


class LivePost(NamedTuple):
    channel_id: int
    message_id: int


def get(db: Connection, guild_id: int, name: str) -> LivePost | None:
    query = "SELECT channel_id, message_id FROM live_posts WHERE guild_id = ? AND name = ?"
    row = db.execute(query, (guild_id, name)).fetchone()
    return LivePost(*row) if row else None


def put(db: Connection, guild_id: int, name: str, channel_id: int, message_id: int) -> None:
    db.execute("REPLACE INTO live_posts VALUES (?, ?, ?, ?)", (guild_id, name, channel_id, message_id))


def remove(db: Connection, guild_id: int, name: str) -> None:
    db.execute("DELETE FROM live_posts WHERE guild_id = ? AND name = ?", (guild_id, name))
