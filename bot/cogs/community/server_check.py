"""`/server check`."""

from discord import app_commands

from bot.cogs.base import IN_SERVER_GROUP, BaseCog, answers, handles
from bot.delivery.server_check import ServerCheck
from bot.interactions.request import Request
from bot.panels.community import server_check
from bot.panels.kit.screen import Screen, note
from bot.tables.errors import Refusal


class Check(BaseCog):
    @app_commands.command(description="Try all that games need in this channel", extras=IN_SERVER_GROUP)
    @answers
    async def check(self, request: Request) -> Screen:
        if request.guild_id is None or not request.caller.manages_guild:
            raise Refusal("Only a moderator with Manage Server can run this, in the channel meant for games.")
        self.services.admission.require_served(request.guild_id)
        emojis = self.services.emojis if self.services.settings.emojis else None
        return await ServerCheck(request.interaction, request.reply.show_as_it_is, emojis).run()

    @handles(server_check.TRIAL)
    async def _trial(self, request: Request, number: int) -> Screen:
        return note("That works. It is only a trial, from /server check.")
