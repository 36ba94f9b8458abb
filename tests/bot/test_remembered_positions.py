"""Positions that are kept in memory between clicks."""

from random import Random

import pytest

import rules
from bot.cli import computer_games
from bot.store import history


@pytest.fixture
def loads(monkeypatch):
    texts, load = [], rules.load
    monkeypatch.setattr(rules, "load", lambda text: texts.append(text) or load(text))
    return texts


@pytest.mark.parametrize("name", rules.GAMES)
def test_playing_on_from_a_remembered_position_never_changes_it(name, loads):
    saved = rules.new_game(name, 4, "remembered")
    state = history.pack(saved)

    played = history.game_from(1, state)
    for _ in zip(range(200), computer_games.moves(played, ["random"] * 4, Random(0)), strict=False):
        pass

    assert history.game_from(1, state).dump() == saved.dump() != played.dump()
    assert len(loads) == 1
    assert history.game_from(1, history.pack(played)).dump() == played.dump()


def test_only_so_many_positions_are_kept(loads):
    state = history.pack(rules.new_game("clone-wars", 2, "many"))

    for game_id in [*range(history.POSITIONS_KEPT + 1), 0]:
        history.game_from(game_id, state)

    assert len(loads) == history.POSITIONS_KEPT + 2


def test_a_large_position_is_not_kept(loads, monkeypatch):
    state = history.pack(rules.new_game("clone-wars", 2, "large"))
    monkeypatch.setattr(history, "LARGEST_KEPT", len(state) - 1)

    history.game_from(1, state)
    history.game_from(1, state)

    assert len(loads) == 2
