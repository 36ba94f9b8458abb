"""Rise of Ix's tiles in Bloodlines' Tech module, with no other part of the box."""

import pytest

from tests.rules.imperium.ix.tables import DEAR_TILES
from tests.rules.imperium.table import Table

ON = {"bloodlines": "on", "tech": "on", "ix_tiles": "on"}


@pytest.mark.parametrize(
    ("game", "options", "stacks"),
    [
        ("uprising", {"choam": "on"}, [12, 11, 11]),
        ("uprising", {}, [11, 11, 11]),
        ("imperium", {}, [10, 9, 9]),
    ],
)
def test_sixteen_tiles_join_the_stacks_and_nothing_else_comes(game, options, stacks):
    table = Table(game, **ON, **options)
    catalog = table.game.catalog

    assert [len(stack) for stack in table.tech_stacks] == stacks
    assert not {"detonation-devices", "troop-transports"} & catalog.tech.keys()
    assert {key.partition(".")[0] for key, pack in catalog.pack_of.items() if pack == "ix"} == {"tech"}
    assert table.players[0].dreadnought_supply == 0


def test_the_embassy_sells_them_and_a_seat_takes_a_spice_off():
    table = Table("uprising", **ON).has(tech_tops=["Windtraps", *DEAR_TILES[:2]])
    ana = table.players[0].has(hand=["Dagger"], spice=1, seated=True)

    ana.sends("Dagger", "Assembly Hall").uses("Ixian Embassy").picks("tech:windtraps")

    assert (ana.held("tech"), ana.spice, ana.gained["water"]) == (["windtraps"], 0, 1)


def test_with_spaceport_a_draw_still_waits_for_a_card_that_could_go_on_top():
    ana = Table("uprising", leaders=["Gurney Halleck"], **ON).players[0]
    ana.has(hand=["Reconnaissance"], tech=["Spaceport"], intrigue=["Inspire Awe"], top=["Dagger"])

    ana.sends("Reconnaissance", "Arrakeen")

    assert ana.hand == [] and ana.can_play("Inspire Awe")
