"""Giving standing orders. `/orders` itself is one of the pages."""

import discord

from bot.cogs._turns import my_panel
from bot.feature import Feature, chosen, handles, who
from bot.panels import orders as orders_panel
from bot.panels.screen import Screen
from bot.tables import orders, seeing
from bot.tables.errors import Stale

GONE = "⚠️ The game has moved on, and that order is no longer on offer."


class Orders(Feature):
    @handles(orders_panel.TAP)
    async def _tap(self, interaction: discord.Interaction, game_id: int, key: str, kind: str) -> Screen:
        return await my_panel(self, interaction, game_id, await self._give(interaction, game_id, kind, key))

    @handles(orders_panel.GIVE)
    async def _choose(self, interaction: discord.Interaction, game_id: int, place: int, kind: str) -> Screen:
        (value,) = chosen(interaction)
        if value.startswith(orders_panel.GROUP):
            seen = await self.db.read(seeing.seated_sight, game_id, interaction.user.id)
            return orders_panel.group_page(seen, kind, int(value.removeprefix(orders_panel.GROUP)))
        notice = await self._give(interaction, game_id, kind, "" if value == orders_panel.ASK_ME else value)
        if place == orders_panel.ON_PANEL:
            return await my_panel(self, interaction, game_id, notice)
        seen = await self.db.read(seeing.seated_sight, game_id, interaction.user.id)
        return orders_panel.page(seen, notice, showing=kind)

    async def _give(self, interaction: discord.Interaction, game_id: int, kind: str, key: str) -> str:
        try:
            await self.tables.move(game_id, orders.give, who(interaction), kind, key)
        except Stale:
            return GONE
        return ""
