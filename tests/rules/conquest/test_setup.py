from collections import Counter

import pytest

import rules
from tests.rules.conquest.table import ENGINE, Table


def started(players, seed="opening", **options):
    game = rules.new_game("conquest", players, seed, options)
    while game.state.phase == "setup":
        decision = game.decisions()[0]
        game.apply(decision.seat, decision.ids[0])
    return game


def test_factions_start_with_their_printed_spice_and_only_the_fremen_on_the_map():
    sides = {side.faction: side for side in rules.new_game("conquest", 4, "a").state.sides}
    assert {key: side.spice for key, side in sides.items()} == {
        "atreides": 13, "harkonnen": 15, "fremen": 6, "imperium": 18
    }  # fmt: skip
    assert {key: side.forces for key, side in sides.items() if side.forces} == {"fremen": {"polar-sink": 5}}
    assert not any(side.battle_cards or side.market_cards or side.dead for side in sides.values())


def test_the_decks_and_leaders_have_their_printed_sizes():
    components = ENGINE.components(ENGINE.settle(4, {}))
    copies = Counter(one.kind for one in components for _ in range(one.copies))
    assert [copies[kind] for kind in ("spice", "battle", "market", "traitor", "leader")] == [
        24,
        24,
        24,
        22,
        22,
    ]
    assert len(Table().catalog.leaders_of["atreides"]) == 7
    assert {one.id for one in components if one.mark != "stand-in"} == {"storm-die"}


@pytest.mark.parametrize(
    ("factions", "dealt", "kept"),
    [(("atreides", "fremen", "imperium"), 8, 4), (("atreides", "fremen"), 6, 3), (("fremen",), 4, 2)],
)
def test_the_others_choose_traitors_at_once_and_harkonnen_last(factions, dealt, kept):
    table = Table("harkonnen", *factions).run("deal-traitors", "deal-last-traitors", "begin")
    assert set(table.asked) == set(factions)
    for faction in factions:
        assert len(table.options(faction)) == 4
        table.picks(faction, table.options(faction)[0])
    assert len(table.options("harkonnen")) == dealt
    for _ in range(kept):
        table.picks("harkonnen", table.options("harkonnen")[0])
    assert [len(side.traitors) for side in table.state.sides] == [kept] + [1] * len(factions)
    assert table.state.phase != "setup"


def test_four_of_your_own_leaders_bring_no_redeal():
    table = Table("atreides", "fremen").run("deal-traitors")
    assert set(table["atreides"].offered) <= set(table.catalog.leaders_of["atreides"])
    table.refuses("atreides", "keep:stilgar", "choosing-traitors")
    table.picks("atreides", "keep:paul-atreides")
    assert table["atreides"].traitors == ["paul-atreides"]
    assert "Paul" not in table.told("fremen")


def test_only_the_leaders_in_play_are_in_the_traitor_deck():
    game = rules.new_game("conquest", 2, "b", {"factions": "pick"})
    game.apply(0, "lead:fremen")
    assert game.decision(1).ids == ["lead:atreides", "lead:harkonnen", "lead:imperium"]
    game.apply(1, "lead:imperium")
    cards = game.state.traitor_deck + [one for side in game.state.sides for one in side.offered]
    assert Counter(game.play.catalog.leaders[one].faction for one in cards) == {"fremen": 5, "imperium": 5}
    assert [side.spice for side in game.state.sides] == [6, 18]


def test_the_storm_icon_beats_a_six_and_ties_roll_again():
    assert Table(rolls=[6, 2, "storm", 6]).run("first-player").state.order == [2, 3, 0, 1]
    assert Table(rolls=[5, 5, 1, 0, 2, 3]).run("first-player").state.order == [1, 2, 3, 0]


@pytest.mark.parametrize(("players", "strongholds"), [(2, 4), (3, 5), (4, 5)])
def test_one_stronghold_is_covered_for_two(players, strongholds):
    assert len(started(players).play.board.strongholds) == strongholds


def test_an_allied_side_has_the_leaders_and_advantages_of_both_factions():
    game = started(2, alliance="on")
    seats = {side.faction: seat for seat, side in enumerate(game.state.sides)}
    desert, empire = seats["atreides-fremen"], seats["harkonnen-imperium"]
    position = game.play
    assert (len(position.leaders(desert)), len(position.leaders(empire))) == (12, 10)
    assert (len(position.sides[desert].traitors), len(position.sides[empire].traitors)) == (1, 2)
    assert set(position.faction(desert).advantages) == {"prescience", "storm-proof", "worm-riding"}
    assert set(position.faction(empire).advantages) == {"traitor-swap", "voice", "market-income"}
    assert position.sides[desert].forces == {"polar-sink": 5}


def test_the_alliance_game_is_for_two_only():
    with pytest.raises(rules.SetupError, match="alliance"):
        rules.new_game("conquest", 3, "c", {"alliance": "on"})


@pytest.mark.parametrize("options", [{}, {"alliance": "on"}])
def test_nobody_has_a_faction_before_picking_one(options):
    game = rules.new_game("conquest", 2, "d", {"factions": "pick", **options})
    view = game.view(0)
    sections = [*ENGINE.status(view), *ENGINE.holdings(view)]
    shown = str([sections, ENGINE.briefing(view), ENGINE.standings(view)])
    assert not any(name in shown for name in ("Atreides", "Harkonnen", "Fremen", "Imperium"))
    assert not any(side.forces or side.spice for side in view.state.sides)
    assert not {"voice", "swap", "prescience"} & {menu.kind for menu in ENGINE.order_menus(view)}
    assert rules.load(game.dump()).decision(0).ids == game.decision(0).ids


def test_the_last_faction_goes_to_the_last_seat_unasked():
    game = rules.new_game("conquest", 4, "e", {"factions": "pick"})
    assert "4 traitors" in game.decision(0).option("lead:harkonnen").detail
    for seat, faction in enumerate(("imperium", "atreides", "harkonnen")):
        game.apply(seat, f"lead:{faction}")
    last = game.state.sides[3]
    assert (last.faction, last.spice, last.forces) == ("fremen", 6, {"polar-sink": 5})
    assert len(game.state.traitor_deck) == 22 - 3 * 4


def test_the_storm_die_is_marked_by_its_least_certain_sentence():
    marks = {one.id: one.mark for one in ENGINE.components(ENGINE.settle(4, {}))}
    assert marks["storm-die"] == "single"
