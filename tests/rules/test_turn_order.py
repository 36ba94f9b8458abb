from random import Random

import pytest

import rules


@pytest.mark.parametrize("seed", "abcd")
def test_conquest_gives_the_order_that_the_roll_announced(seed):
    game, rng, told = rules.new_game("conquest", 4, seed, {"factions": "pick"}), Random(seed), []
    while game.view(None).position.picking:
        decision = game.decisions()[0]
        told += [event.text for event in game.apply(decision.seat, rng.choice(decision.ids))]
    order = rules.engine("conquest").turn_order(game.view(None))

    assert any("Turn order: " + ", ".join(f"{{p{seat}}}" for seat in order.sides) in text for text in told)
    assert order.note == f"{{p{order.sides[0]}}} is the first player."


@pytest.mark.parametrize("seed", "abcd")
def test_the_clone_wars_gives_the_order_of_the_first_turns_even_later_on(seed):
    game, rng, turns = rules.new_game("clone-wars", 3, seed), Random(seed), {}
    while game.state.turns_begun < 3:
        decision = game.decisions()[0]
        game.apply(decision.seat, rng.choice(decision.ids))
        if game.state.turns_begun:
            turns[game.state.turns_begun] = game.state.jedi[game.state.active].seat

    assert rules.engine("clone-wars").turn_order(game.view(None)) == (
        tuple(turns.values()),
        f"{{p{turns[1]}}} goes first.",
    )
