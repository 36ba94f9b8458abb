"""Setting a server up as its moderator would, and what else these tests do to Discord."""

import asyncio

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.store import server_settings


async def choose(person, message, *handles):
    """From the message's menu of channels or roles."""
    return person._answer(await person.member.select(message.handle, list(handles)))


async def page_of(moderator, title):
    return await moderator.choose(await moderator.slash("server setup", moderator.club.channel), title)


async def set_up(moderator, title, *values):
    page = await page_of(moderator, title)
    if isinstance(values[0], str):
        return await moderator.choose(page, *values)
    return await choose(moderator, page, *values)


def settings(club):
    return club.read(server_settings.get, club.guild.id)


async def deny_bot(club, channel, **denied):
    """With nothing denied, it gives everything back."""
    deny = discord.Permissions(**denied).value
    overwrite = Overwrite(club.env.bot.user.id, OverwriteType.MEMBER, 0, deny)
    club.env.backend.set_overwrite(channel.id, overwrite)
    await club.env.settle()


async def on_server(club, work):
    with club.env._bot_scope():
        changing = asyncio.create_task(club.env.bot.tables.change_server(club.guild.id, work))
    await club.env.settle()
    return changing.result()
