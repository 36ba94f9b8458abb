"""The position from which a tutorial's pictures are drawn."""

from functools import cache
from random import Random

import rules
from rules import computer

_PICKS = 45
"""Enough for a board with something on it."""


@cache
def example_view(game: str) -> rules.View:
    """The first seat's view, at the start of one of its turns, early in a game between computers."""
    played = rules.new_game(game, rules.engine(game).default_players, "tutorial")
    rng = Random(0)
    picks, turn = 0, played.turn
    while waiting := played.waiting():
        if picks >= _PICKS and played.turn != turn and 0 in waiting:
            break
        picks, turn = picks + 1, played.turn
        played.apply(waiting[0], computer.pick(played, waiting[0], "random", rng))
    return played.view(0)
