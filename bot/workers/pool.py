"""Worker processes with a time limit on each job. Pebble runs them; this keeps its pool usable for ever."""

import asyncio
import multiprocessing
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar, cast

from pebble import ProcessExpired, ProcessPool

from bot.ops.errors import WorkerFailed

P = ParamSpec("P")
T = TypeVar("T")

POLL = 0.25
RETRIES = 3
START_UP = 30.0
"""Pebble times a job from when a worker takes it. This much more is allowed for a worker to start."""


class _Stalled(TimeoutError):
    """The pool never answered, as when a worker died holding the lock on its pipe."""


class WorkerPool:
    """The processes start with the first job. A job and its arguments must be picklable."""

    def __init__(self, workers: int, timeout: float, niceness: int = 0) -> None:
        self._workers = workers
        self._timeout = timeout
        self._niceness = niceness
        # Starting and stopping processes blocks, so each job is watched by a thread, not by the event loop.
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="worker-pool")
        self._lock = threading.Lock()
        self._pool: ProcessPool | None = None
        self._closed = False

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `WorkerFailed` if the job raises, and `TimeoutError` if it takes too long."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._run, partial(job, *args, **kwargs))

    async def close(self) -> None:
        """Jobs that are under way are not waited for."""
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        if self._pool is not None or self._lock.locked():
            await asyncio.to_thread(self._stop)

    def _run(self, job: Callable[[], T]) -> T:
        """A job may kill or stall one worker and be tried again. A broken pool may not be its fault."""
        died = False
        for _ in range(RETRIES):
            try:
                return self._attempt(job)
            except (ProcessExpired, _Stalled):
                if died:
                    raise
                died = True
            except RuntimeError:
                # BrokenProcessPool, or Pebble's refusal to schedule on a pool that has just stopped.
                pass
        return self._attempt(job)

    def _attempt(self, job: Callable[[], T]) -> T:
        pool = self._working_pool()
        future = pool.schedule(_without_error_text, [job], timeout=self._timeout)
        give_up = time.monotonic() + self._timeout + START_UP
        # A pool that is stopped or broken may never settle its futures.
        while not wait([future], POLL).done:
            if time.monotonic() > give_up:
                pool.stop()
                raise _Stalled
            if not pool.active:
                raise BrokenProcessPool
        error = future.exception()
        if isinstance(error, ProcessExpired):
            # Its workers share one pipe, in which the dead one may have left half a message.
            pool.stop()
        elif isinstance(error, TypeError) and not pool.active:
            # The pipe closed while the job was being sent, which Pebble takes for a failure to pickle it.
            raise BrokenProcessPool
        return cast(T, future.result())

    def _working_pool(self) -> ProcessPool:
        """Pebble gives up on a pool in which an idle worker has died, so that one is replaced."""
        with self._lock:
            if self._closed:
                raise WorkerFailed("the pool is closed")
            if self._pool is not None and not self._pool.active:
                self._pool.join()
                self._pool = None
            if self._pool is None:
                # Forking a process that has threads is unsafe.
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPool(self._workers, 0, _lower_priority, [self._niceness], spawn)
            return self._pool

    def _stop(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
            if pool is not None:
                pool.stop()
                pool.join()


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)


def _without_error_text(job: Callable[[], T]) -> T:
    try:
        return job()
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        failure = WorkerFailed(f"{type(error).__name__} at {place.filename}:{place.lineno}")
    # Raised out here, so that the first error, whose text could quote a hand, is not chained to it.
    raise failure
