"""Influence tracks and Alliances."""

import pytest

from tests.rules.imperium.cases import net
from tests.rules.imperium.table import Table

SHIFT = "Shifting Allegiances"


def start(**has):
    table = Table()
    table.players[0].has(**has)
    return table.players


def shifts(player, lose, gain):
    player.sends(SHIFT, "Secure Contract").table.marks()
    player.uses(SHIFT)
    if player.asked == "lose_influence":
        player.picks(lose)
    return player.picks(*gain)


@pytest.mark.parametrize(
    ("card", "faction", "bonus"),
    [
        ("Favored Subject", "emperor", "+2 garrison"),
        ("Guild Authorization", "guild", "+3 solari"),
        ("Secret of the Sisterhood", "bene_gesserit", "+1 intrigue"),
        ("Know Their Ways", "fremen", "+1 water"),
    ],
)
@pytest.mark.parametrize("level", range(6))
def test_each_step_of_each_track(card, faction, bonus, level):
    ana, *_ = start(intrigue=[card], **{faction: level})
    reward = {1: "+1 vp", 3: f"+1 vp, {bonus}"}.get(level, "")
    assert ana.plays(card).gained == net(f"+1 {faction}", reward)


@pytest.mark.parametrize(
    ("mine", "theirs", "gains", "taken"),
    [(3, 4, "+1 water", False), (4, 4, "+1 vp", True), (4, 5, "", False), (5, 6, "", False)],
)
def test_only_rising_above_the_holder_takes_the_alliance(mine, theirs, gains, taken):
    ana, ben, _ = start(intrigue=["Know Their Ways"], fremen=mine)
    ben.has(fremen=theirs, alliances=["fremen"])
    assert ana.plays("Know Their Ways").gained == net("+1 fremen", gains)
    assert ben.gained == ({"vp": -1} if taken else {})


@pytest.mark.parametrize(
    ("mine", "theirs", "holders"), [(5, 4, [1, 0]), (5, 5, [0, 1]), (4, 4, [0, 1]), (4, 3, [0, 0])]
)
def test_a_holder_who_drops_loses_the_alliance_when_overtaken_or_below_four(mine, theirs, holders):
    ana, ben, _ = start(hand=[SHIFT], spice=2, guild=mine, alliances=["guild"])
    ben.has(guild=theirs)
    shifts(ana, "guild", ["fremen"])
    assert [len(ana.alliances), len(ben.alliances)] == holders
    assert [ana.vp, ben.vp] == [2 + holders[0], 1 + holders[1]]


def test_the_holder_picks_among_several_who_were_level():
    ana, ben, cy = start(hand=[SHIFT], spice=2, guild=4, alliances=["guild"])
    ben.has(guild=4)
    cy.has(guild=4)
    shifts(ana, "guild", ["Cy", "fremen"])
    assert (ana.alliances, ben.alliances, cy.alliances) == ((), (), ("guild",))


def test_dropping_below_two_loses_the_point():
    ana, *_ = start(hand=[SHIFT], spice=2, guild=2, fremen=4)
    assert shifts(ana, "guild", ["fremen"]).gained == net("-2 spice, -1 guild, +2 fremen, -1 vp")


def test_falling_from_four_influence_and_rising_earns_the_bonus_again():
    ana, *_ = start(hand=[SHIFT], spice=2, guild=4)
    assert shifts(ana, "guild", ["guild"]).gained == net("-2 spice, +1 guild, +3 solari")


def test_falling_from_six_influence_and_rising_loses_a_shared_lead():
    ana, ben, _ = start(hand=[SHIFT], spice=2, guild=6, alliances=["guild"])
    ben.has(guild=6)
    shifts(ana, "guild", ["guild"])
    assert (ana.guild, ana.alliances, ben.alliances) == (6, (), ("guild",))


def test_a_player_with_no_influence_cannot_pay_influence():
    ana, *_ = start(hand=[SHIFT], spice=2)
    assert ana.sends(SHIFT, "Secure Contract").options == ["end"]


@pytest.mark.parametrize(("level", "reward"), [(1, "+1 vp"), (3, "+1 vp, +3 solari")])
def test_a_double_step_passes_through_the_reward(level, reward):
    ana, *_ = start(hand=["Power Play"], guild=level)
    assert ana.sends("Power Play", "Foldspace").gained == net("+2 guild", reward)


def test_an_alliance_won_by_a_bond_counts_for_a_card_revealed_with_it():
    ana, *_ = start(hand=["Worm Riders", "Crysknife"], fremen=3, deployed=1)
    assert ana.reveals().strength == 2 + 1 + 6


def test_an_alliance_won_by_an_acquire_bonus_counts_too():
    ana, *_ = start(hand=["Firm Grip", "Piter De Vries", "Convincing Argument"], emperor=3)
    ana.table.has(row=["Liet Kynes"])
    assert ana.reveals().buys("Liet Kynes").persuasion == 4
