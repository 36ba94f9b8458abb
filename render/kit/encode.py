"""From drawn pixels to a small PNG, quickly."""

import io
from functools import cache

from PIL import Image

from render.kit.palette import COLOURS


@cache
def _palette() -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in COLOURS for channel in colour])
    # Pillow fills its look-up table as colours turn up. Fill it now, before threads share it.
    steps = range(0, 256, 16)
    spread = bytes(part for red in steps for green in steps for blue in steps for part in (red, green, blue))
    Image.frombytes("RGB", (len(spread) // 3, 1), spread).quantize(palette=palette, dither=Image.Dither.NONE)
    return palette


def indexed(image: Image.Image) -> Image.Image:
    """In the palette's colours, at one byte a pixel."""
    if image.mode == "P":
        return image
    opaque = image if image.mode == "RGB" else image.convert("RGB")
    return opaque.quantize(palette=_palette(), dither=Image.Dither.NONE)


def png(image: Image.Image) -> bytes:
    out = io.BytesIO()
    indexed(image).save(out, "PNG", compress_level=2)
    return out.getvalue()
