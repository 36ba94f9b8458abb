"""The map's geometry in pixels: outlines, the strokes of each name, and room for pieces."""

import math
from collections import Counter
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

_FARTHEST = 120
_OUTSIDE = 2000
_OFFSETS = sorted(
    (far, across, down)
    for across in range(-_FARTHEST, _FARTHEST + 1, 15)
    for down in range(-_FARTHEST, _FARTHEST + 1, 15)
    if (far := math.hypot(across, down)) <= _FARTHEST
)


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
        self.clutter = lru_cache(maxsize=16384)(self._clutter)
        self._ink_within_reach = Counter(
            (column + across, row + down)
            for column, row in map(_square, self.ink)
            for across in range(-4, 5)
            for down in range(-4, 5)
            if math.hypot(across, down) < 4.4
        )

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

    def _clutter(self, cell_id: str, point: Point) -> float:
        """How poor a place this is for one of the cell's pieces: outside it, over its edge or on a name."""
        cell = self.board.cells[cell_id]
        home = (cell.territory, cell.sector)
        if self.owner(point) != home:
            return _OUTSIDE
        overhang = sum(self.owner(polar(point, PIECE * 0.4, turn)) != home for turn in range(0, 360, 90))
        covered = self._ink_within_reach[_square(point)]
        return 55 * overhang + 50 * covered

    def home(self, cell: str) -> Point:
        """Where a cell's first piece stands."""
        return self.stand(cell, [])

    def muster(self, cell: str, stacks: int, taken: list[Point]) -> list[tuple[Point, int]]:
        """A place and a size for each stack of forces in a cell. Two share a stronghold side by side."""
        if self.board.land(cell).kind != "stronghold":
            return [(self.stand(cell, taken), PIECE) for _ in range(stacks)]
        x, y = pixel(*self.board.cells[cell].anchor)
        points = [(x + 66 * (index - (stacks - 1) / 2), y) for index in range(stacks)]
        taken += points
        return [(point, PIECE if stacks == 1 else 58) for point in points]

    def stand(self, cell: str, taken: list[Point], gap: int = PIECE - 2) -> Point:
        """The best free place near the cell's anchor, which joins `taken`. A crowd spills over the edge."""
        x, y = best = pixel(*self.board.cells[cell].anchor)
        near = [one for one in taken if math.dist(one, best) < _FARTHEST + PIECE]
        least = math.inf
        for far, across, down in _OFFSETS:
            if far >= least:
                break
            point = (x + across, y + down)
            free = all(math.dist(point, one) >= gap for one in near)
            if free and (cost := far + self.clutter(cell, point)) < least:
                least, best = cost, point
        taken.append(best)
        return best


@lru_cache(maxsize=4)
def atlas(catalogue: Catalogue) -> Atlas:
    return Atlas(catalogue)


def _square(point: Point) -> tuple[int, int]:
    return round(point[0] / 10), round(point[1] / 10)


def _halves(name: str) -> list[str]:
    gaps = [index for index, letter in enumerate(name) if letter == " "]
    if not gaps:
        return [name]
    gap = min(gaps, key=lambda index: abs(index - len(name) / 2))
    return [name[:gap], name[gap + 1 :]]


def _points_along(run: Run) -> list[Point]:
    half = max(0, text.measure(run.text, run.size) // 2 - 6)
    return [polar(run.centre, offset, run.turn + 90) for offset in range(-half, half + 1, 12)]
