"""Orders and choices that are the player's to make, and the taps that are saved where they cannot matter."""

from itertools import combinations
from random import Random

import pytest

import rules
from rules import computer
from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding, six
from tests.rules.imperium.table import Table
from tests.rules.imperium.test_orders import obey, order

THREE_ICONS = ["Shadow Contest", "Spice Freighters", "Trade Dispute"]
TWO_DONE = ["Espionage", "Deliver Supplies"]


def endgame(intrigue, battle_cards):
    table = Table("uprising", at="recall", bloodlines="on").has(last_round=True)
    return table.players[0].has(intrigue=intrigue, battle_cards=battle_cards)


def test_grasp_arrakis_asks_which_cards_to_flip_and_offers_the_best_first():
    ana = endgame(["Grasp Arrakis", "Ornithopter"], THREE_ICONS).plays("Grasp Arrakis")

    assert [option.label for option in ana.decision.options] == [
        "Crysknife and Desert Mouse",
        "Crysknife and Ornithopter",
        "Desert Mouse and Ornithopter",
    ]
    assert ana.picks("Crysknife and Desert Mouse").plays("Ornithopter").gained == {"vp": 2}


def test_grasp_arrakis_may_flip_the_card_that_another_needed():
    ana = endgame(["Grasp Arrakis", "Ornithopter"], THREE_ICONS).plays("Grasp Arrakis")

    assert not ana.picks("Crysknife and Ornithopter").can_play("Ornithopter")


def test_grasp_arrakis_as_the_last_card_asks_nothing_and_keeps_the_wild_icon():
    ana = endgame(["Grasp Arrakis"], ["Propaganda", *THREE_ICONS]).plays("Grasp Arrakis")

    assert (ana.table.phase, ana.gained) == ("over", {"vp": 2})


def best_score(game):
    """Ana's points after the best of all her ways through the Endgame."""
    if game.result():
        return game.state.players[0].vp
    scores = []
    for option_id in game.decision(0).ids:
        trial = game.copy()
        trial.apply(0, option_id)
        scores.append(best_score(trial))
    return max(scores)


@pytest.mark.parametrize(
    "others",
    [cards for n in (1, 2, 3) for cards in combinations(["Crysknife", "Desert Mouse", "Ornithopter"], n)],
    ids=" and ".join,
)
@pytest.mark.slow
def test_play_all_that_i_can_scores_the_most_with_any_icons(others):
    for n in (2, 3, 4, 5):
        for face_up in combinations([*THREE_ICONS, "Propaganda", "Storms in the South"], n):
            ana = endgame(["Grasp Arrakis", *others], face_up)
            best = best_score(ana.table.begins().game)

            obey(ana, order(ana, "endgame", "that I can"))

            assert (ana.table.phase, ana.vp) == ("over", best), face_up


def trader(contracts=("Immediate", "Harvest 3+"), **has):
    table = Table("uprising", choam="on", bloodlines="on")
    ana = table.players[0].has(completed=TWO_DONE, **has)
    table.has(contracts=contracts)
    return ana


def test_interstellar_trade_counts_a_contract_taken_with_leverage():
    ana = trader(hand=["Interstellar Trade", "Rebel Supplier"], intrigue=["Leverage"])

    assert ana.reveals().plays("Leverage").picks("contract:immediate").persuasion == 3


@pytest.mark.parametrize("picks", [["resolve", "choose:contract"], ["effect:delivery-logistics:contract"]])
def test_interstellar_trade_counts_a_contract_taken_with_delivery_logistics(picks):
    ana = trader(hand=["Interstellar Trade", "Delivery Logistics"])

    assert ana.reveals().picks(*picks, "contract:immediate").persuasion == 3


@pytest.mark.parametrize(
    "has",
    [{}, {"intrigue": ["Leverage"], "contracts": ["Harvest 3+", "Harvest 4+"]}],
    ids=["no way to take it", "none to take"],
)
def test_interstellar_trade_counts_at_once_where_no_contract_can_be_completed(has):
    assert trader(hand=["Interstellar Trade"], **has).reveals().persuasion == 2


def test_the_preview_of_a_reveal_includes_a_count_that_waits():
    ana = trader(hand=["Interstellar Trade", "Rebel Supplier"], intrigue=["Leverage"])

    assert "2 persuasion" in " ".join(rules.engine("uprising").briefing(ana.view))


def test_interstellar_trade_does_not_wait_for_leverage_in_a_turn_without_spice():
    ana = trader(hand=["Interstellar Trade", "Convincing Argument"], intrigue=["Leverage"])

    assert ana.reveals().persuasion == 4


def test_a_count_that_waits_is_taken_when_nothing_else_can_be_done():
    table = Table("uprising", choam="on")
    ana = table.players[0].has(
        completed=TWO_DONE, contracts=["Acquire The Spice Must Flow"], hand=["Interstellar Trade"]
    )

    assert ana.reveals().persuasion == 2


def test_the_prompt_and_a_refused_purchase_name_a_count_that_waits():
    ana = trader(hand=["Interstellar Trade", "Rebel Supplier"], intrigue=["Leverage"]).reveals()

    assert ana.decision.prompt.endswith("to spend, and 2 more once you resolve Interstellar Trade.")
    ana.is_refused("buy:prepare-the-way", "you have 0, and 2 more once you resolve Interstellar Trade")


@pytest.mark.parametrize("other", ["Convincing Argument", "Rebel Supplier"])
def test_a_queued_reveal_counts_interstellar_trade_and_buys(other):
    table = Table("uprising", choam="on", bloodlines="on", active=2)
    ana, _, cy = table.players
    ana.has(completed=TWO_DONE, hand=["Interstellar Trade", other], intrigue=["Leverage"])
    table.has(contracts=["Immediate", "Harvest 3+"])
    queued = order(ana, "turn", "buy Prepare the Way")
    cy.reveals().ends_turn()

    picks, reasons, _ = obey(ana, queued)

    assert (picks[-2:], reasons) == (["buy:prepare-the-way", "end"], [])


def test_a_queued_turn_does_not_stop_for_a_plot():
    ana, _, cy = Table("uprising", active=2).players
    ana.has(hand=["Diplomacy"], guild=4, intrigue=["Change Allegiances"])
    queued = order(ana, "turn", "Deliver Supplies")
    cy.reveals().ends_turn()

    picks, reasons, _ = obey(ana, queued)

    assert (picks[-1], reasons, ana.guild) == ("end", [], 5)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_plays_leverage_before_it_counts_interstellar_trade(level):
    ana = trader(hand=["Interstellar Trade", "Rebel Supplier"], intrigue=["Leverage"]).reveals()

    assert computer.pick(ana.table.game, ana.seat, level, Random(1)) == "intrigue:leverage"


def test_long_live_the_fighters_comes_before_a_draw_that_would_leave_too_few_cards():
    ana = Table("uprising").players[0]
    ana.has(hand=["Long Live the Fighters"], deck=["Dagger", "Diplomacy", "Reconnaissance"])

    ana.sends("Long Live the Fighters", "Arrakeen").picks("resolve", "Diplomacy", "Dagger")

    # The third card is discarded, and Arrakeen's draw shuffles it back.
    assert ana.names("hand") == ["Diplomacy", "Reconnaissance"]
    assert "Dagger" in ana.names("trashed")


def winner(conflict, game="uprising", contracts=None, **has):
    options = {"choam": "on", "bloodlines": "on"} if game == "uprising" else {}
    table = Table(game, at="combat", **options).has(conflict=conflict)
    if contracts:
        table.has(contracts=contracts)
    return table.players[0].has(deployed=1, **has)


def test_a_rewards_contract_comes_before_the_influence_that_completes_it():
    ana = winner("CHOAM Security", contracts=["Earn Any Alliance", "Espionage"], guild=3)

    ana.picks("Earn Any Alliance")

    assert (ana.names("completed"), ana.alliances) == (["Earn Any Alliance"], ("guild",))


def test_a_rewards_water_can_pay_for_the_navigation_card_that_its_influence_plays():
    ana = winner("Protect the Sietches", leader="Steersman Y'rkoon", navigation=("4",), fremen=1, water=0)

    assert "The Spice Must Flow" in ana.picks("choose:spice-must-flow-for-water").names("discard")


def test_a_rewards_intrigue_card_is_seen_before_its_faction_is_chosen():
    ana = winner("Grand Vision", "imperium")

    assert (ana.asked, len(ana.intrigue)) == ("influence", 1)


def test_influence_added_to_a_reward_comes_before_the_price_that_it_helps_to_pay():
    ana = winner("Battle for Spice Refinery", solari=3, guild=3)
    ana.table.has(extra_rewards=1)

    # The Guild's bonus is 3 Solari. The points are the reward's, the Alliance's and the one paid for.
    assert ana.picks("influence:guild").accepts().gained == {"guild": 1, "solari": -3, "vp": 3}


def test_the_player_orders_two_parts_that_could_each_help_the_other():
    ana = winner(
        "Trade Dispute", contracts=["Immediate (Intrigue)", "Espionage"], discard=["Sardaukar Soldier"]
    )
    assert (ana.gained, ana.options) == ({"water": 1}, ["part:trash", "part:contract"])

    ana.picks("part:trash").trashes("Sardaukar Soldier", "discard").picks("Immediate (Intrigue)")

    assert ana.names("completed") == ["Immediate (Intrigue)"]


def test_no_order_is_asked_for_parts_that_cannot_help_each_other():
    ana = winner("Trade Dispute", contracts=["Harvest 3+", "Espionage"], discard=["Sardaukar Soldier"])

    assert ana.picks("Espionage").asked == "trash"


@pytest.mark.parametrize("sandworms", [0, 1])
@pytest.mark.parametrize("face_up", ["Harvest 3+", "Immediate (Intrigue)"])
def test_no_order_is_asked_for_a_contract_that_no_order_lets_one_take(face_up, sandworms):
    ana = winner("Trade Dispute", contracts=[face_up, "Espionage"], discard=["Dagger"], sandworms=sandworms)
    asked = set()

    while ana.table.phase == "rewards":
        asked.add(ana.asked)
        ana.picks(ana.options[0])

    assert asked <= {"contract", "trash"}
    assert len(ana.contracts + ana.completed) == 1 + sandworms


def test_the_pile_counts_only_while_a_second_contract_could_be_taken_from_it():
    ana = winner(
        "Trade Dispute", contracts=["Harvest 3+", "Espionage"], discard=["Sardaukar Soldier"], sandworms=1
    )
    pile = sorted(ana.table.state.contract_pile, key=lambda key: key != "immediate-intrigue")
    ana.table.state.contract_pile = tuple(pile)

    assert ana.picks("part:contract", "Espionage").asked == "contract"


def trade_dispute_to_come(**has):
    table = Table("uprising", choam="on", bloodlines="on")
    table.has(conflict="Trade Dispute", contracts=["Immediate (Intrigue)", "Espionage"])
    return table.players[0].has(deployed=1, discard=["Sardaukar Soldier"], **has)


@pytest.mark.parametrize(
    ("contract", "trash", "zone"),
    [("Espionage", "Nothing", "contracts"), ("Immediate (Intrigue)", "Sardaukar Soldier", "completed")],
)
def test_reward_orders_answer_for_the_order_of_the_parts(contract, trash, zone):
    ana = trade_dispute_to_come()
    orders = [order(ana, "contract", contract), order(ana, "trash", trash)]
    ana.table.others_reveal()
    assert ana.asked == "reward_order"

    _, reasons, _ = obey(ana, *orders)

    assert (ana.names(zone), reasons) == ([contract], [])


def test_an_order_about_something_else_leaves_the_order_of_the_parts_to_the_player():
    ana = trade_dispute_to_come()
    unrelated = order(ana, "defend", "Always take it")
    ana.table.others_reveal()

    assert (obey(ana, unrelated)[0], ana.asked) == ([], "reward_order")


@pytest.mark.parametrize(
    ("picks", "left"), [([], ["agent", "swordmaster"]), (["swordmaster"], ["agent", "agent"])]
)
def test_an_ally_may_send_the_swordmaster_before_the_other_agents(picks, left):
    _, _, ben, *_ = six(active=1)
    ben.has(hand=["Reconnaissance"], swordmaster=True)

    ben.picks(*picks).sends("Reconnaissance", "Carthag").ends_turn()

    assert (ben.agents, ben.swordmaster_spent) == (left, bool(picks))
    assert ("Ben uses their Swordmaster" in ben.table.story()) == bool(picks)


def test_so_may_a_commander():
    _, ana, cy, _ = commanding(MUADDIB)
    ana.has(hand=["Seek Allies"], swordmaster=True)

    activates(ana, cy).picks("swordmaster").sends("Seek Allies", "Secrets")

    assert ana.agents == ["left", "right"]


def test_a_swordmaster_that_is_chosen_and_not_sent_is_kept():
    _, _, ben, *_ = six(active=1)
    ben.has(hand=["Reconnaissance"], swordmaster=True).picks("swordmaster")

    assert "swordmaster" not in ben.options
    assert not ben.reveals().ends_turn().swordmaster_spent
    assert "Swordmaster as" not in ben.table.story()


def test_with_fewer_players_the_swordmaster_is_like_any_agent():
    ana = Table("uprising").players[0].has(hand=["Reconnaissance"], swordmaster=True)

    assert ana.options == ["agent:reconnaissance", "reveal"]


def test_influence_waits_for_a_plot_that_lets_it_pass_the_bonus_again():
    ana = Table("uprising", choam="on").players[0]
    ana.has(hand=["Diplomacy"], guild=4, intrigue=["Backed by CHOAM"])

    ana.sends("Diplomacy", "Deliver Supplies").plays("Backed by CHOAM").resolves()

    # 4 Solari from the card, and the Guild's 3 for reaching 4.
    assert (ana.guild, ana.gained["solari"]) == (4, 7)


def test_it_waits_for_such_a_plot_that_the_same_space_draws():
    table = Table("uprising", choam="on").has(intrigue_top=["Backed by CHOAM", "Devour"])
    ana = table.players[0].has(hand=["Diplomacy"], bene_gesserit=4)

    ana.sends("Diplomacy", "Secrets").plays("Backed by CHOAM").resolves()

    assert (ana.bene_gesserit, ana.names("intrigue")) == (4, ["Devour"])


@pytest.mark.parametrize("guild", [0, 1, 2, 3, 5])
def test_it_does_not_wait_where_losing_first_gains_nothing(guild):
    ana = Table("uprising", choam="on").players[0]
    ana.has(hand=["Diplomacy"], guild=guild, intrigue=["Backed by CHOAM"])

    assert ana.sends("Diplomacy", "Deliver Supplies").guild == guild + 1


def test_an_alliance_waits_for_its_contract_to_be_taken_with_a_plot():
    table = Table("uprising", choam="on", bloodlines="on").has(contracts=["Earn Any Alliance", "Espionage"])
    ana = table.players[0].has(hand=["Diplomacy"], fremen=3, intrigue=["Crysknife", "Leverage"])

    ana.sends("Diplomacy", "Desert Tactics").plays("Crysknife").plays("Leverage").picks("Earn Any Alliance")

    assert ana.names("completed") == ["Earn Any Alliance"]


def test_a_troop_waits_for_a_plot_that_refills_an_empty_supply():
    ana = Table("uprising", bloodlines="on", leaders=["Piter de Vries"]).players[0]
    ana.has(hand=["Reconnaissance"], garrison=12, intrigue=["Sadistic"])

    assert ana.sends("Reconnaissance", "Arrakeen").plays("Sadistic").resolves().garrison == 12


def test_resolve_the_rest_trashes_before_a_choice_that_could_reshuffle():
    ana = Table("uprising", bloodlines="on").players[0]
    ana.has(hand=["Southern Faith"], played=["Prepare the Way"], deck=[], discard=["Dagger", "Diplomacy"])

    assert ana.sends("Southern Faith", "Desert Tactics").picks("resolve").asked == "trash"


def test_resolve_the_rest_trashes_from_the_discard_pile_before_a_draw_shuffles_it():
    ana = Table("uprising").players[0]
    ana.has(hand=["Calculus of Power"], deck=[], discard=["Dagger", "Diplomacy"])

    ana.sends("Calculus of Power", "Arrakeen").picks("resolve").trashes("Dagger", "discard")

    assert ana.names("hand") == ["Diplomacy"]


def test_resolve_the_rest_gains_spice_after_forbidden_weapons_has_taken_it_all():
    ana = Table("uprising", bloodlines="on", tech="on").players[0]
    ana.has(hand=["Rebel Supplier"], tech=["Forbidden Weapons"], spice=2)

    assert ana.reveals().picks("resolve", "lose all your spice").spice == 1


def test_resolve_the_rest_takes_a_contract_before_the_influence_that_completes_it():
    table = Table("uprising", choam="on", bloodlines="on").has(contracts=["Earn Any Alliance", "Espionage"])
    ana = table.players[0].has(hand=["Diplomacy"], emperor=3)

    ana.sends("Diplomacy", "Dutiful Service").picks("resolve", "Earn Any Alliance", "post:guild")

    assert ana.names("completed") == ["Earn Any Alliance"]


def test_resolve_the_rest_takes_a_contract_before_choam_demands_completes_one():
    table = Table("uprising", choam="on", bloodlines="on").has(contracts=["Harvest 3+", "Espionage"])
    ana = table.players[0].has(hand=["CHOAM Demands"], contracts=["Deliver Supplies"])

    ana.sends("CHOAM Demands", "Accept Contract").picks("resolve", "Espionage", "Espionage")

    assert ana.names("completed") == ["Espionage"]


def test_influence_waits_for_a_plot_that_needs_an_opponent_to_be_ahead():
    ana, ben, _ = Table("uprising", bloodlines="on", leaders=["Piter de Vries"]).players
    ana.has(hand=["Diplomacy"], intrigue=["Ambitious"])
    ben.has(guild=1)

    assert ana.sends("Diplomacy", "Deliver Supplies").plays("Ambitious").resolves().guild == 2


def test_a_lone_effect_waits_for_a_deployment_that_would_earn_another():
    ana = Table("uprising").players[0].has(hand=["Chani, Clever Tactician"])

    ana.sends("Chani, Clever Tactician", "Desert Tactics").deploys(3)

    assert ana.gained["intrigue"] == 1


def test_resolve_the_rest_gains_influence_before_forbidden_weapons_takes_one():
    table = Table("uprising", choam="on", bloodlines="on", tech="on")
    ana = table.players[0].has(
        tech=["Forbidden Weapons"], contracts=["Acquire The Spice Must Flow"], fremen=2
    )
    ana.has(hand=["Convincing Argument"] * 2 + ["Prepare the Way"] * 3)

    ana.reveals().buys("The Spice Must Flow").picks("resolve", "choose:swords", "influence:guild")

    assert (ana.guild, ana.fremen) == (0, 2)


def test_a_draw_waits_for_a_trash_if_a_plots_draw_would_then_reshuffle():
    ana = Table("uprising").players[0]
    ana.has(hand=["Calculus of Power"], deck=["Diplomacy"], discard=["Dagger"], intrigue=["Cunning"])

    assert len(ana.sends("Calculus of Power", "Arrakeen").effects("Arrakeen")) == 1


def test_resolve_the_rest_leaves_a_choice_with_a_price_until_the_gains_are_in():
    ana = Table("uprising", choam="on").players[0]
    ana.has(leader="Shaddam Corrino IV", hand=["Signet Ring"], spice=3, guild=3, solari=0)
    ana.sends("Signet Ring", "Shipping").picks("resolve", "influence:guild")

    # Shipping's 5 Solari and the Guild's 3, of which the ring takes 3.
    assert ana.picks("choose:any-influence-for-solari", "influence:fremen").solari == 5


def test_resolve_the_rest_states_the_order_that_it_follows():
    ana = Table("uprising", choam="on").players[0]
    ana.has(leader="Shaddam Corrino IV", hand=["Signet Ring"], spice=3, guild=2).sends(
        "Signet Ring", "Shipping"
    )

    assert ana.option("resolve").detail == "In the usual order: Shipping and Shaddam Corrino IV"
    assert ana.picks("resolve").asked == "influence"
