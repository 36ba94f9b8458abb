"""What one game does to its players' ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.store.ladders import Rating
from bot.store.results import SeatResult

_MODEL = PlackettLuce()
FIRST_RATING = 1000
POINTS_A_UNIT = 40
PROVISIONAL_GAMES = 5


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


def points(rating: Rating | Skill) -> int:
    """The model's cautious estimate, mu - 3 sigma, which is 0 for a newcomer, on a friendlier scale."""
    return round(FIRST_RATING + POINTS_A_UNIT * (rating.mu - 3 * rating.sigma))


def rate(seats: Sequence[SeatResult], before: Sequence[Skill]) -> list[Skill | None]:
    """Each seat's skill afterwards. None for one that has no place, and so is not rated."""
    sides: dict[str | int, list[int]] = {}
    for index, seat in enumerate(seats):
        sides.setdefault(seat.team or seat.seat, []).append(index)
    members = list(sides.values())
    # Sides with no place are level with each other, ahead of those that dropped out.
    ranks = [min(seats[index].place or 1 for index in side) for side in members]
    together = _rated(members, ranks, before)
    after: list[Skill | None] = []
    for index, seat in enumerate(seats):
        if seat.dropped:
            # Alone in last place, and no surer than before, so that dropping out always costs points.
            last = _behind_all(index, members, ranks, before)
            after.append(Skill(_rated(members, last, before)[index].mu, before[index].sigma))
        else:
            after.append(together[index] if seat.place else None)
    return after


def _behind_all(index: int, sides: list[list[int]], ranks: list[int], before: Sequence[Skill]) -> list[int]:
    """Ranks with this seat's side last. Ties among the rest are broken, as they would soften its loss."""
    order = sorted(
        range(len(sides)),
        key=lambda at: (index in sides[at], ranks[at], -sum(before[one].mu for one in sides[at])),
    )
    return [order.index(at) for at in range(len(sides))]


def _rated(sides: list[list[int]], ranks: list[int], before: Sequence[Skill]) -> dict[int, Skill]:
    teams = [[_MODEL.rating(*before[index]) for index in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return {
        index: Skill(estimate.mu, estimate.sigma)
        for side, estimates in zip(sides, rated, strict=True)
        for index, estimate in zip(side, estimates, strict=True)
    }
