"""Everyone's final place: seats as the result ranks them, and Rivals among them by score."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.views import Result, Standing


class Placed(NamedTuple):
    place: int
    """From 1, and shared by a team or a tie; 0 in a cooperative game."""
    order: int
    """Its index in `Engine.standings`."""
    standing: Standing
    won: bool


def placed(standings: Sequence[Standing], result: Result, cooperative: bool) -> list[Placed]:
    if cooperative:
        return [Placed(0, order, side, side.seat in result.winners) for order, side in enumerate(standings)]
    order_of = {side.seat: order for order, side in enumerate(standings)}
    groups = [[order_of[seat] for seat in seats] for seats in result.ranking]
    rivals = [order for order, side in enumerate(standings) if side.seat is None]
    # A result ranks only seats. If a Rival won on a tiebreaker, its reason says which.
    rivals.sort(key=lambda order: (-standings[order].score, standings[order].role not in result.reason))
    if rivals and not result.winners:
        groups.insert(0, [rivals.pop(0)])
    for rival in rivals:
        behind = (n for n, group in enumerate(groups) if standings[group[0]].score < standings[rival].score)
        groups.insert(next(behind, len(groups)), [rival])
    return [
        Placed(place, order, side, side.seat in result.winners if result.winners else place == 1)
        for place, group in enumerate(groups, 1)
        for order, side in sorted(((n, standings[n]) for n in group), key=lambda pair: -pair[1].score)
    ]
