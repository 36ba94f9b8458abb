"""A line chart of the score, round by round. It is drawn to be read at a phone's width."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from render.kit import Box, Canvas, Icon, Point, icons
from render.kit.palette import ACCENT, EDGE, MUTED, NIGHT, PAPER, Colour, Ramp
from render.kit.text import HEADING, PHONE
from render.kit.widgets import panel
from render.painter import Picture

WIDTH, HEIGHT = 1200, 800
_PLOT = Box(120, 185, 630, 500)
_LABEL_GAP = 92
_MOST_TICKS = 7


class Look(NamedTuple):
    colour: Colour
    icon: Icon
    ramp: Ramp | None = None


class Line(NamedTuple):
    name: str
    look: Look
    scores: Sequence[int]
    won: bool = False


def draw_chart(title: str, step_name: str, rounds: Sequence[int], lines: Sequence[Line]) -> Picture:
    """`lines` are best first, each with a score for every one of `rounds`. Round 0 is the set-up."""
    scores = [score for line in lines for score in line.scores]
    low = min(0, *scores)
    step = next(size for size in (1, 2, 5, 10, 20, 50, 1000) if max(scores) - low <= size * _MOST_TICKS)
    high = max(max(scores), low + 1)

    # A game that began from another's position has no earlier rounds.
    first = min(rounds[0], max(rounds[-1] - 1, 0))
    span = max(rounds[-1] - first, 1)

    def at(number: int, score: float) -> Point:
        across, up = (number - first) / span, (score - low) / (high - low)
        return _PLOT.x + _PLOT.width * across, _PLOT.bottom - _PLOT.height * up

    heading = f"{title}, {step_name.lower()} by {step_name.lower()}"
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.text(heading, (36, 62), PHONE, PAPER, "black", width=WIDTH - 72)
    panel(canvas, Box(20, 118, WIDTH - 40, HEIGHT - 138))
    for score in range(math.ceil(low / step) * step, high + 1, step):
        level_y = round(at(first, score)[1])
        canvas.fill(Box(_PLOT.x, level_y - 1, _PLOT.width, 3), NIGHT[3] if score else EDGE)
        canvas.text(str(score), (_PLOT.x - 34, level_y), HEADING, MUTED, align="right")
    for number in range(rounds[-1], first, -math.ceil(span / 10)):
        canvas.text(str(number), (at(number, 0)[0], _PLOT.bottom + 58), HEADING, MUTED, align="centre")

    ends = []
    for order, line in reversed(list(enumerate(lines))):
        # Level scores would hide each other, so each line runs a little above or below.
        nudge = (order - (len(lines) - 1) / 2) * 9
        points = [(x, y + nudge) for x, y in map(at, rounds, line.scores)]
        draw_line(canvas, points, line)
        ends.append((points[-1], line))
    ends.sort(key=lambda end: end[0][1])
    for ((x, y), line), level in zip(ends, _spread([y for (_, y), _ in ends]), strict=True):
        canvas.line([(x + 24, y), (x + 46, level)], line.look.colour, 3)
        _label(canvas, line, (x + 78, level))

    told = " ".join(f"{line.name}: {', '.join(map(str, line.scores))}." for line in lines)
    start = f"{step_name.lower()} {rounds[0] + 1}" if rounds[0] else "the set-up"
    return canvas.picture("chart.png", f"{heading}, from {start}. {told}")


def draw_line(canvas: Canvas, points: Sequence[Point], line: Line) -> None:
    canvas.shows("score-line")
    if len(points) > 1:
        canvas.line(points, line.look.colour, 12 if line.won else 7)
    for point in points[:: -math.ceil(len(points) / 14)]:
        canvas.icon(line.look.icon, point, 36 if line.won else 30, line.look.ramp)


def _label(canvas: Canvas, line: Line, at: Point) -> None:
    x, y = at
    canvas.icon(line.look.icon, at, 54, line.look.ramp)
    colour = ACCENT if line.won else PAPER
    score = canvas.text(str(line.scores[-1]), (WIDTH - 42, y), PHONE, colour, "black", "right")
    room = Box(round(x) + 38, round(y) - 42, score.x - round(x) - 50, 84)
    canvas.paragraph(line.name, room, HEADING, colour, "bold", middle=True, least=26)
    if line.won:
        canvas.icon(icons.crown, (x, y - 38), 38)


def _spread(levels: Sequence[float]) -> list[float]:
    """Top first. Each label goes as near to its line as the others allow."""
    spread: list[float] = []
    for level in levels:
        spread.append(max(level, spread[-1] + _LABEL_GAP) if spread else level)
    floor = _PLOT.bottom + 30.0
    for index in reversed(range(len(spread))):
        spread[index] = min(spread[index], floor)
        floor = spread[index] - _LABEL_GAP
    return spread
