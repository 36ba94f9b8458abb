"""A review's chart: each side's chance of winning, turn by turn, with the turning points numbered.

Lines that cross cannot be told apart at a phone's width, so each side has a row of its own.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import rules
from render.kit import Box, Canvas, Point, icons, name_of
from render.kit.palette import ACCENT, EDGE, INK, MUTED, NIGHT, PAPER
from render.kit.text import HEADING, PHONE
from render.kit.widgets import panel
from render.painter import Name, Picture
from render.recap.chart import WIDTH, Look
from render.recap.summary import player_look, team_look
from rules.computer.review import Review, TurningPoint

_TITLE = "Chance of winning"
_LEFT, _RIGHT, _TOP = 170, WIDTH - 56, 140
_NAME_HEIGHT, _GAP = 84, 22
_PLOT_HEIGHTS = {2: 270, 3: 190, 4: 145}
"""By the number of sides."""
_MARK_RADIUS = 34
_ROOM_FOR_A_NUMBER = 60
_MOMENTS_TOLD = 6


class _Row(NamedTuple):
    name: str
    look: Look
    chances: list[float]


def draw_chances(review: Review, view: rules.View, names: Sequence[Name]) -> Picture:
    """`view` is any view of the game, for its colours. The review must have some `chances`."""
    rows, steps = _rows(review, view, names), [each.step for each in review.chances]
    height = _PLOT_HEIGHTS.get(len(rows), _PLOT_HEIGHTS[4])
    bottom = _TOP + len(rows) * (_NAME_HEIGHT + height + _GAP)

    def across(step: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (step - steps[0]) / max(1, steps[-1] - steps[0])

    canvas = Canvas(WIDTH, bottom + 96)
    title = canvas.text(_TITLE, (36, 62), PHONE, PAPER, "black")
    canvas.text("a computer's estimate", (title.right + 24, 66), HEADING, MUTED, "regular")
    panel(canvas, Box(20, 118, WIDTH - 40, bottom - 42))
    rounds = _round_spans(review, across)
    for side, row in enumerate(rows):
        plot = Box(_LEFT, _TOP + side * (_NAME_HEIGHT + height + _GAP) + _NAME_HEIGHT, _RIGHT - _LEFT, height)
        _draw_row(canvas, row, plot, [across(step) for step in steps], rounds)
        points = {n: point for n, point in enumerate(review.turning_points, 1) if point.side == side}
        _draw_turning_points(canvas, points, plot, across)
        _draw_name(canvas, row, plot.y - _NAME_HEIGHT // 2)
    canvas.text("Round", (_LEFT - 6, bottom + 26), HEADING - 2, MUTED, "regular", "right")
    for number, left, right in rounds:
        if number and right - left >= _ROOM_FOR_A_NUMBER:
            canvas.text(str(number), ((left + right) / 2, bottom + 26), HEADING, MUTED, align="centre")
    return canvas.picture("chances.png", _alt(review, rows))


def _rows(review: Review, view: rules.View, names: Sequence[Name]) -> list[_Row]:
    rows = []
    for place, side in enumerate(review.sides):
        name = name_of(names[side.seats[0]], side.seats[0]) if len(side.seats) == 1 else side.name
        look = team_look(place) if len(side.seats) > 1 else player_look(view, side.standing)
        rows.append(_Row(name, look, [each.chances[place] for each in review.chances]))
    return rows


def _round_spans(review: Review, across: Callable[[float], float]) -> list[tuple[int, float, float]]:
    """Each round's number, with its left and right edges."""
    starts = [(number, across(next(own).step)) for number, own in groupby(review.chances, lambda c: c.round)]
    ends = [*(left for _, left in starts[1:]), _RIGHT]
    return [(number, left, right) for (number, left), right in zip(starts, ends, strict=True)]


def _at(plot: Box, x: float, chance: float) -> Point:
    return x, plot.bottom - plot.height * chance


def _draw_row(
    canvas: Canvas, row: _Row, plot: Box, xs: Sequence[float], rounds: Sequence[tuple[int, float, float]]
) -> None:
    canvas.fill(plot, NIGHT[1])
    points = [_at(plot, x, chance) for x, chance in zip(xs, row.chances, strict=True)]
    if len(points) == 1:
        points.append((plot.right, points[0][1]))
    draw_area(canvas, plot, points, row.look)
    for _, left, _ in rounds[1:]:
        canvas.fill(Box(round(left) - 1, plot.y, 3, plot.height), NIGHT[3])
    middle = plot.y + plot.height // 2
    canvas.fill(Box(plot.x, middle - 1, plot.width, 3), EDGE)
    canvas.text("50%", (plot.x - 16, middle), HEADING, MUTED, "regular", "right")


def draw_area(canvas: Canvas, plot: Box, points: Sequence[Point], look: Look) -> None:
    canvas.shows("chance")
    canvas.polygon([(plot.x, plot.bottom), *points, (plot.right, plot.bottom)], look.colour)


def _draw_name(canvas: Canvas, row: _Row, y: int) -> None:
    canvas.icon(row.look.icon, (72, y), 54, row.look.ramp)
    won = row.chances[-1] == 1
    colour = ACCENT if won else PAPER
    name = canvas.text(row.name, (116, y), HEADING + 4, colour, width=_RIGHT - 190, least=HEADING)
    if won:
        canvas.icon(icons.crown, (name.right + 40, y - 2), 54)


def _apart(xs: Sequence[float]) -> list[float]:
    """Each mark as near to its place as the others allow."""
    placed: list[float] = []
    for x in xs:
        placed.append(max(x, placed[-1] + 2 * _MARK_RADIUS + 8 if placed else _LEFT + _MARK_RADIUS + 30))
    limit = float(_RIGHT - 10)
    for index in reversed(range(len(placed))):
        placed[index] = min(placed[index], limit)
        limit = placed[index] - 2 * _MARK_RADIUS - 8
    return placed


def _draw_turning_points(
    canvas: Canvas, points: Mapping[int, TurningPoint], plot: Box, across: Callable[[float], float]
) -> None:
    """Each rise in white. Its number goes above and before it, where the chance was still low."""
    xs = _apart([across(point.step - 1) - _MARK_RADIUS - 16 for point in points.values()])
    y = plot.y + _MARK_RADIUS - 4
    for point, x in zip(points.values(), xs, strict=True):
        peak = _at(plot, across(point.step), point.after)
        canvas.line([_at(plot, across(point.step - 1), point.before), peak], PAPER, 12)
        canvas.line([(x, y), peak], PAPER, 4)
    for number, x in zip(points, xs, strict=True):
        draw_number(canvas, number, (x, y))


def draw_number(canvas: Canvas, number: int, centre: Point) -> None:
    canvas.shows("turning-point")
    canvas.circle(centre, _MARK_RADIUS, PAPER, INK, 4)
    canvas.text(str(number), centre, HEADING + 4, INK, "black", "centre")


def _alt(review: Review, rows: Sequence[_Row]) -> str:
    """The turning points come first, since a long text is cut."""
    told = [f"{_TITLE}, turn by turn, as a computer estimates it."]
    for number, point in enumerate(review.turning_points, 1):
        rise = f"from {point.before:.0%} to {point.after:.0%}"
        told.append(f"Turning point {number}, round {point.round}: {rows[point.side].name} {rise}.")
    starts = {each.round: place for place, each in reversed(list(enumerate(review.chances))) if each.round}
    numbers = sorted(starts)[:: -(-len(starts) // _MOMENTS_TOLD) or 1]
    places = [*(starts[number] for number in numbers), -1]
    told.append(
        f"As rounds {', '.join(map(str, numbers))} begin, and at the end:" if numbers else "At the end:"
    )
    told += [f"{row.name} {', '.join(f'{row.chances[place]:.0%}' for place in places)}." for row in rows]
    return " ".join(told)
