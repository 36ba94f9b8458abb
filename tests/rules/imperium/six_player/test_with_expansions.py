"""The cards of Rise of Ix and Immortality at a table of six. Their own folders test the mechanics."""

import pytest

from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding, six


@pytest.mark.parametrize(("blocker", "solari"), [(1, 2), (4, 0)])
def test_bounty_hunter_passes_a_teammate_but_is_paid_only_for_an_opponent(blocker, solari):
    table, _, _, cy, *_ = six(active=2, ix="on")
    table.players[blocker].has(agents_at=["Arrakeen"])

    cy.has(hand=["Bounty Hunter"]).sends("Bounty Hunter", "Arrakeen").resolves()

    assert cy.solari == solari


def test_cannon_turrets_spares_a_teammates_dreadnought():
    table, _, ben, cy, _, eli, _ = six(at="combat", ix="on")
    table.has(last_round=True)
    ben.has(dreadnoughts=1), eli.has(dreadnoughts=1, intrigue=["Cull"])

    cy.has(deployed=1, intrigue=["Cannon Turrets"]).plays("Cannon Turrets")

    assert (ben.dreadnoughts, eli.dreadnoughts) == (0, 1)


def test_desert_ambush_reaches_only_the_other_team():
    _, _, ben, cy, _, eli, fay = six(active=2, ix="on")
    ben.has(deployed=1), eli.has(deployed=1), fay.has(deployed=1)

    cy.has(hand=["Desert Ambush"]).sends("Desert Ambush", "Imperial Basin").deploys(1)

    assert [target.partition(":")[0] for target in cy.offered("player")] == ["5", "1"]


def test_the_activated_ally_loses_the_troop_for_a_commanders_strongarm():
    _, ana, cy, eli = commanding(MUADDIB, ix="on")
    activates(ana.has(hand=["Seek Allies"], intrigue=["Strongarm"]), cy).sends("Seek Allies", "Secrets")

    ana.plays("Strongarm")

    assert (cy.garrison, cy.bene_gesserit, eli.garrison) == (2, 2, 3)


def test_a_commanders_strategic_push_gives_the_swords_and_no_solari():
    table, ana, _, cy, *_ = six(at="combat", ix="on")
    table.has(conflict="Protect the Sietches")
    cy.has(deployed=1)

    ana.has(intrigue=["Strategic Push"]).plays("Strategic Push")
    table.everyone_passes()

    assert "Cy has 4" in table.story()
    assert (table.round, ana.solari, cy.solari) == (2, 0, 0)


def test_a_dreadnought_cannot_control_carthag_on_this_board():
    table, _, _, cy, *_ = six(at="combat", ix="on")
    table.has(conflict="Protect the Sietches")

    assert sorted(cy.has(dreadnoughts=1).offered("flag")) == ["arrakeen", "imperial-basin", "spice-refinery"]


def test_commanders_have_no_dreadnoughts():
    _, *players = six(ix="on")

    assert [player.dreadnought_supply for player in players] == [0, 2, 2, 0, 2, 2]


@pytest.mark.parametrize(("vp", "phase"), [(11, "turns"), (12, "over")])
def test_any_one_players_twelve_points_end_an_epic_game(vp, phase):
    table, ana, *_ = six(at="recall", ix="on", epic="on")
    ana.has(vp=vp)

    assert table.everyone_passes().phase == phase
