"""Every Reserve and Imperium card of Uprising, with the CHOAM module's and the promotional ones."""

import pytest

from tests.rules.imperium.cases import (
    EVERYTHING,
    UPRISING,
    USE,
    case,
    each,
    net,
    printed_cards,
    thinly_tested,
    with_defaults,
)

RESERVE = printed_cards("""
Prepare the Way            | 8 | 2 | bg            | landsraad city             | 2 | 0
The Spice Must Flow        |10 | 9 | guild         |                            | 0 | 0
""")
BOXED = printed_cards("""
Bene Gesserit Operative    | 2 | 3 | bg            | bg                         | 1 | 0
Branching Path             | 1 | 3 | bg            | bg city                    | 2 | 0
Calculus of Power          | 2 | 3 | emperor       | city spy                   | 2 | 0
Captured Mentat            | 1 | 5 |               | landsraad trade            | 1 | 0
Chani, Clever Tactician    | 1 | 5 | fremen        | fremen city trade          | 0 | 0
Corrinth City              | 1 | 6 | emperor       | emperor landsraad          | 0 | 0
Covert Operation           | 1 | 3 |               | spy                        | 0 | 0
Dangerous Rhetoric         | 1 | 3 |               | landsraad spy              | 1 | 1
Desert Power               | 1 | 6 | fremen        | trade                      | 0 | 0
Desert Survival            | 2 | 2 | fremen        | trade                      | 1 | 1
Double Agent               | 2 | 3 | emperor guild | landsraad city trade       | 1 | 1
Ecological Testing Station | 1 | 3 | fremen        | fremen city                | 1 | 0
Fedaykin Stilltent         | 1 | 2 | fremen        | trade                      | 0 | 0
Guild Envoy                | 1 | 3 | guild         | factions                   | 1 | 0
Guild Spy                  | 1 | 3 | guild         | spy                        | 2 | 0
Hidden Missive             | 1 | 2 | bg            | landsraad                  | 1 | 1
Imperial Spymaster         | 1 | 2 | emperor       | emperor spy                | 1 | 1
In High Places             | 1 | 5 | emperor bg    | emperor bg                 | 2 | 0
Junction Headquarters      | 1 | 6 | guild         | landsraad city trade       | 1 | 0
Leadership                 | 1 | 5 | fremen        | fremen trade               | 2 | 1
Long Live the Fighters     | 1 | 7 | fremen        | fremen city                | 2 | 3
Maker Keeper               | 2 | 2 | bg fremen     | city                       | 2 | 0
Maula Pistol               | 2 | 3 | fremen        | city trade                 | 1 | 1
Northern Watermaster       | 1 | 3 | fremen        | city                       | 1 | 0
Overthrow                  | 1 | 8 |               | factions                   | 2 | 2
Paracompass                | 1 | 4 |               | city                       | 0 | 0
Price is No Object         | 1 | 6 | emperor bg    | emperor bg                 | 2 | 0
Public Spectacle           | 2 | 4 | emperor       | spy                        | 1 | 0
Rebel Supplier             | 2 | 3 | fremen        | city                       | 0 | 1
Reliable Informant         | 1 | 2 | guild         | guild                      | 1 | 0
Sardaukar Coordination     | 2 | 4 | emperor       | emperor landsraad          | 2 | 0
Sardaukar Soldier          | 1 | 1 | emperor       | city                       | 1 | 1
Shishakli                  | 1 | 4 | fremen        | city trade                 | 0 | 2
Smuggler's Harvester       | 2 | 1 | guild         | trade                      | 1 | 0
Smuggler's Haven           | 1 | 4 | guild         | guild trade                | 1 | 0
Southern Elders            | 1 | 4 | bg fremen     | bg fremen                  | 0 | 0
Space-time Folding         | 1 | 1 | guild         | guild                      | 1 | 0
Spacing Guild's Favor      | 2 | 5 | guild         | guild trade                | 2 | 0
Spy Network                | 1 | 2 | emperor guild |                            | 2 | 1
Steersman                  | 1 | 8 | guild         | guild landsraad city trade | 2 | 0
Stilgar, the Devoted       | 1 | 6 | fremen        | fremen city trade          | 0 | 0
Strike Fleet               | 1 | 5 |               | spy                        | 1 | 3
Subversive Advisor         | 1 | 5 |               | spy                        | 1 | 0
Treacherous Maneuver       | 1 | 5 | emperor       | factions                   | 1 | 0
Tread in Darkness          | 2 | 4 | bg            | landsraad city trade       | 2 | 1
Truthtrance                | 2 | 4 | bg            | factions                   | 1 | 0
Undercover Asset           | 1 | 2 | emperor guild | landsraad city trade       | 0 | 0
Unswerving Loyalty         | 2 | 1 | fremen        |                            | 1 | 0
Weirding Woman             | 2 | 1 | bg            | city trade                 | 1 | 1
Wheels Within Wheels       | 1 | 2 | emperor guild | spy                        | 1 | 0
""")
EXTRA = printed_cards("""
Cargo Runner               | 1 | 3 | guild         | landsraad city trade       | 1 | 0
Delivery Agreement         | 1 | 5 | guild         | city                       | 0 | 0
Interstellar Trade         | 1 | 7 | guild         | landsraad city trade       | 0 | 0
Priority Contracts         | 1 | 6 | guild         | landsraad trade            | 0 | 0
Arrakis Revolt             | 1 | 6 | fremen        | city                       | 1 | 3
Thumper                    | 1 | 3 | fremen        | trade                      | 1 | 0
Pivotal Gambit             | 1 | 3 | fremen        | fremen city                | 1 | 2
The Beast's Spoils         | 1 | 3 | emperor       | city                       | 0 | 3
""")
CARDS = RESERVE | BOXED | EXTRA

SISTER = ["Truthtrance"]
BOND = ["Maula Pistol"]
DAGGER = ["Dagger"]
GUILD_CARD = ["The Spice Must Flow"]
TWO_SPIES = ["council", "choam"]
DONE = ["Espionage", "Espionage", "Harvest 3+", "Harvest 3+"]
IMMEDIATE = {"contracts": ["Immediate", "Espionage"]}
TRASH_A_DAGGER = "trash:hand:dagger"
KEEP, GATHER = "skip", "recall:guild"


def spying(name, gains, *picks, **has):
    """Sent by the Spy icon to Deliver Supplies; the first pick keeps or recalls that spy."""
    recalled = "-1 spies, +1 cards" if picks[0] == GATHER else ""
    return case(
        name,
        ", ".join(filter(None, (recalled, gains))),
        *picks,
        spies=["guild"],
        to="Deliver Supplies",
        **has,
    )


AGENT = [
    case("Prepare the Way", "+1 cards", bene_gesserit=2),
    case("Prepare the Way", "", bene_gesserit=1),
    case("Bene Gesserit Operative", "+1 spies", "choam"),
    case("Branching Path", "+2 spice", USE, bene_gesserit=4, intrigue=["Impress"]),
    case("Branching Path", "", bene_gesserit=3, intrigue=["Impress"]),
    case("Branching Path", "", bene_gesserit=4),
    case("Calculus of Power", "-1 cards", TRASH_A_DAGGER, hand=DAGGER),
    case("Captured Mentat", "+1 intrigue", USE, hand=DAGGER),
    case("Captured Mentat", ""),
    case("Chani, Clever Tactician", "+1 intrigue", deployed=2, sandworms=1),
    case("Chani, Clever Tactician", "+1 intrigue, -3 garrison, +3 deployed", "deploy:3"),
    case("Chani, Clever Tactician", "", deployed=2),
    case("Corrinth City", "-2 cards, -5 solari, +1 vp", USE, hand=DAGGER * 2, solari=5),
    case("Corrinth City", "", hand=DAGGER * 2, solari=4),
    case("Corrinth City", "", hand=DAGGER, solari=5),
    spying("Covert Operation", "", KEEP),
    case("Dangerous Rhetoric", "+1 fremen", "fremen"),
    case("Desert Power", "+2 spice"),
    case("Desert Power", "", to="Accept Contract"),
    case("Desert Survival", "-1 cards", TRASH_A_DAGGER, hand=DAGGER),
    case("Double Agent", "+1 spies"),
    case("Ecological Testing Station", "-2 water, +2 cards", USE, water=4),
    case("Ecological Testing Station", "", water=1),
    case("Fedaykin Stilltent", "+1 garrison"),
    case("Fedaykin Stilltent", "", to="Accept Contract"),
    case("Guild Envoy", "-1 cards", hand=DAGGER),
    case("Guild Envoy", "+1 cards", hand=GUILD_CARD),
    case("Guild Envoy", ""),
    spying("Guild Spy", "", KEEP, USE, hand=DAGGER),
    spying("Guild Spy", "+1 intrigue", KEEP, USE, hand=GUILD_CARD),
    case("Hidden Missive", "+1 garrison, +1 cards", bene_gesserit=2),
    case("Hidden Missive", "", bene_gesserit=1),
    spying("Imperial Spymaster", "+1 intrigue", GATHER),
    spying("Imperial Spymaster", "", KEEP),
    case("In High Places", "+1 cards, +1 spies", "choam", played=SISTER),
    case("In High Places", ""),
    case("Junction Headquarters", "-1 intrigue, -2 spice, +1 vp", USE, guild=4, spice=2),
    case("Junction Headquarters", "", guild=3, spice=2),
    case("Junction Headquarters", "", guild=4, spice=1),
    case("Junction Headquarters", "", guild=4, spice=2, to="Arrakeen"),
    case("Leadership", "+2 cards", sandworms=2),
    case("Leadership", "", deployed=2, ben={"sandworms": 1}),
    case(
        "Long Live the Fighters",
        "+1 cards",
        "dagger",
        "diplomacy",
        top=[*DAGGER * 2, "Diplomacy", "Signet Ring"],
    ),
    case("Long Live the Fighters", "", deck=DAGGER * 2, discard=SISTER),
    case("Maker Keeper", "+1 water", bene_gesserit=2, fremen=1),
    case("Maker Keeper", "+1 spice", bene_gesserit=1, fremen=2),
    case("Maula Pistol", "+1 cards"),
    case("Northern Watermaster", "+1 water"),
    case("Overthrow", "+1 guild, +1 vp"),
    case("Paracompass", "+2 solari"),
    case("Price is No Object", "-2 solari, +1 cards", "Prepare the Way", solari=2),
    case("Price is No Object", ""),
    spying("Public Spectacle", "+1 fremen", GATHER, "fremen"),
    spying("Public Spectacle", "", KEEP),
    case("Rebel Supplier", "-1 spies, +1 cards, +2 garrison", "Recall it", spies=["refinery-arrakeen"]),
    case("Rebel Supplier", ""),
    case("Reliable Informant", "+1 spies", "fremen"),
    case("Sardaukar Coordination", ""),
    case("Shishakli", "", TRASH_A_DAGGER, hand=DAGGER),
    case("Shishakli", "+1 cards", "trash:play:shishakli"),
    case("Smuggler's Harvester", "+1 spice"),
    case("Smuggler's Harvester", "", to="Accept Contract"),
    case("Smuggler's Haven", "-4 spice, +1 vp", USE, spice=3),
    case("Smuggler's Haven", "", spice=2),
    case("Southern Elders", "+2 garrison", played=SISTER),
    case("Southern Elders", "", played=BOND),
    case("Space-time Folding", "", USE, hand=DAGGER),
    case("Space-time Folding", "+1 cards", USE, hand=GUILD_CARD),
    case("Spacing Guild's Favor", "+1 cards"),
    case("Steersman", "+1 cards", agents_at=["Secrets"]),
    case("Stilgar, the Devoted", "+2 garrison"),
    spying("Strike Fleet", "+3 garrison", GATHER),
    spying("Strike Fleet", "", KEEP),
    spying("Subversive Advisor", "+1 guild, +1 vp", KEEP),
    case("Subversive Advisor", "", KEEP, spies=["assembly"], to="Assembly Hall"),
    case(
        "Treacherous Maneuver",
        "+1 guild, +1 vp, -1 cards",
        USE,
        "Public Spectacle",
        hand=["Public Spectacle"],
    ),
    case("Treacherous Maneuver", "", hand=DAGGER, discard=["Public Spectacle"], played=["Spy Network"]),
    case("Tread in Darkness", "", TRASH_A_DAGGER, hand=DAGGER, played=SISTER),
    case("Tread in Darkness", "+1 cards", "skip", played=SISTER),
    case("Tread in Darkness", "", hand=DAGGER),
    case("Weirding Woman", "+1 cards", played=SISTER),
    case("Weirding Woman", ""),
    spying("Wheels Within Wheels", "+2 solari", KEEP, emperor=2),
    spying("Wheels Within Wheels", "+1 spice", KEEP, emperor=1, guild=2),
    case("Wheels Within Wheels", "", KEEP, spies=["assembly"], to="Assembly Hall", emperor=1, guild=1),
    case("Wheels Within Wheels", "+1 spice", KEEP, spies=["assembly"], to="Assembly Hall", guild=2),
    case("Cargo Runner", "", completed=DONE[:1]),
    case("Cargo Runner", "+1 cards", completed=DONE[:2]),
    case("Cargo Runner", "+1 cards", completed=DONE[:3]),
    case("Cargo Runner", "+2 cards", completed=DONE),
    case("Delivery Agreement", "-1 cards, +2 solari", USE, "Immediate", table=IMMEDIATE),
    case("Delivery Agreement", "-1 cards", USE, "Espionage", table=IMMEDIATE),
    case("Interstellar Trade", "+1 fremen", "fremen"),
    case("Priority Contracts", "+2 solari", "Immediate", table=IMMEDIATE),
    case("Arrakis Revolt", "-2 spice, +1 sandworms", USE, "accept", hooks=True, spice=2),
    case("Arrakis Revolt", "", spice=2),
    case("Thumper", "+6 spice", table={"bonus_spice": {"Imperial Basin": 3}}),
    case("Thumper", ""),
    case("Pivotal Gambit", "+1 garrison", USE),
    case("Pivotal Gambit", "+1 garrison", USE, to="Fremkit"),
    case("The Beast's Spoils", "-1 cards", TRASH_A_DAGGER, hand=DAGGER, battle_cards=["Spice Freighters"]),
    case("The Beast's Spoils", "+1 spice", battle_cards=["Trade Dispute"]),
    case("The Beast's Spoils", "+1 garrison", battle_cards=["Shadow Contest"]),
    case("The Beast's Spoils", "", battle_cards=[]),
]

# On top of the printed persuasion and swords.
REVEAL = [
    case("The Spice Must Flow", "+1 spice"),
    case("Bene Gesserit Operative", "+2 persuasion", spies=TWO_SPIES),
    case("Bene Gesserit Operative", "", spies=["guild"], ben={"spies": TWO_SPIES}),
    case("Calculus of Power", "+3 swords", USE, "Spy Network", played=["Spy Network"]),
    case("Calculus of Power", "", played=BOND, discard=["Spy Network"]),
    case("Captured Mentat", "-1 guild, +1 fremen", "fremen", guild=1),
    case("Captured Mentat", ""),
    case("Chani, Clever Tactician", "-2 deployed, +2 garrison, +4 swords", USE, deployed=4),
    case("Chani, Clever Tactician", "+2 persuasion", played=BOND, deployed=1, sandworms=2),
    case("Corrinth City", "+5 solari", solari=4),
    case("Corrinth City", "-5 solari, +2 persuasion", "seat", solari=5),
    case("Corrinth City", "+5 solari, +2 persuasion", solari=5, seated=True),
    case("Covert Operation", "+2 spies", "guild", "fremen"),
    case("Desert Power", "+2 persuasion"),
    case("Desert Power", "+2 persuasion", hooks=True, table={"conflict": "Siege of Arrakeen"}),
    case("Desert Power", "+2 persuasion", hooks=True, water=0),
    case("Desert Power", "+2 persuasion", "persuasion", hooks=True),
    case("Desert Power", "-1 water, +1 sandworms", "sandworm", hooks=True),
    case("Ecological Testing Station", "+1 water", played=BOND),
    case("Ecological Testing Station", ""),
    case("Fedaykin Stilltent", "+1 water"),
    case("Guild Spy", "", spies=["guild"]),
    case("Guild Spy", "-2 persuasion", "buy:prepare-the-way", spies=["guild"]),
    case("In High Places", "-2 spies, +3 persuasion", USE, spies=TWO_SPIES),
    case("In High Places", "", spies=["guild"]),
    case("Junction Headquarters", "+1 water, +1 garrison"),
    case("Leadership", ""),
    case("Leadership", "+1 swords, +3 swords, +1 persuasion", hand=["Strike Fleet"], played=DAGGER),
    case("Northern Watermaster", "+2 spice", played=BOND),
    case("Northern Watermaster", ""),
    case("Overthrow", "+1 garrison"),
    case("Paracompass", "", swordmaster=True),
    case("Paracompass", "+2 persuasion, +2 persuasion", seated=True),
    case("Paracompass", "+2 persuasion, +3 persuasion", seated=True, swordmaster=True),
    case("Price is No Object", "+2 solari"),
    case("Public Spectacle", "+1 spies", "guild"),
    case("Rebel Supplier", "+1 spice"),
    case("Reliable Informant", "+1 solari"),
    case("Sardaukar Coordination", "+1 swords", played=["Spy Network"]),
    case("Sardaukar Coordination", "+2 swords, +1 swords, +1 persuasion", hand=["Sardaukar Soldier"]),
    case("Shishakli", "+1 fremen", played=BOND),
    case("Shishakli", ""),
    case("Smuggler's Haven", "+2 spice", spies=["hagga-basin"]),
    case("Smuggler's Haven", "", spies=["choam"], ben={"spies": ["hagga-basin"]}),
    case("Southern Elders", "+1 water, +2 persuasion", played=BOND),
    case("Southern Elders", "+1 water", played=SISTER),
    case("Spacing Guild's Favor", "-3 spice, +1 fremen", "fremen", spice=3),
    case("Spacing Guild's Favor", "", spice=2),
    case("Spy Network", "-1 spies, +1 intrigue", "choam", spies=TWO_SPIES),
    case("Spy Network", "", spies=["guild"]),
    case("Steersman", "+2 spice"),
    case("Stilgar, the Devoted", "+2 persuasion"),
    case("Stilgar, the Devoted", "+6 persuasion", played=BOND * 2),
    case("Treacherous Maneuver", "+1 intrigue"),
    case("Undercover Asset", "+1 spies", "spy", "guild"),
    case("Undercover Asset", "+2 swords", "swords"),
    case("Unswerving Loyalty", "+1 garrison"),
    case("Unswerving Loyalty", "+1 deployed", "deploy", "deploy:1", played=BOND, deployed=1),
    case("Unswerving Loyalty", "+2 garrison, -1 deployed", "retreat", "retreat:1", played=BOND, deployed=1),
    case("Wheels Within Wheels", "+1 spies", "guild"),
    case("Delivery Agreement", "+1 spice", completed=DONE[:3]),
    case("Delivery Agreement", "+1 vp, -1 cards", "VP", completed=DONE),
    case("Interstellar Trade", ""),
    case("Interstellar Trade", "+3 persuasion", completed=DONE[:3], contracts=["Deliver Supplies"]),
    case("Priority Contracts", "+2 spice", completed=DONE[:3]),
    case("Priority Contracts", "+1 vp, -1 cards", "VP", completed=DONE),
    case("Thumper", "+1 spice"),
]

ACQUIRE = [
    case("The Spice Must Flow", "+1 vp"),
    case("Guild Spy", "+1 spies", "guild"),
    case("In High Places", "+1 spies", "guild"),
    case("Overthrow", "+1 intrigue"),
    case("Price is No Object", "+2 solari"),
    case("Spy Network", "+1 spies", "guild"),
    case("Steersman", "+1 guild"),
    case("Strike Fleet", "+1 spies", "guild"),
    case("Subversive Advisor", "+1 spies", "guild"),
    case("Interstellar Trade", "+2 solari", "Immediate", table=IMMEDIATE),
    case("Arrakis Revolt", "+1 garrison"),
]


def edition(name):
    return EVERYTHING if name in EXTRA else UPRISING


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_card_has_its_factions_and_reaches_the_spaces_of_its_icons(card):
    table = edition(card.name).table()
    ana = table.players[0].has(hand=[card.name], solari=9, spice=9, water=9, fremen=2, guild=2, emperor=2)
    ana.has(spies=["hagga-basin"])
    catalog = table.game.catalog

    assert set(catalog.cards[ana.hand[0]].factions) == card.factions
    if card.icons:
        by_icon = {key for key, space in catalog.spaces.items() if space.icon in card.icons}
        by_spy = {"hagga-basin"} if "spy" in card.icons else set()
        assert set(ana.sends(card.name).offered("space")) == by_icon | by_spy
    else:
        assert ana.options == ["reveal"]


@each(with_defaults(AGENT, [card.name for card in CARDS.values() if card.icons]))
def test_a_card_sent_with_an_agent_gives_what_is_printed(one):
    gained, printed = edition(one.name).send(one, one.name, CARDS[one.name].icons)
    assert gained == printed


@each(with_defaults(REVEAL, CARDS))
def test_a_revealed_card_gives_what_is_printed(one):
    assert edition(one.name).reveal(one) == net(CARDS[one.name].reveal, one.gains)


@each(with_defaults(ACQUIRE, CARDS))
def test_cost_and_acquire_bonus(one):
    gained = edition(one.name).buy(one, one.name not in RESERVE)
    assert gained == net(f"-{CARDS[one.name].cost} persuasion", one.gains)


@pytest.mark.parametrize(
    ("game", "kind", "cards"),
    [(UPRISING, "reserve", RESERVE), (UPRISING, "imperium", BOXED), (EVERYTHING, "imperium", BOXED | EXTRA)],
)
def test_every_card_is_listed_here_with_its_copies(game, kind, cards):
    listed = {card.name: (card.copies, card.cost) for card in cards.values()}
    assert {piece.name: (piece.copies, piece.cost) for piece in game.components(kind)} == listed


@pytest.mark.parametrize(("part", "cases"), [("agent", AGENT), ("reveal", REVEAL), ("acquire", ACQUIRE)])
def test_every_effect_has_a_case_and_every_condition_a_second(part, cases):
    cards = {
        key: card for key, card in EVERYTHING.table().game.catalog.cards.items() if card.pile != "starter"
    }
    assert thinly_tested(cards, part, cases) == []
