"""The Conflict: its card, the garrisons, the forces and the combat track."""

from collections import defaultdict
from functools import cache
from operator import attrgetter

from render.imperium.board.layout import COMBAT_AREA, CONFLICT_CARD
from render.imperium.cards import illustration, motifs
from render.imperium.icons import effect_icons, emblems, ix, pieces
from render.imperium.scene import Scene, look
from render.kit import TILES, Box, Canvas, Icon, Pen, Point, icons
from render.kit.canvas import Align
from render.kit.flow import Run, Symbol, Word, flow
from render.kit.palette import CHANGED, DUNE, GOLD, GREY, INK, NIGHT, PAPER, RED, RUST, SAND, SPICE
from render.kit.pen import outlines
from render.kit.text import HUGE, LABEL, PHONE, SMALL
from render.kit.widgets import RADIUS, caption, round_off, tallied_icon
from rules.imperium import sandbox
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import Player

PLACES = (("1st", GOLD[12]), ("2nd", GREY[12]), ("3rd", DUNE[10]))
_TRACK_LENGTH = 20
_FORCES_AREA, _TRACK = COMBAT_AREA.inset(8).split_top(280, 6)
_GARRISON_RADIUS = 62
_GARRISON = attrgetter("garrison", "sardaukar_garrison", "dreadnought_garrison", "hooks")
_BLADE = (
    "M170 -128 C130 -40 30 34 -70 74 L-58 96 L-72 102 L-82 84 L-150 122 L-164 100 L-96 60 "
    "L-106 42 L-92 36 L-82 50 C10 0 100 -60 170 -128"
)


@TILES.keep
def conflict_card(catalog: Catalog, key: str, width: int, height: int) -> Canvas:
    conflict = catalog.conflicts[key]
    canvas = Canvas(width, height, RUST[1])
    row_height = round(min(height * 0.185, width * 0.2))
    head, rewards = canvas.bounds.split_top(height - 3 * row_height - 8)
    title = head
    if head.height > 200:
        title, picture = head.split_top(round(width * 0.24))
        art = Canvas(picture.width, picture.height)
        illustration.paint_illustration(
            art, conflict.name, RED if conflict.level == 3 else SPICE, motifs.soldier
        )
        canvas.place(art, picture[:2])
    canvas.fill(title, RED[4])
    badge = round(width * 0.15) if conflict.icon else 0
    room = title.inset(width // 25, width // 40)._replace(width=width - width // 12 - badge)
    canvas.paragraph(conflict.name.split(" (")[0], room, max(PHONE, width // 10), PAPER, "black", middle=True)
    if conflict.icon:
        # A Conflict over a place is one that the Shield Wall protects.
        marks: list[Icon] = [pieces.BATTLE_ICONS[conflict.icon]]
        if conflict.location:
            marks.append(pieces.shield_wall)
        size = min(badge, (title.height - 28) // len(marks))
        for mark, cell in zip(marks, title.inset(0, 12).rows(len(marks), 0), strict=True):
            canvas.icon(mark, (width - 14 - badge / 2, cell.centre[1]), size)
    rows = rewards.inset(8, 5).moved(0, -1).rows(3, 4)
    for place, (reward, row) in enumerate(zip(conflict.rewards, rows, strict=True)):
        canvas.box(row, RUST[2 if place else 3], 10)
        label, rest = row.split_left(round(width * 0.16))
        draw_place(canvas, place, label.centre, max(SMALL, width // 15))
        flow(
            canvas,
            effect_icons.runs(catalog, reward, inline=True, terse=True),
            rest.inset(4, 0),
            round(row.height * 0.22) * 4,
        )
    radius = width // 24 if head.height > 200 else RADIUS
    canvas.box(canvas.bounds, None, radius, RED[8], width // 120)
    round_off(canvas, radius)
    return canvas


def draw_place(canvas: Canvas, place: int, at: Point, size: int, align: Align = "centre") -> None:
    label, colour = PLACES[place]
    canvas.shows("reward-place")
    canvas.text(label, at, size, colour, "black", align)


@cache
def _quarters() -> list[tuple[Box, tuple[int, int]]]:
    """Clockwise from the top left: the plate for the forces, and the centre of the garrison."""
    top, bottom = (row.columns(2, 24) for row in _FORCES_AREA.rows(2, 12))
    quarters = []
    for cell, on_left in ((top[0], True), (top[1], False), (bottom[1], False), (bottom[0], True)):
        side = 2 * _GARRISON_RADIUS + 18
        plate = cell.split_left(side)[1] if on_left else cell._replace(width=cell.width - side)
        x = cell.x + _GARRISON_RADIUS if on_left else cell.right - _GARRISON_RADIUS
        quarters.append((plate, (x, cell.centre[1])))
    return quarters


@cache
def _track_cells() -> list[Box]:
    return [cell for row in _TRACK.rows(2, 2) for cell in row.columns(_TRACK_LENGTH // 2, 2)]


def _paint_blades(pen: Pen) -> None:
    centre = _FORCES_AREA.centre
    for radius, shade in ((270, 2), (190, 3), (120, 4)):
        pen.circle(centre, radius, RUST[shade])
    for turn in (-1, 1):
        pen.polygon(
            [(centre[0] + turn * x, centre[1] + y) for x, y in outlines(_BLADE)[0]],
            RUST[7 + turn],
            RUST[2],
            3,
        )


def paint_combat_area(canvas: Canvas) -> None:
    canvas.box(COMBAT_AREA, RUST[1], RADIUS, INK)
    canvas.sketch(
        Box(_FORCES_AREA.x, COMBAT_AREA.y + 2, _FORCES_AREA.width, _FORCES_AREA.height + 8), _paint_blades
    )
    for _, garrison in _quarters():
        canvas.circle(garrison, _GARRISON_RADIUS, RUST[2])
    for number, cell in enumerate(_track_cells(), 1):
        paint_track_cell(canvas, number, cell)


def paint_track_cell(canvas: Canvas, number: int, cell: Box) -> None:
    canvas.shows("combat-track")
    canvas.box(cell, RUST[2], 6)
    canvas.text(str(number), cell.centre, SMALL, RUST[8], "bold", "centre")


def draw_combat_area(canvas: Canvas, scene: Scene) -> None:
    state = scene.state
    if state.conflict:
        card = conflict_card(scene.catalog, state.conflict, *CONFLICT_CARD[2:])
        canvas.place(card, CONFLICT_CARD[:2], 2 * RADIUS)
        canvas.has_card(sandbox.CONFLICT, scene.catalog.name(f"conflict.{state.conflict}"), CONFLICT_CARD)
        if state.extra_rewards:
            corner = (CONFLICT_CARD.right - 22, CONFLICT_CARD.y + 170)
            tallied_icon(
                canvas, emblems.influence(emblems.any_faction), f"+{state.extra_rewards}", corner, 56
            )
        if state.conflict != scene.earlier.conflict:
            canvas.highlight(CONFLICT_CARD)
    else:
        canvas.box(CONFLICT_CARD, RED[2], RADIUS, RED[6], 3)
        canvas.icon(icons.swords, CONFLICT_CARD.moved(0, -30).centre, 150)
        caption(canvas, "Conflict deck", CONFLICT_CARD.moved(0, 110).centre, RED[11], "centre", LABEL)
    for player, (plate, garrison) in zip(scene.sides, _quarters(), strict=False):
        draw_garrison(canvas, player, scene.earlier_player(player), garrison)
        _draw_forces(canvas, scene, player, plate)
    _draw_track(canvas, scene)


def draw_garrison(canvas: Canvas, player: Player, was: Player, centre: tuple[int, int]) -> None:
    owner, (x, y) = look(player.seat), centre
    canvas.shows("garrison")
    if _GARRISON(player) != _GARRISON(was):
        canvas.circle(centre, _GARRISON_RADIUS + 7, None, CHANGED, 6)
    canvas.circle(centre, _GARRISON_RADIUS, NIGHT[1], owner.colour, 6)
    canvas.icon(owner.token, (x, y - 34), 28)
    canvas.text(str(player.garrison), (x, y + 12), PHONE, PAPER, "black", "centre")
    if player.sardaukar_garrison:
        label = str(player.sardaukar_garrison) if player.sardaukar_garrison > 1 else ""
        flow(canvas, [(Symbol(pieces.sardaukar, label),)], Box.around((x + 47, y - 44), 44), 40)
    if player.hooks:
        canvas.circle((x - 45, y - 44), 23, DUNE[5], INK)
        canvas.icon(pieces.hooks, (x - 45, y - 44), 32)
    for side in (1, -1)[: player.dreadnought_garrison]:
        canvas.icon(ix.dreadnought, (x + side * 46, y + 57), 42, owner.ramp)


def _units(player: Player) -> Run:
    ramp = look(player.seat).ramp
    kinds = (
        (Symbol(icons.troop, ramp=ramp), player.troops),
        (Symbol(pieces.sardaukar), player.sardaukar),
        (Symbol(ix.dreadnought, ramp=ramp), player.dreadnoughts),
        (Symbol(pieces.worm), player.sandworms),
        (Symbol(pieces.agent, ramp=ramp), player.fighters),
    )
    present = [(symbol, count) for symbol, count in kinds if count]
    if len(present) > 2:
        return tuple(symbol._replace(label=str(count)) for symbol, count in present)
    return tuple(token for symbol, count in present for token in (symbol, Word(str(count), "black")))


def _draw_forces(canvas: Canvas, scene: Scene, player: Player, plate: Box) -> None:
    strength = scene.view.strengths[player.seat]
    if not player.units:
        return
    if (player.units, strength) != (scene.earlier_player(player).units, scene.before.strengths[player.seat]):
        canvas.highlight(plate)
    draw_strength(canvas, player, strength, plate)


def draw_strength(canvas: Canvas, player: Player, strength: int, plate: Box) -> None:
    owner = look(player.seat)
    canvas.shows("strength")
    canvas.box(plate, owner.colour, RADIUS, INK)
    top, bottom = plate.inset(5).split_top(78)
    canvas.box(bottom, NIGHT[1], 10)
    canvas.icon(owner.stamp, (top.x + 30, top.centre[1]), 36, rim=False)
    canvas.text(str(strength), top.centre, HUGE, owner.ink, "black", "centre", width=116)
    canvas.icon(icons.sword, (top.right - 30, top.centre[1]), 48, SAND)
    flow(canvas, [_units(player)], bottom, 44)


def _draw_track(canvas: Canvas, scene: Scene) -> None:
    """Past 20 a marker goes round again, as on the board."""
    markers: dict[int, list[int]] = defaultdict(list)
    for seat, strength in enumerate(scene.view.strengths):
        if strength:
            markers[(strength - 1) % _TRACK_LENGTH].append(seat)
    for place, seats in markers.items():
        cell = _track_cells()[place]
        canvas.cover(cell)
        canvas.fill(cell.inset(6), RUST[2])
        for seat, spot in zip(seats, cell.columns(len(seats)), strict=True):
            canvas.icon(look(seat).token, spot.centre, 30)
