"""Queueing lines and following them, in any game."""

import rules
from rules.core.line_recording import add_line, asking_if
from rules.core.order_following import follow_orders


def queue(game, seat, *lines, carry_on=False, ask_if=()):
    """Each line is its option ids, with spaces between. Returns the order."""
    engine, view, held = rules.engine(game.setup.game), game.view(seat), None
    start = engine.at_next_turn(view, after_this_turn=True)
    for line in lines:
        held = add_line(engine.lines, view, start, line.split(), held and held.as_order())
        held = held.carrying_on(held.lines[-1].key, carry_on)
    for key in ask_if:
        held = asking_if(engine.lines, view, held, key, True)
    return held.as_order()


def follow(game, seat, order):
    """As far as it goes. Returns the picks with spaces between, and all that its owner is told besides."""
    orders, picks, told = (order,), [], []
    while True:
        outcome = follow_orders(rules.engine(game.setup.game), game, seat, orders)
        orders = outcome.orders
        told += [reason for _, reason in outcome.cancelled]
        if outcome.follow is None:
            return " ".join(picks), " ".join(told)
        told += filter(None, [outcome.follow.note])
        picks.append(outcome.follow.option_id)
        game.apply(seat, picks[-1])
