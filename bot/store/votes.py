"""Votes, open and closed."""

from sqlite3 import Connection

from bot.store.records import Vote
from bot.store.sqlite.rows import Mapper

_VOTES = Mapper(Vote, "votes", as_json=("terms", "voters", "ayes", "noes"))


def add(db: Connection, vote: Vote) -> None:
    vote.id = _VOTES.insert(db, vote, id=None)


def save(db: Connection, vote: Vote) -> None:
    _VOTES.insert(db, vote, replace=True)


def get(db: Connection, game_id: int, vote_id: int) -> Vote | None:
    row = db.execute("SELECT * FROM votes WHERE id = ? AND game_id = ?", (vote_id, game_id)).fetchone()
    return _VOTES.read(row) if row else None


def still_open(db: Connection, game_id: int) -> list[Vote]:
    rows = db.execute("SELECT * FROM votes WHERE game_id = ? AND state = 'open' ORDER BY id", (game_id,))
    return [_VOTES.read(row) for row in rows]
