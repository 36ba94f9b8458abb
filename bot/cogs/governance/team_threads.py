"""`/game team-threads`."""

from discord import app_commands

from bot.cogs.base import IN_GAME_GROUP, BaseCog, answers, in_a_game
from bot.delivery.team_threads import obstacle
from bot.interactions.request import Request
from bot.panels.game import votes as ballots
from bot.panels.game.team_threads import own_thread
from bot.panels.kit.screen import Screen
from bot.store.team_threads import of_game
from bot.tables.governance import team_threads


class TeamThreads(BaseCog):
    @app_commands.command(
        name="team-threads", description="Ask for a private thread for each team", extras=IN_GAME_GROUP
    )
    @in_a_game
    @answers
    async def team_threads(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        vote = await self.tables.change(
            table.id, team_threads.ask, request.caller, obstacle(self.client, table)
        )
        if vote is not None:
            return ballots.outcome(table, vote)
        await self.services.sender.flush_server(table.guild_id)
        return own_thread(await self.db.read(of_game, table.id), request.user_id)
