"""Finding the event that a command means."""

from discord import app_commands

from bot.cogs.base import BaseCog, Method
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.store.tournaments import Tournament
from bot.tables.errors import Refusal
from bot.tables.tournaments import lookup

IN_EVENT_GROUP = {"group": "event"}


async def find_event(cog: BaseCog, request: Request, name: str | None) -> Tournament:
    if request.guild_id is None:
        raise Refusal("Events belong to a server, so ask in one.")
    return await cog.db.read(lookup.find, request.guild_id, None if name is None else text.tidy_name(name))


def in_an_event(command: Method) -> Method:
    """Describes and completes the optional `event` argument."""
    described = app_commands.describe(event="Which event, if there are several")(command)
    return app_commands.autocomplete(event=BaseCog.suggest_events)(described)
