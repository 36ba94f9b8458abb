"""The few statistics that benches report."""

import math
from collections.abc import Sequence

_Z_95 = 1.959964


def percentile(values: Sequence[int], percent: int) -> int:
    """By nearest rank, so the answer is one of the values."""
    return sorted(values)[max(1, math.ceil(len(values) * percent / 100)) - 1]


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    centre = wins + _Z_95**2 / 2
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
