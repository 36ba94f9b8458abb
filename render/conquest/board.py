"""The board: Arrakis with its pieces, the tracks in its corners and the standings below."""

from collections.abc import Sequence

from render.conquest import emblems
from render.conquest.emblems import look
from render.conquest.planet import SIZE, paint_planet, paint_storm
from render.conquest.tokens import Stack, draw_pieces, draw_stacks
from render.kit import Box, Canvas, icons, widgets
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
from rules.conquest import rounds, status
from rules.conquest.catalogue import SANDWORM, Catalogue
from rules.conquest.position import Position
from rules.conquest.state import FIRST_WINNING_ROUND, LAST_ROUND, STRONGHOLDS_TO_WIN
from rules.conquest.view import ConquestView
from rules.conquest.words import counted, listed, who
from rules.core.events import with_names

HEIGHT = 1880
_PHASES = ("storm", "spice", "cards", "revival", "movement", "battle", "collection")
_SHORT_PHASES = status.PHASES | {"movement": "Ship & Move", "collection": "Collection"}


def background(catalogue: Catalogue) -> Canvas:
    def paint() -> Canvas:
        canvas = Canvas(SIZE, HEIGHT)
        paint_planet(canvas, catalogue)
        return canvas

    return Canvas.layer(("conquest", catalogue), paint)


def draw_board(view: ConquestView, names: Sequence[str], before: ConquestView | None) -> Picture:
    at, earlier = view.position, before.position if before else None
    canvas = background(at.catalogue)
    paint_storm(canvas, at.catalogue, at.state.storm, at.storm_to_come)
    draw_pieces(canvas, at, earlier or at)
    _tracks(canvas, at)
    _tanks(canvas, at, earlier or at)
    _decks(canvas, at)
    winners = rounds.result(at).winners if at.state.phase == "over" else ()
    for seat, box in enumerate(Box(14, SIZE + 4, SIZE - 28, HEIGHT - SIZE - 18).columns(len(at.sides), 14)):
        flag = "Winner" if seat in winners else "To play" if seat in view.waiting else ""
        _standing(canvas, box, at, earlier or at, seat, names[seat], flag)
    return canvas.picture("board.png", with_names(_alt(at), names))


def _tracks(canvas: Canvas, at: Position) -> None:
    state = at.state
    canvas.text(f"Turn {state.round}", (28, 58), 72, PAPER, "black")
    for number in range(1, LAST_ROUND + 1):
        centre, now = (50 * number - 2, 130), number == state.round
        edge = GOLD[9] if number >= FIRST_WINNING_ROUND else EDGE
        canvas.circle(centre, 21, ACCENT if now else PANEL, edge, 3)
        canvas.text(str(number), centre, 26, INK if now else MUTED, "black", "centre")
    canvas.icon(emblems.stronghold, (46, 190), 36, GOLD)
    canvas.text(f"×{STRONGHOLDS_TO_WIN} wins", (70, 192), 26, GOLD[11])
    canvas.text(f"from turn {FIRST_WINNING_ROUND}", (28, 228), 24, MUTED, "regular")
    canvas.text(_SHORT_PHASES[state.phase], (SIZE - 28, 56), 60, PAPER, "black", "right", width=370)
    for index, phase in enumerate(_PHASES):
        centre = (SIZE - 42 - 38 * (len(_PHASES) - 1 - index), 120)
        canvas.circle(centre, 14, ACCENT if phase == state.phase else PANEL, EDGE, 2)
    canvas.icon(emblems.storm, (SIZE - 132, 192), 52)
    canvas.text(str(state.storm), (SIZE - 28, 192), 54, WHITE, "black", "right")


def _tanks(canvas: Canvas, at: Position, earlier: Position) -> None:
    widgets.caption(canvas, "Tleilaxu", (28, 1404))
    widgets.caption(canvas, "Tanks", (28, 1434))
    for seat, side in enumerate(at.sides):
        if at.unpicked(seat):
            continue
        x, y = 54 + seat % 2 * 140, 1486 + seat // 2 * 72
        draw_stacks(
            canvas, Stack(side.faction, side.tanks, (x, y), 48, side.tanks != earlier.sides[seat].tanks)
        )
        if side.dead:
            canvas.icon(icons.skull, (x + 52, y), 30)
            canvas.text(str(len(side.dead)), (x + 70, y), 28, PAPER, "black")


def _decks(canvas: Canvas, at: Position) -> None:
    state = at.state
    worms = at.catalogue.sandworm.copies - state.spice_deck.discards.count(SANDWORM)
    widgets.caption(canvas, "Spice deck", (SIZE - 28, 1434), align="right")
    for y, icon, label in (
        (1490, icons.deck, counted(len(state.spice_deck.cards), "card")),
        (1554, emblems.worm, counted(worms, "worm")),
    ):
        box = canvas.text(label, (SIZE - 28, y), 36, PAPER, "bold", "right")
        canvas.icon(icon, (box.x - 34, y), 48)


def _standing(
    canvas: Canvas, box: Box, at: Position, earlier: Position, seat: int, name: str, flag: str
) -> None:
    side, player = at.sides[seat], look(at.sides[seat].faction)
    canvas.box(box, PANEL, 16, ACCENT if flag else EDGE, 6 if flag else 2)
    head = Box(box.x + 10, box.y + 10, box.width - 20, 72)
    canvas.box(head, player.colour, 10)
    canvas.icon(player.stamp, (head.x + 34, head.centre[1]), 42, rim=False)
    canvas.text(name, (head.x + 66, head.centre[1]), 52, player.ink, "black", width=head.width - 76, least=32)
    y = box.y + 110
    if flag:
        widgets.pill(canvas, flag.upper(), (box.right - 14, y), ACCENT, 26, "right")
    elif not at.picking:
        place = ("1st", "2nd", "3rd", "4th")[at.state.order.index(seat)]
        canvas.text(f"plays {place}", (box.right - 18, y), 26, MUTED, "regular", "right")
    canvas.text(at.faction(seat).name, (box.x + 18, y), 32, player.ramp[12], "bold", width=box.width - 180)
    if at.unpicked(seat):
        canvas.text("Yet to pick", (box.centre[0], box.y + 192), 48, MUTED, "italic", "centre")
        return
    figures = (
        (emblems.stronghold, len(at.strongholds(seat)), len(earlier.strongholds(seat)), 0.0),
        (icons.spice, side.spice, earlier.sides[seat].spice, 0.29),
        (icons.victory_point, at.score(seat), earlier.score(seat), 0.645),
    )
    for icon, now, was, along in figures:
        x = box.x + 14 + along * (box.width - 22)
        canvas.icon(icon, (x + 24, box.y + 170), 48)
        canvas.text(str(now), (x + 52, box.y + 170), 56, PAPER if now == was else CHANGED, "black", width=70)
    supplies = (
        (emblems.ship, side.reserve, SLATE),
        (icons.card, len(side.battle_cards), RED),
        (icons.card, len(side.market_cards), VIOLET),
        (emblems.mask, len(side.traitors), NIGHT),
    )
    for (icon, number, ramp), cell in zip(supplies, box.inset(14, 0).columns(4), strict=True):
        canvas.icon(icon, (cell.x + 22, box.y + 228), 36, ramp)
        canvas.text(str(number), (cell.x + 46, box.y + 228), 32, MUTED, "bold")


def _alt(at: Position) -> str:
    parts = [f"Map of Arrakis. {status.headline(at)}. The storm is in sector {at.state.storm}."]
    for seat, side in enumerate(at.sides):
        if at.unpicked(seat):
            parts.append(f"{who(seat)} has yet to pick a faction.")
            continue
        placed = listed(f"{number} in {at.board.place(cell)}" for cell, number in sorted(side.forces.items()))
        parts.append(
            f"{at.titled(seat)}, {look(side.faction).described}: "
            f"{counted(len(at.strongholds(seat)), 'stronghold')}, {side.spice} spice; forces: {placed}."
        )
    spice = listed(
        f"{amount} in {at.board.land(cell).name}" for cell, amount in sorted(at.state.spice.items())
    )
    return " ".join([*parts, f"Spice: {spice}."])
