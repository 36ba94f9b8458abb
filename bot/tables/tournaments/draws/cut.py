"""Semi-finals and a final. Nothing here is left to chance.

`ranked` is always the entrants who are still in the event, in the order of the standings before the cut. So a
qualifier who has dropped out is passed over, and those below move up.
"""

from collections.abc import Mapping, Sequence

from bot.tables.tournaments.draws.rounds import DrawError, Round, TableShape, check_entrants


def cut_sizes(shape: TableShape) -> tuple[int, ...]:
    """How many may qualify: one table, or as many as leave room in the final for every table's winners."""
    return tuple(shape.size * tables for tables in range(1, shape.sides + 1))


def draw_cut(ranked: Sequence[int], shape: TableShape, cut: int) -> Round:
    """The semi-finals; or the final, if there is one table. With too few entrants, it has fewer tables."""
    if cut not in cut_sizes(shape):
        sizes = ", ".join(map(str, cut_sizes(shape)))
        raise DrawError(f"With tables of {shape.size}, a cut takes one of {sizes} entrants, not {cut}.")
    check_entrants(ranked, shape)
    tables = max(1, min(cut, len(ranked)) // shape.size)
    return Round(tuple(_seated(table, shape) for table in _dealt(ranked[: tables * shape.size], tables)))


def draw_final(ranked: Sequence[int], shape: TableShape, semifinals: Sequence[Mapping[int, int]]) -> Round:
    """Each semi-final maps its entrants to their places. One with no result gives all the same place.

    Each table's best goes through, then each table's next, until the final is full. Seeds break ties.
    If too few semi-finalists are left, the best of those who missed the cut make up the table.
    """
    check_entrants(ranked, shape)
    seeds = {entrant: seed for seed, entrant in enumerate(ranked)}
    positions = dict.fromkeys(ranked, shape.size)
    for places in semifinals:
        order = sorted(
            (place, seeds[entrant], entrant) for entrant, place in places.items() if entrant in seeds
        )
        positions.update((entrant, position) for position, (_, _, entrant) in enumerate(order))
    through = sorted(ranked, key=positions.__getitem__)[: shape.size]
    return Round((_seated(sorted(through, key=seeds.__getitem__), shape),))


def _dealt(seeds: Sequence[int], piles: int) -> list[list[int]]:
    """There and back again, so that the piles are about equally strong."""
    dealt: list[list[int]] = [[] for _ in range(piles)]
    for index, entrant in enumerate(seeds):
        lap, step = divmod(index, piles)
        dealt[piles - 1 - step if lap % 2 else step].append(entrant)
    return dealt


def _seated(seeds: Sequence[int], shape: TableShape) -> tuple[int, ...]:
    """Better seeds sit earlier. In a team game, they are first dealt between the teams."""
    if not shape.teams:
        return tuple(seeds)
    teams = dict(zip(dict.fromkeys(shape.teams), _dealt(seeds, shape.sides), strict=True))
    return tuple(teams[team].pop(0) for team in shape.teams)
