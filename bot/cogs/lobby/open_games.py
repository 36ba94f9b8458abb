"""`/open`, and its buttons."""

import asyncio

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles
from bot.cogs.lobby.game_arguments import GAMES, server_of
from bot.interactions.request import Request
from bot.interactions.visibility import visible_channels
from bot.panels.kit.screen import Screen
from bot.panels.lobby import open_list
from bot.tables.governance import volunteers
from bot.tables.lobby import lobbies, open_games, queues


class OpenGames(BaseCog):
    @app_commands.command(name="open", description="Find a lobby to join, or a game that needs a substitute")
    @app_commands.describe(game="Only this game")
    @app_commands.choices(game=GAMES)
    @answers
    async def open_(self, request: Request, game: str | None = None) -> Screen:
        return await self._page(request, 0, game or "")

    @handles(open_list.PAGE)
    async def _page(self, request: Request, number: int, game: str) -> Screen:
        asking = (server_of(request), request.user_id, visible_channels(request.interaction.user))
        offers = await self.db.read(open_games.offers, *asking, request.received_at)
        offers = [offer for offer in offers if game in ("", offer.table.game)]
        waiting = len(await self.db.read(queues.statuses, *asking))
        return await asyncio.to_thread(open_list.page, offers, number, game, waiting, self.tables.packs)

    @handles(open_list.JOIN)
    async def _join(self, request: Request, game_id: int) -> Screen:
        await self._require_visible(request, game_id)
        await self.tables.move(game_id, lobbies.join_from_elsewhere, request.caller, self.tables.packs)
        await self.services.sender.flush(game_id)
        return open_list.joined(await self.tables.table(game_id))

    @handles(open_list.VOLUNTEER)
    async def _volunteer(self, request: Request, game_id: int, seat: int) -> Screen:
        await self._require_visible(request, game_id)
        vote = await self.tables.change(game_id, volunteers.ask_for_seat, request.caller, seat)
        return open_list.volunteered(await self.tables.table(game_id), vote.closes_at)

    async def _require_visible(self, request: Request, game_id: int) -> None:
        visible = visible_channels(request.interaction.user)
        open_games.require_visible(await self.tables.table(game_id), request.guild_id, visible)
