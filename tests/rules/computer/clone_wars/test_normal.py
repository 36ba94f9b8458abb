from random import Random

import pytest

import rules
from rules.computer import pick, player
from rules.core.order_following import follow_orders
from tests.rules.clone_wars.table import ENGINE, Table, alone


def plays(table, picks):
    for _ in range(picks):
        table.does(pick(table.game, table.game.waiting()[0], "normal", Random(0)))
    return table


def test_it_flies_to_a_mission_that_it_can_complete():
    table = plays(alone("mace onderon armor armor transport transport").rolls(1), 4)

    assert table.state.jedi[0].missions == ["guard-the-relief-convoy"]


def test_it_draws_rather_than_attempt_the_impossible():
    assert pick(alone("mace alderaan").game, 0, "normal", Random(0)) == "reinforce"


def test_it_clears_ventress_off_a_mission():
    table = alone("mace alderaan stealth stealth", figures={"ventress": "alderaan"}).rolls(1)

    assert plays(table, 2).state.figures == {}


@pytest.mark.parametrize(("threat", "asks"), [(1, False), (5, True)])
def test_it_asks_for_a_teammates_ally_only_when_the_game_is_nearly_lost(threat, asks):
    table = Table("mace naboo", "yoda ilum bail-organa", threat=threat)

    assert (pick(table.game, 0, "normal", Random(0)) == "play:bail-organa:yoda") == asks


@pytest.mark.parametrize("villain", ["ventress", "grievous", "maul", "dooku"])
def test_with_its_orders_only_the_active_player_is_needed_and_no_move_changes(villain):
    game, answered = rules.new_game("clone-wars", 4, "orders", {"villain": villain, "jedi": "dealt"}), 0
    while game.waiting():
        seat = game.waiting()[0]
        choice = pick(game, seat, "normal", Random(0))
        follow = follow_orders(
            ENGINE, game, seat, player("clone-wars", "normal").orders(game.view(seat))
        ).follow
        if seat != game.state.active or follow:
            assert follow.option_id == choice
            answered += 1
        game.apply(seat, choice)

    assert answered > 0


def test_it_wins_most_first_games():
    wins = 0
    for number in range(10):
        game, rng = rules.new_game("clone-wars", 1 + number % 5, f"first game {number}"), Random(number)
        while game.waiting():
            game.apply(game.waiting()[0], pick(game, game.waiting()[0], "normal", rng))
        wins += bool(game.result().winners)

    assert wins >= 6
