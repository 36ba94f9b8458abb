"""Who is let in: each interaction is counted, so that a stop can wait for those under way."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.ops.throttle import CommandRate
from bot.tables.errors import Refusal

ROUNDS_APART = 4
"""About as many rounds as an acknowledgement takes."""


class Door:
    def __init__(self, commands_a_minute: int) -> None:
        self.rate = CommandRate(commands_a_minute)
        self._inside: set[asyncio.Future[None]] = set()
        self._closed = False
        self._turnstile = asyncio.Lock()

    def admit(self, user_id: int) -> None:
        if self._closed:
            raise Refusal("I am restarting, so nothing was changed. Try again in a minute.")
        if not self.rate.allows(user_id):
            raise Refusal(
                f"That is over {self.rate.a_minute} commands and clicks a minute, so nothing was changed. "
                "Wait a few seconds, and try again."
            )

    async def in_turn(self) -> None:
        """One at a time between rounds of the event loop. Rounds stay short, so acknowledgements go first."""
        async with self._turnstile:
            for _ in range(ROUNDS_APART):
                await asyncio.sleep(0)

    @contextmanager
    def visit(self) -> Iterator[None]:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._inside.add(done)
        try:
            yield
        finally:
            self._inside.discard(done)
            done.set_result(None)

    async def close(self) -> None:
        """Refuse what is new, and wait until the rest has been answered."""
        self._closed = True
        while self._inside:
            await asyncio.wait(self._inside)
