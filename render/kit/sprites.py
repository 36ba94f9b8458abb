"""Small cached images: icons, discs and the corners of rounded boxes."""

from collections.abc import Callable

from PIL import Image

from render.kit.cache import SPRITES
from render.kit.encode import EDGE_SHADES
from render.kit.palette import INK, WHITE, Ramp
from render.kit.pen import Pen

Icon = Callable[..., None]
"""Draws on a square of 100 units: `icon(pen)`, or `icon(pen, ramp)` if it can be recoloured."""


@SPRITES.keep
def sprite(icon: Icon, size: int, ramp: Ramp | None = None, rim: bool = True) -> Image.Image:
    rim_width = max(1.5, size / 30)
    margin = round(rim_width) + 2
    pen = Pen(size + 2 * margin, size + 2 * margin)
    icon(pen.within((margin, margin), size / 100), *([ramp] if ramp else []))
    image = pen.finish(INK if rim else None, rim_width)
    if rim:
        image.putalpha(image.getchannel("A").point(EDGE_SHADES))
    return image


@SPRITES.keep
def disc(diameter: int, ring: int = 0) -> Image.Image:
    """A mask: full, or only a ring of this width."""
    pen = Pen(diameter, diameter)
    centre = (diameter / 2, diameter / 2)
    pen.circle(centre, diameter / 2, None if ring else WHITE, WHITE, ring or 1)
    return pen.finish().getchannel("A").point(EDGE_SHADES)


@SPRITES.keep
def corners(radius: int, ring: int = 0) -> tuple[Image.Image, ...]:
    """A disc's quarters, in reading order."""
    whole = disc(2 * radius, ring)
    return tuple(whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))
