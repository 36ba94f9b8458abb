"""Queued shipping and moving."""

import pytest

from rules.core.lines import NoLine
from tests.rules.conquest.table import Table
from tests.rules.queued_lines import follow, queue

TABR = "ship to:sietch-tabr forces:3 end"
TUEK = "ship to:tueks-sietch forces:2 end"


def moving():
    """The Atreides are to move, and then the Harkonnens."""
    return Table("atreides", "harkonnen", "imperium").run("movement", "battles", "collection")


def test_a_shipment_is_played_when_its_turn_comes():
    table = moving()
    given, spice = queue(table.game, 1, TABR), table["harkonnen"].spice
    assert given.label == "Next turn: Ship; to Sietch Tabr; 3 forces for 3 spice; End turn"
    table.picks("atreides", "end")

    assert follow(table.game, 1, given) == (TABR, "")
    assert (table["harkonnen"].forces, table["harkonnen"].spice) == ({"sietch-tabr-13": 3}, spice - 3)


def test_a_line_never_walks_into_a_battle_that_it_did_not_plan():
    table = moving()
    given = queue(table.game, 1, TABR, TUEK)
    table.picks("atreides", *TABR.split())

    picks, told = follow(table.game, 1, given)

    assert picks == TUEK and "Then: no rival there. Now: Atreides 3 there." in told


def test_its_owner_can_be_asked_if_anyone_ships():
    table = moving()
    given = queue(table.game, 1, TABR, ask_if=["ships"])
    table.picks("atreides", *TUEK.split())

    assert follow(table.game, 1, given) == ("", "You wanted to be asked if anyone ships ({p0}).")


def test_half_a_shipment_is_not_queued():
    with pytest.raises(NoLine, match="half-way"):
        queue(moving().game, 1, " ".join(TABR.split()[:2]))


def test_a_move_is_not_queued_past_a_storm():
    table = moving().picks("atreides", "end")
    with pytest.raises(NoLine, match="storm"):
        queue(table.game, 0, TABR)
