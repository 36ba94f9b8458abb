"""`/undo`, and asking the table when it is too late for a free one."""

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles, in_a_game
from bot.cogs.game.moves import make_once, my_panel, table_for_command
from bot.interactions.request import Request
from bot.panels.game import votes as ballots
from bot.panels.kit.screen import Screen
from bot.tables.governance import undo_votes
from bot.tables.play import picks


class Undo(BaseCog):
    @app_commands.command(description="Take back your last pick or command; if it is too late, ask the table")
    @in_a_game
    @answers
    async def undo(self, request: Request, game: str | None = None) -> Screen:
        table, caller = await table_for_command(self, request, game), request.caller
        notice = await make_once(self, request, table.id, lambda tx: picks.undo(tx, caller))
        if notice is None:
            return await self._offer_vote(request, table.id)
        return await my_panel(self, request, table.id, notice)

    @handles(ballots.ASK_UNDO)
    async def _ask(self, request: Request, game_id: int, last_move: int) -> Screen:
        vote = await self.tables.move(game_id, undo_votes.ask, request.caller, last_move)
        if vote is None:
            return await self._offer_vote(request, game_id)
        return ballots.outcome(await self.tables.table(game_id), vote)

    @handles(ballots.OFFER_UNDO)
    async def _offer_vote(self, request: Request, game_id: int) -> Screen:
        return ballots.undo_question(*await self.tables.change(game_id, undo_votes.preview, request.caller))
