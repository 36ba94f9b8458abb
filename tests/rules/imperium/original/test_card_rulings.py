"""The original game's cards where they meet other cards, other players and the rules of the deck."""

import pytest

from tests.rules.imperium.cases import TEN_PERSUASION, net
from tests.rules.imperium.table import Table

KWISATZ = "Kwisatz Haderach"
MOHIAM = "Reverend Mother Mohiam"
SISTER = ["Bene Gesserit Sister"]
FLOW = "The Spice Must Flow"
THREE_CARDS = ["Dagger", "Diplomacy", "Signet Ring"]


def start(discards="in-order", **has):
    table = Table(discards=discards)
    table.players[0].has(**has)
    return table, *table.players


@pytest.mark.parametrize(("card", "most"), [("Chani", 4), ("Scout", 2)])
def test_a_retreat_is_the_players_choice(card, most):
    _, ana, *_ = start(hand=[card], deployed=4)
    assert ana.reveals().deployed == 4
    assert ana.uses(card).options == ["skip", *(f"retreat:{n + 1}" for n in range(most))]


@pytest.mark.parametrize(("card", "most"), [("Gun Thopter", 1), ("Sardaukar Legion", 3)])
def test_a_revealed_card_deploys_no_more_than_it_says(card, most):
    _, ana, *_ = start(hand=[card], garrison=6)
    assert ana.reveals().uses(card).may_deploy == most


def test_swords_count_once_a_troop_arrives_in_the_reveal_turn():
    _, ana, *_ = start(hand=["Gun Thopter", "Dagger"])
    assert ana.reveals().strength == 0
    assert ana.uses("Gun Thopter").deploys(1).ends_turn().strength == 6


def test_kwisatz_haderach_needs_no_unsent_agent_and_draws_afterwards():
    table, ana, *_ = start(hand=[KWISATZ], agents_at=["Wealth", "Carthag"])
    assert ana.sends(KWISATZ).gained == {}
    ana.picks("Secure Contract", "Carthag")
    assert (ana.gained, set(table.agents)) == (net("+3 solari, +1 cards"), {"wealth", "secure-contract"})


@pytest.mark.parametrize(("agent", "here"), [("from:rally-troops", 1), ("from:leader", 2)])
def test_kwisatz_haderach_repeats_a_space_at_its_cost(agent, here):
    table, ana, *_ = start(hand=[KWISATZ], agents_at=["Rally Troops"], solari=4)
    ana.sends(KWISATZ, "Rally Troops").picks(agent)
    assert ana.gained == net("-4 solari, +4 garrison, +1 cards")
    assert len(table.agents["rally-troops"]) == here


def test_kwisatz_haderach_moves_the_mentat_onto_an_opponents_space():
    table, ana, ben, _ = start(hand=[KWISATZ], mentat=True, agents_at=["Secrets", "Carthag", "Arrakeen"])
    ben.has(agents_at=["Wealth"])
    ana.sends(KWISATZ, "Wealth").picks("Arrakeen")
    assert [agent.token for agent in table.agents["wealth"]] == ["agent", "mentat"]


def test_kwisatz_haderach_obeys_every_other_limit():
    _, ana, *_ = start(hand=[KWISATZ], seated=True, swordmaster=True, solari=20, barred=("wealth",))
    open_spaces = set(ana.sends(KWISATZ).offered("space"))
    assert open_spaces.isdisjoint({"high-council", "swordmaster", "sietch-tabr", "wealth", "conspire"})


def test_a_maker_space_that_was_left_is_open_and_gains_spice():
    table, ana, ben, _ = start(hand=[KWISATZ], agents_at=["Hagga Basin"])
    ben.has(hand=["Signet Ring"])
    ana.sends(KWISATZ, "Wealth").picks("Hagga Basin").ends_turn()
    assert ben.why_not("space", "Hagga Basin") is None
    assert table.others_reveal().bonus_spice["hagga-basin"] == 1


def voiced(**ben_has):
    """Ana has closed Carthag, and it is Ben's turn."""
    table, ana, ben, cy = start(hand=["The Voice", "Reconnaissance"])
    ben.has(**ben_has)
    cy.has(hand=["Reconnaissance"])
    ana.sends("The Voice", "Secure Contract").picks("Carthag").ends_turn()
    return table, ana, ben, cy


def test_the_voice_binds_each_opponent_until_they_send_an_agent():
    _, ana, ben, cy = voiced(hand=["Signet Ring", "Reconnaissance"])
    ben.sends("Signet Ring").is_refused("space:carthag", "The Voice", "the-voice")
    ben.picks("Hall of Oratory").ends_turn()
    assert cy.why_not("space", "Carthag").rule == "the-voice"
    cy.reveals().ends_turn()
    assert ana.why_not("space", "Carthag") is None
    ana.reveals().ends_turn()
    assert ben.why_not("space", "Carthag") is None


def test_the_voice_ends_with_the_round():
    table, _, ben, _ = voiced(top=["Reconnaissance"])
    table.others_reveal()
    assert ben.why_not("space", "Carthag") is None


def test_passing_does_not_lift_the_voice():
    table, _, ben, _ = voiced(hand=["Reconnaissance"], intrigue=["Bindu Suspension"])
    ben.plays("Bindu Suspension").accepts()
    table.others_reveal(until=ben)
    assert ben.why_not("space", "Carthag").rule == "the-voice"


def test_the_voice_holds_against_infiltrate_and_helena():
    _, _, ben, _ = voiced(hand=["Reconnaissance"], intrigue=["Infiltrate"], leader="Helena Richese")
    ben.plays("Infiltrate").sends("Reconnaissance").is_refused("space:carthag", "The Voice")


def test_test_of_humanity_asks_clockwise():
    table, ana, ben, cy = start(hand=["Test of Humanity"])
    ben.has(hand=THREE_CARDS, deployed=2)
    cy.has(hand=THREE_CARDS, deployed=2)
    ana.sends("Test of Humanity", "Hall of Oratory")
    assert table.waiting == [ben]
    ben.discards("Diplomacy")
    cy.picks("Lose 1 troop")
    assert (ben.names("discard"), ben.gained, cy.gained) == (["Diplomacy"], {"cards": -1}, {"deployed": -1})


def test_test_of_humanity_takes_what_there_is():
    table = Table(players=4)
    ana, ben, cy, dee = table.players
    ana.has(hand=["Test of Humanity"])
    ben.has(deployed=1)
    cy.has(hand=["Dagger", "Diplomacy"])
    ana.sends("Test of Humanity", "Hall of Oratory")
    assert cy.options == ["discard:dagger", "discard:diplomacy"]
    cy.discards("Dagger")
    assert (ben.gained, dee.gained, table.waiting) == ({"deployed": -1}, {}, [ana])


def test_mohiam_makes_each_opponent_choose_two_discards():
    table, ana, ben, cy = start(hand=[MOHIAM], played=SISTER)
    ben.has(hand=THREE_CARDS)
    cy.has(hand=THREE_CARDS)
    ana.sends(MOHIAM, "Wealth")
    cy.is_refused("discard:dagger", "not your move")
    ben.discards("Dagger", "Diplomacy")
    cy.discards("Signet Ring", "Dagger")
    assert (ben.hand, cy.hand, table.waiting) == (["signet-ring"], ["diplomacy"], [ana])


@pytest.mark.parametrize("card", [MOHIAM, "Test of Humanity"])
def test_discards_can_be_asked_at_once_and_answered_in_any_order(card):
    table, ana, ben, cy = start("together", hand=[card], played=SISTER)
    ben.has(hand=THREE_CARDS)
    cy.has(hand=THREE_CARDS)
    ana.sends(card, "Secrets")
    for discarded in ["Dagger", "Diplomacy"][: 2 if card == MOHIAM else 1]:
        assert table.waiting == [ben, cy]
        cy.discards(discarded)
        assert ana not in table.waiting
        ben.discards(discarded)
    assert table.waiting == [ana]


def test_a_hand_of_like_cards_is_still_asked_as_silence_would_show_it():
    _, ana, ben, _ = start(hand=["Test of Humanity"])
    ben.has(hand=["Dagger", "Dagger"])
    ana.sends("Test of Humanity", "Secrets")
    assert ben.options == ["discard:dagger"]


def test_mohiam_takes_a_last_card_and_never_an_intrigue_card():
    table, ana, ben, cy = start(hand=[MOHIAM], played=SISTER)
    ben.has(hand=["Dagger"], intrigue=["Ambush"])
    cy.has(intrigue=["Ambush"])
    ana.sends(MOHIAM, "Wealth")
    assert (ben.gained, cy.gained, table.waiting) == ({"cards": -1}, {}, [ana])


def test_a_second_copy_is_another_bene_gesserit_card():
    _, ana, *_ = start(hand=["Missionaria Protectiva"], played=["Missionaria Protectiva"])
    assert ana.sends("Missionaria Protectiva", "Carthag").picks("Fremen").fremen == 1


def test_gun_thopter_hits_only_garrisons():
    _, ana, ben, cy = start(hand=["Gun Thopter"])
    cy.has(garrison=0, deployed=2)
    ana.sends("Gun Thopter", "Secure Contract")
    assert (ana.garrison, ben.gained, ben.supply, cy.gained) == (3, {"garrison": -1}, 10, {})


@pytest.mark.parametrize(("zone", "place"), [("hand", "hand"), ("discard", "discard"), ("played", "play")])
def test_assassination_mission_pays_when_trashed_from_anywhere(zone, place):
    _, ana, *_ = start(hand=["Guild Administrator"])
    ana.has(**{zone: ["Assassination Mission"]})
    ana.sends("Guild Administrator", "Foldspace").trashes("Assassination Mission", place)
    assert (ana.solari, ana.names("trashed")) == (4, ["Assassination Mission"])


def test_assassination_mission_pays_nothing_when_discarded():
    _, ana, ben, _ = start(hand=["Test of Humanity"])
    ben.has(hand=["Assassination Mission"])
    ana.sends("Test of Humanity", "Secrets")
    assert ben.gained == {"cards": -1}


@pytest.mark.parametrize(("card", "space"), [("Seek Allies", "Wealth"), ("Power Play", "Secrets")])
def test_a_card_that_trashes_itself_cannot_be_kept(card, space):
    _, ana, *_ = start(hand=[card])
    ana.sends(card, space).ends_turn()
    assert (ana.played, ana.names("trashed")) == ([], [card])


@pytest.mark.parametrize(("used", "trashed"), [(True, ["Imperial Spy"]), (False, [])])
def test_imperial_spy_is_trashed_only_by_choice(used, trashed):
    _, ana, *_ = start(hand=["Imperial Spy"])
    ana.sends("Imperial Spy", "Wealth")
    (ana.uses("Imperial Spy") if used else ana).ends_turn()
    assert (ana.names("trashed"), len(ana.intrigue)) == (trashed, len(trashed))


def test_imperial_spy_trashed_by_something_else_gives_nothing():
    _, ana, *_ = start(hand=["Imperial Spy"], spice=2, intrigue=["Dispatch an Envoy"])
    ana.plays("Dispatch an Envoy").sends("Imperial Spy", "Selective Breeding")
    ana.uses("Selective Breeding").trashes("Imperial Spy", "play")
    assert (ana.options, ana.intrigue) == (["end"], [])


def test_a_trash_offers_hand_discard_pile_play_and_nothing():
    _, ana, *_ = start(hand=["Guild Administrator", "Dagger"], discard=["Diplomacy"], played=["Scout"])
    assert set(ana.sends("Guild Administrator", "Secure Contract").options) == {
        "skip",
        "trash:hand:dagger",
        "trash:discard:diplomacy",
        "trash:play:scout",
        "trash:play:guild-administrator",
    }


def test_other_memory_takes_back_a_bene_gesserit_card_in_plain_sight():
    table, ana, ben, _ = start(hand=["Other Memory"], discard=["The Voice", "Lady Jessica", "Stilgar"])
    ana.sends("Other Memory", "Secure Contract").uses("Other Memory", "discard pile")
    assert ana.offered("card") == ["lady-jessica", "the-voice"]
    assert ana.picks("The Voice").names("hand") == ["The Voice"]
    assert "The Voice" in table.story(ben)


def test_liet_kynes_counts_fremen_cards_in_play_and_not_those_bought():
    _, ana, *_ = start(hand=["Liet Kynes", "Crysknife"], played=["Stilgar"], discard=["Chani"])
    assert ana.reveals().persuasion == 6
    assert ana.buys("Arrakis Liaison").persuasion == 4


def test_liet_kynes_counts_a_fremen_card_drawn_later():
    _, ana, *_ = start(hand=["Liet Kynes"], top=["Crysknife"], intrigue=["Poison Snooper"])
    assert ana.reveals().plays("Poison Snooper").picks("draw").persuasion == 4


@pytest.mark.parametrize(("other", "spice"), [("Arrakis Liaison", 1), ("Diplomacy", 0), ("Spice Hunter", 2)])
def test_a_bond_needs_another_card_of_the_fremen_faction(other, spice):
    _, ana, *_ = start(hand=["Spice Hunter", other])
    assert ana.reveals().spice == spice


def test_guild_bankers_cheapen_every_copy_for_one_turn():
    _, ana, ben, _ = start(hand=["Guild Bankers", "Piter De Vries", "Lady Jessica", *TEN_PERSUASION[:3]])
    ben.has(hand=TEN_PERSUASION[:3])
    ana.reveals().buys(FLOW).buys(FLOW)
    assert (ana.persuasion, ana.vp) == (0, 2)
    ana.ends_turn()
    ben.reveals().is_refused("buy:the-spice-must-flow", "costs 9 persuasion; you have 6")


def test_a_trashed_spice_must_flow_keeps_its_point_and_returns_to_the_stack():
    table, ana, *_ = start(hand=["Guild Administrator", FLOW], vp=1)
    ana.sends("Guild Administrator", "Foldspace").trashes(FLOW)
    assert (ana.vp, table.reserve["the-spice-must-flow"]) == (1, 10)


@pytest.mark.parametrize(
    ("space", "spice"), [("Imperial Basin", 2), ("Hagga Basin", 4), ("The Great Flat", 8)]
)
def test_carryall_doubles_only_the_base_spice(space, spice):
    table, ana, *_ = start(hand=["Carryall"], water=2)
    table.has(bonus_spice={"The Great Flat": 2})
    assert ana.sends("Carryall", space).spice == spice


def test_a_played_cards_reveal_box_is_ignored():
    _, ana, *_ = start(played=["Stilgar", "Thufir Hawat"], deployed=1)
    assert ana.reveals().gained == {}


def test_the_row_refills_at_once_and_the_new_card_can_be_bought():
    table, ana, *_ = start(hand=["Convincing Argument"])
    table.has(row=["Scout"], imperium_top=["Dr. Yueh"])
    ana.reveals().buys("Scout").buys("Dr. Yueh").ends_turn()
    assert ana.names("discard") == ["Convincing Argument", "Dr. Yueh", "Scout"]
    assert len(table.row) == 5


def test_with_no_imperium_deck_a_gap_stays():
    table, ana, *_ = start(hand=["Convincing Argument"])
    table.has(row=["Scout"], emptied=["imperium_deck"])
    ana.reveals().buys("Scout")
    assert len(table.row) == 4


def test_the_discard_pile_is_shuffled_only_when_a_draw_needs_it():
    _, ana, *_ = start(hand=["Reconnaissance"], deck=["Stilgar"], discard=["Chani"])
    ana.sends("Reconnaissance", "Arrakeen")
    assert (ana.names("hand"), ana.deck, ana.names("discard")) == (["Stilgar"], [], ["Chani"])


def test_a_draw_runs_on_into_the_discards_and_stops_short_of_the_cards_in_play():
    _, ana, *_ = start(hand=["Reconnaissance"], deck=["Stilgar"], discard=["Chani"], water=2)
    assert ana.sends("Reconnaissance", "Research Station").names("hand") == ["Chani", "Stilgar"]


def test_a_trash_can_come_before_the_draw_that_would_reshuffle():
    _, ana, *_ = start(hand=["Fedaykin Death Commando"], deck=[], discard=["Dagger", "Stilgar"])
    ana.sends("Fedaykin Death Commando", "Arrakeen")
    ana.uses("Fedaykin Death Commando").trashes("Dagger", "discard").resolves()
    assert ana.names("hand") == ["Stilgar"]
