"""Undo beyond the free limit, which everyone else at the table must allow."""

from bot.store import history
from bot.store.records import NOTICE, Snapshot, Table, Vote
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.governance import votes
from bot.tables.play import picks, reminders
from bot.tables.play.lines import drop_lines
from bot.tables.tags import user_tag
from bot.tables.transaction import GameTransaction
from rules.core.text import seat_tag

MOST_LISTED = 8


def ask(tx: GameTransaction, caller: Caller, last_move: int) -> Vote | None:
    """To go back to where the asker's latest turn began. None if the game has moved since `preview`."""
    picks.playing_seat(tx, caller)
    if tx.table.last_move != last_move:
        return None
    point = _turn_start(tx, caller.id)
    question = f"{caller.tag} asks to take back their last turn. {_cost(tx, caller.id, point)}"
    return votes.propose(tx, caller, UNDO, question, tx.table.holders, snapshot=point.id)


def preview(tx: GameTransaction, caller: Caller) -> tuple[Table, str]:
    """What asking would tell the table."""
    picks.playing_seat(tx, caller)
    return tx.table, _cost(tx, caller.id, _turn_start(tx, caller.id))


def _turn_start(tx: GameTransaction, user_id: int) -> Snapshot:
    move = history.last_move_by(tx.db, tx.table.id, user_id)
    if move is None:
        raise Refusal("You have made no move to take back.")
    return history.snapshot_before(tx.db, tx.table.id, move.number)


def _cost(tx: GameTransaction, user_id: int, point: Snapshot) -> str:
    """Who else loses moves, and what was uncovered. A secret is only said to have been seen."""
    db, table = tx.db, tx.table
    mine = table.seat_of(user_id)
    moved = {move.seat for move in history.moves(db, table.id, point.move) if not move.undone}
    others = ", ".join(seat_tag(seat) for seat in sorted(moved) if mine is None or seat != mine.number)
    uncovered = []
    for event in history.all_events(db, table.id, point.event):
        if not event.uncovers or event.undone or event.kind == NOTICE:
            continue
        if event.audience is None:
            uncovered.append(event.text)
        else:
            seats = [seat.number for seat in table.seats if event.audience >> seat.number & 1]
            uncovered += [f"{seat_tag(seat)} saw something hidden." for seat in seats]
    uncovered = list(dict.fromkeys(uncovered))
    bullets = [f"• {line}" for line in uncovered[:MOST_LISTED]]
    if len(uncovered) > MOST_LISTED:
        bullets.append(f"• And {len(uncovered) - MOST_LISTED} more: see /log.")
    lines = [f"That also takes back what was played since by {others}."] if others else []
    return "\n".join(
        [*lines, "Uncovered since then:" if bullets else "Nothing hidden was uncovered.", *bullets]
    )


def _apply_undo(tx: GameTransaction, vote: Vote) -> None:
    table = tx.table
    point = _turn_start(tx, vote.asker_id)
    cost = _cost(tx, vote.asker_id, point)
    tx.rewind(history.snapshot_game(tx.db, point.id), point.move, point.event)
    tx.end_free_undo()
    table.snapshot, table.posted_snapshot, tx.repost = point.id, None, True
    for seat in table.seats:
        seat.token, seat.held = seat.token + 1, False
        reminders.stop_waiting_for(tx, seat)
        if seat.user_id == vote.asker_id:
            # Or an order might make the very same pick again at once.
            seat.orders = []
    drop_lines(tx, "A turn was taken back.")
    agreed = ", with the table's consent" if len(vote.voters) > 1 else ""
    tx.announce(f"{user_tag(vote.asker_id)} took back their last turn{agreed}. {cost}")


def _nothing_played_since(tx: GameTransaction, vote: Vote) -> bool:
    table = tx.table
    move = history.last_move_by(tx.db, table.id, vote.asker_id)
    same_point = move and history.snapshot_before(tx.db, table.id, move.number).id == vote.terms["snapshot"]
    return (
        table.last_move == vote.move
        and bool(same_point)
        and vote.asker_id in table.people
        and not table.paused
    )


UNDO = votes.register(
    votes.Motion("undo", _apply_undo, _nothing_played_since, unanimous=True, lapses_on_any_move=True)
)
