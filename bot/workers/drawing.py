"""Drawing a game's pictures, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import render
import rules
from bot.ops import metrics
from bot.store.records import Table
from bot.workers.pool import WorkerPool
from render.recap.chances import draw_chances
from render.sandbox import Stamps, draw_marked
from rules.computer.review import Review

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_QUEUE = 24
"""About a second's drawing. Beyond it the bot is overloaded, and panels come in words."""
THREADS = 2
"""Few, as each picture in the making takes tens of megabytes."""
TIMEOUT = 60.0
NICENESS = 4
"""The bot goes first when cores are short, but a busy machine does not starve its pictures."""


class DrawingPool:
    """Processes use other cores, and never hold up an acknowledgement. With none, threads draw."""

    def __init__(self, processes: int) -> None:
        self._processes = WorkerPool(processes, TIMEOUT, NICENESS) if processes else None
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="draw")
        self._queued = 0

    async def draw(
        self,
        table: Table,
        view: rules.View,
        subject: str,
        before: rules.View | None = None,
        optional: bool = False,
        sandbox: Stamps | None = None,
    ) -> render.Picture | None:
        """None if drawing fails, or it is `optional` and would be slow: words are enough to play on."""
        draw = _marked_if(sandbox, render.draw)
        return await self._draw(table, subject, optional, draw, view, subject, drawn_names(table), before)

    async def draw_question(
        self, table: Table, view: rules.View, asked: render.Asked, sandbox: Stamps | None = None
    ) -> render.Picture | None:
        """The picture made for a question. It is always `optional`."""
        what, draw = f"question '{asked.kind}'", _marked_if(sandbox, render.draw_question)
        return await self._draw(table, what, True, draw, view, asked, drawn_names(table))

    async def draw_chances(self, table: Table, review: Review, view: rules.View) -> render.Picture | None:
        """A review's chart. It is always `optional`."""
        return await self._draw(table, "review", True, draw_chances, review, view, drawn_names(table))

    async def _draw(
        self,
        table: Table,
        subject: str,
        optional: bool,
        draw: Callable[..., render.Picture],
        *arguments: object,
    ) -> render.Picture | None:
        if optional and self._queued >= LONGEST_QUEUE:
            metrics.PICTURES.labels("skipped").inc()
            return None
        self._queued += 1
        try:
            picture = await self.run(draw, *arguments)
        except Exception:
            metrics.PICTURES.labels("failed").inc()
            log.exception("Could not draw the %s of game %d", subject, table.id)
            return None
        finally:
            self._queued -= 1
        metrics.PICTURES.labels("drawn").inc()
        return picture

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        if self._processes:
            return await self._processes.run(job, *arguments)
        return await asyncio.get_running_loop().run_in_executor(self._threads, job, *arguments)

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._processes:
            await self._processes.close()


def _marked_if(sandbox: Stamps | None, draw: Callable[..., render.Picture]) -> Callable[..., render.Picture]:
    return draw if sandbox is None else partial(draw_marked, sandbox, draw)


def drawn_names(table: Table) -> list[render.Name]:
    return [render.Name(seat.name, seat.handle) for seat in table.seats]
