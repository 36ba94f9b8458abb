"""Unload, infiltration and the words about units, on cards edited to have nothing else."""

import pytest

import rules
from tests.rules.imperium.ix.tables import DEAR_TILES, DUNE
from tests.rules.imperium.test_pack_flaws import DAGGER, PLOT, edited, table_with

WATER = "[{ gain = { water = 1 } }]"
FREIGHTER = "[{ gain = { freighter = 1 } }]"


def playing(dagger="", plot="[]", tops=DEAR_TILES, **options):
    """With these keys on the Dagger, and this as the Plot of Windfall, which Ana holds."""
    table = table_with(edited(DAGGER, dagger, PLOT, f"plot = {plot}"), ix="on", **options).has(tech_tops=tops)
    return table, table.players[0].has(intrigue=["Windfall"]), table.players[1]


def unloading(reveal, plot="[]", **options):
    return playing(f"unload = true\nswords = 0\nreveal = {reveal}", plot, **options)


def test_discarding_and_then_trashing_unloads_twice():
    _, ana, _ = unloading(WATER, "[{ pay = { discard = 1 }, gain = { trash = 1 } }]")

    ana.has(hand=["Dagger"]).plays("Windfall").trashes("Dagger", "discard")

    assert ana.gained["water"] == 2


def test_playing_the_card_and_cleaning_up_do_not_unload_it():
    table, ana, _ = unloading(WATER)
    ana.has(hand=["Dagger", "Dagger"]).sends("Dagger", "Tech Negotiation").ends_turn()
    assert "water" not in ana.gained

    table.others_reveal(until=ana)

    assert ana.reveals().ends_turn().gained["water"] == 1


def test_revealing_and_then_trashing_pays_twice():
    _, ana, _ = unloading(WATER, "[{ gain = { trash = 1 } }]")

    assert ana.has(hand=["Dagger"]).reveals().plays("Windfall").trashes("Dagger", "play").gained["water"] == 2


@pytest.mark.parametrize(("word", "water"), [("trash_top", 2), ("discard_top", 1)])
def test_from_the_deck_only_trashing_unloads(word, water):
    _, ana, _ = unloading(WATER, f"[{{ gain = {{ {word} = 1 }} }}]")

    assert ana.has(top=["Dagger"]).plays("Windfall").water == water


def test_an_opponents_effect_unloads_for_the_owner_at_once():
    table, ana, ben = unloading(FREIGHTER, "[{ gain = { opponents_discard = 1 } }]")
    ben.has(hand=["Dagger"], freighter=1)

    ana.plays("Windfall")
    ben.picks("freighter:recall", "choose:spice")

    assert (ben.spice, ana.spice, table.waiting) == (2, 0, [ana])


def test_an_unload_and_its_recall_come_after_the_whole_cost_and_before_the_gain():
    _, ana, _ = unloading(FREIGHTER, "[{ pay = { discard = 2 }, gain = { draw = 2 } }]")
    ana.has(hand=["Dagger", "Diplomacy", DUNE], freighter=1).plays("Windfall").discards("Dagger", DUNE)

    assert ana.picks("freighter:recall").hand == ["diplomacy"]
    assert len(ana.picks("choose:spice").hand) == 3


def test_an_unload_cannot_pay_the_cost_that_sets_it_off():
    _, ana, _ = unloading(WATER, "[{ pay = { discard = 1, water = 2 }, gain = { vp = 1 } }]")

    assert not ana.has(hand=["Dagger"]).can_play("Windfall")


def test_what_follows_still_knows_which_card_was_discarded():
    then = "[{ when = { it_was_emperor = 1 }, gain = { solari = 1 } }]"
    dagger = 'unload = true\nswords = 0\nfactions = ["emperor"]\nreveal = [{ gain = { guild = 1 } }]'
    _, ana, _ = playing(dagger, f"[{{ pay = {{ discard = 1 }}, then = {then} }}]")

    assert ana.has(hand=["Dagger"], guild=1).plays("Windfall").solari == 1


def test_a_pack_cannot_unload_persuasion_or_swords():
    packs = edited(DAGGER, "unload = true\nreveal = [{ gain = { persuasion = 1 } }]")

    flaws = " ".join(rules.engine("imperium").pack_flaws(packs))

    assert "not the card's persuasion or swords" in flaws and "'persuasion' can stand only" in flaws


def infiltrating(**options):
    return playing('icons = ["landsraad", "trade"]\ntraits = { infiltrates_landsraad = 1 }', **options)


def test_an_infiltration_icon_passes_any_number_of_agents_on_its_own_kind_of_space():
    table, ana, ben = infiltrating()
    ben.has(agents_at=["Tech Negotiation", "Smuggling"])
    table.players[2].has(agents_at=["Tech Negotiation"])

    spaces = ana.has(hand=["Dagger"], solari=2).sends("Dagger").offered("space")

    assert {"tech-negotiation", "mentat"} <= set(spaces) and "smuggling" not in spaces


@pytest.mark.parametrize(
    ("has", "reason"),
    [
        ({"solari": 3, "agents_at": ["Dreadnought"]}, "own Agent"),
        ({"solari": 3, "barred": ("dreadnought",)}, "The Voice"),
        ({"solari": 2}, "costs 3 Solari"),
    ],
)
def test_an_infiltration_icon_waives_nothing_else(has, reason):
    _, ana, _ = infiltrating()

    ana.has(hand=["Dagger"], **has).sends("Dagger").is_refused("space:dreadnought", reason)


def test_an_infiltration_icon_recalls_no_spy():
    _, ana, ben = infiltrating(game="uprising", original_cards="on")
    ben.has(agents_at=["Tech Negotiation"])

    ana.has(hand=["Dagger"], spies=["ix"]).sends("Dagger", "Tech Negotiation")

    assert (ana.asked, ana.posts) == ("intelligence", ["ix"])


def test_an_effect_can_deploy_units_of_any_kind():
    _, ana, _ = playing(plot="[{ gain = { deploy_units = 2 } }]")

    assert ana.has(dreadnought_garrison=1).plays("Windfall").offered("deploy") == ["1+1d", "2", "0+1d", "1"]


@pytest.mark.parametrize(("third", "retreats"), [("dreadnoughts", True), ("sandworms", False)])
def test_a_dreadnought_can_retreat_as_a_unit_and_a_sandworm_cannot(third, retreats):
    _, ana, _ = playing(plot="[{ pay = { retreat_units = 3 }, gain = { vp = 1 } }]")

    assert ana.has(deployed=2, **{third: 1}).can_play("Windfall") == retreats
    if retreats:
        assert (ana.plays("Windfall").garrison, ana.dreadnought_garrison, ana.strength) == (5, 1, 0)


@pytest.mark.parametrize(("solari", "pays"), [(2, False), (4, True)])
def test_a_tile_is_paid_wholly_in_spice_or_wholly_in_solari(solari, pays):
    plot = "[{ gain = { acquire_tech_for_solari = 0 } }]"
    _, ana, _ = playing(plot=plot, tops=["Spaceport", *DEAR_TILES[:2]])

    ana.has(spice=3, solari=solari, negotiators=int(pays)).plays("Windfall")

    assert ("tech:spaceport" in ana.options) == pays
    if pays:
        assert (ana.picks("tech:spaceport").solari, ana.spice, ana.negotiators) == (0, 3, 0)


def test_two_players_who_unload_together_cannot_pay_for_the_same_tile():
    plot = "[{ gain = { opponents_discard = 1 } }]"
    table, ana, ben = unloading(
        FREIGHTER, plot, tops=["Spy Satellites", *DEAR_TILES[:2]], discards="together"
    )
    cy = table.players[2]
    for each in (ben, cy):
        each.has(hand=["Dagger"], freighter=3, negotiators=1)
    ana.plays("Windfall")
    for each in (ben, cy):
        each.picks("freighter:recall", "choose:spice", "influence:guild", "accept")
    assert ben.options == cy.options == ["tech:spy-satellites"]

    ben.picks("tech:spy-satellites")
    assert table.waiting == [ben]
    ben.picks("return:1")

    assert ben.held("tech") == ["spy-satellites"] and "tech:spy-satellites" not in cy.options
