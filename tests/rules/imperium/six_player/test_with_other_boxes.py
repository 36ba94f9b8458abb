"""Commanders and Allies with Bloodlines, Tech and the original's cards."""

import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar, offer_skills, offer_tiles
from tests.rules.imperium.six_player.teams import MUADDIB, SHADDAM, activates, commanding, six

TECH = {"bloodlines": "on", "tech": "on"}


def test_an_allys_reward_moves_a_main_board_track():
    table, ana, _, cy, *_ = six(at="combat")
    table.has(conflict="Protect the Sietches")
    cy.has(deployed=1)

    assert (cy.fremen, ana.fremen, ana.spice) == (1, 0, 0)
    assert "Fringe Worlds influence" in table.story()


def test_two_steps_on_a_personal_track_pay_the_team_and_the_point():
    _, ana, cy, eli = commanding(MUADDIB)
    activates(ana.has(hand=["Demand Attention"], spice=4), cy).sends("Demand Attention", "Hardy Warriors")

    ana.uses("Demand Attention")

    assert (ana.fremen, ana.vp, ana.spice, cy.spice, eli.spice, cy.fremen) == (2, 5, 1, 1, 1, 0)


def test_a_trade_can_wait_for_the_turns_other_gains():
    _, _, ben, _, dee, *_ = six(active=1)
    ben.has(hand=["Diplomacy"], intrigue=["Market Opportunity"], spice=1).sends(
        "Diplomacy", "Economic Support"
    )

    ben.plays("Market Opportunity").picks("Dee", "give:solari", "give:5")
    dee.picks("skip")

    assert dee.solari == 5


def test_the_second_ally_is_not_asked_for_spice_that_cannot_be_enough():
    table, ana, cy, eli = commanding(MUADDIB)
    cy.has(spice=4), eli.has(spice=2)
    activates(ana.has(hand=["Threaten Spice Production"]), cy)
    ana.sends("Threaten Spice Production", "Imperial Basin").uses("Threaten Spice Production")

    cy.picks("pledge:3")

    assert (table.waiting, ana.vp, cy.spice) == ([ana], 4, 4)


def test_kwisatz_haderach_opens_no_personal_board():
    _, _, ben, *_ = six(active=1, original_cards="on")

    assert "vast-wealth" not in ben.has(hand=["Kwisatz Haderach"]).sends("Kwisatz Haderach").offered("space")


def test_kwisatz_haderach_moves_only_a_token_that_points_to_the_activated_ally():
    _, ana, cy, _ = commanding(MUADDIB, original_cards="on")
    ana.has(hand=["Kwisatz Haderach"], agents_at=["Arrakeen", "Carthag"])

    activates(ana, cy).sends("Kwisatz Haderach", "Deliver Supplies")

    assert set(ana.table.agents) == {"carthag", "deliver-supplies"}


def test_a_personal_track_counts_for_plans_within_plans():
    table, ana, _, cy, _, eli, _ = six(at="recall", original_cards="on")
    table.has(last_round=True)
    cy.has(guild=3), eli.has(emperor=3)
    ana.has(fremen=3, intrigue=["Plans Within Plans"])

    assert ana.plays("Plans Within Plans").gained == {"vp": 1}


def test_shaddam_cannot_recruit_from_his_allys_supply():
    table, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    give_sardaukar(table, fay, sardaukar_supply=1)

    assert not activates(dee.has(solari=2), fay).effects("Sardaukar Commander")


@pytest.mark.parametrize(("space", "completed"), [("Economic Support", 0), ("Vast Wealth", 1)])
def test_a_commander_earns_only_the_personal_alliance(space, completed):
    _, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    fay.has(emperor=3)
    dee.has(hand=["Seek Allies"], emperor=3, contracts=["Earn Any Alliance"])

    activates(dee, fay).sends("Seek Allies", space)

    assert (len(dee.completed), len(fay.alliances)) == (completed, 1 - completed)


@pytest.mark.parametrize("owner", [SHADDAM, 5])
def test_plasteel_blades_gives_the_activated_ally_a_second_skill(owner):
    table, dee, fay, _ = commanding(SHADDAM, **TECH)
    offer_skills(table, "canny", "driven", "hardy", "loyal")
    table.players[owner].has(tech=["Plasteel Blades"])
    activates(dee.has(hand=["Corrino Might"], solari=2), fay).sends("Corrino Might", "Assembly Hall")

    dee.uses("Sardaukar Commander")
    fay.picks("Driven")
    table.players[owner].accepts()
    fay.picks("Canny")

    assert (fay.held("skill"), dee.held("skill")) == (["driven", "canny"], [])


def test_shaddams_sardaukar_standard_serves_the_activated_ally():
    table, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    offer_skills(table, "canny", "driven")
    activates(dee.has(hand=["Desert Survival"], discard=["Sardaukar Standard"]), fay)

    dee.sends("Desert Survival", "Imperial Basin").trashes("Sardaukar Standard", "discard")
    fay.picks("Canny")

    assert (fay.sardaukar_garrison, fay.held("skill"), dee.sardaukar_garrison) == (1, ["canny"], 0)


def test_a_commander_keeps_a_tile_and_its_troops_go_to_the_activated_ally():
    table, ana, cy, _ = commanding(MUADDIB, **TECH)
    offer_tiles(table, "rapid-dropships")
    activates(ana.has(hand=["Limited Landsraad Access"], spice=4), cy)
    ana.sends("Limited Landsraad Access", "Assembly Hall").uses("Ixian Embassy").picks("tech:rapid-dropships")

    ana.uses("Rapid Dropships").ends_turn()

    assert (ana.held("tech"), cy.garrison, cy.may_deploy) == (["rapid-dropships"], 5, 4)


def test_a_commanders_panopticon_raises_only_the_personal_track():
    table, ana, _, cy, *_ = six(at="recall", **TECH)
    table.has(last_round=True)

    assert (ana.has(tech=["Panopticon"], fremen=1).gained, cy.gained) == ({"fremen": 1, "vp": 1}, {})


def test_deep_cover_joins_a_teammates_spy():
    table, ana, _, cy, *_ = six(at="combat", bloodlines="on")
    table.has(conflict="Storms in the South")
    ana.has(spies=["guild"])

    assert cy.has(deployed=1).picks("post:guild").posts == ana.posts == ["guild"]


def test_duncans_agent_has_strength_three_after_his_swordmaster_has_gone():
    _, _, ben, *_ = six(active=1, bloodlines="on", leaders=["Duncan Idaho"])
    ben.has(hand=["Signet Ring"], swordmaster=True, swordmaster_spent=True, agents=["agent", "agent"])

    assert ben.sends("Signet Ring", "Imperial Basin").uses("Duncan Idaho").strength == 3


def test_yrkoon_adds_up_all_the_spice_of_his_commanders_turn():
    _, dee, fay, _ = commanding(SHADDAM, bloodlines="on")
    fay.has(leader="Steersman Y'rkoon", navigation=("7",), emperor=1)
    activates(dee.has(hand=["Seek Allies"], spice=1), fay).sends("Seek Allies", "Economic Support").resolves()

    dee.picks("Fay", "give:spice", "give:2")
    fay.picks("skip")

    assert (fay.spice, len(fay.hand)) == (3, 1)


def test_an_allys_options_do_not_show_whether_the_commanders_draw_will_go_on_waiting():
    table, ana, cy, _ = commanding(MUADDIB)
    cy.has(spice=7)
    ana.has(hand=["Threaten Spice Production"], intrigue=["Cunning"], deck=[], discard=["Diplomacy"])
    activates(ana, cy).sends("Threaten Spice Production", "Habbanya Erg").uses("Threaten Spice Production")

    def asked(card):
        game = table.game.copy()
        game.state.players[ana.seat].intrigue = [card]
        decision = game.decision(cy.seat)
        return decision.option("pledge:7").final, game.confirmation(decision, "pledge:7")

    assert asked("cunning") == asked("distraction")
