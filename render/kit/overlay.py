"""`Overlay`: the marks on a background, made only when the picture is finished.

Marks that touch form a patch. Most patches (a card, a space with an Agent on it) have been seen before, in
this game or another, and come from a cache already in the palette's colours. The background between them is
never converted at all.
"""

from collections.abc import Callable
from itertools import count
from typing import Any

from PIL import Image

from render.kit import encode
from render.kit.cache import PATCHES
from render.kit.surface import Surface

Mark = tuple[Any, ...]
"""A method of `Surface` and then its arguments, with a serial number in place of an image."""

_WITH_IMAGE = (Surface.paste, Surface.stencil)
_LARGEST_KEPT = 400_000
"""In pixels. A larger patch holds too much to come again."""
_SERIALS = count()


def _serial(image: Image.Image) -> int:
    """Unlike its `id`, never another image's later on. A key that held the image would keep it in memory."""
    serial: int = image.__dict__.setdefault("_serial", next(_SERIALS))
    return serial


class Overlay:
    """The background is in the palette's colours. No image may change after it has been added."""

    def __init__(self, background: Image.Image, reused: bool = True) -> None:
        self.background = background
        self._reused = reused
        self._marks: list[Mark] = []
        self._images: dict[int, Image.Image] = {}

    def add(self, make: Callable[..., None], *arguments: Any) -> None:
        if make in _WITH_IMAGE:
            left, top, right, bottom, image, last = arguments
            serial = _serial(image)
            self._images[serial] = image
            self._marks.append((make, left, top, right, bottom, serial, last))
        else:
            self._marks.append((make, *arguments))

    def in_colour(self) -> Image.Image:
        """The whole picture as RGB, drawn afresh."""
        return self._drawn((0, 0, *self.background.size), tuple(self._marks))

    def rows(self) -> Image.Image:
        """The whole picture, as `encode.rows` gives it."""
        rows, background = encode.rows(self.background), _serial(self.background)
        for bounds, marks in self._patches():
            rows.paste(self._patch(background, bounds, marks), (bounds[0] + 1, bounds[1]))
        return rows

    def _patch(
        self, background: int, bounds: tuple[int, int, int, int], marks: tuple[Mark, ...]
    ) -> Image.Image:
        def draw() -> Image.Image:
            return encode.indexed(self._drawn(bounds, marks))

        area = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1])
        return PATCHES.get((background, marks), draw) if self._reused and area <= _LARGEST_KEPT else draw()

    def _drawn(self, bounds: tuple[int, int, int, int], marks: tuple[Mark, ...]) -> Image.Image:
        surface, x, y = Surface(self.background.crop(bounds).convert("RGB")), bounds[0], bounds[1]
        for make, left, top, right, bottom, *rest in marks:
            if make in _WITH_IMAGE:
                rest[0] = self._images[rest[0]]
            make(surface, left - x, top - y, right - x, bottom - y, *rest)
        return surface.image

    def _patches(self) -> list[tuple[tuple[int, int, int, int], tuple[Mark, ...]]]:
        """Bounds that do not overlap, each with the marks within it in the order in which they were made."""
        width, height = self.background.size
        groups: list[tuple[int, int, int, int, list[int]]] = []
        for index, mark in enumerate(self._marks):
            left, top, right, bottom = mark[1:5]
            if groups:
                x0, y0, x1, y1, members = groups[-1]
                if x0 <= left and y0 <= top and right <= x1 and bottom <= y1:
                    members.append(index)
                    continue
            left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
            if left >= right or top >= bottom:
                continue
            members = [index]
            while touched := [
                g for g in groups if g[0] < right and left < g[2] and g[1] < bottom and top < g[3]
            ]:
                for group in touched:
                    groups.remove(group)
                    left, top = min(left, group[0]), min(top, group[1])
                    right, bottom = max(right, group[2]), max(bottom, group[3])
                    members += group[4]
            groups.append((left, top, right, bottom, members))
        return [(group[:4], tuple([self._marks[index] for index in sorted(group[4])])) for group in groups]
