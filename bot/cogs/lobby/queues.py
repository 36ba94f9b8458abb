"""`/queue`, and its buttons."""

import asyncio

import discord
from discord import app_commands

from bot.cogs.base import IN_QUEUE_GROUP, BaseCog, Choices, answers, handles
from bot.cogs.lobby import game_arguments
from bot.cogs.lobby.game_arguments import server_of
from bot.interactions.request import Request
from bot.interactions.visibility import visible_channels
from bot.panels.kit.screen import Screen
from bot.panels.lobby import queue_pages
from bot.store import queue_entries
from bot.store.records import Table
from bot.tables.lobby import queues


class Queues(BaseCog):
    @app_commands.command(
        description="Wait for a game; it starts when enough people match", extras=IN_QUEUE_GROUP
    )
    @app_commands.describe(
        players="The size of the table", days=f"How long to wait; {queues.USUAL_DAYS} days unless you say"
    )
    @game_arguments.described
    @answers
    async def join(
        self,
        request: Request,
        game: str | None = None,
        format: str | None = None,
        players: int | None = None,
        pace: str | None = None,
        days: app_commands.Range[int, 1, queues.MOST_DAYS] = queues.USUAL_DAYS,
    ) -> Screen:
        guild_id, home_id = server_of(request), self.thread_channel(request)
        chosen = await self.db.read(game_arguments.chosen, guild_id, game, format, pace)
        queue = queues.queue_for(await asyncio.to_thread(chosen.draft, players, {}, self.tables.packs))
        where = queues.Location(home_id, request.channel_id or 0, visible_channels(request.interaction.user))
        if table := await self.tables.change_server(
            guild_id, queues.join, request.caller, queue, where, days
        ):
            return await self._matched(table)
        return queue_pages.joined(await self._statuses(request), queue)

    @app_commands.command(description="Stop waiting for a game", extras=IN_QUEUE_GROUP)
    @app_commands.describe(queue="Which one, if not all of yours")
    @answers
    async def leave(self, request: Request, queue: str | None = None) -> Screen:
        return await self._leave(request, queue)

    @leave.autocomplete("queue")
    async def _own_queues(self, interaction: discord.Interaction, typed: str) -> Choices:
        entries = await self.db.read(queue_entries.of_user, interaction.guild_id or 0, interaction.user.id)
        labels = {entry.id: queue_pages.suggestion(entry) for entry in entries}
        return [
            app_commands.Choice(name=label, value=str(entry_id))
            for entry_id, label in labels.items()
            if typed.casefold() in label.casefold()
        ]

    @app_commands.command(
        name="list", description="What you and others are waiting for", extras=IN_QUEUE_GROUP
    )
    @answers
    async def list_(self, request: Request) -> Screen:
        return await self._page(request, 0)

    @handles(queue_pages.LIST)
    async def _page(self, request: Request, number: int) -> Screen:
        return queue_pages.listing(await self._statuses(request), number)

    @handles(queue_pages.JOIN)
    async def _join_with(self, request: Request, entry_id: int) -> Screen:
        arguments = (request.caller, entry_id, visible_channels(request.interaction.user))
        table = await self.tables.change_server(server_of(request), queues.join_with, *arguments)
        return await (self._matched(table) if table else self._page(request, 0))

    @handles(queue_pages.LEAVE)
    async def _leave_one(self, request: Request, entry_id: int) -> Screen:
        return await self._leave(request, f"#{entry_id}")

    async def _leave(self, request: Request, typed: str | None) -> Screen:
        left = await self.tables.change_server(server_of(request), queues.leave, request.caller, typed)
        return queue_pages.listing(await self._statuses(request), lead=queue_pages.left(left))

    async def _matched(self, table: Table) -> Screen:
        await self.services.sender.flush(table.id)
        return queue_pages.matched(await self.tables.table(table.id))

    async def _statuses(self, request: Request) -> list[queues.QueueStatus]:
        visible = visible_channels(request.interaction.user)
        return await self.db.read(queues.statuses, server_of(request), request.user_id, visible)
