"""Words, questions and programs that were written against the released names still work."""

import json
from itertools import islice
from random import Random

import pytest

import rules
from bot.cli import computer_games
from rules.computer.imperium import judge
from rules.imperium import state, steps
from rules.imperium.play import Play
from rules.imperium.view import ImperiumView

RELEASED_MEMBERS = """
    host beneficiary is_active_host order opponents allies push push_each resolve offer is_pending flag fire
    offer_abilities trait adopt abandon say announce whisper note table
"""


@pytest.fixture
def game():
    return rules.new_game("uprising", 4, "released names")


def test_play_has_every_released_member():
    assert [name for name in RELEASED_MEMBERS.split() if not hasattr(Play, name)] == []


def test_table_is_the_state(game):
    view = game.view(0)

    assert state.Table is state.State
    assert game.table is game.state
    assert view.table is view.state


def test_a_state_can_be_replaced_under_its_released_name(game):
    view, other = game.view(0), game.state.copy()
    other.round = 7

    assert view.model_copy(update={"table": other}).state is other
    game.table = view.table = other
    assert game.state is view.state is other


def test_a_views_json_keeps_its_released_key(game):
    view = game.view(0)

    text = view.model_dump_json()

    assert "table" in json.loads(text) and "state" not in json.loads(text)
    assert ImperiumView.model_validate_json(text) == view


def test_the_released_registries_are_the_ones_in_use():
    assert steps.QUESTIONS is steps.STEPS.questions
    assert steps.TASKS is steps.STEPS.tasks


def test_a_worth_written_with_the_released_members_is_used(monkeypatch):
    asked = []

    def worth(j, n, source):
        asked.append((j.left, j.w.pace))
        return j.change("water", n) + 0 * j.climb(j.p, "fremen", 1)

    def picks():
        game = rules.new_game("uprising", 4, "worth")
        return list(islice(computer_games.moves(game, ["normal"] * 4, Random(0)), 40))

    usual = picks()
    monkeypatch.setitem(judge.GAINS, "water", worth)

    assert picks() == usual and asked
