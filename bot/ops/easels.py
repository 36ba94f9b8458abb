"""Drawing in worker processes, which use other cores and never hold up an acknowledgement."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

import render
from bot.ops import drawing_worker
from bot.ops.drawing_worker import LENGTH, framed

PATIENCE = 60.0


class DrawingFailed(Exception):
    """Its text names only a kind of error and a place, so it is safe to log."""


class Easels:
    """A worker is started when it is first needed, and again if it dies."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._room = asyncio.Semaphore(count)
        self._free: list[Process] = []

    async def draw(self, *arguments: object) -> render.Picture:
        """Takes the arguments of `render.draw`."""
        async with self._room:
            request = framed(arguments)
            try:
                answer = await self._ask(request)
            except (ConnectionError, EOFError):
                answer = await self._ask(request)
        if isinstance(answer, str):
            raise DrawingFailed(answer)
        return answer

    async def close(self) -> None:
        while self._free:
            await _end(self._free.pop())

    async def _ask(self, request: bytes) -> render.Picture | str:
        worker = self._free.pop() if self._free else await _start()
        assert worker.stdin is not None and worker.stdout is not None
        try:
            async with asyncio.timeout(PATIENCE):
                worker.stdin.write(request)
                await worker.stdin.drain()
                (size,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
                answer: render.Picture | str = pickle.loads(await worker.stdout.readexactly(size))
        except BaseException:
            # Its late answer would be taken for the next request's, and that may be another person's hand.
            await _end(worker)
            raise
        self._free.append(worker)
        return answer


async def _start() -> Process:
    # -P, because a folder named `data` or `rules` where the bot was started must not be imported.
    command = (sys.executable, "-P", "-m", drawing_worker.__name__)
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**22)


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
