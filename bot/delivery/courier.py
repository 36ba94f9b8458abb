"""Sending what the outbox holds: in order, once, and again after any failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from sqlite3 import Connection

import discord

from bot.delivery import homes, sending, troubles
from bot.delivery.reactions import Reaction, back_off, counts_towards_a_ban, describe, reaction_to
from bot.ops import metrics
from bot.ops.guarded import GuardedTables
from bot.ops.throttle import Allowance
from bot.panels.screen import Screen
from bot.store import games, outbox, people
from bot.store.errors import StoreError
from bot.store.records import Owed, Table, Timer
from bot.tables.alarm import Alarm
from bot.tables.runner import Runner
from bot.tables.sitting import Sitting

log = logging.getLogger(__name__)

Composer = Callable[[Table, Owed], Awaitable[Screen | None]]

GAMES_AT_ONCE = 32
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 10, 40
"""Together, never over Discord's 50 in a second. discord.py itself slows down only after a 429."""
REFUSALS_AT_ONCE, REFUSALS_A_SECOND = 1000, 5
"""Discord bans an address at 10,000 in ten minutes. This allows 4,000, however many games are refused."""
FLUSH_PATIENCE = 4.0
COMPOSE_ATTEMPTS = 3
ENDED_ATTEMPTS = 12
"""A game that is over does not wait for ever for its table to be mended."""

_TROUBLES = {
    Reaction.LOCKED: "Its thread is locked. A moderator can unlock it.",
    Reaction.ARCHIVED: "Its thread is archived, and I may not reopen it. A message there will.",
    Reaction.NO_ROOM: "The server has too many active threads. A moderator can close some.",
    Reaction.NEEDS_TAG: "Its forum demands a tag that I may not use. A moderator can add one.",
    Reaction.CHANNEL_GONE: "Its channel is gone.",
    Reaction.BLOCKED_TEXT: "AutoMod blocks my messages. A moderator can exempt me.",
}


class Courier:
    """A game's thread and each of its DMs are separate queues: one that is stuck holds up no other."""

    def __init__(self, client: discord.Client, tables: GuardedTables) -> None:
        self.composers: dict[str, Composer] = {}
        self._client = client
        self._tables = tables
        self._db = tables.db
        self._runner = Runner("delivery", self._deliver)
        self._room = asyncio.Semaphore(GAMES_AT_ONCE)
        self._requests = Allowance(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        self._refusals = Allowance(REFUSALS_AT_ONCE, REFUSALS_A_SECOND)
        self._unrecorded: dict[int, int | None] = {}
        """Messages that were sent while the database could not say so, by outbox row."""
        self._stalled: set[int] = set()
        self._stalls = 0
        self._alarm = Alarm(tables.clock, self._try_stalled)
        tables.when_owed = self._runner.kick
        tables.timer_handlers[troubles.RETRY_TIMER] = _wake

    async def start(self) -> None:
        for game_id in await self._db.read(outbox.games_owing):
            self._runner.kick(game_id)

    async def finish(self) -> None:
        await self._runner.finish()

    async def stop(self) -> None:
        await self._runner.stop()
        self._alarm.stop()

    async def idle(self) -> None:
        await self._runner.idle()

    async def flush(self, game_id: int) -> None:
        """Give the game's messages a few seconds to go out."""
        await self._runner.wait(game_id, FLUSH_PATIENCE)

    async def _deliver(self, game_id: int) -> None:
        try:
            await self._send_what_is_due(game_id)
        except Exception as error:
            # No retry timer could be stored either, so this one is kept in memory.
            self._stalled.add(game_id)
            self._alarm.set(self._tables.clock() + back_off(Reaction.RETRY, self._stalls))
            if not isinstance(error, StoreError):
                raise

    def _try_stalled(self) -> None:
        self._stalls += 1
        while self._stalled:
            self._runner.kick(self._stalled.pop())

    async def _send_what_is_due(self, game_id: int) -> None:
        async with self._room:
            while True:
                table, heads = await self._db.read(_first_in_each_queue, game_id)
                due = [owed for owed in heads if owed.due_at <= self._tables.clock()]
                if table is None or not due:
                    break
                await self._attempt(table, due[0])
        if heads:
            retry_at = min(owed.due_at for owed in heads)
            await self._tables.change(game_id, Sitting.set_timer, troubles.RETRY_TIMER, retry_at)

    async def _attempt(self, table: Table, owed: Owed) -> None:
        if owed.id in self._unrecorded:
            await self._record(table, owed, self._unrecorded[owed.id])
            return
        try:
            screen = await self._compose(table, owed)
        except StoreError:
            raise
        except Exception:
            log.exception("Could not word a %s message of game %d", owed.kind, table.id)
            if owed.attempts + 1 < COMPOSE_ATTEMPTS:
                await self._tables.change(
                    table.id, troubles.postpone, owed, back_off(Reaction.RETRY, owed.attempts)
                )
            else:
                await self._tables.change(table.id, troubles.give_up, owed)
                await self._tables.report_fault(table.id)
            return
        try:
            message_id = await self._send(table, owed, screen) if screen else None
        except StoreError:
            raise
        except Exception as error:
            metrics.MESSAGES.labels("failed").inc()
            if counts_towards_a_ban(error):
                self._refusals.spend()
            log.warning("Could not send a %s message of game %d (%s)", owed.kind, table.id, describe(error))
            await self._react(table, owed, error)
            return
        metrics.MESSAGES.labels("sent" if message_id else "dropped").inc()
        await self._record(table, owed, message_id)

    async def _record(self, table: Table, owed: Owed, message_id: int | None) -> None:
        self._unrecorded[owed.id] = message_id
        await self._db.write(outbox.mark_sent, owed.id, self._tables.clock(), message_id)
        del self._unrecorded[owed.id]
        self._stalls = 0
        if table.trouble and message_id and owed.user_id is None:
            await self._tables.change(table.id, troubles.mended)

    async def _compose(self, table: Table, owed: Owed) -> Screen | None:
        if owed.user_id is not None and (await self._db.read(people.get, owed.user_id)).dm_closed:
            return None
        return await self.composers[owed.kind](table, owed)

    async def _send(self, table: Table, owed: Owed, screen: Screen) -> int | None:
        if wait := max(self._requests.spend(), self._refusals.wait()):
            await asyncio.sleep(wait)
        if owed.user_id is not None:
            return (await sending.send_dm(self._client, self._db, owed.user_id, screen, owed.nonce)).id
        if "edits" in owed.payload:
            return await self._edit(table, owed, screen)
        thread_id = table.thread_id
        if thread_id is None:
            thread_id, message_id = await homes.make_thread(self._client, table, screen)
            await self._tables.change(table.id, troubles.thread_made, thread_id)
            if message_id is not None:
                return message_id
        thread = self._client.get_partial_messageable(thread_id, guild_id=table.guild_id)
        try:
            return (await sending.send(thread, screen, owed.nonce)).id
        except discord.HTTPException as error:
            if reaction_to(error) is not Reaction.ARCHIVED:
                raise
        await homes.unarchive(self._client, thread_id)
        return (await sending.send(thread, screen, owed.nonce)).id

    async def _edit(self, table: Table, owed: Owed, screen: Screen) -> int | None:
        """A lobby or a ballot. It only tidies up, so it is dropped if Discord refuses."""
        if owed.payload["edits"] is None:
            return None
        channel = self._client.get_partial_messageable(owed.payload.get("channel", table.lobby_channel_id))
        try:
            message = channel.get_partial_message(owed.payload["edits"])
            return (await message.edit(**sending.edited_message(screen))).id
        except discord.HTTPException as error:
            if reaction_to(error) is Reaction.RETRY:
                raise
            return None

    async def _react(self, table: Table, owed: Owed, error: Exception) -> None:
        change = self._tables.change
        reaction = Reaction.CHANNEL_GONE if isinstance(error, homes.Homeless) else reaction_to(error)
        wait = back_off(reaction, owed.attempts)
        if isinstance(error, discord.RateLimited):
            wait = max(wait, error.retry_after)
        if reaction in (Reaction.SIMPLIFY, Reaction.MESSAGE_GONE) or (
            table.ended_at and owed.attempts >= ENDED_ATTEMPTS and reaction is not Reaction.RETRY
        ):
            await change(table.id, troubles.give_up, owed)
        elif reaction in (Reaction.RETRY, Reaction.BAD_TOKEN):
            await change(table.id, troubles.postpone, owed, wait)
        elif owed.user_id is not None:
            await self._react_in_dm(owed, owed.user_id, reaction)
        elif reaction is Reaction.CHANNEL_GONE and table.thread_id is not None:
            await change(table.id, troubles.thread_gone, table.thread_id)
        else:
            missing = homes.missing_permissions(self._client, table)
            trouble = _TROUBLES.get(reaction, f"A moderator must give me {missing} in its channel.")
            await change(table.id, troubles.postpone, owed, wait, trouble)

    async def _react_in_dm(self, owed: Owed, user_id: int, reaction: Reaction) -> None:
        if reaction is Reaction.CHANNEL_GONE and not owed.attempts:
            await self._db.write(people.set_dm, user_id, None, closed=False)
            await self._tables.change(owed.game_id, troubles.postpone, owed, 0)
        elif reaction is Reaction.BLOCKED_TEXT:
            await self._tables.change(owed.game_id, troubles.give_up, owed)
        else:
            await self._tables.change(owed.game_id, troubles.dms_closed, owed, user_id)


def _first_in_each_queue(db: Connection, game_id: int) -> tuple[Table | None, list[Owed]]:
    heads: dict[int | None, Owed] = {}
    for owed in outbox.owed(db, game_id):
        heads.setdefault(owed.user_id, owed)
    return games.get(db, game_id) if heads else None, list(heads.values())


def _wake(sitting: Sitting, timer: Timer) -> None:
    sitting.owes = True
