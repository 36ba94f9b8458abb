"""Invasions, occupations, sieges, the supply and losing."""

import pytest

from tests.rules.clone_wars.table import QUIET, Table, alone

IDLE = ["strike-from-hiding"]
SIEGE = ["planet-under-siege"]
FULL = dict.fromkeys(
    (
        *("anaxes", "dathomir", "felucia", "kamino", "kashyyyk", "malastare"),
        *("onderon", "raxus", "ryloth", "sullust", "tatooine", "umbara"),
    ),
    3,
)


@pytest.mark.parametrize(("space", "cards"), list(enumerate([2, 2, 3, 3, 3, 4, 4])))
def test_the_track_sets_how_many_planets_are_invaded(space, cards):
    table = alone("yoda naboo", invasion=space, villain_cards=IDLE).ends()

    assert table.state.droids == dict.fromkeys(QUIET[:cards], 1)
    assert table.state.invasion_discard == list(QUIET[:cards])


def test_a_fourth_droid_is_an_occupation_which_does_not_spread():
    table = alone("yoda naboo", droids={"ilum": 3}, villain_cards=IDLE).ends()

    assert (table.state.droids, table.state.blockades) == ({"ilum": 3, "mygeeto": 1}, {"ilum": 1})
    assert table.state.threat == 1


def test_a_second_occupation_adds_a_second_blockade():
    table = alone("yoda naboo", droids={"ilum": 3}, blockades={"ilum": 1}, villain_cards=IDLE).ends()

    assert (table.state.blockades, table.state.threat) == ({"ilum": 2}, 1)


def test_an_occupation_with_no_blockade_left_costs_two():
    table = alone("yoda naboo", droids={"ilum": 3}, blockades={"kamino": 3}, villain_cards=IDLE).ends()

    assert (table.state.blockades, table.state.threat) == ({"kamino": 3}, 2)


def test_each_missing_droid_is_one_threat():
    table = alone("yoda naboo", droids=dict(FULL), villain_cards=IDLE).ends()

    assert (table.state.droids, table.state.threat, table.game.result()) == (FULL, 2, None)


def test_an_occupation_needs_no_droid_from_the_supply():
    table = alone("yoda naboo", droids=dict(FULL), invasions=("anaxes", "umbara"), villain_cards=IDLE).ends()

    assert table.state.threat == 2


def test_an_empty_invasion_deck_is_made_from_the_discards():
    table = alone("yoda naboo", villain_cards=IDLE)
    *table.state.invasion_discard, last = table.game.decks.invasion[0]
    table.game.decks.invasion = [[last]]
    table.ends()

    assert (len(table.state.invasion_discard), sum(table.state.droids.values())) == (1, 2)


def with_bottom(table, card):
    deck = table.game.decks.invasion[0]
    deck.remove(card)
    deck.insert(0, card)
    return table


@pytest.mark.parametrize("villain", ["ventress", "grievous", "maul", "dooku"])
@pytest.mark.parametrize("droids", [{}, {"umbara": 1}, {"umbara": 3}])
def test_a_siege_fills_the_bottom_planet_and_restacks_the_discards(villain, droids):
    table = alone(
        "yoda naboo captain-rex",
        villain=villain,
        droids=dict(droids),
        invaded=("raxus", "kamino"),
        villain_cards=SIEGE,
    )
    with_bottom(table, "umbara").does("end:slowly")
    while table.state.phase == "villain":
        table.does("next")

    assert (table.state.droids, table.state.threat, table.state.invasion) == ({"umbara": 3}, 0, 1)
    assert table.state.invasion_discard == []
    assert table.game.view(None).invasion_layers[-1] == ("kamino", "raxus", "umbara")


def test_the_invasion_after_a_siege_uses_the_new_rate_and_the_restacked_cards():
    table = alone("yoda naboo", invasion=1, invaded=("raxus", "kamino"), villain_cards=SIEGE)
    with_bottom(table, "umbara").ends()

    assert (table.state.droids, table.state.blockades) == (
        {"umbara": 3, "raxus": 1, "kamino": 1},
        {"umbara": 1},
    )


def test_a_siege_on_the_last_space_raises_threat():
    table = alone("yoda naboo captain-rex", invasion=6, villain_cards=SIEGE).does("end:slowly", "next")

    assert (table.state.invasion, table.state.threat) == (6, 1)


def test_a_siege_follows_a_mission_planet_card():
    table = with_bottom(alone("yoda naboo", villain_cards=SIEGE), "mission-planet-white").ends()

    assert table.droids("nal-hutta") == 3


def test_a_siege_with_an_empty_deck_reshuffles_first():
    table = alone("yoda naboo captain-rex", villain_cards=SIEGE)
    table.state.invasion_discard, table.game.decks.invasion = table.game.decks.invasion[0], []
    table.does("end:slowly", "next", "next", "next")

    assert list(table.state.droids.values()) == [3]
    assert [len(layer) for layer in table.game.decks.invasion] == [31, 1]


def test_the_seventh_threat_loses_at_once_for_everyone():
    table = Table(
        "yoda naboo bail-organa", "mace kamino", threat=6, droids={"ilum": 3}, villain_cards=IDLE
    ).ends()
    result = table.game.result()

    assert (result.ranking, result.winners, table.game.decisions()) == (((0, 1),), (), ())
    assert (table.state.droids, table.state.blockades) == ({"ilum": 3}, {})
