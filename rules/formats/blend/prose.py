"""A blend's written rules: the one way of choosing Leaders that can be enforced, and all the rest."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.formats.limits import MAX_HOUSE_RULE

_NUMBERS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_DEAL_AND_CHOOSE = re.compile(
    r"deal (?:each player )?(\d|two|three|four|five|six)(?: random)?(?: leaders?)?(?: cards)?"
    r"(?: to each player| each)?[.,;]? (?:and |then )?(?:everyone |each player |each |they )?"
    r"(?:chooses?|picks?|keeps?) (?:1|one|a leader)(?: simultaneously| at once)?\.?"
    r"(?: \(same as [^()]*\))?",
    re.IGNORECASE,
)


def paragraphs(lines: Sequence[str]) -> list[str]:
    """Each on one line."""
    return [_joined(list(group)) for is_text, group in groupby(lines, key=bool) if is_text]


def _joined(lines: Sequence[str]) -> str:
    return " ".join([*(line if line[-1] in ".:;,!?" else f"{line};" for line in lines[:-1]), lines[-1]])


def leaders_dealt_to_each(selection: Sequence[str]) -> str:
    """The number, if all that these paragraphs say is to deal each player so many to choose one from."""
    said = _DEAL_AND_CHOOSE.fullmatch(selection[0]) if len(selection) == 1 else None
    return _NUMBERS.get(said[1].lower(), said[1]) if said else ""


def house_rules(selection: Sequence[str], others: Sequence[str]) -> Iterator[str]:
    for paragraph in (*(f"Leaders: {text}" for text in selection), *others):
        yield from textwrap.wrap(paragraph, MAX_HOUSE_RULE)
