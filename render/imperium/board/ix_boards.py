"""Rise of Ix: the Shipping track on the CHOAM overlay, and the Ix board."""

from render.imperium.board.layout import GAP, Layout
from render.imperium.board.tracks import draw_count, draw_marker
from render.imperium.icons import effect_icons, ix
from render.imperium.scene import Scene
from render.kit import TILES, Box, Canvas, Pen, icons
from render.kit.flow import flow
from render.kit.palette import MUTED, NIGHT, OLIVE, PAPER, RUST, TEAL, WATER
from render.kit.text import BODY, HEADING, SMALL, fit_block, printable
from render.kit.widgets import RADIUS, caption, counted_icon
from rules.imperium import sandbox
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import Tile
from rules.imperium.sets.ix.shipping import TOP, TRACK
from rules.imperium.text.card_text import abilities_text, brief, effects_text, words_text
from rules.imperium.vocabulary import COSTS

_LANES_WIDTH = 140
_STACKS = 3
_COUNT_WIDTH = 60


def _track_spaces(track: Box) -> list[tuple[Box, Box]]:
    """From the start upwards: where the Freighters stand, and the reward."""
    return [row.split_left(_LANES_WIDTH, 4) for row in track.rows(TOP + 1, 4)[::-1]]


def paint_shipping_track(canvas: Canvas, catalog: Catalog, layout: Layout) -> None:
    if layout.shipping_track is None:
        return
    for space, (lanes, reward) in enumerate(_track_spaces(layout.shipping_track)):
        paint_shipping_space(canvas, space, lanes)
        if space:
            canvas.box(reward, RUST[3], 10)
            effects = catalog.pieces[TRACK].on.get(f"recall_{space}", ())
            flow(canvas, effect_icons.runs(catalog, effects, inline=True, terse=True), reward.inset(2, 8), 56)
        else:
            canvas.icon(ix.freighter, (reward.x + 26, reward.centre[1]), 42)
            canvas.text("Shipping", (reward.x + 54, reward.centre[1]), SMALL + 2, RUST[12], "black")


def paint_shipping_space(canvas: Canvas, space: int, lanes: Box) -> None:
    canvas.shows("shipping-track")
    left, top, middle, right, bottom = lanes.x, lanes.y, lanes.centre[0], lanes.right, lanes.bottom
    foot = [(right, bottom + 14), (middle, bottom - 2), (left, bottom + 14)]
    tip = [(left, top + 16), (middle, top), (right, top + 16)]
    canvas.polygon([*tip, *(foot if space else [(right, bottom), (left, bottom)])], NIGHT[2], RUST[6])
    canvas.text(str(space), (middle, top + 19), SMALL, RUST[9], "black", "centre")


def draw_freighters(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.shipping_track is None:
        return
    spaces = _track_spaces(layout.shipping_track)
    for lane, player in enumerate(scene.sides):
        spot = spaces[player.freighter][0].inset(2, 0).columns(len(scene.sides))[lane]
        moved = player.freighter != scene.earlier_player(player).freighter
        draw_marker(canvas, player.seat, spot.moved(0, 14).centre, 32, moved)


def _sections(board: Box) -> tuple[Box, list[Box]]:
    """The Negotiators' banner, and the Tech stacks from the top."""
    banner, stacks = board.inset(GAP).split_left(456)[1].split_left(216, GAP)
    return banner, stacks.rows(_STACKS, 6)


def tile_boxes(board: Box) -> list[Box]:
    """Each stack's top tile, which leaves room beside it for how many are left."""
    return [slot.split_left(slot.width - _COUNT_WIDTH)[0] for slot in _sections(board)[1]]


def _paint_planet(board: Box, pen: Pen) -> None:
    centre = (board.x + 426, board.y + 44)
    pen.circle(centre, 30, WATER[5])
    pen.within(centre, 0.64).path(
        "M-40 -20 Q-10 -34 6 -14 Q-6 6 -44 10 Z M4 14 Q30 -4 44 10 Q34 38 8 44 Z", RUST[6]
    )


def paint_ix_board(canvas: Canvas, layout: Layout) -> None:
    board = layout.ix_board
    if board is None:
        return
    canvas.box(board, OLIVE[1], RADIUS, OLIVE[6])
    canvas.sketch(Box(board.x + 360, board.y + 4, 120, 120), lambda pen: _paint_planet(board, pen))
    caption(canvas, "Ix", (board.x + 200, board.y + 24), OLIVE[12], "centre")
    banner, stacks = _sections(board)
    canvas.box(banner, OLIVE[3], 10, OLIVE[5])
    canvas.icon(ix.negotiator, (banner.x + 28, banner.y + 30), 40)
    canvas.text("Negotiators", (banner.x + 54, banner.y + 30), BODY, OLIVE[13], "black", width=156)
    for stack in stacks:
        canvas.box(stack, OLIVE[2], 10)


def draw_ix_board(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.ix_board is None:
        return
    banner, slots = _sections(layout.ix_board)
    for player, row in zip(scene.sides, banner.inset(GAP).split_top(48)[1].rows(4, 4), strict=False):
        draw_count(canvas, player.seat, player.negotiators, scene.earlier_player(player).negotiators, row)
    showing = {stack[-1] for stack in scene.earlier.tech_stacks if stack}
    for stack, slot, tile in zip(scene.state.tech_stacks, slots, tile_boxes(layout.ix_board), strict=False):
        if not stack:
            canvas.text("Sold out", slot.centre, HEADING, MUTED, align="centre")
            continue
        under = slot.split_left(tile.width)[1]
        canvas.place(tech_tile(scene.catalog, stack[-1], tile.width, tile.height), tile[:2])
        canvas.has_card(sandbox.TECH, scene.catalog.name(f"tech.{stack[-1]}"), tile)
        canvas.text(str(len(stack)), under.moved(0, -14).centre, HEADING, OLIVE[12], "black", "centre")
        canvas.text("left", under.moved(0, 24).centre, SMALL, OLIVE[10], align="centre")
        if stack[-1] not in showing:
            canvas.highlight(tile.inset(7), 6)


@TILES.keep
def tech_tile(catalog: Catalog, key: str, width: int, height: int) -> Canvas:
    tile = catalog.tech[key]
    canvas = Canvas(width, height, OLIVE[2])
    canvas.box(canvas.bounds, TEAL[3], 10, TEAL[6])
    cost, rest = canvas.bounds.split_left(96)
    name, text = rest.split_left(330, GAP)
    counted_icon(canvas, icons.spice, tile.cost, cost.centre, 84)
    canvas.paragraph(tile.name, name.inset(0, 2), 54, PAPER, "bold", middle=True)
    canvas.box(text.inset(3), TEAL[1], 8)
    room = text.inset(12, 4)
    canvas.paragraph(_tile_text(tile, room), room, BODY + 2, middle=True)
    return canvas.packed()


def _tile_text(tile: Tile, room: Box) -> str:
    """All that the tile does, or else where to read it: half an ability would mislead."""
    parts = [
        f"Extra cost: {words_text(tile.pay, COSTS)}" if tile.pay else "",
        f"When acquired: {effects_text(tile.acquire)}" if tile.acquire else "",
        abilities_text(tile),
    ]
    text = printable(brief(". ".join(filter(None, parts)) + "."))
    is_cut = fit_block(text, room.width, room.height, SMALL)[0][-1].endswith("…")
    return "Its text is in the Row picture." if is_cut else text
