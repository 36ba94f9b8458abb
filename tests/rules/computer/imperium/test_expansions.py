"""Positions of Rise of Ix and Immortality with one sensible answer, and whole games with both."""

from collections import Counter
from random import Random

import pytest

import rules
from rules import computer
from rules.computer.imperium.hard import playouts
from tests.rules.computer.imperium.test_sensible_picks import careful_levels, pick, play_on
from tests.rules.imperium.ix.tables import DUNE, in_combat, seated
from tests.rules.imperium.table import Table

BOTH = {"ix": "on", "immortality": "on"}


def test_early_on_it_advances_the_freighter_to_the_space_that_gives_influence():
    _, ana, _, _ = seated()
    ana.has(hand=[DUNE], freighter=1).sends(DUNE, "Smuggling")

    assert pick(ana, "normal") == "freighter:advance"


@careful_levels
def test_in_the_last_round_it_recalls_the_freighter_for_a_point(level):
    table, ana, _, _ = seated()
    table.has(last_round=True)
    ana.has(hand=[DUNE], freighter=2, fremen=1).sends(DUNE, "Smuggling")

    play_on(ana, level)

    assert (ana.freighter, ana.fremen) == (0, 2)


@careful_levels
def test_it_returns_negotiators_to_afford_the_tile_that_wins(level):
    _, ana, _, _ = seated(tops=["Flagship"])
    ana.has(hand=["Dagger"], spice=5, negotiators=2, vp=9)

    play_on(ana, level)

    assert (ana.vp, ana.spice, ana.negotiators) == (10, 0, 0)


def test_it_can_weigh_a_recall_whose_tile_would_trash_a_card_that_recalls():
    _, ana, _, _ = seated(tops=["Disposal Facility"])
    ana.has(hand=[DUNE], discard=["Freighter Fleet"], freighter=3, spice=1)

    play_on(ana, "normal")

    assert ana.freighter < 3


def test_it_sends_a_dreadnought_before_a_troop():
    _, ana, _, _ = seated()
    ana.has(hand=["Reconnaissance"], dreadnought_garrison=1).sends("Reconnaissance", "Arrakeen")

    play_on(ana, "normal")

    assert ana.dreadnoughts == 1


@careful_levels
@pytest.mark.parametrize(("tiles", "answer"), [([], "flag:carthag"), (["Detonation Devices"], "detonate")])
def test_its_dreadnought_scores_or_else_covers_an_opponents_marker(level, tiles, answer):
    _, ana, ben, _ = in_combat()
    ana.has(dreadnoughts=1, tech=tiles)
    ben.has(controls=["Carthag"])

    assert pick(ana, level) == answer


def test_tessia_does_not_lose_influence_only_to_take_it_back():
    _, ana, _, _ = seated(leaders=["Tessia Vernius"])
    ana.has(hand=["Signet Ring"], fremen=1).sends("Signet Ring", "Arrakeen")

    play_on(ana, "normal")

    assert ana.fremen == 1 and "loses" not in ana.table.story()


def test_it_moves_influence_with_tessia_where_that_scores():
    _, ana, _, _ = seated(leaders=["Tessia Vernius"])
    ana.has(hand=["Signet Ring"], fremen=1, emperor=1).sends("Signet Ring", "Arrakeen")

    play_on(ana, "normal")

    assert sorted([ana.fremen, ana.emperor]) == [0, 2]


@careful_levels
def test_it_researches_along_the_path_that_scores(level):
    ana = Table(immortality="on").players[0].has(hand=["Experimentation"], research="1a", tleilaxu=3)
    ana.sends("Experimentation", "Imperial Basin")

    play_on(ana, level)

    assert (ana.research, ana.gained["vp"]) == ("2b", 1)


@careful_levels
def test_at_the_end_it_spends_specimens_on_a_point(level):
    ana = Table(immortality="on").has(last_round=True).players[0].has(specimens=3, tleilaxu=3)

    play_on(ana.reveals(), level)

    assert (ana.tleilaxu, ana.specimens) == (4, 0)


def test_early_on_it_spends_specimens_on_a_card():
    ana = Table(immortality="on").players[0].has(specimens=2)
    assert "chairdog" in ana.table.tleilaxu_row

    play_on(ana.reveals(), "normal")

    assert ana.names("discard") == ["Chairdog"]


@careful_levels
def test_it_grafts_to_reach_the_alliance_that_wins(level):
    ana = Table(immortality="on").players[0].has(hand=["Face Dancer Initiate", "Dagger"], guild=3, vp=9)

    play_on(ana, level)

    assert ana.vp == 10 and ana.names("played") == ["Dagger", "Face Dancer Initiate"]


@careful_levels
def test_with_no_agent_left_it_grafts_only_to_kwisatz_haderach(level):
    table = Table(immortality="on").has(row=["Kwisatz Haderach", "Power Play"])
    ana = table.players[0].has(
        hand=["Usurp", "Dagger", "Dagger"], agents_at=["Arrakeen", "Carthag"], guild=2, vp=9
    )

    assert pick(ana.sends("Usurp"), level) == "partner:row:kwisatz-haderach"
    play_on(ana, level)
    assert not ana.asked


def test_a_guess_leaves_the_intrigue_card_that_hundro_has_seen():
    table, hundro, ben, _ = seated(leaders=["Viscount Hundro Moritani"])
    ben.has(intrigue=["Windfall", "Bribery"])
    top, view, rng = table.intrigue_deck[-1], hundro.view, Random(0)
    assert view.state.intrigue_deck[-1] == top

    assert {playouts.guess(view, rng).state.intrigue_deck[-1] for _ in range(60)} == {top}


def picks_made(name, players, options, seed):
    game, made = rules.new_game(name, players, seed, options), []
    while waiting := game.waiting():
        made.append(computer.pick(game, waiting[0], "normal", Random(0)))
        game.apply(waiting[0], made[-1])
    return game, made


@pytest.mark.slow
@pytest.mark.parametrize("name", ["imperium", "uprising"])
def test_in_whole_games_it_uses_every_part_of_both(name):
    made = [each for seed in "abcd" for each in picks_made(name, 4, BOTH, seed)[1]]
    verbs = Counter(each.partition(":")[0] for each in made)

    assert sum(each.endswith(":recall") for each in made) >= 4
    assert min(verbs["tech"] + verbs["use-tech"], verbs["tleilaxu"], verbs["partner"], verbs["flag"]) >= 2


@pytest.mark.parametrize(("name", "players"), [("uprising", 6), ("uprising", 1), ("imperium", 2)])
def test_it_plays_both_with_six_and_beside_rivals_and_house_hagal(name, players):
    game, _ = picks_made(name, players, BOTH, "tables")

    assert max(p.vp for p in game.state.players) >= 8
    assert any(p.research != "start" for p in game.state.players)
