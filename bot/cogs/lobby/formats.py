"""`/format`."""

import asyncio

import discord
from discord import app_commands

from bot.cogs.base import IN_FORMAT_GROUP, BaseCog, Choices, answers, game_choices, handles
from bot.cogs.lobby.format_suggestions import format_choices
from bot.delivery import invitation, sending
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.lobby import format_pages, format_summary
from bot.tables.errors import Refusal
from bot.tables.lobby import formats, lobbies
from rules.formats import MAX_BYTES, FormatError, read_format
from rules.formats.limits import one_line

NEW_NAME = "What to call it; a format of the same name is replaced"
DOWNLOAD_TIMEOUT = 30


class Formats(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        # So that uploads cannot take up the threads on which panels are made.
        self._one_reading = asyncio.Lock()

    @app_commands.command(description="Add a format from a file (Manage Server)", extras=IN_FORMAT_GROUP)
    @app_commands.describe(name=NEW_NAME, file="A blend's list, or a file from /format show")
    @answers
    async def add(self, request: Request, name: str, file: discord.Attachment) -> Screen:
        guild_id, name = await self._place_for(request, name)
        data, packs = await _download(file), self.tables.packs
        try:
            async with self._one_reading:
                reading = await asyncio.to_thread(read_format, data, name, packs)
        except FormatError as error:
            return await asyncio.to_thread(format_pages.refused, error.problems)
        replaced = await self.db.write(formats.add, guild_id, reading.format)
        return await asyncio.to_thread(format_pages.added, reading.format, packs, replaced, reading.notes)

    @app_commands.command(description="Save a lobby as a format (Manage Server)", extras=IN_FORMAT_GROUP)
    @app_commands.describe(
        name=NEW_NAME, game="Which lobby or game; by default this thread's, or your newest"
    )
    @answers
    async def save(self, request: Request, name: str, game: str | None = None) -> Screen:
        guild_id, name = await self._place_for(request, name)
        table = await self.db.read(formats.table_to_save, guild_id, request.user_id, request.channel_id, game)
        packs = self.tables.packs
        format = await asyncio.to_thread(formats.from_table, table, name, packs)
        replaced = await self.db.write(formats.add, guild_id, format)
        return await asyncio.to_thread(
            format_pages.added, format, packs, replaced, source=text.game_link(table)
        )

    @app_commands.command(name="list", description="The formats that you can play", extras=IN_FORMAT_GROUP)
    @answers
    async def list_(self, request: Request) -> Screen:
        available = await self.db.read(formats.available, request.guild_id)
        return format_pages.listing(available, in_server=request.guild_id is not None)

    @app_commands.command(description="Describe a format, and give its file", extras=IN_FORMAT_GROUP)
    @app_commands.describe(name="Which format")
    @answers
    async def show(self, request: Request, name: str) -> Screen:
        return await self._shown(request, name)

    @app_commands.command(description="Remove a format (Manage Server)", extras=IN_FORMAT_GROUP)
    @app_commands.describe(name="Which format; games that have it keep it")
    @answers
    async def remove(self, request: Request, name: str) -> Screen:
        format = await self.db.write(formats.remove, formats.managed_server(request.caller), name)
        return await asyncio.to_thread(format_pages.removed, format, self.tables.packs)

    @show.autocomplete("name")
    async def _every_name(self, interaction: discord.Interaction, typed: str) -> Choices:
        return format_choices((await self.db.read(formats.available, interaction.guild_id)).all, typed)

    @remove.autocomplete("name")
    async def _own_names(self, interaction: discord.Interaction, typed: str) -> Choices:
        return format_choices((await self.db.read(formats.available, interaction.guild_id)).own, typed)

    @save.autocomplete("game")
    async def _tables(self, interaction: discord.Interaction, typed: str) -> Choices:
        user_id = interaction.user.id
        tables = await self.db.read(
            formats.tables_to_save, interaction.guild_id or 0, user_id, interaction.channel_id
        )
        return game_choices({table.id: text.game_choice(table, user_id) for table in tables}, typed)

    @handles(format_pages.SHOW)
    async def _show_chosen(self, request: Request, menu: int) -> Screen:
        return await self._shown(request, request.chosen[0])

    @handles(format_summary.DETAILS)
    async def _details(self, request: Request, game_id: int) -> Screen:
        table = await self.tables.table(game_id)
        if (format := table.format) is None:
            raise Refusal("That lobby no longer has a format.")
        setup = await self.db.read(lobbies.current_setup, game_id, self.tables.packs)
        return await asyncio.to_thread(format_pages.of_game, format, setup)

    async def _shown(self, request: Request, name: str) -> Screen:
        format = await self.db.read(formats.find, request.guild_id, name)
        return await asyncio.to_thread(format_pages.shown, format, self.tables.packs)

    async def _place_for(self, request: Request, typed_name: str) -> tuple[int, str]:
        """The server and the name under which a format may be stored."""
        guild_id, name = formats.managed_server(request.caller), one_line(text.tidy_name(typed_name))
        self.services.admission.require_served(guild_id)
        invitation.require_membership(request.interaction)
        await self.db.read(formats.check_new, guild_id, name)
        return guild_id, name


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise Refusal(
            f"That file has {file.size:,} bytes, and a format can have {MAX_BYTES:,}. "
            "Send only the list, as plain text."
        )
    try:
        async with asyncio.timeout(DOWNLOAD_TIMEOUT):
            return await file.read()
    except sending.UNREACHABLE:
        raise Refusal("Discord did not give me that file, so nothing was added. Send it again.") from None
