"""A server's games, in the order in which a moderator wants them: the longest stalled first."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store import games
from bot.store.records import Table

# Not the time of the last pick, which would show a turn that has not been posted.
_SINCE = """coalesce(
    (SELECT min(waiting_since) FROM seats WHERE game_id = games.id),
    (SELECT at FROM snapshots WHERE id = games.posted_snapshot),
    created_at)"""


class Stalled(NamedTuple):
    table: Table
    since: float
    """When the game called whoever it has waited for longest; for a lobby, when it opened."""


def open_counts(db: Connection, guild_id: int) -> tuple[int, int]:
    """How many running games it has, and how many lobbies."""
    query = "SELECT count(*) FROM games WHERE guild_id = ? AND status = ?"
    running, lobbies = (
        db.execute(query, (guild_id, status)).fetchone()[0] for status in ("running", "lobby")
    )
    return running, lobbies


def longest_stalled(db: Connection, guild_id: int, skip: int, limit: int) -> list[Stalled]:
    """The running games, and then the lobbies."""
    rows = db.execute(
        f"SELECT id, {_SINCE} AS since FROM games WHERE guild_id = ? AND status IN ('lobby', 'running')"
        " ORDER BY status = 'lobby', since, id LIMIT ? OFFSET ?",
        (guild_id, limit, skip),
    )
    return [Stalled(table, since) for game_id, since in rows.fetchall() if (table := games.get(db, game_id))]


def matching(db: Connection, guild_id: int, typed: str, limit: int) -> list[Table]:
    """Begun games with each typed word in their number, game, name or players. Ended ones come last."""
    words = typed.replace("#", " ").split()[:5]
    has_word = """ AND (instr(lower(id || ' ' || game || ' ' || games.name), lower(?))
        OR EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND instr(lower(seats.name), lower(?))))"""
    rows = db.execute(
        f"SELECT id FROM games WHERE guild_id = ? AND started_at IS NOT NULL {has_word * len(words)}"
        f" ORDER BY id IS NOT ?, ended_at IS NOT NULL, ended_at DESC, {_SINCE} LIMIT ?",
        (guild_id, *(word for word in words for _ in range(2)), " ".join(words), limit),
    )
    return games.get_many(db, [game_id for (game_id,) in rows])
