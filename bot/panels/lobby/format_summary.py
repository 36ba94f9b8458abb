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
AS_THE_BOX = "No different from the box"


class Room(NamedTuple):
    """For a list: so many lines, and so many characters each and in all. A short list shares `in_all`."""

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
    each = max(room.each, room.in_all // max(len(lines), 1))
    shown: list[str] = []
    for line in (plain(line, each) for line in lines[: room.lines]):
        if shown and sum(map(text.length, [*shown, line])) > room.in_all:
            break
        shown.append(line)
    return shown if len(shown) == len(lines) else [*shown, f"…and {len(lines) - len(shown):,} more"]


def options(setup: rules.Setup) -> Sequence[str]:
    """The differences from the box that are not in the format's lists."""
    return differences(setup.model_copy(update={"format": None}))


def summary(setup: rules.Setup) -> str:
    """It gives the options too. Empty if the game has no format."""
    format = setup.format
    if format is None:
        return ""
    # The options share one line, so that they leave room for the lists.
    chosen = options(setup)
    changes = [plain(" · ".join(chosen), 400)] if chosen else []
    changes += fitted([line for line in differences(setup) if line not in chosen], BRIEF)
    changed = any(setup.options.get(option, value) != value for option, value in format.options.items())
    lines = [f"**Format: {name(format)}**{', with other options' if changed else ''}"]
    lines += [f"-# • {line}" for line in changes or [AS_THE_BOX]]
    if house_rules := fitted(format.not_enforced, BRIEF):
        lines += ["**Not enforced:** keep these yourselves", *(f"-# • {line}" for line in house_rules)]
    return "\n".join(lines)


def details_buttons(table: Table) -> list[Button]:
    return [DETAILS.button("Format in full", table.id)] if table.format_json else []
