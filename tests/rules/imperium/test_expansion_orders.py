"""Standing orders for the out-of-turn questions of Rise of Ix and Immortality."""

import pytest

from tests.rules.imperium.ix.tables import in_combat
from tests.rules.imperium.table import Table
from tests.rules.imperium.test_orders import menus, obey, order


def wins(conflict, tops=(), **things):
    """Ana is alone in the Conflict, and yet to pass with her one Plot."""
    table, ana, ben, _ = in_combat(conflict, tops=tops)
    return table, ana.has(**{"deployed": 1, "intrigue": ["Windfall"], **things}), ben


def test_the_dreadnought_covers_an_opponents_marker_and_the_order_stays():
    table, ana, ben = wins("Guild Bank Raid", dreadnoughts=1, controls=["Arrakeen"])
    ben.has(controls=["Imperial Basin"])
    given = order(ana, "flag", "or else a free flag")
    table.everyone_passes()

    assert obey(ana, given) == (["flag:imperial-basin"], [], (given,))


def test_with_no_marker_to_cover_the_dreadnought_leaves_its_owners_alone():
    table, ana, _ = wins("Guild Bank Raid", dreadnoughts=1, controls=["Arrakeen"])
    given = order(ana, "flag", "or else a free flag")
    table.everyone_passes()

    assert obey(ana, given)[0] == ["flag:carthag"]


@pytest.mark.parametrize(
    ("ours", "theirs", "picks"),
    [
        ({}, {}, ["flag:carthag"]),
        ({}, {"occupies": ["Carthag"]}, []),
        ({"tech": ["Detonation Devices"]}, {}, []),
    ],
    ids=["free", "taken", "could score"],
)
def test_a_named_flag_is_taken_only_when_it_is_free_and_no_point_is_on_offer(ours, theirs, picks):
    table, ana, ben = wins("Guild Bank Raid", dreadnoughts=1, **ours)
    ben.has(**theirs)
    given = order(ana, "flag", "Carthag")
    table.everyone_passes()

    assert obey(ana, given) == (picks, [], (given,))


def test_orders_take_a_whole_recall_from_the_top():
    table, ana, _ = wins("Trade Monopoly", ["Training Drones"], freighter=2, negotiators=1)
    given = [
        order(ana, "freighter", "space 3, then recall"),
        order(ana, "shipping", "2 spice"),
        order(ana, "faction", "Fremen"),
        order(ana, "tile", "Training Drones, as cheaply as I can"),
    ]
    table.everyone_passes()

    assert obey(ana, *given)[1] == []

    # The tile costs 3, less 2 for the track and 1 for the Negotiator.
    assert ana.gained == {"spice": 2, "fremen": 1, "garrison": 3}
    assert (ana.freighter, ana.negotiators, ana.asked) == (0, 0, "victory")
    assert "tech.training-drones" in ana.abilities


def test_a_tile_that_cannot_be_paid_for_cancels_its_order():
    table, ana, _ = wins("Skirmish (F)", ["Artillery", "Flagship"], freighter=3)
    given = [
        order(ana, "freighter", "space 1, then recall"),
        order(ana, "shipping", "2 spice"),
        order(ana, "faction", "Fremen"),
        order(ana, "tile", "Flagship, as cheaply as I can"),
    ]
    table.everyone_passes()

    assert obey(ana, *given)[1] == ["That tile is gone, or you cannot pay for it."]
    assert (ana.asked, ana.spice) == ("effect", 2)


def test_a_freighter_order_is_not_for_a_move_in_ones_own_turn():
    table = Table(ix="on").has(conflict="Trade Monopoly")
    ana = table.players[0].has(hand=["Dune, the Desert Planet"], freighter=1)
    given = order(ana, "freighter", "space 1, then recall")

    ana.sends("Dune, the Desert Planet", "Smuggling")

    assert obey(ana, given) == ([], [], (given,)) and ana.asked == "freighter"


def test_shipping_orders_are_offered_only_for_a_conflict_that_moves_the_freighter():
    kinds = {"freighter", "shipping", "tile", "faction"}

    assert kinds <= menus(wins("Skirmish (E)")[1]).keys()
    assert kinds.isdisjoint(menus(wins("Guild Bank Raid")[1]))


@pytest.mark.parametrize(
    ("words", "card"), [("one Agent icon", "reconnaissance"), ("no Agent icon", "convincing-argument")]
)
def test_ilesa_sets_a_card_aside_by_order(words, card):
    table = Table(at="combat", ix="on", leaders=["Ilesa Ecaz"])
    ana = table.players[0].has(deployed=1, intrigue=["Windfall"])
    ana.has(top=["Diplomacy", "Signet Ring", "Reconnaissance", "Convincing Argument", "Seek Allies"])
    given = order(ana, "plan", words)
    table.everyone_passes()

    assert obey(ana, given) == ([f"card:{card}"], [], (given,))
    assert "plan" not in menus(table.players[1])


@pytest.mark.parametrize(
    ("words", "specimens", "discard", "held"),
    [("Keep it", 0, [], 1), ("buy nothing", 2, [], 0), ("buy Chairdog", 0, ["Chairdog"], 0)],
)
def test_harvest_cells_is_played_or_kept_by_order(words, specimens, discard, held):
    table = Table(at="combat", immortality="on")
    ana = table.players[0].has(deployed=3, intrigue=["Harvest Cells"])
    given = order(ana, "casualties", words)
    while ana.asked != "casualties":
        ana.passes()

    assert obey(ana, given)[1] == []

    assert (ana.specimens, ana.names("discard"), len(ana.intrigue), table.round) == (
        specimens,
        discard,
        held,
        2,
    )
    assert "casualties" not in menus(table.players[1])


def test_an_ally_researches_by_order_in_their_commanders_turn():
    table = Table("uprising", 6, immortality="on")
    commander = table.players[0].has(intrigue=["Breakthrough"])
    ally = table.players[2].has(research="1a")
    given = order(ally, "research", "Tleilaxu step")
    commander.picks("activate:2").plays("Breakthrough")

    assert obey(ally, given) == (["cell:2b"], [], ())
    assert ally.tleilaxu == 1
