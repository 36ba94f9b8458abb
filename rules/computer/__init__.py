"""Computer players. `rules.computer.<family>` lists its own in `PLAYERS`; `random` plays every game."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from random import Random
from typing import Any

from rules.computer.player import Player, RandomPlayer
from rules.computer.review import Reviewer
from rules.core.errors import SetupError
from rules.core.game import Game
from rules.registry import listing

__all__ = ["Player", "levels", "pick", "player"]

_RANDOM = RandomPlayer()


@cache
def levels(game: str) -> Mapping[str, Player[Any]]:
    return {**import_module(f"rules.computer.{listing(game).family}").PLAYERS, "random": _RANDOM}


def reviewer(game: str) -> Reviewer | None:
    """None for a game that cannot be reviewed."""
    return getattr(import_module(f"rules.computer.{listing(game).family}"), "REVIEWER", None)


def player(game: str, level: str) -> Player[Any]:
    if level == "random":
        return _RANDOM
    if level not in levels(game):
        raise SetupError(f"There is no '{level}' computer player for {game}. Try: {', '.join(levels(game))}.")
    return levels(game)[level]


def pick(game: Game, seat: int, level: str, rng: Random) -> str:
    """This level's answer to the seat's open decision."""
    decision = game.decision(seat)
    if decision is None:
        raise game.refusal(seat, "")
    chooser = player(game.setup.game, level)
    # Building a view is most of the cost of a random game, and `random` never reads it.
    return chooser.pick(None if chooser is _RANDOM else game.view(seat), decision, rng)
