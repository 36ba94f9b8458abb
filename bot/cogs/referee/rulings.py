"""`/referee rewind`, `/referee void` and `/referee log`."""

from discord import app_commands

from bot.cogs.base import IN_REFEREE_GROUP, BaseCog, answers, handles, in_any_game
from bot.interactions.request import Request
from bot.panels.game.votes import outcome
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.referee import rulings as pages
from bot.store import games
from bot.store.records import Table
from bot.store.rulings import drop_draft
from bot.tables.community import server_rules
from bot.tables.errors import Refusal
from bot.tables.referee import rewinding, rulings, voiding

Reason = app_commands.Range[str, 1, rulings.LONGEST_REASON]
_with_reason = app_commands.describe(reason="Why. The table is told, and it is logged")


class Rulings(BaseCog):
    @app_commands.command(description="Take a game back to an earlier turn", extras=IN_REFEREE_GROUP)
    @_with_reason
    @in_any_game
    @answers
    async def rewind(self, request: Request, reason: Reason, game: str | None = None) -> Screen:
        table = await self._table(request, game)
        key = await self.tables.change(table.id, rewinding.begin, request.caller, text.tidy_name(reason))
        return await self._turns(request, table.id, key, 0)

    @handles(pages.TURNS)
    async def _turns(self, request: Request, game_id: int, key: int, page: int) -> Screen:
        table, turns = await self.db.read(rewinding.choices, game_id, request.caller, key)
        return pages.turn_list(table, turns, key, page)

    @handles(pages.PAGE_MENU)
    async def _page_chosen(self, request: Request, game_id: int, key: int) -> Screen:
        return await self._turns(request, game_id, key, int(request.chosen[0]))

    @handles(pages.TURN_MENU)
    async def _turn_chosen(self, request: Request, game_id: int, key: int) -> Screen:
        plan = await self.db.read(rewinding.plan, game_id, request.caller, key, int(request.chosen[0]))
        return pages.rewind_question(plan, key)

    @handles(pages.REWIND)
    async def _rewind(self, request: Request, game_id: int, key: int, snapshot_id: int, stamp: int) -> Screen:
        if await self.tables.move(game_id, rewinding.rewind, request.caller, key, snapshot_id, stamp):
            return outcome(await self.tables.table(game_id), None)
        plan = await self.db.read(rewinding.plan, game_id, request.caller, key, snapshot_id)
        return pages.rewind_question(plan, key, moved_on=True)

    @app_commands.command(description="Strike out the result of a game that is over", extras=IN_REFEREE_GROUP)
    @_with_reason
    @in_any_game
    @answers
    async def void(self, request: Request, reason: Reason, game: str | None = None) -> Screen:
        table, reason = await self._table(request, game), text.tidy_name(reason)
        key = await self.tables.change(table.id, voiding.begin, request.caller, reason)
        return pages.void_question(table, key, reason)

    @handles(pages.VOID)
    async def _void(self, request: Request, game_id: int, key: int) -> Screen:
        await self.tables.change(game_id, voiding.void, request.caller, key)
        return outcome(await self.tables.table(game_id), None)

    @handles(pages.CANCEL)
    async def _cancel(self, request: Request, game_id: int, key: int) -> Screen:
        await self.db.write(drop_draft, game_id, request.user_id, key)
        return Screen(["Nothing was changed."])

    @app_commands.command(description="Every rewind and void in this server", extras=IN_REFEREE_GROUP)
    @answers
    async def log(self, request: Request) -> Screen:
        return await self._log(request, 0)

    @handles(pages.LOG)
    async def _log(self, request: Request, page: int) -> Screen:
        return pages.log(*await self.db.read(rulings.log_page, request.caller, page))

    async def _table(self, request: Request, game: str | None) -> Table:
        server_rules.require_organiser(request.caller)
        if game is None and await self.db.read(games.in_thread, request.channel_id or 0) is None:
            # Otherwise it would be taken to be one of their own, which they may not referee.
            raise Refusal("Fill in the command's game, or ask in that game's thread.")
        return await self.find_table(request, game, page="status")
