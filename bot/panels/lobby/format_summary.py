"""A game's format in a few lines, for its lobby, its first post and its other pages."""

from collections.abc import Sequence
from typing import NamedTuple

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import Action, Button
from bot.store.records import Table
from rules.core.formats import Format
from rules.formats import differences

DETAILS = Action("format-of", int)


class Room(NamedTuple):
    """For a list: so many lines, of so many characters each and in all."""

    lines: int
    each: int
    in_all: int


BRIEF = Room(lines=4, each=140, in_all=330)
"""About eight lines of small type on a phone."""


def name(format: Format) -> str:
    return plain(format.name, 120)


def plain(users_text: str, limit: int) -> str:
    """On one line, and shown as typed."""
    return text.clip(text.escape(text.tidy_name(" ".join(users_text.split()))), limit)


def fitted(lines: Sequence[str], room: Room) -> list[str]:
    """As markup. If some are left out, the last line counts them."""
    shown: list[str] = []
    for line in (plain(line, room.each) for line in lines[: room.lines]):
        if shown and sum(map(text.length, [*shown, line])) > room.in_all:
            break
        shown.append(line)
    return shown if len(shown) == len(lines) else [*shown, f"…and {len(lines) - len(shown):,} more"]


def summary(setup: rules.Setup) -> str:
    """Empty if the game has no format."""
    if setup.format is None:
        return ""
    changes = fitted(differences(setup), BRIEF) or ["The box's own components and rules"]
    lines = [f"**Format: {name(setup.format)}**", *(f"-# • {line}" for line in changes)]
    if house_rules := fitted(setup.format.not_enforced, BRIEF):
        lines += ["**Not enforced:** keep these yourselves", *(f"-# • {line}" for line in house_rules)]
    return "\n".join(lines)


def details_buttons(table: Table) -> list[Button]:
    return [DETAILS.button("Format in full", table.id)] if table.format_json else []
