"""The `easy` and `normal` players, which do not search."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random

import rules
from rules.computer.imperium import lines, orders, placing, policy, turns
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices, prices_for
from rules.computer.imperium.weights import BEGINNER, TUNED
from rules.computer.player import PlannedLine, Player
from rules.core.decisions import Decision, Wording
from rules.core.game import Game
from rules.core.orders import Order
from rules.imperium.factory import read_only_game
from rules.imperium.game import ImperiumGame
from rules.imperium.play import Play
from rules.imperium.shortcuts import BRANCH, after_first, single_picks
from rules.imperium.view import ImperiumView

_TEMPERATURE = 2.0
"""`easy` is e times less likely to choose a space that looks this much worse."""


def sample_game(view: ImperiumView, rng: Random) -> Play:
    game = rules.sample(view, rng)
    assert isinstance(game, Play)
    return game


def usual_prices(g: Play) -> Prices:
    return prices_for(g.catalog, TUNED[g.setup.game])


class Normal(Player[ImperiumView]):
    def pick(self, view: ImperiumView, decision: Decision, rng: Random) -> str:
        if len(decision.ids) == 1:
            return decision.ids[0]
        # Always the same deal, so that one view has one answer.
        g = sample_game(view, Random(0))
        return orders.team_pick(g, decision) or self._as_a_panel_offers_it(g, decision, rng)

    def _as_a_panel_offers_it(self, g: Play, decision: Decision, rng: Random) -> str:
        """Its pick, or the shortcut that also answers the question which that pick asks."""
        assert isinstance(g, ImperiumGame)
        seat, shortcuts = decision.seat, g.shortcuts(decision.seat)
        pick = policy.choose(g, decision, usual_prices(g))
        by_answer = {way.second: key for key, way in shortcuts.items() if way.first == pick}
        if not by_answer:
            return pick
        halfway = after_first(g, seat, pick)
        following = halfway.decision(seat)
        answer = self.pick(halfway.view(seat), following, rng) if following else ""
        if answer in by_answer:
            return by_answer[answer]
        if any(shortcuts[key].kind == BRANCH for key in by_answer.values()):
            return pick
        # It would take up an offer only to decline it.
        others = [each for each in single_picks(decision.ids) if each != pick]
        return self._as_a_panel_offers_it(g, Decision(seat, decision.kind, "", others, Wording), rng)

    def lines(self, start: Game, seat: int) -> Iterator[PlannedLine]:
        assert isinstance(start, ImperiumGame)
        return lines.best_lines(start, seat, lambda g, asked: self.pick(g.view(seat), asked, Random(0)))

    def orders(self, view: ImperiumView) -> Sequence[Order]:
        assert view.seat is not None
        wanted = orders.wanted_orders(read_only_game(view), view.state.players[view.seat])
        offered = [
            choice.order
            for menu in rules.engine(view.setup.game).order_menus(view)
            for choice in menu.choices
        ]
        return [order for order in offered if wanted.get(order.kind) == order.value]


class Easy(Player[ImperiumView]):
    """A beginner: it thinks little of the long term, and often takes a space that is only fairly good."""

    def pick(self, view: ImperiumView, decision: Decision, rng: Random) -> str:
        g = sample_game(view, Random(0))
        prices = prices_for(g.catalog, BEGINNER)
        usual = policy.choose(g, decision, prices)
        verb = usual.partition(":")[0]
        if verb not in ("agent", "space"):
            return usual
        cards = turns.subjects(decision.ids, verb) if verb == "agent" else [g.state.turn.card]
        ranked = placing.placements(Judge(g, g.state.players[decision.seat], prices), cards)
        odds = [exp((each.value - ranked[0].value) / _TEMPERATURE) for each in ranked]
        (chosen,) = rng.choices(ranked, odds)
        return f"agent:{chosen.card}" if verb == "agent" else f"space:{chosen.space}"
