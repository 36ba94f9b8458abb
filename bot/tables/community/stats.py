"""A person's or a server's record, and a server's leaderboards."""

from dataclasses import dataclass
from sqlite3 import Connection
from statistics import median
from typing import NamedTuple

import rules
from bot.store import ladders, results
from bot.store.results import Tally
from bot.tables.community import rating_model as ratings


class LeaderboardRow(NamedTuple):
    """One line of a leaderboard. Equal ratings share a place."""

    place: int
    user_id: int
    name: str
    points: int
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class GameStats:
    game: str
    played: int
    won: int
    roles: list[Tally]
    """Most wins first."""
    leaderboard: list[LeaderboardRow]


@dataclass(frozen=True, slots=True)
class Stats:
    games: list[GameStats]
    running: int
    usual_wait: float | None


def leaderboards(db: Connection, guild_id: int) -> dict[str, list[LeaderboardRow]]:
    """By game, best first."""
    found: dict[str, list[LeaderboardRow]] = {}
    for rating in sorted(ladders.ratings(db, guild_id), key=lambda one: (-ratings.points(one), -one.games)):
        leaderboard, points = found.setdefault(rating.game, []), ratings.points(rating)
        place = (
            leaderboard[-1].place
            if leaderboard and leaderboard[-1].points == points
            else len(leaderboard) + 1
        )
        name = results.latest_name(db, guild_id, rating.user_id)
        leaderboard.append(LeaderboardRow(place, rating.user_id, name, points, rating.games, rating.wins))
    return found


def stats(db: Connection, guild_id: int | None, user_id: int | None) -> Stats:
    """With no user, the server's; with no server, the user's everywhere."""
    tallies = results.tallies(db, guild_id, user_id)
    by_game = leaderboards(db, guild_id) if guild_id else {}
    server = results.finished(db, guild_id) if guild_id and user_id is None else None
    games = []
    for game in rules.GAMES:
        roles = sorted((one for one in tallies if one.game == game), key=lambda one: (-one.won, -one.played))
        own = sum(one.played for one in roles), sum(one.won for one in roles)
        played, won = own if server is None else server.get(game, (0, 0))
        if played:
            games.append(GameStats(game, played, won, roles, by_game.get(game, [])))
    waits = results.waits(db, guild_id, user_id)
    return Stats(games, results.running(db, guild_id, user_id), median(waits) if waits else None)
