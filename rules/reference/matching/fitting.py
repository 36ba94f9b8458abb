"""Fitting the weights of the evidence to labelled questions. It needs the `train` extra."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

from rules.reference.matching.ranking import Shortlist, Weights

_RESTRAINT, _RESTRAINT_WHEN_LONG = 0.05, 0.1
"""The penalties on the squares of a row's two weights."""


class Example(NamedTuple):
    shortlist: Shortlist
    right: Collection[int]
    """The places of the texts that give the answer. With none of them listed, nothing fits."""


def fit(examples: Sequence[Example]) -> Weights:
    """A softmax regression: the weights under which a right answer is likeliest."""
    names = sorted({name for each in examples for found in each.shortlist.evidence for name in found})
    longest = max(len(each.shortlist.evidence) for each in examples)
    amounts = np.zeros((len(examples), longest, 2 * len(names)))
    listed, right = np.zeros(amounts.shape[:2], dtype=bool), np.zeros(amounts.shape[:2], dtype=bool)
    for at, (shortlist, places) in enumerate(examples):
        count = len(shortlist.places)
        short = np.array([[found.get(name, 0) for name in names] for found in shortlist.evidence])
        amounts[at, : count + 1] = np.hstack([short, short * shortlist.query.length])
        right[at, :count] = [place in places for place in shortlist.places]
        right[at, count] = not right[at].any()
        listed[at, : count + 1] = [*(place not in shortlist.other_modes for place in shortlist.places), True]
    listed |= right
    restraint = np.repeat([_RESTRAINT, _RESTRAINT_WHEN_LONG], len(names))

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = amounts @ weights
        of_all, of_right = (np.where(mask, scores, -np.inf) for mask in (listed, right))
        total, wanted = (logsumexp(each, axis=1, keepdims=True) for each in (of_all, of_right))
        slope = np.tensordot(np.exp(of_all - total) - np.exp(of_right - wanted), amounts)
        return float((total - wanted).sum() + restraint @ weights**2), slope + 2 * restraint * weights

    best = minimize(loss, np.zeros(len(restraint)), jac=True, method="L-BFGS-B").x.round(3)
    return {name: (float(best[at]), float(best[len(names) + at])) for at, name in enumerate(names)}
