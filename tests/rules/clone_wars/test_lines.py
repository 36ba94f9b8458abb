"""Queued actions."""

import pytest

from rules.core.line_following import NEEDS_A_CHOICE
from rules.core.lines import NoLine
from tests.rules.clone_wars.table import Table
from tests.rules.queued_lines import follow, queue


def test_a_line_stops_at_the_roll():
    table = Table("yoda ilum", "mace naboo", droids={"naboo": 2})
    given = queue(table.game, 1, "attack reinforce")
    table.ends().rolls(1)

    assert follow(table.game, 1, given) == ("attack", NEEDS_A_CHOICE)
    assert (table.droids("naboo"), table.state.actions) == (1, 3)


def test_an_attack_on_other_enemies_gives_way_to_the_next_line():
    table = Table("yoda ilum", "mace naboo", droids={"naboo": 2})
    given = queue(table.game, 1, "attack", "reinforce reinforce", carry_on=True)
    table.ends().state.droids["naboo"] = 3

    picks, told = follow(table.game, 1, given)

    assert (picks, len(table.state.jedi[1].hand)) == ("reinforce reinforce", 2)
    assert "Then: on Naboo, with 2 droids. Now: on Naboo, with 3 droids." in told


def test_a_solo_game_has_no_lines():
    with pytest.raises(NoLine, match="solo"):
        queue(Table("yoda naboo", solo=True).game, 0, "reinforce")
