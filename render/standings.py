"""An event's standings. It reads on a phone, so it is never taller than it is wide, and has pages."""

from collections.abc import Sequence
from typing import NamedTuple

from render.kit import Box, Canvas, icons, name_of
from render.kit.canvas import ALT_LIMIT
from render.kit.palette import ACCENT, BACKDROP, GOLD, INK, MUTED, PANEL, PAPER, Colour
from render.kit.text import HEADING, PHONE, Weight, measure, printable
from render.painter import Name, Picture

PAGE = 32
"""Entrants on a page. With more than half as many, it has two columns and gives only the points."""

_WIDTH = 1200
_MARGIN = 24
_LINE = 58
_TYPE = HEADING - 2
"""11 px on a phone."""


class StandingsRow(NamedTuple):
    rank: int
    name: Name
    points: str
    played: int
    wins: int
    note: str = ""
    """A word or two, such as "Final"."""
    dropped: bool = False


def page_count(entrants: int) -> int:
    return max(1, -(-entrants // PAGE))


def draw_standings(
    title: str,
    subtitle: str,
    rows: Sequence[StandingsRow],
    cut: int = 0,
    champion: bool = False,
    page: int = 0,
) -> Picture:
    """The first `cut` who have not dropped out are marked. With `champion`, the first row has won."""
    if not 0 <= page < page_count(len(rows)):
        raise ValueError(f"These standings have no page {page}: the last is {page_count(len(rows)) - 1}.")
    shown = rows[page * PAGE : (page + 1) * PAGE]
    in_cut = [row.rank for row in rows if not row.dropped][:cut]
    is_wide = len(shown) <= PAGE // 2
    down = len(shown) if is_wide else -(-len(shown) // 2)
    top = 200 if is_wide else 166
    key = ["Gold: in the cut"] if any(row.rank in in_cut for row in shown) else []
    key += ["Grey: dropped out"] if any(row.dropped for row in shown) else []
    part = f"{shown[0].rank}–{shown[-1].rank} of {len(rows)}" if len(shown) < len(rows) else ""
    bottom = top + down * _LINE
    canvas = Canvas(_WIDTH, bottom + (70 if key or part else _MARGIN))

    inner = _WIDTH - 2 * _MARGIN
    canvas.text(_spelt(title) or "Standings", (_MARGIN, 54), PHONE, ACCENT, "black", width=inner, least=_TYPE)
    room = inner - (0 if is_wide else 170)
    canvas.text(_spelt(subtitle), (_MARGIN, 116), _TYPE, MUTED, "regular", width=room, least=_TYPE)
    if is_wide:
        for heading, right in zip(("Played", "Won", "Points"), _columns(_WIDTH - _MARGIN), strict=True):
            canvas.text(heading, (right, top - 28), _TYPE, MUTED, "regular", "right")
    else:
        canvas.text("Points", (_WIDTH - _MARGIN - 14, 116), _TYPE, MUTED, "regular", "right")

    across = inner if is_wide else (inner - _MARGIN) // 2
    rank_width = max([62, *(measure(str(row.rank), _TYPE) + 16 for row in shown)])
    for index, row in enumerate(shown):
        column, line = divmod(index, down)
        box = Box(_MARGIN + column * (across + _MARGIN), top + line * _LINE, across, _LINE)
        has_won = champion and row is rows[0]
        canvas.box(box, GOLD[3] if has_won else BACKDROP if line % 2 else PANEL, 10)
        draw_rank(canvas, Box(box.x, box.y, rank_width, _LINE), row.rank, row.rank in in_cut, has_won)
        _draw_entrant(canvas, Box(box.x + rank_width, box.y, across - rank_width, _LINE), row, is_wide)

    canvas.text(" · ".join(key), (_MARGIN, bottom + 36), _TYPE, MUTED, "regular")
    canvas.text(part, (_WIDTH - _MARGIN, bottom + 36), _TYPE, PAPER, "regular", "right")
    return canvas.picture("standings.png", _alt(title, subtitle, shown, len(rows), champion and not page))


def _spelt(text: str) -> str:
    """Without emoji; empty if the font lacks its letters."""
    if any(char.isalnum() and not printable(char) for char in text):
        return ""
    return " ".join(printable(text).split())


def _columns(right: int) -> tuple[int, int, int]:
    """The right edges of games played, wins and points."""
    return right - 290, right - 172, right - 14


def _ink(row: StandingsRow) -> Colour:
    return MUTED if row.dropped else PAPER


def draw_rank(canvas: Canvas, box: Box, rank: int, is_in_cut: bool, has_won: bool = False) -> None:
    if has_won:
        canvas.icon(icons.crown, box.centre, _LINE - 8)
        return
    if is_in_cut:
        canvas.shows("in-the-cut")
        canvas.box(box.inset(3), ACCENT, 10)
    canvas.text(str(rank), box.centre, _TYPE, INK if is_in_cut else MUTED, "bold", "centre")


def _draw_entrant(canvas: Canvas, box: Box, row: StandingsRow, is_wide: bool) -> None:
    y, left = box.centre[1], box.x + 12
    played, wins, points = _columns(box.right)
    right = canvas.text(row.points, (points, y), _TYPE, _ink(row), "black", "right").x
    if is_wide:
        canvas.text(str(row.wins), (wins, y), _TYPE, _ink(row), "regular", "right")
        right = canvas.text(str(row.played), (played, y), _TYPE, _ink(row), "regular", "right").x
        if note := _spelt(row.note):
            right = canvas.text(
                note, (played - 76, y), _TYPE, MUTED, "italic", "right", width=240, least=_TYPE
            ).x
    draw_name(canvas, row, Box(left, box.y, right - 16 - left, box.height))


def draw_name(canvas: Canvas, row: StandingsRow, room: Box) -> None:
    if row.dropped:
        canvas.shows("dropped-out")
    name = name_of(row.name, row.rank - 1)
    weight: Weight = "italic" if row.dropped else "bold"
    canvas.text(name, (room.x, room.centre[1]), _TYPE, _ink(row), weight, width=room.width, least=_TYPE)


def _alt(title: str, subtitle: str, shown: Sequence[StandingsRow], entrants: int, champion: bool) -> str:
    """As many whole rows as fit, with names in their own script."""
    alt = " ".join(f"{_short(part, 100)}." for part in (f"Standings of {title}", subtitle) if part)
    for index, row in enumerate(shown):
        note = (
            "champion" if champion and not index else "dropped out" if row.dropped else _short(row.note, 20)
        )
        points = f"{row.points} point" if row.points == "1" else f"{row.points} points"
        facts = ", ".join(filter(None, (_short(row.name.shown or row.name.handle, 40), points, note)))
        entry = f" {row.rank}: {facts}."
        if len(alt + entry) > ALT_LIMIT - 30:
            break
        alt += entry
    return f"{alt} {entrants} entrants in all."


def _short(text: str, limit: int) -> str:
    return " ".join(text.split())[:limit]
