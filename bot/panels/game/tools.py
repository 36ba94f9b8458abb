"""The buttons at the foot of a player's panel."""

from collections.abc import Sequence

from bot.panels.game import votes
from bot.panels.kit import phone, pictures
from bot.panels.kit.actions import BLUE, Action, Button, opens
from bot.panels.kit.controls import ROW
from bot.panels.kit.screen import Block
from bot.store.records import Seat
from bot.tables.queries import SeatView

UNDO = Action("undo", int, int, int)
"""Game, seat and token."""
RETURN = Action("return", int)

ALL = "tools"
"""In place of the name of a panel's picture: show every tool."""
TRY = "try"
"""The page that opens a sandbox."""
BOARD = "Board"
_MARGIN = 30
"""In pixels: a panel's height is only estimated."""


def rows(
    seat_view: SeatView, seat: Seat, page: int, looking_at: str, has_orders: bool, key: Sequence[Button] = ()
) -> list[Block]:
    """Beside a question they take one line of a phone, and its last button opens the rest."""
    table = seat_view.table
    tools = []
    if seat.computer and table.status == "running":
        tools.append(RETURN.button("Take my seat back", table.id, style=BLUE))
    if seat_view.can_undo:
        tools.append(UNDO.button("Undo", table.id, seat.number, seat.token))
    elif seat.present and seat.acted_at is not None and table.status == "running" and not table.paused:
        tools.append(votes.OFFER_UNDO.button("Undo…", table.id))
    hand, board = looks(seat_view, page)
    give_orders = [opens("Orders", table.id, "orders")] if has_orders else []
    sandbox = [try_moves(table.id)] if table.status == "running" else []
    if looking_at:
        public = [] if seat_view.person.text_only else pictures.subjects(seat_view.view)
        others = [
            opens(subject.label, table.id, "panel", page, subject.name)
            for subject in public
            if not subject.private and subject.name != looking_at
        ]
        pages = [opens("Status", table.id, "status"), opens("Log", table.id, "log"), *give_orders, *sandbox]
        close = opens("Close", table.id, "panel", page)
        return phone.packed([*tools, hand, *others[:ROW], *pages, *key, close])
    if seat_view.decision:
        label = "More" if seat_view.person.text_only else "⋯"
        return [[*tools, hand, board, opens(label, table.id, "panel", page, ALL)]]
    return [[*tools, hand, board, *give_orders, *sandbox]]


def try_moves(game_id: int) -> Button:
    return opens("Try moves", game_id, TRY)


def with_key(row: Block, key: Sequence[Button], spare_height: int | None) -> list[Button]:
    """The row beside a question's picture, with *Key*. `spare_height` is None if no button can be added.

    Where one more would not fit the phone, it takes the place of *Board*, which `ALL` still offers.
    """
    assert isinstance(row, list)
    longer = [*row, *key]
    growth = phone.height([longer]) - phone.height([row])
    if spare_height is not None and len(longer) <= ROW and (not growth or growth + _MARGIN <= spare_height):
        return longer
    return [shown for button in row for shown in (key if button.label == BOARD else [button])]


def looks(seat_view: SeatView, page: int) -> list[Button]:
    """The board comes on the panel itself, so that the question can be answered beside it."""
    game_id = seat_view.table.id
    if seat_view.person.text_only:
        return [opens("Hand", game_id, "hand"), opens("Status", game_id, "status")]
    return [opens("Hand", game_id, "hand"), opens(BOARD, game_id, "panel", page, "board")]
