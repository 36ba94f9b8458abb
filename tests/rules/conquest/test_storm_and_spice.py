from tests.rules.conquest.table import Table

BROKEN_LAND_AND_SIHAYA = "blow-12"
CIELAGO_AND_HAGGA = "blow-1"


def test_the_storm_kills_on_sand_that_it_crosses_or_stops_on():
    table = Table(storm=17, rolls=[4])
    table.put("atreides", {"meridian-18": 1, "cielago-south-2": 2, "harg-pass-3": 3, "harg-pass-4": 4})
    table.state.spice = {"cielago-south-1": 12, "south-mesa-4": 10}
    table.run("storm")
    assert table.state.storm == 3
    assert table["atreides"].forces == {"harg-pass-4": 4}
    assert table["atreides"].tanks == 6
    assert table.state.spice == {"south-mesa-4": 10}


def test_rock_strongholds_and_the_pole_give_shelter():
    forces = {"false-wall-south-3": 1, "tueks-sietch-4": 2, "polar-sink": 3}
    assert Table(rolls=[6]).put("atreides", forces).run("storm")["atreides"].forces == forces


def test_fremen_outlive_the_storm_but_their_spice_does_not():
    table = Table(rolls=[2]).put("fremen", {"cielago-south-1": 3})
    table.state.spice = {"cielago-south-1": 12}
    table.run("storm")
    assert (table["fremen"].forces["cielago-south-1"], table.state.spice) == (3, {})


def test_on_the_icon_the_first_player_picks_the_distance():
    table = Table("fremen", "atreides", rolls=["storm"]).put("atreides", {"red-chasm-6": 2}).run("storm")
    assert table.asked == {"fremen": "storm"}
    assert table.options("fremen") == [f"storm:{n}" for n in range(7)]
    assert table.decision("fremen").option("storm:6").detail == "Destroys 2 Atreides"
    table.refuses("fremen", "storm:-1", "storm-icon")
    table.picks("fremen", "storm:6")
    assert (table.state.storm, table["atreides"].tanks) == (6, 2)


def test_a_storm_that_stays_still_blocks():
    table = Table(storm=9, rolls=[0]).run("storm", "movement").picks("atreides", "ship")
    table.refuses("atreides", "to:arrakeen", "storm-blocks")


def test_the_covered_stronghold_is_open_sand():
    table = Table("atreides", "harkonnen", storm=15, rolls=[1]).put("atreides", {"habbanya-sietch-16": 3})
    assert table.game.play.score(0) == 13
    assert table.run("storm")["atreides"].tanks == 3


def blowing(*cards, last="", **where):
    table = Table(**where)
    table.state.last_blow = last
    return table.stack(table.state.spice_deck.cards, *cards)


def test_a_blow_adds_spice_to_both_sites_and_harms_nobody():
    table = blowing(BROKEN_LAND_AND_SIHAYA).put("atreides", {"broken-land-11": 2})
    table.state.spice = {"broken-land-11": 3}
    table.run("spice-blow")
    assert table.state.spice == {"broken-land-11": 11, "sihaya-ridge-8": 6}
    assert table["atreides"].forces == {"broken-land-11": 2}
    assert table.state.spice_deck.discards == [BROKEN_LAND_AND_SIHAYA]


def test_a_site_in_the_storm_gets_nothing():
    assert blowing(BROKEN_LAND_AND_SIHAYA, storm=11).run("spice-blow").state.spice == {"sihaya-ridge-8": 6}


def test_worms_on_the_first_turn_go_back_into_the_deck():
    table = blowing("sandworm", "sandworm", CIELAGO_AND_HAGGA, round=1).run("spice-blow")
    assert table.state.spice == {"cielago-south-1": 12, "hagga-basin-12": 6}
    assert table.state.spice_deck.cards.count("sandworm") == 6


def test_a_worm_takes_both_whole_territories_of_the_last_blow_and_no_others():
    table = blowing("sandworm", CIELAGO_AND_HAGGA, last=BROKEN_LAND_AND_SIHAYA)
    table.put("atreides", {"broken-land-10": 2, "red-chasm-6": 1, "hagga-basin-12": 1})
    table.put("harkonnen", {"sihaya-ridge-8": 4})
    table.state.spice = {"broken-land-11": 8, "red-chasm-6": 5}
    table.run("spice-blow")
    assert table["atreides"].forces == {"red-chasm-6": 1, "hagga-basin-12": 1}
    assert (table["atreides"].tanks, table["harkonnen"].tanks) == (2, 4)
    assert table.state.spice == {"red-chasm-6": 5, "cielago-south-1": 12, "hagga-basin-12": 6}


def riders(forces, *more_worms, **where):
    table = blowing("sandworm", *more_worms, CIELAGO_AND_HAGGA, last=BROKEN_LAND_AND_SIHAYA, **where)
    return table.put("fremen", forces)


def test_fremen_ride_anywhere_once_the_new_spice_is_down_and_can_still_move():
    table = riders({"sihaya-ridge-8": 4}, "sandworm").run("spice-blow")
    assert table.state.spice["cielago-south-1"] == 12
    table.picks("fremen", "to:cielago-south", "sector:1", "forces:3")
    assert table["fremen"].forces == {"polar-sink": 5, "sihaya-ridge-8": 1, "cielago-south-1": 3}
    assert table.asked == {}, "a second worm gives no second ride"
    table.state.order = [2, 3, 0, 1]
    for side in table.state.sides:
        side.spice = 0
    table.run("gain-cards", "movement")
    assert "move:cielago-south-1" in table.options("fremen")


def test_a_ride_obeys_the_storm_and_the_stronghold_limit():
    table = riders({"sihaya-ridge-8": 4}, storm=9)
    table.put("atreides", {"carthag-10": 1}).put("harkonnen", {"carthag-10": 1}).run("spice-blow")
    table.refuses("fremen", "to:arrakeen", "storm-blocks")
    table.refuses("fremen", "to:carthag", "stronghold-limit")
    assert table.picks("fremen", "stay")["fremen"].forces["sihaya-ridge-8"] == 4


def test_fremen_in_the_storm_survive_a_worm_but_cannot_ride():
    table = riders({"sihaya-ridge-8": 4}, storm=8).run("spice-blow")
    assert (table.asked, table["fremen"].forces["sihaya-ridge-8"]) == ({}, 4)


def test_each_territory_gives_a_ride_but_no_force_rides_twice():
    table = riders({"broken-land-11": 3, "sihaya-ridge-8": 2}).run("spice-blow")
    table.picks("fremen", "to:sihaya-ridge", "forces:3", "to:arrakeen")
    assert table.options("fremen") == ["forces:2", "forces:1"]


def test_the_worms_targets_are_shown_until_the_last_spice_card_is_drawn():
    table = blowing(CIELAGO_AND_HAGGA, last=BROKEN_LAND_AND_SIHAYA, round=5, rolls=["storm"])
    assert table.run("storm", "spice-blow").game.play.worm_targets() == ["broken-land", "sihaya-ridge"]
    assert table.picks("atreides", "storm:0").game.play.worm_targets() == []
