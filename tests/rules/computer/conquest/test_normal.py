from random import Random

import pytest

import rules
from rules import computer
from rules.core.order_following import follow_orders
from tests.rules.conquest.table import ENGINE, Table, duel


def play_while(table, faction, *kinds):
    rng = Random(1)
    while table.asked.get(faction) in kinds:
        table.picks(faction, computer.pick(table.game, table.seats[faction], "normal", rng))
    return table


def take_turn(table, faction):
    return play_while(table.run("movement"), faction, "turn", "destination", "sector", "forces")


def test_it_takes_a_third_stronghold_when_that_wins():
    table = Table(round=3).put("atreides", {"arrakeen-9": 3, "carthag-10": 3})
    assert len(take_turn(table, "atreides").game.play.strongholds(0)) >= 3


def test_it_attacks_a_rival_who_is_about_to_win():
    table = Table(round=3).put("harkonnen", {"arrakeen-9": 3, "carthag-10": 3, "sietch-tabr-13": 3})
    assert take_turn(table, "atreides").game.play.battles(1)


def test_it_uses_what_prescience_showed():
    table = duel("fremen", "atreides").give("fremen", "chaumas").give("atreides", "shield", "snooper")
    table.run("battles").picks("atreides", "foresee:weapon").plans("fremen", "jamis", 0, "chaumas")
    play_while(table, "atreides", "plan")
    assert table.state.battle.plan(1).defence == "snooper"
    assert table["atreides"].forces, "it leaves a force to hold the stronghold"


def test_it_does_not_field_a_known_traitor():
    table = duel().give("harkonnen", "paul-atreides")
    table["harkonnen"].shown = ["paul-atreides"]
    play_while(table.battle(), "atreides", "plan")
    assert table.state.battle.plan(0).leader != "paul-atreides"


@pytest.mark.parametrize(("players", "options"), [(4, {}), (2, {"alliance": "on"})])
def test_its_orders_give_the_picks_that_it_would_make(players, options):
    game, rng, followed = rules.new_game("conquest", players, "orders", options), Random(2), 0
    orders = [computer.player("conquest", "normal").orders(game.view(seat)) for seat in range(players)]
    while game.waiting():
        seat = game.waiting()[0]
        pick = computer.pick(game, seat, "normal", rng)
        if follow := follow_orders(ENGINE, game, seat, orders[seat]).follow:
            assert follow.option_id == pick
            followed += 1
        game.apply(seat, pick)
    assert followed > 10


def test_it_beats_three_random_players():
    wins = 0
    for number in range(10):
        game, rng, me = rules.new_game("conquest", 4, f"strength {number}"), Random(number), number % 4
        while game.waiting():
            seat = game.waiting()[0]
            game.apply(seat, computer.pick(game, seat, "normal" if seat == me else "random", rng))
        wins += game.result().winners == (me,)
    assert wins >= 8
