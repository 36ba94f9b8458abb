"""The lines that `normal` queues: its best turn, and what it would do if that were taken from it."""

from collections.abc import Callable, Iterator

from rules.core.decisions import Decision
from rules.core.steps import step_budget
from rules.imperium.base import market
from rules.imperium.game import ImperiumGame

Pick = Callable[[ImperiumGame, Decision], str]


def best_lines(start: ImperiumGame, seat: int, pick: Pick) -> Iterator[list[str]]:
    """Each is its turn with the space of every earlier line closed, or the first card that it bought gone."""
    start = start.copy()
    while True:
        g, picks, space, bought = start.copy(), list[str](), "", list[str]()
        for _ in step_budget():
            if g.turn != start.turn:
                break
            decision = g.decision(seat)
            if decision is None:
                other = g.decisions()[0]
                g.apply(other.seat, other.ids[0])
                continue
            picks.append(pick(g, decision))
            g.apply(seat, picks[-1])
            if g.turn == start.turn:
                space = g.state.turn.space
            if picks[-1].startswith(f"{market.IMPERIUM.verb}:"):
                bought.append(market.card_of(picks[-1]))
        yield picks
        state = start.state
        if space and space not in state.players[seat].barred:
            state.players[seat].barred += (space,)
        elif gone := next((card for card in bought if card in state.row), ""):
            state.row.remove(gone)
        else:
            return
        start = start.copy()
