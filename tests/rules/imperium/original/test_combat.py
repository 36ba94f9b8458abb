"""The original game's Combat phase and its 18 Conflict cards."""

from itertools import combinations, permutations

import pytest

from tests.rules.imperium.cases import FACTIONS, ORIGINAL, net

# A reward with a choice is followed by the picks that make it.
CONFLICTS = {
    "Skirmish (A)": (1, "+1 vp", "+1 intrigue, +2 solari", "+2 solari"),
    "Skirmish (B)": (1, "+1 vp", "+1 water", "+1 spice"),
    "Skirmish (C)": (1, "+1 guild, +1 spice; guild", "+2 spice", "+1 spice"),
    "Skirmish (D)": (1, "+1 fremen, +2 solari; fremen", "+3 solari", "+2 solari"),
    "Cloak and Dagger": (2, "+1 guild, +2 intrigue; guild", "+1 intrigue, +1 spice", "+1 spice; spice"),
    "Desert Power": (2, "+1 vp, +1 water", "+1 water, +1 spice", "+1 spice"),
    "Guild Bank Raid": (2, "+6 solari", "+4 solari", "+2 solari"),
    "Machinations": (2, "+1 emperor, +1 fremen; emperor; fremen", "+1 water, +2 solari", "+1 water"),
    "Raid Stockpiles": (2, "+1 intrigue, +3 spice", "+2 spice", "+1 spice"),
    "Secure Imperial Basin": (2, "+1 vp", "+2 water", "+1 water"),
    "Siege of Arrakeen": (2, "+1 vp", "+4 solari", "+2 solari"),
    "Siege of Carthag": (2, "+1 vp", "+1 intrigue, +1 spice", "+1 spice"),
    "Sort Through the Chaos": (2, "+1 intrigue, +2 solari", "+1 intrigue, +2 solari", "+2 solari"),
    "Terrible Purpose": (2, "+1 vp", "+1 water, +1 spice", "+1 spice"),
    "Battle for Arrakeen": (3, "+2 vp", "+2 spice, +3 solari; spice; solari", "+1 intrigue, +2 solari"),
    "Battle for Carthag": (3, "+2 vp", "+1 intrigue, +3 spice", "+3 spice"),
    "Battle for Imperial Basin": (3, "+2 vp", "+5 spice", "+3 spice"),
    "Grand Vision": (3, "+2 guild, +1 vp, +1 intrigue; guild", "+1 intrigue, +3 spice", "+3 spice"),
}
PLACES = {"Imperial Basin": "imperial-basin", "Arrakeen": "arrakeen", "Carthag": "carthag"}

# Troops, then the reward that each takes with four players and with three (0 is none).
TIES = [
    ("1", "1", "1"),
    ("21", "12", "12"),
    ("11", "22", "22"),
    ("321", "123", "120"),
    ("211", "133", "133"),
    ("221", "223", "220"),
    ("111", "222", "222"),
    ("4321", "1230", None),
    ("3211", "1200", None),
    ("3221", "1330", None),
    ("2111", "1333", None),
    ("3321", "2230", None),
    ("2211", "2200", None),
    ("2221", "2220", None),
    ("1111", "2222", None),
    ("", "", ""),
]


@pytest.mark.parametrize("conflict", CONFLICTS)
def test_a_conflicts_three_rewards(conflict):
    level, *rewards = CONFLICTS[conflict]
    table = ORIGINAL.fight(conflict)
    assert table.game.catalog.conflicts[table.state.conflict].level == level

    for player, reward in zip(table.players, rewards, strict=False):
        player.picks(*reward.split("; ")[1:])

    assert [player.gained for player in table.players] == [*(net(r.split(";")[0]) for r in rewards), {}]
    assert table.control == {key: 0 for name, key in PLACES.items() if name in conflict}


def test_every_conflict_is_listed_here():
    assert set(CONFLICTS) == ORIGINAL.names("conflict")


@pytest.mark.parametrize(
    ("players", "troops", "places"),
    [(4, troops, four) for troops, four, _ in TIES]
    + [(3, t, three) for t, _, three in TIES if three is not None],
)
def test_tied_players_take_the_next_lower_reward_wherever_they_sit(players, troops, places):
    seatings = sorted(
        set(permutations(zip(troops.ljust(players, "0"), places.ljust(players, "0"), strict=True)))
    )
    for seating in {seatings[0], seatings[len(seatings) // 2], seatings[-1]}:
        table = ORIGINAL.fight("Guild Bank Raid", [int(n) for n, _ in seating])
        assert [player.solari for player in table.players] == [
            (0, 6, 4, 2)[int(place)] for _, place in seating
        ]


def test_every_troop_returns_to_the_supply_and_garrisons_stay():
    table = ORIGINAL.fight("Skirmish (B)", (3, 2, 0))
    table.players[0].has(swords=2)
    assert [(p.deployed, p.garrison, p.supply, p.swords) for p in table.players] == [(0, 3, 9, 0)] * 3


def test_swords_without_a_troop_earn_nothing_and_play_no_card():
    table = ORIGINAL.fight("Guild Bank Raid", (0, 1, 0))
    ana, ben, _ = table.players
    ana.has(swords=5, intrigue=["Ambush"])
    assert (ana.gained, ben.gained) == ({}, net("+6 solari"))


def test_a_player_who_loses_their_last_troop_after_revealing_is_out():
    table = ORIGINAL.table()
    ana, ben, _ = table.players
    ana.has(hand=["Stilgar"], deployed=1, intrigue=["Ambush"])
    ben.has(intrigue=["Double Cross"], solari=1)
    assert ana.reveals().ends_turn().strength == 5
    ben.plays("Double Cross")
    assert ana.strength == 0
    table.others_reveal()
    assert (table.round, ana.solari, ben.solari) == (2, 0, 6)


def test_a_player_who_passed_may_answer_a_card():
    table = ORIGINAL.fight("Guild Bank Raid", (2, 1, 0))
    ana, ben, _ = table.players
    ana.has(intrigue=["Ambush", "Windfall"])
    ben.has(intrigue=["Ambush", "Bribery"])

    ben.is_refused("pass", "not your move")
    ana.passes()
    ben.plays("Ambush").picks("Done")
    ana.plays("Ambush").picks("Done")
    ben.passes()
    assert (ana.asked, ana.strength, ben.strength) == ("combat", 8, 6)
    table.everyone_passes()

    assert (ana.solari, ben.solari) == (6, 4)


def test_combat_starts_with_the_first_player_and_asks_even_a_holder_of_plots():
    table = ORIGINAL.fight("Guild Bank Raid", (1, 1, 1)).has(first=1)
    ana, ben, _ = table.players
    ana.has(intrigue=["Ambush"])
    ben.has(intrigue=["Windfall"])
    assert (table.waiting, ben.options) == ([ben], ["pass"])
    ben.passes()
    assert table.waiting == [ana]


def test_a_tie_for_first_has_no_winner():
    table = ORIGINAL.fight("Siege of Arrakeen", (2, 2, 0))
    ana, _, cy = table.players
    ana.has(intrigue=["To the Victor..."])
    cy.has(controls=["Arrakeen"])
    ana.passes()
    assert (table.round, ana.gained, table.control) == (2, net("+4 solari"), {"arrakeen": cy.seat})


def test_a_winner_ousts_the_controller():
    table = ORIGINAL.fight("Battle for Carthag", (1, 2, 0))
    table.players[0].has(controls=["Carthag"])
    assert table.control == {"carthag": 1}


def test_a_lone_fighter_may_still_play_cards():
    ana = ORIGINAL.fight("Guild Bank Raid", (4, 0, 0)).players[0].has(intrigue=["Staged Incident"])
    assert ana.plays("Staged Incident").gained == net("+1 vp, +6 solari")


def test_two_different_rewards_are_named_before_either_is_gained():
    _, ben, _ = ORIGINAL.fight("Battle for Arrakeen", (2, 1, 0)).players
    assert ben.picks("intrigue").gained == {}
    assert ben.offered("choose") == ["spice", "solari"]
    assert ben.picks("spice").gained == net("+1 intrigue, +2 spice")


def test_cloak_and_daggers_third_reward_can_be_the_card():
    ana, _, cy, _ = ORIGINAL.fight("Cloak and Dagger").players
    ana.picks("guild")
    assert cy.picks("intrigue").gained == net("+1 intrigue")


def test_staged_incident_with_the_last_three_troops_forfeits_the_reward():
    ana, ben, _ = ORIGINAL.fight("Guild Bank Raid", (3, 1, 0)).players
    ana.has(intrigue=["Staged Incident", "Ambush"], swords=4)
    ana.plays("Staged Incident")
    assert (ana.gained, ana.garrison, ben.gained) == (net("+1 vp"), 3, net("+6 solari"))


def test_spice_just_won_pays_for_demand_respect():
    ana = ORIGINAL.fight("Guild Bank Raid", (1, 0, 0)).players[0]
    ana.has(intrigue=["Demand Respect", "To the Victor..."]).passes()
    ana.plays("To the Victor...").plays("Demand Respect").picks("2 spice", "guild")
    assert (ana.spice, ana.guild) == (1, 2)


def test_of_the_cards_just_won_only_one_for_winning_is_in_time():
    table = ORIGINAL.fight("Cloak and Dagger", (1, 0, 0)).has(intrigue_top=["To the Victor...", "Ambush"])
    assert table.players[0].picks("guild").options == ["pass", "intrigue:to-the-victor"]


def test_the_runner_up_plays_no_card_for_winning():
    table = ORIGINAL.fight("Guild Bank Raid", (2, 1, 0))
    table.players[1].has(intrigue=["To the Victor..."]).passes()
    assert table.round == 2


def test_the_mentat_won_in_a_conflict_serves_for_the_next_round_only():
    table = ORIGINAL.fight("Sort Through the Chaos", (1, 0, 0))
    ana, ben, _ = table.players
    ben.has(mentat=True)
    ana.passes()
    assert (table.round, len(ana.agents), len(ben.agents)) == (2, 3, 2)
    table.others_reveal()
    assert (table.round, len(ana.agents)) == (3, 2)


def test_terrible_purpose_may_trash_a_discard():
    ana = ORIGINAL.fight("Terrible Purpose", (1, 0, 0)).players[0].has(discard=["Assassination Mission"])
    assert ana.options == ["skip", "trash:discard:assassination-mission"]
    assert ana.trashes("Assassination Mission", "discard").gained == net("+1 vp, +4 solari")


def test_the_emperors_troops_from_a_reward_go_to_the_garrison():
    ana = ORIGINAL.fight("Skirmish (D)", (1, 0, 0)).players[0].has(emperor=3)
    assert (ana.picks("emperor").garrison, ana.deployed) == (5, 0)


@pytest.mark.parametrize(("answer", "troops"), [("accept", 1), ("skip", 0)])
def test_a_controller_may_defend_from_the_supply_before_hands_are_drawn(answer, troops):
    table = ORIGINAL.table(at="recall").has(next_conflict="Battle for Carthag")
    cy = table.players[2].has(controls=["Carthag"])
    assert (table.waiting, cy.hand) == ([cy], [])
    cy.picks(answer)
    assert (cy.deployed, cy.garrison, cy.supply, len(cy.hand)) == (troops, 3, 9 - troops, 5)


@pytest.mark.parametrize("has", [{"controls": ["Carthag"], "garrison": 12}, {"controls": ["Arrakeen"]}])
def test_a_controller_cannot_defend_from_an_empty_supply_or_for_another_place(has):
    table = ORIGINAL.table(at="recall").has(next_conflict="Battle for Carthag")
    cy = table.players[2].has(**has)
    assert (cy.asked, cy.deployed) == (None, 0)


@pytest.mark.parametrize("pair", list(combinations(FACTIONS, 2)))
def test_machinations_gives_any_two_factions(pair):
    ana = ORIGINAL.fight("Machinations", (1, 0, 0)).players[0]
    assert ana.picks(*pair).gained == dict.fromkeys(pair, 1)


def test_master_tactician_retreats_none_to_three():
    ana = ORIGINAL.fight("Guild Bank Raid", (5, 0, 0)).players[0].has(intrigue=["Master Tactician"])
    assert ana.plays("Master Tactician").picks("retreat").options == [
        "skip",
        "retreat:1",
        "retreat:2",
        "retreat:3",
    ]
