"""`/server games`."""

from discord import app_commands

from bot.cogs.base import IN_SERVER_GROUP, BaseCog, answers, handles
from bot.interactions.request import Request
from bot.panels.community import server_games as screens
from bot.panels.community import server_notices
from bot.panels.kit.screen import Screen
from bot.store import server_settings
from bot.tables.community import server_games, server_rules


class ServerGames(BaseCog):
    @app_commands.command(description="List every table, the longest stalled first", extras=IN_SERVER_GROUP)
    @answers
    async def games(self, request: Request) -> Screen:
        return await self._page(request, 0)

    @handles(screens.PAGE)
    async def _page(self, request: Request, number: int) -> Screen:
        guild_id, now, read = (
            server_rules.require_organiser(request.caller),
            self.tables.clock(),
            self.db.read,
        )
        warnings = server_notices.warnings(
            await read(server_settings.get, guild_id), await read(server_settings.troubles, guild_id)
        )
        return screens.page(await read(server_games.page, guild_id, number, now), now, warnings)
