"""A seat's clocks, which run while the game waits for it: the turn deadline and the time bank.

Both count waking time, by the hours that the seat had when they started. In a rated or event game those
hours hold until the clocks stop, so that nobody can put off a deadline which is already running.
"""

from sqlite3 import Connection

import rules
from bot.store import timers
from bot.store.records import Person, Seat, Table
from bot.tables.community.quiet_hours import Hours, after_waking_time, waking_time
from bot.tables.durations import DAY, HOUR
from bot.tables.pace import DEFAULT_LEAVE_DAYS
from bot.tables.transaction import GameTransaction

DEADLINE_TIMER = "deadline"
BANK_TIMER = "bank"
WARNING_TIMER = "bank warning"
SMALLEST_BANK = HOUR
"""No turn begins with less, so that somebody who is back after running out can move at all."""
SUBSTITUTES_BANK = DAY
WARN_BEFORE = 6 * HOUR
BEAT = 600.0
"""While any bank runs, the bot notes this often that it is up. See `downtime`."""


def is_strict(table: Table) -> bool:
    """Whether it is a rated or an event game."""
    rated = table.rated and table.players > 1 and not rules.engine(table.game).cooperative
    return rated or table.tournament_id is not None


def apply_to(table: Table) -> bool:
    """No clock runs for the last person at a table."""
    return bool(table.deadline_hours or table.bank_hours) and len(table.people) > 1


def leave_days(table: Table) -> int | None:
    """Each seat's allowance; None for no limit."""
    return DEFAULT_LEAVE_DAYS if table.leave_days is None and is_strict(table) else table.leave_days


def leave_left(table: Table, seat: Seat, now: float) -> float | None:
    days = leave_days(table)
    return None if days is None else max(0.0, days * DAY - seat.leave_used - _on_leave_for(seat, now))


def bank_left(table: Table, seat: Seat, now: float) -> float:
    if seat.bank is None:
        return table.bank_hours * HOUR
    if seat.clock_since is None or (hours := running_hours(seat)) is None:
        return seat.bank
    return max(0.0, seat.bank - waking_time(hours, seat.clock_since, now))


def running_hours(seat: Seat) -> Hours | None:
    return Hours(*seat.clock_hours) if seat.clock_hours else None


def due(db: Connection, game_id: int, seat: int) -> float | None:
    """When a computer stands in: at the deadline or the end of the bank, whichever is first."""
    running = (timers.get(db, game_id, kind, seat) for kind in (DEADLINE_TIMER, BANK_TIMER))
    return min((timer.due_at for timer in running if timer), default=None)


def start(tx: GameTransaction, seat: Seat) -> None:
    table = tx.table
    if table.bank_hours:
        table.add_increment(seat, tx.game.turn)
        seat.bank = max(bank_left(table, seat, tx.now), SMALLEST_BANK)
    _run(tx, seat, _within_allowance(tx, seat), table.deadline_hours * HOUR or None, warn=True)


def stop(tx: GameTransaction, seat: Seat) -> None:
    tx.clear_timer(DEADLINE_TIMER, seat.number)
    if seat.clock_since is None:
        return
    if seat.bank is not None:
        seat.bank = bank_left(tx.table, seat, tx.now)
        tx.clear_timer(BANK_TIMER, seat.number)
        tx.clear_timer(WARNING_TIMER, seat.number)
    seat.leave_used += _on_leave_for(seat, tx.now)
    seat.clock_since = seat.clock_hours = None


def follow_new_hours(tx: GameTransaction, seat: Seat, was: Person) -> None:
    """Keep the waking time that was left. In a strict game, all that can change is that leave ends sooner."""
    table, now = tx.table, tx.now
    if due(tx.db, table.id, seat.number) is None:
        return
    old = running_hours(seat) or Hours.of(was)
    deadline = timers.get(tx.db, table.id, DEADLINE_TIMER, seat.number)
    unwarned = timers.get(tx.db, table.id, WARNING_TIMER, seat.number) is not None
    kept = old._replace(away_until=min(old.away_until or now, tx.person(seat).away_until or now))
    stop(tx, seat)
    hours = kept if is_strict(table) else _within_allowance(tx, seat)
    _run(tx, seat, hours, waking_time(old, now, deadline.due_at) if deadline else None, unwarned)


def skip_downtime(tx: GameTransaction, last_up: float) -> None:
    """No bank is charged for the time since `last_up`, as nobody could move."""
    for seat in tx.table.seats:
        if seat.bank is not None and seat.clock_since is not None and (hours := running_hours(seat)):
            seat.bank = max(bank_left(tx.table, seat, last_up), SMALLEST_BANK)
            seat.leave_used += _on_leave_for(seat, last_up)
            seat.clock_since = tx.now
            _set_bank_timers(
                tx, seat, hours, timers.get(tx.db, tx.table.id, WARNING_TIMER, seat.number) is not None
            )


def top_up_for_substitute(table: Table, seat: Seat) -> None:
    if seat.bank is not None:
        seat.bank = max(seat.bank, min(SUBSTITUTES_BANK, table.bank_hours * HOUR))


def _run(tx: GameTransaction, seat: Seat, hours: Hours, deadline_left: float | None, warn: bool) -> None:
    seat.clock_since, seat.clock_hours = tx.now, list(hours)
    if deadline_left is not None:
        tx.set_timer(DEADLINE_TIMER, after_waking_time(hours, tx.now, deadline_left), seat.number)
    _set_bank_timers(tx, seat, hours, warn)


def _set_bank_timers(tx: GameTransaction, seat: Seat, hours: Hours, warn: bool) -> None:
    if seat.bank is None:
        return
    tx.set_timer(BANK_TIMER, after_waking_time(hours, tx.now, seat.bank), seat.number)
    if warn:
        warn_after = seat.bank - min(WARN_BEFORE, seat.bank / 2)
        tx.set_timer(WARNING_TIMER, after_waking_time(hours, tx.now, warn_after), seat.number)
    tx.wake_at(tx.now + BEAT)


def _within_allowance(tx: GameTransaction, seat: Seat) -> Hours:
    hours, left = Hours.of(tx.person(seat)), leave_left(tx.table, seat, tx.now)
    if left is None or hours.away_until is None:
        return hours
    return hours._replace(away_until=min(hours.away_until, tx.now + left))


def _on_leave_for(seat: Seat, now: float) -> float:
    """Leave is used up only while the game is waiting for the seat."""
    hours = running_hours(seat)
    if hours is None or hours.away_until is None or seat.clock_since is None:
        return 0.0
    return max(0.0, min(now, hours.away_until) - seat.clock_since)
