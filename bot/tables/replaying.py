"""Looking back through stored snapshots. No move is played again, so a rules fix changes nothing here."""

from dataclasses import dataclass
from sqlite3 import Connection

import rules
from bot.store import archive, history, results
from bot.store.records import NOTICE, Logged, Snapshot, Table
from bot.tables.errors import Refusal
from bot.tables.hours import DAY
from bot.tables.sitting import Sitting, load_table
from rules.core.events import PASS

ANIMATIONS_QUEUED = 4
"""Each holds one of delivery's places while it waits, and turns must keep theirs."""
STUCK_AFTER = 600.0


@dataclass(frozen=True, slots=True)
class Step:
    table: Table
    stops: list[Snapshot]
    index: int
    view: rules.View | None
    """Public, unless a seat's was asked for once the game is over. None if it can no longer be read."""
    before: rules.View | None
    events: list[Logged]


@dataclass(frozen=True, slots=True)
class Recap:
    table: Table
    rounds: list[tuple[int, rules.View]]
    """The public view as each round ended, after the set-up as round 0."""
    hands: list[rules.View]
    """Each seat's last view."""
    ending: results.Ending
    seats: list[results.SeatResult]


def stops(db: Connection, table: Table) -> list[Snapshot]:
    """While the game runs, none that is later than its last post."""
    if table.started_at is None:
        raise Refusal("That game has not begun.")
    stored = history.snapshots(db, table.id)
    return stored if table.ended_at else [stop for stop in stored if stop.move <= table.posted_move]


def view_at(db: Connection, stop: Snapshot, seat: int | None = None) -> rules.View | None:
    try:
        return history.snapshot_game(db, stop.id).view(seat)
    except rules.RulesError:
        return None


def step(db: Connection, game_id: int, index: int, seat: int | None = None) -> Step:
    table = load_table(db, game_id)
    found = stops(db, table)
    index = min(max(index, 0), len(found) - 1)
    after, up_to = found[index - 1].event if index else 0, found[index].event
    if table.ended_at:
        events = [e for e in history.all_events(db, game_id, after) if e.number <= up_to and not e.undone]
    else:
        events, seat = history.events(db, game_id, None, after, up_to), None
    told = [event for event in events if event.kind not in (PASS, NOTICE)] or events
    before = view_at(db, found[index - 1]) if index and seat is None else None
    return Step(table, found, index, view_at(db, found[index], seat), before, told)


def round_starts(found: list[Snapshot]) -> dict[int, int]:
    """Each round's first stop, as an index."""
    starts: dict[int, int] = {}
    for index, stop in enumerate(found):
        starts.setdefault(stop.round, index)
    return starts


def recap(db: Connection, game_id: int) -> Recap:
    table = load_table(db, game_id)
    found = stops(db, table)
    # A round's last points are scored by the pick that begins the next.
    ends = {0: found[0]} | {n - 1: found[index] for n, index in round_starts(found).items() if n > 1}
    ends.pop(found[-1].round, None)
    rounds = [(number, view) for number, stop in ends.items() if (view := view_at(db, stop))]
    game = history.unpack(history.position(db, game_id))
    rounds.append((found[-1].round, game.view(None)))
    hands = [game.view(seat.number) for seat in table.seats]
    return Recap(table, rounds, hands, results.ending(db, game_id), results.of_game(db, game_id))


def ask_animation(sitting: Sitting) -> None:
    """Once a day at most, as it is the costliest thing that anyone can ask for."""
    if sitting.table.ended_at is None or sitting.table.started_at is None:
        raise Refusal("A game can be animated once it is over.")
    ending = results.ending(sitting.db, sitting.table.id)
    if ending.animated_at is not None and sitting.now - ending.animated_at < DAY:
        raise Refusal(
            f"The animation was asked for {{t{int(ending.animated_at)}}}. "
            "It is in the game's thread, or on its way there."
        )
    if archive.animations_owed(sitting.db, sitting.now - STUCK_AFTER) >= ANIMATIONS_QUEUED:
        raise Refusal("I am busy drawing other games' animations. Try again in a few minutes.")
    ending.animated_at = sitting.now
    results.put_ending(sitting.db, ending)
    sitting.owe("animation")
