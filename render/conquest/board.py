"""The board: Arrakis with its pieces, the tracks in its corners and the standings below."""

from collections.abc import Sequence

from render.conquest import symbols
from render.conquest.pieces import Stack, draw_pieces, draw_stacks
from render.conquest.planet import SIZE, paint_planet, paint_storm
from render.conquest.symbols import look
from render.kit import Box, Canvas, Point, icons, widgets
from render.kit.palette import (
    ACCENT,
    CHANGED,
    EDGE,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    PAPER,
    RED,
    SLATE,
    VIOLET,
    WHITE,
)
from render.painter import Picture
from rules.conquest.pack.catalog import SANDWORM, Catalog
from rules.conquest.phases import rounds
from rules.conquest.position import Position
from rules.conquest.state import FIRST_WINNING_ROUND, LAST_ROUND, STRONGHOLDS_TO_WIN
from rules.conquest.text import status
from rules.conquest.text.phrases import listed_or_none
from rules.conquest.view import ConquestView
from rules.core.events import with_names
from rules.core.text import counted, seat_tag

HEIGHT = 1880
_PHASES = ("storm", "spice", "cards", "revival", "movement", "battle", "collection")
_SHORT_PHASES = status.PHASES | {"movement": "Ship & Move", "collection": "Collection"}


def background(catalog: Catalog) -> Canvas:
    def paint() -> Canvas:
        canvas = Canvas(SIZE, HEIGHT)
        paint_planet(canvas, catalog)
        return canvas

    return Canvas.layer(("conquest", catalog), paint)


def draw_board(view: ConquestView, names: Sequence[str], before: ConquestView | None) -> Picture:
    position, earlier = view.position, before.position if before else None
    canvas = background(position.catalog)
    paint_storm(canvas, position.catalog, position.state.storm, position.storm_to_come)
    draw_pieces(canvas, position, earlier or position)
    _tracks(canvas, position)
    _tanks(canvas, position, earlier or position)
    _decks(canvas, position)
    winners = rounds.result(position).winners if position.state.phase == "over" else ()
    for seat, box in enumerate(
        Box(14, SIZE + 4, SIZE - 28, HEIGHT - SIZE - 18).columns(len(position.sides), 14)
    ):
        flag = "Winner" if seat in winners else "To play" if seat in view.waiting else ""
        _standing(canvas, box, position, earlier or position, seat, names[seat], flag)
    return canvas.picture("board.png", with_names(_alt(position), names))


def _tracks(canvas: Canvas, position: Position) -> None:
    state = position.state
    turn = 0 if state.phase == "setup" else state.round
    if turn:
        canvas.text(f"Turn {turn}", (28, 58), 72, PAPER, "black")
    for number in range(1, LAST_ROUND + 1):
        draw_turn(canvas, number, turn, (50 * number - 2, 130))
    canvas.icon(symbols.stronghold, (46, 190), 36, GOLD)
    canvas.text(f"×{STRONGHOLDS_TO_WIN} wins", (70, 192), 26, GOLD[11])
    canvas.text(f"from turn {FIRST_WINNING_ROUND}", (28, 228), 24, MUTED, "regular")
    canvas.text(_SHORT_PHASES[state.phase], (SIZE - 28, 56), 60, PAPER, "black", "right", width=370)
    for index, phase in enumerate(_PHASES):
        centre = (SIZE - 42 - 38 * (len(_PHASES) - 1 - index), 120)
        draw_phase(canvas, phase == state.phase, centre)
    canvas.icon(symbols.storm, (SIZE - 132, 192), 52)
    canvas.text(str(state.storm), (SIZE - 28, 192), 54, WHITE, "black", "right")


def draw_turn(canvas: Canvas, number: int, turn: int, centre: Point) -> None:
    edge = GOLD[9] if number >= FIRST_WINNING_ROUND else EDGE
    canvas.shows("turn")
    canvas.circle(centre, 21, ACCENT if number == turn else PANEL, edge, 3)
    canvas.text(str(number), centre, 26, INK if number == turn else MUTED, "black", "centre")


def draw_phase(canvas: Canvas, is_now: bool, centre: Point) -> None:
    canvas.shows("phase")
    canvas.circle(centre, 14, ACCENT if is_now else PANEL, EDGE, 2)


def draw_tanks_heading(canvas: Canvas, at: Point) -> None:
    canvas.shows("dead-forces")
    widgets.caption(canvas, "Tleilaxu", at)
    widgets.caption(canvas, "Tanks", (at[0], at[1] + 30))


def _tanks(canvas: Canvas, position: Position, earlier: Position) -> None:
    draw_tanks_heading(canvas, (28, 1404))
    for seat, side in enumerate(position.sides):
        if position.unpicked(seat):
            continue
        x, y = 54 + seat % 2 * 140, 1486 + seat // 2 * 72
        draw_stacks(
            canvas, Stack(side.faction, side.tanks, (x, y), 48, side.tanks != earlier.sides[seat].tanks)
        )
        if side.dead:
            canvas.icon(icons.skull, (x + 52, y), 30)
            canvas.text(str(len(side.dead)), (x + 70, y), 28, PAPER, "black")


def _decks(canvas: Canvas, position: Position) -> None:
    state = position.state
    worms = position.catalog.sandworm.copies - state.spice_deck.discards.count(SANDWORM)
    widgets.caption(canvas, "Spice deck", (SIZE - 28, 1434), align="right")
    for y, icon, label in (
        (1490, icons.deck, counted(len(state.spice_deck.cards), "card")),
        (1554, symbols.worm, counted(worms, "worm")),
    ):
        box = canvas.text(label, (SIZE - 28, y), 36, PAPER, "bold", "right")
        canvas.icon(icon, (box.x - 34, y), 48)


def _standing(
    canvas: Canvas, box: Box, position: Position, earlier: Position, seat: int, name: str, flag: str
) -> None:
    side, player = position.sides[seat], look(position.sides[seat].faction)
    canvas.box(box, PANEL, 16, ACCENT if flag else EDGE, 6 if flag else 2)
    head = Box(box.x + 10, box.y + 10, box.width - 20, 72)
    canvas.box(head, player.colour, 10)
    canvas.icon(player.stamp, (head.x + 34, head.centre[1]), 42, rim=False)
    canvas.text(name, (head.x + 66, head.centre[1]), 52, player.ink, "black", width=head.width - 76, least=32)
    y = box.y + 110
    if flag:
        widgets.pill(canvas, flag.upper(), (box.right - 14, y), ACCENT, 26, "right")
    elif not position.picking:
        place = ("1st", "2nd", "3rd", "4th")[position.state.order.index(seat)]
        canvas.text(f"plays {place}", (box.right - 18, y), 26, MUTED, "regular", "right")
    canvas.text(
        position.faction(seat).name, (box.x + 18, y), 32, player.ramp[12], "bold", width=box.width - 180
    )
    if position.unpicked(seat):
        canvas.text("Yet to pick", (box.centre[0], box.y + 192), 48, MUTED, "italic", "centre")
        return
    figures = (
        (symbols.stronghold, len(position.strongholds(seat)), len(earlier.strongholds(seat)), 0.0),
        (icons.spice, side.spice, earlier.sides[seat].spice, 0.29),
        (icons.victory_point, position.score(seat), earlier.score(seat), 0.645),
    )
    for icon, now, was, along in figures:
        x = box.x + 14 + along * (box.width - 22)
        if now != was:
            canvas.shows("changed")
        canvas.icon(icon, (x + 24, box.y + 170), 48)
        canvas.text(str(now), (x + 52, box.y + 170), 56, PAPER if now == was else CHANGED, "black", width=70)
    supplies = (
        (symbols.ship, side.reserve, SLATE),
        (icons.card, len(side.battle_cards), RED),
        (icons.card, len(side.market_cards), VIOLET),
        (symbols.mask, len(side.traitors), NIGHT),
    )
    for (icon, number, ramp), cell in zip(supplies, box.inset(14, 0).columns(4), strict=True):
        canvas.icon(icon, (cell.x + 22, box.y + 228), 36, ramp)
        canvas.text(str(number), (cell.x + 46, box.y + 228), 32, MUTED, "bold")


def _alt(position: Position) -> str:
    parts = [f"Map of Arrakis. {status.headline(position)}. The storm is in sector {position.state.storm}."]
    for seat, side in enumerate(position.sides):
        if position.unpicked(seat):
            parts.append(f"{seat_tag(seat)} has yet to pick a faction.")
            continue
        placed = listed_or_none(
            f"{number} in {position.board.cell_name(cell)}" for cell, number in sorted(side.forces.items())
        )
        parts.append(
            f"{position.seat_with_faction(seat)}, {look(side.faction).described}: "
            f"{counted(len(position.strongholds(seat)), 'stronghold')}, {side.spice} spice; forces: {placed}."
        )
    spice = listed_or_none(
        f"{amount} in {position.board.territory_of(cell).name}"
        for cell, amount in sorted(position.state.spice.items())
    )
    return " ".join([*parts, f"Spice: {spice}."])
