"""Calling a function at a time of day, such as that of the next stored timer."""

import asyncio
from collections.abc import Callable

from bot.tables.durations import HOUR

LONGEST_SLEEP = 12 * HOUR
"""Sleep is measured on a clock that ignores changes to the time of day, so look at that one now and then."""


class Alarm:
    def __init__(self, clock: Callable[[], float], ring: Callable[[], None]) -> None:
        self._clock = clock
        self._ring = ring
        self._due_at: float | None = None
        self._handle: asyncio.TimerHandle | None = None

    def set(self, due_at: float) -> None:
        """Ring by then at the latest."""
        if self._due_at is None or due_at < self._due_at:
            self.stop()
            self._due_at = due_at
            self._sleep(due_at)
        elif self._clock() >= self._due_at and self._handle is not None:
            # The time of day has jumped ahead, as after a machine's sleep.
            self._handle.cancel()
            self._sleep(self._due_at)

    def stop(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
        self._due_at = self._handle = None

    def _sleep(self, due_at: float) -> None:
        wait = min(max(due_at - self._clock(), 0.001), LONGEST_SLEEP)
        self._handle = asyncio.get_running_loop().call_later(wait, self._wake, due_at)

    def _wake(self, due_at: float) -> None:
        if self._clock() < due_at:
            self._sleep(due_at)
        else:
            self.stop()
            self._ring()
