"""What happened, in plain words, and who may know it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

PASS = "pass"
"""The kind of an event that changes nothing."""
ROUND = "round"
"""The kind of the event that begins a round."""
RIVAL = "rival"
"""The kind of an event that tells the whole turn of an automated Rival."""

_SEAT = re.compile(r"\{p(\d+)\}")


@dataclass(slots=True)
class Event:
    """One sentence of the game's log, without markup. It names a seat as `{p0}`."""

    kind: str
    text: str
    seat: int | None = None
    """The seat that it is about."""
    audience: tuple[int, ...] | None = None
    """None for everyone."""
    uncovers: bool = False
    """Somebody learned hidden information. A public event with this mark says what kind."""
    picture: str = ""
    """A public picture that should be posted with it, besides the board."""

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


def with_names(text: str, names: Sequence[str]) -> str:
    """Fill in the seats in one pass, so that a name which looks like `{p1}` stays as it is."""
    return _SEAT.sub(lambda match: names[int(match[1])], text)
