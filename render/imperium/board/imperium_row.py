"""The Imperium Row as a strip under the board: each card's cost, name and Agent icons."""

from render.imperium.board.layout import GAP, Layout
from render.imperium.cards.contents import ramp_of
from render.imperium.icons import emblems
from render.imperium.scene import Scene
from render.kit import TILES, Box, Canvas, icons
from render.kit.palette import MUTED, PANEL, PAPER, SAND
from render.kit.text import BODY, LABEL, SMALL, measure
from render.kit.widgets import RADIUS, counted_icon
from rules.imperium.base.setup import ROW_SIZE
from rules.imperium.pack.catalog import Catalog

_TITLE_WIDTH = 132
_COST_WIDTH = 80
_ICON = 34


def slots(layout: Layout) -> list[Box]:
    return layout.row.split_left(_TITLE_WIDTH)[1].columns(ROW_SIZE, GAP)


def paint_row(canvas: Canvas, layout: Layout) -> None:
    title = layout.row.split_left(_TITLE_WIDTH - GAP)[0]
    canvas.paragraph("Imperium\nRow", title, BODY, SAND[12], "black", "centre", middle=True)


def draw_row(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    earlier = list(scene.earlier.row)
    places = slots(layout)
    for slot in places[len(scene.state.row) :]:
        canvas.box(slot, PANEL, RADIUS)
        canvas.text("Empty", slot.centre, BODY, MUTED, align="centre")
    # A card that kept its place is matched first, so that the ring goes round the new one of two copies.
    moved = []
    for place, (key, slot) in enumerate(zip(scene.state.row, places, strict=False)):
        canvas.place(card_tile(scene.catalog, key, slot.width, slot.height), slot[:2])
        if scene.earlier.row[place : place + 1] == [key]:
            earlier.remove(key)
        else:
            moved.append((key, slot))
    for key, slot in moved:
        if key in earlier:
            earlier.remove(key)
        else:
            canvas.highlight(slot.inset(4), RADIUS - 4)


@TILES.keep
def card_tile(catalog: Catalog, key: str, width: int, height: int) -> Canvas:
    card, ramp = catalog.cards[key], ramp_of(catalog, f"card.{key}")
    canvas = Canvas(width, height)
    canvas.box(canvas.bounds, ramp[3], RADIUS)
    cost, rest = canvas.bounds.split_left(_COST_WIDTH)
    counted_icon(canvas, icons.persuasion, card.cost or 0, cost.centre, 64)
    name, tray = rest._replace(width=rest.width - GAP).inset(0, 6).split_top(height - _ICON - 14, 2)
    if measure(card.name, BODY) <= name.width:
        canvas.text(card.name, (name.x, name.centre[1]), LABEL, PAPER, width=name.width)
    else:
        canvas.paragraph(card.name, name, BODY, PAPER, "bold", middle=True, least=SMALL)
    step = min(_ICON + 4, tray.width // max(1, len(card.icons)))
    for place, icon in enumerate(card.icons):
        canvas.icon(emblems.AGENT_ICONS[icon], (tray.x + step * (place + 0.5), tray.centre[1]), step - 4)
    return canvas
