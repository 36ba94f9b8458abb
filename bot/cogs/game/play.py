"""Making a move, by button, menu or `/play`."""

import discord
from discord import app_commands

from bot.cogs.base import BaseCog, Choices, answers, handles, in_a_game
from bot.cogs.game.moves import after_move, my_panel, run_plan, suggest
from bot.interactions.request import Request
from bot.panels.game import choices, confirmations, tools
from bot.panels.game import votes as ballots
from bot.panels.kit.icons import WORDS
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.tables.errors import Stale, Unconfirmed, WouldLapse
from bot.tables.play import option_matching, picks


class Play(BaseCog):
    @app_commands.command(description="Answer your open decision, or with no choice open your panel")
    @app_commands.describe(choice="One of your legal picks")
    @in_a_game
    @answers
    async def play(self, request: Request, choice: str = "", game: str | None = None) -> Screen:
        if not choice.strip():
            return await my_panel(self, request, (await self.find_table(request, game, to_move=True)).id)
        return await run_plan(self, request, game, lambda names: option_matching.one_pick(choice, names))

    @play.autocomplete("choice")
    async def _legal_picks(self, interaction: discord.Interaction, so_far: str) -> Choices:
        return await suggest(
            self, interaction, so_far, lambda seat_view, seat: option_matching.options(seat_view.game, seat)
        )

    @handles(choices.PICK)
    async def _pick(
        self,
        request: Request,
        game_id: int,
        seat: int,
        token: int,
        option_id: str,
        sure: bool = False,
    ) -> Screen:
        request.game_id = game_id
        try:
            await self.tables.move(game_id, picks.press, request.caller, seat, token, option_id, sure)
        except Stale as stale:
            return await my_panel(self, request, game_id, f"⚠️ {stale}")
        except WouldLapse as warned:
            return ballots.lapse_warning(await self.tables.table(game_id), request.user_id, warned)
        except Unconfirmed as asked:
            table = await self.tables.table(game_id)
            person = await self.db.read(people.get, request.user_id)
            icons = WORDS if person.text_only else self.services.emojis.icons(table.game)
            return confirmations.screen(table, seat, token, option_id, asked.forecast, icons)
        return await after_move(self, request, game_id)

    @handles(choices.SURE)
    async def _confirm(self, request: Request, game_id: int, seat: int, token: int, option_id: str) -> Screen:
        return await self._pick(request, game_id, seat, token, option_id, sure=True)

    @handles(ballots.PLAY_ON)
    async def _play_on(self, request: Request, game_id: int, seat: int, token: int, held: str) -> Screen:
        request.game_id = game_id
        try:
            await self.tables.move(
                game_id, picks.press_despite_vote, request.caller, seat, token, held.split()
            )
        except Stale as stale:
            return await my_panel(self, request, game_id, f"⚠️ {stale}")
        return await after_move(self, request, game_id)

    @handles(choices.PICK_FROM)
    async def _pick_from_menu(
        self, request: Request, game_id: int, seat: int, token: int, place: int
    ) -> Screen:
        return await self._pick(request, game_id, seat, token, request.chosen[0])

    @handles(tools.UNDO)
    async def _undo(self, request: Request, game_id: int, seat: int, token: int) -> Screen:
        try:
            await self.tables.change(game_id, picks.press_undo, request.caller, seat, token)
        except Stale as stale:
            return await my_panel(self, request, game_id, f"⚠️ {stale}")
        return await my_panel(self, request, game_id)
