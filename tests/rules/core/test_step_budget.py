"""A pick that would never end is stopped, in every engine."""

import pickle
import random
from importlib import import_module

import pytest

import rules
from rules.core.errors import EndlessMove

REPEAT = {
    "imperium": ("next_turn", lambda g, p, step: g.state.stack.append(step)),
    "conquest": ("spice-blow", lambda play, step: play.then(step)),
    "clone_wars": ("villain-card", lambda play, step: play.then(step)),
}


def play_until_it_raises(game):
    rng = random.Random(1)
    while game.waiting():
        decision = game.decision(game.waiting()[0])
        before, pick = game.copy(), rng.choice(decision.ids)
        try:
            game.apply(decision.seat, pick)
        except EndlessMove:
            return before.decision(decision.seat), pick
    raise AssertionError("the game ended")


@pytest.mark.parametrize("name", rules.GAMES)
def test_an_endless_pick_raises_and_its_question_can_still_be_shown(name, monkeypatch):
    family, game = rules.GAMES[name].family, rules.new_game(name, 3, "budget")
    monkeypatch.setitem(import_module(f"rules.{family}.steps").STEPS.tasks, *REPEAT[family])

    decision, pick = play_until_it_raises(game)

    assert all(option.label for option in decision.options)
    assert not decision.option(pick).final


def test_the_error_comes_back_from_a_worker_process_with_its_text():
    assert str(pickle.loads(pickle.dumps(EndlessMove()))).startswith("That move would never end")
