"""A game's thread or forum post: whether one can be made, and making it."""

import contextlib
from typing import Any

import discord

from bot.delivery import invitation, sending
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.delivery.sending import Sent
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.store.records import Table
from bot.tables.errors import Refusal
from rules.core.text import listed

A_WEEK: Any = 10080
ALREADY_HAS_THREAD = 160004

_BAD_NAME = (ErrorKind.BLOCKED_TEXT, ErrorKind.SIMPLIFY)
_TO_POST = ("view_channel", "send_messages_in_threads", "attach_files")
_IN_A_FORUM = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}
_IN_A_CHANNEL = _IN_A_FORUM | {
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
}
ALL_PERMISSIONS = listed(list(_IN_A_CHANNEL.values()))

Parent = discord.TextChannel | discord.ForumChannel


class ChannelGone(Exception):
    """The channel that held the game's thread is gone too."""


class ThreadRefused(Exception):
    """Discord will not make the thread, even under a neutral name."""


def thread_channel_for(interaction: discord.Interaction) -> int:
    """The channel in which a game asked for here gets its thread. Refuses, with the reason, if it cannot."""
    channel, missing = parent_and_missing(interaction)
    if missing:
        raise Refusal(f"I cannot run a game here. A moderator must give me {missing} in this channel.")
    return channel.id


def parent_and_missing(interaction: discord.Interaction) -> tuple[Parent, str]:
    """That channel, and the permissions that the bot lacks there."""
    invitation.require_membership(interaction)
    channel: Any = interaction.channel
    permissions = interaction.app_permissions
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            raise Refusal("A game gets a public thread of its own, so ask in a text channel or a forum post.")
        if channel.parent is not None:
            channel, permissions = channel.parent, channel.parent.permissions_for(channel.guild.me)
    if not isinstance(channel, Parent):
        raise Refusal("A game needs a thread, so ask in one of a server's text channels or forum posts.")
    return channel, missing_in(channel, permissions)


def missing_permissions(client: discord.Client, table: Table) -> str:
    """Those that the game's channel is known to lack; if none are, all that it needs."""
    parent = client.get_channel(table.home_id)
    missing = ""
    if isinstance(parent, Parent) and parent.guild.me:
        missing = missing_in(parent, parent.permissions_for(parent.guild.me))
    return missing or ALL_PERMISSIONS


def missing_in(channel: discord.abc.GuildChannel, permissions: discord.Permissions) -> str:
    needed = _IN_A_FORUM if isinstance(channel, discord.ForumChannel) else _IN_A_CHANNEL
    return listed([label for flag, label in needed.items() if not getattr(permissions, flag)])


async def make_thread(client: discord.Client, table: Table, first: Screen) -> tuple[int, Sent | None]:
    """The new thread's id; and, as a forum post is made with its first message, that message."""
    try:
        parent = client.get_channel(table.home_id) or await client.fetch_channel(table.home_id)
        try:
            return await _create(parent, table, text.thread_name(table), first)
        except discord.HTTPException as error:
            if kind_of(error) not in _BAD_NAME:
                raise
            return await _create(parent, table, f"Game {table.id}", first)
    except discord.HTTPException as error:
        if kind_of(error) is ErrorKind.CHANNEL_GONE:
            raise ChannelGone from error
        if kind_of(error) in (ErrorKind.SIMPLIFY, ErrorKind.MESSAGE_GONE):
            raise ThreadRefused from error
        raise


async def _create(parent: object, table: Table, name: str, first: Screen) -> tuple[int, Sent | None]:
    if isinstance(parent, discord.ForumChannel):
        thread, sent = await create_post(parent, name, first)
        return thread.id, sent
    if not isinstance(parent, discord.TextChannel):
        raise ChannelGone
    if table.lobby_message_id and table.lobby_channel_id == parent.id:
        lobby = parent.get_partial_message(table.lobby_message_id)
        try:
            return (await lobby.create_thread(name=name, auto_archive_duration=A_WEEK)).id, None
        except discord.HTTPException as error:
            # A thread takes its message's id, so one made just before a crash is found again.
            if error.code == ALREADY_HAS_THREAD:
                return lobby.id, None
            if kind_of(error) is not ErrorKind.MESSAGE_GONE:
                raise
    public = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    return (await parent.create_thread(name=name, type=public, auto_archive_duration=A_WEEK)).id, None


async def create_post(forum: discord.ForumChannel, name: str, first: Screen) -> tuple[discord.Thread, Sent]:
    usable = [tag for tag in forum.available_tags if not tag.moderated][:1]
    required = usable if forum.flags.require_tag else []

    async def create(form: Screen, tags: list[discord.ForumTag]) -> tuple[discord.Thread, Sent]:
        made = await forum.create_thread(
            name=name, auto_archive_duration=A_WEEK, applied_tags=tags, **sending.new_message(form)
        )
        return made.thread, Sent(made.message, form)

    try:
        return await sending.send_or_simplify(first, lambda form: create(form, required))
    except discord.HTTPException as error:
        if kind_of(error) is not ErrorKind.NEEDS_TAG or not usable:
            raise
        return await sending.send_or_simplify(first, lambda form: create(form, usable))


async def is_broken(client: discord.Client, table: Table) -> bool:
    """Ask Discord whether the game's thread can be posted to: nothing may have been sent since it broke."""
    guild = client.get_guild(table.guild_id)
    if table.trouble or table.thread_id is None or guild is None:
        return True
    try:
        thread = await client.fetch_channel(table.thread_id)
    except sending.UNREACHABLE as error:
        if kind_of(error) in (ErrorKind.CHANNEL_GONE, ErrorKind.NOT_ALLOWED):
            return True
        raise Refusal(
            "Discord would not show me the game's thread just now. Try again in a minute."
        ) from None
    parent = guild.get_channel(table.home_id)
    if parent is None or not isinstance(thread, discord.Thread):
        return not guild.unavailable
    permissions = parent.permissions_for(guild.me)
    locked = thread.locked and not permissions.manage_threads
    return locked or not all(getattr(permissions, flag) for flag in _TO_POST)


async def unarchive(client: discord.Client, thread_id: int) -> None:
    thread = await client.fetch_channel(thread_id)
    if isinstance(thread, discord.Thread):
        await thread.edit(archived=False)


async def follow(interaction: discord.Interaction) -> None:
    """Put this thread in the user's sidebar, if Discord allows."""
    if isinstance(interaction.channel, discord.Thread):
        with contextlib.suppress(discord.HTTPException):
            await interaction.channel.add_user(interaction.user)
