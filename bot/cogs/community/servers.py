"""Noting which servers have removed the bot, or invited it back."""

from collections.abc import Callable

import discord
from discord.ext import commands

from bot.cogs.base import BaseCog
from bot.store import games, servers
from bot.tables.community import departures
from bot.tables.transaction import GameTransaction


class Servers(BaseCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # A server in an outage is still listed, as unavailable.
        present = {guild.id for guild in self.client.guilds}
        gone_before = await self.db.read(servers.departures)
        await self.db.write(servers.sync_departures, present, self.tables.clock())
        for guild_id in await self.db.read(servers.departures):
            await self._in_running_games(guild_id, departures.tell_of_removal)
        for guild_id in present & gone_before.keys():
            await self._resume(guild_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(servers.departed, guild.id, self.tables.clock())
        await self._in_running_games(guild.id, departures.tell_of_removal)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(servers.returned, guild.id)
        await self._resume(guild.id)

    async def _resume(self, guild_id: int) -> None:
        await self._in_running_games(guild_id, departures.resume_posting)
        await self.tables.tournaments.resume()

    async def _in_running_games(self, guild_id: int, work: Callable[[GameTransaction], None]) -> None:
        for game_id in await self.db.read(games.in_server, guild_id, running=True):
            await self.tables.change(game_id, work)
