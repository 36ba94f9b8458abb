"""Positions, and how they were reached: snapshots, moves, events and draws."""

import json
import zlib
from collections.abc import Iterable
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store.records import NOTICE, ORDER, LoggedEvent, Move, Snapshot, UndoStep
from bot.store.sqlite.rows import Mapper
from rules.core.chance import Draw

_MOVES = Mapper(Move, "moves")
_EVENTS = Mapper(LoggedEvent, "events")
_SNAPSHOTS = "SELECT id, move, event, turn, round, at FROM snapshots WHERE game_id = ? AND NOT undone"

POSITIONS_KEPT = 128
LARGEST_KEPT = 8192
"""Stored bytes. Only a position that carries an owner's packs is larger."""


class StoredDraw(NamedTuple):
    move: int
    counter: int
    kind: str
    purpose: str
    items: list[str]
    outcome: list[str]
    undone: bool


def pack(game: rules.Game) -> bytes:
    return zlib.compress(game.dump().encode(), 3)


def unpack(state: bytes) -> rules.Game:
    try:
        return rules.load(zlib.decompress(state).decode())
    except zlib.error as error:
        raise rules.SaveError("The stored position is damaged.") from error


def game_from(game_id: int, state: bytes) -> rules.Game:
    """`unpack` for a game in play, whose next click or message usually reads the same bytes again.

    A position is remembered by those very bytes, so it cannot be stale, and only copies of it are handed out.
    """
    return _remembered(game_id, state).copy() if len(state) <= LARGEST_KEPT else unpack(state)


@lru_cache(POSITIONS_KEPT)
def _remembered(game_id: int, state: bytes) -> rules.Game:
    """The id keeps a bench's copies of one game from sharing what real games could not."""
    return unpack(state)


def position(db: Connection, game_id: int) -> bytes:
    return bytes(db.execute("SELECT state FROM positions WHERE game_id = ?", (game_id,)).fetchone()[0])


def save_position(db: Connection, game_id: int, state: bytes) -> None:
    db.execute("REPLACE INTO positions VALUES (?, ?)", (game_id, state))


def add_snapshot(db: Connection, game_id: int, where: Snapshot, state: bytes) -> int:
    query = (
        "INSERT INTO snapshots (game_id, move, event, turn, round, at, state) VALUES (?, ?, ?, ?, ?, ?, ?)"
    )
    return db.execute(query, (game_id, *where[1:], state)).lastrowid or 0


def snapshot_game(db: Connection, snapshot_id: int) -> rules.Game:
    query = "SELECT game_id, state FROM snapshots WHERE id = ?"
    return game_from(*db.execute(query, (snapshot_id,)).fetchone())


def snapshot_save(db: Connection, snapshot_id: int) -> str:
    """As `Game.dump` wrote it. Empty if it is damaged."""
    (state,) = db.execute("SELECT state FROM snapshots WHERE id = ?", (snapshot_id,)).fetchone()
    try:
        return zlib.decompress(state).decode()
    except zlib.error:
        return ""


def snapshots(db: Connection, game_id: int) -> list[Snapshot]:
    """Those that stand, oldest first: the set-up, each turn, and each post within a turn."""
    return [Snapshot(*row) for row in db.execute(f"{_SNAPSHOTS} ORDER BY move", (game_id,))]


def snapshot_before(db: Connection, game_id: int, move: int) -> Snapshot:
    query = f"{_SNAPSHOTS} AND move < ? ORDER BY move DESC LIMIT 1"
    return Snapshot(*db.execute(query, (game_id, move)).fetchone())


def snapshot_after(db: Connection, game_id: int, move: int) -> Snapshot | None:
    row = db.execute(f"{_SNAPSHOTS} AND move >= ? ORDER BY move LIMIT 1", (game_id, move)).fetchone()
    return Snapshot(*row) if row else None


def last_stored_position(db: Connection, game_id: int, moves: Iterable[int]) -> tuple[int, bytes]:
    """The latest snapshot that follows one of these moves, undone or not: that move, and its state."""
    move, state = db.execute(
        "SELECT move, state FROM snapshots WHERE game_id = ? AND move IN (SELECT value FROM json_each(?))"
        " ORDER BY move DESC LIMIT 1",
        (game_id, json.dumps([*moves])),
    ).fetchone()
    return move, bytes(state)


def add_move(db: Connection, move: Move) -> None:
    _MOVES.insert(db, move)


def moves(db: Connection, game_id: int, after: int = 0) -> list[Move]:
    """Undone ones too."""
    rows = db.execute(
        "SELECT * FROM moves WHERE game_id = ? AND number > ? ORDER BY number", (game_id, after)
    )
    return [_MOVES.read(row) for row in rows]


def last_move_by(db: Connection, game_id: int, user_id: int) -> Move | None:
    query = (
        "SELECT * FROM moves WHERE game_id = ? AND user_id = ? AND NOT undone ORDER BY number DESC LIMIT 1"
    )
    row = db.execute(query, (game_id, user_id)).fetchone()
    return _MOVES.read(row) if row else None


def seats_played_by_people(db: Connection, game_id: int) -> set[int]:
    query = "SELECT DISTINCT seat FROM moves WHERE game_id = ? AND source != 'computer' AND NOT undone"
    return {seat for (seat,) in db.execute(query, (game_id,))}


def last_played_at(db: Connection, game_id: int) -> float:
    """When a person last made a move, even one since undone; 0 if none has."""
    query = "SELECT at FROM moves WHERE game_id = ? AND source = 'person' ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (game_id,)).fetchone()
    return float(row[0]) if row else 0.0


def add_event(db: Connection, event: LoggedEvent) -> None:
    _EVENTS.insert(db, event)


def events(db: Connection, game_id: int, seat: int | None, after: int, up_to: int) -> list[LoggedEvent]:
    """The events that stand in this range and reach this seat (None for the public)."""
    rows = db.execute(
        "SELECT * FROM events WHERE game_id = ? AND number > ? AND number <= ? AND NOT undone"
        " AND (audience IS NULL OR audience & ?) ORDER BY number",
        (game_id, after, up_to, 0 if seat is None else 1 << seat),
    )
    return [_EVENTS.read(row) for row in rows]


def all_events(db: Connection, game_id: int, after: int = 0) -> list[LoggedEvent]:
    """Secret and undone ones too: the caller must filter them."""
    rows = db.execute(
        "SELECT * FROM events WHERE game_id = ? AND number > ? ORDER BY number", (game_id, after)
    )
    return [_EVENTS.read(row) for row in rows]


def has_notice(db: Connection, game_id: int, text: str) -> bool:
    query = f"SELECT 1 FROM events WHERE game_id = ? AND kind = '{NOTICE}' AND text = ?"
    return db.execute(query, (game_id, text)).fetchone() is not None


def drop_order_events(db: Connection, game_id: int, seat: int) -> None:
    db.execute("DELETE FROM events WHERE game_id = ? AND seat = ? AND kind = ?", (game_id, seat, ORDER))


def add_draws(db: Connection, game_id: int, move: int, draws: Iterable[Draw]) -> None:
    for draw in draws:
        db.execute(
            "INSERT INTO draws (game_id, move, counter, kind, purpose, items, outcome)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                game_id,
                move,
                draw.counter,
                draw.kind,
                draw.purpose,
                *map(json.dumps, (draw.items, draw.outcome)),
            ),
        )


def mark_undone(db: Connection, game_id: int, move: int, event: int) -> None:
    """Everything after this move and this event."""
    db.execute("UPDATE moves SET undone = 1 WHERE game_id = ? AND number > ?", (game_id, move))
    db.execute("UPDATE draws SET undone = 1 WHERE game_id = ? AND move > ?", (game_id, move))
    db.execute("UPDATE snapshots SET undone = 1 WHERE game_id = ? AND move > ?", (game_id, move))
    db.execute(
        "UPDATE events SET undone = 1 WHERE game_id = ? AND number > ? AND kind != ?",
        (game_id, event, NOTICE),
    )
    db.execute("DELETE FROM undo_steps WHERE game_id = ? AND move >= ?", (game_id, move))


def add_undo_step(db: Connection, game_id: int, step: UndoStep) -> None:
    db.execute("INSERT INTO undo_steps VALUES (?, ?, ?, ?, ?)", (game_id, *step))


def last_undo_step(db: Connection, game_id: int) -> UndoStep | None:
    query = "SELECT move, event, seat, state FROM undo_steps WHERE game_id = ? ORDER BY move DESC LIMIT 1"
    row = db.execute(query, (game_id,)).fetchone()
    return UndoStep(*row) if row else None


def has_undo_step(db: Connection, game_id: int, since: int) -> bool:
    query = "SELECT 1 FROM undo_steps WHERE game_id = ? AND move >= ?"
    return db.execute(query, (game_id, since)).fetchone() is not None


def clear_undo_steps(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM undo_steps WHERE game_id = ?", (game_id,))


def draws(db: Connection, game_id: int) -> list[StoredDraw]:
    """Undone ones too, in the order in which they were made."""
    rows = db.execute(
        "SELECT move, counter, kind, purpose, items, outcome, undone FROM draws"
        " WHERE game_id = ? ORDER BY move, counter",
        (game_id,),
    )
    return [
        StoredDraw(move, counter, kind, purpose, json.loads(items), json.loads(outcome), bool(undone))
        for move, counter, kind, purpose, items, outcome, undone in rows
    ]


def draws_made(db: Connection, game_id: int) -> int:
    """By the position's own count, so that a draw which is missing from the list shows."""
    try:
        return int(json.loads(zlib.decompress(position(db, game_id)))["counter"])
    except zlib.error:
        # The position is damaged, and the game must still be able to end.
        return sum(not draw.undone for draw in draws(db, game_id))
