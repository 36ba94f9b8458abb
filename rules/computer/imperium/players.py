"""The levels that do not search."""

from random import Random

import rules
from rules.computer.imperium import policy
from rules.computer.imperium.prices import Prices, prices_for
from rules.computer.imperium.weights import NORMAL
from rules.computer.player import Player
from rules.core.decisions import Decision
from rules.imperium.play import Play
from rules.imperium.view import ImperiumView


def imagine(view: ImperiumView, rng: Random) -> Play:
    game = rules.sample(view, rng)
    assert isinstance(game, Play)
    return game


def usual_prices(g: Play) -> Prices:
    return prices_for(g.catalog, NORMAL[g.setup.game])


class Normal(Player[ImperiumView]):
    def pick(self, view: ImperiumView, decision: Decision, rng: Random) -> str:
        if len(decision.ids) == 1:
            return decision.ids[0]
        # Always the same deal, so that one view has one answer.
        g = imagine(view, Random(0))
        return policy.choose(g, decision, usual_prices(g))
