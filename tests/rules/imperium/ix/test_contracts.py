from random import Random

import pytest

import rules
from tests.rules.imperium.ix.tables import DUNE, seated
from tests.rules.imperium.table import Table

NEGOTIATOR = {"negotiators": 1}


def at_set_up(players):
    table = Table.new_game("uprising", players, ix="on", choam="on", leaders="picked")
    while (first := table.waiting[0]).asked != "starting_contract":
        first.picks(first.options[0])
    return table


def holding(contract, **has):
    table, ana, _, _ = seated(game="uprising", choam="on")
    table.has(contracts=["Deliver Supplies"], emptied=["contract_pile"])
    return table, ana.has(contracts=[f"{contract} (Ix)"], **has)


@pytest.mark.parametrize(
    ("space", "card", "solari", "negotiators"),
    [
        ("Dreadnought", "Dagger", 0, 1),
        ("Espionage", "Diplomacy", 1, 0),
        ("Heighliner", "Diplomacy", 3, 0),
        ("High Council", "Dagger", 0, 1),
        ("Interstellar Shipping", DUNE, 0, 1),
        ("Secrets", "Diplomacy", 0, 0),
        ("Smuggling", DUNE, 1, 0),
        ("Tech Negotiation", "Dagger", 0, 0),
    ],
)
def test_each_contract_pays_for_its_visit_and_brings_another(space, card, solari, negotiators):
    table, ana = holding(space, hand=[card], solari=5, spice=5, guild=2)
    price = {"Dreadnought": 3, "High Council": 5}.get(space, 0)
    ana.sends(card, space)

    while "end" not in ana.options:
        ana.picks(ana.options[0])
    for option in ana.effects(f"{space} (Ix)"):
        ana.picks(option.id)

    assert (ana.names("completed"), ana.solari, ana.negotiators) == (
        [f"{space} (Ix)"],
        5 - price + solari,
        negotiators,
    )
    assert (ana.names("contracts"), table.contracts) == (["Deliver Supplies"], ())


@pytest.mark.parametrize(("spice", "solari"), [(3, 0), (4, 2)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_a_harvest_contract_needs_its_spice(spice, solari, short_by):
    table, ana = holding(f"Harvest {spice}+", hand=[DUNE])
    table.has(bonus_spice={"Imperial Basin": spice - 1 - short_by})

    ana.sends(DUNE, "Imperial Basin").resolves()

    assert (ana.names("contracts") == ["Deliver Supplies"], ana.solari) == (
        not short_by,
        0 if short_by else solari,
    )


def test_another_space_does_not_complete_it():
    _, ana = holding("Dreadnought", hand=["Dagger"])

    assert not ana.sends("Dagger", "Tech Negotiation").completed


def test_everyone_keeps_one_of_two_at_once_and_the_choices_are_shown_together():
    table = at_set_up(4)
    ana, *others = table.players
    dealt = [player.offered("contract") for player in table.players]
    assert table.waiting == table.players and len({key for pair in dealt for key in pair}) == 8

    ana.picks(f"contract:{dealt[0][1]}")
    seen = others[0].view.state.players[0]
    assert (seen.contracts, seen.dealt_contracts) == ((), ("?",))
    assert rules.engine("uprising").sample(others[0].view, Random(0)).view(1) == others[0].view
    for player in others:
        player.picks(player.options[0])

    assert [p.contracts for p in table.players] == [(dealt[0][1],), *[(pair[0],) for pair in dealt[1:]]]
    assert not any(key.startswith("ix-") for key in table.contracts + table.contract_pile)


def test_allies_pass_the_other_contract_to_their_commander():
    table = at_set_up(6)
    ana, ben, cy, dee, eli, fay = table.players
    assert table.waiting == [ben, cy, eli, fay]
    passed = [ally.options[1] for ally in (cy, eli)]

    for ally in (cy, eli):
        ally.picks(ally.options[0])
    assert ana.options == passed
    for player in (ana, ben, fay, dee):
        player.picks(player.options[0])

    assert [len(player.contracts) for player in table.players] == [1] * 6


def test_none_is_dealt_without_the_choam_module():
    assert not rules.new_game("uprising", 4, "ix", {"ix": "on"}).catalog.contracts
