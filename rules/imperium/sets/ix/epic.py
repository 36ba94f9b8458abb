"""Epic Game Mode. Its Intrigue card at set-up and its starter card are in the pack."""

from rules.imperium.pack.catalog import Catalog
from rules.imperium.play import Play
from rules.imperium.state import TROOPS

WINNING_SCORE = 12
GARRISON = 5
CONFLICT_LEVELS = (2,) * 5 + (3,) * 5
NEW_CARD, REPLACED_CARD = "control-the-spice", "dune-the-desert-planet"


def winning_score(catalog: Catalog, usual: int) -> int:
    return WINNING_SCORE if "epic" in catalog.modules else usual


def conflict_levels(catalog: Catalog, usual: tuple[int, ...]) -> tuple[int, ...]:
    return CONFLICT_LEVELS if "epic" in catalog.modules else usual


def set_up(g: Play) -> None:
    if "epic" not in g.catalog.modules:
        return
    for p in g.state.players:
        if p.automated or p.commander:
            continue
        p.garrison, p.supply = GARRISON, TROOPS - GARRISON
        if f"card.{NEW_CARD}" in g.catalog.listed:
            # The format's starting deck is already the one for this mode.
            continue
        if "immortality" in g.catalog.modules:
            # That box has already replaced the card.
            p.discard += [card for card in p.deck if card == NEW_CARD]
            p.deck = [card for card in p.deck if card != NEW_CARD]
        elif REPLACED_CARD in p.deck:
            p.deck.remove(REPLACED_CARD)
            g.state.removed += (f"card.{REPLACED_CARD}",)
