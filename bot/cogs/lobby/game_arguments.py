"""The `game`, `format` and `pace` arguments of a command that has no lobby in which to choose them."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, Choices, Method
from bot.cogs.lobby.format_suggestions import format_choices
from bot.cogs.pace_suggestions import suggest_paces
from bot.interactions.request import Request
from bot.store.records import Table
from bot.tables.community import server_rules
from bot.tables.errors import Refusal
from bot.tables.lobby import formats, seating
from bot.tables.pace import Pace
from rules.core.formats import Format

GAMES = [app_commands.Choice(name=rules.engine(game).title, value=game) for game in rules.GAMES]


class Chosen(NamedTuple):
    game: str
    format: Format | None
    pace: Pace
    named_format: bool

    def draft(
        self, players: int | None, options: Mapping[str, str], packs: rules.Packs, name: str = ""
    ) -> Table:
        """What was asked for comes before the server's default format."""
        try:
            draft = seating.draft(self.game, players, options, packs, self.format, name)
        except rules.SetupError:
            if self.named_format or not self.format:
                raise
            draft = seating.draft(self.game, players, options, packs, None, name)
        self.pace.apply(draft)
        return draft


class _Suggestions:
    """discord.py passes the command's cog only to a function that is defined in a class."""

    @staticmethod
    async def formats(cog: BaseCog, interaction: discord.Interaction, typed: str) -> Choices:
        available = await cog.db.read(formats.available, interaction.guild_id)
        game = interaction.namespace.game
        return format_choices([format for format in available.all if game in (None, format.game)], typed)

    @staticmethod
    async def paces(cog: BaseCog, interaction: discord.Interaction, typed: str) -> Choices:
        return suggest_paces(typed)


def described(command: Method) -> Method:
    """Describes and completes all three."""
    app_commands.describe(
        game="What to play",
        format="A saved way to play; it names the game too",
        pace="Reminders and deadlines; the server's usual ones unless you say",
    )(command)
    app_commands.choices(game=GAMES)(command)
    return app_commands.autocomplete(format=_Suggestions.formats, pace=_Suggestions.paces)(command)


def chosen(
    db: Connection, guild_id: int | None, game: str | None, format: str | None, pace: str | None = None
) -> Chosen:
    """The server's defaults fill the gaps."""
    found = formats.find(db, guild_id, format) if format else server_rules.default_format(db, guild_id, game)
    to_play = game or (found.game if found else None)
    if to_play is None:
        raise Refusal("Say what to play: fill in the command's game or its format.")
    chosen_pace = Pace.parse(pace) if pace else server_rules.default_pace(db, guild_id)
    return Chosen(to_play, found, chosen_pace, named_format=bool(format))


def server_of(request: Request) -> int:
    if request.guild_id is None:
        raise Refusal("Games are found in a server, so ask in one.")
    return request.guild_id
