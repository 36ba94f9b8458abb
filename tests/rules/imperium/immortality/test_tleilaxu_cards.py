"""The 18 Tleilaxu cards, in both editions. Their cost is in specimens."""

import pytest

from tests.rules.imperium.cases import (
    USE,
    case,
    each,
    finish,
    follow,
    net,
    printed_cards,
    thinly_tested,
    with_defaults,
)
from tests.rules.imperium.immortality.tables import (
    BEFORE_SECOND,
    FIRST_MARKER,
    NO_MARKER,
    SECOND_MARKER,
    UPRISING,
    both_editions,
)

CARDS = printed_cards("""
    Beguiling Pheromones    | 1 | 3 |                      | city trade           | 1 | 1
    Chairdog                | 1 | 2 |                      | city                 | 1 | 0
    Contaminator            | 1 | 1 | fremen               | fremen               | 1 | 0
    Corrino Genes           | 1 | 1 | emperor              | emperor              | 1 | 0
    Face Dancer             | 1 | 2 | emperor guild fremen | emperor guild fremen | 1 | 0
    Face Dancer Initiate    | 1 | 1 | emperor guild fremen | emperor guild fremen | 1 | 0
    From the Tanks          | 1 | 2 |                      | landsraad            | 1 | 0
    Ghola                   | 1 | 3 |                      | city                 | 1 | 1
    Guild Impersonator      | 1 | 2 | guild                | guild                | 1 | 0
    Industrial Espionage    | 1 | 1 |                      | landsraad            | 1 | 0
    Scientific Breakthrough | 1 | 3 |                      | landsraad city trade | 1 | 1
    Slig Farmer             | 1 | 2 |                      | landsraad            | 1 | 0
    Stitched Horror         | 1 | 3 |                      | city                 | 1 | 1
    Subject X-137           | 1 | 2 |                      | landsraad trade      | 1 | 0
    Tleilaxu Infiltrator    | 1 | 2 |                      | city                 | 1 | 0
    Twisted Mentat          | 1 | 4 |                      | landsraad city       | 1 | 1
    Unnatural Reflexes      | 1 | 3 |                      | trade                | 1 | 1
    Usurp                   | 1 | 4 |                      |                      | 1 | 1
""")
ALONE = [
    case("Contaminator", "+1 tleilaxu"),
    case("Corrino Genes", ""),
    case("From the Tanks", "+2 garrison"),
    case("Industrial Espionage", "+1 cards"),
    case("Scientific Breakthrough", "+1 specimens"),
    case("Scientific Breakthrough", "+2 spice, +1 vp", USE, research=BEFORE_SECOND),
    case("Scientific Breakthrough", "+1 cards, +1 vp", USE, research=SECOND_MARKER),
    case("Subject X-137", "+1 tleilaxu", research=FIRST_MARKER),
    case("Subject X-137", "", research=NO_MARKER),
]
GRAFTS = CARDS.keys() - {one.name for one in ALONE}
# `beside` is the other card, by default Diplomacy, and `at` the icon of the plain space, by default Guild.
GRAFTED = [
    case("Beguiling Pheromones", "+1 guild, +1 vp", "trash:play:diplomacy"),
    case("Beguiling Pheromones", "", at="city"),
    case("Chairdog", ""),
    case("Corrino Genes", "+1 tleilaxu", beside="Face Dancer Initiate"),
    case("Face Dancer", "+1 cards"),
    case("Face Dancer Initiate", ""),
    case("Ghola", ""),
    case("Guild Impersonator", "+2 spice, +1 guild", beside="Keys to Power", at="landsraad", emperor=2),
    case("Guild Impersonator", "", spice=3),
    case("Industrial Espionage", "+1 cards, +2 specimens", beside="Face Dancer Initiate"),
    case("Slig Farmer", "+4 solari"),
    case("Slig Farmer", "-1 solari, +1 tleilaxu", USE, solari=1),
    case("Stitched Horror", "+1 water, +1 garrison", "choose:water", "choose:troops"),
    case("Stitched Horror", "+1 tleilaxu", "choose:trash", "choose:tleilaxu", "trash:play:diplomacy"),
    case("Tleilaxu Infiltrator", "+1 cards", research=BEFORE_SECOND),
    case("Tleilaxu Infiltrator", "+1 cards, +1 intrigue", research=SECOND_MARKER),
    case("Twisted Mentat", "", USE),
    case("Unnatural Reflexes", "+2 cards", research=FIRST_MARKER),
    case("Unnatural Reflexes", "", research=NO_MARKER),
    case("Usurp", ""),
]
REVEAL = [case("Twisted Mentat", "+1 specimens"), case("Usurp", "+1 specimens")]
ACQUIRE = [case("Corrino Genes", "+2 solari"), case("Subject X-137", "+1 tleilaxu")]


def tleilaxu_deck(edition):
    cards = edition.table(promos="off").game.catalog.cards
    return {key: card for key, card in cards.items() if card.pile == "tleilaxu"}


@both_editions
@each(ALONE)
def test_a_card_sent_alone_gives_what_is_printed(edition, one):
    gained, printed = edition.send(one, one.name, CARDS[one.name].icons)
    assert gained == printed


@both_editions
@each(GRAFTED)
def test_a_grafted_card_gives_what_is_printed(edition, one):
    has = dict(one.has)
    other, (space, gives) = has.pop("beside", "Diplomacy"), edition.plain[has.pop("at", "guild")]
    ana = edition.arranged(one._replace(has=has), hand=[one.name, other])

    ana.grafts(*((one.name, other) if one.name in GRAFTS else (other, one.name)), space)
    follow(ana, one.name, one.picks)

    assert finish(ana, one.name) == net(gives, one.gains)


@both_editions
@each(with_defaults(REVEAL, CARDS))
def test_a_revealed_card_gives_what_is_printed(edition, one):
    assert edition.reveal(one) == net(CARDS[one.name].reveal, one.gains)


@each(with_defaults(ACQUIRE, CARDS))
def test_cost_and_acquire_bonus(one):
    ana = UPRISING.arranged(one, specimens=4)
    ana.table.has(tleilaxu_row=[one.name])

    ana.reveals().buys(one.name)

    assert (ana.gained, ana.names("discard")) == (
        net(f"-{CARDS[one.name].cost} specimens", one.gains),
        [one.name],
    )


@both_editions
def test_every_card_is_listed_here_as_printed(edition):
    cards = tleilaxu_deck(edition).values()

    assert {c.name: (c.copies, c.specimens, set(c.factions), set(c.icons)) for c in cards} == {
        name: card[1:5] for name, card in CARDS.items()
    }
    assert ({card.name for card in cards if card.graft}, len(GRAFTS)) == (GRAFTS, 12)
    assert [card.name for card in cards if card.cost is not None] == []


@pytest.mark.parametrize(
    ("part", "cases"), [("agent", ALONE + GRAFTED), ("reveal", REVEAL), ("acquire", ACQUIRE)]
)
def test_every_effect_has_a_case_and_every_condition_a_near_miss(part, cases):
    assert thinly_tested(tleilaxu_deck(UPRISING), part, cases) == []
