"""Changing a seat's queued lines. They are one of its standing orders, and `orders.follow` plays them."""

from collections.abc import Callable, Sequence

import rules
from bot.store.records import Seat
from bot.tables import queries
from bot.tables.caller import Caller
from bot.tables.errors import Refusal, Stale
from bot.tables.play import orders
from bot.tables.transaction import GameTransaction
from rules.core import line_recording
from rules.core.line_recording import Rules
from rules.core.lines import KIND, NoLine, Queue
from rules.core.orders import Order

Change = Callable[[Rules, rules.View, Order | None], Queue]


def queue(tx: GameTransaction, caller: Caller, start: rules.Game, picks: Sequence[str]) -> str:
    """Add what was picked in a sandbox, from the start of the seat's next turn. Returns what to tell them."""
    made = _change(tx, caller, lambda how, view, held: line_recording.add_line(how, view, start, picks, held))
    line = made.lines[-1]
    cut = " It stops at the first thing that was made up." if line.later else ""
    return f"✅ Queued as line {len(made.lines)}.{cut}"


def add_choice(tx: GameTransaction, caller: Caller, order_key: str, alone: bool) -> None:
    """A choice of the engine's menu of turns: last, or `alone` in place of all the lines."""
    _, choice = orders.offered(tx, tx.seat_of(caller), KIND, order_key)

    def add(how: Rules, view: rules.View, held: Order | None) -> Queue:
        if alone:
            held = line_recording.held_queue(how, view, held).model_copy(update={"lines": ()}).as_order()
        return line_recording.add_choice(how, view, choice, held)

    _change(tx, caller, add)


def remove(tx: GameTransaction, caller: Caller, key: str) -> None:
    _edit(tx, caller, key, lambda held: held.without(key))


def move_up(tx: GameTransaction, caller: Caller, key: str) -> None:
    _edit(tx, caller, key, lambda held: held.moved_up(key))


def carry_on(tx: GameTransaction, caller: Caller, key: str, wanted: bool) -> None:
    _edit(tx, caller, key, lambda held: held.carrying_on(key, wanted))


def ask_if(tx: GameTransaction, caller: Caller, key: str, wanted: bool) -> None:
    def switch(how: Rules, view: rules.View, held: Order | None) -> Queue:
        lines = line_recording.held_queue(how, view, held)
        if not lines.lines or key not in how.ask_if:
            raise Stale
        return line_recording.asking_if(how, view, lines, key, wanted)

    _change(tx, caller, switch)


def drop_lines(tx: GameTransaction, why: str) -> None:
    """For a game that goes back: each line was meant for a turn that may now be another."""
    for seat in tx.table.seats:
        order = _held(seat)
        if order and not tx.engine.expired(tx.game.view(seat.number), order):
            orders.tell_owner(tx, seat, order.label, f"was cancelled. {why}")
        _store(seat, None)


def _edit(tx: GameTransaction, caller: Caller, key: str, edit: Callable[[Queue], Queue]) -> None:
    def change(how: Rules, view: rules.View, held: Order | None) -> Queue:
        lines = line_recording.held_queue(how, view, held)
        if all(line.key != key for line in lines.lines):
            raise Stale
        return edit(lines)

    _change(tx, caller, change)


def _change(tx: GameTransaction, caller: Caller, change: Change) -> Queue:
    """No line is for a turn that has begun, so this makes no pick, and the table is shown nothing."""
    tx.require_running()
    seat, how = tx.seat_of(caller), tx.engine.lines
    if how is None:
        raise Refusal("This game's turns cannot be queued.")
    if not seat.present:
        raise Refusal("A computer is standing in for you. /game return gives you your seat back.")
    try:
        made = change(how, queries.game_for(tx.db, tx.table, seat).view(seat.number), _held(seat))
    except NoLine as refusal:
        raise Refusal(str(refusal)) from None
    _store(seat, made.as_order())
    return made


def _held(seat: Seat) -> Order | None:
    return next((order for order in orders.held_by(seat) if order.kind == KIND), None)


def _store(seat: Seat, order: Order | None) -> None:
    kept = [held for held in orders.held_by(seat) if held.kind != KIND]
    seat.orders = [held.model_dump() for held in (*kept, order) if held]
