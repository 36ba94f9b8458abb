"""The answer to a refused request, and to one that failed."""

from collections.abc import Sequence

import rules
from bot.panels.game.tools import try_moves
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, GREY, Button, opens
from bot.panels.kit.screen import Screen
from bot.panels.reference.lookups import rule_button
from bot.store.records import Table
from bot.tables.errors import NotInvited
from bot.tables.queries import waits_for
from rules.core.errors import EndlessMove, NotYourMove

LONGEST_REASON = 900


def refusal(error: Exception, game_id: int | None, seat_names: Sequence[str]) -> Screen:
    """It shows the reason that the engine or the table gave."""
    reason = text.clip(str(error), LONGEST_REASON)
    if isinstance(error, rules.SetupError):
        # It may quote what was typed, and has no tags of its own.
        return Screen([text.escape(reason)])
    if isinstance(error, NotInvited):
        return Screen([f"{reason} <{error.link}>", [Button("Add me to this server", url=error.link)]])
    if isinstance(error, NotYourMove) and game_id:
        meanwhile = f"{reason} Meanwhile, `/try` lets you plan your next turn in private."
        return Screen([meanwhile, [try_moves(game_id), opens("My panel", game_id, "panel")]])
    buttons = None
    if isinstance(error, rules.IllegalMove) and game_id:
        buttons = [rule_button(game_id, error.rule), opens("My panel", game_id, "panel")]
    return Screen([text.say(reason, seat_names), buttons])


def not_saved(cause: str) -> Screen:
    words = f"I could not save that, because {cause}. The game is safe, and stands where it stood."
    return Screen([f"{words} Try again soon; if it lasts, tell whoever hosts me."])


def failure(error: Exception) -> Screen:
    """For a fault of ours. Its text is never shown, as it could hold anything."""
    if isinstance(error, EndlessMove):
        words = "That move would never end, or sets off too many effects, so it was not made."
        return Screen([f"{words} Try another choice. If none works, use `/undo` or `/game abandon`."])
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
