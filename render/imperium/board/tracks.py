"""The influence tracks and the score track."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from render.imperium.board.layout import FACTION_PANELS, SCORE_TRACK, Layout
from render.imperium.icons import effect_icons, emblems, ix
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas, Point, icons
from render.kit.flow import Run, flow
from render.kit.palette import ACCENT, CHANGED, GOLD, INK, NIGHT, PAPER, SAND, Colour
from render.kit.text import BODY, PHONE, SMALL
from render.kit.widgets import RADIUS, caption
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import Player

_LEVELS = 7
_POINT_LEVEL = 2
_ALLIANCE_LEVEL = 4
_SCORES = 13
_MARKS_WIDTH = 46


def _faction(catalog: Catalog, name: str) -> emblems.Faction:
    return (emblems.SIX_PLAYER_TRACKS if catalog.teams else emblems.FACTIONS)[name]


@cache
def _levels(panel: Box) -> list[Box]:
    return Box(panel.x + 7, panel.y + 7, 178, panel.height - 12).rows(_LEVELS, 2)[::-1]


def _alliance_place(panel: Box) -> Point:
    return panel.right - 36, panel.y + 23


def _level_colour(level: int) -> Colour:
    return SAND[4] if level >= _ALLIANCE_LEVEL else NIGHT[3 if level >= _POINT_LEVEL else 2]


def _paint_mark(canvas: Canvas, cell: Box, level: int, reward: Sequence[Run]) -> None:
    if level == _POINT_LEVEL:
        canvas.icon(icons.victory_point, cell.centre, 36)
    elif reward:
        flow(canvas, reward, cell, 40)
    else:
        shade = SAND[9] if level >= _ALLIANCE_LEVEL else NIGHT[8]
        canvas.text(str(level), cell.centre, SMALL, shade, "black", "centre")


def paint_factions(canvas: Canvas, catalog: Catalog) -> None:
    for name, panel in FACTION_PANELS.items():
        ramp, track = _faction(catalog, name).ramp, catalog.tracks[name]
        canvas.box(panel, ramp[1], RADIUS, ramp[6])
        caption(canvas, track.name, (panel.x + 196, panel.y + 24), ramp[12])
        for level, cell in enumerate(_levels(panel)):
            paint_level(
                canvas,
                cell,
                level,
                effect_icons.runs(catalog, track.bonus) if level == _ALLIANCE_LEVEL else (),
            )


def paint_level(canvas: Canvas, cell: Box, level: int, reward: Sequence[Run]) -> None:
    canvas.shows("influence-track")
    canvas.box(cell, _level_colour(level), 7)
    _paint_mark(canvas, cell.split_left(cell.width - _MARKS_WIDTH)[1], level, reward)


def draw_marker(canvas: Canvas, seat: int, centre: Point, size: int, moved: bool) -> None:
    if moved:
        canvas.circle(centre, size // 2 + 9, CHANGED, INK, 2)
    canvas.icon(look(seat).token, centre, size)


def draw_influence(canvas: Canvas, scene: Scene) -> None:
    sides = scene.sides
    for name, panel in FACTION_PANELS.items():
        levels = _levels(panel)
        for lane, player in enumerate(sides):
            cell = levels[min(player.influence[name], _LEVELS - 1)]
            x = cell.x + 2 + (cell.width - _MARKS_WIDTH) * (lane + 0.5) / len(sides)
            moved = player.influence[name] != scene.earlier_player(player).influence[name]
            draw_marker(canvas, player.seat, (x, cell.centre[1]), 31, moved)
            if name in player.snoopers and player.influence[name] < _POINT_LEVEL:
                canvas.icon(ix.snooper, (x, levels[_POINT_LEVEL].centre[1]), 32)
        x, y = _alliance_place(panel)
        holder = next((player for player in sides if name in player.alliances), None)
        if holder:
            plate = Box(round(x) - 62, round(y) - 19, 86, 38)
            changed = name not in scene.earlier_player(holder).alliances
            canvas.box(plate, look(holder.seat).colour, 20, CHANGED if changed else None, 4)
            canvas.icon(look(holder.seat).stamp, (x - 40, y), 26, rim=False)
        canvas.icon(emblems.alliance(_faction(scene.catalog, name).emblem), (x, y), 38)


def _personal_levels(board: Box) -> list[Box]:
    return Box(board.x + 8, board.y + 62, 344, 80).columns(_LEVELS, 2)


def paint_personal_boards(canvas: Canvas, catalog: Catalog, layout: Layout) -> None:
    for team, board in layout.personal_boards.items():
        faction, track = emblems.FACTIONS[team], catalog.tracks[f"{team}_own"]
        canvas.box(board, faction.ramp[1], RADIUS, faction.ramp[6])
        canvas.icon(faction.emblem, (board.x + 32, board.y + 32), 44)
        for level, cell in enumerate(_personal_levels(board)):
            paint_personal_level(canvas, cell, level, effect_icons.runs(catalog, track.team.get(level, ())))


def paint_personal_level(canvas: Canvas, cell: Box, level: int, reward: Sequence[Run]) -> None:
    canvas.shows("commander-track")
    canvas.box(cell, _level_colour(level), 7)
    _paint_mark(canvas, cell.split_top(44)[0], level, reward)


def draw_personal_boards(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    for team, board in layout.personal_boards.items():
        commander, *_ = members = scene.team(team)
        level = commander.influence[team]
        cell = _personal_levels(board)[min(level, _LEVELS - 1)]
        moved = level != scene.earlier_player(commander).influence[team]
        draw_marker(canvas, commander.seat, (cell.centre[0], cell.bottom - 19), 31, moved)
        canvas.text(
            f"Team {scene.team_name(team)}", (board.x + 62, board.y + 32), BODY, PAPER, "black", width=216
        )
        draw_team_score(canvas, sum(player.vp for player in members), (board.x + 348, board.y + 32))


def draw_team_score(canvas: Canvas, points: int, right_end: Point) -> None:
    canvas.shows("team-score")
    canvas.text(str(points), right_end, PHONE, ACCENT, "black", "right")


@cache
def _score_cells() -> list[Box]:
    return SCORE_TRACK.inset(4).rows(_SCORES, 2)[::-1]


def paint_score_track(canvas: Canvas, catalog: Catalog) -> None:
    canvas.box(SCORE_TRACK, INK, RADIUS)
    for score, cell in enumerate(_score_cells()):
        paint_score(canvas, cell, score, catalog.hooks.winning_score)


def paint_score(canvas: Canvas, cell: Box, score: int, winning: int) -> None:
    canvas.shows("score-track")
    canvas.box(cell, _score_colour(score, winning), 10)
    canvas.text(str(score), cell.centre, BODY, GOLD[12] if score >= winning else NIGHT[9], "black", "centre")


def _score_colour(score: int, winning: int) -> Colour:
    return GOLD[4] if score >= winning else NIGHT[3]


def draw_scores(canvas: Canvas, scene: Scene) -> None:
    standing: dict[int, list[Player]] = defaultdict(list)
    for player in scene.state.players:
        if player.scores:
            standing[max(0, min(player.vp, _SCORES - 1))].append(player)
    cells = _score_cells()
    for score, here in standing.items():
        cell = cells[score]
        canvas.cover(cell)
        canvas.fill(cell.inset(10), _score_colour(score, scene.catalog.hooks.winning_score))
        across = 1 if len(here) == 1 else 2
        rows = cell.rows(-(-len(here) // across))
        spots = [spot for row in rows for spot in row.columns(across)]
        for player, spot in zip(here, spots, strict=False):
            size = min(52, spot.width - 4, spot.height - 2)
            draw_marker(canvas, player.seat, spot.centre, size, player.vp != scene.earlier_player(player).vp)


def draw_count(canvas: Canvas, seat: int, count: int, earlier: int, box: Box) -> None:
    """A player's troops in a place that all share. The plate has their colour only if they have some."""
    owner = look(seat)
    canvas.shows("shared-count")
    canvas.box(box, owner.colour if count else NIGHT[1], 10, CHANGED if count != earlier else None, 6)
    shape, number = box.inset(box.width // 8 if box.width > 120 else 4, 0).columns(2)
    canvas.icon(owner.stamp if count else owner.token, shape.centre, 32, rim=not count)
    size = min(PHONE, box.height - 4)
    canvas.text(
        str(count),
        number.centre,
        size,
        owner.ink if count else NIGHT[8],
        "black",
        "centre",
        width=number.width + 8,
    )
