"""The original game's 22 spaces, and the rules of sending an Agent."""

import pytest

from tests.rules.imperium.cases import ORIGINAL, USE, case, each, net
from tests.rules.imperium.table import Table

CARD_FOR = {"landsraad": "Dagger", "city": "Reconnaissance", "trade": "Dune, the Desert Planet"}
ICONS = {
    "emperor": ["Conspire", "Wealth"],
    "guild": ["Heighliner", "Foldspace"],
    "bene_gesserit": ["Selective Breeding", "Secrets"],
    "fremen": ["Hardy Warriors", "Stillsuits"],
    "landsraad": ["High Council", "Hall of Oratory", "Mentat", "Rally Troops", "Swordmaster"],
    "city": ["Arrakeen", "Carthag", "Research Station", "Sietch Tabr"],
    "trade": ["Sell Melange", "Secure Contract", "Imperial Basin", "Hagga Basin", "The Great Flat"],
}
CARDS = {space: CARD_FOR.get(icon, "Diplomacy") for icon, spaces in ICONS.items() for space in spaces}
COMBAT = {"Heighliner", *ICONS["fremen"], *ICONS["city"], "Imperial Basin", "Hagga Basin", "The Great Flat"}

VISITS = [
    case("Conspire", "-4 spice, +1 emperor, +5 solari, +2 garrison, +1 intrigue", spice=4),
    case("Wealth", "+1 emperor, +2 solari"),
    case("Heighliner", "-6 spice, +1 guild, +5 garrison, +2 water", spice=6),
    case("Foldspace", "+1 guild"),
    case("Selective Breeding", "-2 spice, +1 bene_gesserit, +2 cards", USE, "trash:play:diplomacy", spice=2),
    case("Secrets", "+1 bene_gesserit, +1 intrigue"),
    case("Hardy Warriors", "-1 water, +1 fremen, +2 garrison", water=1),
    case("Stillsuits", "+1 fremen, +1 water"),
    case("High Council", "-5 solari", solari=5),
    case("Hall of Oratory", "+1 garrison"),
    case("Mentat", "-2 solari, +1 cards", solari=2),
    case("Rally Troops", "-4 solari, +4 garrison", solari=4),
    case("Swordmaster", "-8 solari", solari=8),
    case("Sell Melange", "-2 spice, +6 solari", spice=2),
    case("Sell Melange", "-3 spice, +8 solari", "pay:3", spice=9),
    case("Sell Melange", "-4 spice, +10 solari", "pay:4", spice=9),
    case("Sell Melange", "-5 spice, +12 solari", "pay:5", spice=9),
    case("Secure Contract", "+3 solari"),
    case("Arrakeen", "+1 garrison, +1 cards"),
    case("Carthag", "+1 garrison, +1 intrigue"),
    case("Research Station", "-2 water, +3 cards", water=2),
    case("Sietch Tabr", "+1 garrison, +1 water", fremen=2),
    case("Imperial Basin", "+1 spice"),
    case("Hagga Basin", "-1 water, +2 spice", water=1),
    case("The Great Flat", "-2 water, +3 spice", water=2),
    case("The Great Flat", "-2 water, +7 spice", water=2, table={"bonus_spice": {"The Great Flat": 4}}),
]
NEEDS = {
    "Conspire": ("spice", 4),
    "Heighliner": ("spice", 6),
    "Selective Breeding": ("spice", 2),
    "Hardy Warriors": ("water", 1),
    "High Council": ("solari", 5),
    "Mentat": ("solari", 2),
    "Rally Troops": ("solari", 4),
    "Swordmaster": ("solari", 8),
    "Sell Melange": ("spice", 2),
    "Research Station": ("water", 2),
    "Sietch Tabr": ("fremen", 2),
    "Hagga Basin": ("water", 1),
    "The Great Flat": ("water", 2),
}


def start(**has):
    table = Table()
    table.players[0].has(**has)
    return table, *table.players


@each(VISITS)
def test_a_visit_gives_what_the_space_prints(one):
    ana = ORIGINAL.visit(one, CARDS[one.name])

    assert ana.gained == net(one.gains)
    recruits = net(one.gains).get("garrison", 0)
    assert ana.may_deploy == (recruits + 2 if one.name in COMBAT else 0)
    assert not any(ana.table.bonus_spice.values())


@pytest.mark.parametrize("space", NEEDS)
def test_one_short_of_the_cost_or_requirement(space):
    what, n = NEEDS[space]
    _, ana, *_ = start(hand=[CARDS[space]], **{what: n - 1})

    refusal = ana.why_not("space", space)

    assert refusal.rule == ("space-requirement" if what == "fremen" else "space-cost")
    assert f"you have {n - 1}" in refusal.reason
    assert space.lower().replace(" ", "-") not in ana.sends(CARDS[space]).offered("space")


def test_every_space_has_a_visit_and_its_printed_icon():
    spaces = Table().game.catalog.spaces.values()
    assert {one.name for one in VISITS} == ORIGINAL.names("space")
    assert {(space.icon, space.name) for space in spaces} == {(i, s) for i in ICONS for s in ICONS[i]}


def test_a_cards_gain_cannot_pay_for_the_space():
    _, ana, *_ = start(hand=["Stilgar"], water=0)
    ana.sends("Stilgar").is_refused("space:hardy-warriors", "costs 1 water; you have 0", "space-cost")


def test_a_plot_played_first_can_pay_for_the_space():
    _, ana, *_ = start(hand=["Dagger"], solari=3, intrigue=["Windfall"])
    ana.plays("Windfall").sends("Dagger", "High Council")
    assert (ana.seated, ana.solari) == (True, 0)


def test_a_harvest_can_pay_an_arrow_cost():
    _, ana, *_ = start(hand=["Fremen Camp"])
    ana.sends("Fremen Camp", "Hagga Basin").uses("Fremen Camp")
    assert ana.gained == net("-1 water, +3 garrison")


def test_an_arrow_cost_is_paid_at_most_once():
    _, ana, *_ = start(hand=["Duncan Idaho"], water=2)
    ana.sends("Duncan Idaho", "Carthag").uses("Duncan Idaho")
    assert (ana.water, ana.effects("Duncan Idaho")) == (1, [])


def test_selective_breeding_without_a_trash_draws_nothing():
    _, ana, *_ = start(hand=["Diplomacy"], spice=2)
    ana.sends("Diplomacy", "Selective Breeding").ends_turn()
    assert ana.gained == net("-2 spice, +1 bene_gesserit")


@pytest.mark.parametrize(
    ("card", "own_gain"),
    [("Seek Allies", ""), ("Foldspace", "+1 cards"), ("Power Play", "+1 bene_gesserit, +1 vp")],
)
def test_a_card_that_trashes_itself_can_pay_for_selective_breeding(card, own_gain):
    _, ana, *_ = start(hand=[card], spice=2)
    ana.sends(card, "Selective Breeding").uses("Selective Breeding").trashes(card, "play").ends_turn()
    assert ana.gained == net("-2 spice, +1 bene_gesserit, +2 cards", own_gain)


def test_sell_melange_takes_two_to_five():
    _, ana, *_ = start(hand=["Signet Ring"], spice=10)
    assert ana.sends("Signet Ring", "Sell Melange").offered("pay") == ["5", "4", "3", "2"]


def test_foldspace_goes_to_the_discard_pile():
    table, ana, *_ = start(hand=["Diplomacy"])
    ana.sends("Diplomacy", "Foldspace")
    assert (ana.names("discard"), table.reserve["foldspace"]) == (["Foldspace"], 5)


def test_an_empty_foldspace_stack_gives_only_the_influence():
    table, ana, *_ = start(hand=["Diplomacy"])
    table.has(emptied=["Foldspace"])
    ana.sends("Diplomacy", "Foldspace")
    assert (ana.gained, ana.discard) == (net("+1 guild"), [])


def test_a_played_foldspace_returns_to_its_stack():
    table, ana, *_ = start(hand=["Foldspace"])
    ana.sends("Foldspace", "Wealth")
    assert (table.reserve["foldspace"], ana.played, ana.trashed) == (6, [], ())


@pytest.mark.parametrize(("space", "has"), [("high-council", "seated"), ("swordmaster", "swordmaster")])
def test_the_high_council_and_the_swordmaster_are_visited_once_a_game(space, has):
    _, ana, *_ = start(hand=["Dagger"], solari=20, **{has: True})
    ana.sends("Dagger").is_refused(f"space:{space}", "is open only if you have no", "once-per-game")


def test_a_council_seat_persuades_from_this_round_on_and_leaves_the_space_to_others():
    table, ana, ben, _ = start(hand=["Dagger"], solari=5)
    ben.has(solari=5, top=["Dagger"])
    ana.sends("Dagger", "High Council").ends_turn()
    table.others_reveal(until=ana)
    assert ana.reveals().persuasion == 2
    ana.ends_turn()
    assert ben.sends("Dagger", "High Council").seated


def test_the_swordmaster_serves_at_once_and_in_every_later_round():
    table, ana, ben, _ = start(hand=["Dagger"], solari=8)
    ana.sends("Dagger", "Swordmaster").ends_turn()
    assert len(ana.agents) == 2
    table.others_reveal()
    assert (table.round, len(ana.agents), len(ben.agents)) == (2, 3, 2)


def test_hall_of_oratory_persuades_only_its_visitor():
    _, ana, ben, _ = start(agents_at=["Hall of Oratory"])
    assert ana.reveals().persuasion == 1
    ana.ends_turn()
    assert ben.reveals().persuasion == 0


def test_the_hall_gives_no_persuasion_once_the_agent_has_left():
    _, ana, *_ = start(agents_at=["Hall of Oratory"], intrigue=["Urgent Mission"])
    assert ana.plays("Urgent Mission").reveals().persuasion == 0


def test_two_agents_in_the_hall_persuade_once():
    _, ana, *_ = start(agents_at=["Hall of Oratory", "Hall of Oratory"])
    assert ana.reveals().persuasion == 1


def test_the_mentat_is_a_third_agent_for_this_round_only():
    table, ana, *_ = start(hand=["Dagger", "Diplomacy"], solari=2, agents_at=["Carthag"])
    ana.sends("Dagger", "Mentat").ends_turn()
    table.others_reveal(until=ana)
    ana.sends("Diplomacy", "Wealth").ends_turn()
    assert ana.options == ["reveal"]
    table.others_reveal()
    assert (table.round, len(ana.agents), table.mentat) == (2, 2, -1)


def test_with_the_mentat_gone_its_space_only_draws():
    table, ana, ben, _ = start(hand=["Dagger"], solari=2)
    ben.has(mentat=True)
    ana.sends("Dagger", "Mentat")
    assert (ana.gained, len(ana.agents), table.mentat) == (net("-2 solari, +1 cards"), 1, ben.seat)


def test_the_mentat_sent_to_its_own_space_stays_there():
    _, ana, *_ = start(hand=["Dagger"], solari=2, mentat=True, agents_at=["Wealth", "Carthag"])
    ana.sends("Dagger", "Mentat")
    assert (ana.gained, ana.agents) == (net("-2 solari, +1 cards"), [])


@pytest.mark.parametrize(
    ("garrison", "recruits", "most"), [(3, 5, 7), (11, 1, 3)], ids=["full supply", "short supply"]
)
def test_recruits_and_two_more_may_deploy(garrison, recruits, most):
    _, ana, *_ = start(hand=["Diplomacy"], spice=6, garrison=garrison)
    ana.sends("Diplomacy", "Heighliner")
    assert (ana.gained["garrison"], ana.may_deploy) == (recruits, most)


def test_a_deployment_can_be_made_in_parts():
    _, ana, *_ = start(hand=["Diplomacy"], garrison=6)
    assert ana.sends("Diplomacy", "Hardy Warriors").deploys(1).may_deploy == 3
    assert ana.deploys(3).may_deploy == 0


@pytest.mark.parametrize(("space", "more"), [("Stillsuits", 3), ("Wealth", 0)])
def test_late_reinforcements_deploy_only_at_a_combat_space(space, more):
    _, ana, *_ = start(hand=["Diplomacy"], solari=3, intrigue=["Reinforcements"])
    ana.sends("Diplomacy", space)
    if more:
        ana.deploys(2)
    assert ana.plays("Reinforcements").may_deploy == more


def test_reinforcements_deploy_in_the_reveal_turn_without_the_garrison():
    _, ana, *_ = start(solari=3, intrigue=["Reinforcements"])
    assert ana.reveals().plays("Reinforcements").may_deploy == 3


def test_the_emperors_bonus_troops_deploy_from_a_combat_space():
    _, ana, *_ = start(hand=["Diplomacy"], emperor=3, intrigue=["Favored Subject"])
    assert ana.plays("Favored Subject").sends("Diplomacy", "Stillsuits").may_deploy == 4


def test_the_emperors_bonus_troops_stay_home_in_a_reveal_turn():
    _, ana, *_ = start(emperor=3, intrigue=["Favored Subject"])
    ana.reveals().plays("Favored Subject")
    assert (ana.garrison, ana.may_deploy) == (5, 0)


def test_a_deployment_by_a_card_leaves_the_spaces_two():
    _, ana, *_ = start(hand=["Diplomacy"], garrison=5, intrigue=["Rapid Mobilization"])
    ana.sends("Diplomacy", "Stillsuits").plays("Rapid Mobilization").deploys(3)
    assert ana.may_deploy == 2


@pytest.mark.parametrize(
    ("space", "income"), [("Arrakeen", "+1 solari"), ("Carthag", "+1 solari"), ("Imperial Basin", "+1 spice")]
)
def test_a_controller_is_paid_for_a_visit_by_anyone(space, income):
    _, ana, ben, cy = start(hand=["Signet Ring"])
    ben.has(controls=[space])
    cy.has(controls={"Arrakeen", "Carthag", "Imperial Basin"} - {space})
    ana.sends("Signet Ring", space)
    assert (ben.gained, cy.gained) == (net(income), {})


def test_a_controller_is_paid_for_their_own_visit():
    _, ana, *_ = start(hand=["Signet Ring"], controls=["Imperial Basin"])
    assert ana.sends("Signet Ring", "Imperial Basin").gained == net("+2 spice")


def test_makers_add_spice_where_no_agent_stands():
    table = Table(at="recall").has(bonus_spice={"The Great Flat": 2})
    table.players[0].has(agents_at=["Hagga Basin"])
    assert table.bonus_spice == {"imperial-basin": 1, "hagga-basin": 0, "the-great-flat": 3}


def test_secrets_steals_from_each_who_holds_four_and_only_the_two_learn_what():
    table = Table(players=4)
    ana, ben, cy, dee = table.players
    ana.has(hand=["Diplomacy"])
    ben.has(intrigue=["Bribery", "Charisma", "Refocus"])
    cy.has(intrigue=["Ambush", "Ambush", "Private Army", "Private Army"])
    dee.has(intrigue=["Master Tactician"] * 3 + ["Poison Snooper"] * 2 + ["Windfall"])

    ana.sends("Diplomacy", "Secrets")

    assert [len(player.intrigue) for player in table.players] == [3, 3, 3, 5]
    stolen = next(name for name in ana.names("intrigue") if name in ("Ambush", "Private Army"))
    assert [stolen in table.story(player) for player in (ana, ben, cy, dee, None)] == [1, 0, 1, 0, 0]
