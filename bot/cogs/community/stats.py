"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, Choices, answers, handles
from bot.interactions.request import Request
from bot.panels.community import stats as stats_panel
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.tables.community import stats
from bot.tables.errors import Refusal


class Stats(BaseCog):
    @app_commands.command(description="Show games, wins and the usual time to move")
    @app_commands.describe(player="Whose; yours if left out", server="The whole server's instead")
    @answers
    async def stats(
        self, request: Request, player: discord.User | None = None, server: bool = False
    ) -> Screen:
        if player and server:
            raise Refusal("Ask for a player or for the server, not both.")
        if player is None or player.id == request.user_id:
            return await self._stats(request, stats_panel.SERVER if server else request.user_id)
        found = await self.db.read(stats.stats, _server(request, "Other people's stats"), player.id)
        name = text.tidy_name(player.display_name) or player.name
        return stats_panel.stats(found, name, player.id, request.user_id, in_server=True)

    @app_commands.command(description="Show this server's ratings")
    @app_commands.describe(game="Which game's")
    @answers
    async def leaderboard(self, request: Request, game: str | None = None) -> Screen:
        by_title = {rules.engine(name).title.lower(): name for name in rules.GAMES}
        game = game and by_title.get(game.strip().lower(), game.strip().lower())
        if game and rules.engine(game).cooperative:
            raise Refusal(f"{rules.engine(game).title} is cooperative, so it has no ratings. Try /stats.")
        return await self._page(request, 0, game)

    @leaderboard.autocomplete("game")
    async def _rated_games(self, interaction: discord.Interaction, typed: str) -> Choices:
        return [
            app_commands.Choice(name=engine.title, value=engine.name)
            for engine in map(rules.engine, rules.GAMES)
            if not engine.cooperative and typed.casefold() in engine.title.casefold()
        ]

    @handles(stats_panel.STATS)
    async def _stats(self, request: Request, user_id: int) -> Screen:
        caller = request.caller
        if user_id == stats_panel.SERVER:
            found = await self.db.read(stats.stats, _server(request, "A server's stats"), None)
            return stats_panel.stats(found, "Everyone", None, caller.id, in_server=True)
        found = await self.db.read(stats.stats, caller.guild_id, caller.id)
        return stats_panel.stats(found, caller.name, caller.id, caller.id, caller.guild_id is not None)

    @handles(stats_panel.LEADERBOARD, stats_panel.LEADERBOARD_PAGE)
    async def _page(self, request: Request, page: int, game: str | None = None) -> Screen:
        leaderboards = await self.db.read(stats.leaderboards, _server(request, "Leaderboards"))
        return stats_panel.leaderboard(leaderboards, game, page, request.user_id)

    @handles(stats_panel.LEADERBOARD_OF)
    async def _another(self, request: Request) -> Screen:
        return await self._page(request, 0, request.chosen[0])


def _server(request: Request, what: str) -> int:
    if request.guild_id is None:
        raise Refusal(f"{what} belong to a server, so ask in one.")
    return request.guild_id
