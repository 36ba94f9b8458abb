"""Points by place. They are exact fractions, so that entrants who are level compare as level."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from bot.tables.tournaments.draws import TableShape

WIN = 6
_NUMBER = re.compile(r"[0-9]{1,3}(\.[0-9]{1,2})?")
_PART = re.compile(r"(short|bye)\s*[:=]?")


class PointsError(ValueError):
    """Its message is fit to show to the organiser, and holds nothing that they typed."""


@dataclass(frozen=True, slots=True)
class Finish:
    """How one entrant did at one table. Only the order of places matters; equal ones are shared."""

    entrant: int
    place: int
    score: float | None = None
    forfeit: bool = False
    """They come below everyone who did not forfeit, and get no points."""


Result = Sequence[Finish]


def undecided(entrants: Iterable[int]) -> list[Finish]:
    """Stands for a semi-final or a final that has no result."""
    return [Finish(entrant, 1) for entrant in entrants]


def position(finish: Finish) -> tuple[bool, int]:
    """Lower is better."""
    return finish.forfeit, finish.place


def place_of(finish: Finish, result: Result) -> int:
    return 1 + sum(position(other) < position(finish) for other in result)


@dataclass(frozen=True, slots=True)
class PointsRule:
    shape: TableShape
    full: tuple[Fraction, ...]
    """For each place at a full table. In a team game, for each winner and for each loser."""
    short: tuple[Fraction, ...] | None = None
    bye: Fraction | None = None

    @property
    def for_bye(self) -> Fraction:
        """By default, the average at a table."""
        return _mean(self.full) if self.bye is None else self.bye

    def for_places(self, sides: int) -> tuple[Fraction, ...]:
        """By default a short table gives what each could expect had one more played, and come anywhere.

        That keeps the average the same as at a full table, whatever the points are.
        """
        if sides > len(self.full):
            raise PointsError(f"The points cover {len(self.full)} places, but a table had {sides}.")
        points = self.short if self.short and sides < len(self.full) else self.full
        while len(points) > sides:
            count = len(points)
            points = tuple(
                ((count - place) * kept + place * lower) / count
                for place, (kept, lower) in enumerate(pairwise(points), 1)
            )
        return points

    def award(self, result: Result) -> dict[int, Fraction]:
        """Those who share places share the points of those places."""
        points = self.for_places(len(self.full) if self.shape.teams else len(result))
        awarded = {}
        for finish in result:
            above = place_of(finish, result) - 1
            level = sum(position(other) == position(finish) for other in result)
            if finish.forfeit:
                awarded[finish.entrant] = Fraction(0)
            elif not self.shape.teams:
                awarded[finish.entrant] = _mean(points[above : above + level])
            elif above:
                awarded[finish.entrant] = points[-1]
            else:
                is_drawn = level > self.shape.size // self.shape.sides
                awarded[finish.entrant] = _mean(points) if is_drawn else points[0]
        return awarded

    def text(self) -> str:
        """As `parse_rule` reads it."""
        parts = [_listed(self.full)]
        if self.short is not None:
            parts.append(f"short {_listed(self.short)}")
        if self.bye is not None:
            parts.append(f"bye {number(self.bye)}")
        return "; ".join(parts)

    def describe(self) -> str:
        shape = self.shape
        if shape.teams:
            places = (
                f"{number(self.full[0])} for each of the winning team, {number(self.full[-1])} for the others"
            )
        else:
            places = f"{_listed(self.full)} by place"
        if shape.fewest < shape.size:
            places += f" ({_listed(self.for_places(shape.fewest))} at a table of {shape.fewest})"
        return f"{places}; {number(self.for_bye)} for a bye"


def default_rule(shape: TableShape) -> PointsRule:
    """Even steps from `WIN` down to nothing."""
    steps = shape.sides - 1
    return PointsRule(shape, tuple(round(Fraction(WIN * step, steps), 2) for step in range(steps, -1, -1)))


def parse_rule(text: str, shape: TableShape) -> PointsRule:
    """Reads `10, 6, 3, 1; short 9, 5, 1; bye 4`. Any of the three parts may be left out."""
    first, *rest = _PART.split(text.lower())
    parts = dict(zip(rest[::2], rest[1::2], strict=True))
    if 2 * len(parts) < len(rest):
        raise PointsError("Give the points for a short table once at most, and those for a bye once at most.")
    full, short, bye = default_rule(shape).full, None, None
    if first.strip():
        what = "The winning and the losing team" if shape.teams else f"The places at a table of {shape.size}"
        full = _places(first, shape.sides, what)
    if "short" in parts:
        if shape.fewest == shape.size:
            raise PointsError("This event has no short tables, so leave their points out.")
        short = _places(parts["short"], shape.fewest, "The places at a short table")
    if "bye" in parts:
        numbers = _numbers(parts["bye"])
        if len(numbers) != 1:
            raise PointsError("A bye takes one number, such as: bye 3")
        bye = numbers[0]
    return PointsRule(shape, full, short, bye)


def number(value: Fraction | float) -> str:
    """To two decimal places at most: 6, 5.5, 3.33."""
    return f"{round(Fraction(value) * 100) / 100:.2f}".rstrip("0").rstrip(".")


def _numbers(text: str) -> tuple[Fraction, ...]:
    words = re.findall(r"[^\s,;/]+", text)
    if not all(map(_NUMBER.fullmatch, words)):
        raise PointsError(
            "Points are numbers from 0 to 999, with two decimal places at most, such as: 10, 6, 3.5, 1; bye 4"
        )
    return tuple(map(Fraction, words))


def _places(text: str, count: int, what: str) -> tuple[Fraction, ...]:
    points = _numbers(text)
    if len(points) != count:
        raise PointsError(f"{what} need {count} numbers of points, not {len(points)}.")
    if any(better < worse for better, worse in pairwise(points)) or points[0] == points[-1]:
        raise PointsError("List the points from first place down. First must get more than last.")
    return points


def _mean(points: Sequence[Fraction]) -> Fraction:
    return sum(points, Fraction(0)) / len(points)


def _listed(points: Iterable[Fraction]) -> str:
    return ", ".join(map(number, points))
