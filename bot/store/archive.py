"""Reading a game's history back whole, for a replay or an export."""

import json
import zlib
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import history


class StoredDraw(NamedTuple):
    move: int
    counter: int
    kind: str
    purpose: str
    items: list[str]
    outcome: list[str]
    undone: bool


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
    return int(json.loads(zlib.decompress(history.position(db, game_id)))["counter"])


def animations_owed(db: Connection, since: float) -> int:
    query = (
        "SELECT count(*) FROM outbox INDEXED BY outbox_owed"
        " WHERE sent_at IS NULL AND kind = 'animation' AND created_at > ?"
    )
    return int(db.execute(query, (since,)).fetchone()[0])
