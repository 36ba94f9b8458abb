"""Saying no, and saying sorry."""

from collections.abc import Sequence

import rules
from bot.panels import text
from bot.panels.actions import BLUE, GREY, opens
from bot.panels.lookups import rule_button
from bot.panels.screen import Screen
from bot.store.records import Table
from bot.tables.seeing import waits_for

LONGEST_REASON = 900


def refusal(error: Exception, game_id: int | None, seat_names: Sequence[str]) -> Screen:
    """Every refusal is worded here. A `rules.IllegalMove` has the id of its rules entry in `rule`."""
    reason = text.clip(str(error), LONGEST_REASON)
    if isinstance(error, rules.SetupError):
        # It may quote what was typed, and has no tags of its own.
        return Screen([text.escape(reason)])
    buttons = None
    if isinstance(error, rules.IllegalMove) and game_id:
        buttons = [rule_button(game_id, error.rule), opens("My panel", game_id, "panel")]
    return Screen([text.say(reason, seat_names), buttons])


def failure(error: Exception) -> Screen:
    """For a fault of ours. Its text is never shown, as it could hold anything."""
    return Screen(
        [
            "Something went wrong on my side. The game is safe: `/status` shows where it stands. "
            f"If it happens again, tell whoever hosts me ({type(error).__name__})."
        ]
    )


def which_game(tables: Sequence[Table], user_id: int, page: str) -> Screen:
    buttons = [
        opens(
            text.game_choice(table, user_id),
            table.id,
            page,
            style=BLUE if waits_for(table, user_id) else GREY,
        )
        for table in tables[:20]
    ]
    hint = "-# Or ask in the game's thread, or fill in the command's `game`."
    return Screen(["Which game do you mean? Nothing has been done yet.", buttons, hint])
