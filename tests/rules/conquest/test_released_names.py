"""Programs that were written against the released names still work."""

import pytest

import rules
from rules.conquest import game as loop
from rules.conquest import state, view


@pytest.fixture
def game():
    return rules.new_game("conquest", 4, "released names")


def test_a_views_position_has_its_released_members(game):
    position = game.view(0).position

    assert position.board.pole == "polar-sink"
    assert position.board.land("polar-sink").name == position.board.place("polar-sink") == "Polar Sink"
    assert "polar-sink" in position.catalogue.chart.territories
    assert position.titled(0) == position.seat_with_faction(0)
    assert position.worm_prey() == position.worm_targets()
    assert position.contents == position.contents_text


def test_the_loop_runs_under_its_released_names(game):
    before = game.dump()

    loop.run(game.table)

    assert game.dump() == before
    assert game.decisions()[0].kind in loop.QUESTIONS


def test_the_state_and_the_view_keep_their_released_names():
    assert state.Ask is state.OpenQuestion
    assert (view.imagine, view.cards_on_table) == (view.deal, view.revealed_cards)
