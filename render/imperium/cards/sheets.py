"""Pictures made of cards: the Row, a hand, and one component."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from render.imperium.cards.card_image import CARD_WIDTH, card, least_height
from render.imperium.players import mats
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas
from render.kit.palette import ACCENT, EDGE, MUTED, SAND
from render.kit.text import BODY, HEADING, LABEL
from render.kit.widgets import pill
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import Player
from rules.imperium.view import HIDDEN

_GAP = 24
_COLUMNS = 3
_TITLE_HEIGHT = 66
_CARD_HEIGHT = 590
_LARGE = (840, 1040)
_MAT_HEIGHT = 240


class Shown(NamedTuple):
    full_id: str
    tag: str = ""
    fresh: bool = False


class Shelf(NamedTuple):
    """`tall` cards have room for their scene; the others are only as high as their text."""

    title: str
    cards: Sequence[Shown]
    tall: bool = False
    empty: str = ""


def draw_component(catalog: Catalog, full_id: str) -> Canvas:
    width, height = _LARGE
    height = max(height, least_height(catalog, full_id, width, 56) + 200)
    canvas = Canvas(width + 2 * _GAP, height + 2 * _GAP)
    canvas.place(card(catalog, full_id, width, height), (_GAP, _GAP))
    return canvas


def _shown(kind: str, keys: Iterable[str], earlier: Iterable[str]) -> list[Shown]:
    """Copies are stacked. One that is not among `earlier` is fresh."""
    had = Counter(earlier)
    return [
        Shown(f"{kind}.{key}", f"×{count}" if count > 1 else "", count > had[key])
        for key, count in Counter(keys).items()
        if key != HIDDEN
    ]


def row_shelves(scene: Scene) -> list[Shelf]:
    state, old = scene.state, scene.old
    conflict = _shown("conflict", filter(None, [state.conflict]), [old.conflict])
    reserve = [Shown(f"card.{key}", f"{count} left") for key, count in state.reserve.items()]
    aside = [
        Shown(
            f"card.{key}",
            f"set aside by {look(player.seat).colour_name}",
            key not in scene.was(player).set_aside,
        )
        for player in state.players
        for key in player.set_aside
    ]
    tech, old_tech = ([stack[-1] for stack in side.tech_stacks if stack] for side in (state, old))
    contracts = _shown(
        "contract", state.contracts + state.contracts_shown, old.contracts + old.contracts_shown
    )
    contracts += [Shown(f"contract.{key}", "for Shaddam") for key in dict.fromkeys(state.contracts_aside)]
    title = "Imperium Row and the Conflict" if conflict else "Imperium Row"
    return [
        Shelf(
            title, _shown("card", state.row, old.row) + conflict + aside, tall=True, empty="The Row is empty."
        ),
        Shelf("Throne Row", _shown("card", state.throne_row, old.throne_row), tall=True),
        Shelf("Reserve", reserve),
        Shelf("Contracts", contracts),
        Shelf("Ixian Embassy", _shown("tech", tech, old_tech)),
        Shelf("Sardaukar Skills", _shown("skill", state.skills, old.skills)),
    ]


def hand_shelves(scene: Scene, player: Player) -> list[Shelf]:
    was = scene.was(player)
    # A whole new hand needs no marks, nor does one that the earlier view could not see.
    compare = scene.old.round == scene.state.round and scene.before.seat == player.seat
    hand = _shown("card", player.hand, was.hand if compare else player.hand)
    intrigue = _shown(
        "intrigue", player.intrigue, was.intrigue if scene.before.seat == player.seat else player.intrigue
    )
    secrets = [Shown(f"card.{key}", "top of your deck") for key in player.deck[-1:] if key != HIDDEN]
    secrets += [Shown(f"tech.{player.project}", "secret project")] if player.project else []
    secrets += [
        Shown(f"navigation.{key}", f"next: {place}") for place, key in enumerate(player.navigation, 1)
    ]
    secrets += [Shown(f"navigation.{key}", "to place") for key in player.navigation_hand]
    title = "Hand" if hand or not player.revealed else "Revealed"
    cards = hand or _shown("card", player.revealed, player.revealed)
    if intrigue:
        title = f"{title} and Intrigue" if cards else "Intrigue"
    return [
        Shelf(title, cards + intrigue, tall=True, empty="No cards in hand."),
        Shelf("Only you know", secrets),
        Shelf("Your contracts", _shown("contract", player.contracts, was.contracts)),
    ]


def draw_row(scene: Scene) -> Canvas:
    return _draw_shelves(scene.catalog, row_shelves(scene), 0)


def draw_hand(scene: Scene, player: Player) -> Canvas:
    canvas = _draw_shelves(scene.catalog, hand_shelves(scene, player), _MAT_HEIGHT + _GAP)
    mat, leader = Box(_GAP, _GAP, canvas.image.width - 2 * _GAP, _MAT_HEIGHT).split_left(540, _GAP)
    mats.draw_mat(canvas, scene, player, mat)
    mats.draw_leader(canvas, scene, player, leader)
    return canvas


def _lines(shelves: Sequence[Shelf], columns: int) -> list[list[tuple[Shelf, int]]]:
    """Each card as its shelf and its place on it. A short shelf shares a line if all of it fits."""
    lines: list[list[tuple[Shelf, int]]] = []
    for shelf in shelves:
        if not lines or len(lines[-1]) + len(shelf.cards) > columns:
            lines.append([])
        for place in range(len(shelf.cards)):
            lines += [[]] if len(lines[-1]) == columns else []
            lines[-1].append((shelf, place))
    return lines


def _draw_shelves(catalog: Catalog, shelves: Sequence[Shelf], top: int) -> Canvas:
    notes = [shelf.empty for shelf in shelves if shelf.empty and not shelf.cards]
    shelves = [shelf for shelf in shelves if shelf.cards]
    # A great many cards would make a picture too tall to open, so it widens instead.
    columns = _COLUMNS + sum(len(shelf.cards) for shelf in shelves) // 19
    pitch = CARD_WIDTH + _GAP
    titles: list[tuple[str, Box]] = []
    places: list[tuple[Shown, Box]] = []
    y = top + _TITLE_HEIGHT * len(notes)
    for line in _lines(shelves, columns):
        y += _TITLE_HEIGHT if any(place == 0 for _, place in line) else _GAP // 2
        height = max(_height(catalog, shelf, place) for shelf, place in line)
        for column, (shelf, place) in enumerate(line):
            box = Box(_GAP + column * pitch, y, CARD_WIDTH, height)
            places.append((shelf.cards[place], box))
            if place == 0:
                span = min(len(shelf.cards), columns) * pitch - _GAP
                titles.append((shelf.title, Box(box.x, y - _TITLE_HEIGHT + 8, span, _TITLE_HEIGHT - 8)))
        y += height + _GAP // 2

    canvas = Canvas(columns * pitch + _GAP, y + _GAP)
    for place, note in enumerate(notes):
        canvas.text(note, (_GAP + 4, top + (place + 0.5) * _TITLE_HEIGHT), HEADING, MUTED, "regular")
    for title, box in titles:
        middle = box.centre[1]
        end = canvas.text(
            title.upper(), (box.x + 4, middle), LABEL, SAND[12], "black", width=box.width, tracking=4
        ).right
        canvas.fill(Box(end + 20, middle - 1, box.right - end - 20, 2), EDGE)
    for shown, box in places:
        canvas.place(card(catalog, shown.full_id, box.width, box.height), box[:2])
        if shown.fresh:
            canvas.highlight(box, 20)
        if shown.tag:
            pill(canvas, shown.tag, (box.right - 14, box.bottom + 6), ACCENT, BODY, "right")
    return canvas


def _height(catalog: Catalog, shelf: Shelf, place: int) -> int:
    full_id = shelf.cards[place].full_id
    if shelf.tall:
        return max(_CARD_HEIGHT, least_height(catalog, full_id, CARD_WIDTH, 44))
    height = least_height(catalog, full_id, CARD_WIDTH, 52)
    return height + 70 if full_id.startswith("card.") else height
