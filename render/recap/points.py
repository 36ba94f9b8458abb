"""The final standings, each score as a bar split by where it came from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.kit import Box, Canvas, icons
from render.kit.palette import (
    ACCENT,
    DUNE,
    EDGE,
    GOLD,
    MUTED,
    NIGHT,
    OLIVE,
    PANEL,
    PAPER,
    PLUM,
    RUST,
    SAND,
    SLATE,
    SPICE,
    TEAL,
    VIOLET,
    WATER,
    Colour,
    readable_on,
)
from render.kit.text import HEADING, HUGE, PHONE, measure
from render.kit.widgets import panel
from render.painter import Picture
from render.recap.chart import WIDTH, Look

COLOURS = (
    TEAL[9],
    SPICE[10],
    VIOLET[8],
    SAND[12],
    WATER[7],
    OLIVE[10],
    PLUM[10],
    RUST[7],
    SLATE[11],
    DUNE[6],
)
_LEFT, _RIGHT = 48, WIDTH - 48
_TYPE = HEADING - 2
_KEY_LINE = 56


class Row(NamedTuple):
    name: str
    role: str
    look: Look
    score: int
    sources: Mapping[str, int]
    won: bool


class _Key(NamedTuple):
    source: str
    words: str
    x: int
    line: int


def draw_points(title: str, rows: Sequence[Row]) -> Picture:
    totals = sum((+Counter(row.sources) for row in rows), Counter[str]())
    colours = {source: COLOURS[n % len(COLOURS)] for n, (source, _) in enumerate(totals.most_common())}
    longest = max(1, *(sum(max(n, 0) for n in row.sources.values()) for row in rows))
    keys = [_keys(row, list(colours)) for row in rows]
    heights = [186 + _KEY_LINE * (key[-1].line + 1) if key else 116 for key in keys]
    canvas = Canvas(WIDTH, 124 + sum(heights) + 14 * len(rows))
    canvas.text(title, (36, 62), PHONE, PAPER, "black", width=WIDTH - 72)
    top = 118
    for row, key, height in zip(rows, keys, heights, strict=True):
        panel(
            canvas, Box(20, top, WIDTH - 40, height), "", *((GOLD[2], ACCENT) if row.won else (PANEL, EDGE))
        )
        _heading(canvas, row, top + 58)
        if key:
            draw_bar(canvas, row.sources, colours, longest, Box(_LEFT, top + 110, _RIGHT - _LEFT, 52))
        for source, words, x, line in key:
            y = top + 202 + line * _KEY_LINE
            canvas.box(Box(x, y - 14, 28, 28), colours.get(source, EDGE), 6)
            canvas.text(words, (x + 38, y), _TYPE, PAPER, "regular", width=_RIGHT - x - 38)
        top += height + 14
    told = (
        f"{row.name}, {row.score}: {', '.join(one.words for one in key) or 'nothing'}."
        for row, key in zip(rows, keys, strict=True)
    )
    return canvas.picture("points.png", f"{title}. {' '.join(told)}")


def _keys(row: Row, usual_order: Sequence[str]) -> list[_Key]:
    """In the bar's order, with any losses last, wrapped into lines."""
    gains = [source for source in usual_order if row.sources.get(source, 0) > 0]
    keys, x, line = [], _LEFT, 0
    for source in (*gains, *(source for source, amount in row.sources.items() if amount < 0)):
        words = f"{source} {str(row.sources[source]).replace('-', '−')}"
        width = 38 + measure(words, _TYPE, "regular")
        if x > _LEFT and x + width > _RIGHT:
            x, line = _LEFT, line + 1
        keys.append(_Key(source, words, x, line))
        x += width + 30
    return keys


def _heading(canvas: Canvas, row: Row, y: int) -> None:
    canvas.icon(row.look.icon, (_LEFT + 32, y), 64, row.look.ramp)
    score = canvas.text(str(row.score), (_RIGHT, y), HUGE, ACCENT if row.won else PAPER, "black", "right")
    if row.won:
        canvas.icon(icons.crown, (score.x - 50, y - 2), 68)
    left, right = _LEFT + 84, score.x - (110 if row.won else 24)
    for_role = min(measure(row.role, _TYPE, "regular") + 22, 360) if row.role else 0
    name = canvas.text(row.name, (left, y), PHONE, PAPER, "black", width=right - left - for_role, least=36)
    if row.role:
        canvas.text(
            row.role, (name.right + 22, y + 4), _TYPE, MUTED, "regular", width=right - name.right - 22
        )


def draw_bar(
    canvas: Canvas, sources: Mapping[str, int], colours: Mapping[str, Colour], longest: int, box: Box
) -> None:
    canvas.shows("points-bar")
    unit, before = (box.width + 6) / longest, 0
    canvas.box(box, NIGHT[1], 10)
    for source, colour in colours.items():
        amount = sources.get(source, 0)
        if amount > 0:
            part = Box(box.x + round(before * unit), box.y, max(4, round(amount * unit) - 6), box.height)
            canvas.box(part, colour, 10)
            if part.width > measure(str(amount), _TYPE, "black") + 8:
                canvas.text(str(amount), part.centre, _TYPE, readable_on(colour), "black", "centre")
            before += amount
