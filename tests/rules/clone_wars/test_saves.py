"""Saves that name work which this engine cannot do."""

import pytest

import rules
from rules.clone_wars.state import Step
from tests.rules.clone_wars.table import alone


def test_a_step_of_an_unknown_kind_is_refused_on_loading_however_deep_it_lies():
    table = alone("yoda naboo")
    table.state.stack.insert(0, Step("parley"))

    with pytest.raises(rules.SaveError, match="unknown kind: 'parley'"):
        rules.load(table.game.dump())


def test_a_save_that_stops_at_a_task_and_so_asks_nobody_is_refused():
    table = alone("yoda naboo")
    table.state.stack.append(Step("finish"))

    with pytest.raises(rules.SaveError, match="not a saved Turnpost game"):
        rules.load(table.game.dump())
