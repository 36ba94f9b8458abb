"""Keeping the garbage collector's pauses short, since nothing is acknowledged during one."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

THRESHOLDS = (2000, 3, 8)
"""With Python's 700, a click's objects are looked at several times before they become garbage."""
LONG_PAUSE = 0.02
MOST_FREEZES = 10
"""Whatever is in use at a freeze is never collected if it is part of a cycle, so freezes must be few."""


class Freezer:
    """Exempts the survivors of a long full collection from later ones.

    They are nearly all there for good: the engines and their cards, which load on first use, and the servers.
    """

    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self._clock = clock
        self._began = 0.0
        self._freezes = 0

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if info["generation"] < 2 or self._freezes >= MOST_FREEZES:
            return
        if phase == "start":
            self._began = self._clock()
        elif self._clock() - self._began > LONG_PAUSE:
            self._freezes += 1
            gc.freeze()


@contextmanager
def short_pauses() -> Iterator[None]:
    usual, freezer = gc.get_threshold(), Freezer()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    gc.callbacks.append(freezer)
    try:
        yield
    finally:
        gc.callbacks.remove(freezer)
        gc.set_threshold(*usual)
        gc.unfreeze()
