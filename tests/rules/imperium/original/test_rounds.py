"""Set-up, the order of turns, and the end of the game."""

import pytest

from tests.rules.imperium.cases import ORIGINAL
from tests.rules.imperium.table import Table


def dealt(players, seed):
    table = Table.new_game(players=players, seed=seed)
    while table.round == 0:
        table.waiting[0].picks(table.waiting[0].options[0])
    return table


@pytest.mark.parametrize(("players", "vp"), [(3, 0), (4, 1)])
def test_set_up(players, vp):
    table = dealt(players, "set-up")
    conflicts = [table.conflict, *table.conflict_deck[::-1]]

    assert [table.game.catalog.conflicts[key].level for key in conflicts] == [1, 2, 2, 2, 2, 2, 3, 3, 3, 3]
    assert (len(table.row), len(table.imperium_deck), len(table.intrigue_deck)) == (5, 62, 40)
    assert table.reserve == {"arrakis-liaison": 8, "the-spice-must-flow": 10, "foldspace": 6}
    assert (table.control, set(table.bonus_spice.values())) == ({}, {0})
    assert table.waiting == [table.players[table.first]]
    for player in table.players:
        extra = 1 if player.leader == "glossu-rabban" else 0
        assert (player.vp, player.water, player.spice, player.solari) == (vp, 1, extra, extra)
        assert (player.garrison, player.supply, len(player.agents)) == (3, 9, 2)
        assert (len(player.hand), len(player.deck), player.intrigue) == (5, 5, [])


def test_dealt_leaders_differ_and_chance_varies_them_and_the_first_player():
    tables = [Table.new_game(players=4, seed=f"deal {n}") for n in range(20)]
    assert all(len({player.leader for player in table.players}) == 4 for table in tables)
    assert len({player.leader for table in tables for player in table.players}) == 8
    assert {table.first for table in tables} == {0, 1, 2, 3}


def test_leaders_are_picked_in_reverse_turn_order_and_each_only_once():
    table = Table.new_game(players=3, leaders="picked")
    last, middle, first = (table.players[(table.first + n) % 3] for n in (2, 1, 0))

    assert len(last.options) == 8
    first.is_refused("leader:paul-atreides", "not your move")
    last.picks("Paul Atreides")
    middle.is_refused("leader:paul-atreides").picks("Rabban")
    first.picks("Helena")

    assert (table.round, table.waiting, middle.spice, middle.leader) == (1, [first], 1, "glossu-rabban")


def test_turns_go_clockwise_and_skip_those_who_have_revealed():
    table = Table()
    ana, ben, cy = table.players
    ana.has(hand=["Dagger", "Diplomacy"])
    cy.has(hand=["Diplomacy"])

    ana.sends("Dagger", "Hall of Oratory").ends_turn()
    ben.reveals().ends_turn()
    cy.sends("Diplomacy", "Wealth").ends_turn()
    ana.sends("Diplomacy", "Foldspace").ends_turn()
    cy.reveals().ends_turn()
    assert (table.waiting, ana.options) == ([ana], ["reveal"])
    ana.reveals().ends_turn()

    assert (table.round, table.first, table.waiting, table.agents) == (2, 1, [ben], {})
    assert [len(player.hand) for player in table.players] == [5, 5, 5]
    assert ana.names("discard") == ["Dagger", "Diplomacy", "Foldspace"]


def test_unspent_persuasion_is_lost():
    table = Table()
    ana, ben, _ = table.players
    ana.has(hand=["Convincing Argument"]).reveals().ends_turn()
    assert ben.reveals().persuasion == 0


@pytest.mark.parametrize(("vp", "phase"), [(9, "turns"), (10, "over"), (13, "over")])
def test_ten_points_at_recall_end_the_game(vp, phase):
    table = Table(at="recall")
    table.players[1].has(vp=vp)
    assert table.phase == phase


def test_the_game_ends_after_the_tenth_round_with_nobody_at_ten():
    table = dealt(3, "ten rounds")
    for number in range(1, 11):
        assert table.round == number
        table.others_reveal()
    assert (table.phase, table.round) == ("over", 10)


def test_a_player_back_below_ten_by_recall_ends_nothing():
    table = ORIGINAL.fight("Grand Vision", (0, 1, 0))
    ana, ben, _ = table.players
    ana.has(vp=10, guild=4)
    ben.has(guild=3)
    ben.picks("guild").passes()
    assert (ana.vp, table.round) == (9, 2)


def test_endgame_cards_can_overtake_the_player_who_ended_the_game():
    table = Table(at="recall")
    ana, ben, cy = table.players
    ana.has(vp=10, intrigue=["Ambush"])
    ben.has(vp=9, intrigue=["Plans Within Plans"], emperor=3, guild=3, bene_gesserit=3, fremen=3)

    assert (table.waiting, table.game.result()) == ([ana, ben], None)
    ben.plays("Plans Within Plans")
    ana.passes()

    assert (table.ranking, table.game.result().winners) == ([ben, ana, cy], (ben.seat,))
    assert "Ben wins with 11 VP to 10" in table.story()
    ana.is_refused("pass", "The game is over")


TIEBREAKERS = {
    "vp": "11 VP to 10",
    "spice": "spice",
    "solari": "Solari",
    "water": "water",
    "garrison": "troops",
}


@pytest.mark.parametrize("decider", TIEBREAKERS)
def test_each_tiebreaker_outweighs_all_the_later_ones(decider):
    table = Table(at="recall")
    ana, ben, cy = table.players
    later = list(TIEBREAKERS)[list(TIEBREAKERS).index(decider) + 1 :]
    ana.has(**{"vp": 10, decider: 11 if decider == "vp" else 5})
    ben.has(vp=10, **dict.fromkeys(later, 9))
    assert table.ranking == [ana, ben, cy]
    assert TIEBREAKERS[decider] in table.game.result().reason


def test_the_later_reveal_turn_breaks_the_last_tie():
    table = Table().has(last_round=True)
    ana, ben, cy = table.players
    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Foldspace").ends_turn()
    table.others_reveal()
    assert (table.ranking, table.game.result().winners) == ([ana, cy, ben], (ana.seat,))


def test_tiebreaker_wins_a_tie():
    table = Table(at="recall")
    ana, ben, _ = table.players
    ana.has(vp=10, intrigue=["Tiebreaker"])
    ben.has(vp=10, spice=9)
    ana.plays("Tiebreaker")
    assert table.ranking[0] is ana
