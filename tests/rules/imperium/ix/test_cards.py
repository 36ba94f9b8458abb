"""Every Imperium card of Rise of Ix, and its promotional card, in both editions."""

import pytest

import rules
from tests.rules.imperium.cases import USE, case, each, net, printed_cards, thinly_tested, with_defaults
from tests.rules.imperium.ix.editions import ON_OFFER, ORIGINAL_IX, THREE_TILES, both_editions

BOXED = printed_cards("""
Appropriate               | 1 | 5 | emperor      | landsraad trade      | 2 | 0
Bounty Hunter             | 1 | 1 |              | city                 | 1 | 1
CHOAM Delegate            | 1 | 1 |              | trade                | 0 | 0
Court Intrigue            | 1 | 2 | emperor      | emperor              | 1 | 1
Desert Ambush             | 1 | 3 | fremen       | trade                | 1 | 1
Embedded Agent            | 1 | 5 | bg           | landsraad            | 1 | 0
Esmar Tuek                | 1 | 5 | guild        | city trade           | 0 | 0
Freighter Fleet           | 2 | 2 |              | trade                | 0 | 0
Full-Scale Assault        | 1 | 8 | emperor      | emperor city         | 2 | 0
Guild Accord              | 1 | 6 | guild        | guild                | 0 | 0
Guild Chief Administrator | 1 | 4 | guild        | guild city trade     | 1 | 0
Imperial Bashar           | 1 | 4 | emperor      | city                 | 1 | 2
Imperial Shock Trooper    | 1 | 3 | emperor      |                      | 1 | 2
In the Shadows            | 2 | 2 | bg           | landsraad city       | 0 | 0
Ix-Guild Compact          | 1 | 3 | guild        | guild                | 0 | 0
Ixian Engineer            | 2 | 5 |              | trade                | 0 | 0
Jamis                     | 1 | 2 | fremen       | fremen               | 1 | 2
Landing Rights            | 1 | 4 | guild        | city                 | 2 | 0
Local Fence               | 1 | 3 |              | city                 | 2 | 0
Negotiated Withdrawal     | 2 | 4 |              | landsraad city trade | 2 | 0
Satellite Ban             | 1 | 5 | guild fremen | guild fremen         | 1 | 0
Sayyadina                 | 1 | 3 | bg fremen    | bg fremen            | 0 | 0
Shai-Hulud                | 1 | 7 | fremen       | trade                | 0 | 0
Spice Trader              | 1 | 4 | fremen       | city trade           | 2 | 1
Treachery                 | 2 | 6 |              | factions             | 0 | 0
Truthsayer                | 2 | 3 | emperor bg   | emperor bg landsraad | 1 | 1
Water Peddler             | 1 | 1 |              |                      | 0 | 0
Web of Power              | 1 | 4 | bg           | bg                   | 1 | 0
Weirding Way              | 1 | 3 | bg           | city trade           | 1 | 2
""")
CARDS = BOXED | printed_cards("Boundless Ambition | 1 | 5 | | factions | 0 | 0")
INFILTRATING = (
    *("Bounty Hunter", "CHOAM Delegate", "Court Intrigue", "Embedded Agent"),
    *("Guild Accord", "Jamis", "Web of Power"),
)
DAGGER, TWO_DAGGERS = ["Dagger"], ["Dagger", "Dagger"]
BOND = ["Jamis"]
BASIN, SECRETS = "Imperial Basin", "Secrets"
PEDDLER_IN_ROW = {"row": ["Water Peddler"]}

AGENT = [
    case("Appropriate", "-4 solari", "Spy Satellites", to=BASIN, emperor=2, solari=4, table=ON_OFFER),
    case("Appropriate", "-4 spice", "Spy Satellites", to=BASIN, emperor=2, spice=3, table=ON_OFFER),
    case("Appropriate", "", to=BASIN, emperor=1, solari=9, table=ON_OFFER),
    case("Appropriate", "", to=BASIN, emperor=2, spice=2, solari=3, table=ON_OFFER),
    case("Bounty Hunter", "+2 solari", ben={"agents_at": ["Arrakeen"]}, to="Arrakeen"),
    case("Bounty Hunter", "", ben={"agents_at": ["Research Station"]}),
    case("Court Intrigue", "", USE, intrigue=["Blackmail"]),
    case("Court Intrigue", ""),
    case("Desert Ambush", "", ben={"deployed": 2}),
    case("Embedded Agent", "+1 freighter", "freighter:advance", "skip", played=["Sayyadina"], freighter=1),
    case("Embedded Agent", "+2 freighter", "freighter:advance", played=["Sayyadina"]),
    case("Embedded Agent", "", played=BOND, discard=["Sayyadina"]),
    case("Esmar Tuek", "-1 spice, +1 guild, +1 cards", USE, spice=1, to="Arrakeen"),
    case("Esmar Tuek", "", to="Arrakeen"),
    case("Full-Scale Assault", "+2 garrison"),
    case("Guild Chief Administrator", "-1 cards", USE, "trash:discard:dagger", hand=DAGGER, to=BASIN),
    case("Guild Chief Administrator", "", discard=DAGGER, to=BASIN),
    case("Imperial Bashar", "+1 garrison", "troop"),
    case("Imperial Bashar", "-1 cards", "trash", "trash:hand:dagger", hand=DAGGER),
    case("In the Shadows", "-1 cards, +1 emperor", "Emperor", hand=DAGGER, bene_gesserit=2),
    case("In the Shadows", "-1 cards, +1 guild", "Guild", hand=DAGGER, bene_gesserit=2),
    case("In the Shadows", "-1 cards, +1 fremen", "Fremen", hand=DAGGER, bene_gesserit=2),
    case("In the Shadows", "", hand=["In the Shadows"], bene_gesserit=1),
    case("In the Shadows", "", bene_gesserit=2),
    case("Ix-Guild Compact", "-2 cards, +1 dreadnought_garrison", USE, hand=TWO_DAGGERS),
    case("Ix-Guild Compact", "", hand=DAGGER),
    case("Ixian Engineer", "-4 spice", "Spy Satellites", spice=3, table=ON_OFFER),
    case("Ixian Engineer", "", spice=2, solari=9, table=ON_OFFER),
    case("Jamis", "-1 cards", "trash:hand:diplomacy", hand=["Diplomacy"]),
    case("Landing Rights", "+1 freighter"),
    case("Local Fence", "-2 spice, +5 solari", "pay 2 spice", spice=2, solari=5),
    case("Local Fence", "-5 solari, +4 spice", "pay 5 Solari", spice=2, solari=5),
    case("Local Fence", "", spice=1, solari=4),
    case("Satellite Ban", "-1 cards, +1 spice, +1 water", USE, hand=DAGGER),
    case("Satellite Ban", ""),
    case("Sayyadina", "-3 water, +1 vp", USE, water=3, to=SECRETS),
    case("Sayyadina", "", water=2, to=SECRETS),
    case("Shai-Hulud", "-1 cards, +2 garrison", "trash:hand:dagger", hand=DAGGER),
    case("Shai-Hulud", "+2 garrison", "trash:play:shai-hulud"),
    case("Spice Trader", "-1 cards, +2 spice", USE, hand=DAGGER, fremen=2, to=BASIN),
    case("Spice Trader", "", hand=DAGGER, fremen=1, to=BASIN),
    case("Spice Trader", "", fremen=2, to=BASIN),
    case("Treachery", "+1 bene_gesserit, +1 vp, +2 deployed", to=SECRETS),
    case("Truthsayer", "", USE, hand=DAGGER),
    case("Truthsayer", ""),
    case("Web of Power", "+2 solari", emperor=2, guild=1, fremen=1),
    case("Web of Power", "+1 cards", emperor=1, guild=2, fremen=1),
    case("Web of Power", "+1 water", emperor=1, guild=1, fremen=2),
    case("Web of Power", "+2 solari, +1 cards, +1 water", emperor=2, guild=2, fremen=2),
    case("Weirding Way", "", USE),
    case("Boundless Ambition", "", to=SECRETS),
]
REVEAL = [
    case("CHOAM Delegate", "+3 solari"),
    case("Embedded Agent", "+1 intrigue"),
    case("Esmar Tuek", "+2 spice, +2 solari"),
    case("Freighter Fleet", "+1 freighter"),
    case("Full-Scale Assault", "+6 swords", dreadnoughts=2),
    case("Full-Scale Assault", "+3 swords", dreadnoughts=1, dreadnought_garrison=1),
    case("Full-Scale Assault", "", deployed=2, occupies=["Arrakeen"], ben={"dreadnoughts": 1}),
    case("Guild Accord", "+1 water, +3 spice", guild=4),
    case("Guild Accord", "+1 water", guild=4, fremen=4, ben={"guild": 5}),
    case("Guild Chief Administrator", "+1 freighter"),
    case("Imperial Bashar", "+2 swords, +2 swords", hand=TWO_DAGGERS),
    case("Imperial Bashar", "+1 persuasion", hand=["Diplomacy"], played=DAGGER),
    case("Imperial Shock Trooper", "+3 swords", agents_at=["emperor"]),
    case("Imperial Shock Trooper", "", agents_at=[SECRETS], emperor=3, ben={"agents_at": ["emperor"]}),
    case("In the Shadows", "+1 bene_gesserit"),
    case("Ix-Guild Compact", "+2 negotiators", USE, USE),
    case("Ix-Guild Compact", "", garrison=12),
    case("Ixian Engineer", "+1 vp, -1 cards", USE, tech=THREE_TILES),
    case("Ixian Engineer", "", tech=THREE_TILES[:2]),
    case("Negotiated Withdrawal", "-3 deployed, +3 garrison, +1 guild", "guild", deployed=4),
    case("Negotiated Withdrawal", "", deployed=2),
    case("Satellite Ban", "-2 deployed, +2 garrison", "retreat:2", deployed=3),
    case("Satellite Ban", "", dreadnoughts=1),
    case("Sayyadina", "+3 persuasion", played=BOND),
    case("Sayyadina", "", played=["Weirding Way"], discard=BOND),
    case("Shai-Hulud", "+5 swords", played=BOND),
    case("Shai-Hulud", "", discard=BOND),
    case("Treachery", "+2 deployed"),
    case("Water Peddler", "+1 water"),
    case("Web of Power", "+1 fremen", "fremen"),
    case("Boundless Ambition", "+1 water", "Water Peddler", table=PEDDLER_IN_ROW),
]
ACQUIRE = [
    case("Appropriate", "+1 freighter"),
    case("Full-Scale Assault", "+1 dreadnought_garrison"),
    case("Negotiated Withdrawal", "+1 garrison"),
    case("Shai-Hulud", "-1 cards", "trash:play:convincing-argument"),
    case("Water Peddler", "+1 water"),
]
UNLOAD = [
    case("CHOAM Delegate", "+3 solari"),
    case("Esmar Tuek", "+2 spice, +2 solari"),
    case("Freighter Fleet", "+1 freighter"),
    case("Guild Accord", "+1 water"),
    case("Guild Accord", "+1 water, +3 spice", guild=4),
    case("In the Shadows", "+1 bene_gesserit"),
    case("Ix-Guild Compact", "+2 negotiators", "accept", "accept"),
    case("Ix-Guild Compact", "+1 negotiators", "accept", "skip"),
    case("Treachery", "+2 deployed"),
    case("Water Peddler", "+1 water"),
    case("Boundless Ambition", "+1 water", "Water Peddler", table=PEDDLER_IN_ROW),
]


def in_edition(edition, one):
    """The case with `emperor` in `agents_at` replaced by a space of this edition."""

    def named(has):
        places = [edition.plain.get(place, [place])[0] for place in has.get("agents_at", [])]
        return has | {"agents_at": places}

    return one._replace(has=named(one.has) | {"ben": named(one.has.get("ben", {}))})


@both_editions
@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_card_has_its_factions_and_icons_and_only_seven_infiltrate(edition, card):
    table = edition.table()
    ana = table.players[0].has(hand=[card.name], solari=9, spice=9, water=9, fremen=2, guild=2, emperor=2)
    catalog = table.game.catalog
    by_icon = {key for key, space in catalog.spaces.items() if space.icon in card.icons}
    taken = sorted(by_icon)[:1]
    table.players[1].has(agents_at=taken)

    assert set(catalog.cards[ana.hand[0]].factions) == card.factions
    if card.icons:
        blocked = set() if card.name in INFILTRATING else set(taken)
        assert set(ana.sends(card.name).offered("space")) == by_icon - blocked
    else:
        assert ana.options == ["reveal"]


@both_editions
@each(with_defaults(AGENT, [card.name for card in CARDS.values() if card.icons]))
def test_a_card_sent_with_an_agent_gives_what_is_printed(edition, one):
    gained, printed = edition.send(one, one.name, CARDS[one.name].icons)
    assert gained == printed


@both_editions
@each(with_defaults(REVEAL, CARDS))
def test_a_revealed_card_gives_what_is_printed(edition, one):
    assert edition.reveal(in_edition(edition, one)) == net(CARDS[one.name].reveal, one.gains)


@each(with_defaults(ACQUIRE, CARDS))
def test_cost_and_acquire_bonus(one):
    assert ORIGINAL_IX.buy(one, True) == net(f"-{CARDS[one.name].cost} persuasion", one.gains)


@pytest.mark.parametrize("how", ["discarded", "trashed"])
@each(with_defaults(UNLOAD, CARDS))
def test_only_the_cards_with_unload_pay_when_they_are_discarded_or_trashed(how, one):
    if how == "discarded":
        ana = ORIGINAL_IX.arranged(one, hand=[one.name], tech=["Holoprojectors"]).uses("Holoprojectors")
    else:
        ana = ORIGINAL_IX.arranged(one, discard=[one.name], intrigue=["Cull"], solari=1).plays("Cull")
        ana.trashes(one.name, "discard")

    assert ana.picks(*one.picks).asked == "turn"
    assert ana.gained == net(one.gains, "-1 solari" if how == "trashed" else "")


@both_editions
@pytest.mark.parametrize(("promos", "cards"), [("off", BOXED), ("on", CARDS)])
def test_every_card_is_listed_here_with_its_copies(edition, promos, cards):
    def deck(ix):
        engine = rules.engine(edition.game)
        pieces = engine.components(engine.settle(3, {"ix": ix, "promos": promos}))
        return {(piece.name, piece.copies, piece.cost) for piece in pieces if piece.kind == "imperium"}

    assert deck("on") - deck("off") == {(card.name, card.copies, card.cost) for card in cards.values()}
    assert sum(card.copies for card in BOXED.values()) == 35


@pytest.mark.parametrize(("part", "cases"), [("agent", AGENT), ("reveal", REVEAL), ("acquire", ACQUIRE)])
def test_every_effect_has_a_case_and_every_condition_a_second(part, cases):
    cards = {key: card for key, card in ORIGINAL_IX.table().game.catalog.cards.items() if card.name in CARDS}
    assert thinly_tested(cards, part, cases) == []
