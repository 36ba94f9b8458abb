"""A line chart of the score, round by round."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from render.kit.canvas import Canvas
from render.kit.geometry import Box, Point
from render.kit.palette import ACCENT, EDGE, MUTED, NIGHT, PAPER
from render.kit.players import PLAYERS
from render.kit.text import HEADING, LABEL, PHONE, name_of
from render.kit.widgets import caption, panel
from render.painter import Name, Picture

_PLOT = Box(130, 205, 930, 645)
_LEGEND = Box(1130, 150, 440, 820)
_MOST_LABELS = 12


class Line(NamedTuple):
    """`scores` has one value a round. `look` indexes `PLAYERS`: a seat, or the next free one."""

    name: Name
    scores: Sequence[int]
    look: int


def score_chart(title: str, lines: Sequence[Line], first_round: int = 1, step_name: str = "Round") -> Picture:
    lines = [line for line in lines if line.scores]
    scores = [score for line in lines for score in line.scores]
    low, high = min([0, *scores]), max([1, *scores])
    rounds = max([2, *(len(line.scores) for line in lines)])

    def at(index: int, score: float) -> Point:
        across, up = index / (rounds - 1), (score - low) / (high - low)
        return _PLOT.x + _PLOT.width * across, _PLOT.bottom - _PLOT.height * up

    canvas = Canvas(1600, 1000)
    canvas.text(title, (40, 78), PHONE, PAPER, "black", width=1520)
    panel(canvas, Box(30, 150, 1080, 820))
    for score in range(low, high + 1, math.ceil((high - low) / _MOST_LABELS)):
        y = round(at(0, score)[1])
        canvas.fill(Box(_PLOT.x, y - 1, _PLOT.width, 2), NIGHT[3] if score else EDGE)
        canvas.text(str(score), (_PLOT.x - 40, y), LABEL, MUTED, align="right")
    for index in range(0, rounds, math.ceil(rounds / _MOST_LABELS)):
        canvas.text(
            str(first_round + index), (at(index, 0)[0], _PLOT.bottom + 52), LABEL, MUTED, align="centre"
        )
    caption(canvas, step_name, (_PLOT.centre[0], _PLOT.bottom + 98), align="centre")

    for order, line in enumerate(lines):
        player = PLAYERS[line.look % len(PLAYERS)]
        # Level scores would hide each other, so each line runs a little to one side.
        nudge = (order - (len(lines) - 1) / 2) * 8
        points = [at(index, score) for index, score in enumerate(line.scores)]
        points = [(x + nudge, y + nudge) for x, y in points]
        canvas.line(points, player.colour, 7)
        for point in points[:: -math.ceil(rounds / 24)]:
            canvas.icon(player.token, point, 34)

    ranked = sorted(lines, key=lambda line: -line.scores[-1])
    for row, line in zip(_LEGEND.rows(max(len(ranked), 6), 12), ranked, strict=False):
        panel(canvas, row)
        middle = row.centre[1]
        canvas.icon(PLAYERS[line.look % len(PLAYERS)].token, (row.x + 48, middle), 56)
        canvas.text(name_of(line.name, line.look), (row.x + 92, middle), HEADING, width=240)
        canvas.text(str(line.scores[-1]), (row.right - 20, middle), PHONE, ACCENT, "black", "right", width=80)

    told = (f"{name_of(line.name, line.look)}: {', '.join(map(str, line.scores))}." for line in ranked)
    return canvas.picture(
        "chart.png", f"{title}, {step_name.lower()} by {step_name.lower()}. {' '.join(told)}"
    )
