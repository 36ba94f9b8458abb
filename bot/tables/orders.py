"""Storing standing orders and making their picks. What they mean is the engine's business."""

import zlib
from random import uniform

import rules
from bot.store.records import ORDER, Seat, Timer
from bot.tables import reminders, seeing
from bot.tables.errors import Stale
from bot.tables.sitting import Sitting, Who
from rules.core.order_following import follow_orders
from rules.core.orders import Order

DELAY_TIMER = "order"
MOST_IN_A_ROW = 200
"""Orders that answer each other for ever must not hold the database."""


def held_by(seat: Seat) -> list[Order]:
    return [Order.model_validate(order) for order in seat.orders]


def key(order: Order) -> str:
    """A short name for an order on offer, fit for a button."""
    return f"{zlib.crc32(order.model_dump_json().encode()):08x}"


def give(sitting: Sitting, who: Who, kind: str, order_key: str) -> None:
    """Set the seat's order of this kind, or with an empty key go back to being asked."""
    sitting.require_running()
    seat = sitting.seat_of(who)
    kept = [order for order in held_by(seat) if order.kind != kind]
    if order_key:
        view = seeing.game_for(sitting.db, sitting.table, seat).view(seat.number)
        offered = (choice.order for menu in sitting.engine.order_menus(view) for choice in menu.choices)
        order = next((order for order in offered if order.kind == kind and key(order) == order_key), None)
        if order is None:
            raise Stale
        kept.append(order)
    seat.orders = [order.model_dump() for order in kept]
    sitting.stirred = True


def follow(sitting: Sitting) -> None:
    """Answer from orders until none applies."""
    seats = sitting.table.seats
    for _ in range(MOST_IN_A_ROW):
        if not any(_try(sitting, seats[number]) for number in sitting.game.waiting()):
            return


def release(sitting: Sitting, timer: Timer) -> None:
    """An order's random delay is over."""
    seat = sitting.table.seats[timer.key]
    if seat.held and not sitting.table.paused:
        _try(sitting, seat, delay=False)
        sitting.stirred = True


def _try(sitting: Sitting, seat: Seat, delay: bool = True) -> bool:
    if not seat.present or not (seat.orders or seat.held):
        return False
    before = held_by(seat)
    consulted = follow_orders(sitting.engine, sitting.game, seat.number, before)
    answer, decision = consulted.follow, sitting.game.decision(seat.number)
    kept, cancelled = list(consulted.orders), list(consulted.cancelled)
    if answer and decision and answer.option_id not in decision.ids:
        cancelled += [(order, "Its pick is not on offer.") for order in before if order not in kept]
        kept = [order for order in kept if order in before and order != answer.then]
        answer = None
    if answer and answer.tell and delay and (minutes := sitting.person(seat).order_delay):
        if not seat.held:
            seat.held = True
            sitting.set_timer(DELAY_TIMER, sitting.now + uniform(0.1, 1) * minutes * 60, seat.number)
        return False
    for order, reason in cancelled:
        text = f"Your order “{order.label}” was cancelled. {reason}"
        sitting.log(rules.Event(ORDER, text, seat.number, audience=(seat.number,)))
    seat.orders = [order.model_dump() for order in kept]
    if answer is None:
        if seat.held:
            # Its owner was never told that it is their move.
            seat.held = False
            if sitting.person(seat).takes_dms:
                sitting.owe("turn", seat.user_id, call=seat.called_move, silent=True)
            else:
                reminders.dismiss(sitting, seat)
        return False
    if seat.held:
        # Its owner was never told of this wait, so whatever is asked next is a new call.
        reminders.dismiss(sitting, seat)
    sitting.play(seat, answer.option_id, "order")
    # An undo could not give a spent order back, and must not be a way to try out what somebody would answer.
    if answer.tell or kept != before:
        sitting.end_free_undo()
    return True
