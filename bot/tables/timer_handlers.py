"""What happens when each kind of stored timer is due."""

from collections.abc import Callable

from bot.store import tournaments
from bot.store.records import ServerTimer, Timer
from bot.store.sqlite.restoring import RESTORED_TIMER
from bot.tables.community import seat_pings
from bot.tables.governance import absence, stand_in_reminders, votes
from bot.tables.history import restored_games
from bot.tables.lobby import invitations, lobbies, queues
from bot.tables.play import clocks, computers, orders, reminders, turn_flow
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tournaments import updates
from bot.tables.transaction import GameTransaction

RESEND_TIMER = "deliver"


def _resend(tx: GameTransaction | ServerTransaction, timer: Timer | ServerTimer) -> None:
    """A postponed message is due, so the outbox's sender must look at this game or server again."""
    tx.has_messages_due = True


TIMER_HANDLERS: dict[str, Callable[[GameTransaction, Timer], None]] = {
    lobbies.EXPIRY_TIMER: lobbies.expire,
    invitations.EXPIRY_TIMER: invitations.expire,
    reminders.REMINDER_TIMER: reminders.remind,
    clocks.DEADLINE_TIMER: absence.deadline_passed,
    clocks.BANK_TIMER: absence.deadline_passed,
    clocks.WARNING_TIMER: reminders.warn_of_low_bank,
    reminders.CHECK_TIMER: lambda tx, timer: reminders.check_deadlines(tx),
    stand_in_reminders.TIMER: stand_in_reminders.remind,
    orders.DELAY_TIMER: orders.follow_after_delay,
    turn_flow.COMPUTER_TIMER: computers.retry,
    votes.CLOSING_TIMER: votes.close_on_timer,
    RESEND_TIMER: _resend,
    RESTORED_TIMER: restored_games.announce,
}
"""Each runs in the transaction that removes its timer, so it happens exactly once."""

SERVER_TIMER_HANDLERS: dict[str, Callable[[ServerTransaction, ServerTimer], None]] = {
    tournaments.TIMER: updates.on_timer,
    seat_pings.PING_TIMER: seat_pings.ping,
    queues.TIMER: queues.on_timer,
    RESEND_TIMER: _resend,
}
