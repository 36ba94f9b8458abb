"""The lines that `normal` queues: its best turn, and what it would do if that were taken from it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.computer.player import PlannedLine
from rules.core.decisions import Decision
from rules.core.steps import step_budget
from rules.imperium.base import agents
from rules.imperium.game import ImperiumGame
from rules.imperium.lines import DEPLOYS, NEW_CARD

Pick = Callable[[ImperiumGame, Decision], str]


class _Turn(NamedTuple):
    picks: list[str]
    card: str
    space: str
    """Empty for a Reveal."""


def best_lines(start: ImperiumGame, seat: int, pick: Pick) -> Iterator[PlannedLine]:
    """Each is planned with an opponent's Agent on the spaces of those before it.

    A move that it would not make once the others had deployed is queued only first, and asks if they do.
    A Reveal is the last, as any purchase changes the Row.
    """
    quiet, contested = start.copy(), _after_deployments(start, seat)
    taken: list[str] = []
    is_asking = False
    while True:
        turn = _play_turn(quiet, seat, pick)
        if not turn.space:
            yield PlannedLine(turn.picks, () if taken else (NEW_CARD,))
            return
        if turn.space in taken:
            # It would Infiltrate, which no line can plan while the space is free.
            return
        if not is_asking and _play_turn(contested, seat, pick, whole=False)[1:] != turn[1:]:
            if taken:
                return
            is_asking = True
        yield PlannedLine(turn.picks, (DEPLOYS,) if is_asking else ())
        taken.append(turn.space)
        for g in quiet, contested:
            agents.put(g, g.opponents(g.state.players[seat])[0], turn.space, "agent")


def _after_deployments(start: ImperiumGame, seat: int) -> ImperiumGame:
    """A copy in which each opponent who can has spent an Agent and deployed a troop."""
    g = start.copy()
    for other in g.opponents(g.state.players[seat]):
        if other.agents and not (other.reveal_order or other.commander):
            other.agents = other.agents[1:]
            other.troops, other.garrison = other.troops + 1, max(0, other.garrison - 1)
    return g


def _play_turn(start: ImperiumGame, seat: int, pick: Pick, whole: bool = True) -> _Turn:
    """Unless `whole`, only until its Agent has a space."""
    g, picks, card, space = start.copy(), list[str](), "", ""
    for _ in step_budget():
        if g.turn != start.turn:
            break
        card, space = g.state.turn.card, g.state.turn.space
        if space and not whole:
            break
        if decision := g.decision(seat):
            picks.append(pick(g, decision))
            g.apply(seat, picks[-1])
        else:
            other = g.decisions()[0]
            g.apply(other.seat, other.ids[0])
    return _Turn(picks, card, space)
