"""The Discord client, and how its parts are put together."""

import pkgutil
from importlib import import_module

import discord
from discord import app_commands
from discord.ext import commands

import bot.cogs
import rules
from bot.delivery.courier import Courier
from bot.feature import Feature
from bot.settings import Settings
from bot.store.database import Database
from bot.tables.service import Tables

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
GROUPS = {"game": "Start a game, or mend one"}
"""A command of any cog joins one of these with `extras={"group": name}`."""


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Turnpost(commands.Bot):
    def __init__(self, settings: Settings, packs: rules.Packs) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.settings = settings
        self.db = Database(settings.database)
        self.tables = Tables(self.db, now, packs)
        self.courier = Courier(self, self.tables)

    async def setup_hook(self) -> None:
        await self.db.open()
        for feature in features():
            await self.add_cog(feature(self))
        self._group_commands()
        await self.tree.sync()
        await self.courier.start()
        self.tables.start()

    async def close(self) -> None:
        await super().close()
        await self.tables.stop()
        await self.courier.stop()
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
