"""`/privacy` and `/forget-me`."""

import discord
from discord import app_commands

from bot.feature import Feature, answers, handles
from bot.panels import privacy as pages
from bot.panels.screen import Screen
from bot.store import upkeep
from bot.tables.errors import Refusal


class Privacy(Feature):
    @app_commands.command(description="What I keep about you, and for how long")
    @answers
    async def privacy(self, interaction: discord.Interaction) -> Screen:
        return pages.policy(self.bot.settings)

    @app_commands.command(name="forget-me", description="Erase all that I keep about you")
    @answers
    async def forget_me(self, interaction: discord.Interaction) -> Screen:
        user_id = interaction.user.id
        return pages.question(user_id, await self.db.read(upkeep.open_games_of, user_id))

    @handles(pages.FORGET)
    async def _answered(self, interaction: discord.Interaction, user_id: int, answer: str) -> Screen:
        if user_id != interaction.user.id:
            raise Refusal("That button belongs to somebody else.")
        if answer != "yes":
            return Screen(["Nothing was erased."])
        await self.bot.erasure.forget(user_id)
        return pages.forgotten(self.bot.settings)
