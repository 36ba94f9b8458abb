"""The picture of a seat's cards, traitors and leaders, and the public one of all leaders."""

from collections.abc import Sequence
from typing import NamedTuple

from render.conquest import cards, symbols
from render.conquest.symbols import look
from render.kit import Box, Canvas, CardGrid, icons
from render.kit.palette import PAPER
from render.painter import Picture
from rules.conquest import sandbox
from rules.conquest.pack.checks import FACTION_IDS
from rules.conquest.position import Position
from rules.conquest.text.phrases import listed_or_none

WIDTH = 1600
_MARGIN, _GAP, _CARD, _TILE, _HEADER, _CAPTION = 24, 16, 376, 132, 120, 64
_GRID = CardGrid(4, _CARD, _GAP)


class Group(NamedTuple):
    title: str
    tiles: list[Canvas]
    place: str = ""
    names: Sequence[str] = ()
    """With `place`: the tiles' cards, as a sandbox names them."""


def _leader_tile(position: Position, leader: str, note: str) -> Canvas:
    dead = any(leader in side.dead for side in position.sides)
    return cards.leader_tile(position.catalog, leader, _CARD, _TILE, "In the Tanks" if dead else note, dead)


def _traitors(position: Position, leaders: Sequence[str]) -> list[Canvas]:
    catalog = position.catalog
    return [
        _leader_tile(position, one, catalog.factions[catalog.leaders[one].faction].name) for one in leaders
    ]


def _own_traitors(position: Position, title: str, leaders: Sequence[str]) -> Group:
    names = [sandbox.traitor_card(position.catalog.leader_name(one)) for one in leaders]
    return Group(title, _traitors(position, leaders), sandbox.TRAITORS, names)


def _cards(position: Position, title: str, place: str, held: Sequence[str]) -> Group:
    tiles = [cards.card(position.catalog, card, _CARD) for card in held]
    return Group(title, tiles, place, [position.catalog.card_name(card) for card in held])


def _leaders(position: Position, seat: int, safe: Sequence[str] = ()) -> list[Canvas]:
    side = position.sides[seat]
    notes = {leader: "Was a traitor" for other in position.sides for leader in other.shown}
    notes |= dict.fromkeys(safe, "Safe") | dict.fromkeys(side.fought, "Has fought")
    return [_leader_tile(position, leader, notes.get(leader, "")) for leader in position.leaders(seat)]


def _all_factions_leaders(position: Position) -> list[Group]:
    """Every faction's leaders, for those who have yet to pick one."""
    factions, leaders = position.catalog.factions, position.catalog.leaders_of
    return [
        Group(factions[key].name, [_leader_tile(position, one, "") for one in leaders[key]])
        for key in FACTION_IDS
    ]


def _sheet(groups: list[Group], top: int) -> Canvas:
    groups = [group for group in groups if group.tiles]
    heights = [_CAPTION + _GRID.height(len(each.tiles), each.tiles[0].bounds.height) for each in groups]
    canvas = Canvas(WIDTH, top + sum(heights) + _GAP)
    for (title, tiles, place, names), height in zip(groups, heights, strict=True):
        canvas.text(title, (_MARGIN + 4, top + 30), 40, PAPER, "black", width=WIDTH - 2 * _MARGIN)
        boxes = _GRID.boxes(len(tiles), tiles[0].bounds.height, _MARGIN, top + _CAPTION)
        for tile, box in zip(tiles, boxes, strict=True):
            canvas.place(tile, box[:2])
        for name, box in zip(names, boxes, strict=False):
            canvas.has_card(place, name, box)
        top += height
    return canvas


def draw_hand(position: Position, seat: int, names: Sequence[str]) -> Picture:
    side, catalog = position.sides[seat], position.catalog
    if position.unpicked(seat):
        return draw_leaders(position, names)
    canvas = _sheet(
        [
            _own_traitors(position, "Traitor cards to choose from", side.offered),
            _cards(position, "Battle cards", sandbox.BATTLE_CARDS, side.battle_cards),
            _cards(position, "Market cards", sandbox.MARKET_CARDS, side.market_cards),
            _own_traitors(position, "Your traitors", side.traitors),
            *(
                Group(f"Traitors you saw {names[other]} hold", _traitors(position, seen))
                for other, seen in side.seen.items()
            ),
            Group("Your leaders", _leaders(position, seat, side.traitors)),
        ],
        _HEADER + 12,
    )
    player = look(side.faction)
    canvas.fill(Box(0, 0, WIDTH, _HEADER), player.ramp[2])
    canvas.fill(Box(0, _HEADER - 6, WIDTH, 6), player.colour)
    canvas.icon(player.token, (66, 58), 72)
    canvas.text(
        f"{names[seat]} · {position.faction(seat).name}", (120, 58), 60, PAPER, "black", width=880, least=36
    )
    for x, icon, number in (
        (1070, icons.spice, side.spice),
        (1260, symbols.ship, side.reserve),
        (1440, symbols.tank, side.tanks),
    ):
        canvas.icon(icon, (x, 58), 64)
        canvas.text(str(number), (x + 42, 58), 60, PAPER, "black")
    alt = (
        f"Your hand. Battle cards: {listed_or_none(map(catalog.card_name, side.battle_cards))}. "
        f"Market cards: {listed_or_none(map(catalog.card_name, side.market_cards))}. "
        f"Traitors: {listed_or_none(map(catalog.leader_name, side.traitors))}. "
        + (
            f"To choose from: {listed_or_none(map(catalog.leader_name, side.offered))}. "
            if side.offered
            else ""
        )
        + f"Leaders: {_living(position, seat)}."
    )
    return canvas.picture("hand.png", alt)


def _living(position: Position, seat: int) -> str:
    return listed_or_none(
        position.catalog.leader_name(one)
        for one in position.leaders(seat)
        if one not in position.sides[seat].dead
    )


def draw_leaders(position: Position, names: Sequence[str]) -> Picture:
    if position.picking:
        leaders = listed_or_none(map(position.catalog.leader_name, position.catalog.leaders))
        return _sheet(_all_factions_leaders(position), _GAP).picture(
            "leaders.png", f"Every faction's leaders: {leaders}."
        )
    titles = [f"{names[seat]} · {position.faction(seat).name}" for seat in range(len(position.sides))]
    canvas = _sheet([Group(title, _leaders(position, seat)) for seat, title in enumerate(titles)], _GAP)
    living = (f"{title}: {_living(position, seat)}." for seat, title in enumerate(titles))
    return canvas.picture("leaders.png", f"Living leaders. {' '.join(living)}")
