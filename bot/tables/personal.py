"""What is one person's own: settings, time away, notes and watching."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from bot.store import games, people
from bot.store.records import Person
from bot.tables import limits, reminders
from bot.tables.errors import Refusal
from bot.tables.service import Tables
from bot.tables.sitting import Sitting, Who

LONGEST_AWAY_DAYS = 60


async def update(tables: Tables, user_id: int, notice: str = "", **changes: Any) -> Person:
    """Change settings and, in the same transaction, the clocks of each game that waits for this person."""
    now = tables.clock()

    def write(db: Connection) -> tuple[Person, list[Sitting]]:
        was = people.get(db, user_id)
        person = replace(was, **changes)
        people.save(db, person)

        def adjust(sitting: Sitting) -> None:
            seat = sitting.table.seat_of(user_id)
            if seat and seat.waiting_since is not None:
                reminders.reset_clocks(sitting, seat, was)
            if notice and len(sitting.table.people) > 1:
                sitting.announce(notice)

        running = [table.id for table in games.of_user(db, user_id) if table.status == "running"]
        return person, [tables.sit(db, game_id, now, adjust)[0] for game_id in running]

    person, sittings = await tables.db.write(write)
    for sitting in sittings:
        tables.follow_up(sitting)
    return person


def write_note(sitting: Sitting, who: Who, line: str, clear: bool) -> str:
    """Notes belong to the person, not the seat: a substitute does not get them."""
    db, game_id = sitting.db, sitting.table.id
    kept = "" if clear else people.note(db, game_id, who.id)
    note = "\n".join(part for part in (kept, " ".join(line.split())) if part)
    limits.check_note(note)
    people.save_note(db, game_id, who.id, note)
    return note


def toggle_watching(sitting: Sitting, who: Who) -> bool:
    sitting.require_running()
    db, game_id = sitting.db, sitting.table.id
    if sitting.table.seat_of(who.id):
        raise Refusal("You are playing in this game.")
    watchers = people.watchers(db, game_id)
    watching = who.id not in watchers
    if watching:
        limits.check_new_watcher(len(watchers))
        people.reopen_dms(db, who.id)
    people.set_watching(db, game_id, who.id, watching)
    return watching
