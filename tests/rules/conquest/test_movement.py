import pytest

from tests.rules.conquest.table import Table


def moving(forces=None, faction="atreides", **where):
    others = [one for one in ("atreides", "harkonnen", "imperium") if one != faction]
    return Table(faction, *others, **where).put(faction, forces or {})


@pytest.mark.parametrize(
    ("start", "distances"),
    [
        ("polar-sink", [0, 2, 2, 4, 3, 3]),
        ("arrakeen-9", [2, 0, 2, 6, 4, 4]),
        ("carthag-10", [2, 2, 0, 5, 3, 4]),
        ("habbanya-sietch-16", [4, 6, 5, 0, 5, 5]),
        ("sietch-tabr-13", [3, 4, 3, 5, 0, 6]),
        ("tueks-sietch-4", [3, 4, 4, 5, 6, 0]),
    ],
)
def test_distances_between_the_strongholds(start, distances):
    reach = Table().catalog.board.reach(start, -1, frozenset())
    ends = [
        "polar-sink",
        "arrakeen-9",
        "carthag-10",
        "habbanya-sietch-16",
        "sietch-tabr-13",
        "tueks-sietch-4",
    ]
    assert [reach[cell] for cell in ends] == distances


def test_the_map_has_its_territories_cells_and_borders():
    board = Table().catalog.board
    assert (len(board.territories), len(board.cells)) == (42, 86)
    assert sum(len(cell.touches) for cell in board.cells.values()) == 2 * 208
    assert sum(len(board.borders(key)) for key in board.territories) == 2 * 103


@pytest.mark.parametrize("place", ["carthag", "red-chasm", "rim-wall-west", "polar-sink"])
def test_shipping_costs_one_spice_a_force_anywhere(place):
    table = moving().run("movement").picks("atreides", "ship", f"to:{place}")
    assert table.decision("atreides").option("forces:4").label == "4 forces for 4 spice"
    table.picks("atreides", "forces:4")
    assert (table["atreides"].spice, table["atreides"].reserve, table["imperium"].spice) == (9, 8, 18)
    table.refuses("atreides", "ship", "ship-then-move")


def test_you_ship_only_what_you_can_pay_for():
    table = moving()
    table["atreides"].spice = 2
    table.run("movement").picks("atreides", "ship", "to:carthag")
    assert table.options("atreides") == ["forces:2", "forces:1"]
    table.refuses("atreides", "forces:3", "shipping")


def test_each_player_ships_and_moves_before_the_next():
    table = moving().run("movement").picks("atreides", "ship", "to:arrakeen", "forces:5")
    table.picks("atreides", "move:arrakeen-9", "to:carthag", "forces:2")
    assert table["atreides"].forces == {"arrakeen-9": 3, "carthag-10": 2}
    assert (table.asked, table.options("atreides")) == ({"atreides": "turn"}, ["end"])
    table.refuses("atreides", "move:arrakeen-9", "movement")
    assert table.picks("atreides", "end").asked == {"harkonnen": "turn"}


def test_there_is_no_shipping_after_a_move():
    table = (
        moving({"arrakeen-9": 2})
        .run("movement")
        .picks("atreides", "move:arrakeen-9", "to:carthag", "forces:2")
    )
    table.refuses("atreides", "ship", "ship-then-move")


def test_range_counts_territories_and_not_sectors():
    table = moving({"broken-land-11": 2}).run("movement").picks("atreides", "move:broken-land-10")
    assert table.decision("atreides").option("to:carthag").detail == "Stronghold · empty · 2 away"
    assert "to:polar-sink" in table.options("atreides")
    reason = table.refuses("atreides", "to:harg-pass", "move-range")
    assert reason == "Harg Pass is 4 territories from Broken Land; you move 3."


@pytest.mark.parametrize(("faction", "reaches"), [("fremen", True), ("atreides", False)])
def test_only_fremen_move_four(faction, reaches):
    table = moving({"polar-sink": 1}, faction).run("movement").picks(faction, "move:polar-sink")
    assert ("to:habbanya-sietch" in table.options(faction)) == reaches
    assert "to:sietch-tabr" in table.options(faction)


def test_fremen_arrive_free_or_ship_but_not_both():
    table = moving(faction="fremen").run("movement")
    assert table.options("fremen")[:2] == ["arrive", "ship"]
    table.picks("fremen", "arrive").refuses("fremen", "forces:6", "fremen-arrival")
    table.picks("fremen", "forces:5").refuses("fremen", "ship", "ship-then-move")
    assert (table["fremen"].forces, table["fremen"].spice) == ({"polar-sink": 10}, 6)
    table.picks("fremen", "end").refuses("atreides", "arrive", "fremen-arrival")


def test_the_storm_bars_the_way_even_on_rock():
    table = moving({"tueks-sietch-4": 3}, storm=6).run("movement").picks("atreides", "move:tueks-sietch-4")
    table.refuses("atreides", "to:gara-kulon", "storm-blocks")
    table.picks("atreides", "to:pasty-mesa")
    assert table.options("atreides") == ["sector:4", "sector:5"]
    table.refuses("atreides", "sector:6", "storm-blocks")


@pytest.mark.parametrize(("faction", "cell"), [("fremen", "old-gap-9"), ("atreides", "arrakeen-9")])
def test_nobody_leaves_the_storm(faction, cell):
    moving({cell: 3}, faction, storm=9).run("movement").refuses(faction, f"move:{cell}", "storm-blocks")


def test_a_shipment_lands_only_in_the_clear_part_of_a_territory():
    table = moving(storm=10).run("movement").picks("atreides", "ship", "to:broken-land", "forces:1")
    assert table["atreides"].forces == {"broken-land-11": 1}


def test_a_third_faction_cannot_enter_a_stronghold_until_one_leaves():
    table = Table("imperium", "atreides", "fremen", "harkonnen").put("imperium", {"arrakeen-9": 2})
    table.put("atreides", {"carthag-10": 1}).put("harkonnen", {"carthag-10": 1}).run("movement")
    table.picks("imperium", "ship").refuses("imperium", "to:carthag", "stronghold-limit")
    table.picks("imperium", "to:arrakeen", "forces:1", "move:arrakeen-9")
    table.refuses("imperium", "to:carthag", "stronghold-limit")
    table.picks("imperium", "to:basin", "forces:1", "end")
    table.picks(
        "atreides", "ship", "to:carthag", "forces:1", "move:carthag-10", "to:arrakeen", "forces:2", "end"
    )
    assert "to:carthag" in table.picks("fremen", "ship").options("fremen")


def test_a_full_stronghold_cannot_be_crossed_but_other_enemies_can():
    board = Table().catalog.board
    assert board.reach("false-wall-south-4", -1, frozenset())["tueks-sietch-4"] == 1
    assert "tueks-sietch-4" not in board.reach("false-wall-south-4", -1, frozenset({"tueks-sietch"}))
    table = moving({"habbanya-sietch-16": 2}).put("harkonnen", {"habbanya-ridge-flat-16": 5})
    table.put("imperium", {"habbanya-ridge-flat-16": 5}).run("movement").picks(
        "atreides", "move:habbanya-sietch-16"
    )
    assert {"to:habbanya-ridge-flat", "to:habbanya-erg"} <= set(table.options("atreides"))


def test_a_group_gathers_from_the_sectors_of_its_territory():
    table = moving({"pasty-mesa-4": 2, "pasty-mesa-7": 3}).run("movement")
    table.picks("atreides", "move:pasty-mesa-4", "to:tueks-sietch")
    assert table.options("atreides") == ["all", "forces:2", "forces:1", "forces:0"]
    table.picks("atreides", "forces:0").refuses("atreides", "forces:0", "movement")
    table.picks("atreides", "forces:2")
    assert table["atreides"].forces == {"pasty-mesa-4": 2, "pasty-mesa-7": 1, "tueks-sietch-4": 2}


def test_the_storm_splits_a_group():
    table = moving({"pasty-mesa-4": 2, "pasty-mesa-7": 3}, storm=6).run("movement")
    assert table.options("atreides") == ["ship", "move:pasty-mesa-4", "move:pasty-mesa-7", "end"]
    table.picks("atreides", "move:pasty-mesa-4", "to:tueks-sietch")
    assert table.options("atreides") == ["forces:2", "forces:1"]


def test_changing_sector_uses_the_move():
    table = moving({"broken-land-10": 2}).run("movement")
    table.picks("atreides", "move:broken-land-10", "to:broken-land", "forces:2")
    assert (table["atreides"].forces, table.options("atreides")) == ({"broken-land-11": 2}, ["end"])


def test_nothing_can_be_given():
    moving().run("movement").refuses("atreides", "give:3", "deals")


def test_why_not_names_the_obstacle():
    table = (
        moving({"arrakeen-9": 2}, storm=13).give("atreides", "ambush", "smugglers", "shield").run("movement")
    )

    def why(component, seat=0):
        refusal = table.game.why_not(seat, component)
        return refusal and refusal.rule

    assert [why("tueks-sietch"), why("sietch-tabr"), why("carthag", seat=1)] == [
        None,
        "storm-blocks",
        "ship-then-move",
    ]
    assert [why("smugglers"), why("ambush"), why("shield")] == [None, "market-timing", "battle-plan"]
    table.picks("atreides", "ship", "to:arrakeen", "forces:1")
    assert [why("tueks-sietch"), why("carthag")] == ["move-range", None]
