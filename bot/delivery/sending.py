"""Sending one screen, in a simpler form if Discord will not take it as it is."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from bot.delivery import upload_limits
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.ops.logs import describe
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.store.sqlite.database import Database

log = logging.getLogger(__name__)

T = TypeVar("T")

UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Sent(NamedTuple):
    message: discord.Message
    form: Screen
    """The screen, as simple as it had to be."""
    is_edit: bool = False

    @property
    def is_cut(self) -> bool:
        return not self.is_edit and self.form.is_classic and not self.form.fits_classic


def new_message(screen: Screen) -> dict[str, Any]:
    """The arguments of a `send`. What a classic message cannot hold is left to `complete`."""
    if screen.is_classic:
        form = screen.cut_to_classic()
        body: dict[str, Any] = {"content": form.text(), "files": form.files()}
        body |= {"view": form.classic_view()} if form.rows else {}
    else:
        body = {"view": screen.view(), "files": screen.files()}
    return {**body, "allowed_mentions": _mentions(screen), "silent": screen.silent}


def edited_message(screen: Screen) -> dict[str, Any]:
    """The arguments of an `edit`, which turns a classic message into Components V2."""
    body = {"content": None, "embeds": [], "view": screen.view(), "attachments": screen.files()}
    # An edit notifies nobody, but without this its mentions would be lost.
    return {**body, "allowed_mentions": _mentions(screen)}


def first_answer(screen: Screen) -> dict[str, Any]:
    """The arguments of the `edit` that fills a deferred answer."""
    if not screen.is_classic:
        return edited_message(screen)
    form = screen.cut_to_classic()
    return {"content": form.text(), "view": form.classic_view(), "attachments": form.files()}


async def send_or_simplify(
    screen: Screen, send: Callable[[Screen], Awaitable[T]], raise_upload_limit: bool = False
) -> T:
    """Try it whole, then in each simpler form; and in neutral words if AutoMod objects."""
    form, tried = screen, set()
    # Made only after a refusal, as nearly every message is taken whole.
    simpler: list[Screen] | None = None
    while True:
        try:
            return await send(form)
        except discord.HTTPException as error:
            kind = kind_of(error)
            simpler = form.simpler_forms() if simpler is None else simpler
            if kind is ErrorKind.BLOCKED_TEXT and kind not in tried:
                form, simpler = form.in_neutral_words(), []
            elif kind is ErrorKind.UPLOADS_LIMITED and kind not in tried and not raise_upload_limit:
                form, simpler = form.without_pictures(upload_limits.NO_PICTURE), None
            elif kind is ErrorKind.SIMPLIFY and simpler:
                form = simpler.pop(0)
            else:
                raise
            tried.add(kind)
            log.warning("Discord refused a message (%s); sending a simpler one", describe(error))


async def send(
    channel: discord.abc.Messageable,
    screen: Screen,
    nonce: str | None = None,
    raise_upload_limit: bool = False,
) -> Sent:
    once: dict[str, Any] = {"nonce": nonce} if nonce else {}

    async def create(form: Screen) -> Sent:
        return Sent(await channel.send(**new_message(form), **once), form)

    return await send_or_simplify(screen, create, raise_upload_limit)


async def edit(message: discord.PartialMessage, screen: Screen) -> Sent:
    async def change(form: Screen) -> Sent:
        return Sent(await message.edit(**edited_message(form)), form, is_edit=True)

    return await send_or_simplify(screen, change)


async def complete(sent: Sent) -> bool:
    """Give the whole screen to a message that was cut so that it could notify. It works as it is, too."""
    try:
        await sent.message.edit(**edited_message(sent.form))
    except UNREACHABLE as error:
        log.warning("Could not complete a long message (%s)", describe(error))
        return False
    return True


async def send_dm(
    client: discord.Client, db: Database, user_id: int, screen: Screen, nonce: str | None = None
) -> Sent:
    """The channel's id is stored, because opening DMs is tightly limited and discord.py forgets them."""
    person = await db.read(people.get, user_id)
    channel_id = person.dm_channel_id
    if channel_id is None:
        channel_id = (await client.create_dm(discord.Object(user_id))).id
        await db.write(people.set_dm, user_id, channel_id, closed=False)
    channel = client.get_partial_messageable(channel_id, type=discord.ChannelType.private)
    return await send(channel, screen, nonce)


async def succeeds(request: Awaitable[object]) -> bool:
    """For tidying up, where what is already gone counts as done."""
    try:
        await request
    except UNREACHABLE as error:
        return kind_of(error) in (ErrorKind.MESSAGE_GONE, ErrorKind.CHANNEL_GONE)
    return True


def _mentions(screen: Screen) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in screen.pings]
    roles = [discord.Object(role) for role in screen.role_pings]
    return discord.AllowedMentions(everyone=False, roles=roles or False, replied_user=False, users=users)
