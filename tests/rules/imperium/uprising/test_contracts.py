"""The CHOAM module's 20 contracts."""

import pytest

from tests.rules.imperium.cases import EVERYTHING, TEN_PERSUASION, net

FLOW = "The Spice Must Flow"
FLOW_CONTRACT = "Acquire The Spice Must Flow"
RING = "Signet Ring"

# The card, the space, the picks that the visit needs, then those that the reward needs, and the reward.
VISITS = {
    "Arrakeen (water)": (RING, "Arrakeen", [], [], "+1 water"),
    "Arrakeen (troop, spy)": (RING, "Arrakeen", [], ["guild"], "+1 garrison, +1 spies"),
    "Deliver Supplies": ("Diplomacy", "Deliver Supplies", [], [], "+3 solari"),
    "Espionage": ("Diplomacy", "Espionage", ["guild"], [], "+3 solari"),
    "Harvest 3+": (RING, "Deep Desert", [], [], "+3 solari"),
    "Harvest 4+": (RING, "Deep Desert", [], [], "+4 solari"),
    "Heighliner (water)": ("Diplomacy", "Heighliner", [], [], "+2 water"),
    "Heighliner (troops)": ("Diplomacy", "Heighliner", [], [], "+2 garrison"),
    "High Council (Solari)": (RING, "High Council", [], [], "+3 solari"),
    "High Council (influence)": (RING, "High Council", [], [], "+1 bene_gesserit"),
    "Research Station (Solari)": (RING, "Research Station", [], [], "+3 solari"),
    "Research Station (spy)": (RING, "Research Station", [], ["guild"], "+2 solari, +1 spies"),
    "Sardaukar (cards)": ("Diplomacy", "Sardaukar", [], [], "+2 cards"),
    "Sardaukar (recall)": ("Diplomacy", "Sardaukar", [], [], ""),
    "Spice Refinery (water)": (RING, "Spice Refinery", ["pay:0"], [], "+1 water"),
    "Spice Refinery (cards)": (RING, "Spice Refinery", ["pay:0"], [], "+2 cards"),
}
EVERY_CONTRACT = [*VISITS, "Espionage", "Harvest 3+", "Immediate", FLOW_CONTRACT]


def start(**has):
    table = EVERYTHING.table()
    table.players[0].has(**has)
    return table, table.players[0]


def text(gained):
    return ", ".join(f"{n} {name}" for name, n in gained.items())


@pytest.mark.parametrize("contract", VISITS)
def test_a_visit_completes_a_contract_for_its_reward(contract):
    card, space, visit_picks, reward_picks, reward = VISITS[contract]
    _, without = start(hand=[card], solari=5, spice=5, water=3)
    _, ana = start(hand=[card], solari=5, spice=5, water=3, contracts=[contract])

    without.sends(card, space).picks(*visit_picks).ends_turn()
    ana.sends(card, space).picks(*visit_picks, *reward_picks).ends_turn()

    assert ana.gained == net(text(without.gained), reward)
    assert (ana.contracts, ana.names("completed")) == ((), [contract])


def test_no_contract_completes_at_another_space_or_by_anothers_agent():
    table, ana = start(hand=["Dagger"], contracts=[name for name in EVERY_CONTRACT if name != "Immediate"])
    ben = table.players[1].has(hand=[RING])
    ana.sends("Dagger", "Assembly Hall").ends_turn()
    ben.sends(RING, "Arrakeen")
    assert (ana.completed, ben.completed) == ((), ())


def test_every_contract_is_tested_here():
    listed = [piece.name for piece in EVERYTHING.components("contract") for _ in range(piece.copies)]
    assert (sorted(listed), len(listed)) == (sorted(EVERY_CONTRACT), 20)


def test_taking_a_contract_is_compulsory_and_the_pile_refills_the_slot():
    table, ana = start(hand=["Diplomacy"])
    table.has(contracts=["Espionage", "Harvest 4+"])
    assert ana.sends("Diplomacy", "Dutiful Service").options == ["contract:espionage", "contract:harvest-4"]
    assert ana.option("Espionage").final
    ana.picks("Espionage")
    assert (ana.contracts, ana.solari, len(table.contracts), len(table.contract_pile)) == (
        ("espionage",),
        0,
        2,
        17,
    )


@pytest.mark.parametrize(("face_up", "solari"), [(["Espionage"], 0), ([], 2)])
def test_with_the_pile_empty_slots_stay_empty_and_then_pay_solari(face_up, solari):
    table, ana = start(hand=["Diplomacy"])
    table.has(contracts=face_up, emptied=["contract_pile"])
    ana.sends("Diplomacy", "Dutiful Service").resolves()
    assert (ana.names("contracts"), ana.solari, table.contracts) == (face_up, solari, ())


def test_immediate_completes_on_being_taken():
    table, ana = start(hand=["Diplomacy"])
    table.has(contracts=["Immediate", "Espionage"])
    ana.sends("Diplomacy", "Dutiful Service").picks("Immediate")
    assert (ana.solari, ana.names("completed")) == (2, ["Immediate"])


@pytest.mark.parametrize(("card", "gains"), [(FLOW, "+1 vp, +1 guild, +3 solari"), ("Prepare the Way", "")])
def test_only_a_new_spice_must_flow_completes_its_contract(card, gains):
    _, ana = start(hand=TEN_PERSUASION, contracts=[FLOW_CONTRACT], discard=[FLOW])
    gained = ana.reveals().buys(card).gained
    del gained["persuasion"]
    assert (gained, len(ana.completed)) == (net(gains), 1 if gains else 0)


def test_price_is_no_object_buys_the_spice_must_flow_to_hand_and_completes_the_contract():
    _, ana = start(hand=["Price is No Object"], solari=9, contracts=[FLOW_CONTRACT])
    ana.sends("Price is No Object", "Secrets").uses("Price is No Object").buys(FLOW)
    assert (ana.names("hand"), ana.vp, ana.solari) == ([FLOW], 1, 3)


def test_a_contracts_influence_switches_on_the_card():
    _, ana = start(
        hand=["Prepare the Way"], solari=5, bene_gesserit=1, contracts=["High Council (influence)"]
    )
    assert len(ana.sends("Prepare the Way", "High Council").hand) == 1


def test_a_contracts_troops_deploy():
    _, ana = start(hand=["Diplomacy"], spice=5, contracts=["Heighliner (troops)"])
    assert ana.sends("Diplomacy", "Heighliner").may_deploy == 9


def test_interstellar_trade_counts_once():
    done = [name for name in VISITS if name != "Immediate"][:9]
    _, ana = start(hand=["Interstellar Trade"], completed=done, contracts=[FLOW_CONTRACT])
    ana.reveals().buys(FLOW)
    assert (ana.persuasion, len(ana.completed), ana.options) == (0, 10, ["end"])


def test_interstellar_trade_can_wait_for_a_contract_bought_with_other_persuasion():
    _, ana = start(
        hand=["Interstellar Trade", *TEN_PERSUASION], completed=["Espionage"], contracts=[FLOW_CONTRACT]
    )
    assert ana.reveals().buys(FLOW).resolves().persuasion == 1 + 2


def test_corrinth_citys_seat_counts_at_once_and_completes_no_contract():
    _, ana = start(hand=["Corrinth City", "Paracompass"], solari=5, contracts=["High Council (Solari)"])
    ana.reveals().uses("Corrinth City", "seat")
    assert (ana.persuasion, ana.seated, ana.completed) == (4, True, ())


def test_two_contracts_for_one_space_both_complete():
    _, ana = start(hand=["Diplomacy"], spice=1, contracts=["Espionage", "Espionage"])
    assert ana.sends("Diplomacy", "Espionage").picks("guild").solari == 6


def test_a_contract_taken_after_sending_waits_for_another_visit():
    table, ana = start(hand=["Priority Contracts"])
    table.has(contracts=["Harvest 3+", "Espionage"], bonus_spice={"Imperial Basin": 4})
    ana.sends("Priority Contracts", "Imperial Basin").picks("Harvest").ends_turn()
    assert (ana.spice, ana.completed) == (5, ())


@pytest.mark.parametrize(("bonus", "completed"), [(1, 0), (2, 1), (3, 2)])
def test_the_same_spice_counts_for_each_harvest_contract(bonus, completed):
    table, ana = start(hand=[RING], contracts=["Harvest 3+", "Harvest 4+"], spice=9)
    table.has(bonus_spice={"Imperial Basin": bonus})
    assert len(ana.sends(RING, "Imperial Basin").ends_turn().completed) == completed


def test_a_cards_spice_counts_towards_a_harvest():
    _, ana = start(hand=["Smuggler's Harvester"], contracts=["Harvest 3+"])
    assert ana.sends("Smuggler's Harvester", "Hagga Basin").solari == 3


def test_control_and_plots_count_towards_a_harvest():
    _, ana = start(hand=[RING], contracts=["Harvest 3+"], controls=["Imperial Basin"], intrigue=["Crysknife"])
    assert ana.sends(RING, "Imperial Basin").solari == 0
    assert ana.plays("Crysknife").solari == 3


def test_spice_without_a_maker_space_is_no_harvest():
    _, ana = start(hand=["Dagger"], contracts=["Harvest 3+"], solari=5, intrigue=["Market Opportunity"])
    assert ana.sends("Dagger", "Assembly Hall").plays("Market Opportunity").ends_turn().completed == ()


def test_cargo_runner_counts_the_contract_that_its_agent_completes():
    _, ana = start(hand=["Cargo Runner"], contracts=["Spice Refinery (water)"], completed=["Espionage"])
    assert len(ana.sends("Cargo Runner", "Spice Refinery").hand) == 1


def test_the_sardaukar_contract_recalls_another_agent():
    table, ana = start(hand=["Diplomacy"], spice=4, contracts=["Sardaukar (recall)"], agents_at=["Arrakeen"])
    ana.sends("Diplomacy", "Sardaukar").ends_turn()
    assert (list(table.agents), len(ana.agents)) == (["sardaukar"], 1)
