"""A sandbox's buttons and menus. They have actions of their own, so that none can make a real pick."""

from collections.abc import Sequence
from functools import partial

from bot.panels.game import tools
from bot.panels.game.choices import Controls
from bot.panels.kit import phone, pictures
from bot.panels.kit.actions import BLUE, GREEN, Action, Button, opens
from bot.panels.kit.controls import ROW
from bot.panels.kit.screen import Block
from bot.tables.sandbox.service import SandboxView

PICK = Action("try", int, int, str)
PICK_FROM = Action("try-menu", int, int, int)
"""Each holds the game and the sandbox's step; then the option, or the menu's place in the message."""
UNDO = Action("try-undo", int, int)
NEXT_TURN = Action("try-next", int, int)
QUEUE = Action("try-queue", int, int)
ANOTHER_LINE = Action("try-other", int, int)
CATCH_UP = Action("try-catch-up", int, int)
START_AGAIN = Action("try-again", int)
DEAL_AGAIN = Action("try-deal", int, int)
SHOW = Action("try-show", int, str, int, str)
"""Game, page, page number and picture."""


def shows(game_id: int, label: str, page: str = "panel", number: int = 0, picture: str = "") -> Button:
    return SHOW.button(label, game_id, page, number, picture)


def for_answers(sandbox: SandboxView) -> Controls:
    game_id = sandbox.seat_view.table.id
    return Controls(PICK, PICK_FROM, (game_id, sandbox.last.id), partial(shows, game_id))


def after_queueing(game_id: int, step: int) -> list[Button]:
    return [ANOTHER_LINE.button("Try another line", game_id, step), shows(game_id, "Back to the sandbox")]


def tool_rows(sandbox: SandboxView, page: int, looking_at: str, key: Sequence[Button] = ()) -> list[Block]:
    seat_view = sandbox.seat_view
    game_id, text_only = seat_view.table.id, seat_view.person.text_only
    show, step, is_begun = partial(shows, game_id), (game_id, sandbox.last.id), len(sandbox.steps) > 1
    first = [UNDO.button("Undo", *step)] if is_begun else []
    if is_begun:
        first.append(START_AGAIN.button("Start again", game_id))
    if sandbox.is_behind:
        first.append(CATCH_UP.button("Catch up", *step, style=BLUE))
    elif sandbox.can_queue:
        first.append(QUEUE.button("Queue this", *step, style=GREEN))
    hand, status, leave = show("Hand", "hand"), show("Status", "status"), opens("Leave", game_id, "panel")
    if not looking_at:
        board = status if text_only else show(tools.BOARD, "panel", page, "board")
        return [first, [hand, board, show("More" if text_only else "⋯", "panel", page, tools.ALL), leave]]
    subjects = [] if text_only else pictures.subjects(seat_view.view)
    others = [
        show(s.label, "panel", page, s.name) for s in subjects if not s.private and s.name != looking_at
    ]
    skip = [NEXT_TURN.button("Skip to my next turn", *step)] if seat_view.decision else []
    rest = [*skip, DEAL_AGAIN.button("Deal again", *step), hand, *others[:ROW], status, show("Log", "log")]
    return [first, *phone.packed([*rest, *key, show("Close", "panel", page), leave])]
