"""What `/open` offers a person: lobbies with room for them, and seats that need a substitute."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import games, people
from bot.store.records import Seat, Table
from bot.tables.community.quiet_hours import is_away
from bot.tables.errors import Refusal
from bot.tables.governance import absence
from bot.tables.lobby import guest_list


class Offer(NamedTuple):
    table: Table
    seat: Seat | None = None
    """In a running game, the seat that needs a substitute."""
    invited: bool = False


def offers(db: Connection, guild_id: int, user_id: int, visible: Collection[int], now: float) -> list[Offer]:
    """Their invitations first, then the games that lack a player, then the lobbies nearest to full."""
    found = []
    for game_id, home_id in games.with_seats_to_fill(db, guild_id):
        table = games.get(db, game_id) if home_id in visible else None
        if table and table.status == "lobby":
            invited = any(guest.user_id == user_id for guest in guest_list.unanswered(table))
            if (invited or table.access != "unlisted") and not guest_list.why_not(table, user_id):
                found.append(Offer(table, invited=invited))
        elif table:
            found += [Offer(table, seat) for seat in vacant_seats(db, table, user_id, now)]
    return sorted(found, key=lambda one: (not one.invited, not one.seat, guest_list.free_seats(one.table)))


def vacant_seats(db: Connection, table: Table, user_id: int, now: float) -> list[Seat]:
    """Those that this person could take."""
    if table.status != "running" or table.trouble or guest_list.is_among_friends(table):
        return []
    once_played = games.seats_once_held(db, table.id)

    def is_vacant(seat: Seat) -> bool:
        if seat.user_id is None:
            return seat.number in once_played
        return not seat.chose_stand_in and not is_away(people.get(db, seat.user_id), now)

    return [
        seat
        for seat in table.seats
        if seat.computer
        and is_vacant(seat)
        and seat.user_id != user_id
        and any(holder != seat.user_id for holder in table.holders)
        and absence.may_sit(db, table, seat, user_id)
    ]


def require_visible(table: Table, guild_id: int | None, visible: Collection[int]) -> None:
    """A list may be older than a change of permissions."""
    if table.guild_id != guild_id or table.home_id not in visible:
        raise Refusal("That game is in a channel that you cannot see. /open lists those that you can.")
