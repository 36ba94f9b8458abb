"""The messages that wait to be sent, and for a week those that have been."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from bot.store import messages
from bot.store.messages import OutboxMessage
from bot.store.server_messages import ServerMessage
from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class OutboxEntry:
    """A message, and how its delivery stands. It is a DM if it has a `user_id`."""

    id: int
    game_id: int
    """0 for a server's message, where the column is NULL."""
    kind: str
    user_id: int | None
    payload: dict[str, Any]
    created_at: float
    due_at: float
    attempts: int = 0
    guild_id: int | None = None
    channel_id: int | None = None
    live_post: str | None = None
    """A server's message has these: its server, its channel, and the name of the post that it updates."""

    def __post_init__(self) -> None:
        self.game_id = self.game_id or 0

    @property
    def owner(self) -> str:
        """For the log."""
        return f"game {self.game_id}" if self.game_id else "a server"

    @property
    def message(self) -> OutboxMessage:
        """Made on demand, so that one unreadable row cannot stop a game's other messages."""
        return messages.KINDS[self.kind](**self.payload)

    @property
    def is_edit(self) -> bool:
        return bool(self.payload.get("edits"))

    @property
    def nonce(self) -> str:
        # The time keeps it unique when a restored backup hands out the same id again.
        return f"{self.id:x}-{int(self.created_at):x}"


_OUTBOX = Mapper(OutboxEntry, "outbox", as_json=("payload",))
_OF_SERVER = "outbox INDEXED BY outbox_of_servers WHERE guild_id = ? AND sent_at IS NULL"


def add(db: Connection, game_id: int, message: OutboxMessage, user_id: int | None, now: float) -> None:
    _OUTBOX.insert(db, OutboxEntry(0, game_id, message.kind, user_id, message.payload(), now, now), id=None)


def add_for_server(
    db: Connection,
    guild_id: int,
    message: ServerMessage,
    now: float,
    user_id: int | None = None,
    channel_id: int | None = None,
    live_post: str | None = None,
) -> None:
    entry = OutboxEntry(0, 0, message.kind, user_id, message.payload(), now, now)
    entry.guild_id, entry.channel_id, entry.live_post = guild_id, channel_id, live_post
    _OUTBOX.insert(db, entry, id=None, game_id=None)


def drop_waiting_updates(db: Connection, guild_id: int, live_post: str, channel_id: int) -> None:
    """All but the channel's first, which may be on its way: its nonce must outlive a crash."""
    query = f"SELECT id, channel_id FROM {_OF_SERVER} AND live_post = ? ORDER BY id"
    waiting = db.execute(query, (guild_id, live_post)).fetchall()
    kept = next((entry_id for entry_id, channel in waiting if channel == channel_id), None)
    db.executemany("DELETE FROM outbox WHERE id = ?", [(row[0],) for row in waiting if row[0] != kept])


def servers_with_unsent(db: Connection) -> list[int]:
    query = "SELECT DISTINCT guild_id FROM outbox WHERE sent_at IS NULL AND guild_id IS NOT NULL"
    return [guild_id for (guild_id,) in db.execute(query)]


def first_in_each_queue_of_server(db: Connection, guild_id: int) -> list[OutboxEntry]:
    """Each channel, each live post and each person's DMs queue apart."""
    firsts = f"SELECT min(id) FROM {_OF_SERVER} GROUP BY user_id, channel_id, live_post"
    rows = db.execute(f"SELECT * FROM outbox WHERE id IN ({firsts}) ORDER BY id", (guild_id,))
    return [_OUTBOX.read(row) for row in rows]


def make_due_for_server(db: Connection, guild_id: int, now: float) -> None:
    db.execute(f"UPDATE outbox SET due_at = ? WHERE id IN (SELECT id FROM {_OF_SERVER})", (now, guild_id))


def redirect(db: Connection, guild_id: int, kind: str, channel_id: int) -> None:
    query = f"UPDATE outbox SET channel_id = ? WHERE kind = ? AND id IN (SELECT id FROM {_OF_SERVER})"
    db.execute(query, (channel_id, kind, guild_id))


def rewrite(db: Connection, entry_id: int, message: OutboxMessage) -> None:
    db.execute("UPDATE outbox SET payload = ? WHERE id = ?", (json.dumps(message.payload()), entry_id))


def games_with_unsent(db: Connection) -> list[int]:
    query = "SELECT DISTINCT game_id FROM outbox INDEXED BY outbox_owed WHERE sent_at IS NULL"
    return [game_id for (game_id,) in db.execute(query) if game_id]


def unsent(db: Connection, game_id: int) -> list[OutboxEntry]:
    query = "SELECT * FROM outbox INDEXED BY outbox_owed WHERE game_id = ? AND sent_at IS NULL ORDER BY id"
    return [_OUTBOX.read(row) for row in db.execute(query, (game_id,))]


def has(db: Connection, game_id: int, message: OutboxMessage, since: float) -> bool:
    """Whether just this message has been queued since then."""
    query = "SELECT 1 FROM outbox WHERE game_id = ? AND kind = ? AND payload = ? AND created_at >= ?"
    values = (game_id, message.kind, json.dumps(message.payload()), since)
    return db.execute(query, values).fetchone() is not None


def dms_are_stuck(db: Connection, game_id: int, user_id: int) -> bool:
    return any(entry.attempts for entry in unsent(db, game_id) if entry.user_id == user_id)


def pinged_at(db: Connection, game_id: int, user_id: int, queued_at: float) -> bool:
    """Whether a post or a ballot that pings the user was queued at that moment."""
    query = (
        "SELECT 1 FROM outbox, json_each(payload, '$.pings')"
        " WHERE game_id = ? AND user_id IS NULL AND created_at = ? AND value = ?"
    )
    return db.execute(query, (game_id, queued_at, user_id)).fetchone() is not None


def mark_sent(db: Connection, entry_id: int, now: float, message_id: int | None) -> None:
    """Without a `message_id`, the message was no longer needed or had nowhere to go."""
    db.execute("UPDATE outbox SET sent_at = ?, message_id = ? WHERE id = ?", (now, message_id, entry_id))
    # The edit of a DM holds its channel's id, and may be for somebody who has just been forgotten.
    db.execute("DELETE FROM outbox WHERE id = ? AND json_extract(payload, '$.edits_dm')", (entry_id,))


def postpone(db: Connection, entry_id: int, due_at: float) -> None:
    db.execute("UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE id = ?", (due_at, entry_id))


def make_due(db: Connection, game_id: int, now: float) -> None:
    query = "UPDATE outbox INDEXED BY outbox_owed SET due_at = ? WHERE game_id = ? AND sent_at IS NULL"
    db.execute(query, (now, game_id))


def backlog(db: Connection) -> tuple[int, float | None]:
    """How many messages are unsent, and since when the oldest is."""
    query = "SELECT count(*), min(created_at) FROM outbox INDEXED BY outbox_owed WHERE sent_at IS NULL"
    count, oldest = db.execute(query).fetchone()
    return count, oldest


def count_sent(db: Connection, game_id: int, kinds: Collection[str]) -> int:
    rows = db.execute("SELECT kind FROM outbox WHERE game_id = ? AND message_id IS NOT NULL", (game_id,))
    return sum(kind in kinds for (kind,) in rows)


def waits_since(db: Connection, since: float) -> list[tuple[float, float]]:
    """When each message was queued, and when it was sent."""
    query = "SELECT created_at, sent_at FROM outbox WHERE created_at >= ? AND sent_at IS NOT NULL"
    return [(queued, sent) for queued, sent in db.execute(query, (since,))]


def prune(db: Connection, sent_before: float, most: int) -> int:
    query = "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE sent_at < ? LIMIT ?)"
    return db.execute(query, (sent_before, most)).rowcount


def everything(db: Connection) -> list[tuple[OutboxEntry, int | None]]:
    """Sent ones too, each with the id of its message."""
    return [(_OUTBOX.read(row), row["message_id"]) for row in db.execute("SELECT * FROM outbox ORDER BY id")]


def post_behind_a_failure(db: Connection, game_id: int) -> tuple[int, messages.Post] | None:
    """The thread's last unsent message and its entry's id, if it is a post that waits behind a refused one.

    Only the first in a queue is ever sent, so this one cannot have been, and may still be changed.
    """
    queue = [entry for entry in unsent(db, game_id) if entry.user_id is None and not entry.is_edit]
    if len(queue) > 1 and queue[0].attempts and queue[-1].kind == messages.Post.kind:
        return queue[-1].id, messages.Post(**queue[-1].payload)
    return None


def unsent_animations(db: Connection, since: float) -> int:
    query = (
        "SELECT count(*) FROM outbox INDEXED BY outbox_owed"
        " WHERE sent_at IS NULL AND kind = 'animation' AND created_at > ?"
    )
    return int(db.execute(query, (since,)).fetchone()[0])
