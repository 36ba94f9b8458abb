"""The sheet that every picture is drawn on."""

import io
from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

from PIL import Image

from render.kit import audit, encode, sprites, symbols
from render.kit.audit import Written
from render.kit.cache import LAYERS, STORED_LAYERS
from render.kit.geometry import Box, Point
from render.kit.overlay import Overlay
from render.kit.palette import BACKDROP, CHANGED, INK, PAPER, Colour, Ramp
from render.kit.pen import Pen
from render.kit.sprites import Icon
from render.kit.surface import Surface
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
from render.painter import DrawnCard, Picture

Align = Literal["left", "centre", "right"]

ALT_LIMIT = 1024

Drawn = tuple[Icon, Ramp | None] | str
"""An icon, or the id of a symbol that is none."""


class _Stored(NamedTuple):
    png: bytes
    written: Sequence[Written]
    drawn: set[Drawn]


class Canvas:
    """With no ground it is clear: a tile, to be placed on another canvas."""

    def __init__(self, width: int, height: int, ground: Colour | None = BACKDROP) -> None:
        image = Image.new("RGB" if ground else "RGBA", (width, height), ground or 0)
        self._target: Surface | Overlay = Surface(image)
        self.written: list[Written] = []
        self.drawn: set[Drawn] = set()
        self.cards: list[DrawnCard] = []

    @classmethod
    def layer(cls, key: Hashable, paint: Callable[[], "Canvas"]) -> "Canvas":
        """A fresh copy of a background that is painted once for each key."""

        def store() -> _Stored:
            painted = paint()
            return _Stored(encode.png(painted.image), painted.written, painted.drawn)

        def unpack() -> Canvas:
            stored = STORED_LAYERS.get(key, store)
            with Image.open(io.BytesIO(stored.png)) as image:
                return cls._of(Surface(image.copy()), stored.written, stored.drawn)

        kept = LAYERS.get(key, unpack)
        return cls._of(Overlay(kept.image), kept.written, kept.drawn)

    @classmethod
    def large(cls, width: int, height: int) -> "Canvas":
        """A blank canvas that is drawn in patches, like a `layer`, and so takes far less memory."""
        return cls._of(Overlay(encode.blank(width, height, BACKDROP), reused=False), (), set())

    def packed(self) -> "Canvas":
        """An opaque copy in a quarter of the memory, which can be placed but not drawn on."""
        return self._of(Surface(encode.indexed(self.image)), self.written, self.drawn)

    @staticmethod
    def _of(target: Surface | Overlay, written: Sequence[Written], drawn: set[Drawn]) -> "Canvas":
        canvas = object.__new__(Canvas)
        canvas._target, canvas.written, canvas.drawn = target, list(written), set(drawn)
        canvas.cards = []
        return canvas

    @property
    def image(self) -> Image.Image:
        """Asking for the pixels of a `layer` or a `large` canvas makes it an ordinary, costlier one."""
        if isinstance(self._target, Overlay):
            self._target = Surface(self._target.in_colour())
        return self._target.image

    @image.setter
    def image(self, image: Image.Image) -> None:
        self._target = Surface(image)

    @property
    def bounds(self) -> Box:
        target = self._target
        return Box(0, 0, *(target.background if isinstance(target, Overlay) else target.image).size)

    def picture(self, filename: str, alt: str) -> Picture:
        rows = self._target.rows() if isinstance(self._target, Overlay) else encode.rows(self.image)
        if audit.is_proofreading():
            audit.submit(self.image, self.written)
        alt = alt if len(alt) <= ALT_LIMIT else f"{alt[: ALT_LIMIT - 1].rsplit(' ', 1)[0]}…"
        drawn = symbols.drawn_names(self.drawn)
        return Picture(filename, encode.png_of_rows(rows), alt, drawn=drawn, cards=tuple(self.cards))

    def has_card(self, place: str, name: str, box: Box) -> None:
        """Put a card among `Picture.cards`. Call it on the picture's own canvas, not on a tile or a layer."""
        self.cards.append(DrawnCard(place, name, box))

    def shows(self, *symbol_ids: str) -> None:
        """Put these in the picture's key. Icons, and boxes or circles in `CHANGED`, need no such call."""
        self.drawn.update(symbol_ids)

    def _mark(self, make: Callable[..., None], *arguments: object) -> None:
        if isinstance(self._target, Overlay):
            self._target.add(make, *arguments)
        else:
            make(self._target, *arguments)

    def _paste(self, image: Image.Image, x: int, y: int, radius: int = 0) -> None:
        width, height = image.size
        self._mark(Surface.paste, x, y, x + width, y + height, image, radius)

    def _stencil(self, mask: Image.Image, x: int, y: int, colour: Colour) -> None:
        width, height = mask.size
        self._mark(Surface.stencil, x, y, x + width, y + height, mask, colour)

    def paste(self, image: Image.Image, corner: Point) -> None:
        # The caller may go on to change the image.
        kept = image.copy() if isinstance(self._target, Overlay) else image
        self._paste(kept, round(corner[0]), round(corner[1]))

    def place(self, tile: "Canvas", corner: Point, radius: int = 0) -> None:
        """The tile must be finished. A `radius` says that only its rounded corners are clear."""
        x, y = round(corner[0]), round(corner[1])
        self._paste(tile.image, x, y, radius)
        self.written.extend(line._replace(box=line.box.moved(x, y)) for line in tile.written)
        self.drawn |= tile.drawn

    def icon(self, icon: Icon, centre: Point, size: int, ramp: Ramp | None = None, rim: bool = True) -> None:
        self.drawn.add((icon, ramp))
        image = sprites.sprite(icon, size, ramp, rim)
        width, height = image.size
        x, y = round(centre[0] - width / 2), round(centre[1] - height / 2)
        self._mark(Surface.paste, x, y, x + width, y + height, image, 0)

    def fill(self, box: Box, colour: Colour) -> None:
        x, y, width, height = box
        self._mark(Surface.solid, x, y, x + width, y + height, colour)

    def cover(self, box: Box) -> None:
        """Say that a piece is about to hide the text that starts in this box on purpose."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        self.written = [
            line for line in self.written if not (top <= line.box.y < bottom and left <= line.box.x < right)
        ]

    def box(
        self, box: Box, fill: Colour | None, radius: int = 0, outline: Colour | None = None, width: int = 2
    ) -> None:
        if CHANGED in (fill, outline):
            self.shows("changed")
        x, y, across, down = box
        right, bottom, radius = x + across, y + down, min(radius, across // 2, down // 2)
        if fill and outline:
            self.box(box.inset(1), fill, radius)
        elif fill:
            self._mark(Surface.rounded, x, y, right, bottom, fill, radius, 0)
        if outline:
            self._mark(Surface.rounded, x, y, right, bottom, outline, radius, width)

    def circle(
        self, centre: Point, radius: int, fill: Colour | None, outline: Colour | None = None, width: int = 2
    ) -> None:
        if CHANGED in (fill, outline):
            self.shows("changed")
        corner = (round(centre[0]) - radius, round(centre[1]) - radius)
        if fill and outline and width >= 4:
            # The outline covers the rough edge, and a plain ellipse costs far less than a mask.
            left, top, span = corner[0] + 1, corner[1] + 1, 2 * radius - 2
            self._mark(Surface.ellipse, left, top, left + span, top + span, fill)
        elif fill:
            self._stencil(sprites.disc(2 * radius), *corner, fill)
        if outline:
            self._stencil(sprites.disc(2 * radius, width), *corner, outline)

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
        right = min(self.bounds.width, int(max(across) + width) + 2)
        bottom = min(self.bounds.height, int(max(down) + width) + 2)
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
            self._paste(pen.finish(), box.x, top)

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
                self._stencil(mask, x + left, baseline + top, halo)
            mask, left, top = lettering(line, size, weight, tracking)
            self._stencil(mask, x + left, baseline + top, colour)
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
