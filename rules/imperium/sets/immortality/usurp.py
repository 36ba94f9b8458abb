"""Usurp's partner from the Imperium Row, which stays there until it is trashed."""

from rules.imperium import where
from rules.imperium.base import decks, market
from rules.imperium.card_rules import CardRule
from rules.imperium.pack.schema import Card
from rules.imperium.play import Play
from rules.imperium.sets.immortality.pairs import FROM_ROW
from rules.imperium.sets.immortality.tracks import WITH_BOARD
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

_GONE = "row_partner_gone"
_COPY_IN_ROW = "row_partner_copy"
"""A turn's flag, once for each copy of the partner that the Row held."""
_COPY_IN_DISCARD = "row_partner_discarded"
"""Likewise for the player's discard pile."""

WORDS.trait(
    "grafts_from_row",
    "its partner may be a card of the Imperium Row, which you trash when your turn ends",
    where=(where.ON_CARD, WITH_BOARD),
)


def _count_copies(g: Play, p: Player, card: Card) -> None:
    for _ in range(g.state.row.count(row_partner(g))):
        g.flag(_COPY_IN_ROW)
    for _ in range(p.discard.count(row_partner(g))):
        g.flag(_COPY_IN_DISCARD)


RULE = CardRule("grafts_from_row", sent=_count_copies)


def row_partner(g: Play) -> str:
    """The card of the Row that is still to be trashed this turn, if there is one."""
    turn = g.state.turn
    return turn.partners[0] if FROM_ROW in turn.flags and _GONE not in turn.flags else ""


def _lies_in_row(g: Play, key: str) -> bool:
    """A copy that the player has acquired is taken to be another one, while the Row had another."""
    turn = g.state.turn
    return key in g.state.row and turn.acquired.count(key) < turn.flags.count(_COPY_IN_ROW)


def _zones_to_search(g: Play, p: Player, key: str) -> tuple[list[str], ...]:
    """For a partner that has been acquired. The likeliest comes first, as they may own another copy."""
    if p.discard.count(key) > g.state.turn.flags.count(_COPY_IN_DISCARD):
        return (p.discard,)
    return (p.deck,) if p.known_top and p.deck[-1] == key else (p.hand, p.deck, p.discard)


def _take_from_its_place(g: Play, p: Player, key: str) -> bool:
    if _lies_in_row(g, key):
        market.take_from_row(g, key)
        return True
    for display in g.catalog.card_rules.displays.values():
        if key not in g.state.turn.acquired and key in display.cards(g, p):
            display.remove(g, p, key)
            return True
    for zone in _zones_to_search(g, p, key) if key in g.state.turn.acquired else ():
        if key in zone:
            place = len(zone) - 1 - zone[::-1].index(key)
            if zone is p.deck and place >= len(zone) - p.known_top:
                p.known_top -= 1
            del zone[place]
            return True
    return False


def trash_row_partner(g: Play, p: Player) -> bool:
    """Wherever it now is. False if there was none to trash."""
    key = row_partner(g)
    if not key:
        return False
    g.flag(_GONE)
    if _take_from_its_place(g, p, key):
        decks.finish_trashing(g, p, key)
    return True


@WORDS.cost(
    "trash_row_partner",
    "trash this",
    lambda g, p, n, source: bool(row_partner(g)),
    takes=("this card",),
    where=(where.ON_PLAYED_CARD, WITH_BOARD),
)
@WORDS.gain("trash_row_partner", "trash this", drawback=True, where=(where.ON_PLAYED_CARD, WITH_BOARD))
def _trash_itself(g: Play, p: Player, n: int, source: str) -> None:
    trash_row_partner(g, p)


def lose_with_the_row(g: Play) -> None:
    """The whole Row is about to leave the game: the partner's effects are lost, and it is not trashed."""
    key, turn = row_partner(g), g.state.turn
    if key and _lies_in_row(g, key):
        g.flag(_GONE)
        turn.pool[:] = [item for item in turn.pool if item.source != f"card.{key}"]
