"""What happens to games when a server comes or goes, or a backup is restored."""

import discord
from discord.ext import commands

from bot.feature import Feature
from bot.store import upkeep
from bot.store.backups import RESTORED_TIMER
from bot.store.records import Timer
from bot.tables import reminders
from bot.tables.sitting import Sitting


class Upkeep(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.tables.timer_handlers[RESTORED_TIMER] = _tell_of_restore

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # A server in an outage is still listed, as unavailable.
        present = {guild.id for guild in self.bot.guilds}
        await self.db.write(upkeep.take_attendance, present, self.tables.clock())

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(upkeep.departed, guild.id, self.tables.clock())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(upkeep.returned, guild.id)


def _tell_of_restore(sitting: Sitting, timer: Timer) -> None:
    """The thread may show later moves, so post the position again and call its players afresh."""
    if sitting.table.status != "running":
        return
    sitting.announce(
        "My host has restored a backup, so the latest moves above may be gone. "
        "The game goes on from the position that /board shows now."
    )
    for seat in sitting.table.awaited:
        reminders.dismiss(sitting, seat)
    sitting.repost = sitting.stirred = True
