"""`/server check`."""

from discord import app_commands

from bot.cogs.base import IN_SERVER_GROUP, BaseCog, answers, handles
from bot.delivery import server_access
from bot.delivery.server_check import ServerCheck
from bot.interactions.request import Request
from bot.panels.community import server_check
from bot.panels.community.server_check import Finding
from bot.panels.community.server_setup import SETTINGS
from bot.panels.kit.screen import Screen, note
from bot.store import server_settings
from bot.tables.community import server_rules, server_setup
from bot.tables.errors import Refusal
from bot.tables.tags import channel_tag


class Check(BaseCog):
    @app_commands.command(description="Try all that games need in this channel", extras=IN_SERVER_GROUP)
    @answers
    async def check(self, request: Request) -> Screen:
        if request.guild_id is None or not request.caller.manages_guild:
            raise Refusal("Only a moderator with Manage Server can run this, in the channel meant for games.")
        self.services.admission.require_served(request.guild_id)
        emojis = self.services.emojis if self.services.settings.emojis else None
        trials = ServerCheck(request.interaction, request.reply.show_as_it_is, emojis)
        return await trials.run(await self._check_settings(request, request.guild_id))

    async def _check_settings(self, request: Request, guild_id: int) -> list[Finding]:
        """Each that is set, and each channel that still refuses what is waiting for it."""
        settings, guild = await self.db.read(server_settings.get, guild_id), request.interaction.guild
        faults = server_access.faults(guild, settings, request.channel_id) if guild else {}
        faults |= await self.db.read(server_rules.format_faults, settings)
        if settings.results_channel and "results_channel" not in faults:
            faults["results_channel"] = await server_access.try_posting(self.client, settings.results_channel)
        await self.tables.change_server(guild_id, server_setup.try_again)
        await self.services.sender.flush_server(guild_id)
        troubles = await self.db.read(server_settings.troubles, guild_id)
        findings = [
            Finding(setting.title, not faults.get(name), faults.get(name, ""))
            for name, setting in SETTINGS.items()
            if getattr(settings, name)
        ]
        return findings + [
            Finding("Waiting posts", False, f"I cannot post in {channel_tag(channel_id)}. {trouble}")
            for channel_id, trouble in troubles.items()
            if channel_id != settings.results_channel or not faults.get("results_channel")
        ]

    @handles(server_check.TRIAL)
    async def _trial(self, request: Request, number: int) -> Screen:
        return note("That works. It is only a trial, from /server check.")
