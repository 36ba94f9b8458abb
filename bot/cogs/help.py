"""`/help`."""

import discord
from discord import app_commands

from bot.feature import Feature, answers, handles
from bot.panels import help as help_panel
from bot.panels.screen import Screen


class Help(Feature):
    @app_commands.command(description="How to play here")
    @answers
    async def help(self, interaction: discord.Interaction) -> Screen:
        return help_panel.first_page()

    @handles(help_panel.PAGE)
    async def _page(self, interaction: discord.Interaction, page: str) -> Screen:
        if page != help_panel.COMMANDS:
            return help_panel.first_page()
        commands = [c for c in self.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
        return help_panel.all_commands({command.qualified_name: command.description for command in commands})
