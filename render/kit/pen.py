"""Anti-aliased vector drawing: shapes are drawn large, then shrunk."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFilter

from render.kit.geometry import Point
from render.kit.palette import Colour

Paint = Colour | tuple[int, int, int, int]
ERASE: Paint = (0, 0, 0, 0)

_CURVE_STEPS = 14
_FIRM_EDGE = [max(0, min(255, (alpha - 4) * 8)) for alpha in range(256)]


@lru_cache(maxsize=512)
def outlines(path: str) -> tuple[tuple[Point, ...], ...]:
    """The points along an SVG path made of absolute M, L, H, V, Q, C and Z commands."""
    figures: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", arguments)]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        if command == "M":
            figures.append(points)
        elif command == "L":
            figures[-1].extend(points)
        elif command == "H":
            figures[-1].append((numbers[0], figures[-1][-1][1]))
        elif command == "V":
            figures[-1].append((figures[-1][-1][0], numbers[0]))
        elif command in "QC":
            order = 2 if command == "Q" else 3
            for start in range(0, len(points), order):
                figures[-1].extend(curve([figures[-1][-1], *points[start : start + order]])[1:])
        elif command == "Z":
            figures[-1].append(figures[-1][0])
        else:
            raise ValueError(f"A path cannot use the command {command!r}.")
    return tuple(tuple(figure) for figure in figures)


def curve(controls: Sequence[Point], steps: int = _CURVE_STEPS) -> list[Point]:
    """The points along a Bézier curve."""
    points = []
    for step in range(steps + 1):
        along, level = step / steps, list(controls)
        while len(level) > 1:
            level = [
                (x + (next_x - x) * along, y + (next_y - y) * along)
                for (x, y), (next_x, next_y) in pairwise(level)
            ]
        points.append(level[0])
    return points


class Pen:
    """Draws on a clear sheet of `width` by `height` pixels, on which one unit is `unit` pixels."""

    def __init__(self, width: int, height: int, unit: float = 1, detail: int = 0) -> None:
        area = width * height
        self._detail = detail or (4 if area < 60_000 else 3 if area < 250_000 else 2)
        self._scale = unit * self._detail
        self._origin: Point = (0, 0)
        self._sheet = Image.new("RGBA", (width * self._detail, height * self._detail))
        self._draw = ImageDraw.Draw(self._sheet)

    def within(self, corner: Point, scale: float = 1) -> "Pen":
        """A pen on the same sheet, with its origin at `corner` and its units scaled."""
        pen = object.__new__(Pen)
        pen.__dict__.update(self.__dict__, _origin=self._at(corner), _scale=self._scale * scale)
        return pen

    def polygon(
        self, points: Sequence[Point], fill: Paint | None, outline: Paint | None = None, width: float = 2
    ) -> None:
        if fill is not None:
            self._draw.polygon([self._at(point) for point in points], fill)
        if outline is not None:
            self.line([*points, points[0]], outline, width)

    def line(self, points: Sequence[Point], colour: Paint, width: float = 2) -> None:
        """With round ends and joints."""
        self._draw.line([self._at(point) for point in points], colour, max(1, round(width * self._scale)))
        for point in points:
            self.circle(point, width / 2, colour)

    def path(self, path: str, fill: Paint | None, outline: Paint | None = None, width: float = 2) -> None:
        for figure in outlines(path):
            if fill is not None:
                self.polygon(figure, fill)
            if outline is not None:
                self.line(figure, outline, width)

    def circle(
        self, centre: Point, radius: float, fill: Paint | None, outline: Paint | None = None, width: float = 2
    ) -> None:
        self.ellipse(centre, radius, radius, fill, outline, width)

    def ellipse(
        self,
        centre: Point,
        across: float,
        down: float,
        fill: Paint | None,
        outline: Paint | None = None,
        width: float = 2,
    ) -> None:
        bounds = self._bounds(centre[0] - across, centre[1] - down, 2 * across, 2 * down)
        self._draw.ellipse(bounds, fill, outline, max(1, round(width * self._scale)))

    def arc(
        self, centre: Point, radius: float, start: float, end: float, colour: Paint, width: float
    ) -> None:
        """Degrees run clockwise from straight up."""
        bounds = self._bounds(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self._draw.arc(bounds, start - 90, end - 90, colour, max(1, round(width * self._scale)))

    def box(
        self,
        box: tuple[float, float, float, float],
        fill: Paint | None,
        radius: float = 0,
        outline: Paint | None = None,
        width: float = 2,
    ) -> None:
        """`box` is x, y, width and height."""
        stroke = max(1, round(width * self._scale))
        self._draw.rounded_rectangle(self._bounds(*box), round(radius * self._scale), fill, outline, stroke)

    def finish(self, rim: Colour | None = None, rim_width: float = 2) -> Image.Image:
        """The drawing at its real size. A rim, in pixels, lifts it from any ground."""
        drawing = self._sheet.reduce(self._detail)
        if rim is None:
            return drawing
        # Blurring the outline and keeping its faint edge makes it grow evenly.
        spread = drawing.getchannel("A").filter(ImageFilter.GaussianBlur(rim_width * 0.62))
        rimmed = Image.new("RGBA", drawing.size, rim)
        rimmed.putalpha(spread.point(_FIRM_EDGE))
        rimmed.alpha_composite(drawing)
        return rimmed

    def _at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def _bounds(self, x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
        left, top = (round(part) for part in self._at((x, y)))
        right, bottom = (round(part) for part in self._at((x + width, y + height)))
        return left, top, max(left, right - 1), max(top, bottom - 1)
