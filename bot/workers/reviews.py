"""Working out the reviews that wait: one game at a time, in a process of the lowest priority."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.store.reviews import StoredReview
from bot.tables.alarm import Alarm
from bot.tables.errors import Refusal
from bot.tables.history import reviews
from bot.tables.history.reviews import Batch, Work
from bot.tables.runner import Runner
from bot.tables.service import Tables
from bot.workers.pool import WorkerPool
from rules import computer

log = logging.getLogger(__name__)

NICENESS = 19
"""It gets only the time that nothing else wants."""
TIMEOUT = 900.0
"""Long, as a busy machine leaves it almost no time."""
BATCH_SECONDS = 3.0
"""Progress is stored and shown this often, so a restart loses little more than this."""
RETRY = 60.0
WATCH_FOR = 14 * 60.0
"""Discord lets an answer be edited for 15 minutes."""
WATCHERS_A_GAME = 8

Show = Callable[[], Awaitable[bool]]
"""Brings one person's message up to date. It returns False once that can no longer be done."""


@dataclass(frozen=True, slots=True)
class _Watcher:
    show: Show
    until: float


class ReviewWorker:
    """Its process is its own, so no picture or computer player waits behind it. It ends with the queue."""

    def __init__(self, tables: Tables) -> None:
        self.new_pool: Callable[[], WorkerPool] = lambda: WorkerPool(1, TIMEOUT, NICENESS)
        """The demo replaces it."""
        self._tables = tables
        self._db = tables.db
        self._runner = Runner("review", self._work_through_queue)
        self._alarm = Alarm(tables.clock, self.wake)
        self._watchers: dict[int, dict[int, _Watcher]] = {}
        """By game and user."""
        self._newly_watched: set[int] = set()
        """Such a review may have ended while its first answer was on its way."""

    def wake(self) -> None:
        self._runner.wake(0)

    async def stop(self) -> None:
        await self._runner.stop()
        self._alarm.stop()

    def watch(self, game_id: int, user_id: int, show: Show) -> None:
        """Call `show` as the review goes on, and when it ends. It replaces the person's earlier one."""
        watchers = self._watchers.setdefault(game_id, {})
        if user_id in watchers or len(watchers) < WATCHERS_A_GAME:
            watchers[user_id] = _Watcher(show, self._tables.clock() + WATCH_FOR)
            self._newly_watched.add(game_id)
        self.wake()

    async def _work_through_queue(self, _: int) -> None:
        pool = self.new_pool()
        try:
            while stored := await self._db.read(reviews.next_waiting):
                await self._show_all()
                try:
                    await self._work_on(stored, pool)
                except Exception as error:
                    await self._note_failure(stored, error)
            await self._show_all()
        except Exception:
            self._alarm.set(self._tables.clock() + RETRY)
            raise
        finally:
            await pool.close()

    async def _work_on(self, stored: StoredReview, pool: WorkerPool) -> None:
        game_id = stored.game_id
        work = await self._db.slow_read(reviews.work_for, game_id)
        while True:
            batch = await pool.run(run_batch, work, BATCH_SECONDS)
            if not await self._tables.change(game_id, reviews.store, stored, batch, {*self._live(game_id)}):
                return
            work.done.update(batch.answers)
            for watched in {game_id, *self._newly_watched}:
                await self._show(watched)

    async def _note_failure(self, stored: StoredReview, error: Exception) -> None:
        """A refusal means that the game has just been rewound or erased."""
        game_id = stored.game_id
        if not isinstance(error, Refusal):
            log.error("The review of game %d failed", game_id, exc_info=error)
        with suppress(Refusal):
            await self._tables.change(game_id, reviews.note_failure, stored, {*self._live(game_id)})

    def _live(self, game_id: int) -> dict[int, _Watcher]:
        now = self._tables.clock()
        return {user: one for user, one in self._watchers.get(game_id, {}).items() if now < one.until}

    async def _show_all(self) -> None:
        """Between two games, as each one's place in the queue has changed."""
        for game_id in list(self._watchers):
            await self._show(game_id)

    async def _show(self, game_id: int) -> None:
        self._newly_watched.discard(game_id)
        finished = [one for one in self._live(game_id).values() if not await _shown(one, game_id)]
        kept = {user: watcher for user, watcher in self._live(game_id).items() if watcher not in finished}
        self._watchers[game_id] = kept
        if not kept:
            del self._watchers[game_id]


async def _shown(watcher: _Watcher, game_id: int) -> bool:
    """A fault in one message must not stop the review."""
    try:
        return await watcher.show()
    except Exception:
        log.exception("Could not show the review of game %d", game_id)
        return False


def run_batch(work: Work, seconds: float) -> Batch:
    """In the worker: at least one job, and more until the time is up."""
    reviewer, history, stop_at = computer.reviewer(work.game), work.history, time.perf_counter() + seconds
    assert reviewer is not None
    answers: dict[str, str] = {}
    while jobs := reviewer.jobs(history, work.done | answers):
        for job in jobs:
            if answers and time.perf_counter() >= stop_at:
                return Batch(answers, reviewer.progress(history, work.done | answers), "")
            answers[job.key] = reviewer.run(job)
    return Batch(answers, 1.0, reviewer.review(history, work.done | answers).model_dump_json())
