"""How The Clone Wars' events are told: a line for each Jedi's turn, and one for the enemy's answer."""

import re

from rules.core.story import Part, Told

TURN = "turn"

_PARTS = {
    "setup": Part("board"),
    "jedi": Part("jedi"),
    "deal": Part("hands"),
    TURN: Part(opens=True),
    "villain": Part("enemy"),
    "invade": Part("enemy"),
    "finale": Part("finale", opens=True),
    "reveal": Part(joins="previous"),
    "remove": Part(joins="previous", short=""),
    "loss": Part(joins="previous", short=""),
    "cards": Part(short=""),
    "ready": Part(short=""),
    "end": Part("end"),
}

_ASIDE = r" \([^)]*\)"
_DETAILS = {
    "deal": r" with .*(?=\.)",
    TURN: rf"{_ASIDE}|, on .*(?=\.)",
    "fly": _ASIDE,
    "roll": rf"{_ASIDE}| and rolls .*(?=\.)",
    "villain": _ASIDE,
    "invade": _ASIDE,
}
"""By kind, the words that are left out where room is short."""


def part(event: Told) -> Part:
    found = _PARTS.get(event.kind, Part())
    if details := _DETAILS.get(event.kind):
        return found._replace(short=re.sub(details, "", event.text).strip())
    return found
