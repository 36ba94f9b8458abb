"""The first line of a message that notifies. It is all that a lock screen may show.

It names its game, has no markup, and is made from public facts alone, as anyone near the phone can read it.
"""

from collections.abc import Sequence

import rules
from bot.panels.kit import text
from bot.store.records import Seat, Table
from rules.core.text import listed

MOST_ALERT = 150


def your_move(
    table: Table, public: rules.View, seats: Sequence[Seat], who: Sequence[str] = (), lead: str = "Your move"
) -> str:
    """`who` is left out of a DM. What is to be done is said if it is the same for all these seats."""
    engine = rules.engine(table.game)
    number = engine.round_number(public)
    stage = f", {engine.round_name.lower()} {number}" if number else ""
    tasks = {engine.task(public, seat.number) for seat in seats}
    task = tasks.pop() if len(tasks) == 1 else ""
    return f"{addressed(lead, who)} in {text.short_title(table)}{stage}" + (f": {task}" if task else "")


def addressed(lead: str, who: Sequence[str]) -> str:
    return f"{lead}, {listed(who)}," if who else lead


def about(table: Table, sentence: str) -> str:
    """For a sentence of an engine or a table, with its tags."""
    said = text.clip(text.say(sentence, text.names(table), bare=True), MOST_ALERT)
    return f"{text.short_title(table)}: {said}"
