"""The map's geometry in pixels: outlines, the strokes of each name, and room for pieces."""

import math
from functools import lru_cache
from typing import NamedTuple

from render.conquest import outlines
from render.kit import text
from render.kit.geometry import Point, polar
from rules.conquest.catalogue import Catalogue
from rules.conquest.pack import SECTORS

CENTRE = (800, 800)
RADIUS = 742
UNIT = RADIUS / outlines.RIM
SECTOR_DEGREES = 360 // SECTORS
PIECE = 70


class Run(NamedTuple):
    """Some letters of a name, turned clockwise about their centre."""

    text: str
    centre: Point
    turn: float
    size: int


def pixel(angle: float, radius: float) -> Point:
    return polar(CENTRE, radius * UNIT, outlines.bearing(angle))


def _scaled(points: list[Point]) -> list[Point]:
    return [(CENTRE[0] + x * UNIT, CENTRE[1] + y * UNIT) for x, y in points]


class Atlas:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.board = catalogue, catalogue.board
        self.grid = outlines.owners(catalogue.outlines, self.board.pole)
        found = outlines.borders(self.grid)
        self.borders = [_scaled(one.points) for one in found if one.left and one.right]
        self.shapes = [(territory, _scaled(points)) for territory, points in outlines.shapes(found)]
        self.names = {territory: self._runs(territory) for territory in self.board.territories}
        self.ink = [point for runs in self.names.values() for run in runs for point in _points_along(run)]
        self.places = lru_cache(maxsize=None)(self._places)

    def owner(self, point: Point) -> tuple[str, int]:
        """The territory and sector at a pixel."""
        across, up = point[0] - CENTRE[0], CENTRE[1] - point[1]
        angle = math.floor(outlines.bearing(math.degrees(math.atan2(across, up)))) % 360
        territory = self.grid[angle][min(outlines.RIM, int(math.hypot(across, up) / UNIT))]
        return territory, 0 if territory == self.board.pole else angle // SECTOR_DEGREES + 1

    def _runs(self, territory: str) -> list[Run]:
        label, land = self.catalogue.outlines.labels[territory], self.board.territories[territory]
        name, size = text.printable(land.name), 30 if land.kind == "stronghold" else text.SMALL
        angle, radius = label.at
        bearing = outlines.bearing(angle) % 360
        if label.run == "along":
            lower = 95 < bearing < 265
            runs, per_pixel = [], math.degrees((-1 if lower else 1) / max(radius * UNIT, 60))
            for index, letter in enumerate(name):
                offset = text.measure(name[: index + 1], size) - text.measure(letter, size) / 2
                turn = bearing + (offset - text.measure(name, size) / 2) * per_pixel
                runs.append(Run(letter, polar(CENTRE, radius * UNIT, turn), turn + 180 * lower, size))
            return runs
        turn = 0 if label.run == "level" else bearing % 180 - 90
        lines = _halves(name) if label.lines == 2 else [name]
        drops = [(index - (len(lines) - 1) / 2) * size * 1.05 for index in range(len(lines))]
        centre = pixel(angle, radius)
        return [
            Run(line, polar(centre, drop, turn + 180), turn, size)
            for line, drop in zip(lines, drops, strict=True)
        ]

    def _places(self, cell_id: str) -> list[Point]:
        """Where a piece may stand, the best first: in the cell, off the names, and near the anchor."""
        cell = self.board.cells[cell_id]
        home, anchor = (cell.territory, cell.sector), pixel(*cell.anchor)
        ink = [point for point in self.ink if math.dist(point, anchor) < 220]
        ranked = []
        for across in range(-132, 133, 12):
            for down in range(-132, 133, 12):
                point = (anchor[0] + across, anchor[1] + down)
                if self.owner(point) == home or not (across or down):
                    overhang = sum(
                        self.owner(polar(point, PIECE * 0.4, turn)) != home for turn in range(0, 360, 60)
                    )
                    covered = sum(math.dist(point, letter) < PIECE * 0.62 for letter in ink)
                    ranked.append((math.hypot(across, down) + 30 * overhang + 110 * covered, point))
        return [point for _, point in sorted(ranked)]

    def stand(self, cell: str, taken: list[Point]) -> Point:
        """A free place for one more piece, which joins `taken`. A crowded cell spills over its edge."""
        places = self.places(cell)
        spill = (polar(places[0], far, turn) for far in range(24, 400, 12) for turn in range(0, 360, 30))
        for candidates in (places, spill):
            for point in candidates:
                if math.dist(point, CENTRE) < RADIUS and all(
                    math.dist(point, one) >= PIECE + 2 for one in taken
                ):
                    taken.append(point)
                    return point
        return places[0]


@lru_cache(maxsize=4)
def atlas(catalogue: Catalogue) -> Atlas:
    return Atlas(catalogue)


def _halves(name: str) -> list[str]:
    gaps = [index for index, letter in enumerate(name) if letter == " "]
    if not gaps:
        return [name]
    gap = min(gaps, key=lambda index: abs(index - len(name) / 2))
    return [name[:gap], name[gap + 1 :]]


def _points_along(run: Run) -> list[Point]:
    half = max(0, text.measure(run.text, run.size) // 2 - 6)
    return [polar(run.centre, offset, run.turn + 90) for offset in range(-half, half + 1, 12)]
