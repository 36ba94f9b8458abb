"""The type scale, and text that is measured and fitted before it is drawn."""

import threading
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import font_lato
import fontpkg_lato
from PIL import Image, ImageDraw, ImageFont

from render.kit.cache import SPRITES
from render.kit.encode import EDGE_SHADES
from render.painter import Name

Weight = Literal["regular", "bold", "black", "italic"]

SMALL = 24
"""Nothing is smaller."""
BODY = 28
LABEL = 36
"""On a picture 2,000 px wide, the least that reads on a desktop without zooming."""
HEADING = 46
PHONE = 60
"""The least that reads on a phone."""
HUGE = 84

LEADING = 1.2
CAP_HEIGHT = 0.72

_FILES = {"regular": "Lato", "bold": "LatoBold", "black": "LatoBlack", "italic": "LatoItalic"}
_STAND_INS = {"→": "›", "←": "‹", "\t": " "}
_LONGEST_NAME = 40
# FreeType faces are not safe to share between threads.
_FACES = threading.RLock()


class Lettering(NamedTuple):
    """A mask, and its corner's offset from the start of the baseline."""

    image: Image.Image
    left: int
    top: int


@lru_cache(maxsize=64)
def _latin_font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_lato.font_files[_FILES[weight]], size)


@lru_cache(maxsize=16)
def _full_font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    """The same typeface with Greek, Cyrillic and Vietnamese. Each size of it takes far more memory."""
    path = fontpkg_lato.ROOT / "files" / f"Lato-{weight.title()}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _font(text: str, size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    latin = text.isascii() or all(_in_latin_font(char) for char in text if char.isalpha())
    return _latin_font(size, weight) if latin else _full_font(size, weight)


@lru_cache(maxsize=1)
def _latin_probe() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_lato.font_files["LatoBold"], SMALL, layout_engine=ImageFont.Layout.BASIC)


def _draws(font: ImageFont.FreeTypeFont, char: str) -> bool:
    with _FACES:
        return bytes(font.getmask(char)) != bytes(font.getmask("\uffff"))


@lru_cache(maxsize=4096)
def _in_latin_font(char: str) -> bool:
    return _draws(_latin_probe(), char)


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    if char == " " or unicodedata.category(char)[0] in "CZM":
        return char == " "
    return _in_latin_font(char) or (char.isalpha() and _draws(_full_font(SMALL, "bold"), char))


def drawable(text: str) -> bool:
    return all(map(_has_glyph, text))


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """Without what the font lacks. A letter that it lacks loses its accent, if that helps."""
    kept = []
    # The increment sign is the one character that only the Latin font has.
    for char in unicodedata.normalize("NFC", text).replace("∆", "Δ"):
        if char == "\n" or _has_glyph(char):
            kept.append(char)
        else:
            kept.extend(filter(_has_glyph, _STAND_INS.get(char) or unicodedata.normalize("NFKD", char)))
    return "".join(kept)


def name_of(name: Name, seat: int) -> str:
    """The name as shown if the font can spell it, with emoji dropped; else the handle; else the seat."""
    for candidate in (name.shown, name.handle):
        words = " ".join(candidate[: 4 * _LONGEST_NAME].split())
        spelt = " ".join(printable(words).split())
        loses_letters = any(char.isalnum() and not printable(char) for char in words)
        if spelt and not loses_letters and (spelt == words or any(map(str.isalnum, spelt))):
            return spelt[:_LONGEST_NAME]
    return f"Player {seat + 1}"


def names_of(names: Sequence[Name]) -> tuple[str, ...]:
    return tuple(name_of(name, seat) for seat, name in enumerate(names))


@lru_cache(maxsize=16384)
def measure(text: str, size: int, weight: Weight = "bold", tracking: int = 0) -> int:
    """The width of one line. `tracking` is extra space between letters."""
    if tracking:
        return sum(measure(char, size, weight) + tracking for char in text) - tracking
    with _FACES:
        return round(_font(text, size, weight).getlength(text))


@lru_cache(maxsize=4096)
def fit(
    text: str, width: int, size: int, weight: Weight = "bold", least: int = SMALL, tracking: int = 0
) -> tuple[str, int]:
    """The line and the size at which it fits: first shrunk, then cut short with an ellipsis."""
    while size > least and measure(text, size, weight, tracking) > width:
        size = max(least, size - 2)
    if measure(text, size, weight, tracking) <= width:
        return text, size
    return _shortened(text, width, size, weight, tracking), size


def _shortened(text: str, width: int, size: int, weight: Weight, tracking: int = 0) -> str:
    text = text[: max(0, 5 * width // size)]
    while text and measure(f"{text}…", size, weight, tracking) > width:
        text = text[:-1].rstrip()
    return f"{text}…"


def wrap(text: str, width: int, size: int, weight: Weight = "regular") -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and measure(f"{line} {word}", size, weight) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}".lstrip()
        lines.append(line)
    return lines


def block_height(lines: int, size: int) -> int:
    return size + (lines - 1) * round(size * LEADING)


@lru_cache(maxsize=1024)
def fit_block(
    text: str, width: int, height: int, size: int, weight: Weight = "regular", least: int = SMALL
) -> tuple[tuple[str, ...], int]:
    """The wrapped lines and the size at which they fit, cut short only at the least size."""
    while True:
        lines = wrap(text, width, size, weight)
        narrow = all(measure(line, size, weight) <= width for line in lines)
        if size <= least or (narrow and block_height(len(lines), size) <= height):
            break
        size = max(least, size - 2)
    room = max(1, (height - size) // round(size * LEADING) + 1)
    if len(lines) > room:
        lines[room - 1 :] = [_shortened(" ".join(lines[room - 1 :]), width, size, weight)]
    return tuple(fit(line, width, size, weight, size)[0] for line in lines), size


@SPRITES.keep
def lettering(text: str, size: int, weight: Weight, tracking: int = 0, stroke: int = 0) -> Lettering:
    margin = size // 2 + stroke
    baseline = size + margin
    mask = Image.new("L", (measure(text, size, weight, tracking) + 2 * margin, baseline + margin))
    draw, x = ImageDraw.Draw(mask), margin
    with _FACES:
        for run in text if tracking else (text,):
            draw.text((x, baseline), run, 255, _font(run, size, weight), "ls", stroke_width=stroke)
            x += measure(run, size, weight) + tracking
    mask = mask.point(EDGE_SHADES)
    ink = mask.getbbox() or (0, 0, 1, 1)
    return Lettering(mask.crop(ink), ink[0] - margin, ink[1] - baseline)
