"""`/help`."""

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles
from bot.interactions.request import Request
from bot.panels.kit.screen import Screen
from bot.panels.reference import help as help_panel


class Help(BaseCog):
    @app_commands.command(description="How to play here")
    @answers
    async def help(self, request: Request) -> Screen:
        return help_panel.first_page()

    @handles(help_panel.PAGE)
    async def _page(self, request: Request, page: str) -> Screen:
        if page != help_panel.COMMANDS:
            return help_panel.first_page()
        commands = [c for c in self.client.tree.walk_commands() if isinstance(c, app_commands.Command)]
        return help_panel.all_commands({command.qualified_name: command.description for command in commands})
