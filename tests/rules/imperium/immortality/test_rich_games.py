"""The conformance checks on games whose decks are full of grafts, which random play seldom buys."""

from random import Random

import pytest

from tests.conformance.families import imperium
from tests.conformance.playthrough import Playthrough
from tests.conformance.trial import DEPTH, Trial
from tests.rules.imperium.immortality.tables import deal_grafts

SETUPS = [
    ("imperium", 3, imperium.EVERY_BOX),
    ("uprising", 4, imperium.EVERY_BOX | imperium.MIXED),
    ("uprising", 6, imperium.EVERY_BOX | imperium.MIXED),
]


class RichTrial(Trial):
    def start(self, seed):
        game = super().start(seed)
        deal_grafts(game, Random(seed))
        return game.copy()


def rich_trial(game, players, options):
    checks = imperium.check_invariants, imperium.scrambled, imperium.FACE_UP_VERBS
    return RichTrial("imperium", game, players, options, *checks)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(DEPTH))
@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup[0]} {setup[1]}")
def test_a_game_full_of_grafts_keeps_the_contract(setup, number):
    playthrough = Playthrough(rich_trial(*setup), f"rich {number}")

    assert playthrough.run().result()
    assert "partner" in playthrough.seen_kinds
