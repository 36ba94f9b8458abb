"""The Discord client, and how its parts are put together."""

import asyncio
import logging
import pkgutil
from contextlib import suppress
from importlib import import_module

import discord
from discord import app_commands
from discord.ext import commands

import bot.cogs
import rules
from bot.delivery.courier import Courier
from bot.feature import Feature
from bot.ops.command_sync import sync_if_changed
from bot.ops.door import Door
from bot.ops.guarded import GuardedTables
from bot.ops.housekeeping import Housekeeping
from bot.settings import Settings
from bot.store.database import Database
from bot.tables.forgetting import Erasure

log = logging.getLogger(__name__)

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
STOP_PATIENCE = 5.0
SPARE_STARTS = 50
"""Discord resets the token of a bot that starts 1,000 sessions in a day, as one in a crash loop can."""
GROUPS = {"game": "Start a game, or mend one"}
"""A command of any cog joins one of these with `extras={"group": name}`."""


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Turnpost(commands.AutoShardedBot):
    def __init__(self, settings: Settings, packs: rules.Packs) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            # Until `connect` asks Discord how many it wants.
            shard_count=1,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.settings = settings
        self.db = Database(settings.database, settings.backups)
        self.tables = GuardedTables(self.db, now, packs)
        self.courier = Courier(self, self.tables)
        self.erasure = Erasure(self.tables)
        self.housekeeping = Housekeeping(settings, self.tables, self.erasure)
        self.door = Door(settings.commands_a_minute)
        self.tables.when_posted = self.door.rate.clear

    async def setup_hook(self) -> None:
        await self.db.open()
        for feature in features():
            await self.add_cog(feature(self))
        self._group_commands()
        await sync_if_changed(self.tree, self.db)
        await self.courier.start()
        await self.tables.resume()
        self.housekeeping.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        starts = await self.fetch_session_start_limits()
        if starts.remaining < SPARE_STARTS:
            wait = starts.reset_after / 1000
            log.error("The bot has connected too often today. Waiting %d s, to keep its token", wait)
            await asyncio.sleep(wait)
        self.shard_count = self.settings.shards  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        """Whatever is not finished in time is still owed at the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_PATIENCE):
                await self.door.close()
                await self.courier.finish()
        await self.housekeeping.stop()
        await self.tables.stop()
        await self.courier.stop()
        await super().close()
        await self.db.close()

    def _group_commands(self) -> None:
        groups = {name: app_commands.Group(name=name, description=about) for name, about in GROUPS.items()}
        for command in self.tree.get_commands(type=discord.AppCommandType.chat_input):
            if "group" in command.extras:
                self.tree.remove_command(command.name)
                groups[command.extras["group"]].add_command(command)
        for group in groups.values():
            self.tree.add_command(group)


def features() -> list[type[Feature]]:
    """Every `Feature` that a module of `bot.cogs` defines."""
    modules = [import_module(f"bot.cogs.{found.name}") for found in pkgutil.iter_modules(bot.cogs.__path__)]
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Feature) and value.__module__ == module.__name__
    ]


def create_bot(settings: Settings | None = None) -> Turnpost:
    """Raises `rules.PackError` if the owner's packs are faulty."""
    settings = settings or Settings()
    if settings.packs is None:
        return Turnpost(settings, rules.Packs())
    from bot.cli.owner_packs import read_packs

    return Turnpost(settings, read_packs(settings.packs))
