"""The ground of a question's map: Arrakis in flat colours, cropped to the territories that are lit."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageDraw

from render.conquest.map_geometry import MapGeometry
from render.conquest.planet import ground_colours
from render.kit import Box, Canvas, Point
from render.kit.palette import GOLD, NIGHT, SAND, Colour

WIDTH = 640
TALLEST, SHORTEST = 560, 300
_MARGIN = 10
_LARGEST_SCALE = 0.8
_WHOLE = 1.1
"""A crop that would be enlarged less than this shows the whole planet, whose ground is painted only once."""
_DIMMED = {"sand": NIGHT[4], "rock": NIGHT[3], "stronghold": NIGHT[2], "polar": NIGHT[5]}


class Crop(NamedTuple):
    """From the board's pixels to this picture's."""

    left: float
    top: float
    scale: float
    height: int

    def points(self, points: Sequence[Point]) -> list[Point]:
        left, top, scale, _ = self
        return [((x - left) * scale, (y - top) * scale) for x, y in points]

    def point(self, point: Point) -> Point:
        return self.points([point])[0]

    def on_board(self, point: Point) -> Point:
        return point[0] / self.scale + self.left, point[1] / self.scale + self.top


class Outlines(NamedTuple):
    shapes: list[tuple[str, list[Point]]]
    extents: list[tuple[str, float, float, float, float]]
    """Each shape's territory, left, top, right and bottom."""


@lru_cache(maxsize=4)
def coarse_outlines(geometry: MapGeometry) -> Outlines:
    """At this size every third point is enough."""
    shapes = [(territory, [*points[::3], points[0]]) for territory, points in geometry.shapes]
    extents = []
    for territory, points in shapes:
        across, down = zip(*points, strict=True)
        extents.append((territory, min(across), min(down), max(across), max(down)))
    return Outlines(shapes, extents)


def _crop(geometry: MapGeometry, shown: Collection[str]) -> Crop:
    _, *sides = zip(*(one for one in coarse_outlines(geometry).extents if one[0] in shown), strict=True)
    left, top, right, bottom = min(sides[0]), min(sides[1]), max(sides[2]), max(sides[3])
    scale = min(
        (WIDTH - 2 * _MARGIN) / (right - left), (TALLEST - 2 * _MARGIN) / (bottom - top), _LARGEST_SCALE
    )
    height = max(SHORTEST, round((bottom - top) * scale) + 2 * _MARGIN)
    return Crop((left + right - WIDTH / scale) / 2, (top + bottom - height / scale) / 2, scale, height)


def draw_ground(geometry: MapGeometry, lit: Collection[str]) -> tuple[Canvas, Crop]:
    """The territories, with those out of reach dimmed."""
    lands = geometry.board.territories
    whole, crop = _crop(geometry, lands), _crop(geometry, lit)
    if crop.scale > _WHOLE * whole.scale:
        return _territories(geometry, crop, lit), crop
    canvas = Canvas.layer(("conquest reach", geometry.catalog), lambda: _territories(geometry, whole, lands))
    draw = ImageDraw.Draw(canvas.image)
    dimmed: list[Box] = []
    for (key, points), (_, *sides) in zip(
        coarse_outlines(geometry).shapes, coarse_outlines(geometry).extents, strict=True
    ):
        extent = Box(int(sides[0]), int(sides[1]), int(sides[2] - sides[0]), int(sides[3] - sides[1]))
        # A lit territory is painted again where a dimmed one that surrounds it has covered it.
        if key not in lit or any(other.contains(extent) for other in dimmed):
            dimmed += [] if key in lit else [extent]
            _territory(draw, geometry, key, whole.points(points), key in lit)
    return canvas, whole


def _territories(geometry: MapGeometry, crop: Crop, lit: Collection[str]) -> Canvas:
    canvas = Canvas(WIDTH, crop.height)
    draw = ImageDraw.Draw(canvas.image)
    for key, points in coarse_outlines(geometry).shapes:
        _territory(draw, geometry, key, crop.points(points), key in lit)
    return canvas


def _territory(
    draw: ImageDraw.ImageDraw, geometry: MapGeometry, key: str, points: list[Point], lit: bool
) -> None:
    kind = geometry.board.territories[key].kind
    draw_territory(draw, kind, ground_colours(geometry)[key] if lit else None, points)


def draw_territory(draw: ImageDraw.ImageDraw, kind: str, ground: Colour | None, points: list[Point]) -> None:
    """Dimmed, if it has no `ground`.

    With no smoothing, which would cost several times as much: the picture is shown at half its size.
    """
    draw.polygon(points, ground or _DIMMED[kind])
    lit = ground is not None
    if kind == "stronghold":
        draw.line(points, GOLD[11] if lit else GOLD[5], 4)
    else:
        draw.line(points, SAND[3] if lit else NIGHT[1], 2 if lit else 1)
