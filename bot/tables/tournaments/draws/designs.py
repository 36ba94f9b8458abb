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

# By the number of tables and their size: how many rounds, and the first. A computer search found them.
_FIRST_ROUNDS = {
    (5, 3): (7, "0 5 9, 1 2 7, 3 6 13, 4 12 14, 8 10 11"),
    (6, 3): (7, "0 8 16, 1 2 6, 3 12 14, 4 10 17, 5 9 15, 7 11 13"),
    (7, 3): (9, "0 8 13, 1 3 4, 2 9 11, 5 17 20, 6 12 18, 7 15 19, 10 14 16"),
    (8, 3): (11, "0 9 12, 1 17 23, 2 8 19, 3 4 7, 5 14 15, 6 13 21, 10 18 22, 11 16 20"),
    (6, 4): (7, "0 11 19 21, 1 2 6 9, 3 14 16 17, 4 13 20 22, 5 10 15 23, 7 8 12 18"),
    (7, 4): (9, "0 8 9 21, 1 18 20 23, 2 17 22 26, 3 4 6 11, 5 12 19 27, 7 10 15 25, 13 14 16 24"),
}


def schedule(tables: int, size: int) -> list[Groups]:
    """The longest one known here, for entrants numbered from 0. It has at least one round."""
    if size == 2:
        return _round_robin(2 * tables)
    if (tables, size) in _FIRST_ROUNDS:
        return _shifted(tables * size, *_FIRST_ROUNDS[tables, size])
    return _transversal(tables, size)


def _shifted(count: int, rounds: int, first: str) -> list[Groups]:
    """Entrants stand in rings of `rounds`, and each round shifts every ring. Any left over stay still."""
    field, in_rings = _arithmetic(rounds), count - count % rounds
    tables = [[int(word) for word in table.split()] for table in first.split(",")]

    def moved(number: int, shift: int) -> int:
        ring, place = divmod(number, rounds)
        return ring * rounds + field.minus(place, shift) if number < in_rings else number

    return [[[moved(number, shift) for number in table] for table in tables] for shift in range(rounds)]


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
    field = _arithmetic(tables)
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


def _arithmetic(order: int) -> _Field | _Integers:
    return _Field(order) if order in _FIELDS else _Integers(order)
