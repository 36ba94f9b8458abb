"""A server's messages: to its channels, as edits of its live posts, and by DM."""

from collections.abc import Sequence

import discord

from bot.delivery import sending, server_access, server_failures, team_threads, threads
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.delivery.sending import Sent
from bot.delivery.server_message_builder import ServerMessageBuilder
from bot.panels.kit.screen import Screen
from bot.store import live_posts, outbox, people, server_settings
from bot.store.outbox import OutboxEntry
from bot.store.server_messages import ServerMessage, TeamThreadUpdate
from bot.tables.community import server_setup
from bot.tables.errors import quoted
from bot.tables.server_transaction import ServerTransaction
from bot.tables.service import Tables
from bot.tables.timer_handlers import RESEND_TIMER


class ServerRoute:
    def __init__(
        self, client: discord.Client, tables: Tables, builder: ServerMessageBuilder, guild_id: int
    ) -> None:
        self._client = client
        self._tables = tables
        self._db = tables.db
        self._builder = builder
        self._guild_id = guild_id

    async def first_in_each_queue(self) -> Sequence[OutboxEntry]:
        return await self._db.read(outbox.first_in_each_queue_of_server, self._guild_id)

    async def retry_at(self, due_at: float) -> None:
        await self._tables.change_server(self._guild_id, ServerTransaction.set_timer, RESEND_TIMER, due_at)

    async def build(self, entry: OutboxEntry) -> Screen | None:
        if entry.user_id is not None and not (await self._db.read(people.get, entry.user_id)).takes_dms:
            return None
        return await self._builder.build(entry.message, self._guild_id, entry.user_id)

    async def post(self, entry: OutboxEntry, screen: Screen) -> Sent | None:
        if isinstance(message := entry.message, TeamThreadUpdate):
            await team_threads.update(self._client, self._tables, message, screen, entry.nonce)
            return None
        channel = self._client.get_partial_messageable(self._channel_for(entry), guild_id=self._guild_id)
        await self._check_pings(screen, channel.id)
        known = (
            await self._db.read(live_posts.get, self._guild_id, entry.live_post) if entry.live_post else None
        )
        if known and known.channel_id == channel.id:
            return await self._edit(channel.get_partial_message(known.message_id), screen)
        return await sending.send(channel, screen, entry.nonce)

    async def _edit(self, message: discord.PartialMessage, screen: Screen) -> Sent:
        """A forum's post is archived when it falls quiet, and then takes no edits."""
        try:
            return await sending.edit(message, screen)
        except discord.HTTPException as error:
            if kind_of(error) is not ErrorKind.ARCHIVED:
                raise
        await threads.unarchive(self._client, message.channel.id)
        return await sending.edit(message, screen)

    def _channel_for(self, entry: OutboxEntry) -> int:
        channel_id, message = entry.channel_id or 0, entry.message
        is_forum = isinstance(self._client.get_channel(channel_id), discord.ForumChannel)
        return (
            message.forum_post() if is_forum and isinstance(message, ServerMessage) else None
        ) or channel_id

    async def _check_pings(self, screen: Screen, channel_id: int) -> None:
        """Discord takes a mention that it will not deliver, and gives no error."""
        guild = self._client.get_guild(self._guild_id)
        for role_id in screen.role_pings:
            role = guild.get_role(role_id) if guild else None
            if role and not server_access.can_ping(role.guild, role_id, channel_id):
                trouble = f"I cannot ping the role {quoted(role.name)}. {server_access.CANNOT_PING}"
                await self._tables.change_server(self._guild_id, server_setup.warn, trouble)

    async def record(self, entry: OutboxEntry, message_id: int | None) -> None:
        await self._tables.change_server(self._guild_id, _record, entry, message_id)

    async def after_failed_build(self, entry: OutboxEntry) -> None:
        await self._tables.change_server(self._guild_id, server_failures.after_failed_build, entry)

    async def after_failed_send(self, entry: OutboxEntry, error: Exception) -> None:
        await self._tables.change_server(self._guild_id, server_failures.after_failed_send, entry, error)


def _record(tx: ServerTransaction, entry: OutboxEntry, message_id: int | None) -> None:
    outbox.mark_sent(tx.db, entry.id, tx.now, message_id)
    if message_id and entry.channel_id:
        server_settings.clear_trouble(tx.db, tx.guild_id, entry.channel_id)
        if entry.live_post:
            live_posts.put(tx.db, tx.guild_id, entry.live_post, entry.channel_id, message_id)
