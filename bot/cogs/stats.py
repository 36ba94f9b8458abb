"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

import rules
from bot.feature import Choices, Feature, answers, chosen, handles, who
from bot.panels import stats as stats_panel
from bot.panels import text
from bot.panels.screen import Screen
from bot.tables import stats
from bot.tables.errors import Refusal


class Stats(Feature):
    @app_commands.command(description="Show games, wins and the usual time to move")
    @app_commands.describe(player="Whose; yours if left out", server="The whole server's instead")
    @answers
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, server: bool = False
    ) -> Screen:
        if player and server:
            raise Refusal("Ask for a player or for the server, not both.")
        if player is None or player.id == interaction.user.id:
            return await self._stats(interaction, stats_panel.SERVER if server else interaction.user.id)
        found = await self.db.read(stats.stats, _server(interaction, "Other people's stats"), player.id)
        name = text.tidy_name(player.display_name) or player.name
        return stats_panel.stats(found, name, player.id, interaction.user.id, in_server=True)

    @app_commands.command(description="Show this server's ratings")
    @app_commands.describe(game="Which game's")
    @answers
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        game = game and game.strip().lower()
        if game and rules.engine(game).cooperative:
            raise Refusal(f"{rules.engine(game).title} is cooperative, so it has no ratings. Try /stats.")
        return await self._page(interaction, 0, game)

    @leaderboard.autocomplete("game")
    async def _rated_games(self, interaction: discord.Interaction, typed: str) -> Choices:
        return [
            app_commands.Choice(name=engine.title, value=engine.name)
            for engine in map(rules.engine, rules.GAMES)
            if not engine.cooperative and typed.casefold() in engine.title.casefold()
        ]

    @handles(stats_panel.STATS)
    async def _stats(self, interaction: discord.Interaction, user_id: int) -> Screen:
        asker = who(interaction)
        if user_id == stats_panel.SERVER:
            found = await self.db.read(stats.stats, _server(interaction, "A server's stats"), None)
            return stats_panel.stats(found, "Everyone", None, asker.id, in_server=True)
        found = await self.db.read(stats.stats, asker.guild_id, asker.id)
        return stats_panel.stats(found, asker.name, asker.id, asker.id, asker.guild_id is not None)

    @handles(stats_panel.LADDER, stats_panel.LADDER_PAGE)
    async def _page(self, interaction: discord.Interaction, page: int, game: str | None = None) -> Screen:
        ladders = await self.db.read(stats.ladders, _server(interaction, "Leaderboards"))
        return stats_panel.leaderboard(ladders, game, page, interaction.user.id)

    @handles(stats_panel.LADDER_OF)
    async def _another(self, interaction: discord.Interaction) -> Screen:
        return await self._page(interaction, 0, chosen(interaction)[0])


def _server(interaction: discord.Interaction, what: str) -> int:
    if interaction.guild_id is None:
        raise Refusal(f"{what} belong to a server, so ask in one.")
    return interaction.guild_id
