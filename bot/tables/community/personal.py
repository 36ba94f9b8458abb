"""What is one person's own: settings, time away, notes and watching."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.store import games, people
from bot.store.records import Person, Table
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.play import clocks, reminders
from bot.tables.service import Tables
from bot.tables.transaction import GameTransaction

LONGEST_AWAY_DAYS = 60


class Clock(NamedTuple):
    """A person's clock in one game."""

    table: Table
    fixed_due: float | None
    """When it runs out, if it is running in a game in which their settings cannot put that off."""
    leave_left: float | None


def clocks_of(db: Connection, user_id: int, now: float) -> list[Clock]:
    """In each of their running games with other people, if it has a clock, is rated or is in an event."""
    found = []
    for table in games.of_user(db, user_id):
        seat = table.seat_of(user_id)
        playing = table.status == "running" and len(table.people) > 1
        if seat and seat.present and playing and (clocks.apply_to(table) or clocks.is_strict(table)):
            due = clocks.due(db, table.id, seat.number) if clocks.is_strict(table) else None
            found.append(Clock(table, due, clocks.leave_left(table, seat, now)))
    return found


async def update(tables: Tables, user_id: int, notice: str = "", **changes: Any) -> Person:
    """Change settings and, in the same transaction, the timers of each game that waits for this person."""
    now = tables.clock()

    def write(db: Connection) -> tuple[Person, list[GameTransaction]]:
        was = people.get(db, user_id)
        person = replace(was, **changes)
        people.save(db, person)

        def adjust(tx: GameTransaction) -> None:
            seat = tx.table.seat_of(user_id)
            if seat and seat.waiting_since is not None:
                reminders.reschedule_timers(tx, seat, was)
            if notice and len(tx.table.people) > 1:
                tx.announce(notice)

        running = [table.id for table in games.of_user(db, user_id) if table.status == "running"]
        return person, [tables.apply_change(db, game_id, now, adjust)[0] for game_id in running]

    person, transactions = await tables.db.write(write)
    for tx in transactions:
        tables.after_commit(tx)
    return person


def write_note(tx: GameTransaction, caller: Caller, line: str, clear: bool) -> str:
    """Notes belong to the person, not the seat: a substitute does not get them."""
    db, game_id = tx.db, tx.table.id
    kept = "" if clear else people.note(db, game_id, caller.id)
    note = "\n".join(part for part in (kept, " ".join(line.split())) if part)
    limits.check_note(note)
    people.save_note(db, game_id, caller.id, note)
    return note


def toggle_watching(tx: GameTransaction, caller: Caller) -> bool:
    tx.require_running()
    db, game_id = tx.db, tx.table.id
    if tx.table.seat_of(caller.id):
        raise Refusal("You are playing in this game.")
    watchers = people.watchers(db, game_id)
    watching = caller.id not in watchers
    if watching:
        limits.check_new_watcher(len(watchers))
        people.reopen_dms(db, caller.id)
    people.set_watching(db, game_id, caller.id, watching)
    return watching
