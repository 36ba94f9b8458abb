"""Marking a picture as one of a sandbox, so that it cannot be taken for the real game."""

import io
from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from render.kit.canvas import Canvas
from render.kit.palette import INK, VIOLET
from render.painter import Picture

WORDS = "SANDBOX · NOT THE REAL GAME"
FRAME = VIOLET[11]


def marked(picture: Picture) -> Picture:
    """In a frame, under a band whose letters are 15 px high at a phone's width. Nothing is covered."""
    with Image.open(io.BytesIO(picture.png)) as image:
        edge, band = image.width // 60, image.width // 12
        # On a phone, the top of a tall picture is often off the screen.
        is_tall = image.height > image.width * 0.7
        width, height = image.width + 2 * edge, image.height + band + (band if is_tall else edge)
        canvas = Canvas(width, height, FRAME)
        canvas.paste(image.convert("RGB"), (edge, band))
    size = max(width // 20, 1)
    for middle in (band / 2, height - band / 2) if is_tall else (band / 2,):
        canvas.text(WORDS, (width / 2, middle), size, INK, "black", "centre", width=image.width, least=size)
    framed = canvas.picture(f"sandbox-{picture.filename}", f"A sandbox, not the real game. {picture.alt}")
    return replace(framed, is_abridged=picture.is_abridged, drawn=picture.drawn)


def draw_marked(draw: Callable[..., Picture], *arguments: object) -> Picture:
    return marked(draw(*arguments))
