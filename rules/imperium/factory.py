"""Putting a game together: from a table, or from a view with the unknown dealt afresh."""

from random import Random

from rules.core.chance import Chance
from rules.core.setup import Setup
from rules.imperium import sets  # noqa: F401 (registers every set's words)
from rules.imperium.automata import automa_for
from rules.imperium.game import ImperiumGame
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.state import State
from rules.imperium.view import ImperiumView, deal

_ATTEMPTS = 500


def assemble(setup: Setup, chance: Chance, state: State) -> ImperiumGame:
    return ImperiumGame(setup, chance, catalog_for(setup), state, automa_for(setup))


def sample(view: ImperiumView, rng: Random) -> ImperiumGame:
    catalog = catalog_for(view.setup)
    for _ in range(_ATTEMPTS):
        game = assemble(view.setup, Chance(rng.randbytes(16)), deal(view, catalog, rng))
        # Somebody in the middle of paying with a hidden card must be dealt one.
        if game.is_answerable():
            break
    return game


def any_game(view: ImperiumView) -> ImperiumGame:
    """For trying out the viewer's own moves. The same view always gives the same game."""
    return sample(view, Random(0))


def for_reading(view: ImperiumView) -> ImperiumGame:
    """The view's own table, hidden things and all: it can be read but not played."""
    return assemble(view.setup, Chance(b""), view.state)
