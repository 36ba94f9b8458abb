"""A person's picks, and taking them back."""

from collections.abc import Callable, Iterable, Sequence

import rules
from bot.store import history
from bot.store.records import Seat, UndoStep
from bot.tables.caller import Caller
from bot.tables.errors import Refusal, Stale, Unconfirmed, WouldLapse
from bot.tables.governance import votes
from bot.tables.transaction import GameTransaction
from rules.core import presses

Plan = Callable[[rules.Game, int], Iterable[str]]
"""Yields option ids for a seat. Each is made before the next is asked for; if one fails, none is kept."""


def press(
    tx: GameTransaction, caller: Caller, seat_number: int, token: int, option_id: str, sure: bool
) -> None:
    """A button holds for one seat and one question. Any lone options that follow are taken with it."""
    seat = _seat_for_button(tx, caller, seat_number, token)
    pressed = (tx.game, seat.number, option_id)
    if not presses.is_offered(*pressed):
        raise Stale
    if vote := votes.lapsing_on_a_move(tx):
        forecast = presses.forecast(*pressed)
        raise WouldLapse(vote, seat.number, token, forecast.ids, forecast)
    if not sure and tx.person(seat).confirm and presses.needs_confirming(*pressed):
        raise Unconfirmed(presses.forecast(*pressed))
    _pick(tx, seat, presses.picks(*pressed))


def command(tx: GameTransaction, caller: Caller, plan: Plan) -> None:
    """A typed move makes only the picks that it names, since a player may follow it with /end."""
    seat = playing_seat(tx, caller)
    vote, token, before = votes.lapsing_on_a_move(tx), seat.token, tx.table.last_move
    _pick(tx, seat, plan(tx.game, seat.number))
    if vote:
        # Only now, so that an illegal move gets its own refusal. Raising drops the picks.
        made = [move.option_id for move in history.moves(tx.db, tx.table.id, before)]
        raise WouldLapse(vote, seat.number, token, made)


def press_despite_vote(
    tx: GameTransaction, caller: Caller, seat_number: int, token: int, option_ids: Sequence[str]
) -> None:
    """The picks that `WouldLapse` held back."""
    seat = _seat_for_button(tx, caller, seat_number, token)
    try:
        _pick(tx, seat, option_ids)
    except rules.IllegalMove:
        raise Stale from None


def press_undo(tx: GameTransaction, caller: Caller, seat_number: int, token: int) -> None:
    _seat_for_button(tx, caller, seat_number, token)
    if not undo(tx, caller):
        raise Stale


def undo(tx: GameTransaction, caller: Caller) -> bool:
    """Take back the last pick, or all the picks of the last command, if that is still free."""
    seat = playing_seat(tx, caller)
    step = history.last_undo_step(tx.db, tx.table.id)
    if step is None or step.seat != seat.number:
        return False
    tx.rewind(history.unpack(step.state), step.move, step.event)
    seat.token += 1
    return True


def playing_seat(tx: GameTransaction, caller: Caller) -> Seat:
    seat = tx.seat_of(caller)
    tx.require_running()
    if seat.computer:
        raise Refusal("A computer is standing in for you. /game return gives you your seat back.")
    if tx.table.paused:
        raise Refusal("This game is paused. /game resume starts it again.")
    return seat


def _seat_for_button(tx: GameTransaction, caller: Caller, seat_number: int, token: int) -> Seat:
    seat = tx.seat_of(caller)
    if seat.number != seat_number:
        raise Refusal("That button belongs to another player.")
    if seat.token != token or tx.table.status != "running":
        raise Stale
    return playing_seat(tx, caller)


def _pick(tx: GameTransaction, seat: Seat, option_ids: Iterable[str]) -> None:
    game, table = tx.game, tx.table
    first_move = table.last_move
    for option_id in option_ids:
        # While others are deciding too, an undo would take their picks with it.
        if game.waiting() != (seat.number,):
            tx.end_free_undo()
        elif not history.has_undo_step(tx.db, table.id, since=first_move):
            step = UndoStep(table.last_move, table.last_event, seat.number, tx.state())
            history.add_undo_step(tx.db, table.id, step)
        tx.play(seat, option_id, "person")
