"""What outlasts a game: its result, and the figures of `/stats`."""

from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.aliases import is_alias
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
    void: bool = False
    """A referee has struck the result out. See `ratings.void`."""
    number: int | None = None
    """Games are rated in this order."""
    season: int = 0
    carried: bool = False
    """It was rated before table sizes were kept apart, so it is part of the carried ratings."""


@dataclass(slots=True)
class SeatResult:
    game_id: int
    seat: int
    user_id: int | None
    """Who began the game in the seat; None for a computer."""
    role: str
    won: bool
    rating_before: int | None = None
    rating_after: int | None = None
    place: int = 0
    """0 for none: a substitute's, or that of somebody who stayed in an abandoned game."""
    score: int | None = None
    team: str = ""
    turn_position: int = 0
    """In the first round, from 1; 0 if it is not known."""
    dropped: bool = False
    substitute: bool = False
    """A second row for the seat, for a substitute who made most of its picks. It is never rated."""


class Tally(NamedTuple):
    game: str
    role: str
    played: int
    won: int


class SeatTally(NamedTuple):
    game: str
    players: int
    position: int
    played: int
    won: int


_FROM_SET_UP = "origin_json = ''"
"""A game that began from another's position could begin one move from a win, so no figure counts it."""
_COUNTED = (
    "games JOIN results ON results.game_id = id JOIN endings ON endings.game_id = id"
    " WHERE NOT void AND user_id > 0 AND (status = 'finished' OR rating_after IS NOT NULL)"
)
"""People's results that stand: of finished games, and of abandoned ones in which they were rated."""

_ENDINGS = Mapper(Ending, "endings")
_RESULTS = Mapper(SeatResult, "results")


def ending(db: Connection, game_id: int) -> Ending:
    row = db.execute("SELECT * FROM endings WHERE game_id = ?", (game_id,)).fetchone()
    return _ENDINGS.read(row) if row else Ending(game_id)


def put_ending(db: Connection, record: Ending) -> None:
    _ENDINGS.insert(db, record, replace=True)


def next_number(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(number), 0) + 1 FROM endings").fetchone()[0])


def put(db: Connection, result: SeatResult) -> None:
    _RESULTS.insert(db, result, replace=True)


def clear(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM results WHERE game_id = ?", (game_id,))


def clear_rating_changes(db: Connection, game_id: int) -> None:
    db.execute("UPDATE results SET rating_before = NULL, rating_after = NULL WHERE game_id = ?", (game_id,))


def of_game(db: Connection, game_id: int) -> list[SeatResult]:
    """Without those of forgotten people."""
    return [result for result in with_aliases(db, game_id) if not is_alias(result.user_id)]


def to_show(db: Connection, game_id: int) -> list[SeatResult]:
    """A forgotten person's is there for its place, with no user and no rating."""
    return [
        replace(result, user_id=None, rating_before=None, rating_after=None)
        if is_alias(result.user_id)
        else result
        for result in with_aliases(db, game_id)
    ]


def with_aliases(db: Connection, game_id: int) -> list[SeatResult]:
    rows = db.execute("SELECT * FROM results WHERE game_id = ? ORDER BY seat, substitute", (game_id,))
    return [_RESULTS.read(row) for row in rows]


def occupant_names(db: Connection, game_id: int) -> dict[int, str]:
    rows = db.execute("SELECT user_id, name FROM occupants WHERE game_id = ?", (game_id,))
    return dict(rows.fetchall())


def latest_name(db: Connection, guild_id: int, user_id: int) -> str:
    row = db.execute(
        "SELECT occupants.name FROM occupants JOIN games ON id = game_id"
        " WHERE user_id = ? AND +guild_id = ? ORDER BY game_id DESC LIMIT 1",
        (user_id, guild_id),
    ).fetchone()
    return str(row[0]) if row else ""


def tallies(db: Connection, guild_id: int | None, user_id: int | None) -> list[Tally]:
    """People's finished games by game and role: one user's, or else the whole server's."""
    rows = db.execute(
        f"SELECT game, role, count(*), sum(won) FROM {_COUNTED}"
        f" AND {_scope(guild_id, user_id)} GROUP BY game, role",
        {"guild": guild_id, "user": user_id},
    )
    return [Tally(*row) for row in rows]


def seat_tallies(db: Connection, guild_id: int | None, user_id: int | None) -> list[SeatTally]:
    """Finished games by table size and position in the first round's turn order."""
    rows = db.execute(
        f"SELECT game, players, turn_position, count(*), sum(won) FROM {_COUNTED}"
        f" AND {_scope(guild_id, user_id)} AND status = 'finished' AND players > 1 AND turn_position"
        " AND NOT substitute GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
        {"guild": guild_id, "user": user_id},
    )
    return [SeatTally(*row) for row in rows]


def timeouts(db: Connection, guild_id: int | None, user_id: int | None) -> int:
    query = (
        "SELECT count(*) FROM games JOIN missed_turns ON game_id = id"
        f" WHERE {_scope(guild_id, user_id)} AND timed_out"
    )
    return int(db.execute(query, {"guild": guild_id, "user": user_id}).fetchone()[0])


def drops(db: Connection, guild_id: int | None, user_id: int | None) -> int:
    """The ended games that people dropped out of, and the running ones in which they have left their seat."""
    scope = _scope(guild_id, user_id)
    query = (
        "SELECT (SELECT count(*) FROM games JOIN results ON results.game_id = id"
        f" JOIN endings ON endings.game_id = id WHERE {scope} AND dropped AND NOT void)"
        f" + (SELECT count(*) FROM games JOIN starters ON game_id = id WHERE {scope} AND status = 'running'"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.game_id = id AND seats.user_id = starters.user_id))"
    )
    return int(db.execute(query, {"guild": guild_id, "user": user_id}).fetchone()[0])


def finished(db: Connection, guild_id: int) -> dict[str, tuple[int, int]]:
    """For each game, the server's finished games and how many of them had a winner."""
    rows = db.execute(
        "SELECT game, count(*), sum(json_array_length(result, '$.winners') > 0)"
        f" FROM games WHERE guild_id = ? AND status = 'finished' AND {_FROM_SET_UP}"
        " AND NOT EXISTS (SELECT 1 FROM endings WHERE game_id = id AND void) GROUP BY game",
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
    return _waits(db, "moves", guild_id, user_id)


def missed_waits(db: Connection, guild_id: int | None, user_id: int | None) -> list[float]:
    """The seconds that a table waited for each move that its person did not make."""
    return _waits(db, "missed_turns", guild_id, user_id)


def _waits(db: Connection, source: str, guild_id: int | None, user_id: int | None) -> list[float]:
    rows = db.execute(
        f"SELECT waited FROM {source} WHERE game_id IN ("
        " SELECT DISTINCT id FROM games JOIN occupants ON game_id = id"
        f" WHERE {_scope(guild_id, user_id)} ORDER BY id DESC LIMIT {TIMED_GAMES})"
        " AND waited IS NOT NULL AND (:user IS NULL OR user_id = :user)",
        {"guild": guild_id, "user": user_id},
    )
    return [waited for (waited,) in rows]


def _scope(guild_id: int | None, user_id: int | None) -> str:
    if user_id is None:
        return f"guild_id = :guild AND {_FROM_SET_UP}"
    in_server = "" if guild_id is None else " AND +guild_id = :guild"
    return f"user_id = :user{in_server} AND {_FROM_SET_UP}"
