"""The original game's 40 Intrigue cards."""

import pytest

from tests.rules.imperium.cases import ORIGINAL, UNPLAYABLE, case, each, expected, net, thinly_tested
from tests.rules.imperium.table import Table

FLOW = "The Spice Must Flow"
COPIES = {"Ambush": 2, "Dispatch an Envoy": 2, "Master Tactician": 3, "Poison Snooper": 2, "Private Army": 2}

PLOT = [
    case("Bindu Suspension", "+1 cards", "skip"),
    case("Bindu Suspension", "+1 cards", "accept"),
    case("Bribery", "-2 solari, +1 fremen", "fremen", solari=2),
    case("Bribery", UNPLAYABLE, solari=1),
    case("Bypass Protocol", "", "arrakis-liaison", spice=1),
    case("Bypass Protocol", "-2 spice, +1 water", "2 spice", "chani", spice=2, table={"row": ["Chani"]}),
    case("Calculated Hire", "-1 spice", spice=1),
    case("Calculated Hire", UNPLAYABLE),
    case("Calculated Hire", UNPLAYABLE, spice=1, ben={"mentat": True}),
    case("CHOAM Shares", "-7 solari, +1 vp", solari=7),
    case("CHOAM Shares", UNPLAYABLE, solari=6),
    case("Councilor's Dispensation", "+2 spice", seated=True),
    case("Councilor's Dispensation", UNPLAYABLE),
    case("Dispatch an Envoy", ""),
    case("Double Cross", "-1 solari, +1 deployed", solari=1, ben={"deployed": 1}),
    case("Double Cross", "-1 solari", solari=1, garrison=12, ben={"deployed": 1}),
    case("Double Cross", UNPLAYABLE, solari=1, deployed=1),
    case("Double Cross", UNPLAYABLE, ben={"deployed": 1}),
    case("Favored Subject", "+1 emperor"),
    case("Guild Authorization", "+1 guild"),
    case("Infiltrate", ""),
    case("Know Their Ways", "+1 fremen"),
    case("Know Their Ways", "", fremen=6),
    case("Poison Snooper", "+1 cards", "draw", deck=["Dagger"]),
    case("Poison Snooper", "+4 solari", "trash", top=["Assassination Mission"]),
    case("Rapid Mobilization", "-7 garrison, +7 deployed", "deploy:7", garrison=7),
    case("Rapid Mobilization", "", "skip"),
    case("Refocus", "+1 cards"),
    case("Reinforcements", "-3 solari, +3 garrison", solari=3),
    case("Reinforcements", UNPLAYABLE, solari=2),
    case("Secret of the Sisterhood", "+1 bene_gesserit"),
    case("The Sleeper Must Awaken", "-4 spice, +1 vp", spice=4),
    case("The Sleeper Must Awaken", UNPLAYABLE, spice=3),
    case("Urgent Mission", "", agents_at=["Wealth"]),
    case("Water of Life", "-1 water, -1 spice, +3 cards", spice=1),
    case("Water of Life", "-1 water, -1 spice", spice=1, deck=[]),
    case("Water of Life", UNPLAYABLE, spice=1, water=0),
    case("Water of Life", UNPLAYABLE),
    case("Water Peddlers Union", "+1 water"),
    case("Windfall", "+2 solari"),
]
COMBAT = [
    case("Allied Armada", "-2 spice, +7 swords", spice=2, guild=4),
    case("Allied Armada", UNPLAYABLE, spice=2, guild=3),
    case("Allied Armada", UNPLAYABLE, spice=1, guild=4),
    case("Ambush", "+4 swords"),
    case("Master Tactician", "+3 swords", "swords"),
    case("Master Tactician", "-3 deployed, +3 garrison", "retreat", "retreat:3", deployed=4),
    case("Master Tactician", "", "retreat", "skip"),
    case("Private Army", "-2 spice, +5 swords", spice=2),
    case("Private Army", UNPLAYABLE, spice=1),
    case("Staged Incident", "-3 deployed, +1 vp", deployed=4),
    case("Staged Incident", UNPLAYABLE, deployed=2),
    case("Tiebreaker", "+2 swords"),
]
ENDGAME = [
    case("Corner the Market", "+1 vp", discard=[FLOW] * 2, ben={"top": [FLOW] * 2}),
    case("Corner the Market", "+2 vp", discard=[FLOW], top=[FLOW] * 2, ben={"discard": [FLOW] * 2}),
    case("Corner the Market", "+1 vp", discard=[FLOW]),
    case("Corner the Market", UNPLAYABLE, discard=[FLOW], ben={"discard": [FLOW]}),
    case("Plans Within Plans", "+1 vp", emperor=3, guild=3, fremen=3, bene_gesserit=2),
    case("Plans Within Plans", "+2 vp", emperor=3, guild=3, fremen=3, bene_gesserit=3),
    case("Plans Within Plans", UNPLAYABLE, emperor=3, guild=3, fremen=2, bene_gesserit=2),
    case("Tiebreaker", "+10 spice"),
]
VICTORY = [
    case("Demand Respect", "+1 guild", "guild", spice=1),
    case("Demand Respect", "-2 spice, +2 guild, +1 vp", "2 spice", "guild", spice=2),
    case("To the Victor...", "+3 spice"),
]
LASTING = [case("Charisma", "+2 persuasion"), case("Recruitment Mission", "+1 persuasion")]


def start(**has):
    table = Table()
    table.players[0].has(**has)
    return table, *table.players


@each(PLOT)
def test_a_plot_gives_what_is_printed(one):
    assert ORIGINAL.play(one, "plot") == expected(one)


@each(COMBAT)
def test_a_combat_card_gives_what_is_printed(one):
    assert ORIGINAL.play(one, "combat") == expected(one)


@each(ENDGAME)
def test_an_endgame_card_gives_what_is_printed(one):
    assert ORIGINAL.play(one, "endgame") == expected(one)


@each(VICTORY)
def test_a_card_for_winning_waits_until_after_the_rewards(one):
    ana = ORIGINAL.arranged(one, "combat", intrigue=[one.name], deployed=1)
    assert ana.options == ["pass"]
    ana.passes().plays(one.name).picks(*one.picks)
    assert ana.gained == net("+6 solari", one.gains)


@each(LASTING)
def test_a_lasting_plot_lies_face_up_until_the_reveal_turn_ends(one):
    table, ana, *_ = start(intrigue=[one.name], hand=["Diplomacy"])
    ana.plays(one.name).sends("Diplomacy", "Wealth").ends_turn()
    assert (ana.intrigue, table.intrigue_discard) == ([], [])
    table.others_reveal(until=ana).marks()
    assert ana.reveals().gained == net(one.gains)
    ana.ends_turn()
    assert len(table.intrigue_discard) == 1


@each(LASTING)
def test_a_lasting_plot_works_when_played_after_revealing(one):
    _, ana, *_ = start(intrigue=[one.name])
    assert ana.reveals().plays(one.name).gained == net(one.gains)


def test_every_card_is_tested_at_each_of_its_timings_and_at_no_other():
    cards = Table().game.catalog.intrigue
    tested = {one.name for one in PLOT + COMBAT + ENDGAME + VICTORY + LASTING}
    copies = {piece.name: piece.copies for piece in ORIGINAL.components("intrigue")}

    assert copies == {name: COPIES.get(name, 1) for name in tested}
    assert sum(copies.values()) == 40
    for timing, cases in {"plot": PLOT, "combat": COMBAT, "endgame": ENDGAME, "victory": VICTORY}.items():
        assert thinly_tested(cards, timing, cases) == []


def test_poison_snooper_sees_nothing_in_an_empty_deck():
    _, ana, *_ = start(intrigue=["Poison Snooper"], deck=[], discard=["Dagger"])
    ana.plays("Poison Snooper")
    assert (ana.asked, ana.gained, ana.names("discard")) == ("turn", {}, ["Dagger"])


def test_poison_snooper_shows_the_card_to_its_player_alone():
    table, ana, ben, _ = start(intrigue=["Poison Snooper"], top=["Stilgar"])
    assert ana.option("Poison Snooper").final
    ana.plays("Poison Snooper").picks("draw")
    assert "Stilgar" in table.story(ana)
    assert "Stilgar" not in table.story(ben)


def test_a_card_drawn_in_the_reveal_turn_is_revealed_and_can_make_a_bond():
    _, ana, *_ = start(hand=["Spice Hunter"], intrigue=["Poison Snooper"], top=["Arrakis Liaison"])
    ana.reveals().plays("Poison Snooper").picks("draw")
    assert (ana.hand, ana.persuasion, ana.spice) == ([], 3, 1)


def test_refocus_shuffles_in_the_discard_pile_but_not_the_cards_in_play():
    _, ana, *_ = start(intrigue=["Refocus"], deck=[], discard=["Stilgar"], played=["Chani"])
    ana.plays("Refocus")
    assert (ana.names("hand"), ana.names("played"), ana.discard) == (["Stilgar"], ["Chani"], [])


def test_refocus_shuffles_even_with_no_discards():
    table, ana, *_ = start(intrigue=["Refocus"])
    before = table.begins().game.chance.counter
    ana.plays("Refocus")
    assert table.game.chance.counter == before + 1


def test_bindu_suspension_passes_a_turn_without_revealing():
    table, ana, ben, _ = start(intrigue=["Bindu Suspension"], top=["Diplomacy"])
    ana.plays("Bindu Suspension").accepts()
    assert table.waiting == [ben]
    table.others_reveal(until=ana)
    assert ana.options == ["agent:diplomacy", "reveal"]


def test_bindu_suspension_must_be_the_first_act():
    _, ana, *_ = start(intrigue=["Bindu Suspension", "Windfall"])
    ana.plays("Windfall").is_refused("intrigue:bindu-suspension", "start of your turn")


def test_bypass_protocol_acquires_on_the_spot_and_never_foldspace():
    table, ana, *_ = start(intrigue=["Bypass Protocol"])
    table.has(row=["Crysknife", "Duncan Idaho", "Chani", "Opulence", "Stilgar"], imperium_top=["Scout"])
    assert ana.plays("Bypass Protocol").offered("buy") == ["crysknife", "arrakis-liaison"]
    ana.buys("Crysknife")
    assert (ana.names("discard"), ana.persuasion, table.row[0]) == (["Crysknife"], 0, "scout")


def test_bypass_protocol_for_spice_puts_a_card_of_up_to_five_on_the_deck_in_plain_sight():
    table, ana, ben, _ = start(intrigue=["Bypass Protocol"], spice=2)
    table.has(row=["Stilgar", "Opulence"])
    assert "opulence" not in ana.plays("Bypass Protocol").picks("2 spice").offered("buy")
    ana.buys("Stilgar")
    assert ana.deck[-1] == "stilgar"
    assert "Stilgar to the top of their deck" in table.story(ben)


def test_recruitment_mission_does_nothing_for_a_card_acquired_before_the_reveal_turn():
    _, ana, *_ = start(intrigue=["Recruitment Mission", "Bypass Protocol"])
    ana.plays("Recruitment Mission").plays("Bypass Protocol").buys("Arrakis Liaison")
    assert (ana.asked, ana.names("discard")) == ("turn", ["Arrakis Liaison"])


def test_recruitment_mission_asks_for_each_card_acquired_after_it():
    table, ana, *_ = start(intrigue=["Recruitment Mission"], hand=["Convincing Argument"])
    table.has(row=["Scout", "Dr. Yueh", "Sardaukar Infantry"])
    ana.reveals().buys("Scout").plays("Recruitment Mission")
    ana.buys("Dr. Yueh").accepts().buys("Sardaukar Infantry").declines()
    assert (ana.deck[-1], ana.names("discard")) == ("dr-yueh", ["Sardaukar Infantry", "Scout"])


def test_double_cross_hits_the_opponent_chosen():
    _, ana, ben, cy = start(intrigue=["Double Cross"], solari=1)
    ben.has(deployed=2)
    cy.has(deployed=2)
    ana.plays("Double Cross").picks("Cy")
    assert (ben.gained, cy.gained, cy.supply, ana.supply) == ({}, net("-1 deployed"), 8, 8)


def test_calculated_hire_takes_the_mentat_and_leaves_its_space_free():
    table, ana, *_ = start(intrigue=["Calculated Hire"], spice=1)
    ana.plays("Calculated Hire")
    assert (len(ana.agents), table.mentat, table.agents) == (3, ana.seat, {})


def test_urgent_mission_frees_an_agent_for_this_very_turn():
    _, ana, *_ = start(intrigue=["Urgent Mission"], hand=["Diplomacy"], agents_at=["Wealth", "Carthag"])
    ana.plays("Urgent Mission").picks("Wealth").sends("Diplomacy", "Wealth")
    assert ana.gained == net("+1 emperor, +2 solari")


def test_an_agent_recalled_after_sending_waits_for_a_later_turn():
    table, ana, *_ = start(intrigue=["Urgent Mission"], hand=["Diplomacy", "Dagger"])
    ana.sends("Diplomacy", "Wealth").plays("Urgent Mission").is_refused("agent:dagger", "already sent")
    assert (len(ana.agents), table.agents) == (2, {})


def test_dispatch_an_envoy_adds_icons_for_this_turn_only():
    table, ana, *_ = start(intrigue=["Dispatch an Envoy"], hand=["Convincing Argument", "Dagger"])
    assert ana.plays("Dispatch an Envoy").offered("agent") == ["convincing-argument", "dagger"]
    assert {"hall-of-oratory", "wealth", "foldspace", "secrets"} <= set(ana.sends("Dagger").offered("space"))
    ana.picks("Wealth").ends_turn()
    table.others_reveal(until=ana)
    assert ana.options == ["reveal"]


def test_infiltrate_ignores_only_opponents_agents():
    _, ana, ben, _ = start(intrigue=["Infiltrate"], hand=["Diplomacy"], agents_at=["Secrets"])
    ben.has(agents_at=["Wealth"])
    ana.plays("Infiltrate").sends("Diplomacy").is_refused("space:secrets", "Your own Agent")
    assert ana.picks("Wealth").gained == net("+1 emperor, +2 solari")


@pytest.mark.parametrize("card", ["Infiltrate", "Dispatch an Envoy"])
def test_an_access_plot_may_be_played_after_the_agent_is_sent(card):
    _, ana, *_ = start(intrigue=[card], hand=["Diplomacy"])
    assert ana.sends("Diplomacy", "Wealth").can_play(card)


def test_a_plot_is_too_late_in_the_endgame():
    table = Table(at="recall").has(last_round=True)
    ana = table.players[0].has(intrigue=["CHOAM Shares", "The Sleeper Must Awaken"], solari=7, spice=4)
    assert ana.options == ["pass"]


def test_an_empty_intrigue_deck_is_remade_from_its_discards():
    table, ana, *_ = start(hand=["Reconnaissance"])
    table.has(emptied=["intrigue_deck"])
    ana.sends("Reconnaissance", "Carthag")
    assert (len(ana.intrigue), len(table.intrigue_deck), table.intrigue_discard) == (1, 39, [])
