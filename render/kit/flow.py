"""Icons and words set together in wrapped lines, as on a card."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from render.kit import icons
from render.kit.canvas import Align, Canvas
from render.kit.geometry import Box
from render.kit.palette import PAPER, Colour, Ramp
from render.kit.sprites import Icon
from render.kit.text import SMALL, Weight, measure, printable
from render.kit.widgets import tallied_icon

LEAST_ICON = 40


class Symbol(NamedTuple):
    icon: Icon
    label: str = ""
    ramp: Ramp | None = None
    scale: float = 1


class Word(NamedTuple):
    text: str
    weight: Weight = "bold"


ARROW = Symbol(icons.arrow, scale=0.55)

Token = Symbol | Word
Run = tuple[Token, ...]
"""A run starts on a new line."""


class _Line(NamedTuple):
    tokens: Run
    width: int
    height: int


def words(text: str, weight: Weight = "bold") -> Run:
    pieces = (ARROW if word == "→" else Word(printable(word), weight) for word in text.split())
    return tuple(piece for piece in pieces if piece != Word("", weight))


def _type_size(size: int) -> int:
    return max(SMALL, round(size * 0.29) * 2)


def _width(token: Token, size: int) -> int:
    if isinstance(token, Word):
        return measure(token.text, _type_size(size), token.weight)
    return round(size * token.scale)


def _gap(size: int) -> int:
    return round(_type_size(size) * 0.26)


@lru_cache(maxsize=2048)
def _lines(runs: tuple[Run, ...], width: int, size: int) -> tuple[_Line, ...]:
    return tuple(line for run in runs for line in _wrapped(run, width, size))


def _span(tokens: Run, size: int) -> int:
    return sum(_width(token, size) for token in tokens) + _gap(size) * (len(tokens) - 1)


def _clusters(run: Run, width: int, size: int) -> list[Run]:
    """An icon stays with the arrow or the colon before it, if they fit on one line."""
    clusters: list[Run] = []
    for previous, token in zip((None, *run), run, strict=False):
        leads = previous == ARROW or (isinstance(previous, Word) and previous.text.endswith(":"))
        bound = isinstance(token, Symbol) and (leads or token == ARROW)
        if clusters and bound and _span((*clusters[-1], token), size) <= width:
            clusters[-1] += (token,)
        else:
            clusters.append((token,))
    return clusters


def _wrapped(run: Run, width: int, size: int) -> Iterator[_Line]:
    lines: list[Run] = []
    for cluster in _clusters(run, width, size):
        if lines and _span(lines[-1] + cluster, size) <= width:
            lines[-1] += cluster
        else:
            lines.append(cluster)
    for line in lines:
        tall = any(isinstance(token, Symbol) and token != ARROW for token in line)
        yield _Line(line, _span(line, size), size + 4 if tall else round(_type_size(size) * 1.22))


def flow_width(run: Run, size: int) -> int:
    """On one line."""
    return _span(run, size) if run else 0


def flow_height(runs: Sequence[Run], width: int, size: int) -> int:
    return sum(line.height for line in _lines(tuple(runs), width, size))


def fits(runs: Sequence[Run], box: Box, size: int = LEAST_ICON) -> bool:
    narrow = all(line.width <= box.width for line in _lines(tuple(runs), box.width, size))
    return narrow and flow_height(runs, box.width, size) <= box.height


def flow(
    canvas: Canvas,
    runs: Sequence[Run],
    box: Box,
    size: int,
    colour: Colour = PAPER,
    align: Align = "centre",
    least: int = LEAST_ICON,
) -> None:
    """`size` is that of an icon, and shrinks to fit. What does not fit even then ends in an ellipsis."""
    while size > least and not fits(runs, box, size):
        size = max(least, size - 4)
    lines = list(_lines(tuple(runs), box.width, size))
    while len(lines) > 1 and sum(line.height for line in lines) > box.height:
        lines.pop()
        lines[-1] = lines[-1]._replace(tokens=(*lines[-1].tokens[:-1], Word("…")))
    y = box.y + (box.height - sum(line.height for line in lines)) // 2
    for line in lines:
        x = box.x + max(
            0, {"left": 0, "centre": (box.width - line.width) // 2, "right": box.width - line.width}[align]
        )
        middle = y + line.height / 2
        for token in line.tokens:
            width = _width(token, size)
            if isinstance(token, Word):
                canvas.text(token.text, (x, middle), _type_size(size), colour, token.weight, width=box.width)
            elif token.label:
                tallied_icon(canvas, token.icon, token.label, (x + width / 2, middle), width, token.ramp)
            else:
                canvas.icon(token.icon, (x + width / 2, middle), width, token.ramp)
            x += width + _gap(size)
        y += line.height
