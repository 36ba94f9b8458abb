"""`hard`: it plays the rest of its round in imagined games, with the hidden cards dealt afresh in each."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from rules.computer.imperium import placing, policy, position, turns
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.players import imagine, usual_prices
from rules.computer.imperium.weights import POINT
from rules.computer.player import Player
from rules.core.decisions import Decision
from rules.imperium.base import access
from rules.imperium.play import Play
from rules.imperium.view import ImperiumView

PLAYOUTS = {"imperium": 48, "uprising": 144}
"""The most that one choice of Agent may use. A choice of troops may use a third as many."""
_TEAM_PLAYOUTS = 24
"""With six at the table, a playout is about twice the work."""
_PICKS = 150
"""The most in one playout."""
_CANDIDATES = 6
_WITHIN = 4.5
"""A line whose first impression is further behind the best is not searched."""
_IMPRESSION = 2.5
"""The first impression counts as so many playouts."""
_NOISE = {"imperium": 4.0, "uprising": 6.0}
"""A line is dropped once it trails by this much over the square root of its playouts."""


class Line(NamedTuple):
    impression: float
    picks: tuple[str, ...]


def _threats(g: Play, seat: int, left: float) -> dict[int, float]:
    """How much each opponent's gain counts against it: the leader's most, and more as the end nears."""
    opponents = [other for other in g.opponents(g.table.players[seat]) if other.scores]
    odds = {other.seat: exp(other.vp / (1.2 + 0.6 * left)) for other in opponents}
    total = max(0.35, 0.85 - 0.15 * left)
    return {other: total * share / sum(odds.values()) for other, share in odds.items()}


class Playouts:
    """Of one guess at the hidden cards."""

    def __init__(self, g: Play, seat: int) -> None:
        self.start, self.seat = g, seat
        self.prices = usual_prices(g)
        self.left = Judge(g, g.table.players[seat], self.prices).left
        self.threats = _threats(g, seat, self.left)
        self._rankings: dict[tuple[object, ...], list[placing.Placement]] = {}

    def score(self, line: Line) -> float:
        """The seat's standing when it is about to end its Reveal turn."""
        g, seat = self.start.copy(), self.seat
        p = g.table.players[seat]
        for pick in line.picks:
            g.apply(seat, pick)
        for _ in range(_PICKS):
            if p.reveal_order or g.table.round != self.start.table.round or not g.decisions():
                break
            decision = g.decisions()[0]
            if decision.kind != "turn":
                g.apply(decision.seat, policy.choose(g, decision, self.prices, tries=False))
            elif decision.seat != seat:
                self._imitate(g, decision)
            elif g.table.turn.stage != "reveal":
                policy.move(g, decision, self.prices)
            else:
                pick = policy.choose(g, decision, self.prices)
                if pick == "end":
                    break
                g.apply(seat, pick.replace("deploy-end", "deploy"))
        g.table.turn.persuasion = 0
        if p.team:
            return position.for_side(g, p, self.prices, self.left)
        value = position.standing(Judge(g, p, self.prices, self.left))
        for other, weight in self.threats.items():
            judge = Judge(g, g.table.players[other], self.prices, self.left)
            value -= weight * (POINT * judge.p.vp + judge.present)
        return value

    def _imitate(self, g: Play, decision: Decision) -> None:
        """Another seat plays as `normal` would, but buys nothing, and ranks the spaces once for all lines."""
        p, turn = g.table.players[decision.seat], g.table.turn
        if turn.stage == "reveal" and "end" in decision.ids:
            g.apply(p.seat, "end")
            return
        cards = turns.subjects(decision.ids, "agent")
        if not cards or p.commander:
            policy.move(g, decision, self.prices)
            return
        situation = (p.seat, len(p.agents), p.solari, p.spice, p.water, *sorted(p.hand))
        if situation not in self._rankings:
            self._rankings[situation] = placing.placements(Judge(g, p, self.prices), cards, even_taken=True)
        for _, card, space in self._rankings[situation]:
            if card in cards and space in access.open_spaces(g, p, g.catalog.cards[card]):
                g.apply(p.seat, f"agent:{card}")
                g.apply(p.seat, f"space:{space}")
                return
        policy.move(g, decision, self.prices)


def _budget(view: ImperiumView) -> int:
    return _TEAM_PLAYOUTS if view.setup.players == 6 else PLAYOUTS[view.setup.game]


def best_line(view: ImperiumView, lines: Sequence[Line], budget: int) -> Line:
    """Every line still in the running is played in the same guess, so that luck falls on all alike."""
    assert view.seat is not None
    top = max(line.impression for line in lines)
    totals = {line: 0.0 for line in lines if line.impression >= top - _WITHIN}
    running, rng, guesses = sorted(totals, reverse=True), Random(view.turn), 0
    while 1 < len(running) <= budget:
        playouts = Playouts(imagine(view, rng), view.seat)
        budget, guesses = budget - len(running), guesses + 1
        for line in running:
            totals[line] += playouts.score(line)
        scores = {
            line: (_IMPRESSION * line.impression + totals[line]) / (_IMPRESSION + guesses) for line in running
        }
        running.sort(key=scores.__getitem__, reverse=True)
        margin = _NOISE[view.setup.game] / guesses**0.5
        running = [line for line in running if scores[running[0]] - scores[line] < margin]
    return running[0]


def _before_the_card(view: ImperiumView) -> str:
    """The view as it was while the card was still to be chosen. It is the same text before and after."""
    table = view.table.copy()
    turn = table.turn
    p = table.players[turn.seat]
    if turn.card:
        table.stack.pop()
        p.hand.append(p.played.pop())
    p.hand.sort()
    turn.stage, turn.card, turn.acted = "open", "", True
    return view.model_copy(update={"table": table}).model_dump_json()


@lru_cache(maxsize=8)
def _placement(view_text: str) -> Line:
    """Remembered, since the card and the space are two picks of one search."""
    view = ImperiumView.model_validate_json(view_text)
    g = imagine(view, Random(0))
    j = Judge(g, g.table.players[g.table.turn.seat], usual_prices(g))
    ranked = placing.placements(j, turns.subjects(g.decisions()[0].ids, "agent"))
    lines: list[Line] = []
    for value, card, space in ranked:
        # A second card for the same space is worth a look only at the best one.
        repeats = sum(line.picks[1] == f"space:{space}" for line in lines)
        if len(lines) < _CANDIDATES and repeats <= (space == ranked[0].space):
            lines.append(Line(value, (f"agent:{card}", f"space:{space}")))
    return best_line(view, lines, _budget(view))


def _deployment(view: ImperiumView, j: Judge, ids: Sequence[str]) -> str:
    mixes = turns.subjects(ids, "deploy")
    ranked = sorted([(turns.deploying(j, mix), mix) for mix in mixes], reverse=True)
    lines = [Line(0.0, ("end",))]
    for value, mix in ranked[:2]:
        both = f"deploy-end:{mix}"
        lines.append(Line(value, (both,) if both in ids else (f"deploy:{mix}",)))
    return best_line(view, lines, _budget(view) // 3).picks[0]


class Hard(Player[ImperiumView]):
    slow = True

    def pick(self, view: ImperiumView, decision: Decision, rng: Random) -> str:
        ids = decision.ids
        if len(ids) == 1:
            return ids[0]
        g = imagine(view, Random(0))
        usual = policy.choose(g, decision, usual_prices(g))
        turn = g.table.turn
        if usual.startswith("agent:"):
            return _placement(_before_the_card(view)).picks[0]
        if decision.kind == "space":
            card, space = _placement(_before_the_card(view)).picks
            return space if card == f"agent:{turn.card}" and space in ids else usual
        if (
            turn.stage == "agent"
            and not turn.deployed
            and "end" in ids
            and usual.startswith(("end", "deploy"))
        ):
            return _deployment(view, Judge(g, g.table.players[decision.seat], usual_prices(g)), ids)
        return usual
