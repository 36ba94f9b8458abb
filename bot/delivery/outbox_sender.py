"""Sending what the outbox holds: in order, once, and again after any failure."""

import asyncio
import logging
from sqlite3 import Connection

import discord

from bot.delivery import failures, retries, sending, threads, upload_limits
from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.error_policy import ErrorKind, counts_towards_a_ban, kind_of
from bot.delivery.message_builder import MessageBuilder
from bot.delivery.sending import Sent
from bot.delivery.upload_limits import UploadLimits
from bot.ops import metrics
from bot.ops.logs import describe
from bot.ops.rate_limits import TokenBucket
from bot.panels.kit.screen import Screen
from bot.store import games, messages, outbox, people
from bot.store.errors import StoreError
from bot.store.outbox import OutboxEntry
from bot.store.records import Table
from bot.tables.alarm import Alarm
from bot.tables.runner import Runner
from bot.tables.service import Tables
from bot.tables.timer_handlers import RESEND_TIMER
from bot.tables.transaction import GameTransaction

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 32
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 10, 40
"""Together, never over Discord's 50 in a second. discord.py itself slows down only after a 429."""
REFUSALS_AT_ONCE, REFUSALS_A_SECOND = 1000, 5
"""Discord bans an address at 10,000 in ten minutes. This allows 4,000, however many games are refused."""
FLUSH_TIMEOUT = 4.0


class OutboxSender:
    """A game's thread, each DM and each channel's edits queue apart: a stuck one holds up no other."""

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        builder: MessageBuilder,
        limits: UploadLimits,
        emojis: ApplicationEmojis,
    ) -> None:
        self._emojis = emojis
        self._upload_limits = limits
        self._builder = builder
        self._client = client
        self._tables = tables
        self._db = tables.db
        self._runner = Runner("delivery", self._deliver)
        self._games_at_once = asyncio.Semaphore(GAMES_AT_ONCE)
        self._requests = TokenBucket(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        self._refusals = TokenBucket(REFUSALS_AT_ONCE, REFUSALS_A_SECOND)
        self._unrecorded: dict[int, int | None] = {}
        """Messages that were sent while the database could not say so, by outbox row."""
        self._stalled: set[int] = set()
        self._stalls = 0
        self._alarm = Alarm(tables.clock, self._try_stalled)

    def wake(self, game_id: int) -> None:
        """The game has new messages in the outbox."""
        self._runner.wake(game_id)

    async def start(self) -> None:
        for game_id in await self._db.read(outbox.games_with_unsent):
            self._runner.wake(game_id)

    async def finish(self) -> None:
        await self._runner.finish()

    async def stop(self) -> None:
        await self._runner.stop()
        self._alarm.stop()

    async def idle(self) -> None:
        await self._runner.idle()

    async def flush(self, game_id: int) -> None:
        """Give the game's messages a few seconds to go out."""
        await self._runner.wait(game_id, FLUSH_TIMEOUT)

    async def _deliver(self, game_id: int) -> None:
        try:
            await self._send_what_is_due(game_id)
        except Exception as error:
            # No retry timer could be stored either, so this one is kept in memory.
            self._stalled.add(game_id)
            self._alarm.set(self._tables.clock() + retries.back_off(ErrorKind.RETRY, self._stalls))
            if not isinstance(error, StoreError):
                raise

    def _try_stalled(self) -> None:
        self._stalls += 1
        while self._stalled:
            self._runner.wake(self._stalled.pop())

    async def _send_what_is_due(self, game_id: int) -> None:
        async with self._games_at_once:
            while True:
                table, heads, dms_closed = await self._db.read(_first_in_each_queue, game_id)
                due = [entry for entry in heads if entry.due_at <= self._tables.clock()]
                if table is None or not due:
                    break
                await self._attempt(table, due[0], due[0].user_id in dms_closed)
        if heads:
            retry_at = min(entry.due_at for entry in heads)
            await self._tables.change(game_id, GameTransaction.set_timer, RESEND_TIMER, retry_at)

    async def _attempt(self, table: Table, entry: OutboxEntry, dm_closed: bool) -> None:
        if entry.id in self._unrecorded:
            await self._record(table, entry, self._unrecorded[entry.id])
            return
        try:
            screen = await self._build(table, entry, dm_closed)
        except StoreError:
            raise
        except Exception:
            log.exception("Could not build a %s message of game %d", entry.kind, table.id)
            await retries.after_failed_build(self._tables, entry)
            return
        try:
            sent = await self._send(table, entry, screen) if screen else None
        except StoreError:
            raise
        except Exception as error:
            metrics.MESSAGES.labels("failed").inc()
            if counts_towards_a_ban(error):
                self._refusals.spend()
            log.warning("Could not send a %s message of game %d (%s)", entry.kind, table.id, describe(error))
            await retries.after_failed_send(self._client, self._tables, table, entry, error)
            return
        metrics.MESSAGES.labels("sent" if sent else "dropped").inc()
        if sent and screen and screen.has_control_emojis and not sent.form.has_control_emojis:
            self._emojis.check_again()
        await self._record(table, entry, sent.message.id if sent else None)
        if sent and sent.is_cut and not entry.is_edit:
            # Only now, so that a crash during the edit cannot have the message sent again.
            await self._wait_for_turn()
            if not await sending.complete(sent):
                self._refusals.spend()

    async def _wait_for_turn(self) -> None:
        if wait := max(self._requests.spend(), self._refusals.wait()):
            await asyncio.sleep(wait)

    async def _record(self, table: Table, entry: OutboxEntry, message_id: int | None) -> None:
        self._unrecorded[entry.id] = message_id
        await self._db.write(outbox.mark_sent, entry.id, self._tables.clock(), message_id)
        del self._unrecorded[entry.id]
        self._stalls = 0
        if table.trouble and message_id and entry.user_id is None and not entry.is_edit:
            await self._tables.change(table.id, failures.thread_works)

    async def _build(self, table: Table, entry: OutboxEntry, dm_closed: bool) -> Screen | None:
        # DMs close when a server removes the bot, and may since have opened. This last word is worth a try.
        if dm_closed and entry.kind != messages.ErasureWarning.kind:
            return None
        return await self._builder.build(entry.message, table, entry.user_id)

    async def _send(self, table: Table, entry: OutboxEntry, screen: Screen) -> Sent | None:
        await self._wait_for_turn()
        if entry.user_id is not None:
            return await sending.send_dm(self._client, self._db, entry.user_id, screen, entry.nonce)
        message = entry.message
        if edited := message.edited_message():
            return await self._edit(table, message.edited_channel(), edited, screen)
        thread_id = table.thread_id
        if thread_id is None:
            thread_id, first = await threads.make_thread(self._client, table, screen)
            await self._tables.change(table.id, failures.thread_made, thread_id)
            if first is not None:
                return first
        try:
            return await self._post(table, thread_id, screen, entry.nonce)
        except discord.HTTPException as error:
            if kind_of(error) is not ErrorKind.ARCHIVED:
                raise
        await threads.unarchive(self._client, thread_id)
        return await self._post(table, thread_id, screen, entry.nonce)

    async def _post(self, table: Table, thread_id: int, screen: Screen, nonce: str) -> Sent:
        thread = self._client.get_partial_messageable(thread_id, guild_id=table.guild_id)
        if not self._upload_limits.applies(table.guild_id):
            try:
                return await sending.send(thread, screen, nonce, raise_upload_limit=True)
            except discord.HTTPException as error:
                if kind_of(error) is not ErrorKind.UPLOADS_LIMITED:
                    raise
            self._refusals.spend()
            self._upload_limits.begin(table.guild_id)
        await self._tables.change(table.id, upload_limits.announce)
        # A turn's post says nothing of it, as the table is told once.
        words = screen.without_pictures("" if screen.alert else upload_limits.NO_PICTURE)
        return await sending.send(thread, words, nonce)

    async def _edit(
        self, table: Table, channel_id: int | None, message_id: int, screen: Screen
    ) -> Sent | None:
        """A lobby or a ballot. It only tidies up, so it is dropped if Discord refuses it for good."""
        channel = self._client.get_partial_messageable(channel_id or table.lobby_channel_id)
        message = channel.get_partial_message(message_id)

        async def edit(form: Screen) -> Sent:
            return Sent(await message.edit(**sending.edited_message(form)), form)

        try:
            return await sending.send_or_simplify(screen, edit)
        except discord.HTTPException as error:
            kind = kind_of(error)
            if kind in retries.PASSING or (kind in retries.SHUT and channel.id == table.thread_id):
                raise
            return None


def _first_in_each_queue(db: Connection, game_id: int) -> tuple[Table | None, list[OutboxEntry], set[int]]:
    """With the game, and those of their readers whose DMs are closed."""
    heads: dict[object, OutboxEntry] = {}
    for entry in outbox.unsent(db, game_id):
        heads.setdefault((entry.user_id, entry.is_edit, entry.payload.get("channel")), entry)
    readers = {entry.user_id for entry in heads.values() if entry.user_id}
    closed = {user_id for user_id in readers if people.get(db, user_id).dm_closed}
    return games.get(db, game_id) if heads else None, list(heads.values()), closed
