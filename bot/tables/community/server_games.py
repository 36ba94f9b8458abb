"""A page of a server's tables. It is made from who has been called to move, and loads no position."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store import people, server_games
from bot.store.server_games import Stalled
from bot.tables.community.quiet_hours import is_away

TABLES_A_PAGE = 8


class GamesPage(NamedTuple):
    tables: list[Stalled]
    number: int
    pages: int
    running: int
    lobbies: int
    away: set[int]
    """Those of the awaited who have said that they are away."""


def page(db: Connection, guild_id: int, number: int, now: float) -> GamesPage:
    """Past the end, as when games have finished since the button was made, it gives the last."""
    running, lobbies = server_games.open_counts(db, guild_id)
    pages = max(-(-(running + lobbies) // TABLES_A_PAGE), 1)
    number = min(max(number, 0), pages - 1)
    tables = server_games.longest_stalled(db, guild_id, number * TABLES_A_PAGE, TABLES_A_PAGE)
    awaited = {seat.user_id for table, _ in tables for seat in table.awaited if seat.user_id}
    away = {user_id for user_id in awaited if is_away(people.get(db, user_id), now)}
    return GamesPage(tables, number, pages, running, lobbies, away)
