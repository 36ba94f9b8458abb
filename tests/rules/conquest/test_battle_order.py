"""Where battles are fought, in what order, and by which leaders."""

from tests.rules.conquest.table import Table, duel


def test_rivals_in_different_sectors_fight_with_all_their_forces():
    table = Table().put("atreides", {"pasty-mesa-4": 2, "pasty-mesa-5": 1}).put("fremen", {"pasty-mesa-7": 4})
    assert [fighter.forces for fighter in table.battle().state.battle.fighters] == [3, 4]


def test_the_polar_sink_has_no_battles():
    assert Table().put("atreides", {"polar-sink": 3}).battle().asked == {}


def test_the_storm_keeps_rivals_apart_and_those_in_it_do_not_fight():
    table = Table(storm=6).put("atreides", {"pasty-mesa-4": 2}).put("harkonnen", {"pasty-mesa-7": 4})
    table.put("fremen", {"pasty-mesa-6": 1}).put("imperium", {"pasty-mesa-6": 1})
    assert table.battle().asked == {}


def test_only_forces_on_the_battles_side_of_the_storm_are_lost():
    table = Table(storm=6).put("atreides", {"pasty-mesa-4": 2})
    table.put("harkonnen", {"pasty-mesa-5": 1, "pasty-mesa-6": 2, "pasty-mesa-7": 4}).battle()
    table.plans("atreides", "paul-atreides").plans("harkonnen", "harkonnen-servant", 1)
    assert table["harkonnen"].forces == {"pasty-mesa-6": 2, "pasty-mesa-7": 4}


def two_fronts():
    table = Table("fremen", "atreides", "harkonnen", "imperium")
    table.put("fremen", {"carthag-10": 3, "arrakeen-9": 3}).put("atreides", {"carthag-10": 2, "basin-8": 1})
    return table.put("harkonnen", {"arrakeen-9": 2, "basin-8": 1})


def test_the_first_player_orders_their_battles_and_then_the_next_has_advantage():
    table = two_fronts().battle()
    assert table.options("fremen") == ["fight:harkonnen@arrakeen-9", "fight:atreides@carthag-10"]
    table.picks("fremen", "fight:atreides@carthag-10").use_no_advantage()
    table.plans("fremen", "stilgar").plans("atreides", "dr-yueh").use_no_advantage()
    assert "Carthag" in table.refuses("fremen", "leader:stilgar", "leader-availability")
    table.plans("fremen", "chani").plans("harkonnen", "harkonnen-servant").use_no_advantage()
    battle = table.state.battle
    assert (battle.territory, [fighter.seat for fighter in battle.fighters]) == ("basin", [1, 2])
    table.refuses("atreides", "leader:dr-yueh", "leader-availability")
    table.plans("atreides", "duke-leto").plans("harkonnen", "piter-de-vries")
    assert [side.fought for side in table.state.sides] == [{}] * 4


def test_a_leader_who_won_by_a_traitor_can_fight_elsewhere():
    table = two_fronts().give("fremen", "dr-yueh").battle().picks("fremen", "fight:atreides@carthag-10")
    table.use_no_advantage().plans("fremen", "stilgar").plans("atreides", "dr-yueh").use_no_advantage()
    assert "leader:stilgar" in table.options("fremen")


def three_way():
    table = duel("fremen", "atreides", (4, 2), "basin-8").put("harkonnen", {"basin-8": 3}).battle()
    return table.picks("fremen", "fight:atreides@basin-8").use_no_advantage()


def test_a_survivor_fights_the_next_faction_with_the_same_leader():
    table = three_way().plans("fremen", "stilgar", 1).plans("atreides", "dr-yueh").use_no_advantage()
    assert [(one.seat, one.forces) for one in table.state.battle.fighters] == [(0, 3), (2, 3)]
    assert "leader:stilgar" in table.options("fremen")


def test_the_third_faction_keeps_a_field_that_the_others_emptied():
    table = three_way().plans("fremen", "stilgar", 4).plans("atreides", "dr-yueh")
    assert (table.asked, table.game.play.occupants("basin")) == ({}, [2])
