"""The page of queued lines, and its buttons."""

from collections.abc import Callable
from typing import Any

from bot.cogs.base import BaseCog, handles
from bot.interactions.request import Request
from bot.panels.game import lines as lines_page
from bot.panels.game import orders as orders_panel
from bot.panels.game import tools
from bot.panels.kit.screen import Block, Screen
from bot.tables import queries
from bot.tables.errors import Stale
from bot.tables.play import lines

GONE = "⚠️ The game has moved on, so nothing was changed."


class Lines(BaseCog):
    @handles(lines_page.SHOW)
    async def _show(self, request: Request, game_id: int, notice: str = "") -> Screen:
        seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
        ways_to_add: list[Block] = [[tools.try_moves(game_id)], orders_panel.add_line_menu(seat_view)]
        return lines_page.page(seat_view, notice, ways_to_add)

    @handles(lines_page.ADD)
    async def _add(self, request: Request, game_id: int, place: int, kind: str) -> Screen:
        (value,) = request.chosen
        if value.startswith(orders_panel.GROUP):
            seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
            number = int(value.removeprefix(orders_panel.GROUP))
            return orders_panel.group_page(seat_view, kind, number, lines_page.ADD)
        return await self._change(request, game_id, lines.add_choice, value, False)

    @handles(lines_page.REMOVE)
    async def _remove(self, request: Request, game_id: int, key: str) -> Screen:
        return await self._change(request, game_id, lines.remove, key)

    @handles(lines_page.MOVE_UP)
    async def _move_up(self, request: Request, game_id: int, key: str) -> Screen:
        return await self._change(request, game_id, lines.move_up, key)

    @handles(lines_page.CARRY_ON)
    async def _carry_on(self, request: Request, game_id: int, wanted: int, key: str) -> Screen:
        return await self._change(request, game_id, lines.carry_on, key, bool(wanted))

    @handles(lines_page.ASK_IF)
    async def _ask_if(self, request: Request, game_id: int, wanted: int, key: str) -> Screen:
        return await self._change(request, game_id, lines.ask_if, key, bool(wanted))

    async def _change(
        self, request: Request, game_id: int, change: Callable[..., None], *arguments: Any
    ) -> Screen:
        try:
            await self.tables.change(game_id, change, request.caller, *arguments)
        except Stale:
            return await self._show(request, game_id, GONE)
        return await self._show(request, game_id)
