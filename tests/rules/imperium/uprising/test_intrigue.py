"""Uprising's 44 Intrigue cards."""

from itertools import combinations

import pytest

from tests.rules.imperium.cases import (
    EVERYTHING,
    FACTIONS,
    UNPLAYABLE,
    case,
    each,
    expected,
    net,
    thinly_tested,
)

FLOW = "The Spice Must Flow"
COPIES = {"Contingency Plan": 3, "Detonation": 2, "Distraction": 2, "Special Mission": 2}
DONE = ["Espionage", "Espionage", "Harvest 3+", "Harvest 3+"]
IMMEDIATE = {"contracts": ["Immediate", "Espionage"]}
TWO_SPIES = ["guild", "choam"]
DAGGER = "trash:hand:dagger"

PLOT = [
    case("Backed by CHOAM", "-1 guild, +4 solari", guild=1),
    case("Backed by CHOAM", UNPLAYABLE),
    case("Buy Access", "-5 solari, +1 guild, +1 fremen", "guild", "fremen", solari=5),
    case("Buy Access", UNPLAYABLE, solari=4),
    case("Change Allegiances", "-1 guild, +1 fremen", "fremen", guild=1),
    case("Change Allegiances", "-3 spice, +1 fremen", "fremen", "skip", spice=3),
    case(
        "Change Allegiances",
        "-3 spice, -1 guild, +2 fremen, +1 vp",
        "lose",
        "fremen",
        "accept",
        "fremen",
        guild=1,
        spice=3,
    ),
    case("Change Allegiances", UNPLAYABLE, spice=2),
    case("Contingency Plan", "+2 solari"),
    case("Councilor's Ambition", "+2 water", seated=True),
    case("Councilor's Ambition", UNPLAYABLE),
    case("Crysknife", "+1 spice"),
    case("Cunning", "+1 cards"),
    case("Cunning", "-1 spice", "1 spice", DAGGER, spice=1, top=["Dagger"]),
    case("Depart for Arrakis", "-2 spice, +3 garrison", spice=2, guild=2),
    case("Depart for Arrakis", "+1 cards", "skip", spice=2, guild=3),
    case("Depart for Arrakis", "-2 spice, +3 garrison, +1 cards", "accept", spice=2, guild=3),
    case("Depart for Arrakis", UNPLAYABLE, spice=1, guild=2),
    case("Desert Mouse", "+1 spice"),
    case("Detonation", "", "Wall", "accept"),
    case("Detonation", "-4 garrison, +4 deployed", "deploy", "deploy:4", garrison=6),
    case("Distraction", UNPLAYABLE, deployed=3),
    case("Distraction", UNPLAYABLE),
    case("Imperium Politics", "-1 solari, +1 emperor", "emperor", solari=1),
    case("Imperium Politics", "-1 solari, +1 guild", "guild", solari=1),
    case("Imperium Politics", UNPLAYABLE),
    case("Inspire Awe", "", "Prepare the Way"),
    case("Inspire Awe", "+1 cards", "Prepare the Way", sandworms=1),
    case("Intelligence Report", "+1 cards", spies=["guild"]),
    case("Intelligence Report", "+2 cards", spies=TWO_SPIES),
    case("Leverage", UNPLAYABLE, spice=3),
    case("Leverage", UNPLAYABLE),
    case("Manipulate", "", "Overthrow", table={"row": ["Overthrow"]}),
    case("Market Opportunity", "-2 spice, +5 solari", spice=2),
    case("Market Opportunity", "-5 solari, +5 spice", "pay 5 Solari", solari=5, spice=2),
    case("Market Opportunity", UNPLAYABLE, solari=4, spice=1),
    case("Mercenaries", "-3 solari, +1 intrigue, +2 garrison", solari=3),
    case("Mercenaries", UNPLAYABLE, solari=2),
    case("Opportunism", "-2 solari, -1 guild, -1 fremen, +1 vp", "guild", solari=2, guild=1, fremen=1),
    case("Opportunism", "-2 solari, -2 guild", solari=2, guild=2),
    case("Opportunism", UNPLAYABLE, solari=2, guild=1),
    case("Opportunism", UNPLAYABLE, solari=1, guild=2),
    case("Ornithopter", "+1 spice"),
    case("Shaddam's Favor", "+1 garrison", emperor=2),
    case("Shaddam's Favor", "+1 garrison, +3 solari", emperor=3),
    case("Sietch Ritual", "-1 cards, +1 fremen", "fremen", hand=["Dagger"]),
    case("Sietch Ritual", "-1 cards, +1 bene_gesserit", "Bene Gesserit", hand=["Dagger"]),
    case("Sietch Ritual", UNPLAYABLE),
    case("Special Mission", "+1 spies", "refinery-arrakeen"),
    case("Special Mission", "-1 spies, +2 spice", "recall", "accept", spies=["guild"]),
    case("Strategic Stockpiling", "-5 spice, +1 vp", spice=5, water=3, fremen=2),
    case("Strategic Stockpiling", "-3 water, +1 vp", water=3, fremen=3),
    case("Strategic Stockpiling", "-5 spice, -3 water, +2 vp", "spice", "accept", spice=5, water=3, fremen=3),
    case("Strategic Stockpiling", UNPLAYABLE, spice=4, water=2, fremen=3),
    case("Unexpected Allies", "-2 water, +1 sandworms", "skip", water=2),
    case("Unexpected Allies", UNPLAYABLE, water=1),
]
COMBAT = [
    case("Backed by CHOAM", "+4 swords", completed=DONE[:2]),
    case("Backed by CHOAM", UNPLAYABLE, completed=DONE[:1], guild=1),
    case("Contingency Plan", "+3 swords"),
    case("Devour", "+2 swords", discard=["Dagger"]),
    case("Devour", "+4 swords", "trash:discard:dagger", discard=["Dagger"], sandworms=1),
    case("Find Weakness", "+2 swords"),
    case("Find Weakness", "+2 swords", "skip", spies=["guild"]),
    case("Find Weakness", "+5 swords, -1 spies", "accept", spies=["guild"]),
    case("Go to Ground", "-1 deployed, +1 garrison, +1 spies", "retreat:1", "guild"),
    case("Go to Ground", "-2 deployed, +2 garrison, +1 spies", "retreat:2", "guild", deployed=3),
    case("Go to Ground", UNPLAYABLE, deployed=0, sandworms=1),
    case("Impress", "+2 swords, +1 spies", "Guild Spy", "choam", table={"row": ["Guild Spy"]}),
    case("Questionable Methods", "+1 swords"),
    case("Questionable Methods", "+5 swords, -1 guild", "accept", guild=1),
    case("Reach Agreement", "-1 deployed, +1 garrison, +2 solari", "retreat:1", "Immediate", table=IMMEDIATE),
    case("Reach Agreement", UNPLAYABLE, deployed=0, sandworms=1),
    case("Spice is Power", "-3 deployed, +3 garrison, +3 spice", deployed=4),
    case("Spice is Power", "-3 spice, +6 swords", spice=3),
    case("Spice is Power", UNPLAYABLE, spice=2, sandworms=1),
    case("Spring the Trap", "-2 spies, +7 swords", spies=TWO_SPIES),
    case("Spring the Trap", UNPLAYABLE, spies=["guild"]),
    case("Tactical Option", "+2 swords", "swords"),
    case("Tactical Option", "-5 deployed, +5 garrison", "retreat", "retreat:5", deployed=6),
    case("Tactical Option", "", "retreat", "skip"),
    case("Weirding Combat", "+3 swords", bene_gesserit=2),
    case("Weirding Combat", "+5 swords", bene_gesserit=3),
]
ENDGAME = [
    case("CHOAM Profits", "+1 vp", completed=DONE),
    case("CHOAM Profits", UNPLAYABLE, completed=DONE[:3], contracts=["Deliver Supplies"]),
    case("Crysknife", "+1 vp", battle_cards=["Crysknife Objective"]),
    case("Crysknife", "+1 vp", battle_cards=["Propaganda"]),
    case("Crysknife", UNPLAYABLE, battle_cards=["Trade Dispute", "Shadow Contest"]),
    case("Desert Mouse", "+1 vp", battle_cards=["Trade Dispute"]),
    case("Desert Mouse", UNPLAYABLE, battle_cards=["Spice Freighters"]),
    case("Ornithopter", "+1 vp", battle_cards=["Shadow Contest"]),
    case("Ornithopter", UNPLAYABLE, battle_cards=[], matched=("conflict.shadow-contest",)),
    case("Secure Spice Trade", "+1 vp, +2 spice", top=[FLOW], discard=[FLOW]),
    case("Secure Spice Trade", UNPLAYABLE, discard=[FLOW]),
    case("Shadow Alliance", "+1 vp", guild=4, fremen=4, ben={"guild": 5, "fremen": 5}),
    case("Shadow Alliance", UNPLAYABLE, guild=3, ben={"guild": 5}),
    case("Shadow Alliance", UNPLAYABLE, guild=5, ben={"guild": 4}),
]


def start(**has):
    table = EVERYTHING.table()
    table.players[0].has(**has)
    return table, *table.players


@each(PLOT)
def test_a_plot_gives_what_is_printed(one):
    assert EVERYTHING.play(one, "plot") == expected(one)


@each(COMBAT)
def test_a_combat_card_gives_what_is_printed(one):
    assert EVERYTHING.play(one, "combat") == expected(one)


@each(ENDGAME)
def test_an_endgame_card_gives_what_is_printed(one):
    assert EVERYTHING.play(one, "endgame") == expected(one)


def test_every_card_is_tested_at_each_of_its_timings_and_at_no_other():
    cards = EVERYTHING.table().game.catalog.intrigue
    tested = {one.name for one in PLOT + COMBAT + ENDGAME} | {"Call to Arms"}
    copies = {piece.name: piece.copies for piece in EVERYTHING.components("intrigue")}

    assert copies == {name: COPIES.get(name, 1) for name in tested}
    assert sum(copies.values()) == 44
    for timing, cases in {"plot": PLOT, "combat": COMBAT, "endgame": ENDGAME, "victory": []}.items():
        assert thinly_tested(cards, timing, cases) == []


@pytest.mark.parametrize(("card", "picks"), [("Detonation", ["Wall"]), ("Special Mission", ["recall"])])
def test_a_plot_fells_the_wall(card, picks):
    table, ana, *_ = start(intrigue=[card], spies=["guild"])
    ana.plays(card).picks(*picks).accepts()
    assert not table.shield_wall


def test_special_mission_spies_only_on_cities():
    _, ana, *_ = start(intrigue=["Special Mission"])
    assert ana.plays("Special Mission").offered("post") == [
        "sietch-research",
        "research-refinery",
        "refinery-arrakeen",
    ]


def test_swords_revealed_before_detonation_count():
    _, ana, *_ = start(intrigue=["Detonation"], hand=["Strike Fleet"], garrison=6)
    assert ana.reveals().plays("Detonation").picks("deploy").may_deploy == 4
    assert ana.deploys(1).strength == 5


@pytest.mark.parametrize(
    ("card", "picks"), [("Intelligence Report", []), ("Cunning", []), ("Inspire Awe", ["Prepare"])]
)
def test_a_card_that_enters_the_hand_in_the_reveal_turn_is_revealed(card, picks):
    _, ana, *_ = start(intrigue=[card], top=["Prepare the Way"], sandworms=1)
    ana.reveals().plays(card).picks(*picks)
    assert (ana.hand, ana.names("revealed"), ana.persuasion) == ([], ["Prepare the Way"], 2)


def test_sietch_ritual_has_no_hand_after_revealing():
    _, ana, *_ = start(intrigue=["Sietch Ritual"], hand=["Dagger"])
    assert not ana.reveals().can_play("Sietch Ritual")


def test_call_to_arms_recruits_for_each_card_acquired_after_it():
    table, ana, *_ = start(intrigue=["Call to Arms", "Inspire Awe"], hand=["Convincing Argument"] * 2)
    assert ana.reveals().buys("Prepare the Way").plays("Call to Arms").garrison == 3
    assert ana.buys("Prepare the Way").garrison == 4
    assert ana.plays("Inspire Awe").buys("Prepare the Way").garrison == 5
    ana.ends_turn()
    assert "call-to-arms" in table.intrigue_discard


def test_call_to_arms_waits_for_the_reveal_turn():
    table, ana, *_ = start(
        intrigue=["Call to Arms", "Inspire Awe"], hand=["Diplomacy", "Convincing Argument"]
    )
    ana.plays("Call to Arms").sends("Diplomacy", "Deliver Supplies").plays("Inspire Awe").buys(
        "Prepare the Way"
    )
    assert ana.ends_turn().garrison == 3
    table.others_reveal(until=ana)
    assert ana.reveals().buys("Prepare the Way").garrison == 4


def test_manipulate_discounts_only_a_purchase():
    table, ana, *_ = start(intrigue=["Manipulate", "Inspire Awe"], hand=["Convincing Argument", "Diplomacy"])
    table.has(row=["Paracompass"])
    ana.plays("Manipulate").picks("Paracompass").plays("Inspire Awe")
    assert "aside:paracompass" not in ana.offered("buy")
    assert ana.buys("Prepare the Way").reveals().buys("Paracompass").persuasion == 0


def test_an_unbought_manipulated_card_leaves_the_game():
    table, ana, *_ = start(intrigue=["Manipulate"])
    table.has(row=["Paracompass"])
    ana.plays("Manipulate").picks("Paracompass").reveals().ends_turn()
    assert table.removed == ("card.paracompass",)


def test_falling_from_four_influence_and_rising_earns_the_bonus_again():
    _, ana, *_ = start(intrigue=["Change Allegiances"], guild=4)
    assert ana.plays("Change Allegiances").picks("guild").gained == net("+3 solari")


def test_margots_spice_from_the_first_line_pays_for_the_second():
    _, ana, *_ = start(
        intrigue=["Change Allegiances"], leader="Lady Margot Fenring", bene_gesserit=2, spice=1
    )
    ana.plays("Change Allegiances").picks("Bene Gesserit").accepts().picks("fremen")
    assert ana.gained == net("-1 spice, +1 fremen")


def test_buy_access_names_two_different_factions_before_any_result():
    _, ana, *_ = start(intrigue=["Buy Access"], solari=5, bene_gesserit=3)
    ana.plays("Buy Access").picks("Bene Gesserit")
    assert (ana.offered("choose"), ana.intrigue) == (["emperor", "guild", "fremen"], [])


def test_go_to_ground_with_the_last_troop_places_the_spy_and_forfeits():
    ana = EVERYTHING.fight("Spice Freighters", (1, 0, 0)).players[0].has(intrigue=["Go to Ground"], swords=2)
    assert ana.plays("Go to Ground").picks("guild").gained == net("+1 garrison, +1 spies")


def test_impress_with_nothing_cheap_still_gives_its_swords():
    table = EVERYTHING.fight("Skirmish (Desert Mouse)", (1, 1, 0))
    table.has(
        row=["Overthrow", "Steersman", "Leadership", "Shishakli", "Paracompass"], emptied=["Prepare the Way"]
    )
    assert table.players[0].has(intrigue=["Impress"]).plays("Impress").gained == net("+2 solari")


def test_leverage_counts_spice_gained_even_if_spent():
    table, ana, *_ = start(intrigue=["Leverage", "Crysknife"], hand=["Reconnaissance"])
    table.has(**IMMEDIATE)
    ana.plays("Crysknife").sends("Reconnaissance", "Spice Refinery").picks("pay:1").table.marks()
    ana.plays("Leverage").picks("Espionage")
    assert (ana.gained, ana.names("contracts")) == (net("+1 solari"), ["Espionage"])


@pytest.mark.parametrize("pair", list(combinations(FACTIONS, 2)))
def test_buy_access_and_propaganda_give_any_two_factions(pair):
    _, ana, *_ = start(intrigue=["Buy Access"], solari=5)
    winner = EVERYTHING.fight("Propaganda", (1, 0, 0)).players[0]
    assert ana.plays("Buy Access").picks(*pair).gained == {"solari": -5, **dict.fromkeys(pair, 1)}
    assert winner.picks(*pair).gained == dict.fromkeys(pair, 1)


@pytest.mark.parametrize("card", ["Go to Ground", "Reach Agreement"])
def test_a_retreat_as_a_cost_is_one_or_two(card):
    ana = EVERYTHING.fight("Propaganda", (4, 0, 0)).players[0].has(intrigue=[card])
    assert ana.plays(card).options == ["retreat:1", "retreat:2"]


@pytest.mark.parametrize(("card", "sandworms"), [("Inspire Awe", 0), ("Inspire Awe", 1), ("Impress", 1)])
def test_a_free_card_costs_three_or_less(card, sandworms):
    table = EVERYTHING.table(at="combat" if card == "Impress" else "turn")
    table.has(row=["Maula Pistol", "Shishakli", "Paracompass", "Overthrow", "Steersman"])
    ana = table.players[0].has(intrigue=[card], sandworms=sandworms)
    assert ana.plays(card).offered("buy") == ["maula-pistol", "prepare-the-way"]
