"""A game's events as a bulleted list, and fitting that list into a message."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten

import rules
from bot.panels.kit import text
from bot.store.records import NOTICE, LoggedEvent, Table
from rules.core.story import Line, Part, Told, lines

SHORTENED = "-# Shortened to fit: `/log` has every detail."
DROPPED = "-# More happened before this: `/log` has it all."
NO_ROOM = "-# There is no room here for the news: `/log` has it all."
SECRET = "- 🔒 "
CUTS = (300, 220, 160, 120, 90, 60)
"""The lengths to which lines are cut, in turn, if leaving out their details is not enough."""


def bullets(table: Table, events: Iterable[LoggedEvent]) -> list[str]:
    """What only the reader may know is marked."""
    names = text.names(table)
    return [_bullet(line, names) for line in _lines(table, events)]


def fitted(table: Table, events: Iterable[LoggedEvent], room: int, preferred: int = 0) -> str:
    """Every line, if need be without its details or cut short, the oldest first. Secrets stay whole.

    Details, and nothing more, are also left out if that brings it within the `preferred` length.
    Lines are dropped only when there are too many for each to have a few words, as after a long outage.
    """
    names, told = text.names(table), _lines(table, events)
    passes = [(room, [0, *CUTS])]
    if preferred > 0:
        passes.insert(0, (min(preferred, room), [0]))
    for limit, cuts in passes:
        for form in _ever_shorter(told, names, cuts):
            if text.length(form) <= limit:
                return form
    shown = [_bullet(_shortened(line, CUTS[-1]), names) for line in told]
    while shown and text.length("\n".join([DROPPED, *shown])) > room:
        del shown[next((n for n, line in enumerate(shown) if not line.startswith(SECRET)), 0)]
    return "\n".join([DROPPED, *shown])


def is_whole(told: str) -> bool:
    """Whether `fitted` left nothing out of it."""
    return not any(note.removeprefix("-# ") in told for note in (SHORTENED, DROPPED))


def _ever_shorter(told: Sequence[Line], names: Sequence[str], cuts: Iterable[int]) -> Iterator[str]:
    shown = [_bullet(line, names) for line in told]
    yield "\n".join(shown)
    for cut in cuts:
        for number, line in enumerate(told):
            shown[number] = _bullet(_shortened(line, cut), names)
            yield "\n".join([*shown, SHORTENED])


def _shortened(line: Line, cut: int) -> Line:
    """Without its details, and unless `cut` is 0 no longer than that."""
    is_cut = cut and not line.secret
    return line._replace(text=shorten(line.short, cut, placeholder="…") if is_cut else line.short)


def _lines(table: Table, events: Iterable[LoggedEvent]) -> list[Line]:
    engine = rules.engine(table.game)

    def part(event: Told) -> Part:
        return Part(NOTICE, opens=True) if event.kind == NOTICE else engine.story_part(event)

    return lines(events, part)


def _bullet(line: Line, names: Sequence[str]) -> str:
    return f"{SECRET if line.secret else '- '}{text.say(line.text, names)}"
