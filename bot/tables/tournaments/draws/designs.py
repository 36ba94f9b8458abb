"""Known schedules in which nobody meets twice. A schedule is a list of rounds of full tables."""

from bot.tables.tournaments.draws.history import Groups

# For each order that is a power of a prime: the prime, and x^n in terms of the lower powers of x.
_FIELDS = {
    4: (2, (1, 1)),
    8: (2, (1, 1, 0)),
    9: (3, (2, 0)),
    16: (2, (1, 1, 0, 0)),
    25: (5, (2, 0)),
    27: (3, (2, 1, 0)),
    32: (2, (1, 0, 1, 0, 0)),
    49: (7, (3, 0)),
    64: (2, (1, 1, 0, 0, 0, 0)),
    81: (3, (1, 2, 0, 0)),
}


def schedule(tables: int, size: int) -> list[Groups]:
    """The longest one known here, for entrants numbered from 0. It has at least one round."""
    if size == 2:
        return _round_robin(2 * tables)
    return _transversal(tables, size)


def _round_robin(count: int) -> list[Groups]:
    """The circle method: the last entrant stays still while the others turn."""
    last = count - 1
    return [
        [[turn, last], *([(turn + step) % last, (turn - step) % last] for step in range(1, count // 2))]
        for turn in range(last)
    ]


def _transversal(tables: int, size: int) -> list[Groups]:
    """Entrants stand in `size` columns, and each table is a line that takes one from every column.

    A round is the lines of one slope over a finite field. Entrants of one column never meet that way, so the
    columns then play among themselves. With as many tables as seats, that is the affine plane.
    """
    field = _Field(tables) if tables in _FIELDS else _Integers(tables)
    rises: list[list[int]] = []
    for slope in range(tables):
        rise = [field.times(slope, column % tables) for column in range(size)]
        if all(len(set(map(field.minus, rise, other))) == size for other in rises):
            rises.append(rise)
    rounds = [
        [
            [column * tables + field.minus(start, rise[column]) for column in range(size)]
            for start in range(tables)
        ]
        for rise in rises
    ]
    if tables % size == 0:
        rounds += [
            [[column * tables + row for row in table] for column in range(size) for table in within]
            for within in schedule(tables // size, size)
        ]
    return rounds


class _Integers:
    """Modulo `order`. That is a field if the order is prime; otherwise fewer slopes can be used."""

    def __init__(self, order: int) -> None:
        self.order = order

    def minus(self, one: int, other: int) -> int:
        return (one - other) % self.order

    def times(self, one: int, other: int) -> int:
        return one * other % self.order


class _Field:
    """An element's digits, in the base of the prime, are the coefficients of a polynomial."""

    def __init__(self, order: int) -> None:
        self.prime, self.overflow = _FIELDS[order]
        self.powers = [self.prime**power for power in range(len(self.overflow))]

    def minus(self, one: int, other: int) -> int:
        return sum((one // power - other // power) % self.prime * power for power in self.powers)

    def times(self, one: int, other: int) -> int:
        digits = [0] * len(self.powers)
        for power in reversed(self.powers):
            top, factor = digits[-1], other // power
            digits = [
                (shifted + top * carried + factor * (one // place)) % self.prime
                for shifted, carried, place in zip([0, *digits[:-1]], self.overflow, self.powers, strict=True)
            ]
        return sum(digit * power for digit, power in zip(digits, self.powers, strict=True))
