"""The original game's eight Leaders."""

import pytest

from tests.rules.imperium.cases import ORIGINAL, USE, case, each, net
from tests.rules.imperium.table import Table

PAUL = "Paul Atreides"
LETO = "Duke Leto Atreides"
BARON = "Baron Vladimir Harkonnen"
RABBAN = 'Glossu "The Beast" Rabban'
ILBAN = "Count Ilban Richese"
HELENA = "Helena Richese"
MEMNON = "Earl Memnon Thorvald"
ARIANA = "Countess Ariana Thorvald"

SIGNETS = [
    case(PAUL, "+1 cards"),
    case(LETO, "-1 spice, +1 guild", USE, spice=1, fremen=1, ben={"guild": 1, "fremen": 1}),
    case(LETO, "", spice=1, guild=1, ben={"guild": 1}),
    case(LETO, "", ben={"guild": 1}),
    case(BARON, "-1 solari, +1 intrigue", USE, solari=1),
    case(BARON, ""),
    case(RABBAN, "+1 garrison", guild=3),
    case(RABBAN, "+2 garrison", guild=4),
    case(ILBAN, "+1 solari"),
    case(HELENA, "", "scout", table={"row": ["Scout"]}),
    case(MEMNON, "+1 spice"),
    case(ARIANA, "+1 water"),
]


def start(leader, **has):
    table = Table()
    table.players[0].has(leader=leader, **has)
    return table, *table.players


@each(SIGNETS)
def test_a_signet_ring_gives_its_leaders_ability(one):
    led = one._replace(has={**one.has, "leader": one.name})
    gained, printed = ORIGINAL.send(led, "Signet Ring", {"landsraad"}, source=one.name)
    assert gained == printed


def test_every_leader_has_a_signet_case_and_a_test_of_their_ability():
    assert {one.name for one in SIGNETS} == ORIGINAL.names("leader")
    tested = {name.split("_")[1] for name in globals() if name.startswith("test_")}
    assert [name for name in ORIGINAL.names("leader") if tested.isdisjoint(name.lower().split())] == []


def test_a_revealed_signet_ring_does_not_use_the_ability():
    _, ana, *_ = start(MEMNON, hand=["Signet Ring"])
    assert ana.reveals().gained == net("+1 persuasion")


def test_paul_alone_sees_the_top_of_his_deck_even_out_of_turn():
    _, ana, ben, _ = start(PAUL, top=["Stilgar", "Chani"])
    ana.reveals().ends_turn()
    assert ana.view.state.players[0].deck[-2:] == ["?", "stilgar"]
    assert ben.view.state.players[0].deck[-1] == ben.view.state.players[1].deck[-1] == "?"


def test_paul_cannot_undo_a_trash_that_shows_him_the_next_card():
    _, ana, *_ = start(PAUL, intrigue=["Poison Snooper"])
    assert ana.plays("Poison Snooper").option("trash").final


def test_paul_does_not_shuffle_an_empty_deck_for_a_look():
    _, ana, *_ = start(PAUL, deck=[], discard=["Stilgar"])
    assert (ana.view.state.players[0].deck, ana.discard) == ([], ["stilgar"])


@pytest.mark.parametrize(
    ("space", "price"),
    [("Mentat", 1), ("Rally Troops", 3), ("High Council", 4), ("Swordmaster", 7), ("Hall of Oratory", 0)],
)
def test_leto_needs_and_pays_one_solari_less(space, price):
    _, ana, *_ = start(LETO, hand=["Dagger"], solari=price)
    assert ana.sends("Dagger", space).solari == 0


def test_leto_chooses_among_the_factions_where_he_trails():
    _, ana, ben, cy = start(LETO, hand=["Signet Ring"], spice=1, guild=2, fremen=1)
    ben.has(emperor=1, guild=2)
    cy.has(fremen=2)
    assert ana.sends("Signet Ring", "Hall of Oratory").uses(LETO).offered("influence") == [
        "emperor",
        "fremen",
    ]


def test_leto_pays_in_full_for_cards_and_other_spaces():
    _, ana, *_ = start(LETO, hand=["Diplomacy"], solari=1, spice=3, intrigue=["Bribery"])
    assert not ana.can_play("Bribery")
    assert ana.why_not("space", "Conspire").rule == "space-cost"


def plotting(**has):
    return start(BARON, masterstroke=("guild", "fremen"), **has)


def test_baron_chooses_in_secret_before_the_first_hand_and_conflict():
    table = Table.new_game(leaders="picked")
    baron = table.waiting[0].picks(BARON)
    table.waiting[0].picks(PAUL)
    table.waiting[0].picks(ILBAN)
    assert (table.waiting, len(baron.options), baron.hand, table.conflict) == ([baron], 6, [], "")

    baron.picks("Spacing Guild and Fremen")

    other = table.players[baron.seat - 1]
    assert other.view.state.players[baron.seat].masterstroke == ("?", "?")
    assert "Spacing Guild and Fremen" in table.story(baron)
    assert "Spacing Guild and Fremen" not in table.story(other)


@pytest.mark.parametrize(("troops", "bonus"), [(4, 1), (3, 0)])
def test_baron_strikes_on_deploying_four(troops, bonus):
    _, ana, *_ = plotting(hand=["Diplomacy"])
    ana.sends("Diplomacy", "Hardy Warriors").deploys(troops)
    assert (ana.guild, ana.fremen, ana.emperor) == (bonus, 1 + bonus, 0)


def test_baron_adds_up_every_deployment_of_a_turn():
    _, ana, ben, _ = plotting(hand=["Sardaukar Legion"], intrigue=["Double Cross"], solari=1)
    ben.has(deployed=1)
    assert ana.reveals().uses("Sardaukar Legion").deploys(3).guild == 0
    assert ana.plays("Double Cross").guild == 1


def test_the_barons_masterstroke_does_not_add_up_two_turns():
    table, ana, *_ = plotting(hand=["Diplomacy", "Reconnaissance"])
    ana.sends("Diplomacy", "Stillsuits").deploys(2).ends_turn()
    table.others_reveal(until=ana)
    assert ana.sends("Reconnaissance", "Carthag").deploys(2).guild == 0


def test_the_barons_masterstroke_works_once_a_game():
    table, ana, *_ = plotting(hand=["Diplomacy"], intrigue=["Rapid Mobilization"], garrison=8)
    ana.sends("Diplomacy", "Hardy Warriors").deploys(4).ends_turn()
    table.others_reveal(until=ana)
    assert ana.plays("Rapid Mobilization").deploys(4).guild == 1


def test_baron_counts_a_redeployed_troop_once():
    _, ana, *_ = plotting(hand=["Scout", "Sardaukar Legion"], intrigue=["Rapid Mobilization"])
    ana.reveals().uses("Sardaukar Legion").deploys(3).uses("Scout").picks("retreat:2")
    assert ana.plays("Rapid Mobilization").deploys(2).guild == 0


def test_rabban_starts_richer():
    ana, ben, _ = Table(leaders=[RABBAN]).players
    assert [(p.spice, p.solari, p.water) for p in (ana, ben)] == [(1, 1, 1), (0, 0, 1)]


def test_rabban_deploys_his_signets_troops_with_an_alliance_won_this_turn():
    _, ana, *_ = start(RABBAN, hand=["Signet Ring"], guild=3, intrigue=["Guild Authorization"])
    assert ana.sends("Signet Ring", "Imperial Basin").plays("Guild Authorization").may_deploy == 4


@pytest.mark.parametrize(
    ("space", "cards"),
    [("Mentat", 2), ("Rally Troops", 1), ("High Council", 1), ("Swordmaster", 1), ("Hall of Oratory", 0)],
)
def test_ilban_draws_when_a_space_costs_solari(space, cards):
    _, ana, *_ = start(ILBAN, hand=["Dagger"], solari=8)
    assert len(ana.sends("Dagger", space).hand) == cards


def test_ilban_draws_nothing_for_other_payments():
    _, ana, *_ = start(ILBAN, hand=["Firm Grip"], spice=4, intrigue=["Bribery"])
    ana.sends("Firm Grip", "Conspire").uses("Firm Grip", "Fremen").plays("Bribery").picks("guild")
    assert (ana.solari, ana.hand) == (1, [])


def test_helena_is_not_blocked_from_landsraad_or_city_spaces():
    _, ana, ben, cy = start(HELENA, hand=["Signet Ring"], agents_at=["Arrakeen"])
    ben.has(agents_at=["Hall of Oratory", "Carthag"])
    cy.has(agents_at=["Secure Contract", "Sietch Tabr"])
    open_spaces = set(ana.sends("Signet Ring").offered("space"))
    assert open_spaces == {"hall-of-oratory", "carthag", "imperial-basin", "hagga-basin"}


def manipulating(card, **has):
    """Helena has set a card aside, and it is Ben's turn."""
    table, ana, ben, _ = start(HELENA, **has)
    ana.has(hand=["Signet Ring"])
    ben.has(hand=["Piter De Vries", "Lady Jessica"])
    table.has(row=[card], imperium_top=["Opulence"])
    ana.sends("Signet Ring", "Hall of Oratory").resolves().picks(card).ends_turn()
    return table, ana, ben


def test_helena_alone_buys_her_card_for_one_less_and_gets_its_bonus():
    table, ana, ben = manipulating("Chani", hand=["Convincing Argument", "Diplomacy"])
    assert table.row[0] == "opulence"
    ben.reveals().is_refused("buy:chani", "is not on offer to you").ends_turn()
    table.others_reveal(until=ana)
    ana.reveals().buys("Chani")
    assert (ana.persuasion, ana.water, ana.names("discard")) == (0, 2, ["Chani"])


def test_helenas_unbought_card_leaves_the_game():
    table, ana, _ = manipulating("Chani")
    table.others_reveal()
    assert (ana.set_aside, table.removed) == ((), ("card.chani",))


@pytest.mark.parametrize(("card", "reached"), [("Crysknife", True), ("Duncan Idaho", False)])
def test_bypass_protocol_goes_by_the_printed_cost_of_helenas_card(card, reached):
    table, ana, _ = manipulating(card, intrigue=["Bypass Protocol"])
    table.others_reveal(until=ana)
    assert any(offer.startswith("aside:") for offer in ana.plays("Bypass Protocol").offered("buy")) == reached


def test_memnon_gains_influence_with_his_seat():
    _, ana, *_ = start(MEMNON, hand=["Dagger"], solari=5)
    assert ana.sends("Dagger", "High Council").picks("fremen").gained == net("-5 solari, +1 fremen")


def test_memnon_gains_nothing_from_anothers_seat():
    _, ana, ben, _ = start(MEMNON)
    ben.has(hand=["Dagger"], solari=5)
    ana.reveals().ends_turn()
    ben.sends("Dagger", "High Council")
    assert (ana.asked, ana.gained, ben.options) == (None, {}, ["end"])


@pytest.mark.parametrize(
    ("card", "space", "spice"),
    [
        ("Signet Ring", "Imperial Basin", 0),
        ("Signet Ring", "Hagga Basin", 1),
        ("Carryall", "The Great Flat", 7),
    ],
)
def test_ariana_harvests_one_less_and_draws(card, space, spice):
    table, ana, *_ = start(ARIANA, hand=[card], water=2)
    table.has(bonus_spice={"The Great Flat": 2} if card == "Carryall" else {})
    ana.sends(card, space)
    assert (ana.spice, len(ana.hand), table.bonus_spice["the-great-flat"]) == (spice, 1, 0)


def test_ariana_takes_other_spice_in_full():
    _, ana, ben, _ = start(ARIANA, hand=["Worm Riders"], controls=["Imperial Basin"])
    ben.has(hand=["Signet Ring"])
    ana.sends("Worm Riders", "Secure Contract").ends_turn()
    ben.sends("Signet Ring", "Imperial Basin")
    assert ana.gained == net("+3 spice, +3 solari")
