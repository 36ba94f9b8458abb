"""Comparing a restored backup, `db`, with the database that it replaces, `later`, and copying rows from that.

Both have today's schema.
"""

from sqlite3 import Connection
from typing import Any

from bot.store import aliases
from bot.store.sqlite import schema

_ONLY_FOR_PLAY = ("outbox", "timers", "undo_steps", "votes", "typed_commands", "sandboxes")
"""An ended game needs none of these, and some have ids that could clash."""


def game_ids(db: Connection) -> list[int]:
    return [game_id for (game_id,) in db.execute("SELECT id FROM games ORDER BY id")]


def users_taken_off_moves(db: Connection, later: Connection, game_id: int) -> set[int]:
    """Those whose moves `later` has with no name on them. Only being forgotten does that."""
    firsts = db.execute(
        "SELECT user_id, min(number), at FROM moves WHERE game_id = ? AND user_id IS NOT NULL GROUP BY 1",
        (game_id,),
    )
    query = "SELECT 1 FROM moves WHERE game_id = ? AND number = ? AND at = ? AND user_id IS NULL"
    return {user for user, number, at in firsts if later.execute(query, (game_id, number, at)).fetchone()}


def ended_game(db: Connection, later: Connection, game_id: int) -> None:
    """The whole game takes the place of what the backup has of it, with the ratings that it changed."""
    own_aliases = aliases.by_seat(db, game_id)
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    _copy(db, later, "games", "id = ?", game_id)
    for table in schema.tables(db):
        if table not in (*_ONLY_FOR_PLAY, "snapshots") and "game_id" in schema.columns(db, table):
            _copy(db, later, table, "game_id = ?", game_id)
    _snapshots(db, later, game_id)
    # Somebody who was forgotten since the backup has been given another alias in each database.
    for seat, alias in aliases.by_seat(db, game_id).items():
        aliases.rename(db, alias, own_aliases.get(seat, alias))
    rated = (
        "(guild_id, game, user_id) IN (SELECT guild_id, game, user_id FROM games"
        " JOIN results ON game_id = id WHERE id = ? AND rating_after IS NOT NULL)"
    )
    _copy(db, later, "ratings", rated, game_id)
    _copy(db, later, "seasons", "guild_id = (SELECT guild_id FROM games WHERE id = ?)", game_id)


def hands_seen(db: Connection, later: Connection, game_id: int) -> None:
    """A substitute loses the seat, but has seen its cards, and so still cannot take another."""
    for table in ("occupants", "forgotten_occupants"):
        _copy(db, later, table, "game_id = ?", game_id, on_conflict="IGNORE")


def ended_queue_entries(db: Connection, later: Connection) -> None:
    """A match asks no further question, so nobody may wait again who has since been matched or left."""
    query = "SELECT id, user_id, joined_at FROM queue_entries"
    ended = {tuple(row) for row in db.execute(query)} - {tuple(row) for row in later.execute(query)}
    db.executemany("DELETE FROM queue_entries WHERE id = ?", [row[:1] for row in ended])


def settings(db: Connection, later: Connection, user_id: int) -> None:
    _copy(db, later, "people", "user_id = ?", user_id)


def _snapshots(db: Connection, later: Connection, game_id: int) -> None:
    """Their ids are shared between games, so each gets a new one."""
    new_ids = {
        row["id"]: _insert(db, "snapshots", {**row, "id": None}, "ABORT")
        for row in later.execute("SELECT * FROM snapshots WHERE game_id = ? ORDER BY id", (game_id,))
    }
    old_ids = later.execute("SELECT snapshot, posted_snapshot FROM games WHERE id = ?", (game_id,)).fetchone()
    query = "UPDATE games SET snapshot = ?, posted_snapshot = ? WHERE id = ?"
    db.execute(query, (*map(new_ids.get, old_ids), game_id))


def _copy(
    db: Connection, later: Connection, table: str, where: str, key: int, on_conflict: str = "REPLACE"
) -> None:
    for row in later.execute(f"SELECT * FROM {table} WHERE {where}", (key,)):
        _insert(db, table, dict(row), on_conflict)


def _insert(db: Connection, table: str, values: dict[str, Any], on_conflict: str) -> int | None:
    columns, marks = ", ".join(values), ", ".join("?" * len(values))
    query = f"INSERT OR {on_conflict} INTO {table} ({columns}) VALUES ({marks})"
    return db.execute(query, [*values.values()]).lastrowid
