"""The Imperium Row under the board: each card's name, cost and Agent icons, sized for a phone."""

from collections.abc import Sequence

from render.imperium.board.layout import GAP, Layout
from render.imperium.cards.contents import agent_icons, price_of, ramp_of
from render.imperium.icons import immortality
from render.imperium.scene import Scene
from render.kit import TILES, Box, Canvas, Icon
from render.kit.flow import Symbol
from render.kit.palette import MUTED, PANEL, PAPER, Ramp
from render.kit.text import HEADING, PHONE
from render.kit.widgets import RADIUS
from rules.imperium import sandbox
from rules.imperium.base.setup import ROW_SIZE
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import TLEILAXU_ROW
from rules.imperium.sets.immortality import tleilaxu_row

_NAME_SIZE = 56
_TRAY_HEIGHT = 62
_ICON = 48


def slots(layout: Layout) -> list[Box]:
    return layout.row.columns(ROW_SIZE, GAP)


def draw_row(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    earlier = list(scene.earlier.row)
    places = slots(layout)
    for slot in places[len(scene.state.row) :]:
        canvas.box(slot, PANEL, RADIUS)
        canvas.text("Empty", slot.centre, HEADING, MUTED, align="centre")
    # A card that kept its place is matched first, so that the ring goes round the new one of two copies.
    moved = []
    for place, (key, slot) in enumerate(zip(scene.state.row, places, strict=False)):
        canvas.place(card_tile(scene.catalog, key, slot.width, slot.height), slot[:2])
        canvas.has_card(sandbox.ROW, scene.catalog.name(f"card.{key}"), slot)
        if scene.earlier.row[place : place + 1] == [key]:
            earlier.remove(key)
        else:
            moved.append((key, slot))
    for key, slot in moved:
        if key in earlier:
            earlier.remove(key)
        else:
            canvas.highlight(slot.inset(4), RADIUS - 4)


def tleilaxu_slots(row: Box) -> list[Box]:
    """From the top: the card next to the deck, the other, and Reclaimed Forces."""
    return row.rows(tleilaxu_row.ROW_SIZE + 1, GAP)


def draw_tleilaxu_row(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.tleilaxu_row is None:
        return
    dealt = scene.state.tleilaxu_row
    keys = (*dealt, *[""] * (tleilaxu_row.ROW_SIZE - len(dealt)), *scene.catalog.pile(TLEILAXU_ROW))
    for key, slot in zip(keys, tleilaxu_slots(layout.tleilaxu_row), strict=False):
        if not key:
            canvas.box(slot, PANEL, RADIUS)
            canvas.text("Empty", slot.centre, HEADING, MUTED, align="centre")
            continue
        canvas.place(card_tile(scene.catalog, key, slot.width, slot.height), slot[:2])
        canvas.has_card(sandbox.TLEILAXU_ROW, scene.catalog.name(f"card.{key}"), slot)
        if key in dealt and key not in scene.earlier.tleilaxu_row:
            canvas.highlight(slot.inset(4), RADIUS - 4)


@TILES.keep
def card_tile(catalog: Catalog, key: str, width: int, height: int) -> Canvas:
    card, canvas = catalog.cards[key], Canvas(width, height)
    shown = ((immortality.graft,) if card.graft else ()) + agent_icons(card)
    paint_tile(canvas, card.name, ramp_of(catalog, f"card.{key}"), price_of(card), shown)
    return canvas.packed()


def paint_tile(canvas: Canvas, title: str, ramp: Ramp, price: Symbol, shown: Sequence[Icon]) -> None:
    canvas.shows("row-card", "card-colour")
    canvas.box(canvas.bounds, ramp[3], RADIUS, ramp[5])
    name, tray = canvas.bounds.split_top(canvas.bounds.height - _TRAY_HEIGHT)
    canvas.box(tray.inset(4, 2).moved(0, -2), ramp[1], RADIUS - 4)
    canvas.icon(price.icon, (tray.x + 36, tray.centre[1] - 2), _ICON)
    cost = canvas.text(price.label, (tray.x + 66, tray.centre[1] - 2), PHONE, PAPER, "black")
    canvas.paragraph(title, name.inset(12, 4), _NAME_SIZE, PAPER, "bold", "centre", middle=True)
    step = min(_ICON + 4, (tray.right - cost.right - 20) // max(1, len(shown)))
    for place, icon in enumerate(shown):
        x = tray.right - 10 - step * (len(shown) - place - 0.5)
        canvas.icon(icon, (x, tray.centre[1] - 2), step - 4)
