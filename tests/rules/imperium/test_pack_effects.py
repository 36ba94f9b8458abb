"""Effects in shapes that no printed component has, but an owner's pack may."""

import pytest

from tests.rules.imperium.test_pack_flaws import DAGGER, PLOT, SPACE, edited, table_with

VP_FOR_SPICE = "{ pay = { spice = 2 }, gain = { vp = 1 } }"
WATER_FOR_SPICE = "{ pay = { spice = 2 }, gain = { water = 1 } }"
SOLARI = "{ gain = { solari = 1 } }"
TWO_PRICES = (
    "[{ pay = { spice = 1 }, gain = { solari = 2 } }, { pay = { spice = 2 }, gain = { solari = 7 } }]"
)


def after_dagger(effects, **stock):
    table = table_with(edited(DAGGER, f"agent = {effects}"))
    return table, table.players[0].has(hand=["Dagger"], **stock).sends("Dagger", "Hall of Oratory")


def labelled(player, label):
    (option,) = [option for option in player.decision.options if option.label == label]
    return option.id


@pytest.mark.parametrize(
    ("line", "spice", "gained"),
    [
        (VP_FOR_SPICE, 1, {}),
        (VP_FOR_SPICE, 2, {"spice": -2, "vp": 1}),
        ("{ when = { seated = 1 }, gain = { vp = 1 } }", 2, {}),
    ],
)
def test_a_plot_that_stays_face_up_keeps_its_condition_and_cost(line, spice, gained):
    table = table_with(edited(PLOT, f"plot = [{line}]\ntraits = {{ spy_icon = 1 }}"))

    ana = table.players[0].has(hand=["Dagger"], intrigue=["Windfall"], spice=spice).plays("Windfall")

    assert ana.gained == gained
    assert "intrigue.windfall" in table.game.state.players[0].abilities


@pytest.mark.parametrize(("spice", "offered"), [(3, False), (4, True)])
def test_a_branch_is_paid_for_on_top_of_its_choice(spice, offered):
    _, ana = after_dagger(f"[{{ pay = {{ spice = 2 }}, choose = [{VP_FOR_SPICE}, {SOLARI}] }}]", spice=spice)

    assert "effect:dagger:solari" in ana.decision.ids
    assert ("effect:dagger:vp-for-spice" in ana.decision.ids) == offered


def test_a_second_branch_is_paid_for_on_top_of_the_first():
    table, ana = after_dagger(
        f"[{{ picks = 2, choose = [{VP_FOR_SPICE}, {WATER_FOR_SPICE}, {SOLARI}] }}]", spice=3
    )

    table.apply(0, "choose:vp-for-spice")

    assert ana.gained == {"spice": -2, "vp": 1, "solari": 1, "garrison": 1}


@pytest.mark.parametrize("spice", [0, 2], ids=["none can be paid for", "it is declined"])
def test_without_a_second_branch_the_first_is_still_gained(spice):
    table, ana = after_dagger(
        f"[{{ picks = 2, choose = [{SOLARI}, {VP_FOR_SPICE}, {WATER_FOR_SPICE}] }}]", spice=spice
    )

    for pick in ("choose:solari", "skip") if spice else ():
        table.apply(0, pick)

    assert ana.gained == {"solari": 1, "garrison": 1}


def test_a_flawed_pair_of_costs_cannot_overdraw():
    table, ana = after_dagger("[{ pay = { solari = 2, sardaukar_fee = 2 }, gain = { vp = 1 } }]", solari=2)

    table.apply(0, "effect:dagger:vp-for-solari")

    assert ana.gained == {"solari": -2, "garrison": 1}


@pytest.mark.parametrize(("spice", "offered"), [(9, False), (10, True)])
def test_a_tiles_extra_cost_is_paid_on_top_of_its_price(spice, offered):
    packs = edited("tech/components.toml: tech.spy-drones", "cost = 5\npay = { spice = 5 }")
    table = table_with(packs, "uprising", bloodlines="on", tech="on")
    rest = tuple(tile for stack in table.state.tech_stacks for tile in stack if tile != "spy-drones")
    table.has(tech_stacks=((*rest, "spy-drones"),))

    ana = table.players[0].has(hand=["Dagger"], spice=spice).sends("Dagger", "Assembly Hall")

    assert any("tech" in option_id for option_id in ana.decision.ids) == offered


def test_two_pending_effects_of_one_kind_can_each_be_picked():
    table, ana = after_dagger(TWO_PRICES, spice=2)

    table.apply(0, labelled(ana, "Pay 2 spice → +7 Solari"))

    assert ana.gained == {"spice": -2, "solari": 7, "garrison": 1}


def test_two_lines_of_one_kind_can_each_be_picked():
    table = table_with(edited(PLOT, f"plot = {TWO_PRICES}"))
    ana = table.players[0].has(hand=["Dagger"], intrigue=["Windfall"], spice=2).plays("Windfall")
    assert len(set(ana.decision.ids)) == 2

    table.apply(0, labelled(ana, "Pay 2 spice → +7 Solari"))

    assert ana.gained == {"spice": -2, "solari": 7}


def test_nobody_gains_a_second_swordmaster():
    table, _ = after_dagger("[{ gain = { swordmaster = 1 } }, { gain = { swordmaster = 1 } }]")

    assert table.game.state.players[0].agents.count("swordmaster") == 1


def test_a_gain_for_ones_own_turn_does_nothing_to_an_opponents():
    packs = edited(
        SPACE.replace("uprising", "imperium"), "control = [{ gain = { no_deployment = 1, solari = 1 } }]"
    )
    table = table_with(packs)
    table.game.state.control["arrakeen"] = 1
    solari = table.game.state.players[1].solari

    ana = table.players[0].has(hand=["Reconnaissance"]).sends("Reconnaissance", "Arrakeen")

    assert "deploy:1" in ana.decision.ids and table.game.state.players[1].solari == solari + 1
