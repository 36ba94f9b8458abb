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


def with_immortality(left=(), right=(), **has):
    """Muad'Dib, who has activated Cy, his left Ally; then Cy and Eli."""
    _, ana, cy, eli = commanding(MUADDIB, immortality="on")
    cy.has(**dict(left)), eli.has(**dict(right))
    return activates(ana.has(**has), cy), cy, eli


def test_allies_get_experimentation_and_all_six_get_family_atomics():
    table, *players = six(immortality="on")
    plain, *_ = six()

    assert [player.deck.count("experimentation") for player in players] == [0, 2, 2, 0, 2, 2]
    assert [table.players[seat].deck for seat in (0, 3)] == [plain.players[seat].deck for seat in (0, 3)]
    assert [player.atomics for player in players] == [True] * 6


def test_the_activated_ally_picks_the_path_of_a_commanders_research_and_takes_the_bonus():
    ana, cy, eli = with_immortality(left={"research": "1a"}, intrigue=["Breakthrough"])

    ana.plays("Breakthrough")
    assert (ana.table.waiting, cy.options) == ([cy], ["cell:2a", "cell:2b"])
    cy.picks("cell:2a")

    assert (cy.research, cy.gained, ana.gained, eli.research) == ("2a", {"specimens": 1}, {}, "start")


def test_the_ally_takes_the_point_and_the_spice_of_a_commanders_tleilaxu_step():
    ana, cy, _ = with_immortality(left={"tleilaxu": 3}, intrigue=["Illicit Dealings"])

    ana.plays("Illicit Dealings").resolves()

    assert (cy.gained, ana.gained) == ({"tleilaxu": 1, "vp": 1, "spice": 2}, {})


@pytest.mark.parametrize(("other", "steps"), [("5a", 1), ("3b", 0)])
def test_a_commander_has_the_markers_of_the_ally_who_is_farther_on(other, steps):
    ana, cy, eli = with_immortality({"research": "2a"}, {"research": other}, hand=["Subject X-137"])

    ana.sends("Subject X-137", "Assembly Hall").resolves()

    assert (cy.tleilaxu, eli.tleilaxu) == (steps, 0)


@pytest.mark.parametrize(
    ("own", "other", "gains"), [("8a", "start", {"cards": 1}), ("start", "8a", {"specimens": 1})]
)
def test_a_commanders_research_goes_by_the_activated_allys_own_token(own, other, gains):
    ana, cy, _ = with_immortality({"research": own}, {"research": other}, intrigue=["Breakthrough"])

    ana.plays("Breakthrough")

    assert (cy.gained, ana.gained) == (gains, {})


@pytest.mark.parametrize(("own", "can_buy"), [(3, True), (2, False)])
def test_a_commander_spends_only_the_activated_allys_specimens_and_keeps_the_card(own, can_buy):
    table, ana, cy, eli = commanding(MUADDIB, immortality="on")
    table.has(tleilaxu_row=["Ghola"])
    cy.has(specimens=own), eli.has(specimens=2)
    activates(ana, cy).reveals()

    assert ("ghola" in ana.offered("tleilaxu")) == can_buy
    if can_buy:
        ana.buys("Ghola")
        assert (ana.discard, cy.discard, cy.specimens, cy.supply, eli.specimens) == (["ghola"], [], 0, 9, 2)


def test_the_activated_ally_loses_the_troops_and_has_the_specimens_of_a_commanders_surgeon():
    ana, cy, eli = with_immortality(hand=["Tleilaxu Surgeon"])

    ana.reveals().uses("Tleilaxu Surgeon")

    assert (cy.gained, eli.gained, ana.specimens) == ({"garrison": -2, "specimens": 2}, {}, 0)


def test_in_the_endgame_a_commander_scores_by_an_allys_marker_but_takes_no_tleilaxu_step():
    table, ana, _, cy, _, eli, _ = six(at="recall", immortality="on")
    table.has(last_round=True)
    cy.has(tleilaxu=3), eli.has(research="8a", tleilaxu=3)
    ana.has(intrigue=["Study Melange", "Shadowy Bargain"], spice=3)

    ana.plays("Study Melange")
    if ana.can_play("Shadowy Bargain"):
        ana.plays("Shadowy Bargain")

    assert (ana.vp, ana.tleilaxu, cy.tleilaxu, eli.tleilaxu) == (5, 0, 3, 3)


def test_a_commander_harvests_cells_for_an_ally_and_keeps_the_card_that_is_bought():
    table, ana, _, cy, *_ = six(at="combat", immortality="on")
    table.has(conflict="Protect the Sietches", tleilaxu_row=["Face Dancer"])
    cy.has(deployed=3)
    ana.has(intrigue=["Harvest Cells"]).passes()

    ana.plays("Harvest Cells")
    assert cy.specimens == 2
    ana.picks("tleilaxu:face-dancer")

    assert (ana.discard, cy.specimens) == (["face-dancer"], 0)


@pytest.mark.parametrize(("vp", "phase"), [(9, "turns"), (10, "over")])
def test_go_to_11_takes_the_allies_starting_point_and_leaves_the_end_at_ten(vp, phase):
    table, ana, *others = six(at="recall", immortality="on", go_to_11="on")
    ana.has(vp=vp)

    assert [player.vp for player in others] == [0, 0, 4, 0, 0]
    assert table.everyone_passes().phase == phase
