"""Which of a server's channels a member can see."""

import discord

from bot.delivery.threads import Parent


def visible_channels(user: discord.User | discord.Member) -> frozenset[int]:
    """Of those that can hold a game's thread. Discord sends a member's roles with each interaction."""
    if not isinstance(user, discord.Member):
        return frozenset()
    parents = (channel for channel in user.guild.channels if isinstance(channel, Parent))
    return frozenset(channel.id for channel in parents if channel.permissions_for(user).view_channel)
