"""`/server setup`, and noticing when a channel or a role that it names is deleted."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import IN_SERVER_GROUP, BaseCog, answers, handles
from bot.delivery import invitation, server_access
from bot.interactions.request import Request
from bot.panels.community import server_notices
from bot.panels.community import server_setup as screens
from bot.panels.kit.screen import Screen
from bot.store import server_settings
from bot.store.server_settings import ServerSettings
from bot.tables.community import server_rules, server_setup
from bot.tables.errors import Stale
from bot.tables.lobby import formats
from bot.tables.pace import Pace


class ServerSetup(BaseCog):
    @app_commands.command(description="Channels, roles and defaults for games here", extras=IN_SERVER_GROUP)
    @answers
    async def setup(self, request: Request) -> Screen:
        return await self._overview(request)

    @handles(screens.OVERVIEW)
    async def _overview(self, request: Request, changed: str = "") -> Screen:
        settings = await self._settings(request)
        troubles = await self.db.read(server_settings.troubles, settings.guild_id)
        warnings = server_notices.warnings(settings, troubles)
        return screens.overview(settings, await self._faults(request, settings), warnings, changed)

    @handles(screens.OPEN_SETTING)
    async def _open(self, request: Request) -> Screen:
        settings, name = await self._settings(request), _known(request.chosen[0])
        return await self._page(settings, name, (await self._faults(request, settings)).get(name, ""))

    @handles(screens.SET)
    async def _set(self, request: Request, name: str) -> Screen:
        settings = await self._settings(request)
        value = await self._chosen(request, _known(name))
        fault = (await self._faults(request, replace(settings, **{name: value}))).get(name)
        if name == "results_channel" and not fault:
            fault = await server_access.try_posting(self.client, value)
        if fault:
            return await self._page(settings, name, f"Nothing was changed. {fault}")
        await self.tables.change_server(settings.guild_id, server_setup.change, request.caller, name, value)
        return await self._overview(request, name)

    @handles(screens.CLEAR)
    async def _clear(self, request: Request, name: str) -> Screen:
        guild_id = (await self._settings(request)).guild_id
        unset = getattr(ServerSettings(guild_id), _known(name))
        await self.tables.change_server(guild_id, server_setup.change, request.caller, name, unset)
        return await self._overview(request, name)

    async def _settings(self, request: Request) -> ServerSettings:
        """Asked at every click, as a permission may have been taken away since the page was opened."""
        guild_id = server_setup.managed_server(request.caller)
        self.services.admission.require_served(guild_id)
        invitation.require_membership(request.interaction)
        return await self.db.read(server_settings.get, guild_id)

    async def _chosen(self, request: Request, name: str) -> Any:
        if name == "default_format":
            return (await self.db.read(formats.find, request.guild_id, request.chosen[0])).name
        if name == "default_pace":
            return Pace.parse(request.chosen[0]).text()
        ids = [int(value) for value in request.chosen]
        return ids if screens.SETTINGS[name].several else ids[0]

    async def _faults(self, request: Request, settings: ServerSettings) -> dict[str, str]:
        guild = request.interaction.guild
        found = server_access.faults(guild, settings, request.channel_id) if guild else {}
        return found | await self.db.read(server_rules.format_faults, settings)

    async def _page(self, settings: ServerSettings, name: str, fault: str) -> Screen:
        offered = (
            await self.db.read(formats.available, settings.guild_id) if name == "default_format" else None
        )
        return screens.page(settings, name, offered.all if offered else (), fault)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in await self.db.read(server_settings.servers):
            await self._drop_deleted(self.client.get_guild(guild_id))

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def _on_return(self, guild: discord.Guild) -> None:
        # At start-up every server becomes available, and `on_ready` looks only at those with settings.
        if self.client.is_ready():
            await self._drop_deleted(guild)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_delete")
    async def _on_deletion(self, deleted: discord.abc.GuildChannel | discord.Role) -> None:
        await self._drop_deleted(deleted.guild)

    async def _drop_deleted(self, guild: discord.Guild | None) -> None:
        # During an outage a server lists no channels at all.
        if guild and not guild.unavailable:
            await self.tables.change_server(
                guild.id, server_setup.drop_deleted, server_access.existing_ids(guild)
            )


def _known(name: str) -> str:
    if name not in screens.SETTINGS:
        raise Stale
    return name
