"""The clocks that run while a table waits for a person: reminders and the turn deadline."""

from math import inf
from random import uniform

from bot.store import timers
from bot.store.records import Person, Seat, Timer
from bot.tables.errors import Refusal
from bot.tables.hours import HOUR, after_waking_time, is_away, resting, waking_time
from bot.tables.sitting import Sitting, Who, seat_tag

REMINDER = "reminder"
DEADLINE = "deadline"
REMINDER_HOURS = (0, 6, 12, 24, 48)
DEADLINE_HOURS = (0, 12, 24, 48, 72, 168)
MOST_REMINDERS = 4
OUTAGE = 600.0
"""A timer this many seconds late was missed while the bot was down."""
NUDGE_AFTER = HOUR
NUDGE_EVERY = 12 * HOUR


def start_clocks(sitting: Sitting, seat: Seat) -> None:
    table = sitting.table
    stop_clocks(sitting, seat)
    wait = table.reminder_hours * HOUR
    if table.deadline_hours and len(table.people) > 1:
        due = after_waking_time(sitting.person(seat), sitting.now, table.deadline_hours * HOUR)
        sitting.set_timer(DEADLINE, due, seat.number)
        # Nobody should lose a turn to the computer without one reminder first.
        wait = min(wait or inf, table.deadline_hours * HOUR / 2)
    if wait:
        sitting.set_timer(REMINDER, sitting.now + wait, seat.number)


def stop_clocks(sitting: Sitting, seat: Seat) -> None:
    sitting.clear_timer(REMINDER, seat.number)
    sitting.clear_timer(DEADLINE, seat.number)


def dismiss(sitting: Sitting, seat: Seat) -> None:
    """Stop waiting for this person. If the game still needs them, they will be called afresh."""
    if seat.waiting_since is not None:
        seat.waiting_since = None
        stop_clocks(sitting, seat)


def reset_clocks(sitting: Sitting, seat: Seat, was: Person) -> None:
    """After a change of hours, keep the waking time that was left before the deadline."""
    person, now = sitting.person(seat), sitting.now
    if deadline := timers.get(sitting.db, sitting.table.id, DEADLINE, seat.number):
        left = waking_time(was, now, deadline.due_at)
        sitting.set_timer(DEADLINE, after_waking_time(person, now, left), seat.number, deadline.count)
    reminder = timers.get(sitting.db, sitting.table.id, REMINDER, seat.number)
    if reminder and is_away(was, now) and not is_away(person, now):
        due = min(reminder.due_at, now + sitting.table.reminder_hours * HOUR / 2)
        sitting.set_timer(REMINDER, due, seat.number, reminder.count)


def remind(sitting: Sitting, timer: Timer) -> None:
    seat, now = sitting.table.seats[timer.key], sitting.now
    person = sitting.person(seat)
    if resting(person, now):
        sitting.set_timer(REMINDER, after_waking_time(person, now, 0), seat.number, timer.count)
    elif now - timer.due_at > OUTAGE:
        sitting.set_timer(REMINDER, now + uniform(60, HOUR), seat.number, timer.count)
    else:
        sent = timer.count + 1
        last = sent == MOST_REMINDERS or not sitting.table.reminder_hours
        if not seat.held:
            _prod(sitting, seat, last=last)
        if not last:
            sitting.set_timer(
                REMINDER, now + sitting.table.reminder_hours * HOUR * 2**sent, seat.number, sent
            )


def nudge(sitting: Sitting, who: Who) -> list[str]:
    """Remind everyone who is holding the game up. Returns what became of each."""
    sitting.require_running()
    table = sitting.table
    if not who.moderates(table):
        sitting.seat_of(who)
    if table.paused:
        raise Refusal("This game is paused.")
    others = [seat for seat in table.awaited if seat.user_id != who.id]
    if not others:
        raise Refusal("The game is waiting for you." if table.awaited else "The game is waiting for nobody.")
    return [_nudge(sitting, seat, who) for seat in others]


def _nudge(sitting: Sitting, seat: Seat, who: Who) -> str:
    person, now, name = sitting.person(seat), sitting.now, seat_tag(seat)
    allowed = max((seat.waiting_since or now) + NUDGE_AFTER, (seat.nudged_at or 0) + NUDGE_EVERY)
    if is_away(person, now):
        return f"{name} is away, and is back {moment(person.away_until or now)}."
    if allowed > now:
        return f"It is too soon to nudge {name}. You can {moment(allowed)}."
    if resting(person, now):
        return f"{name} has quiet hours now. They end {moment(after_waking_time(person, now, 0))}."
    seat.nudged_at = now
    # The answer is the same if an order is about to reply, or a nudge would show that there is one.
    if not seat.held:
        _prod(sitting, seat, by=who.id)
    return f"I have nudged {name}."


def _prod(sitting: Sitting, seat: Seat, last: bool = False, by: int | None = None) -> None:
    to = seat.user_id if sitting.person(seat).takes_dms else None
    sitting.owe("reminder", to, user=seat.user_id, call=seat.called_move, last=last, by=by)


def moment(when: float) -> str:
    """How a notice gives a time: each reader sees it as "in 3 hours"."""
    return f"{{t{int(when)}}}"
