"""Noting which servers have removed the bot, or invited it back."""

import discord
from discord.ext import commands

from bot.cogs.base import BaseCog
from bot.store import servers


class Servers(BaseCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # A server in an outage is still listed, as unavailable.
        present = {guild.id for guild in self.client.guilds}
        await self.db.write(servers.sync_departures, present, self.tables.clock())

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(servers.departed, guild.id, self.tables.clock())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(servers.returned, guild.id)
