"""Finding room for names and pieces on a small map, so that none covers another."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageDraw

from render.kit.canvas import Canvas
from render.kit.geometry import Box, Point
from render.kit.palette import Colour
from render.kit.text import SMALL, fit, measure, printable

POINTER = 9
_LINE = 26
_PADDING = 6
_WIDEST = 260


class Label(NamedTuple):
    """A name on one or two lines, at the smallest size."""

    lines: tuple[str, ...]

    @property
    def size(self) -> tuple[int, int]:
        return max(measure(line, SMALL) for line in self.lines) + 2 * _PADDING, _LINE * len(self.lines) + 4

    def write(
        self,
        canvas: Canvas,
        box: Box,
        colour: Colour,
        *,
        plate: Colour | None = None,
        halo: Colour | None = None,
    ) -> None:
        if plate:
            canvas.box(box, plate, 8)
        for index, line in enumerate(self.lines):
            at = (box.centre[0], box.y + 1 + _LINE * (index + 0.5))
            canvas.text(line, at, SMALL, colour, "bold", "centre", halo=halo)


@lru_cache(maxsize=256)
def labels_for(name: str) -> tuple[Label, ...]:
    """The name on one line and, if it has several words, on two."""
    words = printable(name).split() or [""]
    forms = [(" ".join(words),)]
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    even = [min(halves, key=lambda pair: max(map(len, pair)))] if halves else []
    return tuple(Label(tuple(fit(line, _WIDEST, SMALL)[0] for line in form)) for form in (*forms, *even))


def point_at(canvas: Canvas, plate: Box, target: Box, colour: Colour) -> None:
    """A small triangle from a plate to the box that it lies beside."""
    x, y = target.centre
    if plate.bottom <= target.y or plate.y >= target.bottom:
        edge, way = (plate.bottom - 1, 1) if plate.bottom <= target.y else (plate.y, -1)
        x = max(plate.x + 16, min(x, plate.right - 16))
        corners = [(x - 11, edge), (x + 11, edge), (x, edge + POINTER * way)]
    else:
        edge, way = (plate.x, -1) if plate.x >= target.right else (plate.right - 1, 1)
        corners = [(edge, y - 9), (edge, y + 9), (edge + POINTER * way, y)]
    ImageDraw.Draw(canvas.image).polygon(corners, colour)


class Room:
    """The part of a picture that is still free."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self.taken: list[Box] = []

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        return self.bounds.contains(box) and not any(
            x < right and left < x + width and y < bottom and top < y + height
            for x, y, width, height in self.taken
        )

    def take(self, candidates: Iterable[Box]) -> Box | None:
        """The first that is free."""
        box = next(filter(self.is_free, candidates), None)
        if box:
            self.taken.append(box)
        return box

    def inside(self, box: Box) -> Box:
        """The box, moved just far enough to be within the picture."""
        bounds = self.bounds
        x = max(bounds.x, min(box.x, bounds.right - box.width))
        return box._replace(x=x, y=max(bounds.y, min(box.y, bounds.bottom - box.height)))

    def around(self, centre: Point, size: tuple[int, int], farthest: int) -> Iterator[Box]:
        """Boxes about a point, the nearest first."""
        yield self.inside(Box.around(centre, *size))
        for far in range(12, farthest + 1, 12):
            for across, down in _DIRECTIONS:
                yield self.inside(Box.around((centre[0] + far * across, centre[1] + far * down), *size))

    def beside(self, box: Box, size: tuple[int, int]) -> Iterator[Box]:
        """Boxes that touch this one: below, above, and then at its sides."""
        (x, y), (width, height) = box.centre, size
        for shift in (0, -width // 4, width // 4):
            for top in (box.bottom, box.y - height):
                yield self.inside(Box(x - width // 2 + shift, top, width, height))
        for left in (box.right, box.x - width):
            yield Box(left, y - height // 2, width, height)


_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))
