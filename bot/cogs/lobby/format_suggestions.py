"""Autocomplete for an argument that names a format."""

from collections.abc import Sequence

from discord import app_commands

from bot.cogs.base import Choices
from bot.panels.lobby import format_pages
from rules.core.formats import Format


def format_choices(formats: Sequence[Format], typed: str) -> Choices:
    labels = {format.name: format_pages.suggestion(format) for format in formats}
    words = typed.casefold().split()
    return [
        app_commands.Choice(name=label, value=name)
        for name, label in labels.items()
        if all(word in label.casefold() for word in words)
    ][:25]
