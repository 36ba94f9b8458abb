"""Fitting the weights of the review's forecast, by logistic regression. It needs the `train` extra."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from rules.computer.imperium.hard.lessons import Lessons, Term
from rules.computer.imperium.review import forecast
from rules.computer.imperium.review.trials import Trial

_PRIOR_SPREAD = 0.5
"""How large a weight is expected to be."""
_EXAMPLE_WEIGHT = 0.3
"""A game's rounds share one result, so each counts as this much of an example."""
_MOST_SIDES = 4


class Example(NamedTuple):
    sides: list[list[Term]]
    winner: int


def examples(number: int) -> list[Example]:
    """The start of each round of one trial game."""
    trial, rounds = Trial("fit", number), dict[int, list[list[Term]]]()
    for g in trial.turns():
        if g.state.round and g.state.round not in rounds:
            rounds[g.state.round] = forecast.side_terms(g, forecast.scores(g))
    return [Example(sides, forecast.winner(trial.g)) for sides in rounds.values()]


def fit(found: Iterable[Example]) -> Lessons:
    every = list(found)
    columns: dict[str, slice] = {}
    size = 0
    for name, _, features in (term for each in every for side in each.sides for term in side):
        if name not in columns:
            columns[name] = slice(size, size := size + len(features))
    x = np.zeros((len(every), _MOST_SIDES, size))
    absent = np.full(x.shape[:2], -np.inf)
    for row, each in enumerate(every):
        for place, side in enumerate(each.sides):
            absent[row, place] = 0.0
            for name, amount, features in side:
                x[row, place, columns[name]] = amount * np.array(features)
    won = np.arange(len(every)), np.array([each.winner for each in every])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chances = softmax(x @ weights + absent, axis=1)
        surprise = -np.log(chances[won] + 1e-300).sum()
        slope = np.einsum("es,esw->w", chances, x) - x[won].sum(axis=0)
        prior = weights / _PRIOR_SPREAD**2
        return _EXAMPLE_WEIGHT * surprise + weights @ prior / 2, _EXAMPLE_WEIGHT * slope + prior

    fitted = minimize(loss, np.zeros(size), jac=True, method="L-BFGS-B").x
    return Lessons({name: fitted[own].tolist() for name, own in columns.items()})


def weights_file(games: int) -> str:
    """The text of data/lessons/review.toml."""
    heading = f"The review's forecast. Made by `review.fitting.weights_file({games})`."
    return fit(each for number in range(games) for each in examples(number)).text(heading)
