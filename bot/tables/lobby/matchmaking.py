"""Which of the people in one queue play together, and when."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.store.queue_entries import QueueEntry
from bot.tables.community.rating_model import POINTS_A_UNIT
from bot.tables.durations import HOUR

CLOSE_POINTS = 200
"""People whose strengths lie within this many rating points start at once."""
WAIT_FOR_CLOSER = HOUR
"""Others wait this long for a closer match. If every full table began at once, there would be no choice."""


class Match(NamedTuple):
    entries: list[QueueEntry]
    home: QueueEntry
    """The game is made where this one was asked for."""
    due_at: float


def next_match(
    waiting: Sequence[QueueEntry], strengths: Mapping[int, float], allowed_homes: Sequence[int] = ()
) -> Match | None:
    """The one that is due first, if nobody comes or goes. `waiting` has the longest waiting first."""
    homes: dict[int, QueueEntry] = {}
    for entry in waiting:
        if not allowed_homes or entry.home_id in allowed_homes:
            homes.setdefault(entry.home_id, entry)
    matches = [
        _best(able, home, strengths)
        for home_id, home in homes.items()
        if len(able := [entry for entry in waiting if home_id in entry.visible_channels]) >= home.players
    ]
    return min(matches, key=lambda match: match.due_at, default=None)


def _best(waiting: Sequence[QueueEntry], home: QueueEntry, strengths: Mapping[int, float]) -> Match:
    def spread(group: Sequence[QueueEntry]) -> float:
        return (strengths[group[-1].user_id] - strengths[group[0].user_id]) * POINTS_A_UNIT

    size = home.players
    ranked = sorted(waiting, key=lambda entry: strengths[entry.user_id])
    groups = [ranked[start : start + size] for start in range(len(ranked) - size + 1)]
    closest = min(groups, key=spread)
    if spread(closest) <= CLOSE_POINTS:
        return Match(closest, home, 0)
    # Whoever has waited longest plays, or somebody far from all the others would be passed over for ever.
    group = min((group for group in groups if waiting[0] in group), key=spread)
    enough_since = waiting[size - 1].joined_at
    return Match(group, home, min(enough_since + WAIT_FOR_CLOSER, *(entry.expires_at for entry in group)))
