"""The messages that end a game."""

from dataclasses import replace

from bot.feature import Feature, composes
from bot.panels import ending
from bot.panels.screen import Screen
from bot.store.records import Owed, Table
from bot.tables import seeing


class Ending(Feature):
    @composes("ending")
    async def _last_post(self, table: Table, owed: Owed) -> Screen:
        return await ending.ending(await self.db.read(seeing.posting, table.id, owed.payload))

    @composes("over")
    async def _result_by_dm(self, table: Table, owed: Owed) -> Screen:
        return replace(ending.over(table), silent=owed.payload["silent"])

    @composes("abandoned")
    async def _abandoned(self, table: Table, owed: Owed) -> Screen:
        return Screen(["The game is abandoned, with no winner.", ending.seed_line(table)])
