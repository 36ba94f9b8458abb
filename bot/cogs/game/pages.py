"""Looking at a game: `/hand`, `/board`, `/status`, `/log`, and the buttons that open the same pages."""

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles, in_a_game, in_any_game
from bot.cogs.game.moves import my_panel
from bot.cogs.game.sandbox import open_sandbox
from bot.interactions.request import Request
from bot.panels.community import personal
from bot.panels.game import orders, pages, tools
from bot.panels.kit.actions import OPEN
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.tables import queries


class Pages(BaseCog):
    @app_commands.command(description="Show your cards, only to you")
    @in_a_game
    @answers
    async def hand(self, request: Request, game: str | None = None) -> Screen:
        return await self._find_and_open(request, game, "hand")

    @app_commands.command(description="Show the board")
    @in_any_game
    @answers
    async def board(self, request: Request, game: str | None = None) -> Screen:
        return await self._find_and_open(request, game, "board")

    @app_commands.command(description="Tell the whole position in words")
    @in_any_game
    @answers
    async def status(self, request: Request, game: str | None = None) -> Screen:
        return await self._find_and_open(request, game, "status")

    @app_commands.command(description="Show what has happened")
    @in_any_game
    @answers
    async def log(self, request: Request, game: str | None = None) -> Screen:
        return await self._find_and_open(request, game, "log")

    @app_commands.command(description="Set standing orders, so that the game need not wait for you")
    @in_a_game
    @answers
    async def orders(self, request: Request, game: str | None = None) -> Screen:
        return await self._find_and_open(request, game, "orders")

    async def _find_and_open(self, request: Request, game: str | None, page: str) -> Screen:
        return await self._open(request, (await self.find_table(request, game, page=page)).id, page, 0, "")

    @handles(OPEN)
    async def _open(self, request: Request, game_id: int, page: str, number: int, picture: str) -> Screen:
        read, user_id = self.db.read, request.user_id
        if page in ("hand", "choices"):
            seat_view = await read(queries.seated_view_for, game_id, user_id)
            icons = self.services.emojis.icons(seat_view.table.game)
            if page == "choices":
                return pages.choices(icons, seat_view, number)
            return await pages.hand(self.services.drawing, icons, seat_view, number)
        if page == "orders":
            return orders.page(await read(queries.seated_view_for, game_id, user_id), number=number)
        if page == "board":
            return await pages.board(
                self.services.drawing, await read(queries.view_for, game_id, user_id), picture
            )
        if page == "status":
            return pages.status(await read(queries.view_for, game_id, user_id), number)
        if page == tools.TRY:
            return await open_sandbox(self, request, game_id)
        if page == "notes":
            return personal.notes(await self.tables.table(game_id), await read(people.note, game_id, user_id))
        if page == "log":
            return pages.log(*await read(queries.log, game_id, user_id), number)
        return await my_panel(self, request, game_id, picture=picture, page=number)
