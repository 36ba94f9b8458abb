"""How The Clone Wars' events are told: a line for each Jedi's turn, and one for the enemy's answer."""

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


def part(event: Told) -> Part:
    return _PARTS.get(event.kind, Part())
