"""One game of self-play, in which the learners stray from their best move now and then."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import NamedTuple

from rules.computer.imperium import policy
from rules.computer.imperium.hard import chances, moves
from rules.computer.imperium.hard.lessons import Lessons, Term
from rules.computer.imperium.hard.situation import clock
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.players import usual_prices
from rules.imperium.play import Play

_NEGLIGIBLE = 0.01
"""A move so much less likely than the best is never tried."""
_HINDSIGHT = 0.6
"""How far a round is judged by how the next ones went, and not by the forecast at its end."""
_REPEATS = 2.2
"""The same holdings meet the same luck round after round, so each example of them says this much less."""


class Example(NamedTuple):
    """Groups of terms, each with a factor. Their corrections should come to `target`, give or take `luck`."""

    parts: Sequence[tuple[float, Sequence[Term]]]
    target: float
    luck: float


class _Choice(NamedTuple):
    seat: int
    surprises: list[tuple[float, moves.Move]]
    """For each move: 1 if it was made, less its chance of being made."""


class _Round(NamedTuple):
    values: Sequence[float]
    terms: Sequence[list[Term]]
    forecast: list[float]
    luck: float
    choices: list[_Choice]


class Practice:
    def __init__(self, g: Play, learners: set[int], lessons: Lessons, daring: float, rng: Random) -> None:
        """A move that looks worse by `daring` is e times less likely. The other seats play as `normal`."""
        self.g, self.learners, self.lessons, self.daring, self.rng = g, learners, lessons, daring, rng
        self.prices = usual_prices(g)
        self.rounds: list[_Round] = []

    def play(self) -> None:
        g = self.g
        while decisions := g.decisions():
            if g.state.round > len(self.rounds):
                self.rounds.append(self._survey())
            decision = decisions[0]
            if decision.seat in self.learners and self.rounds:
                ranked = moves.ranked(g, decision, self.prices, self.lessons)
                for pick in self._choose(decision.seat, ranked).picks:
                    g.apply(decision.seat, pick)
            else:
                policy.move(g, decision, self.prices)

    def _survey(self) -> _Round:
        judges = [Judge(self.g, p, self.prices) for p in self.g.state.players]
        values, terms = zip(*map(chances.describe, judges), strict=True)
        forecast = [value + self.lessons.correction(each) for value, each in zip(values, terms, strict=True)]
        # As measured: a round moves a seat's margin by about 0.8 of a point, and a late one by 1.4.
        luck = max(8.0, 14.0 - 2.5 * clock(judges[0]))
        return _Round(values, terms, forecast, luck, [])

    def _choose(self, seat: int, ranked: list[moves.Move]) -> moves.Move:
        odds = [exp((move.value - ranked[0].value) / self.daring) for move in ranked]
        odds = [each for each in odds if each > _NEGLIGIBLE]
        if len(odds) == 1:
            return ranked[0]
        ranked, total = ranked[: len(odds)], sum(odds)
        (chosen,) = self.rng.choices(ranked, odds)
        surprises = [
            ((1 if move is chosen else 0) - each / total, move)
            for each, move in zip(odds, ranked, strict=True)
        ]
        self.rounds[-1].choices.append(_Choice(seat, surprises))
        return chosen

    def examples(self) -> list[Example]:
        """Of what holdings came to, and of what moves did.

        A move is compared with those that might as well have been made. Only the dice separate them, so a
        move that is made in good positions gets no credit for the position.
        """
        found = []
        outcome = chances.final_scores(self.g)
        for values, terms, forecast, luck, choices in reversed(self.rounds):
            for seat in range(len(values)):
                # Only differences between players mean anything, so each is set against a neighbour.
                gap = outcome[seat] - values[seat] - (outcome[seat - 1] - values[seat - 1])
                found.append(Example([(1.0, terms[seat]), (-1.0, terms[seat - 1])], gap, luck * _REPEATS))
            for seat, surprises in choices:
                gain = _margin(outcome, seat) - _margin(forecast, seat)
                foreseen = sum([factor * (move.value - move.correction) for factor, move in surprises])
                parts = [(factor, move.terms) for factor, move in surprises]
                found.append(Example(parts, gain - foreseen, luck))
            outcome = [(1 - _HINDSIGHT) * a + _HINDSIGHT * b for a, b in zip(forecast, outcome, strict=True)]
        return found


def _margin(scores: list[float], seat: int) -> float:
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
