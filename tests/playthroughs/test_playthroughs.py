"""The stored games play out as they are written. `make.py` writes them again after a change of rules."""

import difflib
from itertools import islice

import pytest

from tests.main_setups import MAIN_SETUPS
from tests.playthroughs import make


@pytest.mark.parametrize("name", MAIN_SETUPS)
def test_a_stored_game_is_the_same_pick_for_pick(name):
    stored, played = make.stored(name).splitlines(), make.playthrough(name).splitlines()

    differences = "\n".join(islice(difflib.unified_diff(stored, played, "stored", "now", lineterm=""), 30))

    assert not differences, f"{differences}\nIf this is meant, run: python -m tests.playthroughs.make"
