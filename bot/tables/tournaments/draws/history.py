"""What earlier rounds have given each entrant. A draw numbers its entrants from 0, and works on those."""

from collections.abc import Sequence
from itertools import permutations

from bot.tables.tournaments.draws.rounds import Round, TableShape

Groups = list[list[int]]
"""A round being drawn: its tables, largest first, and then the list of its byes, which may be empty."""


class History:
    def __init__(self, entrants: Sequence[int], shape: TableShape, played: Sequence[Round]) -> None:
        self.entrants, self.shape = entrants, shape
        self.number = {entrant: number for number, entrant in enumerate(entrants)}
        self.met = [[0] * len(entrants) for _ in entrants]
        self.seats = [[0] * shape.size for _ in entrants]
        self.shorts = [0] * len(entrants)
        self.byes = [0] * len(entrants)
        for past in played:
            for number in self.numbers(past.byes):
                self.byes[number] += 1
            for table in past.tables:
                self._add(table)

    def _add(self, table: Sequence[int]) -> None:
        for one, other in permutations(self.numbers(table), 2):
            self.met[one][other] += 1
        for seat, entrant in enumerate(table[: self.shape.size]):
            if entrant in self.number:
                self.seats[self.number[entrant]][seat] += 1
                self.shorts[self.number[entrant]] += len(table) < self.shape.size

    def numbers(self, entrants: Sequence[int]) -> list[int]:
        """Leaves out those who are no longer in the event."""
        return [self.number[entrant] for entrant in entrants if entrant in self.number]

    def round_of(self, groups: Groups) -> Round:
        *tables, byes = (tuple(self.entrants[number] for number in group) for group in groups)
        return Round(tuple(tables), tuple(sorted(byes)))
