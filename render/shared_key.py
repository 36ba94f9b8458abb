"""`SAMPLES`: the symbols of the charts, the animation and an event's standings."""

from render import standings
from render.kit import PLAYERS, Box, Canvas, icons
from render.kit.samples import Sample, of_icons
from render.kit.symbols import Tinted
from render.painter import Name
from render.recap import animation, chances, chart, points, summary

_LOOK = chart.Look(PLAYERS[1].colour, PLAYERS[1].token)


def _score_line(canvas: Canvas, box: Box) -> None:
    chart.draw_line(canvas, [(20, 76), (70, 60), (120, 24)], chart.Line("", _LOOK, ()))


def _points_bar(canvas: Canvas, box: Box) -> None:
    sources = {"one": 3, "other": 2}
    colours = dict(zip(sources, points.COLOURS, strict=False))
    points.draw_bar(canvas, sources, colours, 5, Box.around(box.centre, box.width - 8, 52))


def _chance(canvas: Canvas, box: Box) -> None:
    chances.draw_area(canvas, box.inset(8), [(8, 70), (50, 56), (80, 66), (132, 20)], _LOOK)


def _progress(canvas: Canvas, box: Box) -> None:
    animation.draw_progress(canvas.image, Box.around(box.centre, box.width - 8, 12), 0.6)
    canvas.shows("progress")


def _dropped_out(canvas: Canvas, box: Box) -> None:
    row = standings.StandingsRow(1, Name("Ana"), "", 0, 0, dropped=True)
    standings.draw_name(canvas, row, box.inset(28, 0))


SAMPLES = {
    "winner": of_icons(icons.crown),
    "score-line": Sample(_score_line),
    "points-bar": Sample(_points_bar),
    "team-line": of_icons(*(Tinted(look.icon, look.ramp) for look in map(summary.team_look, (0, 1)))),
    "threat-line": of_icons(Tinted(summary.THREAT.icon, summary.THREAT.ramp)),
    "chance": Sample(_chance),
    "turning-point": Sample(lambda canvas, box: chances.draw_number(canvas, 1, box.centre)),
    "progress": Sample(_progress),
    "in-the-cut": Sample(
        lambda canvas, box: standings.draw_rank(canvas, Box.around(box.centre, 70), 2, True)
    ),
    "dropped-out": Sample(_dropped_out),
}
