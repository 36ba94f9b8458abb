"""Immortality: the Bene Tleilax board, with its two tracks and the Axolotl tanks."""

from collections import defaultdict
from collections.abc import Sequence

from render.imperium.board.layout import GAP, RESEARCH_COLUMNS, RESEARCH_ROWS, Layout
from render.imperium.board.tracks import draw_count, draw_marker
from render.imperium.icons import effect_icons, immortality
from render.imperium.scene import Scene
from render.kit import Box, Canvas, Point, icons
from render.kit.flow import ARROW, Run, Symbol, flow
from render.kit.palette import GREEN, GREY, INK, NIGHT, PINK, PLUM, SLATE, VIOLET, Ramp
from render.kit.text import SMALL
from render.kit.widgets import RADIUS, caption, counted_icon
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import TrackStep
from rules.imperium.state import Player

_TRACK_HEIGHT = 84
_TAB_HEIGHT = 50
_START_WIDTH = 104
_POINT = 18
"""How far a cell's corner or a chevron's tip sticks out."""
_TOKEN = 36
_GENE_RAMPS = (SLATE, VIOLET, PINK)
_GENE_GIFTS: dict[int, Run] = {
    1: (Symbol(immortality.onto_deck),),
    2: (Symbol(immortality.research), ARROW, Symbol(icons.draw_card)),
}


def research_cells(catalog: Catalog) -> dict[str, TrackStep]:
    return catalog.rules["research-track"].steps


def cell_ramp(cell: TrackStep) -> Ramp:
    return _GENE_RAMPS[cell.genes]


def marker_run(genes: int) -> Run:
    """A genetic marker, and what it changes."""
    return Symbol(immortality.GENETIC_MARKERS[genes]), *_GENE_GIFTS[genes]


def _tleilaxu_spaces(catalog: Catalog, board: Box) -> list[tuple[TrackStep, Box]]:
    """A space with a bonus is wider, to have room for it beside the tokens."""
    steps = list(catalog.rules["tleilaxu-track"].steps.values())
    track = board.inset(GAP).split_top(_TRACK_HEIGHT)[0]
    shares = [3 + sum(len(effect.gain) for effect in step.reward) for step in steps]
    shares[0] += 1
    unit, spaces = (track.width - _POINT) // sum(shares), []
    for step, share in zip(steps, shares, strict=True):
        box, track = track.split_left(share * unit)
        spaces.append((step, box))
    return spaces


def _track_parts(space: Box) -> tuple[Box, Box, Box]:
    """Its number, where the tokens stand, and its bonus."""
    label, rest = space.split_left(_POINT + 2)[1].inset(0, 3).split_left(22, 8)
    return label, *rest.split_left(2 * _TOKEN + 8)


def cell_box(layout: Layout, board: Box, key: str) -> Box:
    area = board.inset(GAP).split_top(_TRACK_HEIGHT, GAP)[1]
    column, row = layout.research[key]
    across = (area.width - _START_WIDTH - _POINT // 2) // (RESEARCH_COLUMNS - 1)
    down = (area.height - _TAB_HEIGHT) // (RESEARCH_ROWS + 1)
    if not column:
        return Box(area.x, area.y + (row - 1) * down, _START_WIDTH - _POINT // 2, 3 * down)
    return Box(area.x + _START_WIDTH + (column - 1) * across, area.y + row * down, across, 2 * down)


def _tanks(board: Box) -> Box:
    return Box(board.x + GAP, board.bottom - 124, 404, 116)


def paint_board(canvas: Canvas, catalog: Catalog, layout: Layout) -> None:
    board = layout.bene_tleilax
    if board is None:
        return
    canvas.box(board, PLUM[1], RADIUS, PLUM[6])
    _paint_tleilaxu_track(canvas, catalog, board)
    cells = research_cells(catalog)
    for key, cell in cells.items():
        box = cell_box(layout, board, key)
        if layout.research[key][0]:
            reward = effect_icons.runs(catalog, cell.reward, inline=True, terse=True)
            paint_cell(canvas, key, cell_ramp(cell), reward, box)
        else:
            canvas.box(box.inset(0, 2), VIOLET[3], 10, VIOLET[7])
            canvas.icon(immortality.research, (box.centre[0], box.y + 34), 52)
    for key, cell in cells.items():
        for following in cell.next:
            _paint_link(canvas, cell_box(layout, board, key), cell_box(layout, board, following))
    for genes in _GENE_GIFTS:
        if reached := [cell_box(layout, board, key) for key, cell in cells.items() if cell.genes == genes]:
            column = min(reached, key=lambda box: box.x)
            tab = Box(column.x, board.bottom - GAP - _TAB_HEIGHT, column.width, _TAB_HEIGHT)
            canvas.box(tab, _GENE_RAMPS[genes][3], 10, _GENE_RAMPS[genes][7])
            flow(canvas, [marker_run(genes)], tab, 40, least=36)
    tanks = _tanks(board)
    canvas.box(tanks, GREEN[1], 10, GREEN[5])
    canvas.icon(immortality.specimen, (tanks.x + 26, tanks.y + 24), 36)
    caption(canvas, "Specimens", (tanks.x + 52, tanks.y + 24), GREEN[12])


def _paint_tleilaxu_track(canvas: Canvas, catalog: Catalog, board: Box) -> None:
    for number, (step, box) in enumerate(_tleilaxu_spaces(catalog, board)):
        paint_tleilaxu_space(canvas, number, bool(step.reward), box)
        bonus = _track_parts(box)[2]
        runs = effect_icons.runs(catalog, step.reward, inline=True, terse=True)
        if not number:
            canvas.icon(immortality.tleilaxu, bonus.centre, 52)
        flow(canvas, runs, bonus.inset(6, 0), 48, align="left")


def paint_tleilaxu_space(canvas: Canvas, number: int, has_bonus: bool, box: Box) -> None:
    canvas.shows("tleilaxu-track")
    left, right, middle = box.x, box.right - 5, box.centre[1]
    notch = [(left + _POINT, middle)] if number else []
    outline = [
        (left, box.y),
        (right, box.y),
        (right + _POINT, middle),
        (right, box.bottom),
        (left, box.bottom),
    ]
    canvas.polygon([*outline, *notch], GREY[4 if has_bonus else 2], GREY[7])
    canvas.text(str(number), _track_parts(box)[0].centre, SMALL + 4, GREY[9], "black", "centre")


def paint_cell(canvas: Canvas, key: str, ramp: Ramp, reward: Sequence[Run], box: Box) -> None:
    canvas.shows("research-cell")
    middle = box.centre[1]
    left, right, top, bottom = box.x + 3, box.right - 3, box.y + 3, box.bottom - 3
    reach = _POINT // 2
    corners: list[Point] = [(left - reach, middle), (right + reach, middle)]
    lower: list[Point] = [(right - reach, bottom), (left + reach, bottom)]
    outline = [corners[0], (left + reach, top), (right - reach, top), corners[1], *lower]
    canvas.polygon(outline, ramp[2])
    canvas.polygon([*corners, *lower], ramp[4])
    # Without an edge, a token would seem to stand under the bonus of the cell above.
    canvas.line([*outline, outline[0]], ramp[8], 3)
    canvas.text(
        key.upper(), (box.centre[0], box.y + box.height // 4 + 2), SMALL + 2, ramp[9], "black", "centre"
    )
    bonus = box.split_top(box.height // 2 - 2)[1].inset(2, 0)
    flow(canvas, reward, bonus, 44, least=36)


def _paint_link(canvas: Canvas, start: Box, end: Box) -> None:
    """A small arrowhead on the side that two cells share."""
    x, y = end.x, (start.centre[1] + end.centre[1]) / 2
    rise = (end.centre[1] > start.centre[1]) - (end.centre[1] < start.centre[1])
    if start.height != end.height:
        y, rise = end.centre[1], 0
    points = [
        (x + 7, y + 4 * rise),
        (x - 5 + 4 * rise, y - 8 - 2 * rise),
        (x - 5 - 4 * rise, y + 8 - 2 * rise),
    ]
    canvas.polygon(points, NIGHT[12], INK, 1)


def draw_board(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    board = layout.bene_tleilax
    if board is None:
        return
    _draw_tleilaxu_track(canvas, scene, board)
    standing: dict[str, list[Player]] = defaultdict(list)
    for player in scene.sides:
        # A Rival never researches.
        if not player.automated:
            standing[player.research].append(player)
    for key, here in standing.items():
        box = cell_box(layout, board, key)
        if layout.research[key][0]:
            room = Box(box.x + 12, box.y + 5, box.width - 24, box.height // 2 - 7)
            canvas.cover(room)
            canvas.fill(room.inset(20, 2), cell_ramp(research_cells(scene.catalog)[key])[2])
            spots = Box.around(room.centre, min(room.width, 44 * len(here)), room.height).columns(len(here))
        else:
            spots = _two_by_two(box.inset(4).split_top(56)[1])
        _draw_tokens(canvas, scene, here, spots, "research")
    people = [player for player in scene.sides if not player.automated]
    for player, plate in zip(people, _tanks(board).inset(6).split_top(40)[1].columns(4, 4), strict=False):
        draw_count(canvas, player.seat, player.specimens, scene.earlier_player(player).specimens, plate)


def _two_by_two(room: Box) -> list[Box]:
    return [spot for row in room.rows(2) for spot in row.columns(2)]


def _draw_tokens(
    canvas: Canvas, scene: Scene, here: Sequence[Player], spots: Sequence[Box], field: str
) -> None:
    for player, spot in zip(here, spots, strict=False):
        moved = getattr(player, field) != getattr(scene.earlier_player(player), field)
        draw_marker(canvas, player.seat, spot.centre, min(54, spot.width - 2, spot.height - 2), moved)


def _draw_tleilaxu_track(canvas: Canvas, scene: Scene, board: Box) -> None:
    for number, (step, box) in enumerate(_tleilaxu_spaces(scene.catalog, board)):
        _, room, rest = _track_parts(box)
        here = [player for player in scene.sides if player.tleilaxu == number]
        spots = _two_by_two(room) if len(here) > 2 else room.columns(len(here))
        _draw_tokens(canvas, scene, here, spots, "tleilaxu")
        if scene.state.tleilaxu_spice and any("tleilaxu_spice" in effect.words for effect in step.reward):
            counted_icon(
                canvas, icons.spice, scene.state.tleilaxu_spice, (rest.right - 24, rest.centre[1]), 52
            )
