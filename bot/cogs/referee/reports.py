"""`/report`, and `/referee reports`."""

from discord import app_commands

from bot.cogs.base import IN_REFEREE_GROUP, BaseCog, answers, handles, in_a_game
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.referee import reports as pages
from bot.store import server_settings
from bot.tables.referee import reporting


class Reports(BaseCog):
    @app_commands.command(description="Send a problem in a game to the referees")
    @app_commands.describe(
        problem="What went wrong. Referees read this, so name no hidden card",
        secret="Anything about your hidden cards. Only the bot's host can read this",
    )
    @in_a_game
    @answers
    async def report(
        self,
        request: Request,
        problem: app_commands.Range[str, 1, reporting.LONGEST],
        secret: app_commands.Range[str, 1, reporting.LONGEST] | None = None,
        game: str | None = None,
    ) -> Screen:
        table = await self.find_table(request, game, page="status")
        words = text.tidy_name(problem), text.tidy_name(secret or "")
        report = await self.tables.change(
            table.id, reporting.file, request.caller, request.channel_id, *words
        )
        settings = await self.db.read(server_settings.get, table.guild_id)
        return pages.filed(report, settings.referee_role is not None)

    @app_commands.command(description="Read the problems that players have reported", extras=IN_REFEREE_GROUP)
    @answers
    async def reports(self, request: Request) -> Screen:
        return await self._list(request)

    @handles(pages.LIST)
    async def _list(self, request: Request) -> Screen:
        return pages.listing(await self.db.read(reporting.readable, request.caller))

    @handles(pages.CHOOSE)
    async def _chosen(self, request: Request) -> Screen:
        game_id, number = map(int, request.chosen[0].split("-"))
        return await self._read(request, game_id, number)

    @handles(pages.READ)
    async def _read(self, request: Request, game_id: int, number: int) -> Screen:
        return pages.report_page(*await self.db.read(reporting.read, request.caller, game_id, number))

    @handles(pages.CLOSE)
    async def _close(self, request: Request, game_id: int, number: int) -> Screen:
        await self.tables.change(game_id, reporting.close, request.caller, number)
        return await self._read(request, game_id, number)
