"""What the tests of finding a game do again and again in Discord."""

import sqlite3
from contextlib import closing

import discord

from bot.store import server_settings


def members_only(club, name="members", role=None):
    """A channel, and the role that can see it."""
    role = role or club.guild.create_role(name)
    seen = {
        club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        role: discord.PermissionOverwrite(view_channel=True),
        club.env.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    return club.guild.create_text_channel(name, overwrites=seen), role


def newest(club):
    """Not Discord's own notice of a new thread."""
    return [message for message in club.messages(club.channel) if message.stored.type == 0][-1]


async def settings(club, **chosen):
    """As `/server setup` would store them."""
    # The bot drops any channel or role that it has not heard of yet.
    await club.env.settle()
    with closing(sqlite3.connect(club.settings.database)) as db, db:
        server_settings.save(db, server_settings.ServerSettings(club.guild.id, **chosen))


async def create(club, organiser, players, where=None, game="uprising", **more):
    """Returns the organiser's answer."""
    named = {f"player{number}": player.member for number, player in enumerate(players, 1)}
    return await organiser.slash("game create", where or club.channel, game=game, **named, **more)
