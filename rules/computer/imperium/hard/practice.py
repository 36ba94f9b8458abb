"""One game of self-play, in which the learners sometimes explore, and the examples that it gives."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import NamedTuple

from rules.computer.imperium import placing, policy
from rules.computer.imperium.hard import chances, moves
from rules.computer.imperium.hard.lessons import Lessons, Term
from rules.computer.imperium.hard.situation import rounds_to_come
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.players import usual_prices
from rules.imperium.play import Play

_NEGLIGIBLE = 0.01
"""A move so much less likely than the best is never tried."""
_LAMBDA = 0.6
"""As in TD(λ): how far a round is judged by the later ones, and not by the forecast at its end."""
_HOLDINGS_NOISE_FACTOR = 2.2
"""One game's examples of holdings share their luck, so each counts as this much noisier."""
_TEAM_NOISE_FACTOR = 2.0
"""As measured: the gap between two teams swings this much more than a seat's margin."""


class Example(NamedTuple):
    """Groups of terms, each with a factor. Their corrections should sum to `target`, within `noise`."""

    parts: Sequence[tuple[float, Sequence[Term]]]
    target: float
    noise: float


class _Choice(NamedTuple):
    seat: int
    factors: list[tuple[float, moves.Move]]
    """For each move: 1 if it was made, less its chance of being made."""


class _Round(NamedTuple):
    values: Sequence[float]
    terms: Sequence[list[Term]]
    forecast: list[float]
    noise: float
    choices: list[_Choice]


class SelfPlayGame:
    def __init__(
        self, g: Play, learners: set[int], lessons: Lessons, temperature: float, rng: Random
    ) -> None:
        """A move that looks worse by `temperature` is e times less likely. Other seats play as `normal`."""
        self.g, self.learners, self.lessons = g, learners, lessons
        self.temperature, self.rng = temperature, rng
        self.prices = usual_prices(g)
        self.rounds: list[_Round] = []

    def play(self) -> None:
        g = self.g
        while decisions := g.decisions():
            if g.state.round > len(self.rounds):
                self.rounds.append(self._record_round())
            decision = decisions[0]
            if decision.seat in self.learners and self.rounds:
                ranked = moves.ranked(g, decision, self.prices, self.lessons)
                placing.play(g, decision.seat, self._choose(decision.seat, ranked).picks)
            else:
                policy.move(g, decision, self.prices)

    def _record_round(self) -> _Round:
        judges = [Judge(self.g, p, self.prices) for p in self.g.state.players]
        values, terms = zip(*map(chances.holdings_terms, judges), strict=True)
        forecast = [value + self.lessons.correction(each) for value, each in zip(values, terms, strict=True)]
        # As measured: a round moves a seat's margin by about 0.8 of a point, and a late one by 1.4.
        noise = max(8.0, 14.0 - 2.5 * rounds_to_come(judges[0]))
        return _Round(values, terms, forecast, noise, [])

    def _choose(self, seat: int, ranked: list[moves.Move]) -> moves.Move:
        odds = [exp((move.value - ranked[0].value) / self.temperature) for move in ranked]
        odds = [each for each in odds if each > _NEGLIGIBLE]
        if len(odds) == 1:
            return ranked[0]
        ranked, total = ranked[: len(odds)], sum(odds)
        (chosen,) = self.rng.choices(ranked, odds)
        factors = [
            ((1 if move is chosen else 0) - each / total, move)
            for each, move in zip(odds, ranked, strict=True)
        ]
        self.rounds[-1].choices.append(_Choice(seat, factors))
        return chosen

    def examples(self) -> list[Example]:
        """Examples of what holdings turned out to be worth, and of what moves gained.

        A move is compared with the others that could have been chosen. Only chance decided between them, so a
        move that is made in good positions gets no credit for the position.
        """
        found = []
        move_noise = _TEAM_NOISE_FACTOR if self.g.catalog.teams else 1.0
        outcome = chances.final_scores(self.g)
        for values, terms, forecast, noise, choices in reversed(self.rounds):
            for signs, noisier in self._comparisons():
                gap = sum([sign * (outcome[seat] - values[seat]) for seat, sign in signs.items()])
                parts = [(sign, terms[seat]) for seat, sign in signs.items()]
                found.append(Example(parts, gap, noise * noisier))
            for seat, factors in choices:
                gain = self._margin(outcome, seat) - self._margin(forecast, seat)
                predicted = sum([factor * (move.value - move.correction) for factor, move in factors])
                move_parts = [(factor, move.terms) for factor, move in factors]
                found.append(Example(move_parts, gain - predicted, noise * move_noise))
            outcome = [(1 - _LAMBDA) * a + _LAMBDA * b for a, b in zip(forecast, outcome, strict=True)]
        return found

    def _comparisons(self) -> list[tuple[dict[int, float], float]]:
        """Only differences mean anything: each is a sign for some seats, with a factor for its noise.

        A player is set against a neighbour. A Commander counts only in the difference between the teams.
        """
        seats = [p.seat for p in self.g.state.players if not p.commander]
        found = [
            ({seat: 1.0, seats[place - 1]: -1.0}, _HOLDINGS_NOISE_FACTOR) for place, seat in enumerate(seats)
        ]
        return [*found, (self._team_signs(0), _TEAM_NOISE_FACTOR)] if self.g.catalog.teams else found

    def _team_signs(self, seat: int) -> dict[int, float]:
        players = self.g.state.players
        return {p.seat: 1.0 if p.team == players[seat].team else -1.0 for p in players}

    def _margin(self, scores: list[float], seat: int) -> float:
        """Over the other team, or over the opponents' average."""
        if self.g.catalog.teams:
            return sum([sign * scores[each] for each, sign in self._team_signs(seat).items()])
        return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
