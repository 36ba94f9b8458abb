"""Turning the pack's wedges into natural borders, in map units (the planet's radius is 100).

Each border is traced once, between junctions, then relaxed and roughened. Neighbours share the one line, and
no junction is made or lost, so the picture shows just the borders that the wedges have.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from render.kit.geometry import Point, polar
from rules.conquest.pack.schema import OutlinesFile

RIM = 100
SPACE = ""

_STEP = 0.9
_RELAXATIONS = 14
# Plane waves that push the borders about: direction, wavelength, height.
_WAVES = (
    (0.4, 27, 0.62),
    (2.0, 19, 0.5),
    (3.5, 11.5, 0.32),
    (5.3, 8.1, 0.24),
    (1.1, 4.9, 0.14),
    (2.8, 3.4, 0.1),
)

Node = tuple[int, int]
"""A whole angle and radius."""


@dataclass(slots=True)
class Border:
    left: str
    right: str
    start: Node
    end: Node
    points: list[Point]


def bearing(angle: float) -> float:
    """A map angle in degrees clockwise from straight up: sector 1 is at the bottom."""
    return 190 - angle


def spot(angle: float, radius: float) -> Point:
    return polar((0, 0), radius, bearing(angle))


def owners(file: OutlinesFile, polar_sink: str) -> list[list[str]]:
    """The territory at each whole angle and radius, with `SPACE` beyond the rim."""
    grid = []
    for wedge in file.wedges:
        ray = [polar_sink] * file.polar_radius
        for territory, outer in wedge.bands:
            ray += [territory] * (outer - len(ray))
        grid += [[*ray, SPACE]] * (wedge.angles[1] - wedge.angles[0])
    return grid


def borders(grid: list[list[str]]) -> list[Border]:
    found = _trace(grid)
    for border in found:
        border.points = _evenly(border.points)
    for _ in range(_RELAXATIONS):
        _relax(found)
    for border in found:
        border.points = [_roughened(point) for point in border.points]
    return found


def shapes(found: list[Border]) -> list[tuple[str, list[Point]]]:
    """Each territory's outline, the largest first, so that one inside another is painted over it."""
    pieces: dict[str, list[tuple[Node, Node, list[Point]]]] = defaultdict(list)
    for border in found:
        pieces[border.left].append((border.start, border.end, border.points))
        pieces[border.right].append((border.end, border.start, border.points[::-1]))
    del pieces[SPACE]
    loops = []
    for territory, left in pieces.items():
        while left:
            start, end, points = left.pop()
            while end != start:
                _, end, more = left.pop(next(index for index, piece in enumerate(left) if piece[0] == end))
                points = points + more[1:]
            area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise(points))
            # A loop that runs the other way is the edge of a hole.
            if area < 0:
                loops.append((area, territory, points))
    return [(territory, points) for _, territory, points in sorted(loops)]


def _trace(grid: list[list[str]]) -> list[Border]:
    links: dict[Node, dict[Node, tuple[str, str]]] = defaultdict(dict)

    def link(start: Node, end: Node, left: str, right: str) -> None:
        if left != right:
            links[start][end], links[end][start] = (left, right), (right, left)

    for angle, ray in enumerate(grid):
        for radius in range(1, RIM + 1):
            link((angle, radius), ((angle + 1) % 360, radius), ray[radius - 1], ray[radius])
            link((angle, radius), (angle, radius + 1), ray[radius], grid[angle - 1][radius])
    junctions = {node for node, near in links.items() if len(near) > 2}
    found = []
    for start in [*sorted(junctions), *links]:
        while links[start]:
            path, sides = [start], next(iter(links[start].values()))
            while len(path) == 1 or not (path[-1] in junctions or path[-1] == start):
                here = path[-1]
                there = next(iter(links[here]))
                del links[here][there], links[there][here]
                path.append(there)
            found.append(Border(*sides, start, path[-1], [spot(*node) for node in path]))
    return found


def _evenly(points: list[Point]) -> list[Point]:
    length = sum(math.dist(a, b) for a, b in pairwise(points))
    count = max(2, round(length / _STEP))
    even: list[Point] = []
    walked = 0.0
    for (x, y), (next_x, next_y) in pairwise(points):
        stride = math.hypot(next_x - x, next_y - y)
        while len(even) < count and (along := (len(even) * length / count - walked) / stride) <= 1:
            even.append((x + (next_x - x) * along, y + (next_y - y) * along))
        walked += stride
    return [*even, points[-1]]


def _relax(found: list[Border]) -> None:
    """Draw every point towards its neighbours, which rounds corners and opens junctions out."""
    inland = [border for border in found if SPACE not in (border.left, border.right)]
    pulls: dict[Node, list[Point]] = defaultdict(list)
    for border in inland:
        pulls[border.start] += border.points[:2]
        pulls[border.end] += border.points[-2:]

    def junction(node: Node) -> Point:
        near = pulls[node]
        if node[1] == RIM:
            return spot(*node)
        return sum(x for x, _ in near) / len(near), sum(y for _, y in near) / len(near)

    for border in inland:
        points = border.points
        middle = [
            ((a[0] + 2 * b[0] + c[0]) / 4, (a[1] + 2 * b[1] + c[1]) / 4)
            for a, b, c in zip(points, points[1:], points[2:], strict=False)
        ]
        border.points = [junction(border.start), *middle, junction(border.end)]


def _roughened(point: Point) -> Point:
    x, y = point
    radius = math.hypot(x, y)
    push = max(0.0, min(1.0, (RIM - radius) / 6, radius / 30))
    for index, (direction, length, height) in enumerate(_WAVES):
        phase = (point[0] * math.cos(direction) + point[1] * math.sin(direction)) * math.tau / length
        shift = push * height * math.sin(phase + 1.7 * index)
        x, y = x - shift * math.sin(direction), y + shift * math.cos(direction)
    return x, y
