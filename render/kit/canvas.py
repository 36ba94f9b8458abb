"""The sheet that every picture is drawn on."""

import io
from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.kit import audit, encode, sprites
from render.kit.audit import Written
from render.kit.cache import LAYERS, STORED_LAYERS
from render.kit.geometry import Box, Point
from render.kit.palette import BACKDROP, CHANGED, INK, PAPER, Colour, Ramp
from render.kit.pen import Pen
from render.kit.sprites import Icon
from render.kit.text import (
    BODY,
    CAP_HEIGHT,
    LEADING,
    SMALL,
    Weight,
    block_height,
    fit,
    fit_block,
    lettering,
    measure,
    printable,
)
from render.painter import Picture

Align = Literal["left", "centre", "right"]

ALT_LIMIT = 1024


class _Stored(NamedTuple):
    png: bytes
    written: Sequence[Written]


class Canvas:
    """With no ground it is clear: a tile, to be placed on another canvas."""

    _drawer: ImageDraw.ImageDraw | None = None

    def __init__(self, width: int, height: int, ground: Colour | None = BACKDROP) -> None:
        self.image = Image.new("RGB" if ground else "RGBA", (width, height), ground or 0)
        self.written: list[Written] = []

    @classmethod
    def layer(cls, key: Hashable, paint: Callable[[], "Canvas"]) -> "Canvas":
        """A fresh copy of a background that is painted once for each key."""

        def store() -> _Stored:
            painted = paint()
            return _Stored(encode.png(painted.image), painted.written)

        def unpack() -> Canvas:
            stored = STORED_LAYERS.get(key, store)
            with Image.open(io.BytesIO(stored.png)) as image:
                return cls._of(image.copy(), stored.written)

        kept = LAYERS.get(key, unpack)
        return cls._of(kept.image.convert("RGB"), kept.written)

    def packed(self) -> "Canvas":
        """An opaque copy in a quarter of the memory, which can be placed but not drawn on."""
        return self._of(encode.indexed(self.image), self.written)

    @staticmethod
    def _of(image: Image.Image, written: Sequence[Written]) -> "Canvas":
        canvas = object.__new__(Canvas)
        canvas.image, canvas.written = image, list(written)
        return canvas

    @property
    def bounds(self) -> Box:
        return Box(0, 0, *self.image.size)

    def picture(self, filename: str, alt: str) -> Picture:
        audit.submit(self.image, self.written)
        alt = alt if len(alt) <= ALT_LIMIT else f"{alt[: ALT_LIMIT - 1].rsplit(' ', 1)[0]}…"
        return Picture(filename, encode.png(self.image), alt)

    def paste(self, image: Image.Image, corner: Point) -> None:
        at = (round(corner[0]), round(corner[1]))
        if image.mode == self.image.mode == "RGBA":
            self.image.alpha_composite(image, at)
        else:
            self.image.paste(image, at, image if image.mode == "RGBA" else None)

    def place(self, tile: "Canvas", corner: Point, radius: int = 0) -> None:
        """A `radius` says that only the tile's rounded corners are clear, so the rest needs no blending."""
        x, y = round(corner[0]), round(corner[1])
        if radius:
            width, height = tile.image.size
            self.image.paste(tile.image.crop((0, radius, width, height - radius)), (x, y + radius))
            for top in (0, height - radius):
                self.paste(tile.image.crop((0, top, width, top + radius)), (x, y + top))
        else:
            self.paste(tile.image, (x, y))
        self.written.extend(line._replace(box=line.box.moved(x, y)) for line in tile.written)

    def icon(self, icon: Icon, centre: Point, size: int, ramp: Ramp | None = None, rim: bool = True) -> None:
        image = sprites.sprite(icon, size, ramp, rim)
        self.paste(image, (centre[0] - image.width / 2, centre[1] - image.height / 2))

    def fill(self, box: Box, colour: Colour) -> None:
        self._solid(box.x, box.y, box.right, box.bottom, colour)

    def cover(self, box: Box) -> None:
        """Say that a piece is about to hide the text that starts in this box on purpose."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        self.written = [
            line for line in self.written if not (top <= line.box.y < bottom and left <= line.box.x < right)
        ]

    def _solid(self, left: int, top: int, right: int, bottom: int, colour: Colour) -> None:
        if left < right and top < bottom:
            self._draw.rectangle((left, top, right - 1, bottom - 1), colour)

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        """Half the cost of `Image.paste` a call."""
        if self._drawer is None or self._drawer.im is not self.image.im:
            self._drawer = ImageDraw.Draw(self.image)
        return self._drawer

    def box(
        self, box: Box, fill: Colour | None, radius: int = 0, outline: Colour | None = None, width: int = 2
    ) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        if fill and outline:
            self.box(box.inset(1), fill, radius)
        elif fill:
            self.fill(box.inset(0, radius), fill)
            self._rim(box, fill, radius, 0)
        if outline:
            self._rim(box, outline, radius, width)

    def _rim(self, box: Box, colour: Colour, radius: int, width: int) -> None:
        """The corners and the edges between them; solid ones if `width` is 0."""
        x, y, right, bottom, edge = box.x, box.y, box.right, box.bottom, width or radius
        self._solid(x + radius, y, right - radius, y + edge, colour)
        self._solid(x + radius, bottom - edge, right - radius, bottom, colour)
        self._solid(x, y + radius, x + width, bottom - radius, colour)
        self._solid(right - width, y + radius, right, bottom - radius, colour)
        if radius:
            places = ((x, y), (right - radius, y), (x, bottom - radius), (right - radius, bottom - radius))
            for place, mask in zip(places, sprites.corners(radius, width), strict=True):
                self._draw.bitmap(place, mask, colour)

    def circle(
        self, centre: Point, radius: int, fill: Colour | None, outline: Colour | None = None, width: int = 2
    ) -> None:
        corner = (round(centre[0]) - radius, round(centre[1]) - radius)
        if fill and outline and width >= 4:
            # The outline covers the rough edge, and a plain ellipse costs far less than a mask.
            left, top, span = corner[0] + 1, corner[1] + 1, 2 * radius - 3
            self._draw.ellipse((left, top, left + span, top + span), fill)
        elif fill:
            self._draw.bitmap(corner, sprites.disc(2 * radius), fill)
        if outline:
            self._draw.bitmap(corner, sprites.disc(2 * radius, width), outline)

    def polygon(
        self, points: Sequence[Point], fill: Colour | None, outline: Colour | None = None, width: float = 2
    ) -> None:
        """Not cached, like `line`: for layers and tiles."""
        self._vector(points, width, lambda pen: pen.polygon(points, fill, outline, width))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        self._vector(points, width, lambda pen: pen.line(points, colour, width))

    def _vector(self, points: Sequence[Point], width: float, draw: Callable[[Pen], None]) -> None:
        across, down = [x for x, _ in points], [y for _, y in points]
        left, top = max(0, int(min(across) - width)), max(0, int(min(down) - width))
        right = min(self.image.width, int(max(across) + width) + 2)
        bottom = min(self.image.height, int(max(down) + width) + 2)
        if left < right and top < bottom:
            self.sketch(Box(left, top, right - left, bottom - top), draw)

    def sketch(self, box: Box, draw: Callable[[Pen], None]) -> None:
        """Let `draw` use a pen in this canvas's own coordinates, clipped to the box.

        A large box is drawn in strips, to bound the memory used, so `draw` must do the same each time.
        """
        step = max(16, 240_000 // box.width)
        for top in range(box.y, box.bottom, step):
            pen = Pen(box.width, min(step, box.bottom - top), detail=3)
            draw(pen.within((-box.x, -top)))
            self.paste(pen.finish(), (box.x, top))

    def highlight(self, box: Box, radius: int = 14) -> None:
        """Ring what has changed since the last picture. The ring lies just outside the box."""
        self.box(box.inset(-10), None, radius + 10, INK, 10)
        self.box(box.inset(-8), None, radius + 8, CHANGED, 8)

    def text(
        self,
        text: str,
        at: Point,
        size: int = BODY,
        colour: Colour = PAPER,
        weight: Weight = "bold",
        align: Align = "left",
        *,
        width: int | None = None,
        least: int = SMALL,
        tracking: int = 0,
        halo: Colour | None = None,
    ) -> Box:
        """One line, its capitals centred on the height of `at`, fitted to `width`. Returns its extent."""
        line = printable(text).replace("\n", " ")
        dropped = len(line) < len(text)
        if width is not None:
            line, size = fit(line, width, size, weight, least, tracking)
        length = measure(line, size, weight, tracking)
        x = round(at[0] - {"left": 0, "centre": length / 2, "right": length}[align])
        baseline = round(at[1] + size * CAP_HEIGHT / 2)
        if line.strip():
            if halo:
                mask, left, top = lettering(line, size, weight, tracking, max(3, size // 12))
                self._draw.bitmap((x + left, baseline + top), mask, halo)
            mask, left, top = lettering(line, size, weight, tracking)
            self._draw.bitmap((x + left, baseline + top), mask, colour)
            ink = Box(x + left, baseline + top, *mask.size)
            self.written.append(Written(line, size, ink, colour, mask, dropped))
        return Box(x, round(at[1] - size / 2), length, size)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: int = BODY,
        colour: Colour = PAPER,
        weight: Weight = "regular",
        align: Align = "left",
        *,
        middle: bool = False,
        least: int = SMALL,
        halo: Colour | None = None,
    ) -> Box:
        """Wrapped and shrunk to fit the box. Returns the part of the box that it took."""
        lines, size = fit_block(printable(text), box.width, box.height, size, weight, least)
        height = block_height(len(lines), size)
        top = box.y + (box.height - height) // 2 if middle else box.y
        x = {"left": box.x, "centre": box.centre[0], "right": box.right}[align]
        for index, line in enumerate(lines):
            y = top + size / 2 + index * round(size * LEADING)
            self.text(line, (x, y), size, colour, weight, align, halo=halo)
        return Box(box.x, top, box.width, height)
