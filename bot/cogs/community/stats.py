"""`/stats`."""

import discord
from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles
from bot.interactions.request import Request
from bot.panels.community import stats as stats_panel
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.tables.community import stats
from bot.tables.errors import Refusal


class Stats(BaseCog):
    @app_commands.command(description="Show games, wins, timeouts and the usual time to move")
    @app_commands.describe(player="Whose; yours if left out", server="The whole server's instead")
    @answers
    async def stats(
        self, request: Request, player: discord.User | None = None, server: bool = False
    ) -> Screen:
        if player and server:
            raise Refusal("Ask for a player or for the server, not both.")
        if player is None or player.id == request.user_id:
            return await self._stats(request, stats_panel.SERVER if server else request.user_id)
        found = await self.db.read(stats.stats, server_of(request, "Other people's stats"), player.id)
        name = text.tidy_name(player.display_name) or player.name
        return stats_panel.stats(found, name, player.id, request.user_id, in_server=True)

    @handles(stats_panel.STATS)
    async def _stats(self, request: Request, user_id: int) -> Screen:
        caller = request.caller
        if user_id == stats_panel.SERVER:
            found = await self.db.read(stats.stats, server_of(request, "A server's stats"), None)
            return stats_panel.stats(found, "Everyone", None, caller.id, in_server=True)
        found = await self.db.read(stats.stats, caller.guild_id, caller.id)
        return stats_panel.stats(found, caller.name, caller.id, caller.id, caller.guild_id is not None)


def server_of(request: Request, what: str) -> int:
    if request.guild_id is None:
        raise Refusal(f"{what} belong to a server, so ask in one.")
    return request.guild_id
