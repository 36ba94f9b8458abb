"""Putting the unmodified bot on the simulated Discord, and beginning its first game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.components import walk_components

import rules
from bot.cli.errors import CommandError
from bot.client import create_bot
from bot.devtools.demo.actions import Actions
from bot.devtools.demo.background import BackgroundPool
from bot.devtools.demo.guild import PLAYERS, Guild
from bot.devtools.demo.inbox import Inbox
from bot.devtools.demo.markdown import Markdown
from bot.devtools.demo.simulation import simulate
from bot.devtools.demo.viewer import Demo
from bot.settings import Settings
from bot.store import formats
from bot.tables.lobby.formats import LONGEST_NAME
from render import emojis


@asynccontextmanager
async def demo_of(client: discord.Client) -> AsyncIterator[Demo]:
    """Any bot, in a server with no messages yet."""
    async with simulate(client) as simulation:
        guild = Guild(simulation.env)
        simulation.mark_changed()
        await simulation.rest()
        yield Demo(simulation, guild, Inbox(guild), Markdown(guild, simulation.emoji_images))


@asynccontextmanager
async def demo_game(
    setup: rules.Setup, people: int = 1, level: str = "normal", packs: Path | None = None
) -> AsyncIterator[Demo]:
    with TemporaryDirectory(prefix="turnpost-demo-", ignore_cleanup_errors=True) as folder:
        # Made without validation, which would read the host's own settings from the environment.
        settings = Settings.model_construct(database=Path(folder) / "demo.db", packs=packs, backup_hours=0)
        client = create_bot(settings)
        # SimCord gives a starting bot five seconds, which a slow machine would spend drawing these.
        for name in emojis.by_name():
            emojis.draw(name)
        async with demo_of(client) as demo:
            client.services.reviews.new_pool = partial(BackgroundPool, demo.simulation.env)
            if setup.format:
                format = setup.format.model_copy(update={"name": setup.format.name[:LONGEST_NAME] or "Demo"})
                await client.db.write(formats.put, demo.guild.handle.id, format)
                setup = setup.model_copy(update={"format": format})
            await _begin_game(demo, setup, people, level)
            yield demo


async def _begin_game(demo: Demo, setup: rules.Setup, people: int, level: str) -> None:
    guild = demo.guild
    channel = guild.backend.get_channel(guild.channel.id)
    host, *guests = (
        Actions(demo.simulation, guild, guild.people[name], channel) for name in PLAYERS[:people]
    )
    arguments = {
        "game": setup.game,
        "players": setup.players,
        "computers": setup.players - people,
        "level": level,
        "options": " ".join(f"{name}={value}" for name, value in setup.options.items()),
    }
    if setup.format:
        arguments["format"] = setup.format.name
    try:
        asked = await host.command("game new", arguments)
    except simcord.SetupError as error:
        raise CommandError(f"The demo's game did not start. {error}") from None
    lobby = guild.backend.get_message(channel.id, asked.message_id or 0)
    joins = [part["custom_id"] for part in walk_components(lobby.components) if part.get("label") == "Join"]
    for guest in guests if joins else ():
        await guest.press(lobby.id, joins[0])
    if not guild.channel.threads:
        raise CommandError(f"The demo's game did not start. {lobby.content}")
    for person in guild.people.values():
        demo.inbox.mark_read(person, channel)
