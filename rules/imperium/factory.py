"""Building a game object: from a state, or from a view with the hidden cards dealt afresh."""

from random import Random

from rules.core.chance import Chance
from rules.core.setup import Setup
from rules.imperium import modules
from rules.imperium.game import ImperiumGame
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.play import Automa
from rules.imperium.state import State
from rules.imperium.view import ImperiumView, deal

_DEAL_ATTEMPTS = 500

modules.install()


def build_game(setup: Setup, chance: Chance, state: State) -> ImperiumGame:
    catalog = catalog_for(setup)
    automa = catalog.hooks.automa[-1](setup) if catalog.hooks.automa else Automa()
    return ImperiumGame(setup, chance, catalog, state, automa)


def sample(view: ImperiumView, rng: Random) -> ImperiumGame:
    """A playable game that gives this view back."""
    setup, catalog = view.setup.unshared(), catalog_for(view.setup)
    for _ in range(_DEAL_ATTEMPTS):
        game = build_game(setup, Chance(rng.randbytes(16)), deal(view, catalog, rng))
        # Somebody in the middle of paying with a hidden card must be dealt one.
        if game.is_answerable():
            break
    return game


def fixed_sample(view: ImperiumView) -> ImperiumGame:
    """A sample for trying out the viewer's own moves. The same view always gives the same game."""
    return sample(view, Random(0))


def read_only_game(view: ImperiumView) -> ImperiumGame:
    """A game around the view's own state, with its HIDDEN placeholders. It can be read but not played."""
    return build_game(view.setup, Chance(b""), view.state)
