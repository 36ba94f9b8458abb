"""Tables and editions with Immortality."""

import pytest

from tests.rules.imperium import cases
from tests.rules.imperium.table import Table

ON = {"immortality": "on", "promos": "on"}
ORIGINAL = cases.Edition("imperium", cases.ORIGINAL.plain, "Windfall", ON)
UPRISING = cases.Edition("uprising", cases.UPRISING.plain, "Mercenaries", ON)
both_editions = pytest.mark.parametrize("edition", [ORIGINAL, UPRISING], ids=["original", "uprising"])
NO_MARKER, FIRST_MARKER, SECOND_MARKER = "3b", "4a", "8a"
"""Cells of the research track: the first is one step short of the first marker."""
BEFORE_SECOND = "7a"
BLANK = "Face Dancer Initiate"
"""A Graft card with an empty Agent box, and the Emperor, Guild and Fremen icons."""


def start(game="uprising", players=3, options=(), at="turn", **has):
    """The table, then its players. `has` arranges Ana."""
    table = Table(game, players, at=at, **ON, **dict.fromkeys(options, "on"))
    table.players[0].has(**has)
    return table, *table.players


def icons_reached(player):
    spaces = player.table.game.catalog.spaces
    return {spaces[key].icon for key in player.offered("space")}


def alone_in_the_round(*others):
    """The others have revealed, so that Ana takes one turn after another."""
    for other in others:
        other.has(revealed=True)


def deal_grafts(game, rng):
    """Share out most of the Tleilaxu deck and some Imperium cards, specimens and places on the tracks."""
    state = game.state
    people = [p for p in state.players if not p.automated]
    cards = [*state.tleilaxu_deck[2:], *(state.imperium_deck.pop() for _ in range(5 * len(people)))]
    state.tleilaxu_deck = state.tleilaxu_deck[:2]
    for card in cards:
        p = rng.choice(people)
        p.deck.insert(rng.randint(0, len(p.deck) - p.known_top), card)
    for p in people:
        if not p.commander:
            p.research = rng.choice(list(game.catalog.rules["research-track"].steps))
            p.tleilaxu, p.specimens = rng.randrange(4), rng.randint(0, p.supply)
            p.supply -= p.specimens
