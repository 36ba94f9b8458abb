"""What every game, at every player count and with every option, must do. `trial.py` says how to join."""

from collections import Counter
from random import Random

import pytest

import render
import rules
from tests.conformance.pictures import check_picture, check_pictures
from tests.conformance.playthrough import Playthrough
from tests.conformance.trial import DEPTH, all_trials

TRIALS = all_trials()

# Of those for one game and player count, the one with the most options is the most likely to go wrong.
# The slow tests also take one from each family.
RICHEST = {
    (trial.game, trial.players, trial.slow, trial.slow and trial.family): trial
    for trial in sorted(TRIALS, key=lambda each: len(each.options))
}


def on_trial(trials):
    cases = [pytest.param(trial, id=trial.name, marks=[pytest.mark.slow] * trial.slow) for trial in trials]
    return pytest.mark.parametrize("trial", cases)


some_set_ups = on_trial(TRIALS if DEPTH > 1 else RICHEST.values())
each_set_up = on_trial(TRIALS)
each_seed = pytest.mark.parametrize("number", range(DEPTH))


@each_seed
@each_set_up
def test_a_random_game_keeps_the_contract(trial, number):
    assert Playthrough(trial, f"{trial.name} random {number}").run().result()


@each_seed
@some_set_ups
def test_a_game_of_normal_players_keeps_the_contract(trial, number):
    assert Playthrough(trial, f"{trial.name} normal {number}", "normal").run().result()


@each_seed
@some_set_ups
def test_pictures_are_well_formed_and_keep_secrets(trial, number):
    check_pictures(trial, f"{trial.name} pictures {number}")


@each_set_up
def test_components_are_listed_once_and_described(trial):
    setup = trial.setup
    components = trial.engine.components(setup)
    assert components
    assert [key for key, count in Counter(each.id for each in components).items() if count > 1] == []
    for each in components:
        # The back of a two-sided card is listed, but is no copy of its own.
        assert each.kind and each.name and each.text and each.copies >= 0, each
        assert each.mark in ("confirmed", "single", "unconfirmed", "stand-in"), each
        assert each.pack in trial.engine.folders_for(trial.format), each


@some_set_ups
def test_pictures_of_components_are_well_formed(trial):
    setup = trial.setup
    for each in Random(trial.name).choices(trial.engine.components(setup), k=DEPTH):
        check_picture(render.component(setup, each.id))


@pytest.mark.parametrize("game", rules.GAMES, ids=lambda game: f"{rules.GAMES[game].family}-{game}")
def test_every_player_count_and_option_value_is_on_trial(game):
    engine = rules.engine(game)
    setups = [trial.setup for trial in TRIALS if trial.game == game]
    assert {setup.players for setup in setups} == set(engine.player_counts)
    offered = {
        (option.name, choice.value)
        for players in engine.player_counts
        for option in engine.lobby_options(players)
        # Every size of a Leader pool is tried in the rules tests.
        for choice in (option.values[-1:] if option.refines else option.values)
    }
    assert offered - {chosen for setup in setups for chosen in setup.options.items()} == set()
