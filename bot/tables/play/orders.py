"""Storing standing orders and making their picks. What they mean is the engine's business."""

import logging
import zlib
from random import uniform

import rules
from bot.ops import metrics
from bot.store import messages
from bot.store.records import ORDER, Seat, Timer
from bot.tables import queries
from bot.tables.caller import Caller
from bot.tables.errors import Stale, WouldLapse
from bot.tables.governance import votes
from bot.tables.play import reminders, trial_picks
from bot.tables.transaction import GameTransaction
from rules.core.lines import queue_of
from rules.core.order_following import OrdersOutcome, follow_orders
from rules.core.orders import Order, OrderMenu, ranked_values, ranking_order

log = logging.getLogger(__name__)

DELAY_TIMER = "order"
MOST_IN_A_ROW = 200
"""Orders that answer each other for ever must not hold the database."""
FAULT = "Something went wrong on my side as I followed it, so the choice is yours."


def held_by(seat: Seat) -> list[Order]:
    return [Order.model_validate(order) for order in seat.orders]


def key(order: Order) -> str:
    """A short name for an order on offer, fit for a button."""
    return f"{zlib.crc32(order.model_dump_json().encode()):08x}"


def _keys(order: Order) -> tuple[str, str]:
    """A menu that was shown before the order needed a stamp still offers it."""
    return key(order), key(order.model_copy(update={"stamp": ""}))


def give(tx: GameTransaction, caller: Caller, kind: str, order_key: str, despite_vote: bool = False) -> None:
    """Set the seat's order of this kind, or add to its ranking. With an empty key, go back to being asked."""
    tx.require_running()
    seat = tx.seat_of(caller)
    kept = [order for order in held_by(seat) if order.kind != kind]
    if order_key:
        menu, order = offered(tx, seat, kind, order_key)
        ranked = ranking_order(menu, [*_ranking_of(seat, kind), order.value]) if menu.ranking else None
        kept.append(ranked or order)
    seat.orders = [order.model_dump() for order in kept]
    tx.needs_advance = True
    vote = votes.lapsing_on_a_move(tx) if order_key and not despite_vote else None
    if vote and _outcome_despite_faults(tx, seat, kept[-1:]).follow:
        raise WouldLapse(vote, seat.number, seat.token, [])


def unrank(tx: GameTransaction, caller: Caller, kind: str, order_key: str) -> None:
    """Take one choice out of the seat's ranking."""
    tx.require_running()
    seat = tx.seat_of(caller)
    menu, order = offered(tx, seat, kind, order_key)
    rest = ranking_order(menu, [value for value in _ranking_of(seat, kind) if value != order.value])
    kept = [held for held in held_by(seat) if held.kind != kind] + ([rest] if rest else [])
    seat.orders = [held.model_dump() for held in kept]


def offered(tx: GameTransaction, seat: Seat, kind: str, order_key: str) -> tuple[OrderMenu, Order]:
    view = queries.game_for(tx.db, tx.table, seat).view(seat.number)
    for menu in tx.engine.order_menus(view):
        for choice in menu.choices:
            if choice.order.kind == kind and order_key in _keys(choice.order):
                return menu, choice.order
    raise Stale


def _ranking_of(seat: Seat, kind: str) -> list[str]:
    return ranked_values(next((order for order in held_by(seat) if order.kind == kind), None))


def follow(tx: GameTransaction) -> None:
    """Answer from orders until none applies."""
    seats = tx.table.seats
    for _ in range(MOST_IN_A_ROW):
        if not any(_try(tx, seats[number]) for number in tx.game.waiting()):
            return


def follow_after_delay(tx: GameTransaction, timer: Timer) -> None:
    """An order's random delay is over."""
    seat = tx.table.seats[timer.key]
    if seat.held and not tx.table.paused:
        _try(tx, seat, delay=False)
        tx.needs_advance = True


def _try(tx: GameTransaction, seat: Seat, delay: bool = True) -> bool:
    if not seat.present or not (seat.orders or seat.held):
        return False
    before = held_by(seat)
    outcome = _outcome_despite_faults(tx, seat, before)
    answer, decision = outcome.follow, tx.game.decision(seat.number)
    kept, cancelled = list(outcome.orders), list(outcome.cancelled)
    if answer and decision and answer.option_id not in decision.ids:
        cancelled += [(order, "Its pick is not on offer.") for order in before if order not in kept]
        kept = [order for order in kept if order in before and order != answer.then]
        answer = None
    if answer and answer.tell and delay and (minutes := tx.person(seat).order_delay):
        if not seat.held:
            seat.held = True
            tx.set_timer(DELAY_TIMER, tx.now + uniform(0.1, 1) * minutes * 60, seat.number)
        return False
    for order, reason in cancelled:
        _tell_cancelled(tx, seat, order, reason)
    seat.orders = [order.model_dump() for order in kept]
    if answer is None:
        if seat.held:
            # Its owner was never told that it is their move.
            seat.held = False
            if tx.person(seat).takes_dms:
                tx.queue(messages.YourTurn(seat.called_move, silent=True), seat.user_id)
            else:
                reminders.stop_waiting_for(tx, seat)
        return False
    if seat.held:
        # Its owner was never told of this wait, so whatever is asked next is a new call.
        reminders.stop_waiting_for(tx, seat)
    if outcome.followed and decision:
        if answer.note:
            tx.log(rules.Event(ORDER, answer.note, seat.number, audience=(seat.number,)))
        label = answer.label or outcome.followed.label
        tell_owner(tx, seat, label, f"picked “{_label(decision, answer.option_id)}”.")
    tx.play(seat, answer.option_id, "order")
    # An undo could not give a spent order back, and must not be a way to try out what somebody would answer.
    if answer.tell or kept != before:
        tx.end_free_undo()
    return True


def tell_owner(tx: GameTransaction, seat: Seat, label: str, what: str) -> None:
    tx.log(rules.Event(ORDER, f"Your order “{label}” {what}", seat.number, audience=(seat.number,)))


def _tell_cancelled(tx: GameTransaction, seat: Seat, order: Order, reason: str) -> None:
    queue = queue_of(order)
    if queue and queue.playing:
        tell_owner(tx, seat, order.label, f"stops here. {reason}")
    elif queue and len(queue.lines) > 1:
        words = f"None of your lines was played. {reason}"
        tx.log(rules.Event(ORDER, words, seat.number, audience=(seat.number,)))
    else:
        tell_owner(tx, seat, order.label, f"was cancelled. {reason}")


def _label(decision: rules.Decision, option_id: str) -> str:
    """Wording a pick runs the engine, whose faults must not take down the move that set the order off."""
    try:
        return next(option.label for option in decision.options if option.id == option_id)
    except Exception:
        log.exception("The pick %s of a standing order could not be worded", option_id)
        return option_id


def _outcome_despite_faults(tx: GameTransaction, seat: Seat, held: list[Order]) -> OrdersOutcome:
    """An order on which the engine fails is cancelled. It must not take down the move that set it off."""
    try:
        return _tried_outcome(tx, seat, held)
    except Exception:
        log.exception("A standing order failed in game %d", tx.table.id)
        metrics.FAULTS.inc()
    sound = [order for order in held if _works_alone(tx, seat, order)]
    # If each works alone then they fail together, and all must go.
    kept = sound if sound != held else []
    return OrdersOutcome(None, tuple(kept), tuple((order, FAULT) for order in held if order not in kept))


def _works_alone(tx: GameTransaction, seat: Seat, order: Order) -> bool:
    try:
        _tried_outcome(tx, seat, [order])
    except Exception:
        return False
    return True


def _tried_outcome(tx: GameTransaction, seat: Seat, held: list[Order]) -> OrdersOutcome:
    outcome = follow_orders(tx.engine, tx.game, seat.number, held)
    decision = tx.game.decision(seat.number)
    if outcome.follow and decision and outcome.follow.option_id in decision.ids:
        trial_picks.after_pick(tx.game, seat.number, outcome.follow.option_id)
    return outcome
