"""Every starter, Reserve and Imperium card of the original game."""

import pytest

from tests.rules.imperium.cases import (
    ORIGINAL,
    USE,
    case,
    each,
    net,
    printed_cards,
    thinly_tested,
    with_defaults,
)

STARTERS = printed_cards("""
Convincing Argument     | 2 |   |            |                               | 2 | 0
Dagger                  | 2 |   |            | landsraad                     | 0 | 1
Diplomacy               | 1 |   |            | factions                      | 1 | 0
Dune, the Desert Planet | 2 |   |            | trade                         | 1 | 0
Reconnaissance          | 1 |   |            | city                          | 1 | 0
Seek Allies             | 1 |   |            | factions                      | 0 | 0
Signet Ring             | 1 |   |            | landsraad city trade          | 1 | 0
""")
RESERVE = printed_cards("""
Arrakis Liaison         | 8 | 2 | fremen     | landsraad city                | 2 | 0
The Spice Must Flow     |10 | 9 |            |                               | 0 | 0
Foldspace               | 6 |   |            | factions landsraad city trade | 0 | 0
""")
IMPERIUM = printed_cards("""
Arrakis Recruiter       | 2 | 2 |            | city                          | 1 | 1
Assassination Mission   | 2 | 1 |            |                               | 0 | 1
Bene Gesserit Initiate  | 2 | 3 | bg         | landsraad city trade          | 1 | 0
Bene Gesserit Sister    | 3 | 3 | bg         | bg landsraad                  | 0 | 0
Carryall                | 1 | 5 |            | trade                         | 1 | 0
Chani                   | 1 | 5 | fremen     | fremen city trade             | 2 | 0
CHOAM Directorship      | 1 | 8 |            |                               | 0 | 0
Crysknife               | 1 | 3 | fremen     | fremen trade                  | 0 | 1
Dr. Yueh                | 1 | 1 |            | city                          | 1 | 0
Duncan Idaho            | 1 | 4 |            | city                          | 0 | 2
Fedaykin Death Commando | 2 | 3 | fremen     | city trade                    | 1 | 0
Firm Grip               | 1 | 4 | emperor    | emperor landsraad             | 0 | 0
Fremen Camp             | 2 | 4 | fremen     | trade                         | 2 | 1
Gene Manipulation       | 2 | 3 | bg         | landsraad city                | 2 | 0
Guild Administrator     | 2 | 2 | guild      | guild trade                   | 1 | 0
Guild Ambassador        | 1 | 4 | guild      | landsraad                     | 0 | 0
Guild Bankers           | 1 | 3 | guild      | emperor guild landsraad       | 0 | 0
Gun Thopter             | 2 | 4 |            | city trade                    | 0 | 3
Gurney Halleck          | 1 | 6 |            | city                          | 2 | 0
Imperial Spy            | 2 | 2 | emperor    | emperor                       | 1 | 1
Kwisatz Haderach        | 1 | 8 | bg         | factions landsraad city trade | 0 | 0
Lady Jessica            | 1 | 7 | bg         | bg landsraad city trade       | 3 | 1
Liet Kynes              | 1 | 5 | emperor fremen | fremen city               | 0 | 0
Missionaria Protectiva  | 2 | 1 | bg         | city                          | 1 | 0
Opulence                | 1 | 6 | emperor    | emperor                       | 1 | 0
Other Memory            | 1 | 4 | bg         | city trade                    | 2 | 0
Piter De Vries          | 1 | 5 |            | landsraad city                | 3 | 1
Power Play              | 3 | 5 |            | factions                      | 0 | 0
Reverend Mother Mohiam  | 1 | 6 | emperor bg | emperor bg                    | 2 | 0
Sardaukar Infantry      | 2 | 1 | emperor    |                               | 1 | 2
Sardaukar Legion        | 2 | 5 | emperor    | emperor landsraad             | 1 | 0
Scout                   | 2 | 1 |            | city trade                    | 1 | 1
Shifting Allegiances    | 2 | 3 |            | landsraad trade               | 2 | 0
Sietch Reverend Mother  | 1 | 4 | bg fremen  | bg fremen                     | 0 | 0
Smuggler's Thopter      | 2 | 4 | guild      | trade                         | 1 | 0
Space Travel            | 2 | 3 | guild      | guild                         | 2 | 0
Spice Hunter            | 2 | 2 | fremen     | fremen trade                  | 1 | 1
Spice Smugglers         | 2 | 2 | guild      | city                          | 1 | 1
Stilgar                 | 1 | 5 | fremen     | fremen city trade             | 2 | 3
Test of Humanity        | 1 | 3 | bg         | bg landsraad city             | 2 | 0
The Voice               | 2 | 2 | bg         | city trade                    | 2 | 0
Thufir Hawat            | 1 | 5 |            | factions city trade           | 1 | 0
Worm Riders             | 2 | 6 | fremen     | city trade                    | 0 | 0
""")
CARDS = STARTERS | RESERVE | IMPERIUM

SISTER = ["Bene Gesserit Sister"]
BOND = ["Arrakis Liaison"]
TRASH_A_DAGGER = "trash:hand:dagger"

# The effects that reach opponents, and cards that leave play, are followed further in test_card_rulings.
AGENT = [
    case("Seek Allies", ""),
    case("Signet Ring", "+1 spice", leader="Earl Memnon Thorvald"),
    case("Foldspace", "+1 cards"),
    case("Arrakis Recruiter", "+1 garrison"),
    case("Bene Gesserit Initiate", "+1 cards"),
    case("Crysknife", "+1 solari"),
    case("Dr. Yueh", "+1 cards"),
    case("Duncan Idaho", "-1 water, +1 garrison, +1 cards", USE),
    case("Duncan Idaho", "", water=0),
    case("Fedaykin Death Commando", "-1 cards", TRASH_A_DAGGER, hand=["Dagger"]),
    case("Firm Grip", "-2 solari, +1 guild", "Guild", solari=2),
    case("Firm Grip", "-2 solari, +1 bene_gesserit", "Bene Gesserit", solari=2),
    case("Firm Grip", "-2 solari, +1 fremen", "Fremen", solari=2),
    case("Firm Grip", "", solari=1),
    case("Fremen Camp", "-2 spice, +3 garrison", USE, spice=2),
    case("Fremen Camp", "", spice=1),
    case("Gene Manipulation", "-1 cards, +2 spice", TRASH_A_DAGGER, hand=["Dagger"], played=SISTER),
    case("Gene Manipulation", "", "skip", hand=SISTER),
    case("Guild Administrator", "-1 cards", TRASH_A_DAGGER, hand=["Dagger"]),
    case("Guild Ambassador", "+1 guild", "Guild"),
    case("Guild Ambassador", "+2 spice", "spice"),
    case("Gun Thopter", ""),
    case("Gurney Halleck", "+2 garrison, +1 cards"),
    case("Imperial Spy", "+1 intrigue", USE),
    case("Imperial Spy", "+1 intrigue", USE, played=["Imperial Spy"]),
    case("Kwisatz Haderach", "+1 cards"),
    case("Lady Jessica", "+2 cards"),
    case("Missionaria Protectiva", "+1 guild", "guild", played=SISTER),
    case("Missionaria Protectiva", "", discard=SISTER),
    case("Opulence", "+3 solari"),
    case("Other Memory", "+1 cards"),
    case("Other Memory", "+1 cards", "discard pile", discard=SISTER),
    case("Piter De Vries", "+1 intrigue"),
    case("Power Play", "+1 emperor, +1 vp"),
    case("Reverend Mother Mohiam", "", played=SISTER),
    case("Reverend Mother Mohiam", "", ben={"hand": ["Dagger", "Diplomacy", "Signet Ring"]}),
    case("Sardaukar Legion", "+2 garrison"),
    case("Shifting Allegiances", "-2 spice, -1 guild, +2 fremen, +1 vp", "fremen", spice=2, guild=1),
    case("Shifting Allegiances", "", spice=1, guild=1),
    case("Sietch Reverend Mother", "-1 cards", TRASH_A_DAGGER, hand=["Dagger"]),
    case("Smuggler's Thopter", "+2 cards", guild=2),
    case("Smuggler's Thopter", "", guild=1),
    case("Space Travel", "+1 cards"),
    case("Spice Smugglers", "-2 spice, +1 guild, +3 solari", USE, spice=2),
    case("Spice Smugglers", "", spice=1),
    case("Stilgar", "+1 water"),
    case("Test of Humanity", ""),
    case("The Voice", "", "wealth"),
    case("Thufir Hawat", "+1 cards"),
    case("Worm Riders", "+2 spice"),
]

# On top of the printed persuasion and swords.
REVEAL = [
    case("The Spice Must Flow", "+1 spice"),
    case("Assassination Mission", "+1 solari"),
    case("Bene Gesserit Sister", "+2 persuasion", "persuasion"),
    case("Bene Gesserit Sister", "+2 swords", "swords"),
    case("Carryall", "+1 spice"),
    case("Chani", "-5 deployed, +5 garrison", "retreat:5", deployed=5),
    case("Chani", ""),
    case("CHOAM Directorship", "+3 solari"),
    case("Crysknife", "+1 fremen", played=BOND),
    case("Crysknife", "", discard=BOND),
    case("Duncan Idaho", "+1 water"),
    case("Fedaykin Death Commando", "+3 swords", played=BOND),
    case("Fedaykin Death Commando", ""),
    case("Firm Grip", "+4 persuasion", emperor=4),
    case("Firm Grip", "", emperor=4, ben={"emperor": 5}),
    case("Guild Ambassador", "-3 spice, +1 vp", USE, guild=4, spice=6),
    case("Guild Ambassador", "", guild=4, spice=2),
    case("Guild Ambassador", "", guild=3, emperor=4, spice=3),
    case("Guild Bankers", ""),
    case("Gun Thopter", "-1 garrison, +1 deployed", "deploy:1"),
    case("Gun Thopter", "", garrison=0),
    case("Gurney Halleck", "-3 solari, +2 garrison", USE, solari=3),
    case("Gurney Halleck", "-3 solari, +2 deployed", USE, "deploy:2", solari=3),
    case("Gurney Halleck", "", solari=2),
    case("Liet Kynes", "+2 persuasion"),
    case("Liet Kynes", "+4 persuasion", played=BOND),
    case("Opulence", "-6 solari, +1 vp", USE, solari=12),
    case("Opulence", "", solari=5),
    case("Reverend Mother Mohiam", "+2 spice"),
    case("Sardaukar Legion", "-3 garrison, +3 deployed", "deploy:3", garrison=5),
    case("Scout", "-2 deployed, +2 garrison", "retreat:2", deployed=3),
    case("Sietch Reverend Mother", "+3 persuasion, +1 spice", played=BOND),
    case("Sietch Reverend Mother", "", played=SISTER),
    case("Smuggler's Thopter", "+1 spice"),
    case("Spice Hunter", "+1 spice", played=BOND),
    case("Spice Hunter", ""),
    case("Thufir Hawat", "+1 intrigue"),
    case("Worm Riders", "", fremen=1),
    case("Worm Riders", "+4 swords", fremen=2),
    case("Worm Riders", "+4 swords", fremen=4, ben={"fremen": 5}),
    case("Worm Riders", "+6 swords", fremen=4),
]

ACQUIRE = [
    case("The Spice Must Flow", "+1 vp"),
    case("Chani", "+1 water"),
    case("CHOAM Directorship", "+1 emperor, +1 guild, +1 bene_gesserit, +1 fremen"),
    case("Lady Jessica", "+1 fremen", "fremen"),
    case("Liet Kynes", "+1 emperor"),
]


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_card_has_its_factions_and_reaches_the_spaces_of_its_icons(card):
    table = ORIGINAL.table()
    ana = table.players[0].has(hand=[card.name], solari=9, spice=9, water=9, fremen=2)
    catalog = table.game.catalog

    assert set(catalog.cards[ana.hand[0]].factions) == card.factions
    if card.icons:
        reached = set(ana.sends(card.name).offered("space"))
        assert reached == {key for key, space in catalog.spaces.items() if space.icon in card.icons}
    else:
        assert ana.options == ["reveal"]


@each(with_defaults(AGENT, [card.name for card in CARDS.values() if card.icons]))
def test_a_card_sent_with_an_agent_gives_what_is_printed(one):
    gained, printed = ORIGINAL.send(one, one.name, CARDS[one.name].icons)
    assert gained == printed


@each(with_defaults(REVEAL, CARDS))
def test_a_revealed_card_gives_what_is_printed(one):
    assert ORIGINAL.reveal(one) == net(CARDS[one.name].reveal, one.gains)


@each(with_defaults(ACQUIRE, [card.name for card in CARDS.values() if card.cost]))
def test_cost_and_acquire_bonus(one):
    assert ORIGINAL.buy(one, one.name in IMPERIUM) == net(f"-{CARDS[one.name].cost} persuasion", one.gains)


@pytest.mark.parametrize(
    ("kind", "cards", "total"),
    [("starter", STARTERS, 10), ("reserve", RESERVE, 24), ("imperium", IMPERIUM, 67)],
)
def test_every_card_is_listed_here_with_its_copies(kind, cards, total):
    listed = {card.name: (card.copies, card.cost) for card in cards.values()}
    assert {piece.name: (piece.copies, piece.cost) for piece in ORIGINAL.components(kind)} == listed
    assert sum(card.copies for card in cards.values()) == total


@pytest.mark.parametrize(("part", "cases"), [("agent", AGENT), ("reveal", REVEAL), ("acquire", ACQUIRE)])
def test_every_effect_has_a_case_and_every_condition_a_second(part, cases):
    assert thinly_tested(ORIGINAL.table().game.catalog.cards, part, cases) == []
