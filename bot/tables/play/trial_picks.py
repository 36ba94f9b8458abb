"""Trying a pick on a copy, for picks that nobody is there to retry if the engine fails on them."""

import rules


def after_pick(game: rules.Game, seat: int, option_id: str) -> rules.Game:
    """A copy with the pick made. It raises whatever making, saving and posting the pick would raise."""
    trial = game.copy()
    trial.apply(seat, option_id)
    if trial.waiting() != game.waiting() or trial.turn != game.turn:
        rules.engine(trial.setup.game).headline(trial.view(None))
        trial.result()
        trial.dump()
    return trial
