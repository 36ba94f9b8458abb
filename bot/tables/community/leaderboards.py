"""A server's leaderboards: one for each game and table size, for all time and for each season."""

from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import ladders, results
from bot.store.ladders import Ladder
from bot.tables.community.rating_model import PROVISIONAL_GAMES, points


class LeaderboardRow(NamedTuple):
    """Equal ratings share a place."""

    place: int
    user_id: int
    name: str
    points: int
    games: int
    wins: int

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def key_of(ladder: Ladder) -> str:
    """How buttons and menus name a ladder: `uprising/4`, or `uprising/6t` for teams."""
    return f"{ladder.game}/{ladder.players}{'t' if ladder.teams else ''}"


def game_of(key: str) -> str:
    return key.partition("/")[0]


def size_of(key: str) -> str:
    """In words; empty if the key names only a game."""
    size = key.partition("/")[2]
    return size and f"{size.removesuffix('t')} players{', in teams' if size.endswith('t') else ''}"


def title_of(key: str) -> str:
    return " · ".join(filter(None, (rules.engine(game_of(key)).title, size_of(key))))


def leaderboards(db: Connection, guild_id: int, season: int) -> dict[str, list[LeaderboardRow]]:
    """By ladder's key, best first, with the provisional ratings after the rest."""
    found: dict[str, list[LeaderboardRow]] = {}
    ratings = ladders.ratings(db, guild_id, season)
    names = {user_id: results.latest_name(db, guild_id, user_id) for user_id in {r.user_id for r in ratings}}
    ratings.sort(key=lambda one: (one.ladder, one.games < PROVISIONAL_GAMES, -points(one), -one.games))
    for rating in ratings:
        rows, user_id = found.setdefault(key_of(rating.ladder), []), rating.user_id
        row = LeaderboardRow(
            len(rows) + 1, user_id, names[user_id], points(rating), rating.games, rating.wins
        )
        if rows and (rows[-1].points, rows[-1].provisional) == (row.points, row.provisional):
            row = row._replace(place=rows[-1].place)
        rows.append(row)
    return found
