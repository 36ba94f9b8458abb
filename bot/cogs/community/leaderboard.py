"""`/leaderboard` and `/server season`."""

import discord
from discord import app_commands

import rules
from bot.cogs.base import IN_SERVER_GROUP, BaseCog, Choices, answers, handles
from bot.cogs.community.stats import server_of
from bot.interactions.request import Request
from bot.panels.community import leaderboard as pages
from bot.panels.community.stats import LEADERBOARD
from bot.panels.kit.screen import Screen
from bot.store import ladders
from bot.tables.community import leaderboards, seasons
from bot.tables.community.server_rules import require_organiser
from bot.tables.errors import Refusal
from rules.core.text import listed


class Leaderboard(BaseCog):
    @app_commands.command(description="Show this server's ratings")
    @app_commands.describe(
        game="Which game's", players="The size of the table", season="A past season, or all time"
    )
    @answers
    async def leaderboard(
        self, request: Request, game: str | None = None, players: int | None = None, season: str | None = None
    ) -> Screen:
        by_title = {rules.engine(name).title.lower(): name for name in rules.GAMES}
        game = game and by_title.get(game.strip().lower(), game.strip().lower())
        if game and rules.engine(game).cooperative:
            raise Refusal(f"{rules.engine(game).title} is cooperative, so it has no ratings. Try /stats.")
        wanted = game or ""
        if players is not None:
            wanted = _ladder_key(wanted, players)
        if season is not None:
            known = await self.db.read(ladders.seasons, server_of(request, "Leaderboards"))
            wanted += f"{pages.IN_SEASON}{seasons.number_of(known, season)}"
        return await self._page(request, 0, wanted)

    @leaderboard.autocomplete("game")
    async def _rated_games(self, interaction: discord.Interaction, typed: str) -> Choices:
        return [
            app_commands.Choice(name=engine.title, value=engine.name)
            for engine in map(rules.engine, rules.GAMES)
            if not engine.cooperative and typed.casefold() in engine.title.casefold()
        ]

    @leaderboard.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> Choices:
        names = seasons.names(await self.db.read(ladders.seasons, interaction.guild_id or 0)).values()
        fitting = [name for name in names if typed.casefold() in name.casefold()]
        return [app_commands.Choice(name=name, value=name) for name in fitting[: pages.MOST_ENTRIES]]

    @app_commands.command(description="Start or end a season of the ladder", extras=IN_SERVER_GROUP)
    @app_commands.describe(start="The name of a new season", end="End this season, with none to follow")
    @answers
    async def season(self, request: Request, start: str | None = None, end: bool = False) -> Screen:
        caller = request.caller
        guild_id = require_organiser(caller)
        if start is not None:
            return pages.season_started(
                *await self.tables.change_server(guild_id, seasons.start, caller, start)
            )
        if end:
            return pages.season_ended(await self.tables.change_server(guild_id, seasons.end, caller))
        return pages.seasons_page(await self.db.read(ladders.seasons, guild_id))

    @handles(LEADERBOARD, pages.PAGE)
    async def _page(self, request: Request, page: int, wanted: str = "") -> Screen:
        guild_id = server_of(request, "Leaderboards")
        key, _, number = wanted.partition(pages.IN_SEASON)
        known = await self.db.read(ladders.seasons, guild_id)
        season = int(number) if number.isdecimal() else seasons.current_number(known)
        found = await self.db.read(leaderboards.leaderboards, guild_id, season)
        return pages.leaderboard(found, key, page, request.user_id, known, season)

    @handles(pages.ANOTHER, pages.ANOTHER_SEASON)
    async def _another(self, request: Request) -> Screen:
        return await self._page(request, 0, request.chosen[0])


def _ladder_key(game: str, players: int) -> str:
    if not game:
        raise Refusal("Each game has its own table sizes, so name the game too.")
    engine = rules.engine(game)
    sizes = [count for count in engine.player_counts if count > 1]
    if players not in sizes:
        raise Refusal(f"{engine.title} is rated at tables of {listed(map(str, sizes))}.")
    return leaderboards.key_of(ladders.Ladder(game, players, teams=False))
