"""Trading within a team of the six-player game."""

from collections.abc import Sequence

from rules.computer.imperium.judge import Judge
from rules.imperium.pack.schema import RESOURCES
from rules.imperium.sets.trade import ACCEPT, CARDS, DECLINE, Offer, teammates
from rules.imperium.state import Step
from rules.imperium.steps import SKIP

_LEAST_GAIN = 0.5
"""A Trade that gains the team less is not worth making a teammate answer."""
_LOSS_ALLOWED = 2.0
"""A teammate who asks may have a plan that prices do not show, so only a plainly bad offer is declined."""


def _gain(giver: Judge, taker: Judge, good: str, n: int) -> float:
    """To the team. An Intrigue card is taken to be as good in either hand."""
    return taker.change_worth(good, n) + giver.change_worth(good, -n) if n and good != CARDS else 0.0


def best_gift(giver: Judge, taker: Judge, goods: Sequence[str] = RESOURCES) -> tuple[float, str, int]:
    """The best gift: what the team gains by it, the good, and the amount."""
    gifts = [
        (_gain(giver, taker, good, n), good, n)
        for good in goods
        for n in range(1, getattr(giver.p, good) + 1)
    ]
    return max(gifts, key=lambda gift: round(gift[0], 6), default=(0.0, "", 0))


def _judge_for(j: Judge, seat: int) -> Judge:
    return Judge(j.g, j.g.state.players[seat], j.prices)


def open_trade(j: Judge, step: Step, ids: Sequence[str]) -> str:
    """After a refusal it asks for nothing more."""
    worth = {SKIP: 0.0}
    for teammate in teammates(j.g, j.p):
        mate = _judge_for(j, teammate.seat)
        value, good, _ = best_gift(mate, j)
        asks = value > _LEAST_GAIN / 2 and not Offer.of(step).is_last
        option_id = f"ask:{teammate.seat}:{good}" if asks else f"player:{teammate.seat}"
        worth[option_id] = max(0.0, best_gift(j, mate)[0]) + (value if asks else 0.0) - _LEAST_GAIN
    return max(worth, key=worth.__getitem__)


def ask_amount(j: Judge, step: Step, ids: Sequence[str]) -> str:
    good = Offer.of(step).asks_for
    return ids[0] if good == CARDS else f"ask:{best_gift(_judge_for(j, step.n), j, [good])[2]}"


def offer(j: Judge, step: Step, ids: Sequence[str]) -> str:
    return _gift(j, step, Offer.of(step).gives)


def give(j: Judge, step: Step, ids: Sequence[str]) -> str:
    return _gift(j, step, step.data[0] if step.data else "")


def _gift(j: Judge, step: Step, chosen: str) -> str:
    value, good, n = best_gift(j, _judge_for(j, step.n), [chosen] if chosen else RESOURCES)
    if chosen:
        return f"give:{n}"
    return f"give:{good}" if value > _LEAST_GAIN / 2 else SKIP


def answer(j: Judge, step: Step, ids: Sequence[str]) -> str:
    terms, other = Offer.of(step), _judge_for(j, step.n)
    if not terms.asked:
        back = _gift(j, step, "")
        return SKIP if back == f"give:{terms.gives}" else back
    gain = _gain(other, j, terms.gives, terms.given) + _gain(j, other, terms.asks_for, terms.asked)
    return ACCEPT if gain > -_LOSS_ALLOWED else DECLINE
