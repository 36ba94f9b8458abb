"""The order of the phases, phase 7 (spice collection), and the two ways to win."""

from itertools import groupby

from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import (
    FIRST_WINNING_ROUND,
    LAST_ROUND,
    SPICE_FLOOR,
    STRONGHOLDS_TO_WIN,
    Allowance,
    Step,
)
from rules.conquest.steps import task
from rules.core.text import counted, listed, seat_tag
from rules.core.views import Result

_ROUND_STEPS = ("storm", "spice-blow", "gain-cards", "movement", "battles", "collection")


@task("round")
def _start_round(play: Play, step: Step) -> None:
    first = play.state.order[0]
    play.say(
        "round", f"Turn {play.state.round} of {LAST_ROUND} begins, with {seat_tag(first)} as first player."
    )
    for side in play.sides:
        side.allowance = Allowance()
    play.then(*map(Step, _ROUND_STEPS))


@task("collection")
def _collect_and_end_round(play: Play, step: Step) -> None:
    state = play.state
    state.phase = "collection"
    for seat in state.order:
        side = play.sides[seat]
        for cell in [cell for cell in side.forces if cell in state.spice]:
            taken = min(state.spice[cell], side.forces[cell] * side.allowance.harvest)
            side.spice += taken
            state.spice[cell] -= taken
            if not state.spice[cell]:
                del state.spice[cell]
            play.say(
                "collect",
                f"{seat_tag(seat)} collects {taken} spice in {play.board.territory_of(cell).name}.",
                seat,
            )
        if side.spice < SPICE_FLOOR:
            play.say(
                "collect", f"The bank raises {seat_tag(seat)} from {side.spice} to {SPICE_FLOOR} spice.", seat
            )
            side.spice = SPICE_FLOOR
    play.mark_post()
    if state.round == LAST_ROUND or _stronghold_winners(play):
        state.phase = "over"
        play.say("end", result(play).reason)
    else:
        state.round += 1
        state.order.append(state.order.pop(0))
        play.then(Step("round"))


def _stronghold_winners(position: Position) -> list[int]:
    if position.state.round < FIRST_WINNING_ROUND:
        return []
    return [seat for seat in position.state.order if len(position.strongholds(seat)) >= STRONGHOLDS_TO_WIN]


def result(position: Position) -> Result:
    """The result of a game that is over. After a win by strongholds, the rest are placed by points."""
    stronghold_winners = _stronghold_winners(position)

    def rank(seat: int) -> tuple[bool, int]:
        return (False, 0) if seat in stronghold_winners else (True, -position.score(seat))

    ranking = tuple(
        tuple(place) for _, place in groupby(sorted(range(len(position.sides)), key=rank), key=rank)
    )
    winners = ranking[0]
    verb = "wins" if len(winners) == 1 else "share the win"
    names = f"{listed(map(position.seat_with_faction, winners))} {verb}"
    if stronghold_winners:
        held = listed(position.board.territories[key].name for key in position.strongholds(winners[0]))
        return Result(ranking, winners, f"{names} on turn {position.state.round}, holding {held}.")
    points = counted(position.score(winners[0]), "point")
    return Result(ranking, winners, f"{names} with {points} after turn {LAST_ROUND}.")
