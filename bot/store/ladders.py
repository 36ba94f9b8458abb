"""Ratings and seasons, and the results that ratings are worked out from."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import results
from bot.store.aliases import is_alias
from bot.store.results import SeatResult
from bot.store.sqlite.rows import Mapper

ALL_TIME = 0
"""In place of a season's number."""


class Ladder(NamedTuple):
    """Those who are rated against each other on a server."""

    game: str
    players: int
    teams: bool


@dataclass(slots=True)
class Rating:
    guild_id: int
    game: str
    user_id: int
    mu: float
    sigma: float
    games: int = 0
    wins: int = 0
    players: int = 0
    teams: bool = False
    season: int = ALL_TIME

    @property
    def ladder(self) -> Ladder:
        return Ladder(self.game, self.players, self.teams)


@dataclass(slots=True)
class Season:
    guild_id: int
    number: int
    name: str
    started_at: float
    ended_at: float | None = None


class RatedGame(NamedTuple):
    ladder: Ladder
    season: int
    seats: list[SeatResult]
    stands: bool = True
    """It is neither void nor rewound."""


_RATINGS = Mapper(Rating, "ratings")
_SEASONS = Mapper(Season, "seasons")


def of_user(db: Connection, guild_id: int, game: str, user_id: int) -> list[Rating]:
    query = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    return [_RATINGS.read(row) for row in db.execute(query, (guild_id, game, user_id))]


def ratings(db: Connection, guild_id: int, season: int = ALL_TIME) -> list[Rating]:
    query = "SELECT * FROM ratings WHERE guild_id = ? AND season = ?"
    return [_RATINGS.read(row) for row in db.execute(query, (guild_id, season))]


def put_ratings(db: Connection, records: Iterable[Rating]) -> None:
    """A forgotten person's are not kept."""
    for record in records:
        if not is_alias(record.user_id):
            _RATINGS.insert(db, record, replace=True)


def clear_ratings(db: Connection, guild_id: int, game: str) -> None:
    db.execute("DELETE FROM ratings WHERE guild_id = ? AND game = ?", (guild_id, game))


def rated_games(db: Connection, guild_id: int, game: str) -> list[RatedGame]:
    """Those that stand, in the order in which they ended, without the carried ones."""
    rows = db.execute(
        "SELECT id, players, season FROM games JOIN endings ON game_id = id WHERE guild_id = ? AND game = ?"
        " AND number IS NOT NULL AND unrated = '' AND NOT void AND NOT carried ORDER BY number",
        (guild_id, game),
    )
    found = []
    for game_id, players, season in rows.fetchall():
        seats = [seat for seat in results.with_aliases(db, game_id) if not seat.substitute]
        found.append(RatedGame(Ladder(game, players, any(seat.team for seat in seats)), season, seats))
    return found


def carried_ratings(db: Connection, guild_id: int, game: str) -> list[Rating]:
    """As they were when ratings were first kept apart by table size."""
    query = "SELECT * FROM carried_ratings WHERE guild_id = ? AND game = ?"
    return [_RATINGS.read(row) for row in db.execute(query, (guild_id, game))]


def carried_games(db: Connection, guild_id: int, game: str) -> list[RatedGame]:
    """The games that made the carried ratings, in order. One that has been erased still stands."""
    rows = db.execute(
        "SELECT rated_game, players, coalesce(carried AND NOT void, 1), seat, user_id, won, place, team"
        " FROM carried_results LEFT JOIN endings ON game_id = rated_game WHERE guild_id = ? AND game = ?"
        " ORDER BY ended_at, rated_game, seat",
        (guild_id, game),
    )
    found = []
    for (game_id, players, stands), group in groupby(rows, key=lambda row: tuple(row[:3])):
        seats = [
            SeatResult(game_id, seat, user_id, "", bool(won), place=place, team=team)
            for *_, seat, user_id, won, place, team in group
        ]
        found.append(RatedGame(Ladder(game, players, bool(seats[0].team)), ALL_TIME, seats, bool(stands)))
    return found


def seasons(db: Connection, guild_id: int) -> list[Season]:
    """Newest first."""
    rows = db.execute("SELECT * FROM seasons WHERE guild_id = ? ORDER BY number DESC", (guild_id,))
    return [_SEASONS.read(row) for row in rows]


def current_season(db: Connection, guild_id: int) -> Season | None:
    return next((season for season in seasons(db, guild_id) if season.ended_at is None), None)


def put_season(db: Connection, season: Season) -> None:
    _SEASONS.insert(db, season, replace=True)
