"""The pictures besides the board: a player's hand, the missions with the villain, and the decks."""

from collections import Counter
from collections.abc import Sequence

from render.clone_wars import cards as faces
from render.clone_wars import symbols
from render.clone_wars.board import EDGE, GROUND, PANEL, QUIET, sorted_hand
from render.clone_wars.portraits import medallion
from render.kit import PLAYERS, Box, Canvas, CardGrid, Point, text, widgets
from render.kit.palette import GOLD, PAPER, RED, SLATE
from rules.clone_wars import sandbox
from rules.clone_wars.position import Position
from rules.clone_wars.state import HAND_LIMIT
from rules.clone_wars.text.card_text import jedi_text
from rules.clone_wars.view import CloneWarsView
from rules.core.text import tallied

MARGIN = 20
_CARD = (320, 440)
_HAND_GRID = CardGrid(4, _CARD[0], MARGIN)
_MISSION_GRID = CardGrid(2, faces.WIDTH, 24)
_BANNER = 190


def draw_hand(view: CloneWarsView, names: Sequence[str]) -> Canvas:
    """Like cards are shown once, with their count."""
    position = view.position
    mine = [
        index for index in position.turn_order(view.state.active) if view.state.jedi[index].seat == view.seat
    ]
    piles = {index: Counter(sorted_hand(view.state.jedi[index])) for index in mine}
    heights = {
        index: _BANNER + MARGIN + _HAND_GRID.height(len(pile), _CARD[1]) for index, pile in piles.items()
    }
    canvas = Canvas(_HAND_GRID.width(_HAND_GRID.columns) + 2 * MARGIN, MARGIN + sum(heights.values()), GROUND)
    top = MARGIN
    for index, pile in piles.items():
        _banner(canvas, position, index, Box(MARGIN, top, canvas.bounds.width - 2 * MARGIN, _BANNER), names)
        boxes = _HAND_GRID.boxes(len(pile), _CARD[1], MARGIN, top + _BANNER + MARGIN)
        for ((card, ready), count), box in zip(pile.items(), boxes, strict=True):
            canvas.place(faces.small_squad_card(position.catalog, card, ready, *_CARD), box[:2])
            if jedi := position.catalog.jedi.get(view.state.jedi[index].id):
                canvas.has_card(sandbox.hand_of(jedi.short), position.catalog.card_name(card), box)
            if count > 1:
                draw_copies(canvas, count, (box.right - 12, box.y + 42))
        top += heights[index]
    return canvas


def draw_copies(canvas: Canvas, count: int, right_end: Point) -> None:
    canvas.shows("copies")
    widgets.pill(canvas, f"×{count}", right_end, PAPER, text.HEADING, "right")


def _banner(canvas: Canvas, position: Position, index: int, box: Box, names: Sequence[str]) -> None:
    jedi, look = position.state.jedi[index], PLAYERS[index]
    card = position.catalog.jedi.get(jedi.id)
    canvas.box(box, PANEL, 16, look.colour, 4)
    canvas.icon(medallion(jedi.id), (box.x + 98, box.centre[1]), 156, look.ramp)
    canvas.icon(symbols.JEDI_TOKENS[index], (box.x + 156, box.bottom - 42), 56)
    canvas.text(
        card.name if card else names[jedi.seat], (box.x + 204, box.y + 48), 56, PAPER, "black", width=540
    )
    if jedi.planet:
        where = f"{position.planet_name(jedi.planet)} · {len(jedi.hand)}/{HAND_LIMIT} cards"
        canvas.text(where, (box.right - 24, box.y + 48), 44, GOLD[12], "black", "right", width=550)
    ability = jedi_text(position.catalog, card) if card else "No Jedi chosen yet."
    canvas.paragraph(
        ability, Box(box.x + 204, box.y + 88, box.width - 228, 90), text.LABEL, SLATE[12], middle=True
    )


def draw_missions(view: CloneWarsView) -> Canvas:
    position, state = view.position, view.state
    sheet = faces.villain_sheet(position.catalog, state.villain)
    top = faces.HEIGHT + 2 * MARGIN if any(state.missions) else MARGIN
    canvas = Canvas(sheet.bounds.width + 2 * MARGIN, top + sheet.bounds.height + MARGIN, GROUND)
    shown = [(name, slot) for slot, name in enumerate(state.missions) if name]
    to_come = [
        name for name in position.villain.finale.missions if name not in position.completed + state.missions
    ]
    missions = [*shown, *((name, -1) for name in to_come)][:2] if shown else []
    boxes = _MISSION_GRID.boxes(len(missions), faces.HEIGHT, MARGIN, MARGIN)
    for (name, slot), box in zip(missions, boxes, strict=True):
        canvas.place(faces.mission_card(position.catalog, name, slot), box[:2])
        canvas.has_card(sandbox.MISSIONS, position.catalog.missions[name].name, box)
    canvas.place(sheet, (MARGIN, top))
    return canvas


def deck_lines(view: CloneWarsView) -> list[tuple[str, str]]:
    """What anyone who had kept count would know."""
    position, state = view.position, view.state
    catalog, villain = position.catalog, position.villain

    def tally(names: Sequence[str]) -> str:
        return ", ".join(tallied(names))

    layers = view.invasion_layers
    coming = "Any planet that is not in the discard pile."
    if len(layers) > 1:
        coming = ", ".join(map(catalog.invasion_name, layers[-1]))
    discards = ", ".join(map(catalog.invasion_name, reversed(state.invasion_discard)))
    to_draw = tally([villain.cards[card].name for card in view.villain_deck])
    return [
        ("Villain cards to come, in any order", to_draw or "All six, reshuffled."),
        ("Invaded next, in any order", coming),
        ("Invasion discards, top first", discards or "None."),
        (
            f"Squad deck ({len(view.squad_deck)})",
            tally([catalog.card_name(c) for c in view.squad_deck]) or "Empty.",
        ),
        ("Squad discards", tally(sorted(map(catalog.card_name, state.squad_discard))) or "None."),
    ]


def draw_decks(view: CloneWarsView) -> Canvas:
    width, size = 1200, 40
    room = width - 2 * MARGIN - 48
    blocks = [
        (title, body, text.block_height(len(text.wrap(body, room, size)), size))
        for title, body in deck_lines(view)
    ]
    canvas = Canvas(width, MARGIN + sum(height + 100 + MARGIN for *_, height in blocks), GROUND)
    top = MARGIN
    for index, (title, body, height) in enumerate(blocks):
        box = Box(MARGIN, top, width - 2 * MARGIN, height + 100)
        canvas.box(box, PANEL, 14, EDGE)
        widgets.caption(
            canvas,
            title,
            (box.x + 24, box.y + 38),
            (RED[11], GOLD[11], GOLD[11], QUIET, QUIET)[index],
            size=32,
        )
        canvas.paragraph(body, Box(box.x + 24, box.y + 74, room, height), size, PAPER)
        top = box.bottom + MARGIN
    return canvas
