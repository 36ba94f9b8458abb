"""What outlasts a game: who won, and the ratings. `erasure` finds the ids here by their columns."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.sqlite.rows import Mapper

TIMED_GAMES = 50
"""The usual time to move is taken from this many of the latest games."""


@dataclass(slots=True)
class Ending:
    game_id: int
    unrated: str = ""
    """Why the game was not rated; empty if it was."""
    rematch_id: int | None = None
    animated_at: float | None = None


@dataclass(slots=True)
class SeatResult:
    game_id: int
    seat: int
    user_id: int | None
    """Who made most of the seat's picks; None for a computer."""
    role: str
    won: bool
    rating_before: int | None = None
    rating_after: int | None = None


@dataclass(slots=True)
class Rating:
    guild_id: int
    game: str
    user_id: int
    mu: float
    sigma: float
    games: int = 0
    wins: int = 0


class Tally(NamedTuple):
    game: str
    role: str
    played: int
    won: int


_ENDINGS = Mapper(Ending, "endings")
_RESULTS = Mapper(SeatResult, "results")
_RATINGS = Mapper(Rating, "ratings")


def ending(db: Connection, game_id: int) -> Ending:
    row = db.execute("SELECT * FROM endings WHERE game_id = ?", (game_id,)).fetchone()
    return _ENDINGS.read(row) if row else Ending(game_id)


def put_ending(db: Connection, record: Ending) -> None:
    _ENDINGS.insert(db, record, replace=True)


def add(db: Connection, result: SeatResult) -> None:
    _RESULTS.insert(db, result)


def of_game(db: Connection, game_id: int) -> list[SeatResult]:
    rows = db.execute("SELECT * FROM results WHERE game_id = ? ORDER BY seat", (game_id,))
    return [_RESULTS.read(row) for row in rows]


def rating(db: Connection, guild_id: int, game: str, user_id: int) -> Rating | None:
    query = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    row = db.execute(query, (guild_id, game, user_id)).fetchone()
    return _RATINGS.read(row) if row else None


def put_rating(db: Connection, record: Rating) -> None:
    _RATINGS.insert(db, record, replace=True)


def ratings(db: Connection, guild_id: int) -> list[Rating]:
    return [_RATINGS.read(row) for row in db.execute("SELECT * FROM ratings WHERE guild_id = ?", (guild_id,))]


def occupant_names(db: Connection, game_id: int) -> dict[int, str]:
    rows = db.execute("SELECT user_id, name FROM occupants WHERE game_id = ?", (game_id,))
    return dict(rows.fetchall())


def latest_name(db: Connection, guild_id: int, user_id: int) -> str:
    row = db.execute(
        "SELECT name FROM occupants JOIN games ON id = game_id"
        " WHERE user_id = ? AND +guild_id = ? ORDER BY game_id DESC LIMIT 1",
        (user_id, guild_id),
    ).fetchone()
    return str(row[0]) if row else ""


def tallies(db: Connection, guild_id: int | None, user_id: int | None) -> list[Tally]:
    """People's finished games by game and role: one user's, or else the whole server's."""
    rows = db.execute(
        "SELECT game, role, count(*), sum(won) FROM games JOIN results ON game_id = id"
        f" WHERE {_scope(guild_id, user_id)} AND user_id IS NOT NULL GROUP BY game, role",
        {"guild": guild_id, "user": user_id},
    )
    return [Tally(*row) for row in rows]


def finished(db: Connection, guild_id: int) -> dict[str, tuple[int, int]]:
    """For each game, the server's finished games and how many of them had a winner."""
    rows = db.execute(
        "SELECT game, count(*), sum(json_array_length(result, '$.winners') > 0)"
        " FROM games WHERE guild_id = ? AND status = 'finished' GROUP BY game",
        (guild_id,),
    )
    return {game: (count, won) for game, count, won in rows}


def running(db: Connection, guild_id: int | None, user_id: int | None) -> int:
    query = (
        "SELECT count(DISTINCT id) FROM games JOIN seats ON game_id = id"
        f" WHERE {_scope(guild_id, user_id)} AND status = 'running'"
    )
    return int(db.execute(query, {"guild": guild_id, "user": user_id}).fetchone()[0])


def waits(db: Connection, guild_id: int | None, user_id: int | None) -> list[float]:
    """The seconds from each call to move until the first pick."""
    rows = db.execute(
        "SELECT waited FROM moves WHERE game_id IN ("
        " SELECT DISTINCT id FROM games JOIN occupants ON game_id = id"
        f" WHERE {_scope(guild_id, user_id)} ORDER BY id DESC LIMIT {TIMED_GAMES})"
        " AND waited IS NOT NULL AND (:user IS NULL OR user_id = :user)",
        {"guild": guild_id, "user": user_id},
    )
    return [waited for (waited,) in rows]


def _scope(guild_id: int | None, user_id: int | None) -> str:
    if user_id is None:
        return "guild_id = :guild"
    return "user_id = :user" if guild_id is None else "user_id = :user AND +guild_id = :guild"
