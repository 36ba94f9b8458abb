"""The lines that `normal` queues."""

from itertools import islice

import rules
from rules import computer
from tests.rules.imperium.table import Table


def planned(**has):
    table = Table()
    ana, ben, _ = table.players
    ana.has(hand=["Dagger"])
    ben.has(**has)
    table.begins()
    start = rules.engine("imperium").at_next_turn(ben.view)
    return list(islice(computer.player("imperium", "normal").lines(start, ben.seat), 3))


def test_each_fallback_supposes_that_the_space_before_it_is_taken():
    lines = planned(hand=["Dagger"], solari=8)

    spaces = [pick for line in lines for pick in line.picks if pick.startswith("space:")]
    assert spaces[0] == "space:swordmaster" and len(set(spaces)) == 3
    assert not any(line.ask_if for line in lines)


def test_a_reveal_is_its_last_line_and_asks_about_the_row():
    (line,) = planned(hand=["Convincing Argument"])

    assert (line.picks[0], line.ask_if) == ("reveal", ("row",))
