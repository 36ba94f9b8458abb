"""Improves rounds by swapping two entrants at a time.

Its work is counted, never timed, and its costs are whole numbers, so every machine finds the same rounds.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from bot.tables.tournaments.draws.history import Groups, History
from bot.tables.tournaments.draws.lots import Lots

# The nth bye, meeting or short table costs n - 1 times its weight, so the cheapest draw shares them evenly.
BYE = 10**16
REPEAT = 10**13
SHORT = 10**10

BUDGET = 500_000
"""The most swaps that one search weighs."""
PATIENCE = 6_000
"""It also stops after trying to move this many entrants without finding a better draw."""
UPHILL = 0.02
"""The chance of making a swap that is for the worse, to get out of a dead end."""


class Search:
    """`rounds` is changed in place.

    `mismatch` is a further cost of seating two entrants together, and `bye_costs` of giving one a bye. Both
    must be far below `SHORT`.
    """

    def __init__(
        self,
        history: History,
        rounds: list[Groups],
        mismatch: Sequence[Sequence[int]] | None = None,
        bye_costs: Sequence[int] | None = None,
    ) -> None:
        count = len(history.entrants)
        self.rounds, self.size, self.is_matching = rounds, history.shape.size, mismatch is not None
        # What one more meeting, short table or bye would cost.
        self.pairs = [
            [REPEAT * times + extra for times, extra in zip(row, extras, strict=True)]
            for row, extras in zip(history.met, mismatch or [[0] * count] * count, strict=True)
        ]
        self.shorts = [SHORT * times for times in history.shorts]
        self.byes = [
            BYE * times + extra for times, extra in zip(history.byes, bye_costs or [0] * count, strict=True)
        ]
        self.cost = sum(self._enter(groups) for groups in rounds)

        tables = [table for groups in rounds for table in groups[:-1]]
        byes = sum(len(groups[-1]) for groups in rounds)
        met = [history.met[one][other] for one, other in combinations(range(count), 2)]
        meetings, self.usual_meetings = _spread(
            met, sum(len(table) * (len(table) - 1) // 2 for table in tables)
        )
        shorts, self.usual_shorts = _spread(history.shorts, sum(len(t) for t in tables if len(t) < self.size))
        self.least = REPEAT * meetings + SHORT * shorts + BYE * _spread(history.byes, byes)[0]
        # Over several rounds, moving byes about could give someone a second before another had their first.
        self.moves_byes = len(rounds) == 1 or sum(history.byes) + byes <= count

    @property
    def is_perfect(self) -> bool:
        return self.cost <= self.least

    def run(self, lots: Lots) -> None:
        """Once only. It leaves the best rounds that it saw, and their cost."""
        kept, best, budget, idle = self._copy(), self.cost, BUDGET, 0
        while budget > 0 and idle < PATIENCE and not self.is_perfect:
            tried = False
            for groups, index, seat in self._seats(lots):
                budget -= 1
                wronged = self._is_wronged(groups[index][seat], groups[index])
                if budget <= 0 or not (wronged or self.is_matching):
                    continue
                budget, idle, tried = budget - len(self.pairs), idle + 1, True
                must = wronged and lots.fraction() < UPHILL
                if must and self.cost == best:
                    kept = self._copy()
                self._move(groups, index, seat, lots, must)
                if self.cost < best:
                    best, idle = self.cost, 0
            if not tried:
                # Nobody has more than their share, but somebody has less.
                self.usual_shorts -= 1
                self.usual_meetings -= self.usual_shorts < 0
        if self.cost > best:
            self.cost = best
            for groups, tables in zip(self.rounds, kept, strict=True):
                groups[:] = tables

    def _seats(self, lots: Lots) -> Iterator[tuple[Groups, int, int]]:
        for groups in lots.shuffled(self.rounds):
            for index, table in enumerate(groups[:-1]):
                for seat in range(len(table)):
                    yield groups, index, seat

    def _copy(self) -> list[Groups]:
        return [[group[:] for group in groups] for groups in self.rounds]

    def _enter(self, groups: Groups) -> int:
        cost = 0
        for table in groups[:-1]:
            cost += sum(self.pairs[one][other] for one, other in combinations(table, 2))
            for one, other in permutations(table, 2):
                self.pairs[one][other] += REPEAT
            for entrant in table if len(table) < self.size else ():
                cost += self.shorts[entrant]
                self.shorts[entrant] += SHORT
        for entrant in groups[-1]:
            cost += self.byes[entrant]
            self.byes[entrant] += BYE
        return cost

    def _is_wronged(self, entrant: int, table: list[int]) -> bool:
        """Whether this table gives them more than their share of an opponent, or of short tables."""
        if len(table) < self.size and self.shorts[entrant] > SHORT * self.usual_shorts:
            return True
        return max(map(self.pairs[entrant].__getitem__, table)) >= REPEAT * (self.usual_meetings + 1)

    def _move(self, groups: Groups, index: int, seat: int, lots: Lots, must: bool) -> None:
        """Make the best swap for the entrant in this seat, unless it is for the worse."""
        pairs, shorts, size, table = self.pairs, self.shorts, self.size, groups[index]
        mover, is_short = table[seat], len(table) < size
        row, others = pairs[mover], [other for other in table if other != mover]
        joining = [sum(costs) for costs in zip(*(pairs[other] for other in others), strict=True)]
        freed = joining[mover] - REPEAT * len(others)
        best, choices = 100 * BYE * len(self.rounds), []
        for group in groups[:-1]:
            if group is table:
                continue
            base = sum(map(row.__getitem__, group)) - freed + REPEAT * (len(group) - 1)
            shortening = (len(group) < size) - is_short
            for other in group:
                change = base - row[other] + joining[other] - sum(map(pairs[other].__getitem__, group))
                if shortening:
                    change += shortening * (shorts[mover] - shorts[other]) + SHORT
                if change < best:
                    best, choices = change, [(group, other)]
                elif change == best:
                    choices.append((group, other))
        for other in groups[-1] if self.moves_byes else ():
            change = joining[other] - freed + self.byes[mover] - self.byes[other] + BYE
            if is_short:
                change += shorts[other] - shorts[mover] + SHORT
            if change < best:
                best, choices = change, [(groups[-1], other)]
        if choices and (best <= 0 or (must and best < BYE // 2)):
            group, other = choices[lots.below(len(choices))]
            self._replace(table, mover, other, is_bye=False)
            self._replace(group, other, mover, is_bye=group is groups[-1])
            self.cost += best

    def _replace(self, group: list[int], old: int, new: int, is_bye: bool) -> None:
        group[group.index(old)] = new
        for entrant, sign in ((old, -1), (new, 1)):
            if is_bye:
                self.byes[entrant] += sign * BYE
                continue
            if len(group) < self.size:
                self.shorts[entrant] += sign * SHORT
            for other in group:
                if other != new:
                    self.pairs[entrant][other] += sign * REPEAT
                    self.pairs[other][entrant] += sign * REPEAT


def _spread(counts: Sequence[int], more: int) -> tuple[int, int]:
    """Share out `more` evenly. Gives the cost in weights, and the highest count that it makes."""
    cost = level = 0
    while more:
        given = min(more, sum(count <= level for count in counts))
        cost, more, level = cost + given * level, more - given, level + 1
    return cost, level
