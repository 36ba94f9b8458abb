"""The timers that run while a game waits for a person: its reminders, and the `clocks`."""

from math import inf
from random import uniform

from bot.store import outbox, timers
from bot.store.messages import LowBank, Reminder
from bot.store.records import Person, Seat, Timer
from bot.tables.caller import Caller
from bot.tables.community.quiet_hours import Hours, after_waking_time, is_away, is_quiet_or_away
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal
from bot.tables.play import clocks
from bot.tables.tags import occupant_tag, time_tag
from bot.tables.transaction import GameTransaction

REMINDER_TIMER = "reminder"
CHECK_TIMER = "check deadlines"
"""Set by an upgrade of the database, for a game that lacks a deadline."""
REMINDER_HOURS = (0, 6, 12, 24, 48)
DEADLINE_HOURS = (0, 12, 24, 48, 72, 168)
MOST_REMINDERS = 4
OUTAGE = 600.0
"""A timer this many seconds late was missed while the bot was down."""
NUDGE_AFTER = HOUR
NUDGE_EVERY = 12 * HOUR


def start_timers(tx: GameTransaction, seat: Seat) -> None:
    clocks.stop(tx, seat)
    if clocks.apply_to(tx.table):
        clocks.start(tx, seat)
    start_reminders(tx, seat)


def start_reminders(tx: GameTransaction, seat: Seat) -> None:
    tx.clear_timer(REMINDER_TIMER, seat.number)
    wait = tx.table.reminder_hours * HOUR
    if deadline := timers.get(tx.db, tx.table.id, clocks.DEADLINE_TIMER, seat.number):
        # Nobody should lose a turn to the computer without one reminder first. A bank has its own warning.
        wait = min(wait or inf, tx.table.deadline_hours * HOUR / 2, (deadline.due_at - tx.now) / 2)
    if wait:
        tx.set_timer(REMINDER_TIMER, tx.now + wait, seat.number)


def check_deadlines(tx: GameTransaction) -> None:
    """Clocks stop while one person is left at the table, and start again when another is back."""
    table = tx.table
    for seat in table.awaited if (table.deadline_hours or table.bank_hours) and not table.paused else ():
        if not clocks.apply_to(table):
            clocks.stop(tx, seat)
        elif clocks.due(tx.db, table.id, seat.number) is None:
            start_timers(tx, seat)
            _announce_deadline(tx, seat)


def _announce_deadline(tx: GameTransaction, seat: Seat) -> None:
    due, person = clocks.due(tx.db, tx.table.id, seat.number), tx.person(seat)
    assert due is not None
    words = (
        f"The {'turn deadline' if tx.table.deadline_hours else 'time bank'} applies again. "
        f"Unless {occupant_tag(seat)} moves, a computer stands in {time_tag(due)}."
    )
    tx.announce(words, seat.user_id, held=seat.held, silent=is_quiet_or_away(person, tx.now))


def stop_timers(tx: GameTransaction, seat: Seat) -> None:
    tx.clear_timer(REMINDER_TIMER, seat.number)
    clocks.stop(tx, seat)


def stop_waiting_for(tx: GameTransaction, seat: Seat) -> None:
    """Stop waiting for this person. If the game still needs them, they will be called afresh."""
    if seat.waiting_since is not None:
        seat.waiting_since = None
        stop_timers(tx, seat)


def reschedule_timers(tx: GameTransaction, seat: Seat, was: Person) -> None:
    """After a change of quiet hours, time zone or time away."""
    person, now = tx.person(seat), tx.now
    clocks.follow_new_hours(tx, seat, was)
    reminder = timers.get(tx.db, tx.table.id, REMINDER_TIMER, seat.number)
    if reminder and is_away(was, now) and not is_away(person, now):
        due = min(reminder.due_at, now + tx.table.reminder_hours * HOUR / 2)
        tx.set_timer(REMINDER_TIMER, due, seat.number, reminder.count)


def remind(tx: GameTransaction, timer: Timer) -> None:
    seat, now = tx.table.seats[timer.key], tx.now
    # Somebody whose clock runs although they are away must still hear of it.
    hours = clocks.running_hours(seat) or Hours.of(tx.person(seat))
    if is_quiet_or_away(hours, now):
        tx.set_timer(REMINDER_TIMER, after_waking_time(hours, now, 0), seat.number, timer.count)
    elif now - timer.due_at > OUTAGE:
        tx.set_timer(REMINDER_TIMER, now + uniform(60, HOUR), seat.number, timer.count)
    else:
        sent = timer.count + 1
        last = sent == MOST_REMINDERS or not tx.table.reminder_hours
        if not seat.held:
            _queue_reminder(tx, seat, last=last)
        if not last:
            tx.set_timer(REMINDER_TIMER, now + tx.table.reminder_hours * HOUR * 2**sent, seat.number, sent)


def warn_of_low_bank(tx: GameTransaction, timer: Timer) -> None:
    seat = tx.table.seats[timer.key]
    if seat.user_id and not seat.held:
        tx.queue(LowBank(seat.user_id, seat.called_move), dm_or_table(tx, seat))


def nudge(tx: GameTransaction, caller: Caller) -> list[str]:
    """Remind everyone who is holding the game up. Returns what became of each."""
    tx.require_running()
    table = tx.table
    if not caller.moderates(table):
        tx.seat_of(caller)
    if table.paused:
        raise Refusal("This game is paused.")
    others = [seat for seat in table.awaited if seat.user_id != caller.id]
    if not others:
        raise Refusal("The game is waiting for you." if table.awaited else "The game is waiting for nobody.")
    return [_nudge(tx, seat, caller) for seat in others]


def _nudge(tx: GameTransaction, seat: Seat, caller: Caller) -> str:
    person, now, name = tx.person(seat), tx.now, occupant_tag(seat)
    allowed = max((seat.waiting_since or now) + NUDGE_AFTER, (seat.nudged_at or 0) + NUDGE_EVERY)
    if is_away(person, now):
        return f"{name} is away, and is back {time_tag(person.away_until or now)}."
    if allowed > now:
        return f"It is too soon to nudge {name}. You can {time_tag(allowed)}."
    if is_quiet_or_away(person, now):
        return f"{name} has quiet hours now. They end {time_tag(after_waking_time(person, now, 0))}."
    seat.nudged_at = now
    # The answer is the same if an order is about to reply, or a nudge would show that there is one.
    if not seat.held:
        tx.keep_name(caller)
        _queue_reminder(tx, seat, by=caller.id)
    return f"I have nudged {name}."


def _queue_reminder(tx: GameTransaction, seat: Seat, last: bool = False, by: int | None = None) -> None:
    tx.queue(Reminder(seat.user_id or 0, seat.called_move, last, by), dm_or_table(tx, seat))


def dm_or_table(tx: GameTransaction, seat: Seat) -> int | None:
    """The `to` of a message that must reach the seat's person."""
    by_dm = tx.person(seat).takes_dms and not outbox.dms_are_stuck(tx.db, tx.table.id, seat.user_id or 0)
    return seat.user_id if by_dm else None
