"""Where pieces stand: never on a name or on each other, and inside their own cell if they can."""

import math
from functools import lru_cache
from typing import NamedTuple

from render.conquest.map_geometry import CENTRE, RADIUS, MapGeometry, geometry_for, pixel, points_along
from render.kit.geometry import Point, polar
from rules.conquest.pack.catalog import Catalog

STACK_SIZES = (70, 58, 48)
"""A stack shrinks to fit a narrow cell before it leaves it."""
STACK_OVERSHOOT = 11
"""How far the points of a star or a diamond stand out."""
SPICE_SIZES = (62, 52)

_GRID = 10
_FARTHEST = 170
_WIDEST = 46
_PIN = 14
_PIN_LINE = 18
_MARGIN = 12
# Costs, in pixels of distance from the cell's anchor.
_OVERHANG, _SHRINK, _OUTSIDE, _OTHER_TERRITORY, _OTHER_STRONGHOLD = 60, 6, 600, 60, 400
_OFFSETS = sorted(
    (far, across, down)
    for across in range(-_FARTHEST, _FARTHEST + 1, _GRID)
    for down in range(-_FARTHEST, _FARTHEST + 1, _GRID)
    if (far := math.hypot(across, down)) <= _FARTHEST
)


class Spot(NamedTuple):
    centre: Point
    size: int
    pin: Point | None = None
    """For a piece that had to stand outside its cell: the point inside that a line joins it to."""

    def leaves_room(self, point: Point, size: int) -> bool:
        return math.dist(point, self.centre) >= (size + self.size) / 2


class Placing:
    def __init__(self, geometry: MapGeometry) -> None:
        self.geometry, self.board = geometry, geometry.board
        self._room = _room_between_names(geometry)
        self._cost = lru_cache(maxsize=16384)(self._measure_cost)
        self.pin = lru_cache(maxsize=None)(self._pin)

    def stack_spots(self, cell: str, stacks: int, taken: list[Spot]) -> list[Spot]:
        """A spot for each stack of forces in a cell. Two share a stronghold side by side."""
        if self.board.territory_of(cell).kind == "stronghold" and stacks == 2:
            return [
                self.take_spot(cell, taken, STACK_SIZES[1:], STACK_OVERSHOOT, shift) for shift in (-33, 33)
            ]
        return [self.take_spot(cell, taken, STACK_SIZES, STACK_OVERSHOOT) for _ in range(stacks)]

    def take_spot(
        self, cell: str, taken: list[Spot], sizes: tuple[int, ...], overshoot: int = 0, shift: int = 0
    ) -> Spot:
        """The best free spot near the cell's anchor, at one of these sizes. It joins `taken`."""
        x, y = pixel(*self.board.cells[cell].anchor)
        x, y = anchor = _snapped((x + shift, y))
        near = [one for one in taken if math.dist(one.centre, anchor) < _FARTHEST + 2 * _WIDEST]
        least, best = math.inf, Spot(anchor, sizes[-1])
        for size in sizes:
            shrunk = _SHRINK * (sizes[0] - size)
            for far, across, down in _OFFSETS:
                if far + shrunk >= least:
                    break
                point = (x + across, y + down)
                if self._room.get(point, _WIDEST) < size / 2 + overshoot:
                    continue
                cost = far + shrunk + self._cost(cell, point, size)
                # The line to a pin needs a gap to be seen in.
                wide = size + 2 * _PIN_LINE if cost >= _OUTSIDE else size
                if cost < least and all(one.leaves_room(point, wide) for one in near):
                    least, best = cost, Spot(point, size)
        if best.size > _PIN and not self._well_inside(cell, best.centre):
            best = best._replace(pin=self.pin(cell))
        taken.append(best)
        return best

    def _pin(self, cell: str) -> Point:
        return self.take_spot(cell, [], (_PIN,)).centre

    def _inside(self, cell: str, point: Point) -> bool:
        home = self.board.cells[cell]
        return self.geometry.owner(point) == (home.territory, home.sector)

    def _well_inside(self, cell: str, point: Point) -> bool:
        """A piece that straddles a border evenly could belong to either side."""
        territory = self.board.cells[cell].territory
        around = (polar(point, _MARGIN, turn) for turn in range(0, 360, 45))
        return self._inside(cell, point) and all(self.geometry.owner(one)[0] == territory for one in around)

    def _measure_cost(self, cell: str, point: Point, size: int) -> float:
        """How poor a place this is for one of the cell's pieces: over its edge, or outside it."""
        if math.dist(point, CENTRE) > RADIUS - size / 4:
            return math.inf
        if self._well_inside(cell, point):
            rim = (polar(point, size * 0.4, turn) for turn in range(0, 360, 90))
            return _OVERHANG * sum(not self._inside(cell, one) for one in rim)
        if size == _PIN:
            return _OUTSIDE if self._inside(cell, point) else math.inf
        if math.dist(point, self.pin(cell)) < size / 2 + STACK_OVERSHOOT + _PIN:
            return math.inf
        territory = self.geometry.owner(point)[0]
        if territory == self.board.cells[cell].territory:
            return _OUTSIDE
        stronghold_or_pole = territory == self.board.polar_sink or territory in self.board.strongholds
        return _OUTSIDE + (_OTHER_STRONGHOLD if stronghold_or_pole else _OTHER_TERRITORY)


@lru_cache(maxsize=4)
def placing_for(catalog: Catalog) -> Placing:
    return Placing(geometry_for(catalog))


def _snapped(point: Point) -> Point:
    return round(point[0] / _GRID) * _GRID, round(point[1] / _GRID) * _GRID


def _room_between_names(geometry: MapGeometry) -> dict[Point, float]:
    """For each grid point near a name, how far it is from the letters."""
    room: dict[Point, float] = {}
    steps = range(-6 * _GRID, 6 * _GRID + 1, _GRID)
    for run in (run for runs in geometry.names.values() for run in runs):
        for letter in points_along(run):
            x, y = _snapped(letter)
            for point in ((x + across, y + down) for across in steps for down in steps):
                if (gap := math.dist(point, letter) - run.size / 2) < room.get(point, _WIDEST):
                    room[point] = gap
    return room
