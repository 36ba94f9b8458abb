"""Who gets which seat as a game begins."""

from random import Random
from string import ascii_uppercase

import rules
from bot.store.records import NOTICE, Seat, Table
from bot.tables.lobby import guest_list
from bot.tables.transaction import GameTransaction
from rules.core.text import seat_tag


def assign(table: Table, game: rules.Game) -> None:
    """The game is dealt first, so a set order changes no shuffle: people take the seats that it needs."""
    if table.set_order:
        numbers = rules.engine(table.game).opening_order(game)
        for seat, number in zip(_in_set_order(table), numbers, strict=True):
            seat.number = number
    else:
        _deal(table)
    table.seats.sort(key=lambda seat: seat.number)
    for letter, seat in zip(ascii_uppercase, (seat for seat in table.seats if seat.computer), strict=False):
        seat.name = f"Computer {letter}"


def announce(tx: GameTransaction) -> None:
    """Where the game settles its order only later, its first post cannot show the one that was set."""
    order = tx.engine.opening_order(tx.game)
    shown = [side for side in tx.engine.turn_order(tx.game.view(None)).sides if isinstance(side, int)]
    later = "" if shown == list(order) else f": {', '.join(map(seat_tag, order))}"
    words = (
        f"The turn order was set beforehand{later}. The seats were given out to match what the seed draws."
    )
    if later:
        tx.announce(words, silent=True)
    else:
        tx.log(rules.Event(NOTICE, words))


def _deal(table: Table) -> None:
    """Those who asked for a role get it; the rest are dealt theirs, and so their place in the order."""
    free = [number for number in range(table.players) if all(seat.role != number for seat in table.seats)]
    Random(f"{table.seed} seats").shuffle(free)
    for seat in table.seats:
        seat.number = free.pop() if seat.role is None else seat.role


def _in_set_order(table: Table) -> list[Seat]:
    """Whoever was given no place takes the first that is free."""
    placed: dict[int, Seat] = {}
    others = []
    for seat in table.seats:
        invitation = guest_list.invitation_of(table, seat.user_id)
        if invitation and invitation.place is not None:
            placed[invitation.place] = seat
        else:
            others.append(seat)
    free = (place for place in range(table.players) if place not in placed)
    placed |= dict(zip(list(free), others, strict=False))
    return [placed[place] for place in sorted(placed)]
