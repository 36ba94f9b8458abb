"""The buttons at the foot of a player's panel."""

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


def rows(seat_view: SeatView, seat: Seat, page: int, looking_at: str, has_orders: bool) -> list[Block]:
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
        return phone.packed([*tools, hand, *others[:ROW], *pages, close])
    if seat_view.decision:
        label = "More" if seat_view.person.text_only else "⋯"
        return [[*tools, hand, board, opens(label, table.id, "panel", page, ALL)]]
    return [[*tools, hand, board, *give_orders, *sandbox]]


def try_moves(game_id: int) -> Button:
    return opens("Try moves", game_id, TRY)


def looks(seat_view: SeatView, page: int) -> list[Button]:
    """The board comes on the panel itself, so that the question can be answered beside it."""
    game_id = seat_view.table.id
    if seat_view.person.text_only:
        return [opens("Hand", game_id, "hand"), opens("Status", game_id, "status")]
    return [opens("Hand", game_id, "hand"), opens("Board", game_id, "panel", page, "board")]
