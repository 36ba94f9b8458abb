"""A game can go on from any posted position, with a new seed and no more than one view of it."""

from random import Random

import pytest

import rules
from rules import computer
from rules.core.chance import key_from, shuffled
from rules.core.redeal import redeal
from tests.main_setups import MAIN_SETUPS


def posted_positions(name):
    """Wherever the turn, or whoever is awaited, has changed."""
    title, players, options = MAIN_SETUPS[name]
    game, rng, last = rules.new_game(title, players, name, options), Random(1), None
    while game.waiting():
        if last != (last := (game.turn, game.waiting())):
            yield game
        seat = game.waiting()[0]
        game.apply(seat, computer.pick(game, seat, "random", rng))


@pytest.mark.parametrize("every", [23, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", MAIN_SETUPS)
def test_it_keeps_the_view_records_its_deal_and_plays_on(name, every):
    rng = Random(2)
    for number, game in enumerate(posted_positions(name)):
        for seat in () if number % every else (None, rng.randrange(game.setup.players)):
            view, seed = game.view(seat), f"seed {number}"
            new = redeal(rules.engine(game.setup.game), view, seed)

            assert new.view(seat) == view and new.waiting() == game.waiting()
            assert [draw.counter for draw in new.draws] == list(range(new.chance.counter)) != []
            for draw in new.draws:
                assert list(draw.outcome) == shuffled(key_from(seed), draw.counter, draw.items)
            new = rules.load(new.dump())
            assert new.chance.key == key_from(seed)
            for _ in range(6):
                for mover in new.waiting()[:1]:
                    new.apply(mover, computer.pick(new, mover, "random", rng))


def test_the_recorded_shuffle_is_the_one_that_was_dealt():
    view = rules.new_game("imperium", 3, "old").view(None)
    new, other = (redeal(rules.engine("imperium"), view, seed) for seed in ("new", "other"))

    assert tuple(new.state.imperium_deck) in [draw.outcome for draw in new.draws]
    assert new.state.imperium_deck != other.state.imperium_deck
