"""Undo beyond the free limit, which everyone else at the table must allow."""

from bot.store import history
from bot.store.records import NOTICE, Snapshot, Table, Vote
from bot.tables import play, reminders, votes
from bot.tables.errors import Refusal
from bot.tables.sitting import Sitting, Who, user_tag

MOST_TOLD = 8


def ask(sitting: Sitting, who: Who, last_move: int) -> Vote | None:
    """To go back to where the asker's latest turn began. None if the game has moved since `preview`."""
    play.playing_seat(sitting, who)
    if sitting.table.last_move != last_move:
        return None
    point = _point(sitting, who.id)
    question = f"{who.tag} asks to take back their last turn. {_cost(sitting, who.id, point)}"
    return votes.propose(sitting, who, UNDO, question, sitting.table.people, snapshot=point.id)


def preview(sitting: Sitting, who: Who) -> tuple[Table, str]:
    """What asking would tell the table."""
    play.playing_seat(sitting, who)
    return sitting.table, _cost(sitting, who.id, _point(sitting, who.id))


def _point(sitting: Sitting, user_id: int) -> Snapshot:
    move = history.last_move_by(sitting.db, sitting.table.id, user_id)
    if move is None:
        raise Refusal("You have made no move to take back.")
    return history.snapshot_before(sitting.db, sitting.table.id, move.number)


def _cost(sitting: Sitting, user_id: int, point: Snapshot) -> str:
    """Who else loses moves, and what was uncovered. A secret is only said to have been seen."""
    db, table = sitting.db, sitting.table
    mine = table.seat_of(user_id)
    moved = {move.seat for move in history.moves(db, table.id, point.move) if not move.undone}
    others = ", ".join(f"{{p{seat}}}" for seat in sorted(moved) if mine is None or seat != mine.number)
    uncovered = []
    for event in history.all_events(db, table.id, point.event):
        if not event.uncovers or event.undone or event.kind == NOTICE:
            continue
        if event.audience is None:
            uncovered.append(event.text)
        else:
            seats = [seat.number for seat in table.seats if event.audience >> seat.number & 1]
            uncovered += [f"{{p{seat}}} saw something hidden." for seat in seats]
    uncovered = list(dict.fromkeys(uncovered))
    told = [f"• {line}" for line in uncovered[:MOST_TOLD]]
    if len(uncovered) > MOST_TOLD:
        told.append(f"• And {len(uncovered) - MOST_TOLD} more: see /log.")
    lines = [f"That also takes back what was played since by {others}."] if others else []
    return "\n".join([*lines, "Uncovered since then:" if told else "Nothing hidden was uncovered.", *told])


def _carry(sitting: Sitting, vote: Vote) -> None:
    table = sitting.table
    point = _point(sitting, vote.asker_id)
    cost = _cost(sitting, vote.asker_id, point)
    sitting.rewind(history.snapshot_game(sitting.db, point.id), point.move, point.event)
    sitting.end_free_undo()
    table.snapshot, table.posted_snapshot, sitting.repost = point.id, None, True
    for seat in table.seats:
        seat.token, seat.held = seat.token + 1, False
        reminders.dismiss(sitting, seat)
        if seat.user_id == vote.asker_id:
            # Or an order might make the very same pick again at once.
            seat.orders = []
    agreed = ", with the table's consent" if len(vote.voters) > 1 else ""
    sitting.announce(f"{user_tag(vote.asker_id)} took back their last turn{agreed}. {cost}")


def _nothing_played_since(sitting: Sitting, vote: Vote) -> bool:
    table = sitting.table
    move = history.last_move_by(sitting.db, table.id, vote.asker_id)
    same_point = (
        move and history.snapshot_before(sitting.db, table.id, move.number).id == vote.terms["snapshot"]
    )
    return (
        table.last_move == vote.move
        and bool(same_point)
        and vote.asker_id in table.people
        and not table.paused
    )


UNDO = votes.motion(votes.Motion("undo", _carry, _nothing_played_since, unanimous=True))
