"""The position from which a tutorial's pictures are drawn."""

from functools import cache
from random import Random

import rules
from rules import computer

_ROUND = 2
"""Late enough for a board with something on it."""
_PICKS = 200


@cache
def example_view(game: str, options: tuple[tuple[str, str], ...] = ()) -> rules.View:
    """The first seat's view, at the start of one of its turns, early in a game between computers."""
    played = rules.new_game(game, rules.engine(game).default_players, "tutorial", dict(options))
    rng = Random(0)
    view = played.view(0)
    for _ in range(_PICKS):
        if not played.waiting():
            break
        turn, seat = played.turn, played.waiting()[0]
        played.apply(seat, computer.pick(played, seat, "random", rng))
        if played.turn != turn and 0 in played.waiting():
            view = played.view(0)
            if view.round >= _ROUND:
                break
    return view
