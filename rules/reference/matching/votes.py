"""Telling a shortlist's texts apart, by a small regression fitted to their phrasings for each query."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import chain

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
_RESTRAINT = 0.7
_SCALE = 2
"""Brings a vote to the size of the other measures."""


def votes(likeness: Matrix, sizes: Sequence[int]) -> list[list[float]]:
    """For each query, each text's vote: a kernel ridge regression on which text a phrasing belongs to.

    `likeness` has a column for each phrasing, and a row for each phrasing and then for each query. `sizes`
    says how many phrasings each text has.
    """
    count = sum(sizes)
    among = likeness[:count] + _RESTRAINT * np.eye(count, dtype=np.float32)
    shares = np.linalg.solve(among, likeness[count:].T)
    found: list[list[float]] = (_SCALE * np.add.reduceat(shares, np.cumsum([0, *sizes[:-1]])).T).tolist()
    return found


def likeness_of_sets(phrasings: Sequence[Set[str]], queries: Sequence[Set[str]]) -> Matrix:
    """Cosines, as `votes` takes them. An item counts for more the fewer phrasings have it."""
    spread = Counter(chain.from_iterable(phrasings))
    asked = set().union(*queries)
    # An item of one phrasing alone adds only to its length, and most items are such.
    shared = sorted(item for item, count in spread.items() if count > 1 or item in asked)
    columns = {item: at for at, item in enumerate(shared)}
    rows = [[columns[item] for item in each if item in columns] for each in (*phrasings, *queries)]
    weights = np.log1p(len(phrasings) / (np.array([1, *map(spread.get, shared)], dtype=np.float32) + 2))
    vectors = np.zeros((len(rows), len(shared)), dtype=np.float32)
    vectors[np.repeat(range(len(rows)), list(map(len, rows))), np.fromiter(chain(*rows), np.intp)] = 1
    vectors *= weights[1:]
    unshared = np.zeros(len(rows), dtype=np.float32)
    unshared[: len(phrasings)] = [len(each) - len(row) for each, row in zip(phrasings, rows, strict=False)]
    vectors /= np.sqrt((vectors**2).sum(axis=1) + unshared * weights[0] ** 2 + 1e-9)[:, None]
    likeness: Matrix = (vectors @ vectors.T)[:, : len(phrasings)]
    np.fill_diagonal(likeness, 1)
    return likeness
