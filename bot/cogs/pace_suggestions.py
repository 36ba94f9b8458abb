"""Suggestions for a command's `pace` argument."""

from contextlib import suppress

from discord import app_commands

from bot.cogs.base import Choices
from bot.tables import pace
from bot.tables.errors import Refusal


def suggest_paces(typed: str) -> Choices:
    """The presets that fit; if none does, the user's own pace, where it can be read."""
    labels = {name: pace.label(name) for name in pace.PRESETS}
    fitting = [name for name, label in labels.items() if typed.strip().casefold() in label.casefold()]
    choices = [app_commands.Choice(name=labels[name], value=name) for name in fitting]
    if not choices:
        with suppress(Refusal):
            own = pace.Pace.parse(typed).text()
            return [app_commands.Choice(name=own, value=own)]
    return choices
