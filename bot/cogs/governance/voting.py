"""The buttons of a ballot."""

from bot.cogs.base import BaseCog, handles
from bot.cogs.game.moves import my_panel
from bot.interactions.request import Request
from bot.panels.game import votes as ballots
from bot.panels.kit.screen import Screen
from bot.store import votes as stored_votes
from bot.tables.governance import absence, votes


class Voting(BaseCog):
    @handles(ballots.CAST)
    async def _cast(self, request: Request, game_id: int, vote_id: int, answer: str) -> Screen:
        if answer == "overrule":
            vote = await self.tables.change(game_id, votes.overrule, request.caller, vote_id)
        else:
            vote = await self.tables.change(
                game_id, absence.cast_vote, request.caller, vote_id, answer == "yes"
            )
        return ballots.ballot(await self.tables.table(game_id), vote, in_dm=request.guild_id is None)

    @handles(ballots.CAST_ON_PANEL)
    async def _cast_on_panel(self, request: Request, game_id: int, vote_id: int, answer: str) -> Screen:
        agree = answer == "yes"
        vote_id = await self.db.read(stored_votes.latest_id, game_id, vote_id)
        vote = await self.tables.move(game_id, absence.cast_vote, request.caller, vote_id, agree)
        if (await self.tables.table(game_id)).seat_of(request.user_id) is None:
            # The vote was to hand their seat over.
            return Screen([ballots.after_panel_vote(vote, agree)])
        return await my_panel(self, request, game_id, ballots.after_panel_vote(vote, agree))
