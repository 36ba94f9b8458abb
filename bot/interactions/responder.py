"""The one path that every command and click takes: acknowledge, admit, do the work, show its screen."""

from collections.abc import Awaitable, Callable

import discord

from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.upload_limits import UploadLimits
from bot.interactions import errors
from bot.interactions.admission import Admission
from bot.interactions.replies import Reply, ReplyMode
from bot.interactions.request import Request, caller_of, identify
from bot.ops import metrics
from bot.panels.kit.screen import Screen
from bot.store import games
from bot.tables.service import Tables

Work = Callable[[Request], Awaitable[Screen | None]]
"""It returns None if it has shown its own answer."""


class Responder:
    def __init__(
        self, admission: Admission, tables: Tables, upload_limits: UploadLimits, emojis: ApplicationEmojis
    ) -> None:
        self._emojis = emojis
        self._upload_limits = upload_limits
        self._admission = admission
        self._tables = tables

    async def answer_command(
        self, interaction: discord.Interaction, work: Work, acknowledge: bool = True
    ) -> None:
        """In private. Without `acknowledge`, the work does that itself, and so may answer in public."""
        request = self._request(interaction)
        if acknowledge:
            await request.reply.acknowledge(ReplyMode.PRIVATE)
        await self._answer(request, work)

    async def answer_click(
        self, interaction: discord.Interaction, work: Work, shared: bool, apart: bool = False
    ) -> None:
        """In place of a private or `shared` message unless `apart`, and otherwise with a new private one."""
        request = self._request(interaction)
        in_place = not apart and (shared or request.reply.clicked_private_message)
        await request.reply.acknowledge(ReplyMode.IN_PLACE if in_place else ReplyMode.PRIVATE)
        await self._answer(request, work)

    def _request(self, interaction: discord.Interaction) -> Request:
        reply = Reply(interaction, self._tables.db, self._upload_limits, self._emojis)
        return Request(interaction, reply, self._tables.clock(), caller_of(interaction.user))

    async def _answer(self, request: Request, work: Work) -> None:
        with self._admission.under_way(), metrics.ANSWERING.time():
            try:
                await self._admit(request)
                request.caller = await identify(request.interaction, self._tables.db)
                await self._admission.yield_to_acknowledgements()
                screen = await work(request)
                if screen is not None:
                    await self._admission.yield_to_acknowledgements()
                    await request.reply.show(screen)
                    if request.on_answered and request.reply.is_filled:
                        await request.on_answered()
                metrics.INTERACTIONS.labels("answered").inc()
            except Exception as error:
                await request.reply.show_privately(await errors.explain(error, request, self._tables))

    async def _admit(self, request: Request) -> None:
        self._admission.admit(request.user_id)
        if self._admission.serves(request.guild_id):
            return
        # A game that began before its server was left off the list plays on.
        if await self._tables.db.read(games.in_thread, request.channel_id or 0) is None:
            self._admission.require_served(request.guild_id)
