"""Where each planet, its name and the pieces beside it go, so that none of them hides a name or a link."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from render.kit import Box, Point, text
from rules.clone_wars.pack.catalog import Catalog

RADIUS = 41
RING = 66
"""The reach of a blockade's ring, and of everything else that is drawn on a planet."""
LINK_WIDTH = 11
NAME_SIZE = 30
_NAME_WIDTH = 220
_PLATE_HEIGHT = 38
_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
_LEAST_ROOM = 14
_FARTHEST = 152
_STEP = 8

Link = tuple[Point, Point]


class Spot(NamedTuple):
    """A point beside a planet: how far it is from the planet's centre, and from anything else."""

    distance: float
    room: float
    at: Point


class Placed(NamedTuple):
    at: Point
    radius: int


def places(catalog: Catalog, area: Box) -> dict[str, Point]:
    """The pack's map, stretched to fill the area with room for the pieces at its edges."""
    across, down = zip(*(planet.at for planet in catalog.planets.values()), strict=True)
    left, top = min(across), min(down)
    wide, tall = max(1, max(across) - left), max(1, max(down) - top)
    return {
        name: (
            round(area.x + 140 + (planet.at[0] - left) / wide * (area.width - 270)),
            round(area.y + 90 + (planet.at[1] - top) / tall * (area.height - 170)),
        )
        for name, planet in catalog.planets.items()
    }


def fitted_name(name: str) -> tuple[str, int]:
    return text.fit(name, _NAME_WIDTH, NAME_SIZE, "black")


class MapLayout:
    def __init__(self, catalog: Catalog, area: Box) -> None:
        self.area = area
        self.at = at = places(catalog, area)
        self.links: list[Link] = [
            (at[name], at[link]) for name, one in catalog.planets.items() for link in one.links if name < link
        ]
        self.plates: dict[str, Box] = {}
        widths = {
            key: text.measure(*fitted_name(one.name), "black") + 20 for key, one in catalog.planets.items()
        }
        for planet in sorted(at, key=lambda key: -widths[key]):
            self.plates[planet] = self._plate(planet, widths[planet])
        self._spots = {planet: sorted(self._free_spots(planet)) for planet in at}

    def arrange(
        self, planet: str, radii: Sequence[int], reach: int, others: Sequence[Placed]
    ) -> list[Placed]:
        """Pieces of these radii, outside the `reach` of what is on the planet. A crowd is drawn smaller."""
        for scale in _SCALES:
            placed: list[Placed] = []
            for radius in radii:
                if piece := self.beside(
                    planet, max(_LEAST_ROOM, round(radius * scale)), reach, [*others, *placed]
                ):
                    placed.append(piece)
            if len(placed) == len(radii):
                return placed
        # A pack's map can be too tight. A piece that covers something is better than a missing one.
        x, y = self.at[planet]
        left_over = radii[len(placed) :]
        return placed + [Placed((x - reach - 30 * n, y), radius // 2) for n, radius in enumerate(left_over)]

    def beside(self, planet: str, radius: int, reach: int, others: Sequence[Placed]) -> Placed | None:
        """The nearest free place for one more piece."""
        for distance, room, at in self._spots[planet]:
            fits = room >= radius and distance >= reach + radius
            if fits and all(math.dist(at, other.at) >= radius + other.radius for other in others):
                return Placed(at, radius)
        return None

    def pointer(self, planet: str) -> list[Point]:
        """A triangle from the name to its planet, since a name that avoids the links may lie between two."""
        (x, y), inner = self.at[planet], self.plates[planet].inset(_PLATE_HEIGHT // 2)
        base = (min(max(x, inner.x), inner.right), inner.y)
        length = math.dist(base, (x, y))
        across, down = (base[0] - x) / length, (base[1] - y) / length
        sides = [(base[0] + side * down, base[1] - side * across) for side in (-17, 17)]
        return [(x + across * (RADIUS - 4), y + down * (RADIUS - 4)), *sides]

    def _neighbours(self, planet: str) -> tuple[list[Point], list[Link], list[Box]]:
        """The other planets, the links and the names that are near enough to be in the way."""
        centre = self.at[planet]
        return (
            [at for key, at in self.at.items() if key != planet and math.dist(at, centre) < 340],
            [link for link in self.links if _from_link(centre, link) < 250],
            [plate for plate in self.plates.values() if _from_box(centre, plate) < 300],
        )

    def _plate(self, planet: str, width: int) -> Box:
        """As near to straight below the planet as a free place can be found."""
        (x, y), (planets, links, plates) = self.at[planet], self._neighbours(planet)
        boxes = [
            Box.around((x + across, y + down), width, _PLATE_HEIGHT)
            for across in range(-186, 187, 6)
            for down in range(-84, 85, 6)
        ]
        boxes = [box for box in boxes if RING - 6 <= _from_box((x, y), box) < RING + 6]
        boxes.sort(key=lambda box: math.dist(box.centre, (x, y + 40)))

        def faults(box: Box) -> int:
            return (
                9 * (not self.area.inset(4).contains(box))
                + 9 * any(box.inset(-4).overlaps(plate) for plate in plates)
                + 4 * any(_from_box(other, box) < RING + 14 for other in planets)
                + sum(_crosses(link, box.inset(-LINK_WIDTH // 2)) for link in links)
            )

        return next((box for box in boxes if not faults(box)), None) or min(boxes, key=faults)

    def _free_spots(self, planet: str) -> Iterator[Spot]:
        centre, (planets, links, plates) = self.at[planet], self._neighbours(planet)
        area = self.area
        for across, down in product(range(-_FARTHEST, _FARTHEST + 1, _STEP), repeat=2):
            at = x, y = centre[0] + across, centre[1] + down
            distance = math.hypot(across, down)
            if not RADIUS + _LEAST_ROOM <= distance <= _FARTHEST:
                continue
            to_next = min((math.dist(at, other) for other in planets), default=math.inf)
            # A piece must be plainly nearer to its own planet than to any other.
            if to_next < distance + 30:
                continue
            room = min(x - area.x, area.right - x, y - area.y, area.bottom - y, to_next - RING)
            room = min([room, *(_from_box(at, plate) for plate in plates)])
            if room >= _LEAST_ROOM:
                room = min([room, *(_from_link(at, link) - LINK_WIDTH / 2 for link in links)])
            if room >= _LEAST_ROOM:
                yield Spot(distance, room, at)


@lru_cache(maxsize=4)
def layout_for(catalog: Catalog, area: Box) -> MapLayout:
    return MapLayout(catalog, area)


def _from_box(point: Point, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))


def _from_link(point: Point, link: Link) -> float:
    (x, y), ((start_x, start_y), (end_x, end_y)) = point, link
    across, down = end_x - start_x, end_y - start_y
    along = ((x - start_x) * across + (y - start_y) * down) / (across**2 + down**2 or 1)
    along = 0 if along < 0 else 1 if along > 1 else along
    return math.hypot(x - start_x - along * across, y - start_y - along * down)


def _crosses(link: Link, box: Box) -> bool:
    (start_x, start_y), (end_x, end_y) = link
    left, top = min(start_x, end_x), min(start_y, end_y)
    if left > box.right or top > box.bottom or max(start_x, end_x) < box.x or max(start_y, end_y) < box.y:
        return False
    corner_sides = {
        (end_x - start_x) * (y - start_y) > (end_y - start_y) * (x - start_x)
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
    }
    return len(corner_sides) == 2
