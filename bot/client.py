"""The Discord client: starting the bot's parts, and stopping them in order."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

import rules
from bot import services
from bot.cogs.all_cogs import COGS
from bot.ops.command_sync import sync_if_changed
from bot.owner_packs.folder import read_packs
from bot.settings import Settings

log = logging.getLogger(__name__)

STOP_TIMEOUT = 5.0
SPARE_STARTS = 50
"""Discord resets the token of a bot that starts 1,000 sessions in a day, as one in a crash loop can."""
GROUPS = {
    "game": "Start or manage a game",
    "queue": "Be matched with other players",
    "format": "Named ways to play: options, Leader rules and card lists",
    "event": "Leagues and tournaments",
    "referee": "For referees: put a game right",
    "server": "For moderators: this server",
}
"""A command of any cog joins one of these with `extras={"group": name}`."""


class GroupingTree(app_commands.CommandTree[Any]):
    """A command goes straight into its group, so `/server games` does not clash with `/games`."""

    def add_command(self, command: Any, /, **where: Any) -> None:
        name = command.extras.get("group")
        if name is None:
            super().add_command(command, **where)
            return
        group = self.get_command(name)
        if not isinstance(group, app_commands.Group):
            group = app_commands.Group(name=name, description=GROUPS[name])
            super().add_command(group)
        group.add_command(command)


class Turnpost(commands.AutoShardedBot):
    def __init__(self, settings: Settings, packs: rules.Packs, drawing_processes: int = 0) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=GroupingTree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            # Until `connect` asks Discord how many it wants.
            shard_count=1,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.services = parts = services.build(self, settings, packs, drawing_processes)
        self.settings, self.db, self.tables, self.erasure = settings, parts.db, parts.tables, parts.erasure
        # Old names, kept for programs written against a release.
        self.courier, self.door, self.housekeeping = parts.sender, parts.admission, parts.housekeeping

    async def setup_hook(self) -> None:
        parts = self.services
        await parts.db.open()
        for cog in COGS:
            await self.add_cog(cog(self, parts))
        await sync_if_changed(self.tree, parts.db)
        await parts.sender.start()
        await parts.tables.resume()
        parts.reviews.wake()
        parts.housekeeping.start()
        if self.settings.emojis:
            parts.emojis.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        starts = await self.fetch_session_start_limits()
        if starts.remaining < SPARE_STARTS:
            wait = starts.reset_after / 1000
            log.error("The bot has connected too often today. Waiting %d s, to keep its token", wait)
            await asyncio.sleep(wait)
        self.shard_count = self.settings.shards  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        """Whatever is not sent in time is still in the outbox at the next start."""
        parts = self.services
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_TIMEOUT):
                await parts.admission.close()
                await parts.sender.finish()
        await parts.emojis.stop()
        await parts.housekeeping.stop()
        await parts.reviews.stop()
        await parts.tables.stop()
        await parts.sender.stop()
        await super().close()
        await parts.drawing.close()
        await parts.db.close()


def create_bot(settings: Settings | None = None, *, draw_in_processes: bool = False) -> Turnpost:
    """Raises `rules.PackError` if the owner's packs are faulty.

    Pictures are drawn on threads unless `draw_in_processes` starts `settings.draw_workers` processes.
    """
    settings = settings or Settings()
    packs = rules.Packs() if settings.packs is None else read_packs(settings.packs)
    return Turnpost(settings, packs, settings.draw_workers if draw_in_processes else 0)
