"""Random lists, at random table sizes, play to the end and keep the contract."""

from dataclasses import replace
from random import Random

import pytest

from tests.conformance.pictures import check_pictures
from tests.conformance.playthrough import Playthrough
from tests.conformance.trial import DEPTH, trials_of
from tests.rules.formats.blends import random_setup


def random_trial(number):
    setup = random_setup(Random(f"blend {number}"))
    fields = {"game": setup.game, "players": setup.players, "options": setup.options, "format": setup.format}
    return replace(trials_of("imperium")[0], **fields)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(12 * DEPTH))
def test_a_random_blend_plays_to_the_end(number):
    assert Playthrough(random_trial(number), str(number), ("random", "normal")[number % 2]).run().result()


@pytest.mark.slow
@pytest.mark.parametrize("number", range(2 * DEPTH))
def test_a_random_blend_is_drawn(number):
    check_pictures(random_trial(number), str(number))
