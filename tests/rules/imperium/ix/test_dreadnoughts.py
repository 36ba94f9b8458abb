import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar
from tests.rules.imperium.ix.tables import DUNE, in_combat, seated

FLAGS = ["flag:arrakeen", "flag:carthag", "flag:imperial-basin"]


def test_a_dreadnought_takes_one_of_the_two_places_from_the_garrison():
    _, ana, _, _ = seated()

    ana.has(hand=["Reconnaissance"], dreadnought_garrison=2).sends("Reconnaissance", "Arrakeen")

    assert set(ana.offered("deploy")) == {"1+2d", "2+1d", "3", "0+2d", "1+1d", "2", "0+1d", "1"}
    assert ana.deploys("1+2d").strength == 8 and not ana.offered("deploy")


def test_three_kinds_of_unit_deploy_together():
    table, ana, _, _ = seated(bloodlines="on")
    give_sardaukar(table, ana, sardaukar_garrison=1)
    ana.has(hand=["Reconnaissance"], dreadnought_garrison=1).sends("Reconnaissance", "Arrakeen")

    assert ana.option("deploy:1+1+1d").label == "Deploy 1 troop, 1 Sardaukar Commander and 1 dreadnought"
    assert ana.deploys("1+1+1d").strength == 7


def test_one_commissioned_this_turn_deploys_on_top_of_the_two():
    _, ana, _, _ = seated(bloodlines="on", tech="on")
    ana.has(hand=["Dagger"], solari=3, tech=["Rapid Dropships"]).sends("Dagger", "Dreadnought")
    assert not ana.offered("deploy")

    ana.uses("Rapid Dropships")

    assert ana.offered("deploy")[0] == "2+1d"


def test_one_dreadnought_is_enough_for_swords_to_count():
    _, ana, _, _ = seated()

    assert ana.has(hand=["Dagger", "Dagger"], dreadnoughts=1).reveals().strength == 5


def test_a_dreadnought_in_the_garrison_has_no_strength():
    _, ana, _, _ = seated()

    assert ana.has(hand=["Dagger"], dreadnought_garrison=2).reveals().strength == 0


def test_an_effect_that_deploys_troops_leaves_dreadnoughts():
    _, ana, _, _ = seated()

    ana.has(intrigue=["Rapid Mobilization"], garrison=1, dreadnought_garrison=1).plays("Rapid Mobilization")

    assert ana.offered("deploy") == ["1"]


def test_an_effect_that_retreats_troops_leaves_dreadnoughts():
    _, ana, _, _ = seated()

    ana.has(hand=["Scout"], deployed=1, dreadnoughts=1).reveals().uses("Scout")

    assert ana.offered("retreat") == ["1"]


def test_staged_incident_needs_three_troops_and_leaves_the_dreadnought_fighting():
    _, ana, _, _ = in_combat()
    assert not ana.has(intrigue=["Staged Incident"], deployed=2, dreadnoughts=1).can_play("Staged Incident")

    _, ana, _, _ = in_combat()
    ana.has(intrigue=["Staged Incident", "Windfall"], deployed=3, dreadnoughts=1, swords=2)
    assert ana.plays("Staged Incident").strength == 5


def test_test_of_humanity_cannot_take_a_dreadnought():
    _, ana, ben, _ = seated()
    ben.has(hand=["Dagger", "Diplomacy"], dreadnoughts=1)

    ana.has(hand=["Test of Humanity"]).sends("Test of Humanity", "Tech Negotiation").resolves()

    assert ben.options == ["discard:dagger", "discard:diplomacy"]


@pytest.mark.parametrize(("mix", "strikes"), [("4", True), ("3+1d", False)])
def test_the_barons_masterstroke_does_not_count_a_dreadnought(mix, strikes):
    _, ana, _, _ = seated(leaders=["Baron Vladimir Harkonnen"])
    ana.has(hand=["Diplomacy"], dreadnought_garrison=1).sends("Diplomacy", "Hardy Warriors")

    assert (not ana.deploys(mix).masterstroke) == strikes


def test_dreadnoughts_do_not_break_a_tie_as_garrisoned_troops():
    table, ana, ben, _ = seated(at="recall")
    table.has(last_round=True)
    ana.has(vp=5, garrison=4)
    ben.has(vp=5, garrison=3, dreadnought_garrison=2)

    assert table.ranking[0] is ana


# Control


def test_the_winner_must_put_one_on_a_flag_and_keeps_the_other_in_the_garrison():
    table, ana, _, _ = in_combat()

    assert sorted(ana.has(dreadnoughts=2).options) == FLAGS
    ana.is_refused("skip", "must take control", "dreadnought-control").picks("flag:carthag")

    assert (table.state.controller("carthag"), ana.dreadnought_garrison, ana.dreadnoughts) == (0, 1, 0)


@pytest.mark.parametrize(("players", "seat"), [(3, 0), (6, 1)])
def test_uprisings_three_flags_are_open_whether_or_not_the_shield_wall_stands(players, seat):
    table, *seats = in_combat(None, players, "uprising")
    winner = seats[seat].has(dreadnoughts=1)
    table.has(conflict="Secure Imperial Basin")

    assert sorted(winner.offered("flag")) == ["arrakeen", "imperial-basin", "spice-refinery"]


@pytest.mark.parametrize("troops", [0, 1])
def test_a_dreadnought_that_ties_or_loses_goes_to_the_garrison(troops):
    table, ana, ben, _ = in_combat()
    ana.has(dreadnoughts=1)
    ben.has(dreadnoughts=1, deployed=troops)
    if troops:
        ben.picks("flag:arrakeen")

    assert (table.round, ana.dreadnought_garrison, ben.dreadnought_garrison) == (2, 1, 1 - troops)


@pytest.mark.parametrize("owner", [0, 1])
def test_last_rounds_dreadnought_keeps_its_flag_until_the_winner_has_chosen(owner):
    table, ana, _, _ = in_combat()
    table.players[owner].has(occupies=["Arrakeen"])

    assert ana.has(dreadnoughts=1).options == FLAGS[1:]
    ana.is_refused("flag:arrakeen", "A dreadnought is on Arrakeen").picks("flag:carthag")

    assert (list(table.occupied), table.players[owner].dreadnought_garrison) == (["carthag"], 1)


def test_it_leaves_after_the_next_combat_even_if_nobody_fights_and_uncovers_the_marker():
    table, ana, ben, _ = in_combat()
    table.has(next_conflict="Desert Power")
    ben.has(controls=["Carthag"])
    ana.has(dreadnoughts=1).picks("flag:carthag")
    assert table.state.controller("carthag") == ana.seat

    table.others_reveal()

    assert (table.round, table.state.controller("carthag"), ana.dreadnought_garrison) == (3, ben.seat, 1)


def test_its_owner_gets_the_control_bonus_and_not_the_markers():
    _, ana, ben, _ = seated(active=1)
    ana.has(occupies=["Imperial Basin"])

    ben.has(hand=[DUNE], controls=["Imperial Basin"]).sends(DUNE, "Imperial Basin")

    assert (ana.gained, ben.gained) == ({"spice": 1}, {"spice": 1})


def test_its_owner_gets_the_defensive_troop_and_not_the_markers():
    table, ana, ben, _ = in_combat()
    table.has(next_conflict="Battle for Imperial Basin")
    ben.has(controls=["Imperial Basin"])

    ana.has(dreadnoughts=1).picks("flag:imperial-basin")

    assert (table.waiting, ana.accepts().deployed, ben.deployed) == ([ana], 1, 0)


def test_one_on_a_flag_cannot_deploy():
    _, ana, _, _ = seated()

    ana.has(hand=[DUNE], occupies=["Arrakeen"]).sends(DUNE, "Imperial Basin")

    assert ana.offered("deploy") == ["2", "1"]


def test_a_control_reward_changes_the_marker_under_it():
    table, ana, ben, cy = in_combat("Siege of Arrakeen")
    ben.has(occupies=["Arrakeen"])
    cy.has(controls=["Arrakeen"])

    assert ana.has(dreadnoughts=1).asked == "dreadnought_flag"
    assert (table.control, table.state.controller("arrakeen")) == ({"arrakeen": ana.seat}, ben.seat)


def test_detonation_devices_trades_one_dreadnought_for_a_point_in_place_of_the_flag():
    table, ana, _, _ = in_combat()

    ana.has(dreadnoughts=2, tech=["Detonation Devices"]).picks("detonate")

    assert (ana.vp, ana.dreadnought_supply, ana.dreadnought_garrison, table.occupied) == (1, 1, 1, {})


def test_detonation_devices_needs_a_dreadnought_in_the_conflict():
    table, ana, _, _ = in_combat()

    ana.has(deployed=1, dreadnought_garrison=1, tech=["Detonation Devices"])

    assert (table.round, ana.vp) == (2, 0)


def test_a_sandworm_doubles_the_reward_but_not_the_flag_or_windtraps():
    table, ana, _, _ = in_combat("Skirmish (F)", game="uprising", ix_conflicts="on")
    ana.has(dreadnoughts=2, sandworms=1, tech=["Windtraps"])

    ana.picks("freighter:advance", "flag:arrakeen")

    assert (ana.gained, ana.freighter, len(table.occupied)) == ({"garrison": 2, "water": 1}, 2, 1)
