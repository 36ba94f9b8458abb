"""The frame of a round, phase 7, and the two ways to win."""

from itertools import groupby

from rules.conquest.position import Position
from rules.conquest.state import (
    FIRST_WINNING_ROUND,
    LAST_ROUND,
    SPICE_FLOOR,
    STRONGHOLDS_TO_WIN,
    Allowance,
    Step,
)
from rules.conquest.table import StepRunner, Table
from rules.conquest.words import counted, listed, who
from rules.core.views import Result

_ROUND = ("storm", "spice-blow", "gain-cards", "movement", "battles", "collection")


def _round(table: Table, step: Step) -> None:
    first = table.state.order[0]
    table.say("round", f"Turn {table.state.round} of {LAST_ROUND} begins, with {who(first)} as first player.")
    for side in table.sides:
        side.allowance = Allowance()
    table.next(*map(Step, _ROUND))


def _collection(table: Table, step: Step) -> None:
    state = table.state
    state.phase = "collection"
    for seat in state.order:
        side = table.sides[seat]
        for cell in [cell for cell in side.forces if cell in state.spice]:
            taken = min(state.spice[cell], side.forces[cell] * side.allowance.harvest)
            side.spice += taken
            state.spice[cell] -= taken
            if not state.spice[cell]:
                del state.spice[cell]
            table.say(
                "collect", f"{who(seat)} collects {taken} spice in {table.board.land(cell).name}.", seat
            )
        if side.spice < SPICE_FLOOR:
            table.say(
                "collect", f"The bank raises {who(seat)} from {side.spice} to {SPICE_FLOOR} spice.", seat
            )
            side.spice = SPICE_FLOOR
    table.post()
    if state.round == LAST_ROUND or _conquerors(table):
        state.phase = "over"
        table.say("end", result(table).reason)
    else:
        state.round += 1
        state.order.append(state.order.pop(0))
        table.next(Step("round"))


def _conquerors(at: Position) -> list[int]:
    if at.state.round < FIRST_WINNING_ROUND:
        return []
    return [seat for seat in at.state.order if len(at.strongholds(seat)) >= STRONGHOLDS_TO_WIN]


def result(at: Position) -> Result:
    """The result of a game that is over. Behind a conqueror, the rest are placed by points."""
    conquerors = _conquerors(at)

    def rank(seat: int) -> tuple[bool, int]:
        return (False, 0) if seat in conquerors else (True, -at.score(seat))

    ranking = tuple(tuple(place) for _, place in groupby(sorted(range(len(at.sides)), key=rank), key=rank))
    winners = ranking[0]
    names = f"{listed(map(at.titled, winners))} {'wins' if len(winners) == 1 else 'share the win'}"
    if conquerors:
        held = listed(at.board.territories[key].name for key in at.strongholds(winners[0]))
        return Result(ranking, winners, f"{names} on turn {at.state.round}, holding {held}.")
    points = counted(at.score(winners[0]), "point")
    return Result(ranking, winners, f"{names} with {points} after turn {LAST_ROUND}.")


STEPS: dict[str, StepRunner] = {"round": _round, "collection": _collection}
