"""A game's messages: to its thread, which is made if need be, and to its players."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection

import discord

from bot.delivery import failures, retries, sending, threads, upload_limits
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.delivery.message_builder import MessageBuilder
from bot.delivery.sending import Sent
from bot.delivery.upload_limits import UploadLimits
from bot.panels.kit.screen import Screen
from bot.store import games, messages, outbox, people
from bot.store.outbox import OutboxEntry
from bot.store.records import Table
from bot.tables.service import Tables
from bot.tables.timer_handlers import RESEND_TIMER
from bot.tables.transaction import GameTransaction


class GameRoute:
    """Its thread, each DM and each channel's edits queue apart: a stuck one holds up no other."""

    _table: Table
    """As it stood when the queues were last read."""

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        builder: MessageBuilder,
        limits: UploadLimits,
        on_refusal: Callable[[], object],
        game_id: int,
    ) -> None:
        self._client = client
        self._tables = tables
        self._builder = builder
        self._upload_limits = limits
        self._on_refusal = on_refusal
        self._game_id = game_id
        self._dms_closed: set[int] = set()

    async def first_in_each_queue(self) -> Sequence[OutboxEntry]:
        table, heads, self._dms_closed = await self._tables.db.read(_first_in_each_queue, self._game_id)
        if table is None:
            return []
        self._table = table
        return heads

    async def retry_at(self, due_at: float) -> None:
        await self._tables.change(self._game_id, GameTransaction.set_timer, RESEND_TIMER, due_at)

    async def build(self, entry: OutboxEntry) -> Screen | None:
        # DMs close when a server removes the bot, and may since have opened. This last word is worth a try.
        if entry.user_id in self._dms_closed and entry.kind != messages.ErasureWarning.kind:
            return None
        return await self._builder.build(entry.message, self._table, entry.user_id)

    async def record(self, entry: OutboxEntry, message_id: int | None) -> None:
        if entry.kind == messages.LobbyPost.kind and message_id:
            await self._tables.change(self._game_id, failures.lobby_posted, entry, message_id)
            return
        await self._tables.db.write(outbox.mark_sent, entry.id, self._tables.clock(), message_id)
        in_thread = message_id and entry.user_id is None and not entry.is_edit
        if self._table.trouble and in_thread and not isinstance(entry.message, messages.BesideLobby):
            await self._tables.change(self._game_id, failures.thread_works)

    async def after_failed_build(self, entry: OutboxEntry) -> None:
        await retries.after_failed_build(self._tables, entry)

    async def after_failed_send(self, entry: OutboxEntry, error: Exception) -> None:
        await retries.after_failed_send(self._client, self._tables, self._table, entry, error)

    async def post(self, entry: OutboxEntry, screen: Screen) -> Sent | None:
        table, message = self._table, entry.message
        if edited := message.edited_message():
            return await self._edit(table, message.edited_channel(), edited, screen)
        if isinstance(message, messages.BesideLobby):
            return await self._post_beside_lobby(table, screen, entry.nonce)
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
            self._on_refusal()
            self._upload_limits.begin(table.guild_id)
        await self._tables.change(table.id, upload_limits.announce)
        # A turn's post says nothing of it, as the table is told once.
        words = screen.without_pictures("" if screen.alert else upload_limits.NO_PICTURE)
        return await sending.send(thread, words, nonce)

    async def _post_beside_lobby(self, table: Table, screen: Screen, nonce: str) -> Sent | None:
        """The game's own posts queue behind it, so it gives way if the channel will not take it."""
        if isinstance(self._client.get_channel(table.lobby_channel_id), discord.ForumChannel):
            return None
        channel = self._client.get_partial_messageable(table.lobby_channel_id, guild_id=table.guild_id)
        try:
            return await sending.send(channel, screen, nonce)
        except discord.HTTPException as error:
            if kind_of(error) in retries.PASSING:
                raise
            self._on_refusal()
            return None

    async def _edit(
        self, table: Table, channel_id: int | None, message_id: int, screen: Screen
    ) -> Sent | None:
        """A lobby or a ballot. It only tidies up, so it is dropped if Discord refuses it for good."""
        channel = self._client.get_partial_messageable(channel_id or table.lobby_channel_id)
        try:
            return await sending.edit(channel.get_partial_message(message_id), screen)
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
