"""From a game's views, round by round, to the two pictures of its recap."""

from collections.abc import Sequence

import rules
from render.kit import PLAYERS, icons, name_of
from render.kit.palette import RED, SPICE, TEAL, WATER
from render.painter import Name, Picture, painter_for
from render.recap.chart import Line, Look, draw_chart
from render.recap.places import Placed, placed
from render.recap.points import Row, draw_points

_TEAMS = (Look(WATER[11], icons.flag, WATER), Look(SPICE[9], icons.shield, SPICE), Look(TEAL[9], icons.star))
THREAT = Look(RED[8], icons.skull, RED)


def player_look(view: rules.View, order: int) -> Look:
    """`order` is an index in `Engine.standings`."""
    player = painter_for(view.setup).player_look(view, order) or PLAYERS[order % len(PLAYERS)]
    return Look(player.colour, player.token)


def team_look(number: int) -> Look:
    return _TEAMS[number % len(_TEAMS)]


def pictures(
    rounds: Sequence[tuple[int, rules.View]], result: rules.Result, names: Sequence[Name]
) -> list[Picture]:
    """`rounds` has the public view as each round ended. A team is charted as one line."""
    last = rounds[-1][1]
    engine = rules.engine(last.setup.game)
    history = [engine.standings(view) for _, view in rounds]
    sides = placed(history[-1], result, engine.cooperative)
    teams = list(dict.fromkeys(side.team for side in history[-1] if side.team))

    def row(side: Placed) -> Row:
        standing = side.standing
        look = THREAT if engine.cooperative and standing.seat is None else player_look(last, side.order)
        if standing.seat is None:
            name, role = standing.role, ""
        else:
            name, role = name_of(names[standing.seat], standing.seat), standing.role
        return Row(name, role, look, standing.score, standing.sources, side.won)

    rows = [row(side) for side in sides]
    lines: dict[str | int, Line] = {}
    for side, drawn in zip(sides, rows, strict=True):
        team = side.standing.team
        scores = [
            sum(one.score for n, one in enumerate(then) if (one.team == team if team else n == side.order))
            for then in history
        ]
        look = team_look(teams.index(team)) if team else drawn.look
        won = any(one.won for one in sides if one.standing.team == team) if team else side.won
        lines[team or side.order] = Line(team or drawn.name, look, scores, won)

    title, where = engine.score_name, "Where the points came from"
    if engine.cooperative:
        title = where = " and ".join([title, *(s.role.lower() for s in history[-1] if s.seat is None)])
    numbers = [number for number, _ in rounds]
    chart = draw_chart(title, engine.round_name, numbers, list(lines.values()))
    return [chart, draw_points(where, rows)]
