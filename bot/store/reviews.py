"""Reviews: the queue of those to be worked out, their finished jobs, and who asked for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class StoredReview:
    game_id: int
    last_move: int
    """The game's last move. It differs if the game has since been rewound and has ended again."""
    asked_at: float
    state: Literal["waiting", "ready", "failed"] = "waiting"
    progress: float = 0
    failures: int = 0
    """In a row."""
    review_json: str = ""
    """A `rules.computer.review.Review`, once it is ready. It names seats, never people."""


_REVIEWS = Mapper(StoredReview, "reviews")


def get(db: Connection, game_id: int) -> StoredReview | None:
    row = db.execute("SELECT * FROM reviews WHERE game_id = ?", (game_id,)).fetchone()
    return _REVIEWS.read(row) if row else None


def put(db: Connection, review: StoredReview) -> None:
    _REVIEWS.insert(db, review, replace=True)


def delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM reviews WHERE game_id = ?", (game_id,))
    clear_answers(db, game_id)


def queue(db: Connection) -> list[int]:
    """The games whose reviews wait, in order. The first is the one being worked on."""
    rows = db.execute("SELECT game_id FROM reviews WHERE state = 'waiting' ORDER BY asked_at, game_id")
    return [game_id for (game_id,) in rows]


def waiting_in_server(db: Connection, guild_id: int) -> int:
    query = (
        "SELECT count(*) FROM reviews JOIN games ON id = game_id WHERE state = 'waiting' AND +guild_id = ?"
    )
    return int(db.execute(query, (guild_id,)).fetchone()[0])


def answers(db: Connection, game_id: int) -> dict[str, str]:
    return dict(db.execute("SELECT key, answer FROM review_answers WHERE game_id = ?", (game_id,)).fetchall())


def add_answers(db: Connection, game_id: int, found: Mapping[str, str]) -> None:
    db.executemany("REPLACE INTO review_answers VALUES (?, ?, ?)", [(game_id, *one) for one in found.items()])


def clear_answers(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM review_answers WHERE game_id = ?", (game_id,))


def add_request(db: Connection, game_id: int, user_id: int, at: float) -> None:
    db.execute("REPLACE INTO review_requests VALUES (?, ?, ?)", (game_id, user_id, at))


def requests_since(db: Connection, user_id: int, since: float) -> dict[int, float]:
    """When the person asked, by game."""
    query = "SELECT game_id, at FROM review_requests WHERE user_id = ? AND at > ?"
    return dict(db.execute(query, (user_id, since)).fetchall())


def asker(db: Connection, game_id: int) -> int | None:
    query = "SELECT user_id FROM review_requests WHERE game_id = ? ORDER BY at DESC LIMIT 1"
    row = db.execute(query, (game_id,)).fetchone()
    return int(row[0]) if row else None


def prune_requests(db: Connection, before: float) -> None:
    db.execute("DELETE FROM review_requests WHERE at < ?", (before,))
