"""What a cog is built from. A feature is one new file in `bot/cogs`: nothing has to list it."""

import functools
import inspect
import logging
import re
from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import replies
from bot.ops import metrics
from bot.ops.guarded import is_refusal
from bot.panels import refusal, text
from bot.panels.actions import Action
from bot.panels.screen import Screen
from bot.store.errors import Unavailable
from bot.store.records import Table
from bot.tables import seeing
from bot.tables.errors import WhichGame
from bot.tables.sitting import Who

if TYPE_CHECKING:
    from bot.client import Turnpost

log = logging.getLogger(__name__)

Handler = TypeVar("Handler", bound=Callable[..., Coroutine[Any, Any, Screen | None]])
Choices = list[app_commands.Choice[str]]


class Feature(commands.Cog):
    def __init__(self, bot: "Turnpost") -> None:
        self.bot = bot
        self.db = bot.db
        self.tables = bot.tables

    async def cog_load(self) -> None:
        for name, function in inspect.getmembers(type(self), inspect.isfunction):
            for action in getattr(function, "actions", ()):
                self.bot.add_dynamic_items(_dynamic_item(action, getattr(self, name)))
            if kind := getattr(function, "composes", ""):
                self.bot.courier.composers[kind] = getattr(self, name)

    async def find(
        self, interaction: discord.Interaction, game: str | None, then: str = "panel", to_move: bool = False
    ) -> Table:
        """The game that a command means. If it has to ask which, each answer opens the page `then`."""
        interaction.extras["then"] = then
        table = await self.db.read(seeing.find, interaction.user.id, interaction.channel_id, game, to_move)
        interaction.extras["game"] = table.id
        return table


def who(interaction: discord.Interaction) -> Who:
    user = interaction.user
    name = text.tidy_name(user.display_name) or user.name
    return Who(user.id, name, user.name, interaction.guild_id, interaction.permissions.manage_guild)


def chosen(interaction: discord.Interaction) -> list[str]:
    """The values picked in a menu."""
    return list(cast(dict[str, Any], interaction.data or {}).get("values", ()))


def answers(command: Handler) -> Handler:
    """For a slash command: acknowledge in private, then show the screen that it returns, or its refusal."""

    @functools.wraps(command)
    async def answering(self: Feature, interaction: discord.Interaction, *args: Any, **kwargs: Any) -> None:
        await replies.acknowledge(interaction)
        await answer(interaction, command(self, interaction, *args, **kwargs))

    return cast(Handler, answering)


def handles(*actions: Action) -> Callable[[Handler], Handler]:
    """For a button or menu, as `answers` is for a command. The method gets the action's arguments."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["actions"] = actions
        return handler

    return mark


def composes(kind: str) -> Callable[[Handler], Handler]:
    """The method words the outbox's messages of this kind. None means that one is no longer needed."""

    def mark(composer: Handler) -> Handler:
        vars(composer)["composes"] = kind
        return composer

    return mark


async def answer(interaction: discord.Interaction, work: Awaitable[Screen | None]) -> None:
    """The one way out for every command and click."""
    bot = cast("Turnpost", interaction.client)
    with bot.door.visit(), metrics.ANSWERING.time():
        try:
            bot.door.admit(interaction.user.id)
            await bot.door.in_turn()
            screen = await work
            if screen is not None:
                await bot.door.in_turn()
                await replies.show(interaction, screen)
            metrics.INTERACTIONS.labels("answered").inc()
        except Exception as error:
            if inspect.iscoroutine(work):
                work.close()
            await replies.aside(interaction, await _explain(bot, interaction, error))


async def _explain(bot: "Turnpost", interaction: discord.Interaction, error: Exception) -> Screen:
    if is_refusal(error):
        metrics.INTERACTIONS.labels("refused").inc()
        return _refusal(interaction, error)
    if isinstance(error, Unavailable):
        metrics.INTERACTIONS.labels("not saved").inc()
        words = f"I could not save that, because {error.cause}. The game is safe, and stands where it stood."
        return Screen([f"{words} Try again soon; if it lasts, tell whoever hosts me."])
    metrics.INTERACTIONS.labels("failed").inc()
    game_id = interaction.extras.get("game")
    # Not raised on: discord.py would log the button, whose label can be a card in a hand.
    command = interaction.command.qualified_name if interaction.command else None
    log.error("An interaction failed", exc_info=error, extra={"game": game_id, "command": command})
    if game_id is not None:
        await bot.tables.report_fault(game_id)
    return refusal.failure(error)


async def my_games(interaction: discord.Interaction, typed: str) -> Choices:
    """Autocomplete for a command's `game` argument."""
    bot = cast("Turnpost", interaction.client)
    tables = await bot.db.read(seeing.games_of, interaction.user.id)
    labels = {table.id: text.game_choice(table, interaction.user.id) for table in tables if table.started_at}
    fitting = [(label, game_id) for game_id, label in labels.items() if typed.casefold() in label.casefold()]
    return [app_commands.Choice(name=label, value=str(game_id)) for label, game_id in fitting[:25]]


def in_a_game(command: Handler) -> Handler:
    """Describes and completes the optional `game` argument."""
    described = app_commands.describe(game="Which game, outside its thread")(command)
    return app_commands.autocomplete(game=my_games)(described)


def _refusal(interaction: discord.Interaction, error: Exception) -> Screen:
    if isinstance(error, WhichGame):
        return refusal.which_game(error.tables, interaction.user.id, interaction.extras.get("then", "panel"))
    return refusal.refusal(error, interaction.extras.get("game"), interaction.extras.get("names", ()))


def _dynamic_item(
    action: Action, handler: Callable[..., Awaitable[Screen | None]]
) -> type[discord.ui.DynamicItem[Any]]:
    class Control(discord.ui.DynamicItem[Any], template=action.pattern):
        @classmethod
        async def from_custom_id(
            cls, interaction: discord.Interaction, item: discord.ui.Item[Any], match: re.Match[str], /
        ) -> Self:
            return cls(item)

        async def callback(self, interaction: discord.Interaction) -> None:
            await replies.acknowledge(interaction, in_place=action.shared or replies.is_private(interaction))
            await answer(interaction, handler(interaction, *action.arguments(self.custom_id)))

    return Control
