"""Looking at a game: `/hand`, `/board`, `/status`, `/log`, and the buttons that open the same pages."""

import discord
from discord import app_commands

from bot.cogs._turns import my_panel
from bot.feature import Feature, answers, handles, in_a_game
from bot.panels import orders, pages, personal
from bot.panels.actions import OPEN
from bot.panels.screen import Screen
from bot.store import people
from bot.tables import seeing


class Pages(Feature):
    @app_commands.command(description="Show your cards, only to you")
    @in_a_game
    @answers
    async def hand(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await self._find_and_open(interaction, game, "hand")

    @app_commands.command(description="Show the board")
    @in_a_game
    @answers
    async def board(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await self._find_and_open(interaction, game, "board")

    @app_commands.command(description="Tell the whole position in words")
    @in_a_game
    @answers
    async def status(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await self._find_and_open(interaction, game, "status")

    @app_commands.command(description="Show what has happened")
    @in_a_game
    @answers
    async def log(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await self._find_and_open(interaction, game, "log")

    @app_commands.command(description="Set standing orders, so that the game need not wait for you")
    @in_a_game
    @answers
    async def orders(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await self._find_and_open(interaction, game, "orders")

    async def _find_and_open(self, interaction: discord.Interaction, game: str | None, page: str) -> Screen:
        return await self._open(interaction, (await self.find(interaction, game, then=page)).id, page, 0, "")

    @handles(OPEN)
    async def _open(
        self, interaction: discord.Interaction, game_id: int, page: str, number: int, picture: str
    ) -> Screen:
        read, user_id = self.db.read, interaction.user.id
        if page == "hand":
            return await pages.hand(await read(seeing.seated_sight, game_id, user_id), number)
        if page == "choices":
            return pages.choices(await read(seeing.seated_sight, game_id, user_id), number)
        if page == "orders":
            return orders.page(await read(seeing.seated_sight, game_id, user_id), number=number)
        if page == "board":
            return await pages.board(await read(seeing.sight, game_id, user_id), picture)
        if page == "status":
            return pages.status(await read(seeing.sight, game_id, user_id), number)
        if page == "notes":
            return personal.notes(await self.tables.table(game_id), await read(people.note, game_id, user_id))
        if page == "log":
            return pages.log(*await read(seeing.log, game_id, user_id), number)
        return await my_panel(self, interaction, game_id, picture=picture, page=number)
