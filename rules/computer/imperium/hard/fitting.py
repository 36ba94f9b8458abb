"""Fitting lessons to examples by ridge regression. It needs the `train` extra."""

import re
from array import array
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from rules.computer.imperium.hard.lessons import NONE, Lessons
from rules.computer.imperium.hard.practice import Example
from rules.core.errors import SetupError

_PRIOR_SPREAD = 0.5
"""How large a weight is expected to be before anything is known of its family."""
_REVISION_SPREAD = 0.2
"""How far a weight that is already learnt is expected to move."""
_FAMILY = re.compile(r"\w+( \w+\.)?")
"""As in `space` or `holds card.`."""


class Fit:
    """Keeps the sums XᵀX and Xᵀy, not the examples. A row's columns are added when its name first appears.

    Each family of weights has its own prior variance, estimated from its results (MacKay's evidence rule), so
    facts that turn out not to matter add little noise. Weights are pulled towards those of `start`.
    """

    def __init__(self, start: Lessons = NONE) -> None:
        self._start = start
        self._start_weights: list[float] = []
        self._columns: dict[str, array[int]] = {}
        self._families: dict[tuple[str, int, bool, float], int] = {}
        self._family_of: list[int] = []
        self._variances = np.zeros(0)
        self._xtx = sparse.csr_array((0, 0))
        self._xty = np.zeros(0)

    def add(self, examples: Sequence[Example]) -> None:
        columns, numbers = array("i"), array("d")
        amounts, lengths, ends = array("d"), array("i"), [0]
        for parts, _, noise in examples:
            for factor, terms in parts:
                for name, amount, features in terms:
                    if amount:
                        columns.extend(self._columns.get(name) or self._add_columns(name, len(features)))
                        numbers.extend(features)
                        amounts.append(factor * amount / noise)
                        lengths.append(len(features))
            ends.append(len(columns))
        size = len(self._family_of)
        values = np.array(numbers) * np.repeat(amounts, lengths)
        rows = sparse.csr_array((values, np.array(columns), ends), shape=(len(examples), size))
        rows.sum_duplicates()
        # What all the moves of a choice share cancels out.
        rows.data[abs(rows.data) < 1e-12] = 0
        rows.eliminate_zeros()
        self._xtx.resize((size, size))
        self._xtx += rows.T.tocsr() @ rows
        self._xty = np.pad(self._xty, (0, size - len(self._xty)))
        targets = np.array([example.target / example.noise for example in examples])
        self._xty += rows.T @ (targets - rows @ np.array(self._start_weights))

    def discount(self, share: float) -> None:
        """Let all that it has seen so far count for only this share."""
        self._xtx *= share
        self._xty *= share

    def solve(self) -> Lessons:
        family = np.array(self._family_of)
        expected = np.array([spread**2 for *_, spread in self._families])
        variances = np.concatenate([self._variances, expected[len(self._variances) :]])[family]
        weights, known = np.zeros(len(family)), np.zeros(len(family))
        count, block_of = connected_components(self._xtx, directed=False)
        for block in range(count):
            own = np.flatnonzero(block_of == block)
            inverse = np.linalg.inv(self._xtx[own][:, own].toarray() + np.diag(1 / variances[own]))
            weights[own] = inverse @ self._xty[own]
            known[own] = 1 - inverse.diagonal() / variances[own]
        squares = np.bincount(family, weights**2) + expected
        self._variances = squares / (np.bincount(family, known) + 1)
        weights += self._start_weights
        fitted = {name: weights[columns].tolist() for name, columns in self._columns.items()}
        return Lessons({**self._start.rows, **fitted})

    def _add_columns(self, name: str, length: int) -> "array[int]":
        start, prefix = len(self._family_of), _FAMILY.match(name)
        assert prefix
        learnt = self._start.rows.get(name)
        if learnt and len(learnt) != length:
            raise SetupError(f"The lesson '{name}' should have {length} weights, not {len(learnt)}.")
        self._start_weights += learnt or [0.0] * length
        for place in range(length):
            # A row's first weight holds at all times, and is usually its largest.
            key = (prefix[0], length, place == 0, _REVISION_SPREAD if learnt else _PRIOR_SPREAD)
            self._family_of.append(self._families.setdefault(key, len(self._families)))
        self._columns[name] = array("i", range(start, start + length))
        return self._columns[name]
