"""Keeping the demo usable while a review is worked out.

SimCord takes the bot to be busy until all its work is done. Each click would wait for minutes.
"""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import ParamSpec, TypeVar, cast

import simcord

from bot.workers import reviews
from bot.workers.pool import WorkerPool

P = ParamSpec("P")
T = TypeVar("T")


class BackgroundPool(WorkerPool):
    """The bot counts as idle while it waits for a job."""

    def __init__(self, env: simcord.Env) -> None:
        super().__init__(1, reviews.TIMEOUT, reviews.NICENESS)
        self._env = env

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        # SimCord knows the bot's work by the context in which it is begun.
        running = Context().run(asyncio.create_task, super().run(job, *args, **kwargs))
        return cast(T, await self._env.external_wait(running, reason="a review's worker"))
