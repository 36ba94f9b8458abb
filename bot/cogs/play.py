"""Making a move, by button, menu or `/play`."""

import discord
from discord import app_commands

from bot.cogs._turns import after_move, my_panel, run_plan, suggest
from bot.feature import Choices, Feature, answers, chosen, handles, in_a_game, who
from bot.panels import choices, panel
from bot.panels.screen import Screen
from bot.tables import play, typed
from bot.tables.errors import Stale, Unconfirmed


class Play(Feature):
    @app_commands.command(description="Answer your open decision, or with no choice open your panel")
    @app_commands.describe(choice="One of your legal picks")
    @in_a_game
    @answers
    async def play(
        self, interaction: discord.Interaction, choice: str = "", game: str | None = None
    ) -> Screen:
        if not choice.strip():
            return await my_panel(self, interaction, (await self.find(interaction, game, to_move=True)).id)
        return await run_plan(self, interaction, game, lambda names: typed.one_pick(choice, names))

    @play.autocomplete("choice")
    async def _legal_picks(self, interaction: discord.Interaction, so_far: str) -> Choices:
        return await suggest(self, interaction, so_far, lambda seen, seat: typed.options(seen.game, seat))


class Buttons(Feature):
    @handles(choices.PICK)
    async def _pick(
        self,
        interaction: discord.Interaction,
        game_id: int,
        seat: int,
        token: int,
        option_id: str,
        sure: bool = False,
    ) -> Screen:
        interaction.extras["game"] = game_id
        try:
            await self.tables.move(game_id, play.press, who(interaction), seat, token, option_id, sure)
        except Stale as stale:
            return await my_panel(self, interaction, game_id, f"⚠️ {stale}")
        except Unconfirmed as asked:
            return panel.confirmation(await self.tables.table(game_id), seat, token, option_id, asked.wording)
        return await after_move(self, interaction, game_id)

    @handles(choices.SURE)
    async def _confirm(
        self, interaction: discord.Interaction, game_id: int, seat: int, token: int, option_id: str
    ) -> Screen:
        return await self._pick(interaction, game_id, seat, token, option_id, sure=True)

    @handles(choices.PICK_FROM)
    async def _pick_from_menu(
        self, interaction: discord.Interaction, game_id: int, seat: int, token: int, place: int
    ) -> Screen:
        return await self._pick(interaction, game_id, seat, token, chosen(interaction)[0])

    @handles(panel.UNDO)
    async def _undo(self, interaction: discord.Interaction, game_id: int, seat: int, token: int) -> Screen:
        try:
            await self.tables.change(game_id, play.press_undo, who(interaction), seat, token)
        except Stale as stale:
            return await my_panel(self, interaction, game_id, f"⚠️ {stale}")
        return await my_panel(self, interaction, game_id)
