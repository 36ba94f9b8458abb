"""What every cog is built from."""

import functools
import inspect
import re
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import threads
from bot.interactions.request import Request, identify
from bot.interactions.responder import Responder
from bot.panels.kit import text
from bot.panels.kit.actions import MENU_SIZE, Action
from bot.panels.kit.screen import Screen
from bot.services import Services
from bot.store import games, server_games, tournaments
from bot.store.records import Table
from bot.tables import queries
from bot.tables.community import server_rules
from bot.tables.errors import WhichGame
from bot.tables.tournaments import lookup

P = ParamSpec("P")
C = TypeVar("C", bound="BaseCog")
Answer = Coroutine[Any, Any, Screen | None]
Method = TypeVar("Method", bound=Callable[..., Answer])
Choices = list[app_commands.Choice[str]]

IN_GAME_GROUP = {"group": "game"}
"""A command with these `extras` becomes a subcommand of `/game`."""
IN_REFEREE_GROUP = {"group": "referee"}
IN_SERVER_GROUP = {"group": "server"}
IN_FORMAT_GROUP = {"group": "format"}
IN_QUEUE_GROUP = {"group": "queue"}


class BaseCog(commands.Cog):
    def __init__(self, client: commands.AutoShardedBot, services: Services) -> None:
        self.client = client
        self.services = services
        self.db = services.db
        self.tables = services.tables

    async def cog_load(self) -> None:
        for name, function in inspect.getmembers(type(self), inspect.isfunction):
            for action in getattr(function, "actions", ()):
                self.client.add_dynamic_items(_control(action, getattr(self, name), self.services.responder))

    async def find_table(
        self, request: Request, game: str | None, page: str = "panel", to_move: bool = False
    ) -> Table:
        """The game that a command means. If it has to ask which, each answer opens that game's `page`."""
        try:
            table = await self.db.read(queries.find, request.caller, request.channel_id, game, to_move)
        except WhichGame as which:
            raise WhichGame(which.tables, page) from None
        request.game_id, request.seat_names = table.id, text.names(table)
        return table

    def thread_channel(self, request: Request) -> int:
        """The channel in which a game asked for here gets its thread. Refuses if there is none."""
        self.services.admission.require_served(request.guild_id)
        return threads.thread_channel_for(request.interaction)

    async def channel_for_new_game(self, request: Request) -> int:
        """As `thread_channel`, if the server lets this person open a game here."""
        self.services.admission.require_served(request.guild_id)
        # Before the bot's own permissions, which it need not have in a channel that is not for games.
        home_id = threads.parent_and_missing(request.interaction)[0].id
        await self.db.read(server_rules.require_may_open, request.caller, home_id)
        return self.thread_channel(request)

    async def table_being_typed(self, interaction: discord.Interaction, to_move: bool = False) -> Table:
        """`find_table`, for an autocomplete."""
        game, caller = interaction.namespace.game, await identify(interaction, self.db)
        return await self.db.read(queries.find, caller, interaction.channel_id, game, to_move)

    async def suggest_games(self, interaction: discord.Interaction, typed: str) -> Choices:
        user_id = interaction.user.id
        tables = await self.db.read(queries.games_of, user_id)
        return game_choices(
            {table.id: text.game_choice(table, user_id) for table in tables if table.started_at}, typed
        )

    async def suggest_past_games(self, interaction: discord.Interaction, typed: str) -> Choices:
        """Running ones too."""
        user_id = interaction.user.id
        tables = await self.db.read(queries.games_of, user_id)
        tables += await self.db.read(games.of_user, user_id, ended=True)
        labels = {
            table.id: text.clip(text.game_choice(table, user_id), 85) + f" · {table.status}"
            for table in tables
            if table.started_at
        }
        return game_choices(labels, typed)

    async def suggest_any_games(self, interaction: discord.Interaction, typed: str) -> Choices:
        """An organiser's own games, and then the server's."""
        choices, caller = await self.suggest_games(interaction, typed), await identify(interaction, self.db)
        if caller.guild_id is None or not caller.organises(caller.guild_id):
            return choices
        own = {choice.value for choice in choices}
        tables = await self.db.read(server_games.matching, caller.guild_id, typed, MENU_SIZE)
        labels = {
            table.id: text.clip(text.game_choice(table, caller.id), 92)
            + (" · over" if table.ended_at else "")
            for table in tables
            if str(table.id) not in own
        }
        return [*choices, *game_choices(labels, "")][:MENU_SIZE]

    async def suggest_events(self, interaction: discord.Interaction, typed: str) -> Choices:
        named = lookup.by_name(await self.db.read(tournaments.in_server, interaction.guild_id or 0))
        fitting = [tournament.name for key, tournament in named.items() if lookup.key_of(typed) in key]
        return [app_commands.Choice(name=name, value=name) for name in fitting[:25]]


def game_choices(labels: Mapping[int, str], typed: str) -> Choices:
    fitting = [(label, game_id) for game_id, label in labels.items() if typed.casefold() in label.casefold()]
    return [app_commands.Choice(name=label, value=str(game_id)) for label, game_id in fitting[:25]]


def answers(
    command: Callable[Concatenate[C, Request, P], Answer],
) -> Callable[Concatenate[C, discord.Interaction, P], Answer]:
    """For a slash command: acknowledge in private, then show the screen that it returns, or its refusal."""

    @functools.wraps(command)
    async def callback(
        self: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self.services.responder.answer_command(
            interaction, lambda request: command(self, request, *args, **kwargs)
        )

    return callback


def handles(*actions: Action) -> Callable[[Method], Method]:
    """For a button or menu, as `answers` is for a command. The method gets the action's arguments."""

    def mark(method: Method) -> Method:
        vars(method)["actions"] = actions
        return method

    return mark


def in_a_game(command: Method) -> Method:
    """Describes and completes the optional `game` argument."""
    described = app_commands.describe(game="Which game, outside its thread")(command)
    return app_commands.autocomplete(game=BaseCog.suggest_games)(described)


def in_any_game(command: Method) -> Method:
    """As `in_a_game`, for a command that moderators use on other people's games."""
    return app_commands.autocomplete(game=BaseCog.suggest_any_games)(in_a_game(command))


def _control(
    action: Action, method: Callable[..., Answer], responder: Responder
) -> type[discord.ui.DynamicItem[Any]]:
    class Control(discord.ui.DynamicItem[Any], template=action.pattern):
        @classmethod
        async def from_custom_id(
            cls, interaction: discord.Interaction, item: discord.ui.Item[Any], match: re.Match[str], /
        ) -> Self:
            return cls(item)

        async def callback(self, interaction: discord.Interaction) -> None:
            arguments = action.arguments(self.custom_id)
            await responder.answer_click(
                interaction, lambda request: method(request, *arguments), action.shared, action.apart
            )

    return Control
