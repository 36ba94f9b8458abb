"""Pictures made of cards: the Row, a hand, and one component."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from render.imperium.cards.card_image import CARD_WIDTH, card, least_height
from render.imperium.players import mats
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas, Point
from render.kit.grid import CardGrid
from render.kit.palette import ACCENT, EDGE, MUTED, SAND
from render.kit.text import BODY, HEADING, LABEL
from render.kit.widgets import pill
from rules.imperium import sandbox
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import TLEILAXU_ROW
from rules.imperium.state import Player
from rules.imperium.view import HIDDEN

_GAP = 24
_COLUMNS = 3
_TITLE_HEIGHT = 66
_CARD_HEIGHT = 590
_LARGE = (840, 1040)
_MAT_HEIGHT = 240


class SheetCard(NamedTuple):
    full_id: str
    tag: str = ""
    changed: bool = False
    place: str = ""
    """As a sandbox names it."""


class CardGroup(NamedTuple):
    """Cards under one title. `tall` ones have room for their picture; the others only for their text."""

    title: str
    cards: Sequence[SheetCard]
    tall: bool = False
    empty: str = ""


def draw_component(catalog: Catalog, full_id: str) -> Canvas:
    width, height = _LARGE
    height = max(height, least_height(catalog, full_id, width, 56) + 200)
    canvas = Canvas(width + 2 * _GAP, height + 2 * _GAP)
    canvas.place(card(catalog, full_id, width, height), (_GAP, _GAP))
    return canvas


def _stacked(kind: str, keys: Iterable[str], earlier: Iterable[str], place: str = "") -> list[SheetCard]:
    """One card for each key, tagged with its copies. It has changed if `earlier` had fewer."""
    had = Counter(earlier)
    return [
        SheetCard(f"{kind}.{key}", f"×{count}" if count > 1 else "", count > had[key], place)
        for key, count in Counter(keys).items()
        if key != HIDDEN
    ]


def row_groups(scene: Scene) -> list[CardGroup]:
    state, old = scene.state, scene.earlier
    conflict = _stacked("conflict", filter(None, [state.conflict]), [old.conflict], sandbox.CONFLICT)
    reserve = [SheetCard(f"card.{key}", f"{count} left") for key, count in state.reserve.items()]
    aside = [
        SheetCard(
            f"card.{key}",
            f"set aside by {look(player.seat).colour_name}",
            key not in scene.earlier_player(player).set_aside,
        )
        for player in state.players
        for key in player.set_aside
    ]
    tech, old_tech = ([stack[-1] for stack in side.tech_stacks if stack] for side in (state, old))
    contracts = _stacked(
        "contract",
        state.contracts + state.contracts_shown,
        old.contracts + old.contracts_shown,
        sandbox.CONTRACTS,
    )
    contracts += [SheetCard(f"contract.{key}", "for Shaddam") for key in dict.fromkeys(state.contracts_aside)]
    always = scene.catalog.pile(TLEILAXU_ROW)
    tleilaxu = _stacked(
        "card", (*state.tleilaxu_row, *always), (*old.tleilaxu_row, *always), sandbox.TLEILAXU_ROW
    )
    title = "Imperium Row and the Conflict" if conflict else "Imperium Row"
    return [
        CardGroup(
            title,
            _stacked("card", state.row, old.row, sandbox.ROW) + conflict + aside,
            tall=True,
            empty="The Row is empty.",
        ),
        CardGroup("Throne Row", _stacked("card", state.throne_row, old.throne_row), tall=True),
        CardGroup("Tleilaxu Row", tleilaxu, tall=True),
        CardGroup("Reserve", reserve),
        CardGroup("Contracts", contracts),
        CardGroup(
            "Tech on Ix" if "ix" in scene.catalog.modules else "Ixian Embassy",
            _stacked("tech", tech, old_tech, sandbox.TECH),
        ),
        CardGroup("Sardaukar Skills", _stacked("skill", state.skills, old.skills, sandbox.SKILLS)),
    ]


def hand_groups(scene: Scene, player: Player) -> list[CardGroup]:
    was = scene.earlier_player(player)
    # A whole new hand needs no marks, nor does one that the earlier view could not see.
    compare = scene.earlier.round == scene.state.round and scene.before.seat == player.seat
    hand = _stacked("card", player.hand, was.hand if compare else player.hand, sandbox.HAND)
    intrigue = _stacked(
        "intrigue",
        player.intrigue,
        was.intrigue if scene.before.seat == player.seat else player.intrigue,
        sandbox.INTRIGUE,
    )
    secrets = [SheetCard(f"card.{key}", "top of your deck") for key in player.deck[-1:] if key != HIDDEN]
    secrets += [SheetCard(f"tech.{player.project}", "secret project")] if player.project else []
    secrets += [
        SheetCard(f"navigation.{key}", f"next: {place}") for place, key in enumerate(player.navigation, 1)
    ]
    secrets += [SheetCard(f"navigation.{key}", "to place") for key in player.navigation_hand]
    secrets += [SheetCard(f"card.{player.planned}", "set aside")] if player.planned else []
    secrets += [SheetCard(f"contract.{key}", "dealt to you") for key in player.dealt_contracts]
    known = scene.state.intrigue_deck[::-1][: player.known_intrigue]
    secrets += [
        SheetCard(f"intrigue.{key}", f"Intrigue deck: {place}")
        for place, key in enumerate(known, 1)
        if key != HIDDEN
    ]
    title = "Hand" if hand or not player.revealed else "Revealed"
    cards = hand or _stacked("card", player.revealed, player.revealed, sandbox.IN_PLAY)
    if intrigue:
        title = f"{title} and Intrigue" if cards else "Intrigue"
    return [
        CardGroup(title, cards + intrigue, tall=True, empty="No cards in hand."),
        CardGroup("Only you know", secrets),
        CardGroup("Your contracts", _stacked("contract", player.contracts, was.contracts)),
    ]


def draw_row(scene: Scene) -> Canvas:
    return _draw_groups(scene.catalog, row_groups(scene), 0)


def draw_hand(scene: Scene, player: Player) -> Canvas:
    canvas = _draw_groups(scene.catalog, hand_groups(scene, player), _MAT_HEIGHT + _GAP)
    mat, leader = Box(_GAP, _GAP, canvas.bounds.width - 2 * _GAP, _MAT_HEIGHT).split_left(540, _GAP)
    mats.draw_mat(canvas, scene, player, mat)
    mats.draw_leader(canvas, scene, player, leader)
    return canvas


def _lines(groups: Sequence[CardGroup], columns: int) -> list[list[tuple[CardGroup, int]]]:
    """Each card as its group and its place in it. A short group shares a line if all of it fits."""
    lines: list[list[tuple[CardGroup, int]]] = []
    for group in groups:
        if not lines or len(lines[-1]) + len(group.cards) > columns:
            lines.append([])
        for place in range(len(group.cards)):
            if len(lines[-1]) == columns:
                lines.append([])
            lines[-1].append((group, place))
    return lines


def _draw_groups(catalog: Catalog, groups: Sequence[CardGroup], top: int) -> Canvas:
    notes = [group.empty for group in groups if group.empty and not group.cards]
    groups = [group for group in groups if group.cards]
    # A great many cards would make a picture too tall to open, so it widens instead.
    columns = _COLUMNS + sum(len(group.cards) for group in groups) // 19
    if len(_lines(groups, _COLUMNS)) - len(_lines(groups, columns)) < 2:
        columns = _COLUMNS
    grid = CardGrid(columns, CARD_WIDTH, _GAP)
    titles: list[tuple[str, Box]] = []
    places: list[tuple[SheetCard, Box]] = []
    y = top + _TITLE_HEIGHT * len(notes)
    for line in _lines(groups, columns):
        y += _TITLE_HEIGHT if any(place == 0 for _, place in line) else _GAP // 2
        height = max(_height(catalog, group, place) for group, place in line)
        for (group, place), box in zip(line, grid.boxes(len(line), height, _GAP, y), strict=True):
            places.append((group.cards[place], box))
            if place == 0:
                span = grid.width(len(group.cards))
                titles.append((group.title, Box(box.x, y - _TITLE_HEIGHT + 8, span, _TITLE_HEIGHT - 8)))
        y += height + _GAP // 2

    canvas = Canvas.large(grid.width(columns) + 2 * _GAP, y + _GAP)
    for place, note in enumerate(notes):
        canvas.text(note, (_GAP + 4, top + (place + 0.5) * _TITLE_HEIGHT), HEADING, MUTED, "regular")
    for title, box in titles:
        middle = box.centre[1]
        end = canvas.text(
            title.upper(), (box.x + 4, middle), LABEL, SAND[12], "black", width=box.width, tracking=4
        ).right
        canvas.fill(Box(end + 20, middle - 1, box.right - end - 20, 2), EDGE)
    for item, box in places:
        canvas.place(card(catalog, item.full_id, box.width, box.height), box[:2])
        canvas.has_card(item.place, catalog.name(item.full_id), box)
        if item.changed:
            canvas.highlight(box, 20)
        if item.tag:
            draw_tag(canvas, item.tag, (box.right - 14, box.bottom + 6))
    return canvas


def draw_tag(canvas: Canvas, tag: str, right_end: Point) -> None:
    canvas.shows("tag")
    pill(canvas, tag, right_end, ACCENT, BODY, "right")


def _height(catalog: Catalog, group: CardGroup, place: int) -> int:
    full_id = group.cards[place].full_id
    if group.tall:
        return max(_CARD_HEIGHT, least_height(catalog, full_id, CARD_WIDTH, 44))
    height = least_height(catalog, full_id, CARD_WIDTH, 52)
    return height + 70 if full_id.startswith("card.") else height
