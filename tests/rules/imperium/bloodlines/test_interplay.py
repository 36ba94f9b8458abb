"""Where one of Bloodlines' components meets another, and the order of effects matters."""

import pytest

from tests.rules.imperium.bloodlines.tables import (
    SIX_PERSUASION,
    give_sardaukar,
    offer_skills,
    offer_tiles,
    seated,
)

YRKOON = "Steersman Y'rkoon"
EMBASSY = "Ixian Embassy"


def test_bombasts_command_cannot_be_declined():
    _, ana, *_ = seated()

    ana.has(hand=["Bombast", *SIX_PERSUASION]).reveals()

    assert (ana.solari, ana.names("trashed")) == (3, ["Bombast"])


def test_bombast_trashed_before_command_is_met_keeps_only_its_persuasion():
    _, ana, *_ = seated()
    ana.has(hand=["Bombast", "Calculus of Power", "Command Center"], deployed=2).reveals()

    ana.uses("Calculus of Power").trashes("Bombast", "play").uses("Command Center")

    assert (ana.persuasion, ana.solari) == (6, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_sardaukar_coordination_counts_bombast_before_it_trashes_itself(order):
    _, ana, *_ = seated()

    ana.has(hand=[*["Bombast", "Sardaukar Coordination"][::order], *SIX_PERSUASION]).reveals()

    assert (ana.swords, ana.solari, ana.names("trashed")) == (2, 3, ["Bombast"])


def test_a_boost_is_gone_when_its_card_returns_to_the_hand():
    table, ana, *_ = seated()
    ana.has(hand=["Weirding Woman"], played=["Urgent Shigawire"], boosts=1)
    ana.sends("Weirding Woman", "Deliver Supplies").ends_turn()

    table.others_reveal(until=ana)

    assert "secrets" not in ana.sends("Weirding Woman").offered("space")


def test_an_unused_boost_ends_with_the_round():
    table, ana, *_ = seated(at="recall")

    assert ana.has(boosts=1).boosts == 0 and table.round == 2


def test_sandwalk_waits_for_the_spice_of_the_whole_turn():
    _, ana, *_ = seated()
    ana.has(hand=["Sandwalk"], intrigue=["Crysknife"]).sends("Sandwalk", "Imperial Basin")
    assert ana.hand == []

    assert len(ana.plays("Crysknife").hand) == 1


def test_a_spy_with_nowhere_to_go_returns_to_the_supply():
    table, ana, ben, *_ = seated(4, checked=False)
    table.has(spies={post: (2,) for post in table.game.catalog.posts if post != "assembly"})
    ben.has(spies=["assembly"])

    ana.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall")

    assert (ben.posts, ben.spies, table.waiting) == ([], 3, [ana])
    assert "recalled_spy" not in table.turn.flags


def test_a_driven_spys_owner_is_told_which_spy_must_move():
    _, ana, ben, _ = seated()
    ben.has(spies=["assembly", "guild"])

    ana.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall")

    assert "Assembly Hall post" in ben.decision.prompt


def test_the_immediate_contracts_intrigue_card_cannot_be_played_before_it_is_trashed():
    table, ana, *_ = seated(choam="on")
    table.has(contracts=["Immediate (Intrigue)", "Secrets"], intrigue_top=["Devour"])
    ana.has(hand=["Diplomacy"], intrigue=["Honor Guard"]).sends("Diplomacy", "Dutiful Service")

    ana.uses("Dutiful Service").picks("immediate-intrigue")

    assert (ana.names("intrigue"), table.intrigue_discard) == (["Devour"], ["honor-guard"])


def test_the_high_council_contract_completes_with_no_agent_to_recall():
    _, ana, *_ = seated(choam="on")

    ana.has(hand=["Dagger"], solari=5, contracts=["High Council (recall)"]).sends("Dagger", "High Council")

    assert (ana.names("completed"), len(ana.agents), "end" in ana.options) == (
        ["High Council (recall)"],
        1,
        True,
    )


def test_rapid_engineering_names_both_factions_before_either_cube_moves():
    _, ana, *_ = seated(tech="on")
    ana.has(intrigue=["Rapid Engineering"], tech=["Training Depot", "Glowglobes", "Delivery Bay"])

    ana.plays("Rapid Engineering").picks("guild")

    assert ana.guild == 0 and "guild" not in ana.offered("choose")


def test_the_next_tile_is_turned_up_before_the_bonus():
    table, ana, *_ = seated(tech="on")
    offer_tiles(table, "delivery-bay")
    ana.has(hand=["Dagger"], spice=3).sends("Dagger", "Gather Support")

    ana.uses(EMBASSY).picks("tech:delivery-bay")

    assert table.story().index("is turned up") < table.story().index("draws 1 card")


def test_nothing_is_seen_or_shuffled_with_an_empty_deck():
    _, ana, *_ = seated(tech="on", leaders=["Piter De Vries"])
    ana.has(deck=[], discard=["Bombast"], intrigue=["Controlled"], tech=["Glowglobes"], solari=1)

    ana.plays("Controlled")

    assert (ana.asked, ana.view.state.players[0].deck, ana.discard) == ("turn", [], ["bombast"])


def test_calculating_counts_all_four_kinds_of_unit():
    table, ana, *_ = seated(leaders=["Duncan Idaho", "Piter De Vries"])
    give_sardaukar(table, ana, sardaukar=1).has(deployed=2, sandworms=1)
    ana.has(hand=["Signet Ring"], intrigue=["Calculating"]).sends("Signet Ring", "Imperial Basin")

    assert ana.uses("Duncan Idaho").plays("Calculating").solari == 4


def test_yrkoon_names_both_of_propagandas_factions_before_he_navigates():
    table, ana, *_ = seated(at="combat", leaders=[YRKOON])
    table.has(conflict="Propaganda")
    ana.has(navigation=("8", "7"), deployed=1, guild=1, fremen=1).picks("guild")
    assert ana.navigated == ()

    ana.picks("fremen")

    assert (ana.navigated, ana.water, ana.spice) == (("8", "7"), 1, 2)


def test_navigation_10_is_spent_when_declined():
    _, ana, *_ = seated(leaders=[YRKOON])
    ana.has(navigation=("10",), hand=["Diplomacy"], guild=1).sends("Diplomacy", "Deliver Supplies").declines()

    assert (ana.navigation, ana.guild) == ((), 2)


def test_yrkoon_may_take_a_spaces_water_before_its_influence_plays_a_navigation_card():
    _, ana, *_ = seated(leaders=[YRKOON])
    ana.has(navigation=("4",), hand=["Diplomacy"], guild=1).sends("Diplomacy", "Deliver Supplies")

    ana.picks("The Spice Must Flow")

    assert (ana.names("discard"), ana.water) == (["The Spice Must Flow"], 0)


def test_kota_can_buy_his_secret_suspensor_suits_before_the_turns_intrigue_card():
    table, ana, *_ = seated(tech="on", leaders=["Kota Odax of Ix"])
    kota = table.state.players[0]
    swap = {"suspensor-suits": kota.project}
    table.has(tech_stacks=tuple(tuple(swap.get(t, t) for t in stack) for stack in table.state.tech_stacks))
    ana.has(project="suspensor-suits", hand=["Dagger"], spice=2).sends("Dagger", "Assembly Hall")

    ana.uses(EMBASSY).picks("your secret project").resolves()

    assert (len(ana.intrigue), ana.deployed) == (1, 1)


def test_the_menu_of_skills_says_what_each_one_gives():
    table, ana, *_ = seated()
    offer_skills(table, "canny", "loyal", "fierce", "desperate")

    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Dutiful Service").uses("Sardaukar Commander")

    assert [option.detail.endswith(("sword", "swords")) for option in ana.decision.options] == [True] * 4
