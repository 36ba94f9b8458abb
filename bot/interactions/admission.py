"""Which interactions are worked on: none over a rate limit, from an unlisted server or during a stop."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from bot.ops.rate_limits import CommandRate
from bot.tables.errors import Refusal

LOOP_PASSES_APART = 4
"""About as many passes of the event loop as an acknowledgement takes."""


class Admission:
    def __init__(self, commands_a_minute: int, servers: Collection[int] = ()) -> None:
        self._servers = servers
        self.rate = CommandRate(commands_a_minute)
        self._under_way: set[asyncio.Future[None]] = set()
        self._closed = False
        self._one_at_a_time = asyncio.Lock()

    def admit(self, user_id: int) -> None:
        if self._closed:
            raise Refusal("I am restarting, so nothing was changed. Try again in a minute.")
        if not self.rate.allows(user_id):
            raise Refusal(
                f"That is over {self.rate.a_minute} commands and clicks a minute, so nothing was changed. "
                "Wait a few seconds, and try again."
            )

    def serves(self, guild_id: int | None) -> bool:
        return guild_id is None or not self._servers or guild_id in self._servers

    def require_served(self, guild_id: int | None) -> None:
        if not self.serves(guild_id):
            raise Refusal(
                "My host keeps me to certain servers, and this is not one of them. "
                f"They can add its id, {guild_id}, to TURNPOST_SERVERS."
            )

    async def yield_to_acknowledgements(self) -> None:
        """Let answers go on singly, some passes of the event loop apart, so that each pass stays short."""
        async with self._one_at_a_time:
            for _ in range(LOOP_PASSES_APART):
                await asyncio.sleep(0)

    @contextmanager
    def under_way(self) -> Iterator[None]:
        """Counts an interaction, so that `close` can wait for it."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._under_way.add(done)
        try:
            yield
        finally:
            self._under_way.discard(done)
            done.set_result(None)

    async def close(self) -> None:
        """Refuse what is new, and wait until the rest has been answered."""
        self._closed = True
        while self._under_way:
            await asyncio.wait(self._under_way)
