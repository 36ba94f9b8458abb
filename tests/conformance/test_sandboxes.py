"""What a sandbox of every game must do, wherever the game stands and whoever opens it."""

from functools import cache
from importlib import import_module
from random import Random

import pytest

import rules
from tests.conformance.trial import DEPTH
from tests.main_setups import MAIN_SETUPS

each_set_up = pytest.mark.parametrize("name", MAIN_SETUPS)


@cache
def positions(name):
    """From all through a random game: the game, a seat, and the checks of the game's family."""
    title, players, options = MAIN_SETUPS[name]
    family = import_module(f"tests.conformance.families.{rules.GAMES[title].family}")
    game, rng, seen = rules.new_game(title, players, name, options), Random(name), []
    while waiting := game.waiting():
        seen.append(game.copy())
        game.apply(waiting[0], rng.choice(game.decision(waiting[0]).ids))
    kept = [seen[0], *rng.sample(seen, min(len(seen), 6 * DEPTH))]
    return [(game, rng.randrange(players), family) for game in kept]


def play_on(sandbox, rng, picks):
    sandbox.run_on()
    for _ in range(picks):
        if sandbox.game.waiting():
            sandbox.pick(rng.choice(sandbox.game.decision(sandbox.seat).ids))
            sandbox.run_on()
    return sandbox


@each_set_up
def test_games_that_differ_only_in_secrets_give_the_same_sandbox(name):
    for game, seat, family in positions(name):
        twin = family.scrambled(game, seat, Random(1))
        twin.chance.key = bytes(16)
        engine = rules.engine(game.setup.game)

        one, other = (play_on(engine.sandbox(each.view(seat)), Random(2), 8) for each in (game, twin))

        assert (one.game.dump(), one.events, one.made_up) == (other.game.dump(), other.events, other.made_up)
        assert game.chance.key.hex() not in one.game.dump()
        family.check_invariants(one.game)


@each_set_up
def test_the_viewer_is_asked_next_and_can_skip_to_a_later_turn(name):
    for game, seat, family in positions(name):
        engine, view = rules.engine(game.setup.game), game.view(seat)

        first, later = engine.at_next_turn(view), engine.at_next_turn(view, after_this_turn=True)

        assert first.result() or seat in first.waiting()
        if seat in game.waiting():
            assert first.view(seat) == view
        if not later.result():
            assert later.turn > game.turn or not engine.sandbox_rules.is_in_turn(game, seat)
            assert engine.sandbox_rules.begins_turn(later, later.decision(seat))
        family.check_invariants(later)


@each_set_up
def test_two_deals_tell_the_same_story_until_something_is_marked_as_made_up(name):
    for game, seat, _ in positions(name):
        engine, view = rules.engine(game.setup.game), game.view(seat)

        one, other = (play_on(engine.sandbox(view, deal), Random(3), 12) for deal in (0, 1))

        for told, also_told in zip(one.events, other.events, strict=False):
            if told.is_made_up or also_told.is_made_up:
                break
            assert told == also_told
