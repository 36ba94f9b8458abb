"""Answering an interaction, even when Discord has already given up on it."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

import discord

from bot.delivery import sending, upload_limits
from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.delivery.sending import UNREACHABLE
from bot.delivery.upload_limits import UploadLimits
from bot.ops import metrics
from bot.ops.logs import describe
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.store.sqlite.database import Database

log = logging.getLogger(__name__)

LATE_ANSWER = "Discord did not take my answer to your last command, so here it is."


class ReplyMode(Enum):
    PRIVATE = auto()
    PUBLIC = auto()
    IN_PLACE = auto()
    """The answer replaces the message that was clicked."""


class Reply:
    """The answer to one interaction."""

    def __init__(
        self, interaction: discord.Interaction, db: Database, limits: UploadLimits, emojis: ApplicationEmojis
    ) -> None:
        self._emojis = emojis
        self._upload_limits = limits
        self.acknowledgement_failed = False
        """Then the interaction's token is useless, and answers go as ordinary messages."""
        self._interaction = interaction
        self._db = db
        self._in_server = interaction.guild_id is not None
        self._mode: ReplyMode | None = None
        self.is_filled = False
        """The answer stands where the person asked. If not, they may take it that their command failed."""

    @property
    def clicked_private_message(self) -> bool:
        message = self._interaction.message
        return message is not None and (not self._in_server or message.flags.ephemeral)

    @property
    def clicked_dm(self) -> bool:
        return not self._in_server and self._interaction.message is not None

    async def acknowledge(self, mode: ReplyMode) -> None:
        """Beat the three-second limit."""
        self._mode, response = mode, self._interaction.response
        try:
            with metrics.ACKNOWLEDGING.time():
                if mode is ReplyMode.IN_PLACE:
                    await response.defer()
                else:
                    await response.defer(
                        thinking=True, ephemeral=mode is ReplyMode.PRIVATE and self._in_server
                    )
        except UNREACHABLE as error:
            if kind_of(error) is not ErrorKind.ALREADY_ANSWERED:
                log.warning("Could not acknowledge an interaction (%s)", describe(error))
                self.acknowledgement_failed = True

    async def show(self, screen: Screen) -> int | None:
        """Finish the acknowledged answer. Returns the id of the message, if it got through."""
        in_place = self._mode is ReplyMode.IN_PLACE

        message = await self._attempt(screen, self.show_as_it_is)
        if message is None:
            shared = not self.clicked_private_message if in_place else self._mode is ReplyMode.PUBLIC
            message = await self._without_token(screen, shared)
        return message.id if message else None

    async def show_as_it_is(self, screen: Screen) -> discord.Message:
        """With no simpler form to fall back on: it raises Discord's refusal."""
        # A message that may be Components V2 already cannot be made classic.
        again = self.is_filled or self._mode is ReplyMode.IN_PLACE
        arguments = sending.edited_message(screen) if again else sending.first_answer(screen)
        message = await self._interaction.edit_original_response(**arguments)
        self.is_filled = True
        return message

    async def update(self, screen: Screen) -> bool:
        """Replace an answer that has been shown. If Discord refuses, it is sent in no other way."""
        return await self._attempt(screen, self.show_as_it_is) is not None

    async def show_to_all(self, screen: Screen) -> bool:
        """Post in the channel of a private message that was clicked. Returns whether it got through."""

        async def post(form: Screen) -> Any:
            return await self._interaction.followup.send(**sending.new_message(form), wait=True)

        return await self._attempt(screen, post) is not None

    async def show_privately(self, screen: Screen) -> None:
        """Say something to this user alone, leaving any clicked message as it is."""
        interaction, mode, ephemeral = self._interaction, self._mode, self._in_server
        if mode is ReplyMode.PRIVATE:
            await self.show(screen)
            return

        async def say(form: Screen) -> Any:
            if mode is None:
                return await interaction.response.send_message(
                    **sending.new_message(form), ephemeral=ephemeral
                )
            return await interaction.followup.send(
                **sending.new_message(form), ephemeral=ephemeral, wait=True
            )

        if mode is ReplyMode.PUBLIC:
            # A deferred answer cannot be made private, and until it is filled a follow-up takes its place.
            await self._attempt(screen, lambda _: interaction.edit_original_response(content="…"))
        if await self._attempt(screen, say) is None:
            await self._without_token(screen, shared=False)
        if mode is ReplyMode.PUBLIC:
            await self._attempt(screen, lambda _: interaction.delete_original_response())

    async def _attempt(self, screen: Screen, send: Callable[[Screen], Awaitable[Any]]) -> Any:
        if self.acknowledgement_failed:
            return None
        guild_id = self._interaction.guild_id
        if screen.pictures and self._upload_limits.applies(guild_id):
            screen = screen.without_pictures(upload_limits.NO_PICTURE)

        async def send_noting_refusal(form: Screen) -> Any:
            try:
                return await send(form)
            except discord.HTTPException as error:
                if guild_id and kind_of(error) is ErrorKind.UPLOADS_LIMITED:
                    self._upload_limits.begin(guild_id)
                if form.has_control_emojis and kind_of(error) is ErrorKind.SIMPLIFY:
                    self._emojis.check_again()
                raise

        try:
            return await sending.send_or_simplify(screen, send_noting_refusal)
        except UNREACHABLE as error:
            log.warning("Could not answer an interaction (%s)", describe(error))
            return None

    async def _without_token(self, screen: Screen, shared: bool) -> discord.Message | None:
        """An ordinary message instead: in the channel if it is for everyone, and otherwise by DM."""
        interaction = self._interaction
        client, user_id = interaction.client, interaction.user.id
        try:
            if shared and interaction.message:
                return await interaction.message.edit(**sending.edited_message(screen))
            if shared and interaction.channel_id:
                channel = client.get_partial_messageable(interaction.channel_id)
                return (await sending.send(channel, replace(screen, silent=True))).message
            if not (await self._db.read(people.get, user_id)).dm_closed:
                # Somebody who asked in a DM is looking at it. In a server, they must be told where it went.
                late = replace(screen, alert=LATE_ANSWER) if self._in_server else replace(screen, silent=True)
                sent = await sending.send_dm(client, self._db, user_id, late)
                if sent.is_cut:
                    await sending.complete(sent)
                return sent.message
        except UNREACHABLE as error:
            log.warning("Could not send an answer as an ordinary message (%s)", describe(error))
        return None
