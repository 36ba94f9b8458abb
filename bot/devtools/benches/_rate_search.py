"""Finding the highest rate that a bot holds."""

from collections.abc import Awaitable, Callable, Sequence
from statistics import median


async def highest_held(holds: Callable[[int], Awaitable[bool]], first: int) -> int:
    """Doubles `first` until a rate is not held, and then halves the gap. 0 if not even 1 is held."""
    held, rate = 0, first
    while await holds(rate):
        held, rate = rate, 2 * rate
    failed = rate
    while failed - held > 1:
        rate = (held + failed) // 2
        if await holds(rate):
            held = rate
        else:
            failed = rate
    return held


def growth(waits: Sequence[tuple[float, float]]) -> float:
    """How much longer the median wait is in the last third than in the first. Each is a start and an end."""
    lengths = [end - start for start, end in sorted(waits)]
    third = len(lengths) // 3
    return median(lengths[-third:]) - median(lengths[:third]) if third else 0.0
