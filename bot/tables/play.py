"""A person's picks, and taking them back."""

from collections.abc import Callable, Iterable

import rules
from bot.store import history
from bot.store.records import Seat, UndoStep
from bot.tables.errors import Refusal, Stale, Unconfirmed
from bot.tables.sitting import Sitting, Who

Plan = Callable[[rules.Game, int], Iterable[str]]
"""Yields option ids for a seat. Each is made before the next is asked for; if one fails, none is kept."""


def press(sitting: Sitting, who: Who, seat_number: int, token: int, option_id: str, sure: bool) -> None:
    """A pick from a button, which holds for one seat and one question."""
    seat = _seat_for_button(sitting, who, seat_number, token)
    decision = sitting.game.decision(seat.number)
    option = decision.option(option_id) if decision else None
    if option is None:
        raise Stale
    if (option.final or option.warning) and not sure and sitting.person(seat).confirm:
        raise Unconfirmed(option.wording)
    _pick(sitting, seat, [option_id])


def command(sitting: Sitting, who: Who, plan: Plan) -> None:
    seat = playing_seat(sitting, who)
    _pick(sitting, seat, plan(sitting.game, seat.number))


def press_undo(sitting: Sitting, who: Who, seat_number: int, token: int) -> None:
    _seat_for_button(sitting, who, seat_number, token)
    if not undo(sitting, who):
        raise Stale


def undo(sitting: Sitting, who: Who) -> bool:
    """Take back the last pick, if that is still free."""
    seat = playing_seat(sitting, who)
    step = history.last_undo_step(sitting.db, sitting.table.id)
    if step is None or step.seat != seat.number:
        return False
    sitting.rewind(history.unpack(step.state), step.move, step.event)
    seat.token += 1
    return True


def playing_seat(sitting: Sitting, who: Who) -> Seat:
    seat = sitting.seat_of(who)
    sitting.require_running()
    if seat.computer:
        raise Refusal("A computer is standing in for you. /game return gives you your seat back.")
    if sitting.table.paused:
        raise Refusal("This game is paused. /game resume starts it again.")
    return seat


def _seat_for_button(sitting: Sitting, who: Who, seat_number: int, token: int) -> Seat:
    seat = sitting.seat_of(who)
    if seat.number != seat_number:
        raise Refusal("That button belongs to another player.")
    if seat.token != token or sitting.table.status != "running":
        raise Stale
    return playing_seat(sitting, who)


def _pick(sitting: Sitting, seat: Seat, option_ids: Iterable[str]) -> None:
    game, table = sitting.game, sitting.table
    for option_id in option_ids:
        decision = game.decision(seat.number)
        option = decision.option(option_id) if decision else None
        # While others are deciding too, an undo would take their picks with it.
        if option and not option.final and game.waiting() == (seat.number,):
            step = UndoStep(table.last_move, table.last_event, seat.number, sitting.state())
            history.add_undo_step(sitting.db, table.id, step)
        else:
            sitting.end_free_undo()
        sitting.play(seat, option_id, "person")
