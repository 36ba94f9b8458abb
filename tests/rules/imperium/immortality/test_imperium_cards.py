"""Immortality's 30 Imperium cards and its promotional card, in both editions."""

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
    BLANK,
    FIRST_MARKER,
    NO_MARKER,
    ON,
    SECOND_MARKER,
    UPRISING,
    both_editions,
    start,
)

CARDS = printed_cards("""
    Bene Tleilax Lab        | 1 | 2 |                | city trade            | 1 | 0
    Bene Tleilax Researcher | 1 | 4 |                | landsraad             | 1 | 0
    Blank Slate             | 1 | 1 |                | landsraad city trade  | 1 | 0
    Clandestine Meeting     | 1 | 4 | bg             |                       | 2 | 0
    Corrupt Smuggler        | 1 | 3 | guild fremen   | guild trade           | 1 | 1
    Dissecting Kit          | 2 | 2 |                | landsraad city        | 1 | 0
    For Humanity            | 1 | 7 | bg             | bg landsraad trade    | 2 | 0
    High Priority Travel    | 2 | 1 | guild          | landsraad trade       | 1 | 0
    Imperium Ceremony       | 1 | 6 | emperor guild  | emperor guild landsraad | 3 | 0
    Interstellar Conspiracy | 1 | 4 |                | city                  | 2 | 0
    Keys to Power           | 1 | 5 | guild bg       | guild bg landsraad    | 2 | 0
    Lisan al Gaib           | 1 | 4 | bg fremen      | fremen city trade     | 1 | 0
    Long Reach              | 1 | 6 | bg             |                       | 1 | 0
    Occupation              | 1 | 8 | guild          | factions city trade   | 0 | 0
    Organ Merchants         | 1 | 3 |                | city trade            | 1 | 0
    Planned Coupling        | 2 | 3 | bg             | bg                    | 1 | 0
    Replacement Eyes        | 1 | 5 |                | city                  | 1 | 1
    Sardaukar Quartermaster | 1 | 2 | emperor        | landsraad city        | 1 | 2
    Shadout Mapes           | 1 | 2 | fremen         | fremen trade          | 1 | 1
    Show of Strength        | 1 | 3 | emperor fremen |                       | 1 | 2
    Spiritual Fervor        | 2 | 3 |                | trade                 | 1 | 0
    Stillsuit Manufacturer  | 1 | 5 | fremen         | fremen city           | 1 | 0
    Throne Room Politics    | 1 | 4 | emperor bg     | emperor               | 1 | 0
    Tleilaxu Master         | 2 | 5 |                | landsraad trade       | 1 | 0
    Tleilaxu Surgeon        | 1 | 3 |                | emperor city          | 2 | 0
""")
PITER = "Piter, Genius Advisor"
PROMO = printed_cards(f"{PITER} | 1 | | | landsraad trade | 1 | 1")
GRAFTS = {
    "Bene Tleilax Researcher",
    "Dissecting Kit",
    "Interstellar Conspiracy",
    "Planned Coupling",
    "Replacement Eyes",
}
SISTER, BOND = ["Planned Coupling"], ["Shadout Mapes"]
DAGGER = "trash:discard:dagger"
ROW = {"row": ["Long Reach", "For Humanity"]}

ALONE = [
    case("Bene Tleilax Lab", "+1 specimens"),
    case("Corrupt Smuggler", ""),
    case("For Humanity", "+1 fremen", "fremen"),
    case("High Priority Travel", "+1 cards", "draw", guild=2),
    case("High Priority Travel", "-2 garrison, +2 deployed", "Combat space", "deploy:2", guild=2),
    case("High Priority Travel", "", guild=1),
    case(
        "Imperium Ceremony",
        "+1 intrigue",
        "Harvest Cells",
        table={"intrigue_top": ["Vicious Talents", "Harvest Cells", "Gruesome Sacrifice"]},
    ),
    case("Keys to Power", "+2 spice", emperor=2),
    case("Keys to Power", "", emperor=1, guild=2),
    case("Lisan al Gaib", "+1 fremen", played=SISTER),
    case("Lisan al Gaib", "", played=BOND),
    case("Long Reach", "+1 guild, +1 fremen", "guild", "fremen", played=SISTER),
    case("Occupation", "+1 cards"),
    case("Organ Merchants", "-1 specimens, +4 solari", USE, specimens=2),
    case("Organ Merchants", ""),
    case("Sardaukar Quartermaster", ""),
    case("Show of Strength", "+2 cards", deployed=1),
    case("Stillsuit Manufacturer", "+1 water, +1 cards", fremen=4),
    case("Stillsuit Manufacturer", "+1 water", fremen=4, ben={"fremen": 5}),
    case("Throne Room Politics", "+1 garrison", DAGGER, discard=["Dagger"]),
    case("Tleilaxu Master", "", "Long Reach", research=BEFORE_SECOND, table=ROW),
    case("Tleilaxu Master", "+1 cards", "Long Reach", research=SECOND_MARKER, table=ROW),
    case("Tleilaxu Master", "", research=NO_MARKER, table=ROW),
    case("Tleilaxu Surgeon", "-2 specimens, +2 tleilaxu, +1 intrigue", USE, specimens=2),
    case("Tleilaxu Surgeon", "", specimens=1),
    case(PITER, "-1 garrison, +2 cards, +1 specimens", USE),
]
GRAFTED = [
    case("Bene Tleilax Researcher", "+1 specimens"),
    case("Blank Slate", ""),
    case("Clandestine Meeting", "+1 bene_gesserit, +1 intrigue"),
    case("Corrupt Smuggler", "+2 spice"),
    case("Dissecting Kit", "+1 specimens", USE),
    case("Interstellar Conspiracy", "+1 spice, +1 fremen", "fremen"),
    case("Planned Coupling", "+1 cards"),
    case("Replacement Eyes", "+1 cards", DAGGER, discard=["Dagger"]),
    case("Sardaukar Quartermaster", "+1 garrison, +1 cards"),
]
UNPAID = [case("Dissecting Kit", ""), case("Replacement Eyes", "")]
REVEAL = [
    case("Bene Tleilax Lab", "+1 spice", research=FIRST_MARKER),
    case("Bene Tleilax Lab", "", research=NO_MARKER),
    case("Bene Tleilax Researcher", "", research=NO_MARKER),
    case("Bene Tleilax Researcher", "+1 persuasion", research=BEFORE_SECOND),
    case("Bene Tleilax Researcher", "+2 persuasion", research=SECOND_MARKER),
    case("Dissecting Kit", "+1 tleilaxu", research=FIRST_MARKER),
    case("Dissecting Kit", "", research=NO_MARKER),
    case("For Humanity", "-2 guild, +1 vp", USE, "guild", bene_gesserit=4, guild=4, ben={"guild": 5}),
    case("For Humanity", "", bene_gesserit=4, guild=2, ben={"bene_gesserit": 5}),
    case("High Priority Travel", "+1 solari"),
    case("Lisan al Gaib", "+2 swords", played=BOND),
    case("Lisan al Gaib", "", played=SISTER),
    case("Long Reach", "+1 intrigue"),
    case("Occupation", "+1 water, +1 spice, +1 garrison"),
    case("Organ Merchants", "+1 solari"),
    case("Shadout Mapes", "-1 garrison, +1 deployed", "deploy", "deploy:1", deployed=1),
    case("Shadout Mapes", "+1 garrison, -1 deployed", "retreat", "retreat:1", deployed=2),
    case("Spiritual Fervor", "+1 specimens"),
    case("Stillsuit Manufacturer", "+2 spice", played=BOND),
    case("Stillsuit Manufacturer", "", played=SISTER),
    case("Throne Room Politics", "+1 bene_gesserit"),
    case("Tleilaxu Master", "+1 specimens, +1 tleilaxu", "cell:2b"),
    case("Tleilaxu Surgeon", "-2 garrison, +2 specimens", USE),
    case("Tleilaxu Surgeon", "", garrison=1),
]
ACQUIRE = [
    case("Lisan al Gaib", "+1 spice"),
    case("Occupation", "+3 garrison"),
    case("Spiritual Fervor", "+1 specimens"),
]
ALL = CARDS | PROMO


def sent_grafted(edition, one):
    """To the plain Guild space, beside a card that does nothing."""
    space, gives = edition.plain["guild"]
    ana = edition.arranged(one, hand=[one.name, BLANK]).grafts(BLANK, one.name, space)
    follow(ana, one.name, one.picks)
    return ana, net(gives, one.gains)


@both_editions
@each(with_defaults(ALONE, [card.name for card in ALL.values() if card.icons and card.name not in GRAFTS]))
def test_a_card_sent_alone_gives_what_is_printed(edition, one):
    gained, printed = edition.send(one, one.name, ALL[one.name].icons or {"landsraad"})
    assert gained == printed


@both_editions
@each(GRAFTED)
def test_a_grafted_card_gives_what_is_printed(edition, one):
    ana, printed = sent_grafted(edition, one)
    assert finish(ana, one.name) == printed


@each(UNPAID)
def test_a_graft_cards_arrow_may_be_left(one):
    ana, printed = sent_grafted(UPRISING, one)
    assert (ana.ends_turn().gained, ana.trashed) == (printed, ())


@both_editions
@each(with_defaults(REVEAL, ALL))
def test_a_revealed_card_gives_what_is_printed(edition, one):
    assert edition.reveal(one) == net(ALL[one.name].reveal, one.gains)


@each(with_defaults(ACQUIRE, CARDS))
def test_cost_and_acquire_bonus(one):
    assert UPRISING.buy(one, in_row=True) == net(f"-{CARDS[one.name].cost} persuasion", one.gains)


@both_editions
def test_every_card_is_listed_here_as_printed(edition):
    cards = edition.table().game.catalog.cards
    boxed = [piece for piece in edition.components("imperium") if piece.pack == "immortality"]
    found = {piece.name: cards[piece.id.removeprefix("card.")] for piece in boxed}

    assert {name: (c.copies, c.cost, set(c.factions), set(c.icons)) for name, c in found.items()} == {
        name: card[1:5] for name, card in CARDS.items()
    }
    assert sum(card.copies for card in found.values()) == 30
    assert {name for name, card in found.items() if card.graft} == GRAFTS


@pytest.mark.parametrize(
    ("part", "cases"), [("agent", ALONE + GRAFTED + UNPAID), ("reveal", REVEAL), ("acquire", ACQUIRE)]
)
def test_every_effect_has_a_case_and_every_condition_a_near_miss(part, cases):
    cards = {key: card for key, card in UPRISING.table().game.catalog.cards.items() if card.name in ALL}
    # Their near misses have tests of their own.
    assert set(thinly_tested(cards, part, cases)) <= {"Interstellar Conspiracy", PITER}


@both_editions
def test_piter_is_a_tleilaxu_card_only_with_the_promotional_cards(edition):
    table = edition.table().has(tleilaxu_row=[PITER])
    ana = table.players[0].has(specimens=3).reveals().buys(PITER)

    assert (ana.specimens, ana.names("discard")) == (0, [PITER])
    for off in ON:
        assert PITER not in {card.name for card in edition.table(**{off: "off"}).game.catalog.cards.values()}


@pytest.mark.parametrize(
    ("partner", "asks"),
    [("Keys to Power", True), ("Sardaukar Quartermaster", True), ("Shadout Mapes", False)],
)
def test_interstellar_conspiracy_needs_an_emperor_or_guild_partner(partner, asks):
    _, ana, *_ = start(hand=["Interstellar Conspiracy", partner], played=["Imperium Ceremony"])

    ana.grafts("Interstellar Conspiracy", partner, "Arrakeen")

    assert (ana.asked == "influence") == asks


def test_piter_needs_a_troop_to_lose():
    _, ana, *_ = start(hand=[PITER], garrison=0)
    assert ana.sends(PITER, "Imperial Basin").options == ["end"]


def test_occupation_deploys_from_a_space_without_combat():
    _, ana, *_ = start(hand=["Occupation"])
    assert ana.sends("Occupation", "Deliver Supplies").may_deploy == 2


def test_imperium_ceremony_puts_the_other_card_back_unseen():
    table, ana, ben, _ = start(hand=["Imperium Ceremony"])
    table.has(intrigue_top=["Vicious Talents", "Harvest Cells"])

    ana.sends("Imperium Ceremony", "Deliver Supplies")
    assert ana.options == ["card:harvest-cells", "card:vicious-talents"]
    ana.picks("Harvest Cells")

    assert (ana.intrigue, table.intrigue_deck[-1]) == (["harvest-cells"], "vicious-talents")
    assert "Vicious Talents" in table.story(ana)
    assert "Vicious Talents" not in table.story(ben)


@pytest.mark.parametrize(("cell", "zone"), [(FIRST_MARKER, "discard"), (SECOND_MARKER, "hand")])
def test_tleilaxu_master_reaches_the_row_and_the_reserve_up_to_six(cell, zone):
    table, ana, *_ = start(hand=["Tleilaxu Master"], research=cell)
    table.has(**ROW, tleilaxu_row=["Ghola", "Chairdog"])

    offered = set(ana.sends("Tleilaxu Master", "Assembly Hall").uses("Tleilaxu Master").offered("buy"))

    assert {"long-reach", "prepare-the-way"} <= offered
    assert not offered & {"for-humanity", "ghola", "reclaimed-forces"}
    assert ana.buys("Long Reach").names(zone) == ["Long Reach"]
