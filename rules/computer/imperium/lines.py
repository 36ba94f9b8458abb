"""The lines that `normal` queues: its best turn, and what it would do if that were taken from it."""

from collections.abc import Callable, Iterator, Sequence

from rules.computer.imperium import placing, turns
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices
from rules.computer.player import PlannedLine
from rules.core.decisions import Decision
from rules.core.steps import step_budget
from rules.imperium.game import ImperiumGame
from rules.imperium.lines import NEW_CARD

Pick = Callable[[ImperiumGame, Decision], str]


def best_lines(start: ImperiumGame, seat: int, prices: Prices, pick: Pick) -> Iterator[PlannedLine]:
    """Each avoids the spaces of those before it. A Reveal is the last, as any purchase changes the Row."""
    taken: list[str] = []
    while True:
        picks, space = _play_turn(start, seat, prices, pick, taken)
        if not space:
            yield PlannedLine(picks, () if taken else (NEW_CARD,))
            return
        yield PlannedLine(picks)
        taken.append(space)


def _play_turn(
    start: ImperiumGame, seat: int, prices: Prices, pick: Pick, taken: Sequence[str]
) -> tuple[list[str], str]:
    """Its picks, and the space that they go to."""
    g, picks, space, planned = start.copy(), list[str](), "", list[str]()
    for _ in step_budget():
        if g.turn != start.turn:
            break
        space = g.state.turn.space
        decision = g.decision(seat)
        if decision is None:
            other = g.decisions()[0]
            g.apply(other.seat, other.ids[0])
            continue
        # A lone partner is taken unasked.
        planned = [each for each in planned if each in decision.ids or each.startswith("space:")]
        option_id = planned.pop(0) if planned and planned[0] in decision.ids else pick(g, decision)
        if taken and option_id.startswith("agent:"):
            option_id, *planned = _best_left(g, decision, prices, taken)
        picks.append(option_id)
        g.apply(seat, option_id)
    return picks, space


def _best_left(g: ImperiumGame, decision: Decision, prices: Prices, taken: Sequence[str]) -> Sequence[str]:
    weighed = g.copy()
    judge = Judge(weighed, weighed.state.players[decision.seat], prices)
    ranked = placing.placements(judge, turns.subjects(decision.ids, "agent"))
    best = next((each for each in ranked if each.space not in taken), None)
    return best.picks if best and best.value >= turns.EARLY_REVEAL else ("reveal",)
