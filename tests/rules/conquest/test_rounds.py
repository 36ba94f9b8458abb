"""The order of phases, spice collection and victory."""

import pytest

from tests.rules.conquest.table import Table

THREE = {"arrakeen-9": 1, "carthag-10": 1, "sietch-tabr-13": 1}


def test_a_turn_runs_through_its_phases_and_the_first_player_moves_on():
    table = Table("fremen", "harkonnen", rolls=["storm", "storm"]).bury("fremen", 3)
    table.put("fremen", {"basin-8": 1}).put("harkonnen", {"basin-8": 1}).run("round")
    phases = []
    while table.state.round == 2:
        phases.append(table.state.phase)
        faction = next(iter(table.asked))
        table.picks(faction, "end" if "end" in table.options(faction) else table.options(faction)[0])
    assert list(dict.fromkeys(phases)) == ["storm", "cards", "revival", "movement", "battle"]
    assert table.asked == {"harkonnen": "storm"}


@pytest.mark.parametrize(("forces", "taken", "left"), [(3, 6, {"broken-land-11": 2}), (5, 8, {})])
def test_each_force_on_the_spice_collects_two(forces, taken, left):
    table = Table(round=5).put("atreides", {"broken-land-11": forces, "broken-land-10": 4})
    table.state.spice = {"broken-land-11": 8}
    table.run("collection")
    assert (table["atreides"].spice, table.state.spice) == (13 + taken, left)


def test_the_poor_are_raised_to_three_after_collecting_and_before_scoring():
    table = Table(round=5).put("atreides", {"red-chasm-6": 1})
    table.state.spice = {"red-chasm-6": 8}
    for side, spice in zip(table.state.sides, (0, 0, 3, 2), strict=True):
        side.spice = spice
    table.run("collection")
    assert [side.spice for side in table.state.sides] == [3, 3, 3, 3]
    assert table.game.result().winners == (0, 1, 2, 3)


@pytest.mark.parametrize(("round", "wins"), [(1, False), (2, False), (3, True), (4, True), (5, True)])
def test_three_strongholds_win_from_the_third_turn_even_against_more_points(round, wins):
    table = Table(round=round, storm=9).put("fremen", THREE)
    table["imperium"].spice = 60
    result = table.run("collection").game.result()
    assert (result and result.ranking) == (((2,), (3,), (1,), (0,)) if wins else None)


def test_a_stronghold_lost_in_battle_does_not_count():
    table = (
        Table(round=3).put("fremen", THREE).put("harkonnen", {"carthag-10": 5}).run("battles", "collection")
    )
    table.use_no_advantage().plans("harkonnen", "baron-harkonnen", 4).plans("fremen", "jamis")
    assert (table.game.result(), table.state.round) == (None, 4)


def test_after_five_turns_a_stronghold_is_worth_five_spice():
    table = (
        Table(round=5)
        .put("atreides", {"arrakeen-9": 1})
        .put("fremen", {"carthag-10": 1, "tueks-sietch-4": 1})
    )
    result = table.run("collection").game.result()
    assert [table.game.play.score(seat) for seat in range(4)] == [18, 15, 16, 18]
    assert (result.winners, result.ranking) == ((0, 3), ((0, 3), (2,), (1,)))


@pytest.mark.parametrize(("third", "wins"), [("habbanya-sietch-16", False), ("tueks-sietch-4", True)])
def test_two_players_need_three_of_the_four_uncovered_strongholds(third, wins):
    table = Table("atreides", "harkonnen", round=3).put(
        "atreides", {"arrakeen-9": 1, "carthag-10": 1, third: 1}
    )
    assert (table.run("collection").game.result() is not None) == wins
