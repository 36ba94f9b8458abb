"""Looks through every way to seat one round with no repeat. Swaps can miss it when very few ways are left."""

from collections.abc import Iterator, Sequence

from bot.tables.tournaments.draws.history import Groups, History

BUDGET = 150_000
"""The most entrants that it weighs for a seat."""


def tables_of_strangers(history: History, tables: Groups) -> Groups | None:
    """The same entrants at tables of the same sizes. None if there is no way, or the budget ran out."""
    found = _Backtracking(history).fill({n for table in tables for n in table}, [len(t) for t in tables])
    return found and sorted(found, key=len, reverse=True)


class _Backtracking:
    def __init__(self, history: History) -> None:
        self.budget = BUDGET
        self.unmet = [
            {other for other, times in enumerate(row) if not times and other != number}
            for number, row in enumerate(history.met)
        ]

    def fill(self, waiting: set[int], sizes: list[int]) -> Groups | None:
        if not waiting:
            return []
        self.budget -= len(waiting)
        hardest = min(waiting, key=lambda number: (len(self.unmet[number] & waiting), number))
        for size in sorted(set(sizes)):
            others = sizes[:]
            others.remove(size)
            for table in self._tables([hardest], sorted(self.unmet[hardest] & waiting), size):
                rest = self.fill(waiting.difference(table), others)
                if rest is not None:
                    return [table, *rest]
        return None

    def _tables(self, table: list[int], candidates: Sequence[int], size: int) -> Iterator[list[int]]:
        if len(table) == size:
            yield table
            return
        for index, number in enumerate(candidates):
            self.budget -= 1
            if self.budget < 0:
                return
            later = [other for other in candidates[index + 1 :] if other in self.unmet[number]]
            yield from self._tables([*table, number], later, size)
