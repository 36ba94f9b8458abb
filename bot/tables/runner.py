"""Background work, one task a game or server, that ends when there is none left."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)


class Runner:
    def __init__(self, name: str, work: Callable[[int], Awaitable[None]], key_name: str = "game") -> None:
        self._key_name = key_name
        self._name = name
        self._work = work
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._again: set[int] = set()
        self._stopped = False

    def wake(self, key: int) -> None:
        """Have the work done: now, or once more if it is under way and may have missed what is new."""
        if self._stopped:
            return
        self._again.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key), name=f"{self._name} {key}")

    async def wait(self, key: int, seconds: float) -> None:
        """Until the work is done, or this long. It goes on either way."""
        if key in self._tasks:
            await asyncio.wait([self._tasks[key]], timeout=seconds)

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(list(self._tasks.values()))

    async def finish(self) -> None:
        """Take no more work, and wait for what is under way."""
        self._stopped = True
        await self.idle()

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        # One that was cancelled before its first step never reached its `finally`.
        self._tasks.clear()

    async def _run(self, key: int) -> None:
        try:
            while key in self._again:
                self._again.discard(key)
                try:
                    await self._work(key)
                except Exception:
                    owner = f"{self._key_name} {key}" if key >= 0 else "a server"
                    log.exception("%s failed for %s", self._name, owner)
        finally:
            self._tasks.pop(key, None)
