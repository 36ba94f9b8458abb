"""Pinging a server's role for open lobbies and for seats that need a substitute, without becoming spam."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store import games, seat_pings, server_settings, timers
from bot.store.records import ServerTimer, Table
from bot.store.server_messages import SeatPing
from bot.tables.durations import HOUR
from bot.tables.lobby import guest_list, open_games
from bot.tables.server_transaction import ServerTransaction
from bot.tables.transaction import GameTransaction

PING_TIMER = "seat ping"
DELAY = 120.0
"""Time for the host to set the lobby up, and for friends who are waiting to fill it."""
LEAST_GAP = HOUR
GAMES_A_PING = 10


class Wanted(NamedTuple):
    role_id: int
    tables: list[tuple[Table, int]]
    """Each with how many people it wants."""


def note_open_seats(tx: GameTransaction) -> None:
    """After any change to a lobby or to who holds a seat."""
    table, server = tx.table, tx.server
    settings = server.settings
    if settings.ping_role is None or table.ended_at is not None:
        return
    seats = [seat_pings.LOBBY] if _places_in_lobby(table) else _vacated_seats(tx.db, table)
    is_new = seat_pings.keep(tx.db, table.id, seats)
    if is_new and timers.get_of_server(tx.db, server.guild_id, PING_TIMER, 0) is None:
        server.set_timer(PING_TIMER, max(tx.now + DELAY, (settings.pinged_at or 0) + LEAST_GAP))


def ping(tx: ServerTransaction, timer: ServerTimer) -> None:
    """For the games of one channel, as only its readers may know of them. Another's wait for the next."""
    settings, waiting = tx.settings, []
    for game_id in seat_pings.waiting(tx.db, tx.guild_id):
        table = games.get(tx.db, game_id)
        if table and settings.ping_role and _people_wanted(tx.db, table):
            waiting.append(table)
        else:
            seat_pings.drop_waiting(tx.db, game_id)
    if not waiting:
        return
    first = waiting[0]
    chosen = [table.id for table in waiting if table.home_id == first.home_id][:GAMES_A_PING]
    for game_id in chosen:
        seat_pings.mark_pinged(tx.db, game_id)
    tx.post(first.home_id, SeatPing(chosen, first.thread_id or first.lobby_channel_id, tx.now))
    settings.pinged_at = tx.now
    server_settings.save(tx.db, settings)
    if len(chosen) < len(waiting):
        tx.set_timer(PING_TIMER, tx.now + LEAST_GAP)


def still_wanted(db: Connection, guild_id: int, message: SeatPing) -> Wanted | None:
    settings = server_settings.get(db, guild_id)
    # Pings that waited behind a refusal must not all come at once.
    if settings.ping_role is None or message.at != settings.pinged_at:
        return None
    tables = games.get_many(db, message.games)
    wanted = [(table, count) for table in tables if (count := _people_wanted(db, table))]
    return Wanted(settings.ping_role, wanted) if wanted else None


def _people_wanted(db: Connection, table: Table) -> int:
    return _places_in_lobby(table) or len(_vacated_seats(db, table))


def _places_in_lobby(table: Table) -> int:
    return guest_list.free_seats(table) if table.status == "lobby" and table.access == "open" else 0


def _vacated_seats(db: Connection, table: Table) -> list[int]:
    """Those that `/open` offers a newcomer, but for any whose player can still return."""
    if all(seat.user_id for seat in table.seats):
        return []
    return [seat.number for seat in open_games.vacant_seats(db, table, 0, 0) if seat.user_id is None]
