"""A picture's key: which symbols it has, and a sheet that draws some of them beside their names.

Their meanings are in `data/symbols`. `render.<family>.key` has each engine's `SAMPLES`, and its `DECORATION`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType

from PIL import Image, ImageOps

from render import shared_key
from render.kit import Box, Canvas, samples
from render.kit.palette import ACCENT, PANEL, PAPER
from render.kit.samples import Sample
from render.kit.symbols import Tinted
from render.kit.widgets import RADIUS
from render.painter import Picture
from rules.reference.symbols import symbols_of
from rules.registry import listing

_WIDTH = 720
_GAP = 8
_TYPE, _LEAST_TYPE = 32, 28
"""The least is 11 px on a phone."""
_INDEX_ROW, _INDEX_NUMBER = 88, 72
_DECORATION = ""


def _own_key(game: str) -> ModuleType | None:
    """A game without one has only the symbols that all games share."""
    name = f"render.{listing(game).family}.key" if game else ""
    try:
        return import_module(name) if name else None
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        return None


@cache
def samples_of(game: str) -> Mapping[str, Sample]:
    own = _own_key(game)
    return {**(own.SAMPLES if own else {}), **shared_key.SAMPLES}


@cache
def _symbol_ids(game: str) -> Mapping[str, str]:
    """By each name that a picture's `drawn` can hold."""
    own = _own_key(game)
    ids = {Tinted(icon).name: _DECORATION for icon in (own.DECORATION if own else ())}
    for key, sample in samples_of(game).items():
        ids |= dict.fromkeys([key, *(icon.name for icon in sample.icons)], key)
    return ids


def _symbol_id(game: str, name: str) -> str | None:
    ids = _symbol_ids(game)
    return ids.get(name, ids.get(name.partition(":")[0]))


def symbols_on(game: str, picture: Picture) -> list[str]:
    """Their ids, in a key's order. `game` is empty for a picture that belongs to none."""
    found = {_symbol_id(game, name) for name in picture.drawn}
    return [key for key in symbols_of(game) if key in found]


def unexplained(game: str, picture: Picture) -> list[str]:
    """For tests: what the picture draws that is neither a symbol nor listed as decoration."""
    return sorted(name for name in picture.drawn if _symbol_id(game, name) is None)


def draw_key(game: str, ids: Sequence[str]) -> Picture:
    """Two to a row, in reading order."""
    symbols, rows = symbols_of(game), -(-len(ids) // 2)
    canvas = Canvas(_WIDTH, rows * (samples.HEIGHT + 2 * _GAP) + _GAP)
    strips = canvas.bounds.inset(_GAP).rows(rows, _GAP)
    cells = [cell for strip in strips for cell in strip.columns(min(2, len(ids)), _GAP)]
    for key, cell in zip(ids, cells, strict=False):
        canvas.box(cell, PANEL, RADIUS)
        left, name = cell.inset(4).split_left(samples.WIDTH, _GAP)
        _place(canvas, samples_of(game)[key].tile(), left)
        canvas.paragraph(symbols[key].name, name, _TYPE, PAPER, "bold", middle=True, least=_LEAST_TYPE)
    alt = " ".join(f"{symbols[key].name}: {symbols[key].look}." for key in ids)
    return canvas.picture("key.png", f"A key to symbols. {alt}")


def draw_index(game: str, pages: Mapping[int, Sequence[str]]) -> Picture:
    """A row for each page of a key: its number, and its symbols with no names."""
    canvas = Canvas(_WIDTH, len(pages) * (_INDEX_ROW + _GAP) + _GAP)
    columns = max(map(len, pages.values()))
    for (number, ids), row in zip(
        pages.items(), canvas.bounds.inset(_GAP).rows(len(pages), _GAP), strict=True
    ):
        canvas.box(row, PANEL, RADIUS)
        label, rest = row.inset(4).split_left(_INDEX_NUMBER)
        canvas.text(str(number), label.centre, 44, ACCENT, "black", "centre")
        for key, cell in zip(ids, rest.columns(columns, 4), strict=False):
            _place(canvas, samples_of(game)[key].tile(), cell)
    symbols = symbols_of(game)
    told = (f"Page {number}: {', '.join(symbols[key].name for key in ids)}." for number, ids in pages.items())
    return canvas.picture("key.png", " ".join(told))


def _place(canvas: Canvas, tile: Canvas, box: Box) -> None:
    image = ImageOps.contain(tile.image, box[2:], Image.Resampling.LANCZOS)
    canvas.paste(image, Box.around(box.centre, *image.size)[:2])
