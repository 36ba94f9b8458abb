"""Arrakis, under the board's spaces."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from render.imperium.layout import BOARD_BOTTOM, WIDTH
from render.kit import Box, Canvas, Pen, Point
from render.kit.palette import DUNE, NIGHT, PLUM, RUST, SAND

_AREA = Box(0, 96, WIDTH, BOARD_BOTTOM - 100)
_CENTRE = (1640, 2500)
_RADIUS = 2062
_STEPS = range(380, WIDTH + 20, 10)
_BANDS = ((590, 10), (700, 10), (810, 9), (915, 9), (1020, 8), (1130, 7), (1250, 6), (1360, 5))


def paint_planet(canvas: Canvas) -> None:
    canvas.sketch(Box(380, _AREA.y, WIDTH - 380, _AREA.height), _planet)


def _rim(x: float, radius: float = _RADIUS) -> float:
    return _CENTRE[1] - math.sqrt(radius**2 - (x - _CENTRE[0]) ** 2)


def _below(crest: Sequence[Point]) -> list[Point]:
    return [*crest, (crest[-1][0], _AREA.bottom), (crest[0][0], _AREA.bottom)]


def _planet(pen: Pen) -> None:
    rng = Random(10191)
    for _ in range(70):
        star = (rng.uniform(550, 1300), rng.uniform(430, 760))
        pen.circle(star, rng.choice((1, 1, 1.5, 2.2)), rng.choice((NIGHT[7], NIGHT[12])))
    for reach, colour in (
        (74, NIGHT[2]),
        (46, PLUM[3]),
        (25, RUST[5]),
        (10, DUNE[8]),
        (0, DUNE[13]),
        (-7, DUNE[11]),
    ):
        pen.polygon(_below([(x, _rim(x, _RADIUS + reach)) for x in _STEPS]), colour)
    for level, shade in _BANDS:
        phase, length = rng.uniform(0, math.tau), rng.uniform(95, 140)
        turns = [(x, phase + x / length) for x in _STEPS]
        crest = [
            (
                x,
                max(
                    _rim(x, _RADIUS - 7),
                    level + (1640 - x) * 0.06 + 26 * math.sin(turn) + 9 * math.sin(2 * turn),
                ),
            )
            for x, turn in turns
        ]
        pen.polygon(_below(crest), DUNE[shade])
        # The lit face of each dune swells and thins along its crest.
        lit = [(x, y + 17 * (1 + math.sin(turn + 2))) for (x, y), (_, turn) in zip(crest, turns, strict=True)]
        pen.polygon([*crest, *reversed(lit)], DUNE[shade + 1])


def paint_wall(canvas: Canvas, bends: Sequence[Point]) -> None:
    """The Shield Wall, as a chain of peaks."""
    rng = Random(7)
    peaks = []
    for start, end in pairwise(bends):
        steps = max(1, round(math.dist(start, end) / 20))
        for step in range(steps):
            x, y = (a + (b - a) * step / steps + rng.uniform(-4, 4) for a, b in zip(start, end, strict=True))
            peaks.append((y, x, rng.uniform(17, 27)))

    def draw(pen: Pen) -> None:
        for y, x, size in sorted(peaks):
            pen.polygon([(x - size, y + 12), (x, y - size), (x + size, y + 12)], RUST[5])
            pen.polygon([(x - size, y + 12), (x, y - size), (x - size * 0.1, y + 12)], SAND[9])

    if peaks:
        across, down = [x for x, _ in bends], [y for _, y in bends]
        span = Box(
            int(min(across)), int(min(down)), int(max(across) - min(across)), int(max(down) - min(down))
        )
        canvas.sketch(span.inset(-34), draw)
