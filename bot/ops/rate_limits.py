"""Limits on the rate of a person's commands, and of the bot's own requests."""

import time
from collections.abc import Callable

MOST_PEOPLE = 10_000


class TokenBucket:
    """It runs on elapsed time, which no change to the time of day can move."""

    def __init__(self, burst: float, a_second: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self._burst = self._left = burst
        self._a_second = a_second
        self._clock = clock
        self._at = clock()

    def wait(self) -> float:
        """The seconds until there is one to spend."""
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        return max(0.0, (1 - self._left) / self._a_second)

    def spend(self) -> float:
        """Takes one, on credit if need be, and returns the seconds to wait before using it."""
        wait = self.wait()
        self._left -= 1
        return wait


class CommandRate:
    def __init__(self, a_minute: int, clock: Callable[[], float] = time.perf_counter) -> None:
        self.a_minute = a_minute
        self._clock = clock
        self._people: dict[int, TokenBucket] = {}

    def allows(self, user_id: int) -> bool:
        bucket = self._people.pop(user_id, None)
        bucket = bucket or TokenBucket(self.a_minute, self.a_minute / 60, self._clock)
        self._people[user_id] = bucket
        if len(self._people) > MOST_PEOPLE:
            del self._people[next(iter(self._people))]
        if bucket.wait():
            return False
        bucket.spend()
        return True

    def clear(self, user_id: int) -> None:
        self._people.pop(user_id, None)
