"""Asking Discord who has left a server. Without the members intent, the bot is never told."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.delivery import sending

UNKNOWN_MEMBER = 10007
TIMEOUT = 60.0


async def who_has_left(client: discord.Client, guild_id: int, user_ids: Collection[int]) -> list[int]:
    """One request at a time. Anyone about whom Discord gives no answer is taken to be there."""
    guild, gone = client.get_guild(guild_id), []
    if guild is None:
        return []
    with suppress(TimeoutError, *sending.UNREACHABLE):
        async with asyncio.timeout(TIMEOUT):
            for user_id in user_ids:
                try:
                    await guild.fetch_member(user_id)
                except discord.NotFound as error:
                    if error.code != UNKNOWN_MEMBER:
                        raise
                    gone.append(user_id)
    return gone
