"""A run of computers' picks that is known to work: where the engine fails on a pick, another is tried."""

from collections.abc import Callable
from typing import NamedTuple

import rules
from bot.store.records import Table
from bot.tables.play import trial_picks
from bot.tables.play.computers import Pick, next_seat

MOST_PICKS = 60
"""In one transaction."""
MOST_FAULTS = 200

Chooser = Callable[[rules.Game, int], str | None]
"""A seat's favourite pick, or None to end the run there."""


class Line(NamedTuple):
    picks: list[Pick]
    faults: list[Exception]
    """Those that it went round."""


def find(table: Table, game: rules.Game, choose: Chooser) -> Line:
    """Raises the first fault if there is no way on. `game` is left as it is."""
    faults: list[Exception] = []
    positions: list[rules.Game] = []

    def go_on(position: rules.Game) -> list[Pick] | None:
        seat = next_seat(table, position) if len(positions) < MOST_PICKS else None
        favourite = None if seat is None else choose(position, seat)
        decision = None if seat is None else position.decision(seat)
        if decision is None or favourite is None:
            return []
        positions.append(position)
        for option_id in dict.fromkeys([favourite, *decision.ids]):
            if len(faults) >= MOST_FAULTS:
                break
            try:
                after = trial_picks.after_pick(position, decision.seat, option_id)
            except Exception as fault:
                faults.append(fault)
                continue
            # Backing out of a question that fails would only lead to the same question again.
            if faults and after.dump() in (earlier.dump() for earlier in positions):
                continue
            if (rest := go_on(after)) is not None:
                return [(decision.seat, option_id), *rest]
        positions.pop()
        return None

    picks = go_on(game)
    if picks is None:
        raise faults[0]
    return Line(picks, faults)
