"""Answering an interaction, even when Discord has already given up on it."""

import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

import aiohttp
import discord

from bot.delivery import sending
from bot.delivery.reactions import Reaction, describe, reaction_to
from bot.ops import metrics
from bot.panels.screen import Screen
from bot.store import people

if TYPE_CHECKING:
    from bot.client import Turnpost

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_MODE = "answer"


def is_private(interaction: discord.Interaction) -> bool:
    """Whether the clicked message is one that only this user can see."""
    message = interaction.message
    return message is not None and (interaction.guild_id is None or message.flags.ephemeral)


def in_dm_panel(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None and interaction.message is not None


async def acknowledge(interaction: discord.Interaction, in_place: bool = False, public: bool = False) -> None:
    """Beat the three-second limit. The answer will replace the clicked message, or be a new one."""
    interaction.extras[_MODE] = "in place" if in_place else "public" if public else "private"
    private = not public and _in_server(interaction)
    try:
        with metrics.ACKNOWLEDGING.time():
            if in_place:
                await interaction.response.defer()
            else:
                await interaction.response.defer(thinking=True, ephemeral=private)
    except UNREACHABLE as error:
        if reaction_to(error) is not Reaction.ALREADY_ANSWERED:
            log.warning("Could not acknowledge an interaction (%s)", describe(error))
            interaction.extras["lost"] = True


async def show(interaction: discord.Interaction, screen: Screen) -> int | None:
    """Finish the acknowledged answer. Returns the id of the message, if it got through."""
    in_place = interaction.extras.get(_MODE) == "in place"

    def edit(form: Screen) -> Awaitable[discord.Message]:
        if form.is_plain and not in_place:
            return interaction.edit_original_response(content=form.text())
        return interaction.edit_original_response(**sending.edited_message(form))

    message = await _attempt(interaction, screen, edit)
    if message is None:
        shared = not is_private(interaction) if in_place else interaction.extras.get(_MODE) == "public"
        message = await _without_token(interaction, screen, shared)
    return message.id if message else None


async def aside(interaction: discord.Interaction, screen: Screen) -> None:
    """Say something to this user alone, leaving any clicked message as it is."""
    mode, ephemeral = interaction.extras.get(_MODE), _in_server(interaction)
    if mode == "private":
        await show(interaction, screen)
        return

    async def say(form: Screen) -> Any:
        if mode is None:
            return await interaction.response.send_message(**sending.new_message(form), ephemeral=ephemeral)
        return await interaction.followup.send(**sending.new_message(form), ephemeral=ephemeral, wait=True)

    if mode == "public":
        # A deferred answer cannot be made private, and until it is filled a follow-up takes its place.
        await _attempt(interaction, screen, lambda _: interaction.edit_original_response(content="…"))
    if await _attempt(interaction, screen, say) is None:
        await _without_token(interaction, screen, shared=False)
    if mode == "public":
        await _attempt(interaction, screen, lambda _: interaction.delete_original_response())


async def _attempt(
    interaction: discord.Interaction, screen: Screen, send: Callable[[Screen], Awaitable[Any]]
) -> Any:
    if interaction.extras.get("lost"):
        return None
    try:
        return await sending.in_some_form(screen, send)
    except UNREACHABLE as error:
        log.warning("Could not answer an interaction (%s)", describe(error))
        return None


async def _without_token(
    interaction: discord.Interaction, screen: Screen, shared: bool
) -> discord.Message | None:
    """An ordinary message instead: in the channel if it is for everyone, and otherwise by DM."""
    bot, user_id = cast("Turnpost", interaction.client), interaction.user.id
    try:
        if shared and interaction.message:
            return await interaction.message.edit(**sending.edited_message(screen))
        if shared and interaction.channel_id:
            return await sending.send(bot.get_partial_messageable(interaction.channel_id), screen)
        if not (await bot.db.read(people.get, user_id)).dm_closed:
            return await sending.send_dm(bot, bot.db, user_id, screen)
    except UNREACHABLE as error:
        log.warning("Could not send an answer as an ordinary message (%s)", describe(error))
    return None


def _in_server(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None
