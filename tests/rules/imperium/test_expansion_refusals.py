"""`/why` and refused picks give the reason, the rule and the way on for what the expansions add."""

import pytest

from tests.rules.imperium.ix.tables import seated
from tests.rules.imperium.table import Table


def why(player, full_id):
    refusal = player.table.begins().game.why_not(player.seat, full_id)
    return refusal and (refusal.rule, refusal.reason)


@pytest.mark.parametrize(
    ("game", "space", "instead"),
    [("imperium", "sell-melange", "Smuggling"), ("uprising", "gather-support", "Tech Negotiation")],
)
def test_a_covered_space_points_to_the_new_ones(game, space, instead):
    _, ana, _, _ = seated(game=game)
    rule, reason = why(ana, f"space.{space}")
    assert rule == "covered-spaces" and "Rise of Ix covers" in reason and instead in reason
    ana.is_refused(f"space:{space}", instead, "covered-spaces")


def test_a_space_of_the_other_edition_is_not_called_covered():
    _, ana, _, _ = seated(game="uprising")
    assert why(ana, "space.sell-melange") == ("", "That is not in this game.")


def test_a_tile_is_for_sale_only_face_up_with_an_icon_and_the_spice():
    _, ana, ben, _ = seated(tops=["Training Drones", "Flagship", "Spaceport"])
    ana.has(hand=["Dagger"], spice=1, negotiators=1)
    ben.has(tech=["Artillery"])
    assert "sold at Tech Negotiation or Dreadnought" in why(ana, "tech.training-drones")[1]
    assert "not on top of a stack" in why(ana, "tech.windtraps")[1]
    assert "belongs to" in why(ana, "tech.artillery")[1]

    ana.sends("Dagger", "Tech Negotiation")
    assert why(ana, "tech.training-drones") is None
    rule, reason = why(ana, "tech.flagship")
    assert rule == "tech-discounts" and "costs 7 spice here; you have 1 spice, and 1 Negotiator" in reason


def test_an_owned_tile_works_once_a_round():
    _, ana, _, _ = seated()
    ana.has(hand=["Dagger"], tech=["Training Drones"]).sends("Dagger", "Tech Negotiation")
    assert why(ana, "tech.training-drones") is None
    ana.uses("Training Drones")
    assert "face up at the next Round Start" in why(ana, "tech.training-drones")[1]


def test_no_dreadnought_is_left_to_commission():
    _, ana, _, _ = seated()
    ana.has(solari=3, intrigue=["Advanced Weaponry"], dreadnought_garrison=2)
    assert "both of your dreadnoughts are commissioned" in why(ana, "intrigue.advanced-weaponry")[1]


def test_no_dreadnought_is_there_to_deploy():
    _, ana, _, _ = seated()
    ana.has(hand=["Reconnaissance"]).sends("Reconnaissance", "Arrakeen")
    ana.is_refused("deploy:1+1d", "has 0 dreadnoughts. The Dreadnought space commissions one", "dreadnoughts")
    ana.is_refused("deploy:9", "up to 2 more", "deploying-troops")


def test_a_lone_graft_card_needs_a_partner():
    ana = Table("uprising", immortality="on").players[0].has(hand=["Face Dancer"])
    assert why(ana, "card.face-dancer") == (
        "graft",
        "Face Dancer is a Graft card: it needs a second card from your hand.",
    )


def test_too_few_specimens():
    ana = Table("imperium", immortality="on").players[0].has(hand=["Dagger"], specimens=2).reveals()
    rule, reason = why(ana, "card.reclaimed-forces")
    assert rule == "tleilaxu-cards" and "costs 3 specimens; you have 2. Research and" in reason


def test_family_atomics_is_used_once_in_ones_own_turn():
    ana, ben, *_ = Table("imperium", immortality="on").players
    assert why(ana, "action.atomics") is None
    assert why(ben, "action.atomics") == (
        "family-atomics",
        "Family Atomics can be used only in your own turn.",
    )
    ana.picks("atomics")
    assert why(ana, "action.atomics") == ("family-atomics", "You have already used your Family Atomics.")


def test_no_agent_goes_to_a_track():
    _, ana, _, _ = seated(immortality="on")
    ana.has(hand=["Experimentation"], freighter=1)
    assert why(ana, "rule.shipping")[0] == "shipping-track"
    assert why(ana, "rule.tleilaxu-track")[0] == "tleilaxu-track"
    assert why(ana, "card.dune-the-desert-planet")[0] == "experimentation"
    ana.sends("Experimentation", "Smuggling")
    assert why(ana, "rule.shipping") is None
