"""A game's events as a bulleted list, and fitting that list into a message."""

from collections.abc import Iterable, Sequence
from textwrap import shorten

import rules
from bot.panels.kit import text
from bot.store.records import NOTICE, LoggedEvent, Table
from rules.core.story import Line, Part, Told, lines

SHORTENED = "-# Shortened to fit: `/log` has every detail."
DROPPED = "-# More happened before this: `/log` has it all."
SECRET = "- 🔒 "
CUTS = (300, 220, 160, 120, 90, 60)
"""The lengths to which lines are cut, in turn, if leaving out their details is not enough."""


def bullets(table: Table, events: Iterable[LoggedEvent]) -> list[str]:
    """What only the reader may know is marked."""
    names = text.names(table)
    return [_bullet(line, names) for line in _lines(table, events)]


def fitted(table: Table, events: Iterable[LoggedEvent], room: int) -> str:
    """Every line, if need be without its details or cut short, the oldest first. Secrets stay whole.

    Lines are dropped only when there are too many for each to have a few words, as after a long outage.
    """
    names, told = text.names(table), _lines(table, events)
    shown = [_bullet(line, names) for line in told]
    if text.length("\n".join(shown)) <= room:
        return "\n".join(shown)
    for cut in (None, *CUTS):
        for number, line in enumerate(told):
            words = shorten(line.short, cut, placeholder="…") if cut and not line.secret else line.short
            shown[number] = _bullet(line._replace(text=words), names)
            if text.length(whole := "\n".join([*shown, SHORTENED])) <= room:
                return whole
    while shown and text.length("\n".join([DROPPED, *shown])) > room:
        del shown[next((n for n, line in enumerate(shown) if not line.startswith(SECRET)), 0)]
    return "\n".join([DROPPED, *shown])


def _lines(table: Table, events: Iterable[LoggedEvent]) -> list[Line]:
    engine = rules.engine(table.game)

    def part(event: Told) -> Part:
        return Part(NOTICE, opens=True) if event.kind == NOTICE else engine.story_part(event)

    return lines(events, part)


def _bullet(line: Line, names: Sequence[str]) -> str:
    return f"{SECRET if line.secret else '- '}{text.say(line.text, names)}"
