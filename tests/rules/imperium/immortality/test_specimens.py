"""Specimens, their return to a short supply, and the Tleilaxu Row."""

import pytest

from tests.rules.imperium.cases import TEN_PERSUASION, net
from tests.rules.imperium.immortality.tables import FIRST_MARKER, NO_MARKER, ON, both_editions, start
from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding

FORCES = "Reclaimed Forces"


def shopping(*row, game="uprising", options=(), **has):
    """Ana has revealed, and these cards are in the Tleilaxu Row."""
    table, ana, *_ = start(game, options=options, **has)
    table.has(tleilaxu_row=row)
    return ana.reveals()


def test_a_specimen_is_a_troop_of_the_supply_and_no_recruit():
    _, ana, *_ = start(hand=["Bene Tleilax Lab"], garrison=3)
    ana.sends("Bene Tleilax Lab", "Imperial Basin")
    assert (ana.specimens, ana.supply, ana.garrison, ana.may_deploy) == (1, 8, 3, 2)


def test_a_specimen_is_lost_to_an_empty_supply():
    _, ana, *_ = start(intrigue=["Shadowy Bargain"], garrison=12)
    assert "your supply is empty" in ana.option("Shadowy Bargain").detail
    assert ana.plays("Shadowy Bargain").gained == {}


def test_specimens_give_no_strength_and_stay_for_the_next_round():
    table, ana, ben, _ = start(at="combat", specimens=4, deployed=1)
    ben.has(deployed=2)
    assert "Ben has 4 and Ana has 2" in table.story()
    assert (table.round, ana.specimens) == (2, 4)


@pytest.mark.parametrize(("pick", "returned"), [("skip", 0), ("return:1", 1), ("return:3", 3)])
def test_specimens_may_be_returned_for_troops_that_the_supply_lacks(pick, returned):
    _, ana, *_ = start("imperium", hand=["Diplomacy"], spice=6, garrison=6, specimens=4)

    ana.sends("Diplomacy", "Heighliner")
    assert ana.options == ["skip", "return:1", "return:2", "return:3"]
    ana.picks(pick)

    assert (ana.garrison, ana.specimens, ana.may_deploy) == (8 + returned, 4 - returned, 4 + returned)


@pytest.mark.parametrize("has", [{"garrison": 3, "specimens": 4}, {"garrison": 10}])
def test_nobody_is_asked_with_enough_troops_or_with_no_specimen(has):
    _, ana, *_ = start("imperium", hand=["Diplomacy"], spice=6, **has)
    assert "end" in ana.sends("Diplomacy", "Heighliner").options
    ana.is_refused("return:troops:1", "when your supply is too small", "specimens")


def test_the_last_troop_may_become_a_specimen_or_a_recruit():
    for pick, gives in (("skip", "+1 specimens"), ("return:1", "+1 garrison")):
        _, ana, *_ = start(hand=["Bene Tleilax Lab"], garrison=11)
        assert ana.sends("Bene Tleilax Lab", "Arrakeen").picks(pick).gained == net("+1 cards", gives)


@pytest.mark.parametrize(
    ("has", "waits"),
    [({"garrison": 11}, True), ({"garrison": 12}, False), ({"garrison": 11, "research": "8a"}, False)],
)
def test_a_troop_waits_for_research_only_if_that_could_take_it_as_a_specimen(has, waits):
    _, ana, *_ = start(hand=["Reconnaissance"], intrigue=["Breakthrough"], **has)
    assert (
        any("troop" in each.id for each in ana.sends("Reconnaissance", "Arrakeen").effects("Arrakeen"))
        == waits
    )


def test_a_specimen_that_is_paid_first_can_be_recruited():
    _, ana, *_ = start(hand=["Organ Merchants"], garrison=11, specimens=1)
    ana.sends("Organ Merchants", "Arrakeen").uses("Organ Merchants")
    assert ana.gained == net("-1 specimens, +4 solari, +1 garrison, +1 cards")


def test_a_specimen_may_be_returned_for_a_negotiator():
    _, ana, *_ = start(options=["ix"], hand=["Dagger"], garrison=11, specimens=1)
    ana.sends("Dagger", "Tech Negotiation").uses("Tech Negotiation", "Negotiator").picks("return:1")
    assert (ana.negotiators, ana.specimens) == (1, 0)


def test_a_specimen_may_be_returned_for_a_memory():
    _, ana, *_ = start(hand=["Signet Ring"], leader="Lady Jessica", spice=1, garrison=11, specimens=1)
    ana.sends("Signet Ring", "Assembly Hall").uses("Lady Jessica").picks("return:1")
    assert (ana.memories, ana.specimens) == (1, 0)


def test_a_commander_returns_the_activated_allys_specimens_without_stopping_for_them():
    table, ana, cy, _ = commanding(MUADDIB, **ON)
    cy.has(garrison=10, specimens=2)

    activates(ana.has(hand=["From the Tanks"]), cy).sends("From the Tanks", "Assembly Hall")

    assert table.waiting == [ana]
    assert (ana.picks("return:2").asked, cy.garrison, cy.specimens) == ("turn", 12, 0)


def rewarded_with_an_empty_supply(**table_has):
    """Ana wins two troops and a water, and is next to move."""
    table, ana, *_ = start(at="combat", deployed=2, garrison=7, specimens=3, battle_cards=[])
    table.has(conflict="Siege of Arrakeen", first=2, **table_has)
    return table, ana


def test_a_reward_does_not_stop_the_game_but_its_troops_can_be_had_in_the_next_turn():
    table, ana = rewarded_with_an_empty_supply()

    assert (table.round, ana.asked, ana.garrison) == (2, "turn", 7)
    assert ana.offered("return") == ["troops:1", "troops:2"]
    ana.picks("return:troops:2")

    assert (ana.garrison, ana.specimens, ana.supply, ana.offered("return")) == (9, 1, 2, [])
    assert (table.turn.fresh, table.turn.acted) == (0, False), "they are not this turn's recruits"


def test_troops_that_are_not_claimed_in_the_next_turn_are_lost():
    _, ana = rewarded_with_an_empty_supply()
    assert ana.reveals().offered("return") == []
    assert ana.ends_turn().owed == ()


def test_the_last_rewards_troops_are_claimed_for_the_tiebreaker():
    table, ana = rewarded_with_an_empty_supply(last_round=True)
    assert (table.phase, ana.garrison, ana.specimens) == ("over", 9, 1)


def test_a_defensive_troop_can_be_had_in_the_next_turn():
    table, ana, *_ = start(at="recall", controls=["Arrakeen"], garrison=11, specimens=1)
    table.has(next_conflict="Siege of Arrakeen", first=2)

    assert (ana.asked, ana.offered("return")) == ("turn", ["deploy_from_supply:1"])
    assert ana.picks("return:deploy_from_supply:1").gained == net("+1 deployed, -1 specimens")


@both_editions
def test_specimens_revealed_in_a_turn_buy_in_it(edition):
    ana = shopping("Face Dancer", game=edition.game, hand=["Experimentation"] * 2).buys("Face Dancer")
    assert (ana.names("discard"), ana.specimens, ana.supply, ana.persuasion) == (["Face Dancer"], 0, 9, 2)


def test_neither_currency_pays_for_the_others_cards():
    rich = shopping("Ghola", "Usurp", hand=TEN_PERSUASION, specimens=2)
    learned = shopping("Ghola", "Usurp", specimens=4)

    assert (rich.offered("tleilaxu"), learned.offered("buy")) == ([], [])
    rich.is_refused("tleilaxu:ghola", "3 specimens").is_refused("buy:ghola", "3 specimens")
    assert learned.offered("tleilaxu") == ["usurp", "ghola", "reclaimed-forces"]


def test_tleilaxu_cards_are_bought_only_in_a_reveal_turn():
    table, ana, *_ = start(hand=["Dagger"], specimens=4)
    table.has(tleilaxu_row=["Ghola"])
    ana.is_refused("tleilaxu:ghola", "Reveal turn").sends("Dagger", "Assembly Hall")
    ana.is_refused("tleilaxu:ghola", "Reveal turn")


def test_a_gap_is_filled_in_its_place_and_the_new_card_can_be_bought():
    ana = shopping("Contaminator", "Ghola", specimens=5)
    coming = ana.table.tleilaxu_deck[-1]

    assert ana.option("tleilaxu:contaminator").final
    assert ana.buys("Contaminator").table.tleilaxu_row == (coming, "ghola")
    assert ana.buys(coming).discard == ["contaminator", coming]


def test_a_gap_stays_once_the_deck_is_empty():
    table, ana, *_ = start(specimens=1)
    table.has(tleilaxu_row=["Contaminator", "Ghola"], emptied=["tleilaxu_deck"])
    assert ana.reveals().buys("Contaminator").table.tleilaxu_row == ("ghola",)


def test_no_view_shows_the_order_of_the_tleilaxu_deck():
    table, ana, *_ = start()
    seen = ana.view.model_dump_json()
    table.state.tleilaxu_deck = table.state.tleilaxu_deck[::-1]
    assert ana.view.model_dump_json() == seen


def test_a_purchase_may_refill_the_supply_for_a_revealed_specimen():
    ana = shopping("Contaminator", hand=["Experimentation"], garrison=11, specimens=1)
    assert ana.buys("Contaminator").ends_turn().specimens == 1


@pytest.mark.parametrize(("cell", "asked"), [(NO_MARKER, "turn"), (FIRST_MARKER, "stack_deck")])
def test_the_first_marker_lets_a_tleilaxu_card_go_on_the_deck(cell, asked):
    assert shopping("Ghola", specimens=3, research=cell).buys("Ghola").asked == asked


@pytest.mark.parametrize(("pick", "zone"), [("accept", "deck"), ("skip", "discard")])
def test_the_card_goes_where_its_buyer_says_and_its_bonus_is_given_once(pick, zone):
    ana = shopping("Corrino Genes", specimens=1, research=FIRST_MARKER).buys("Corrino Genes").picks(pick)
    assert (getattr(ana, zone)[-1], ana.solari) == ("corrino-genes", 2)


def test_a_card_put_on_the_deck_can_be_drawn_and_revealed_in_the_same_turn():
    ana = shopping("Ghola", specimens=3, research="8a", hand=["Tleilaxu Master"])
    assert "ghola" in ana.buys("Ghola").accepts().resolves().revealed


def test_spaceport_puts_a_tleilaxu_card_on_the_deck_with_no_marker():
    ana = shopping("Ghola", options=["ix"], specimens=3, tech=["Spaceport"])
    assert ana.buys("Ghola").accepts().deck[-1] == "ghola"


def test_recruitment_mission_puts_a_tleilaxu_card_on_the_deck():
    ana = shopping("Ghola", game="imperium", specimens=3, intrigue=["Recruitment Mission"])
    assert ana.plays("Recruitment Mission").buys("Ghola").accepts().deck[-1] == "ghola"


@pytest.mark.parametrize("picks", [["tleilaxu:ghola"], ["tleilaxu:reclaimed-forces", "Tleilaxu"]])
def test_call_to_arms_counts_a_tleilaxu_card_and_reclaimed_forces(picks):
    ana = shopping("Ghola", specimens=3, intrigue=["Call to Arms"])
    assert ana.plays("Call to Arms").picks(*picks).garrison == 4


@pytest.mark.parametrize(
    ("game", "card", "picks"), [("imperium", "Bypass Protocol", []), ("uprising", "Inspire Awe", [])]
)
def test_an_effect_that_acquires_reaches_no_tleilaxu_card(game, card, picks):
    table, ana, *_ = start(game, intrigue=[card], specimens=4)
    table.has(row=["Blank Slate", "Organ Merchants"], tleilaxu_row=["Contaminator", "Ghola"])

    offered = ana.plays(card).picks(*picks).offered("buy")

    assert "blank-slate" in offered
    assert set(offered) <= {*table.row, *table.reserve}


@pytest.mark.parametrize(("pick", "gives"), [("troops", "+2 garrison"), ("Tleilaxu", "+1 tleilaxu")])
def test_reclaimed_forces_gives_one_of_two_and_no_card(pick, gives):
    ana = shopping("Ghola", "Usurp", specimens=3).buys(FORCES).picks(pick)
    assert (ana.gained, ana.discard) == (net("-3 specimens", gives), [])
    assert ana.table.tleilaxu_row == ("ghola", "usurp")


def test_reclaimed_forces_can_be_had_twice_in_a_turn_but_not_for_two_specimens():
    ana = shopping(specimens=8).buys(FORCES).picks("troops").buys(FORCES).picks("troops")
    assert (ana.garrison, ana.specimens) == (7, 2)
    assert "reclaimed-forces" not in ana.offered("tleilaxu")


def test_reclaimed_forces_recruits_the_specimens_that_paid_for_it():
    ana = shopping(specimens=3, garrison=9)
    assert "+2 troops" in ana.option("tleilaxu:reclaimed-forces").detail
    assert (ana.buys(FORCES).picks("troops").garrison, ana.supply, ana.may_deploy) == (11, 1, 0)


def test_a_trashed_tleilaxu_card_leaves_the_game():
    table, ana, *_ = start(hand=["Throne Room Politics"], discard=["Ghola"])
    ana.sends("Throne Room Politics", "Dutiful Service").trashes("Ghola", "discard")
    assert "ghola" not in (*table.tleilaxu_row, *table.tleilaxu_deck, *ana.discard)
