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


def asked_in_running_games(db: Connection, guild_id: int, kind: str, asker_id: int) -> list[Vote]:
    query = (
        "SELECT votes.* FROM games JOIN votes ON game_id = games.id"
        " WHERE guild_id = ? AND status = 'running' AND kind = ? AND asker_id = ?"
    )
    return [_VOTES.read(row) for row in db.execute(query, (guild_id, kind, asker_id))]


def ids_of(db: Connection, vote: Vote) -> list[int]:
    """Every id that the vote has had, oldest first. It gets a new one in each new thread."""
    query = (
        "SELECT id FROM votes WHERE game_id = ? AND kind = ? AND asker_id = ? AND seat IS ? AND closes_at = ?"
        " ORDER BY id"
    )
    rows = db.execute(query, (vote.game_id, vote.kind, vote.asker_id, vote.seat, vote.closes_at))
    return [vote_id for (vote_id,) in rows]


def latest_id(db: Connection, game_id: int, vote_id: int) -> int:
    vote = get(db, game_id, vote_id)
    return ids_of(db, vote)[-1] if vote else vote_id
