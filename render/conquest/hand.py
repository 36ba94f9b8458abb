"""A seat's cards, traitors and leaders, and the public roll of all leaders."""

from collections.abc import Sequence

from render.conquest import cards, emblems
from render.conquest.emblems import look
from render.kit import Box, Canvas, icons
from render.kit.palette import PAPER
from render.painter import Picture
from rules.conquest.checks import FACTION_IDS
from rules.conquest.position import Position
from rules.conquest.words import listed

WIDTH = 1600
_MARGIN, _GAP, _CARD, _TILE, _HEADER, _CAPTION = 24, 16, 376, 132, 120, 64

Shelf = tuple[str, list[Canvas]]


def _leader_tile(at: Position, leader: str, note: str) -> Canvas:
    dead = any(leader in side.dead for side in at.sides)
    return cards.leader_tile(at.catalogue, leader, _CARD, _TILE, "In the Tanks" if dead else note, dead)


def _traitors(at: Position, leaders: Sequence[str]) -> list[Canvas]:
    catalogue = at.catalogue
    return [_leader_tile(at, one, catalogue.factions[catalogue.leaders[one].faction].name) for one in leaders]


def _leaders(at: Position, seat: int, safe: Sequence[str] = ()) -> list[Canvas]:
    side = at.sides[seat]
    notes = {leader: "Was a traitor" for other in at.sides for leader in other.shown}
    notes |= dict.fromkeys(safe, "Safe") | dict.fromkeys(side.fought, "Has fought")
    return [_leader_tile(at, leader, notes.get(leader, "")) for leader in at.leaders(seat)]


def _on_offer(at: Position) -> list[Shelf]:
    """Every faction's leaders, for those who have yet to pick one."""
    factions, leaders = at.catalogue.factions, at.catalogue.leaders_of
    return [(factions[key].name, [_leader_tile(at, one, "") for one in leaders[key]]) for key in FACTION_IDS]


def _shelved(shelves: list[Shelf], top: int) -> Canvas:
    shelves = [(title, tiles) for title, tiles in shelves if tiles]
    heights = [_CAPTION + -(-len(tiles) // 4) * (tiles[0].bounds.height + _GAP) for _, tiles in shelves]
    canvas = Canvas(WIDTH, top + sum(heights) + _GAP)
    for (title, tiles), height in zip(shelves, heights, strict=True):
        canvas.text(title, (_MARGIN + 4, top + 30), 40, PAPER, "black", width=WIDTH - 2 * _MARGIN)
        for index, tile in enumerate(tiles):
            row, column = divmod(index, 4)
            canvas.place(
                tile, (_MARGIN + column * (_CARD + _GAP), top + _CAPTION + row * (tile.bounds.height + _GAP))
            )
        top += height
    return canvas


def draw_hand(at: Position, seat: int, names: Sequence[str]) -> Picture:
    side, catalogue = at.sides[seat], at.catalogue
    if at.unpicked(seat):
        return draw_leaders(at, names)
    canvas = _shelved(
        [
            ("Traitor cards to choose from", _traitors(at, side.offered)),
            ("Battle cards", [cards.card(catalogue, card, _CARD) for card in side.battle_cards]),
            ("Market cards", [cards.card(catalogue, card, _CARD) for card in side.market_cards]),
            ("Your traitors", _traitors(at, side.traitors)),
            *(
                (f"Traitors you saw {names[other]} hold", _traitors(at, seen))
                for other, seen in side.seen.items()
            ),
            ("Your leaders", _leaders(at, seat, side.traitors)),
        ],
        _HEADER + 12,
    )
    player = look(side.faction)
    canvas.fill(Box(0, 0, WIDTH, _HEADER), player.ramp[2])
    canvas.fill(Box(0, _HEADER - 6, WIDTH, 6), player.colour)
    canvas.icon(player.token, (66, 58), 72)
    canvas.text(
        f"{names[seat]} · {at.faction(seat).name}", (120, 58), 60, PAPER, "black", width=880, least=36
    )
    for x, icon, number in (
        (1070, icons.spice, side.spice),
        (1260, emblems.ship, side.reserve),
        (1440, emblems.tank, side.tanks),
    ):
        canvas.icon(icon, (x, 58), 64)
        canvas.text(str(number), (x + 42, 58), 60, PAPER, "black")
    alt = (
        f"Your hand. Battle cards: {listed(map(catalogue.card_name, side.battle_cards))}. "
        f"Market cards: {listed(map(catalogue.card_name, side.market_cards))}. "
        f"Traitors: {listed(map(catalogue.leader_name, side.traitors))}. "
        + (f"To choose from: {listed(map(catalogue.leader_name, side.offered))}. " if side.offered else "")
        + f"Leaders: {_living(at, seat)}."
    )
    return canvas.picture("hand.png", alt)


def _living(at: Position, seat: int) -> str:
    return listed(at.catalogue.leader_name(one) for one in at.leaders(seat) if one not in at.sides[seat].dead)


def draw_leaders(at: Position, names: Sequence[str]) -> Picture:
    if at.picking:
        leaders = listed(map(at.catalogue.leader_name, at.catalogue.leaders))
        return _shelved(_on_offer(at), _GAP).picture("leaders.png", f"Every faction's leaders: {leaders}.")
    titles = [f"{names[seat]} · {at.faction(seat).name}" for seat in range(len(at.sides))]
    canvas = _shelved([(title, _leaders(at, seat)) for seat, title in enumerate(titles)], _GAP)
    living = (f"{title}: {_living(at, seat)}." for seat, title in enumerate(titles))
    return canvas.picture("leaders.png", f"Living leaders. {' '.join(living)}")
