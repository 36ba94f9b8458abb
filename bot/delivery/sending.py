"""Sending one screen, in a simpler form if Discord will not take it as it is."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.delivery.error_policy import ErrorKind, kind_of
from bot.ops.logs import describe
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.store.sqlite.database import Database

log = logging.getLogger(__name__)

T = TypeVar("T")


def new_message(screen: Screen) -> dict[str, Any]:
    """The arguments of a `send`."""
    mentions = discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=[discord.Object(user) for user in screen.pings]
    )
    body = {"content": screen.text()} if screen.is_plain else {"view": screen.view(), "files": screen.files()}
    return {**body, "allowed_mentions": mentions, "silent": screen.silent}


def edited_message(screen: Screen) -> dict[str, Any]:
    """The arguments of an `edit`."""
    return {
        "view": screen.view(),
        "attachments": screen.files(),
        "allowed_mentions": discord.AllowedMentions.none(),
    }


async def send_or_simplify(screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
    """Try it whole, then without pictures, then as plain text; and in neutral words if AutoMod objects."""
    simpler = [screen.without_pictures()] if screen.pictures else []
    simpler.append(screen.as_plain_text())
    form, neutral = screen, False
    while True:
        try:
            return await send(form)
        except discord.HTTPException as error:
            kind = kind_of(error)
            if kind is ErrorKind.BLOCKED_TEXT and not neutral:
                form, neutral, simpler = screen.in_neutral_words(), True, []
            elif kind is ErrorKind.SIMPLIFY and simpler:
                form = simpler.pop(0)
            else:
                raise
            log.warning("Discord refused a message (%s); sending a simpler one", describe(error))


async def send(channel: discord.abc.Messageable, screen: Screen, nonce: str | None = None) -> discord.Message:
    once: dict[str, Any] = {"nonce": nonce} if nonce else {}
    return await send_or_simplify(screen, lambda form: channel.send(**new_message(form), **once))


async def send_dm(
    client: discord.Client, db: Database, user_id: int, screen: Screen, nonce: str | None = None
) -> discord.Message:
    """The channel's id is stored, because opening DMs is tightly limited and discord.py forgets them."""
    person = await db.read(people.get, user_id)
    channel_id = person.dm_channel_id
    if channel_id is None:
        channel_id = (await client.create_dm(discord.Object(user_id))).id
        await db.write(people.set_dm, user_id, channel_id, closed=False)
    channel = client.get_partial_messageable(channel_id, type=discord.ChannelType.private)
    return await send(channel, screen, nonce)
