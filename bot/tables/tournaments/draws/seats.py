"""Puts each table in seat order, so that everyone has each seat as evenly as can be."""

from collections import deque
from collections.abc import Sequence
from itertools import combinations, permutations

from bot.tables.tournaments.draws.history import Groups, History
from bot.tables.tournaments.draws.lots import Lots


def share_seats(history: History, rounds: Sequence[Groups], lots: Lots) -> None:
    """In place. Every change lowers the sum of the squares of the seat counts, so it ends.

    With full tables and no history the result is exact: nobody has one seat twice more than another.
    """
    counts = [row[:] for row in history.seats]
    tables = [table for groups in rounds for table in groups[:-1]]
    for table in tables:
        table[:] = lots.shuffled(table)
        _count(counts, table, 1)
    seat_pairs = list(combinations(range(history.shape.size), 2))
    while True:
        changes = sum(_balance(counts, tables, one, other) for one, other in seat_pairs)
        if not changes and not sum(_reorder(counts, table) for table in tables):
            return


def _count(counts: list[list[int]], table: Sequence[int], step: int) -> None:
    for seat, entrant in enumerate(table):
        counts[entrant][seat] += step


def _balance(counts: list[list[int]], tables: Sequence[list[int]], one: int, other: int) -> int:
    """Pass a surplus of one seat over the other along a chain of tables, to someone who lacks it."""
    sits_at: list[list[list[int]]] = [[] for _ in counts]
    for table in tables:
        for entrant in (table[one], table[other]) if other < len(table) else ():
            sits_at[entrant].append(table)
    changes = 0
    for start, row in enumerate(counts):
        if abs(row[one] - row[other]) < 2:
            continue
        often, seldom = (one, other) if row[one] > row[other] else (other, one)
        for table in _chain(counts, sits_at, start, often, seldom):
            _count(counts, table, -1)
            table[one], table[other] = table[other], table[one]
            _count(counts, table, 1)
            changes += 1
    return changes


def _chain(
    counts: list[list[int]], sits_at: list[list[list[int]]], start: int, often: int, seldom: int
) -> list[list[int]]:
    surplus = counts[start][often] - counts[start][seldom]
    chains: dict[int, list[list[int]]] = {start: []}
    waiting = deque([start])
    while waiting:
        entrant = waiting.popleft()
        for table in sits_at[entrant]:
            neighbour = table[seldom]
            if neighbour not in chains:
                chains[neighbour] = [*chains[entrant], table]
                if counts[neighbour][often] - counts[neighbour][seldom] < surplus - 2:
                    return chains[neighbour]
                waiting.append(neighbour)
    return []


def _reorder(counts: list[list[int]], table: list[int]) -> bool:
    """Try every order of one table, which finds the gains that need three entrants to move."""
    if all(max(counts[entrant]) - min(counts[entrant]) < 2 for entrant in table):
        return False
    _count(counts, table, -1)
    # The present order comes first, and so wins a tie.
    best = list(
        min(permutations(table), key=lambda order: sum(counts[e][seat] for seat, e in enumerate(order)))
    )
    changed, table[:] = best != table, best
    _count(counts, table, 1)
    return changed
