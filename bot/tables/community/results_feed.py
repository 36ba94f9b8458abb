"""Posting each finished game in its server's results channel."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store import games, results, server_settings
from bot.store.records import Table
from bot.store.results import SeatResult
from bot.store.server_messages import GameResult
from bot.tables.transaction import GameTransaction


class Finished(NamedTuple):
    table: Table
    seats: list[SeatResult]
    ending: results.Ending


def queue_result(tx: GameTransaction) -> None:
    channel_id = tx.server.settings.results_channel
    if channel_id and tx.table.status == "finished" and tx.table.origin is None:
        tx.server.post(channel_id, GameResult(tx.table.id))


def finished(db: Connection, guild_id: int, game_id: int) -> Finished | None:
    """None if the result is no longer wanted, or no longer stands."""
    table = games.get(db, game_id)
    if table is None or table.status != "finished" or not server_settings.get(db, guild_id).results_channel:
        return None
    seats = [seat for seat in results.with_aliases(db, game_id) if not seat.substitute]
    return Finished(table, sorted(seats, key=lambda seat: seat.place), results.ending(db, game_id))
