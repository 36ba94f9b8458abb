"""Making a typed move once, though Discord shows it as failed and the person types it again.

A button holds its seat's token, so a second press is simply stale. A command holds nothing of the kind.
"""

from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import history, typed_commands
from bot.store.typed_commands import TypedCommand
from bot.tables.errors import Refusal
from bot.tables.transaction import GameTransaction

RETRY_WITHIN = 15 * 60.0
"""After this many seconds, the same words are a retry only if nobody has moved since."""


class Attempt(NamedTuple):
    """One typing of a command."""

    user_id: int
    fingerprint: str
    received_at: float
    acknowledged: bool
    """If not, Discord has told the person that it failed."""


class Repeated(Refusal):
    def __init__(self, original: TypedCommand) -> None:
        super().__init__(
            "That went through the first time, though you may not have seen my answer, so I have not done it "
            "twice. If you do mean it twice, send it once more."
        )
        self.original = original


class Overtaken(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "A command of yours reached me late. You have moved since, so I have not carried it out."
        )


def game_being_retried(db: Connection, attempt: Attempt) -> int | None:
    """The move may have ended a turn, after which the same words would find another game."""
    earlier = typed_commands.last_unanswered(db, attempt.user_id, attempt.fingerprint)
    return earlier.game_id if earlier and attempt.received_at - earlier.at < RETRY_WITHIN else None


def once(
    tx: GameTransaction, attempt: Attempt, work: Callable[[GameTransaction], bool]
) -> TypedCommand | None:
    """Do `work`, which says whether it changed the game. Mark the result answered once the person sees it."""
    db, table = tx.db, tx.table
    earlier = typed_commands.get(db, table.id, attempt.user_id)
    seat = table.seat_of(attempt.user_id)
    moved_at = max(earlier.at if earlier else 0, (seat.acted_at or 0) if seat else 0)
    if not attempt.acknowledged and moved_at > attempt.received_at:
        raise Overtaken
    if earlier and not _may_be_retried(tx, earlier):
        earlier = None
    if earlier and earlier.fingerprint == attempt.fingerprint:
        raise Repeated(earlier)
    before = table.last_move
    if not work(tx):
        return None
    picks = [move.option_id for move in history.moves(db, table.id, before)]
    # The same move in other words. Raising drops it with the transaction.
    if earlier and picks and earlier.picks == picks:
        raise Repeated(earlier)
    command = TypedCommand(table.id, attempt.user_id, attempt.fingerprint, picks, table.last_move, tx.now)
    typed_commands.put(db, command)
    return command


def _may_be_retried(tx: GameTransaction, command: TypedCommand) -> bool:
    return not command.answered and (tx.now - command.at < RETRY_WITHIN or tx.table.last_move == command.move)
