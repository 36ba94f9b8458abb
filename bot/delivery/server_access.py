"""Whether the channels and roles that a server has chosen will work, by what Discord has told the bot."""

from collections.abc import Iterable

import discord

from bot.delivery import retries, sending, threads
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.ops.logs import describe
from bot.panels.kit.screen import Screen
from bot.store.server_settings import ServerSettings
from bot.tables.tags import channel_tag, role_tag
from rules.core.text import listed

CANNOT_PING = "Turn on “Allow anyone to @mention this role” for it, or give me Mention All Roles."
_TO_POST = {"view_channel": "View Channel", "send_messages": "Send Messages"}


def existing_ids(guild: discord.Guild) -> set[int]:
    return {*(channel.id for channel in guild.channels), *(role.id for role in guild.roles)}


def faults(guild: discord.Guild, settings: ServerSettings, here: int | None) -> dict[str, str]:
    """By setting, what is wrong and its cure, in plain text. `here` stands in for unset game channels."""
    found = {
        "game_channels": " ".join(
            filter(None, (_game_channel(guild, id_) for id_ in settings.game_channels))
        ),
        "results_channel": _results_channel(guild, settings.results_channel),
        "ping_role": _ping_role(guild, settings.ping_role, settings.game_channels or [here or 0]),
        "referee_role": "Not everyone can be a referee." if settings.referee_role == guild.id else "",
    }
    return {name: fault for name, fault in found.items() if fault}


def can_ping(guild: discord.Guild, role_id: int, channel_id: int) -> bool:
    role, channel = guild.get_role(role_id), guild.get_channel_or_thread(channel_id)
    permissions = channel.permissions_for(guild.me) if channel else guild.me.guild_permissions
    return role is not None and (role.mentionable or permissions.mention_everyone)


def is_hidden_from_readers(guild: discord.Guild, channel_id: int, readers_of: int) -> bool:
    """The channel is private, and some role that can read the other cannot see it."""
    channel, other = guild.get_channel(channel_id), guild.get_channel(readers_of)
    if channel is None or other is None or channel.permissions_for(guild.default_role).view_channel:
        return False
    return any(
        other.permissions_for(role).view_channel and not channel.permissions_for(role).view_channel
        for role in guild.roles
        if not role.is_bot_managed()
    )


async def try_posting(client: discord.Client, channel_id: int) -> str:
    """Post a line there, and delete it. Returns what went wrong."""
    trial = Screen(["A moderator is checking that I can post results here."], silent=True)
    try:
        message = await client.get_partial_messageable(channel_id).send(**sending.new_message(trial))
    except sending.UNREACHABLE as error:
        cures = {
            ErrorKind.NOT_ALLOWED: f"Give me {listed(_TO_POST.values())} there.",
            ErrorKind.CHANNEL_GONE: "Choose another channel.",
            ErrorKind.BLOCKED_TEXT: retries.TROUBLES[ErrorKind.BLOCKED_TEXT],
        }
        cure = cures.get(kind_of(error), "Try again in a minute.")
        return f"Discord refused my post in {channel_tag(channel_id)} ({describe(error)}). {cure}"
    await sending.succeeds(message.delete())
    return ""


def _game_channel(guild: discord.Guild, channel_id: int) -> str:
    channel = guild.get_channel(channel_id)
    if not isinstance(channel, threads.Parent):
        return f"{channel_tag(channel_id)} is not a text channel or a forum."
    missing = threads.missing_in(channel, channel.permissions_for(guild.me))
    return missing and f"Give me {missing} in {channel_tag(channel_id)}."


def _results_channel(guild: discord.Guild, channel_id: int | None) -> str:
    if channel_id is None:
        return ""
    channel = guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return f"{channel_tag(channel_id)} is not a text channel."
    permissions = channel.permissions_for(guild.me)
    missing = listed([label for flag, label in _TO_POST.items() if not getattr(permissions, flag)])
    return missing and f"Give me {missing} in {channel_tag(channel_id)}."


def _ping_role(guild: discord.Guild, role_id: int | None, channel_ids: Iterable[int]) -> str:
    if role_id == guild.id:
        return "I never ping everyone. Choose a role that people take for themselves."
    if role_id is None or all(can_ping(guild, role_id, channel_id) for channel_id in channel_ids):
        return ""
    return f"I cannot ping {role_tag(role_id)}. {CANNOT_PING}"
