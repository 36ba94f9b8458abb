"""The map's geometry in pixels: the territories' outlines, and where the letters of their names go."""

import math
from functools import lru_cache
from typing import NamedTuple

from render.conquest import outlines
from render.kit import text
from render.kit.geometry import Point, polar
from rules.conquest.pack.catalog import Catalog
from rules.conquest.pack.schema import SECTORS

CENTRE = (800, 800)
RADIUS = 742
UNIT = RADIUS / outlines.RIM
SECTOR_DEGREES = 360 // SECTORS


class TextRun(NamedTuple):
    """Some letters of a name, turned clockwise about their centre."""

    text: str
    centre: Point
    turn: float
    size: int


def pixel(angle: float, radius: float) -> Point:
    return polar(CENTRE, radius * UNIT, outlines.bearing(angle))


def _scaled(points: list[Point]) -> list[Point]:
    return [(CENTRE[0] + x * UNIT, CENTRE[1] + y * UNIT) for x, y in points]


class MapGeometry:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self.board = catalog, catalog.board
        self.grid = outlines.owners(catalog.outlines, self.board.polar_sink)
        found = outlines.borders(self.grid)
        self.borders = [_scaled(one.points) for one in found if one.left and one.right]
        self.shapes = [(territory, _scaled(points)) for territory, points in outlines.shapes(found)]
        self.names = {territory: self._runs(territory) for territory in self.board.territories}
        self.letter_points = [
            point for runs in self.names.values() for run in runs for point in points_along(run)
        ]

    def owner(self, point: Point) -> tuple[str, int]:
        """The territory and sector at a pixel."""
        across, up = point[0] - CENTRE[0], CENTRE[1] - point[1]
        angle = math.floor(outlines.bearing(math.degrees(math.atan2(across, up)))) % 360
        territory = self.grid[angle][min(outlines.RIM, int(math.hypot(across, up) / UNIT))]
        return territory, 0 if territory == self.board.polar_sink else angle // SECTOR_DEGREES + 1

    def _runs(self, territory: str) -> list[TextRun]:
        label, land = self.catalog.outlines.labels[territory], self.board.territories[territory]
        name, size = text.printable(land.name), 30 if land.kind == "stronghold" else text.SMALL
        angle, radius = label.at
        bearing = outlines.bearing(angle) % 360
        if label.run == "along":
            lower = 95 < bearing < 265
            runs, per_pixel = [], math.degrees((-1 if lower else 1) / max(radius * UNIT, 60))
            for index, letter in enumerate(name):
                offset = text.measure(name[: index + 1], size) - text.measure(letter, size) / 2
                turn = bearing + (offset - text.measure(name, size) / 2) * per_pixel
                runs.append(
                    TextRun(letter, polar(CENTRE, radius * UNIT, turn), turn + 180 if lower else turn, size)
                )
            return runs
        turn = 0 if label.run == "level" else bearing % 180 - 90
        lines = _halves(name) if label.lines == 2 else [name]
        drops = [(index - (len(lines) - 1) / 2) * size * 1.05 for index in range(len(lines))]
        centre = pixel(angle, radius)
        return [
            TextRun(line, polar(centre, drop, turn + 180), turn, size)
            for line, drop in zip(lines, drops, strict=True)
        ]


@lru_cache(maxsize=4)
def geometry_for(catalog: Catalog) -> MapGeometry:
    return MapGeometry(catalog)


def _halves(name: str) -> list[str]:
    gaps = [index for index, letter in enumerate(name) if letter == " "]
    if not gaps:
        return [name]
    gap = min(gaps, key=lambda index: abs(index - len(name) / 2))
    return [name[:gap], name[gap + 1 :]]


def points_along(run: TextRun) -> list[Point]:
    half = max(0, text.measure(run.text, run.size) // 2 - 2)
    return [polar(run.centre, offset, run.turn + 90) for offset in (*range(-half, half, 10), half)]
