"""The board's background: the planet Arrakis and the Shield Wall."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from render.imperium.board.layout import PLANET
from render.kit import Box, Canvas, Pen, Point
from render.kit.palette import DUNE, NIGHT, PLUM, RUST, Colour
from render.kit.widgets import RADIUS, round_off

_MOONS = (((660, 510), 34), ((748, 476), 15))
_CENTRE = (1640, 2516)
_RADIUS = 2062
_STEPS = range(PLANET.x - 10, PLANET.right + 20, 10)
_BANDS = ((590, 10), (700, 10), (810, 9), (915, 9), (1020, 8), (1130, 7), (1250, 6), (1360, 5))


def paint_planet(canvas: Canvas, taken: Sequence[Box], with_moons: bool) -> None:
    window = Canvas(PLANET.width, PLANET.height, NIGHT[0])

    def draw(pen: Pen) -> None:
        board = pen.within((-PLANET.x, -PLANET.y))
        _planet(board)
        _rocks(board, taken)
        for centre, radius in _MOONS if with_moons else ():
            board.circle(centre, radius, NIGHT[11])
            board.circle((centre[0] - radius * 0.3, centre[1] - radius * 0.25), radius * 0.9, NIGHT[0])

    window.sketch(window.bounds, draw)
    round_off(window, RADIUS)
    canvas.place(window, PLANET[:2])


def _rocks(pen: Pen, spaces: Sequence[Box]) -> None:
    """Outcrops, wherever the spaces leave room."""
    rng, taken = Random(3), [box.inset(-8)._replace(height=box.height + 50) for box in spaces]
    for _ in range(160):
        x, y, size = rng.uniform(PLANET.x, PLANET.right), rng.uniform(520, 1030), rng.uniform(0.3, 0.75)
        room = Box.around((x, y - 18 * size), round(200 * size), round(90 * size))
        if room.y > _rim(x) + 20 and PLANET.contains(room) and not any(map(room.overlaps, taken)):
            taken.append(room.inset(-70))
            _rock(pen.within((x, y), size), DUNE[6], DUNE[8])


def _rock(pen: Pen, shade: Colour, light: Colour) -> None:
    pen.path("M-76 6 L-56 -22 L-38 -18 L-22 -56 L4 -50 L18 -24 L40 -32 L72 8 Q0 22 -76 6", shade)
    pen.path(
        "M-76 6 L-56 -22 L-38 -18 L-22 -56 L-8 -53 L-18 -16 L-8 13 Z M18 -24 L40 -32 L30 12 H16 Z", light
    )


def _rim(x: float, radius: float = _RADIUS) -> float:
    return _CENTRE[1] - math.sqrt(radius**2 - (x - _CENTRE[0]) ** 2)


def _below(crest: Sequence[Point]) -> list[Point]:
    return [*crest, (crest[-1][0], PLANET.bottom), (crest[0][0], PLANET.bottom)]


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
        steps = max(1, round(math.dist(start, end) / 30))
        for step in range(steps):
            x, y = (a + (b - a) * step / steps + rng.uniform(-6, 6) for a, b in zip(start, end, strict=True))
            peaks.append((y, x, rng.uniform(0.42, 0.66)))

    def draw(pen: Pen) -> None:
        pen.line(bends, DUNE[7], 44)
        for y, x, size in sorted(peaks):
            _rock(pen.within((x, y + 10), size), RUST[4], RUST[7])

    if peaks:
        across, down = [x for x, _ in bends], [y for _, y in bends]
        span = Box(
            int(min(across)), int(min(down)), int(max(across) - min(across)), int(max(down) - min(down))
        )
        canvas.sketch(span.inset(-60), draw)
