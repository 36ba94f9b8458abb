"""Trading within a team of the six-player game."""

from collections.abc import Sequence

from rules.computer.imperium.judge import Judge
from rules.imperium.pack.schema import RESOURCES
from rules.imperium.state import Step
from rules.imperium.steps import SKIP

_LEAST_GAIN = 0.5
"""A Trade that gains the team less is not worth making a teammate answer."""


def best_gift(giver: Judge, taker: Judge, goods: Sequence[str] = RESOURCES) -> tuple[float, str, int]:
    """The best gift: what the team gains by it, the good, and the amount."""
    gifts = [
        (taker.change_worth(good, n) + giver.change_worth(good, -n), good, n)
        for good in goods
        for n in range(1, getattr(giver.p, good) + 1)
    ]
    return max(gifts, key=lambda gift: round(gift[0], 6), default=(0.0, "", 0))


def _judge_for(j: Judge, seat: int) -> Judge:
    return Judge(j.g, j.g.state.players[seat], j.prices)


def trade_worth(j: Judge, step: Step, seat: str) -> float:
    mate = _judge_for(j, int(seat))
    return max(0.0, best_gift(j, mate)[0]) + max(0.0, best_gift(mate, j)[0]) - _LEAST_GAIN


def give(j: Judge, step: Step, ids: Sequence[str]) -> str:
    value, good, n = best_gift(j, _judge_for(j, step.n), step.data or RESOURCES)
    if step.data:
        return f"give:{n}"
    return f"give:{good}" if value > _LEAST_GAIN / 2 else SKIP
