"""What the other boxes' cards, Leaders and units do, and do not do, to Immortality's pieces."""

import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar
from tests.rules.imperium.cases import TEN_PERSUASION
from tests.rules.imperium.immortality.tables import ON, start
from tests.rules.imperium.six_player.teams import SHADDAM, activates, commanding
from tests.rules.imperium.table import Table

ROW = ("contaminator", "ghola")


def test_price_is_no_object_reaches_no_tleilaxu_card():
    table, ana, *_ = start(hand=["Price is No Object"], solari=9, specimens=4)
    table.has(tleilaxu_row=ROW)

    offered = ana.sends("Price is No Object", "Secrets").uses("Price is No Object").offered("buy")

    assert set(offered) == {*table.row, *table.reserve}


def test_engineered_miracle_reaches_no_tleilaxu_card():
    table, ana, *_ = start(options=["bloodlines"], hand=["Engineered Miracle", *TEN_PERSUASION], specimens=4)
    table.has(tleilaxu_row=ROW)
    assert set(ana.reveals().uses("Engineered Miracle").offered("buy")) == set(table.row)


def test_manipulate_reaches_only_the_imperium_row():
    table, ana, *_ = start(intrigue=["Manipulate"])
    assert {each.partition(":")[2] for each in ana.plays("Manipulate").options} == set(table.row)


def test_family_atomics_spare_the_throne_row():
    table, shaddam, left, _ = commanding(SHADDAM, **ON)
    table.has(row=["Organ Merchants"])
    activates(shaddam.has(hand=["Imperial Tent"]), left).sends("Imperial Tent", "Deliver Supplies")

    shaddam.uses("Imperial Tent").picks("Organ Merchants").picks("atomics")

    assert (table.throne_row[1:], shaddam.atomics, left.atomics) == (("organ-merchants",), False, True)


def test_a_churning_row_leaves_the_tleilaxu_row_alone():
    table = Table("imperium", 1, row_churn="on", **ON).has(tleilaxu_row=ROW)
    table.players[1].has(agents_at=["Wealth", "Secrets"])
    table.players[2].has(agents_at=["Foldspace", "Stillsuits"])
    row = list(table.row)

    table.players[0].reveals().ends_turn()

    assert (table.row != row, table.tleilaxu_row) == (True, ROW)


@pytest.mark.parametrize(("card", "spice"), [("Ghola", 0), ("Blank Slate", 2)])
def test_a_tleilaxu_card_has_no_cost_for_an_effect_that_asks(card, spice):
    _, ana, *_ = start(
        options=["bloodlines"],
        leader="Steersman Y'rkoon",
        navigation=("5",),
        hand=["Diplomacy"],
        discard=[card],
        guild=1,
    )
    assert ana.sends("Diplomacy", "Deliver Supplies").trashes(card, "discard").spice == spice


def test_the_combat_icon_deploys_a_dreadnought():
    _, ana, *_ = start(options=["ix"], hand=["Occupation"], garrison=0, dreadnought_garrison=1)
    assert ana.sends("Occupation", "Deliver Supplies").offered("deploy") == ["0+1d"]


def test_two_combat_icons_still_allow_two_from_the_garrison():
    _, ana, *_ = start(hand=["Ghola", "Occupation"], garrison=6)
    assert ana.grafts("Ghola", "Occupation", "Imperial Basin").may_deploy == 2


def test_a_sardaukar_commander_pays_the_surgeon_but_is_never_a_specimen():
    table, ana, *_ = start(options=["bloodlines"], hand=["Tleilaxu Surgeon"], garrison=1, specimens=11)
    give_sardaukar(table, ana, sardaukar_garrison=1)

    ana.reveals().uses("Tleilaxu Surgeon").picks("lose:garrison:1")

    assert (ana.specimens, ana.sardaukar_supply) == (12, 1)


def test_a_dreadnought_cannot_be_sacrificed():
    _, ana, *_ = start(
        options=["ix"], at="combat", intrigue=["Gruesome Sacrifice"], deployed=1, dreadnoughts=1
    )
    assert ana.options == ["pass"]


def test_trashing_an_intrigue_card_at_7b_is_not_trashing_a_card():
    table, ana, *_ = start(intrigue=["Breakthrough", "Vicious Talents"], research="6a")

    ana.plays("Breakthrough").picks("cell:7b").accepts()

    assert (ana.trashed, sorted(table.intrigue_discard)) == ((), ["breakthrough", "vicious-talents"])
    assert "trashes the Intrigue card Vicious Talents" in table.story()


def test_troops_that_deploy_from_the_supply_wait_while_a_specimen_wants_it_too():
    table, ana, *_ = start(options=["ix"], hand=["Treachery", "Usurp"], garrison=9, specimens=3)
    table.has(tleilaxu_row=ROW)

    ana.reveals().buys("Ghola")

    assert (ana.deployed, ana.specimens, ana.supply) == (2, 1, 0)
