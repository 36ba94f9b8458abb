"""A round, and the sizes of its tables."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


class DrawError(ValueError):
    """Its message is fit to show to the organiser."""


@dataclass(frozen=True, slots=True)
class TableShape:
    size: int
    may_be_short: bool = True
    teams: tuple[int, ...] = ()
    """The team of each seat, in a team game."""

    def __post_init__(self) -> None:
        if self.size < 2:
            raise DrawError(f"An event needs tables of at least 2 players, not {self.size}.")
        if self.teams and len(self.teams) != self.size:
            raise DrawError(f"A table of {self.size} needs a team for each seat, not for {len(self.teams)}.")

    @property
    def fewest(self) -> int:
        """The smallest table."""
        return self.size - 1 if self.may_be_short and self.size > 2 and not self.teams else self.size

    @property
    def sides(self) -> int:
        """How many players or teams compete at a full table."""
        return len(set(self.teams)) or self.size


@dataclass(frozen=True, slots=True)
class Round:
    tables: tuple[tuple[int, ...], ...]
    """Each table's entrants, in seat order."""
    byes: tuple[int, ...] = ()


def shape_for(size: int, allowed: Collection[int], teams: Sequence[int] = ()) -> TableShape:
    """`allowed` has the player counts at which the game can be played with the event's options."""
    if size not in allowed:
        counts = ", ".join(str(count) for count in sorted(allowed) if count > 1)
        raise DrawError(f"This game has no table of {size}. Its tables seat {counts}.")
    return TableShape(size, size - 1 in allowed, tuple(teams))


def table_sizes(entrants: int, shape: TableShape) -> tuple[int, ...]:
    """Largest first. They seat as many as can be seated, at the fewest tables; anyone left has a bye."""
    for seated in range(entrants, 0, -1):
        tables = -(-seated // shape.size)
        if tables * shape.fewest <= seated:
            short = tables * shape.size - seated
            return (shape.size,) * (tables - short) + (shape.fewest,) * short
    return ()


def check_entrants(entrants: Collection[int], shape: TableShape) -> None:
    if len(set(entrants)) < len(entrants):
        raise DrawError("Someone is entered twice.")
    if len(entrants) < shape.fewest:
        raise DrawError(f"A table needs at least {shape.fewest} entrants, and the event has {len(entrants)}.")
