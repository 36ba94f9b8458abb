"""Reminding a person that a computer has their seat."""

from random import uniform

from bot.store import messages
from bot.store.records import Seat, Timer
from bot.tables.community.quiet_hours import after_waking_time, is_quiet_or_away
from bot.tables.durations import DAY, HOUR
from bot.tables.play import reminders
from bot.tables.transaction import GameTransaction

TIMER = "stand-in reminder"
FIRST_AFTER = DAY


def start(tx: GameTransaction, seat: Seat) -> None:
    tx.set_timer(TIMER, tx.now + FIRST_AFTER, seat.number)


def stop(tx: GameTransaction, seat: Seat) -> None:
    tx.clear_timer(TIMER, seat.number)


def remind(tx: GameTransaction, timer: Timer) -> None:
    """Each wait is twice the last, as with the reminders to move."""
    seat, now = tx.table.seats[timer.key], tx.now
    if not seat.user_id or not seat.computer:
        return
    person = tx.person(seat)
    if is_quiet_or_away(person, now):
        tx.set_timer(TIMER, after_waking_time(person, now, 0), seat.number, timer.count)
    elif now - timer.due_at > reminders.OUTAGE:
        tx.set_timer(TIMER, now + uniform(60, HOUR), seat.number, timer.count)
    else:
        sent = timer.count + 1
        last = sent == reminders.MOST_REMINDERS
        tx.queue(messages.StillStoodIn(seat.user_id, last), reminders.dm_or_table(tx, seat))
        if not last:
            tx.set_timer(TIMER, now + FIRST_AFTER * 2**sent, seat.number, sent)
