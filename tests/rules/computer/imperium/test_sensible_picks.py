"""Positions with one sensible answer."""

from random import Random

import pytest

from rules import computer
from rules.computer.imperium.judge import GAINS
from tests.rules.imperium.table import Table

every_level = pytest.mark.parametrize("level", ["easy", "normal", "good", "hard"])
careful_levels = pytest.mark.parametrize("level", ["normal", "good", "hard"])


def pick(player, level):
    return computer.pick(player.table.begins().game, player.seat, level, Random(0))


def play_on(player, level):
    """Until the table is next shown."""
    table = player.table.begins()
    turn = table.game.turn
    while player.asked and table.game.turn == turn:
        table.apply(player.seat, pick(player, level))


def orders(player):
    game = player.table.begins().game
    return {
        order.kind: order.value for order in computer.player(game.setup.game, "normal").orders(player.view)
    }


@careful_levels
@pytest.mark.parametrize("edition", ["imperium", "uprising"])
def test_it_buys_an_early_swordmaster(level, edition):
    ana = Table(edition).players[0].has(hand=["Dagger", "Reconnaissance", "Convincing Argument"], solari=8)

    play_on(ana, level)

    assert ana.swordmaster


@careful_levels
def test_it_takes_the_alliance_that_wins_the_game(level):
    ana = Table().players[0].has(hand=["Diplomacy", "Dagger"], guild=3, vp=9)

    play_on(ana, level)

    assert (ana.alliances, ana.vp) == (("guild",), 10)


@every_level
def test_at_the_end_it_buys_the_point_and_not_a_strong_card(level):
    ana, ben, _ = Table().has(row=["Lady Jessica"]).players
    ana.has(hand=["Convincing Argument"] * 4, seated=True)
    ben.has(vp=10)

    assert pick(ana.reveals(), level) == "buy:the-spice-must-flow"


@careful_levels
def test_it_sends_every_troop_that_it_can_to_the_last_battle(level):
    ana, ben, _ = Table().has(last_round=True, conflict="Battle for Carthag").players
    ana.has(hand=["Reconnaissance"], garrison=5, agents_at=["Wealth"], vp=9)
    ben.has(deployed=2, revealed=True, vp=10)

    play_on(ana.sends("Reconnaissance", "Arrakeen"), level)

    assert ana.deployed == 3


@careful_levels
def test_it_keeps_its_troops_out_of_a_lost_fight(level):
    ana, ben, cy = Table().players
    ana.has(hand=["Reconnaissance"], agents_at=["Wealth"])
    ben.has(deployed=7, revealed=True)
    cy.has(deployed=6, revealed=True)

    play_on(ana.sends("Reconnaissance", "Arrakeen"), level)

    assert ana.deployed == 0


@every_level
@pytest.mark.parametrize(
    ("theirs", "answer"),
    [(1, "pass"), (3, "intrigue:ambush"), (8, "pass")],
    ids=["ahead", "close", "hopeless"],
)
def test_it_plays_a_combat_card_only_when_that_wins(level, theirs, answer):
    ana, ben, _ = Table(at="combat").has(conflict="Siege of Arrakeen").players
    ana.has(deployed=2, intrigue=["Ambush"])
    ben.has(deployed=theirs)

    assert pick(ana, level) == answer


@careful_levels
def test_it_keeps_swords_that_would_catch_nobody(level):
    ana, ben, cy = Table(at="combat").has(last_round=True, conflict="Battle for Arrakeen").players
    ana.has(deployed=2, intrigue=["Ambush"])
    ben.has(deployed=8)
    cy.has(deployed=1, swords=1, intrigue=["Bribery", "Windfall", "Charisma"])

    assert pick(ana, level) == "pass"


@careful_levels
def test_it_does_not_swap_a_step_of_influence_for_the_same_step(level):
    ana = Table("uprising").players[0].has(hand=["Captured Mentat"], emperor=1)

    play_on(ana.reveals(), level)

    assert "loses 1 Emperor influence" not in ana.table.story()


def test_it_swaps_an_idle_step_of_influence_for_a_point():
    ana = Table("uprising").players[0].has(hand=["Captured Mentat"], emperor=1, guild=1)

    play_on(ana.reveals(), "normal")

    assert (sorted([ana.emperor, ana.guild]), ana.gained["vp"]) == ([0, 2], 1)


def test_it_plays_two_combat_cards_when_one_is_not_enough():
    ana, ben, _ = Table(at="combat").has(last_round=True, conflict="Battle for Arrakeen").players
    ana.has(deployed=1, intrigue=["Ambush", "Master Tactician"])
    ben.has(deployed=4)

    play_on(ana, "normal")

    assert ana.gained["vp"] == 2


@every_level
def test_it_plays_an_endgame_card(level):
    ana = Table(at="recall").players[0]
    ana.has(intrigue=["Plans Within Plans"], emperor=3, guild=3, fremen=3, vp=10)

    assert pick(ana, level) == "intrigue:plans-within-plans"


@careful_levels
def test_it_trashes_a_dagger_and_not_a_bought_card(level):
    ana = Table().players[0].has(hand=["Diplomacy"], discard=["Dagger", "Stilgar"], spice=2)

    play_on(ana.sends("Diplomacy", "Selective Breeding"), level)

    assert ana.names("trashed") == ["Dagger"]


def test_an_ally_gives_the_solari_that_buy_a_teammates_seat():
    table = Table("uprising", 6, active=1)
    ben, dee = table.players[1], table.players[3]
    ben.has(hand=["Diplomacy"], solari=4, seated=True, swordmaster=True)
    dee.has(solari=4)
    table.players[5].has(seated=True, swordmaster=True)

    play_on(ben.sends("Diplomacy", "Economic Support"), "normal")
    assert dee.solari == 4
    play_on(dee, "normal")

    assert dee.solari == 8


def test_a_word_that_it_has_never_met_does_not_stop_it(monkeypatch):
    monkeypatch.delitem(GAINS, "foldspace")
    monkeypatch.delitem(GAINS, "troops")
    ana = Table().players[0].has(hand=["Diplomacy"], guild=1)

    play_on(ana, "normal")

    assert ana.gained["vp"] == 1


def test_its_orders_cover_the_fight_that_it_has_joined():
    ana = Table().has(conflict="Skirmish C").players[0]
    ana.has(deployed=3, intrigue=["Ambush"], fremen=1)

    given = orders(ana.reveals().ends_turn())

    assert (given["combat"], given["faction"]) == ("winning", "fremen")


def test_it_wants_to_be_asked_about_a_card_that_a_winner_might_play():
    ana = Table().players[0].has(deployed=6, intrigue=["Staged Incident"])

    assert "combat" not in orders(ana.reveals().ends_turn())
