"""Giving standing orders, and keeping some as defaults. `/orders` itself is one of the pages."""

from contextlib import suppress

from bot.cogs.base import BaseCog, handles
from bot.cogs.game.moves import my_panel
from bot.interactions.request import Request
from bot.panels.game import default_orders as defaults_page
from bot.panels.game import orders as orders_panel
from bot.panels.game import panel, ranking
from bot.panels.game import votes as ballots
from bot.panels.kit.actions import GREEN
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.tables import queries
from bot.tables.errors import Stale, WouldLapse
from bot.tables.play import default_orders, lines, orders
from rules.core.lines import KIND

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

    @handles(ranking.ADD)
    async def _rank(self, request: Request, game_id: int, page: int, place: int, kind: str) -> Screen:
        return await self._give(request, game_id, kind, request.chosen[0], ranking_page=page)

    @handles(ranking.REMOVE)
    async def _unrank(self, request: Request, game_id: int, page: int, key: str, kind: str) -> Screen:
        if not key:
            return await self._give(request, game_id, kind, key, ranking_page=page)
        # A choice that is no longer on offer is not shown in the ranking either.
        with suppress(Stale):
            await self.tables.change(game_id, orders.unrank, request.caller, kind, key)
        return await self._ranking(request, game_id, page, kind)

    @handles(ranking.SHOW)
    async def _ranking(
        self, request: Request, game_id: int, page: int, kind: str, notice: str = ""
    ) -> Screen:
        """The panel, once there is nothing left to rank."""
        seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
        menu = next((menu for menu in orders_panel.menus_for(seat_view) if menu.kind == kind), None)
        if menu is None or menu.ranking is None:
            return await my_panel(self, request, game_id, notice)
        icons = panel.icons_for(seat_view, self.services.emojis.icons(seat_view.table.game))
        return ranking.page(
            icons, seat_view, menu, orders_panel.held_orders(seat_view).get(kind), page, notice
        )

    @handles(defaults_page.SAVE)
    async def _save_defaults(self, request: Request, game_id: int) -> Screen:
        return defaults_page.page(
            await self.tables.change(game_id, default_orders.save, request.caller), game_id
        )

    @handles(defaults_page.SHOW)
    async def _show_defaults(self, request: Request, game_id: int) -> Screen:
        return defaults_page.page(await self.db.read(people.get, request.user_id), game_id)

    @handles(defaults_page.CLEAR)
    async def _clear_defaults(self, request: Request, game_id: int, game: str) -> Screen:
        return defaults_page.page(await self.db.write(default_orders.clear, request.user_id, game), game_id)

    async def _give(
        self,
        request: Request,
        game_id: int,
        kind: str,
        key: str,
        on_panel: bool = True,
        despite_vote: bool = False,
        ranking_page: int | None = None,
    ) -> Screen:
        notice = ""
        try:
            if key and kind == KIND:
                await self.tables.change(game_id, lines.add_choice, request.caller, key, True)
            else:
                await self.tables.move(game_id, orders.give, request.caller, kind, key, despite_vote)
        except Stale:
            notice = GONE
        except WouldLapse as warned:
            confirm = orders_panel.GIVE_DESPITE_VOTE.button("Confirm", game_id, key, kind, style=GREEN)
            return ballots.lapse_warning(await self.tables.table(game_id), request.user_id, warned, confirm)
        if ranking_page is not None:
            return await self._ranking(request, game_id, ranking_page, kind, notice)
        if on_panel:
            return await my_panel(self, request, game_id, notice)
        seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
        return orders_panel.page(seat_view, notice, showing=kind)
