"""Daily chores: expiring what is no longer needed, and the scheduled backup."""

import asyncio
import logging

from bot.settings import Settings
from bot.store import outbox, reviews
from bot.store.sqlite.backups import BackupFolder
from bot.tables.alarm import Alarm
from bot.tables.community.erasure import Erasure
from bot.tables.durations import DAY, HOUR
from bot.tables.runner import Runner
from bot.tables.sandbox import service as sandboxes
from bot.tables.service import Tables

log = logging.getLogger(__name__)

AFTER_START = 400.0
"""What a stop left unsent goes first, and by then the bot knows which servers it is in."""
SENT_KEPT = 7 * DAY
ROWS_AT_ONCE = 1000


class Housekeeping:
    def __init__(self, settings: Settings, tables: Tables, erasure: Erasure, backups: BackupFolder) -> None:
        self._backups = backups
        self._settings = settings
        self._db = tables.db
        self._clock = tables.clock
        self._erasure = erasure
        self._runner = Runner("housekeeping", self._do_chores)
        self._alarm = Alarm(self._clock, lambda: self._runner.wake(0))

    def start(self) -> None:
        self._alarm.set(self._clock() + AFTER_START)

    async def stop(self) -> None:
        await self._runner.stop()
        self._alarm.stop()

    async def _do_chores(self, _: int) -> None:
        wait = DAY
        # One chore's failure must not stop the other.
        for chore in (self._expire, self._back_up):
            try:
                wait = min(wait, await chore())
            except Exception:
                log.exception("Housekeeping failed, and will be tried again in an hour")
                wait = min(wait, HOUR)
        self._alarm.set(self._clock() + wait)

    async def _expire(self) -> float:
        await self._erasure.expire_servers()
        await self._db.write(sandboxes.expire, self._clock())
        while await self._db.write(outbox.prune, self._clock() - SENT_KEPT, ROWS_AT_ONCE) == ROWS_AT_ONCE:
            pass
        await self._db.write(reviews.prune_requests, self._clock() - DAY)
        # An erasure could not do this if a backup was reading at the time.
        await self._db.empty_wal()
        return DAY

    async def _back_up(self) -> float:
        """Returns the seconds until the next is due."""
        now, every = self._clock(), self._settings.backup_hours * HOUR
        cut_off = now - self._settings.backup_days * DAY
        if not every:
            await asyncio.to_thread(self._backups.expire, cut_off)
            return DAY
        made = [backup.made_at for backup in await asyncio.to_thread(self._backups.listed)]
        wait = max((at for at in made if at <= now), default=0) + every - now
        if wait < AFTER_START:
            log.info("Backed up to %s", await asyncio.to_thread(self._backups.add, now))
            wait = every
        # Not reached while backups fail, as the old ones may then be the only good ones.
        await asyncio.to_thread(self._backups.expire, cut_off)
        return wait
