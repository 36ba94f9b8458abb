"""The original game's promotional cards."""

import pytest

from tests.rules.imperium.cases import ORIGINAL, Edition, case, each, net, printed_cards, with_defaults

PROMOS = Edition("imperium", ORIGINAL.plain, "Windfall", {"promos": "on"})
CARDS = printed_cards("""
Duncan, Loyal Blade | 1 | 5 |        | fremen city | 1 | 2
Jessica of Arrakis  | 1 | 3 | bg     | trade       | 1 | 2
Thumper             | 1 | 3 | fremen | trade       | 1 | 0
""")
DUNCAN = "Duncan, Loyal Blade"

AGENT = [
    case(DUNCAN, "+1 garrison"),
    case("Jessica of Arrakis", "+2 cards", played=["Bene Gesserit Sister"]),
    case("Jessica of Arrakis", "", played=["Scout"], discard=["Bene Gesserit Sister"]),
]
REVEAL = [
    case(DUNCAN, "-1 cards, -3 garrison, +3 deployed", "deploy", "deploy:3", deployed=1),
    case(DUNCAN, "-1 cards, +4 garrison, -4 deployed", "retreat", "retreat:4", deployed=4),
    case(DUNCAN, "", garrison=0),
    case("Thumper", "+1 spice"),
]


def test_the_option_adds_these_cards_and_no_others():
    added = [piece for piece in PROMOS.components("imperium") if piece.name not in ORIGINAL.names("imperium")]

    assert {piece.name: (piece.copies, piece.cost) for piece in added} == {
        card.name: (card.copies, card.cost) for card in CARDS.values()
    }


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_card_has_its_factions_and_icons(card):
    piece = next(each for each in PROMOS.table().game.catalog.cards.values() if each.name == card.name)

    assert (set(piece.factions), set(piece.icons)) == (card.factions, card.icons)


@each(AGENT)
def test_a_card_sent_with_an_agent_gives_what_is_printed(one):
    gained, printed = PROMOS.send(one, one.name, CARDS[one.name].icons)
    assert gained == printed


@each(with_defaults(REVEAL, CARDS))
def test_a_revealed_card_gives_what_is_printed(one):
    assert PROMOS.reveal(one) == net(CARDS[one.name].reveal, one.gains)


def test_thumper_doubles_the_bonus_spice_in_this_edition_too():
    ana = PROMOS.table().has(bonus_spice={"Imperial Basin": 2}).players[0].has(hand=["Thumper"])

    assert ana.sends("Thumper", "Imperial Basin").gained == {"spice": 1 + 4}
