"""A person's or a server's record."""

from dataclasses import dataclass
from sqlite3 import Connection
from statistics import fmean, median

import rules
from bot.store import ladders, results
from bot.store.ladders import ALL_TIME
from bot.store.results import SeatTally, Tally
from bot.tables.community.leaderboards import LeaderboardRow, game_of, leaderboards


@dataclass(frozen=True, slots=True)
class GameStats:
    game: str
    played: int
    won: int
    roles: list[Tally]
    """Most wins first."""
    seats: list[SeatTally]
    leaderboards: dict[str, list[LeaderboardRow]]


@dataclass(frozen=True, slots=True)
class Stats:
    games: list[GameStats]
    running: int
    usual_wait: float | None
    """The median. Like the mean, it counts each missed turn for as long as the table waited."""
    mean_wait: float | None
    missed_turns: int
    timeouts: int
    drops: int
    season: str
    """The name of the season whose ratings these are; empty for all time."""


def stats(db: Connection, guild_id: int | None, user_id: int | None) -> Stats:
    """With no user, the server's; with no server, the user's everywhere."""
    tallies, by_seat = results.tallies(db, guild_id, user_id), results.seat_tallies(db, guild_id, user_id)
    season = ladders.current_season(db, guild_id) if guild_id else None
    by_key = leaderboards(db, guild_id, season.number if season else ALL_TIME) if guild_id and user_id else {}
    server = results.finished(db, guild_id) if guild_id and user_id is None else None
    games = []
    for game in rules.GAMES:
        roles = sorted((one for one in tallies if one.game == game), key=lambda one: (-one.won, -one.played))
        own = sum(one.played for one in roles), sum(one.won for one in roles)
        played, won = own if server is None else server.get(game, (0, 0))
        if played:
            seats = [one for one in by_seat if one.game == game and not rules.engine(game).cooperative]
            boards = {key: rows for key, rows in by_key.items() if game_of(key) == game}
            games.append(GameStats(game, played, won, roles, seats, boards))
    missed = results.missed_waits(db, guild_id, user_id)
    waits = results.waits(db, guild_id, user_id) + missed
    return Stats(
        games=games,
        running=results.running(db, guild_id, user_id),
        usual_wait=median(waits) if waits else None,
        mean_wait=fmean(waits) if waits else None,
        missed_turns=len(missed),
        timeouts=results.timeouts(db, guild_id, user_id),
        drops=results.drops(db, guild_id, user_id),
        season=season.name if season else "",
    )
