"""Marking a picture as one of a sandbox, so that it cannot be taken for the real game."""

import io
from collections.abc import Callable, Mapping
from dataclasses import replace

from PIL import Image

from render.kit.canvas import Canvas
from render.kit.geometry import Box
from render.kit.palette import INK, VIOLET
from render.painter import Picture

WORDS = "SANDBOX · NOT THE REAL GAME"
FRAME = VIOLET[11]

Stamps = Mapping[tuple[str, str], str]
"""By a made-up card's place and name, the words to stamp on it."""


def marked(picture: Picture, stamps: Stamps) -> Picture:
    """In a frame, under a band whose letters are 15 px high at a phone's width."""
    with Image.open(io.BytesIO(picture.png)) as image:
        edge, band = image.width // 60, image.width // 12
        # On a phone, the top of a tall picture is often off the screen.
        is_tall = image.height > image.width * 0.7
        width, height = image.width + 2 * edge, image.height + band + (band if is_tall else edge)
        canvas = Canvas(width, height, FRAME)
        canvas.paste(image.convert("RGB"), (edge, band))
    stamped = [(card, words) for card in picture.cards if (words := stamps.get((card.place, card.name)))]
    for card, words in stamped:
        _stamp(canvas, Box(*card.box).moved(edge, band), words.upper())
    size = max(width // 20, 1)
    for middle in (band / 2, height - band / 2) if is_tall else (band / 2,):
        canvas.text(WORDS, (width / 2, middle), size, INK, "black", "centre", width=image.width, least=size)
    made_up = "".join(dict.fromkeys(f"{card.name}: {words}. " for card, words in stamped))
    alt = f"A sandbox, not the real game. {made_up}{picture.alt}"
    framed = canvas.picture(f"sandbox-{picture.filename}", alt)
    return replace(framed, is_abridged=picture.is_abridged, drawn=picture.drawn)


def draw_marked(stamps: Stamps, draw: Callable[..., Picture], *arguments: object) -> Picture:
    return marked(draw(*arguments), stamps)


def _stamp(canvas: Canvas, card: Box, words: str) -> None:
    """A border and a label. That crosses a tall card's art, and sits on top of a tile, which has none."""
    is_tall = card.height > card.width * 1.1
    size = min(card.width // 8, card.width * 5 // (4 * len(words)), 48 if is_tall else 28)
    middle = card.y + (card.height * 0.32 if is_tall else -2)
    label = Box(card.x, round(middle - size * 0.6), card.width, round(size * 1.2))
    canvas.box(card, None, 12, FRAME, 8)
    canvas.box(label, FRAME, 8)
    canvas.text(words, label.centre, size, INK, "black", "centre", width=card.width, least=size)
