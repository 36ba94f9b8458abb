"""A Swiss round: entrants play those near them in points."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, islice
from operator import mul

from bot.tables.tournaments.draws.history import History
from bot.tables.tournaments.draws.lots import Lots
from bot.tables.tournaments.draws.rounds import Round, TableShape, check_entrants, table_sizes
from bot.tables.tournaments.draws.search import Search
from bot.tables.tournaments.draws.seats import share_seats
from bot.tables.tournaments.draws.strangers import tables_of_strangers

_STEPS = 200
"""Points are scaled so that the leader is this far above the last."""
_GAP = 1_000
"""The weight of a squared gap in points, against that of two entrants being due the same seat."""
_BYE = 20 * _STEPS * _GAP
"""The weight of the points of someone with a bye. It outweighs the gaps that moving the bye could close."""


def draw_swiss(
    points: Mapping[int, Fraction | float], shape: TableShape, seed: str, played: Sequence[Round] = ()
) -> Round:
    """`points` has everyone who is to play. The table with the most points comes first.

    What matters, in order: byes go round; nobody meets twice; short tables go round; a bye goes to someone
    with few points, and tables are close in points; seats go round.
    """
    check_entrants(points, shape)
    lots = Lots(f"swiss {len(played)} {seed}")
    ranked = sorted(lots.shuffled(sorted(points)), key=lambda entrant: -points[entrant])
    history = History(ranked, shape, played)
    levels = _levels([Fraction(points[entrant]) for entrant in ranked])
    sizes = table_sizes(len(ranked), shape)

    byes = sorted(range(len(ranked)), key=lambda n: (history.byes[n], -n))[: len(ranked) - sum(sizes)]
    seated = (number for number in range(len(ranked)) if number not in byes)
    groups = [*(list(islice(seated, size)) for size in sizes), byes]
    entrants = list(zip(levels, history.seats, strict=True))
    mismatch = [
        [_GAP * (level - other) ** 2 + sum(map(mul, seats, theirs)) for other, theirs in entrants]
        for level, seats in entrants
    ]
    for number, row in enumerate(mismatch):
        row[number] = 0
    bye_costs = [_BYE * level for level in levels]
    Search(history, [groups], mismatch, bye_costs).run(lots)
    repeats = any(history.met[one][other] for table in groups[:-1] for one, other in combinations(table, 2))
    if repeats and (tables := tables_of_strangers(history, groups[:-1])):
        groups[:-1] = tables
        Search(history, [groups], mismatch, bye_costs).run(lots)

    groups[:-1] = sorted(groups[:-1], key=lambda table: -Fraction(sum(levels[n] for n in table), len(table)))
    share_seats(history, [groups], lots)
    return history.round_of(groups)


def _levels(points: Sequence[Fraction]) -> list[int]:
    """`points` is highest first."""
    span = points[0] - points[-1] or 1
    return [round(_STEPS * (each - points[-1]) / span) for each in points]
