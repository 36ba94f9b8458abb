"""Keeping the games' icons on Discord, as the application's emojis.

An emoji's name ends in a digest of its drawing, so a changed drawing is a new emoji. None is ever deleted, as
posted messages show the old ones.
"""

import asyncio
import json
import logging
from collections.abc import Callable

import discord

from bot.delivery.error_policy import ErrorKind, kind_of
from bot.delivery.sending import UNREACHABLE
from bot.ops.logs import describe
from bot.panels.kit.icons import WORDS, Icons
from bot.store import memos
from bot.store.sqlite.database import Database
from bot.tables.alarm import Alarm
from bot.tables.durations import DAY
from bot.tables.runner import Runner
from bot.workers.drawing import DrawingPool
from render import emojis

log = logging.getLogger(__name__)

MEMO = "emojis"
MOST_EMOJIS = 2000
TOO_MANY_EMOJIS = 30008
FIRST_RETRY = 60.0
BETWEEN_CHECKS = 600.0
"""However many messages are refused."""
FULL = "the application has Discord's limit of 2,000 emojis, so delete some in the developer portal"


class _Full(Exception):
    pass


class ApplicationEmojis:
    """It works in the background: at start, once a day, and after Discord refuses a message's emojis."""

    def __init__(
        self, client: discord.Client, db: Database, drawing: DrawingPool, clock: Callable[[], float]
    ) -> None:
        self.trouble = ""
        """Why the last check failed, if it did."""
        self._client = client
        self._db = db
        self._drawing = drawing
        self._clock = clock
        self._codes: dict[str, str] = {}
        self._icons: dict[str, Icons] = {}
        self._runner = Runner("emojis", self._check)
        self._alarm = Alarm(clock, lambda: self._runner.wake(0))
        self._next_retry = FIRST_RETRY
        self._no_check_before = 0.0

    def start(self) -> None:
        self._runner.wake(0)

    async def stop(self) -> None:
        await self._runner.stop()
        self._alarm.stop()

    def icons(self, game: str) -> Icons:
        """Those that Discord holds now. Ask again for each message."""
        if not self._codes:
            return WORDS
        if game not in self._icons:
            held = [emoji for emoji in emojis.for_game(game) if emoji.name in self._codes]
            self._icons[game] = Icons({emoji: self._codes[emoji.name] for emoji in held})
        return self._icons[game]

    @property
    def missing(self) -> int:
        return len(emojis.by_name().keys() - self._codes.keys())

    def check_again(self) -> None:
        """Discord has refused a message with emojis on its controls. Somebody may have deleted one."""
        now = self._clock()
        if now < self._no_check_before:
            self._alarm.set(self._no_check_before)
        else:
            self._no_check_before = now + BETWEEN_CHECKS
            self._runner.wake(0)

    async def _check(self, _: int) -> None:
        self._alarm.stop()
        if self.trouble and self._clock() < self._no_check_before:
            # It was asked for while the check that failed was under way.
            self._alarm.set(self._no_check_before)
            return
        try:
            await self._upload_missing()
        except Exception as error:
            trouble, wait = self._trouble_and_wait(error)
            if trouble != self.trouble:
                is_a_bug = not isinstance(error, (_Full, *UNREACHABLE))
                log.warning(
                    "Words stand in for any icon that is missing: %s. It will be tried again",
                    trouble,
                    exc_info=is_a_bug,
                )
            self.trouble, self._no_check_before = trouble, self._clock() + wait
        else:
            self.trouble, self._next_retry, wait = "", FIRST_RETRY, DAY
        self._alarm.set(self._clock() + wait)

    def _trouble_and_wait(self, error: Exception) -> tuple[str, float]:
        if isinstance(error, _Full) or getattr(error, "code", 0) == TOO_MANY_EMOJIS:
            return FULL, DAY
        if isinstance(error, discord.RateLimited):
            return "Discord asked me to slow down", max(error.retry_after, FIRST_RETRY)
        if kind_of(error) is not ErrorKind.RETRY:
            # Refused requests count towards a ban.
            return f"Discord refused to list or take emojis ({describe(error)})", DAY
        wait, self._next_retry = self._next_retry, min(2 * self._next_retry, DAY)
        what = "Discord did not answer" if isinstance(error, UNREACHABLE) else "they could not be made"
        return f"{what} ({describe(error)})", wait

    async def _upload_missing(self) -> None:
        held = {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()}
        names = await self._names_on_discord()
        self._use({name: held[full] for name, full in names.items() if full in held})
        missing = [name for name in names if name not in self._codes]
        # One at a time, so that discord.py keeps to the route's limit, and panels are drawn in between.
        for count, name in enumerate(missing, len(held)):
            if count >= MOST_EMOJIS:
                raise _Full
            drawing = await self._drawing.run(emojis.draw, name)
            made = await self._client.create_application_emoji(name=names[name], image=drawing.png)
            self._use({**self._codes, name: str(made)})
        if missing:
            log.info("Uploaded %d of the games' %d icons as emojis", len(missing), len(names))

    async def _names_on_discord(self) -> dict[str, str]:
        """They are stored, so that nothing is drawn until the code that draws has changed."""
        source = await asyncio.to_thread(emojis.source_digest)
        # The first call imports each game's icons.
        wanted = await asyncio.to_thread(emojis.by_name)
        stored = json.loads(await self._db.read(memos.get, MEMO) or "{}")
        names: dict[str, str] = stored.get(source, {})
        if names.keys() != wanted.keys():
            names = {name: f"{name}_{(await self._drawing.run(emojis.draw, name)).digest}" for name in wanted}
            await self._db.write(memos.put, MEMO, json.dumps({source: names}))
        return names

    def _use(self, codes: dict[str, str]) -> None:
        if codes != self._codes:
            self._codes, self._icons = codes, {}
