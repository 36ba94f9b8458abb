"""People who are waiting to be matched into a game."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.sqlite.rows import Mapper


class Queue(NamedTuple):
    """What people must agree on to be matched."""

    game: str
    format: str
    """A format's name, or empty for the game as it comes."""
    players: int
    pace: str
    """A `Pace.text`."""


@dataclass(slots=True)
class QueueEntry:
    id: int
    guild_id: int
    user_id: int
    name: str
    handle: str
    game: str
    format: str
    players: int
    pace: str
    home_id: int
    channel_id: int
    """Where they asked: as `Table.home_id` and `Table.lobby_channel_id`."""
    visible_channels: list[int]
    """The channels that they could see then. Their game must be in one."""
    joined_at: float
    expires_at: float

    @property
    def queue(self) -> Queue:
        return Queue(self.game, self.format, self.players, self.pace)


_ENTRIES = Mapper(QueueEntry, "queue_entries", as_json=("visible_channels",))


def put(db: Connection, entry: QueueEntry) -> None:
    """One whose id is 0 is given an id."""
    entry.id = _ENTRIES.insert(db, entry, replace=True, id=entry.id or None)


def remove(db: Connection, entry: QueueEntry) -> None:
    db.execute("DELETE FROM queue_entries WHERE id = ?", (entry.id,))


def in_server(db: Connection, guild_id: int) -> list[QueueEntry]:
    """The longest waiting first."""
    rows = db.execute("SELECT * FROM queue_entries WHERE guild_id = ? ORDER BY id", (guild_id,))
    return [_ENTRIES.read(row) for row in rows]


def of_user(db: Connection, guild_id: int, user_id: int) -> list[QueueEntry]:
    query = "SELECT * FROM queue_entries WHERE user_id = ? AND guild_id = ? ORDER BY id"
    return [_ENTRIES.read(row) for row in db.execute(query, (user_id, guild_id))]
