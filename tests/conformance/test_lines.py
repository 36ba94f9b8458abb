"""Random lines, in random games of every set-up: each is played as made, and none rests on a secret."""

from random import Random

import pytest

import rules
from rules.core.line_recording import Trial, record
from rules.core.lines import Queue
from rules.core.order_following import follow_orders
from tests.rules.queued_lines import follow

EVERY_BOX = dict.fromkeys(("ix", "immortality", "bloodlines", "tech"), "on")
SETUPS = [
    ("imperium", 1, {}),
    ("imperium", 4, EVERY_BOX),
    ("uprising", 2, {}),
    ("uprising", 4, {**EVERY_BOX, "choam": "on"}),
    ("uprising", 6, {"bloodlines": "on"}),
    ("conquest", 4, {}),
    ("clone-wars", 3, {}),
]


def random_line(how, view, rng):
    start = rules.sample(view, rng)
    trial, picks = Trial(how, start, view.seat), []
    while trial.decision and len(picks) < 30:
        picks.append(rng.choice(trial.decision.ids))
        trial.play(picks[-1])
    return record(how, view, start, picks)


def check_line(game, seat, rng):
    engine, view = rules.engine(game.setup.game), game.view(seat)
    line = random_line(engine.lines, view, rng)
    order = Queue(round=view.round, after=engine.lines.turn(view).number - 1, lines=(line,)).as_order()
    other = rules.sample(view, rng)
    assert follow_orders(engine, game, seat, [order]) == follow_orders(engine, other, seat, [order])

    real = game.copy()
    picks, told = follow(real, seat, order)
    wanted = " ".join(pick.id for pick in line.picks)
    is_anothers_move = seat not in real.waiting() and wanted.startswith(picks)
    assert picks.startswith(wanted) or (picks and is_anothers_move), (wanted, picks, told)


@pytest.mark.parametrize(("name", "players", "options"), SETUPS)
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_a_line_is_played_as_made_while_nothing_has_changed(name, players, options, seed):
    game, rng, how = rules.new_game(name, players, str(seed), options), Random(seed), rules.engine(name).lines
    checked = set()
    while game.waiting() and len(checked) < (100 if seed else 20):
        seat, turn = game.waiting()[0], how.turn(game)
        if turn.seat == seat and not turn.begun and turn.number not in checked:
            checked.add(turn.number)
            check_line(game, seat, rng)
        game.apply(seat, rng.choice(game.decision(seat).ids))
    assert len(checked) >= 3
