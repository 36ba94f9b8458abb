"""The commands and buttons of an event that anyone can use."""

import asyncio
from collections.abc import Sequence
from sqlite3 import Connection

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles
from bot.cogs.tournaments.arguments import IN_EVENT_GROUP, find_event, in_an_event
from bot.delivery import tournament_messages
from bot.interactions.request import Request
from bot.panels.kit.screen import Screen
from bot.panels.tournaments import answers as screens
from bot.panels.tournaments import parts, rules_page, standings, tables
from bot.store import games
from bot.store.records import Table
from bot.store.tournaments import TournamentTable
from bot.tables.tournaments import entries, export, lookup, overview


class Entrants(BaseCog):
    @app_commands.command(
        description="Sign up for an event; I will seat you and DM you", extras=IN_EVENT_GROUP
    )
    @in_an_event
    @answers
    async def join(self, request: Request, event: str | None = None) -> Screen:
        return await self._join(request, (await find_event(self, request, event)).id)

    @app_commands.command(description="Drop out of an event", extras=IN_EVENT_GROUP)
    @in_an_event
    @answers
    async def leave(self, request: Request, event: str | None = None) -> Screen:
        return await self._leave(request, (await find_event(self, request, event)).id)

    @app_commands.command(description="An event's standings, tables and rules", extras=IN_EVENT_GROUP)
    @in_an_event
    @answers
    async def standings(self, request: Request, event: str | None = None) -> Screen:
        return await self._page(request, (await find_event(self, request, event)).id, "standings", 0)

    @app_commands.command(description="An event's standings and results as CSV", extras=IN_EVENT_GROUP)
    @in_an_event
    @answers
    async def export(self, request: Request, event: str | None = None) -> Screen:
        return await self._export(request, (await find_event(self, request, event)).id)

    @handles(parts.JOIN)
    async def _join(self, request: Request, tournament_id: int) -> Screen:
        guild_id = (await self.db.read(lookup.require, tournament_id)).guild_id
        await self.tables.change_server(guild_id, entries.join, request.caller, tournament_id)
        return screens.joined(await self.db.read(overview.read, tournament_id))

    @handles(parts.LEAVE)
    async def _leave(self, request: Request, tournament_id: int) -> Screen:
        guild_id = (await self.db.read(lookup.require, tournament_id)).guild_id
        await self.tables.change_server(guild_id, entries.leave, request.caller, tournament_id)
        return screens.left(await self.db.read(overview.read, tournament_id), request.user_id)

    @handles(parts.PAGE)
    async def _page(self, request: Request, tournament_id: int, page: str, number: int) -> Screen:
        event = await self.db.read(overview.read, tournament_id)
        if page == "rules":
            return await asyncio.to_thread(rules_page.screen, event, self.tables.packs)
        if page == "standings":
            await overview.rank(event)
            number = standings.page_number(event, number)
            picture = await tournament_messages.picture(self.services.drawing, event, number)
            return standings.page(event, request.user_id, number, picture)
        wanted = tables.of_user(event, request.user_id) if page == "mine" else event.tables
        shown, number, pages = tables.paged(wanted, number)
        return tables.screen(event, page, shown, number, pages, await self.db.read(_games_of, shown))

    @handles(parts.EXPORT)
    async def _export(self, request: Request, tournament_id: int) -> Screen:
        event = await self.db.read(overview.read, tournament_id)
        return screens.export(event, await asyncio.to_thread(export.files, event))


def _games_of(db: Connection, drawn: Sequence[TournamentTable]) -> dict[int, Table]:
    found = (games.get(db, table.game_id) for table in drawn if table.game_id)
    return {table.id: table for table in found if table}
