"""From drawn pixels to a small PNG, quickly."""

import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from PIL import Image

from render.kit.palette import COLOURS, Colour

_compressor: Callable[[int], Any] = zlib.compressobj
with suppress(ImportError):
    # Several times faster, but not built for every processor.
    from isal.isal_zlib import compressobj as _compressor

EDGE_SHADES = [round(alpha / 85) * 85 for alpha in range(256)]
"""For a mask: two shades between a shape and its ground look smooth enough, and make a smaller PNG."""

_BAND_BYTES = 1 << 19
_PALETTE = bytes(channel for colour in COLOURS for channel in colour)


@cache
def _palette() -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(_PALETTE)
    # Pillow makes its look-up table on first use. Make it now, before threads share it.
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


def blank(width: int, height: int, colour: Colour) -> Image.Image:
    image = Image.new("P", (width, height), COLOURS.index(colour))
    image.putpalette(_PALETTE)
    return image


def rows(image: Image.Image) -> Image.Image:
    """An indexed copy, one pixel wider: each row starts with a zero, which is PNG's "no filter"."""
    return indexed(image).crop((-1, 0, *image.size))


def png(image: Image.Image) -> bytes:
    return png_of_rows(rows(image))


def _deflated(rows: Image.Image) -> bytes:
    """A band at a time, as the bytes of the whole would be two more copies of it."""
    (width, height), compressor = rows.size, _compressor(2)
    step = max(1, _BAND_BYTES // width)
    bands = (rows.crop((0, top, width, min(height, top + step))) for top in range(0, height, step))
    return b"".join([*(compressor.compress(band.tobytes()) for band in bands), compressor.flush()])


def png_of_rows(rows: Image.Image) -> bytes:
    """Written here because Pillow's own writer cannot be given a faster compressor."""
    width, height = rows.width - 1, rows.height
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
        (b"PLTE", _PALETTE),
        (b"IDAT", _deflated(rows)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )
