"""Giving standing orders. `/orders` itself is one of the pages."""

from bot.cogs.base import BaseCog, handles
from bot.cogs.game.moves import my_panel
from bot.interactions.request import Request
from bot.panels.game import orders as orders_panel
from bot.panels.game import votes as ballots
from bot.panels.kit.actions import GREEN
from bot.panels.kit.screen import Screen
from bot.tables import queries
from bot.tables.errors import Stale, WouldLapse
from bot.tables.play import orders

GONE = "⚠️ The game has moved on, and that order is no longer on offer."


class Orders(BaseCog):
    @handles(orders_panel.TAP)
    async def _tap(self, request: Request, game_id: int, key: str, kind: str) -> Screen:
        return await self._give(request, game_id, kind, key)

    @handles(orders_panel.GIVE_DESPITE_VOTE)
    async def _confirm(self, request: Request, game_id: int, key: str, kind: str) -> Screen:
        return await self._give(request, game_id, kind, key, despite_vote=True)

    @handles(orders_panel.GIVE)
    async def _choose(self, request: Request, game_id: int, place: int, kind: str) -> Screen:
        (value,) = request.chosen
        if value.startswith(orders_panel.GROUP):
            seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
            return orders_panel.group_page(seat_view, kind, int(value.removeprefix(orders_panel.GROUP)))
        key = "" if value == orders_panel.ASK_ME else value
        return await self._give(request, game_id, kind, key, on_panel=place == orders_panel.ON_PANEL)

    async def _give(
        self,
        request: Request,
        game_id: int,
        kind: str,
        key: str,
        on_panel: bool = True,
        despite_vote: bool = False,
    ) -> Screen:
        notice = ""
        try:
            await self.tables.move(game_id, orders.give, request.caller, kind, key, despite_vote)
        except Stale:
            notice = GONE
        except WouldLapse as warned:
            confirm = orders_panel.GIVE_DESPITE_VOTE.button("Confirm", game_id, key, kind, style=GREEN)
            return ballots.lapse_warning(await self.tables.table(game_id), request.user_id, warned, confirm)
        if on_panel:
            return await my_panel(self, request, game_id, notice)
        seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
        return orders_panel.page(seat_view, notice, showing=kind)
