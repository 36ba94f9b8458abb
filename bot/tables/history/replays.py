"""Looking back through stored snapshots. No move is played again, so a rules fix changes nothing here."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

import rules
from bot.store import history, messages, outbox, results
from bot.store.records import NOTICE, LoggedEvent, Snapshot, Table
from bot.tables.durations import DAY
from bot.tables.errors import Refusal
from bot.tables.tags import time_tag
from bot.tables.transaction import GameTransaction, load_table
from rules.core.events import PASS
from rules.core.text import seat_tag

ANIMATIONS_QUEUED = 4
"""Each takes one of the sender's `GAMES_AT_ONCE` while it waits, and turns need the rest."""
STUCK_AFTER = 600.0


@dataclass(frozen=True, slots=True)
class ReplayStep:
    table: Table
    snapshots: list[Snapshot]
    index: int
    view: rules.View | None
    """Public, unless a seat's was asked for once the game is over. None if it can no longer be read."""
    before: rules.View | None
    events: list[LoggedEvent]


@dataclass(frozen=True, slots=True)
class RecapView:
    table: Table
    rounds: list[tuple[int, rules.View]]
    """The public view as each round ended, after the set-up as round 0."""
    hands: list[rules.View]
    """Each seat's last view."""
    ending: results.Ending
    seats: list[results.SeatResult]


def snapshots(db: Connection, table: Table) -> list[Snapshot]:
    """While the game runs, none that is later than its last post. Each `round` is as players count it."""
    if table.started_at is None:
        raise Refusal("That game has not begun.")
    kind = rules.engine(table.game).round_kind
    starts = [e.number for e in history.all_events(db, table.id) if e.kind == kind and not e.undone]
    first = rounds_before(table)
    stored = [
        snapshot._replace(round=first + bisect_right(starts, snapshot.event))
        for snapshot in history.snapshots(db, table.id)
    ]
    return (
        stored if table.ended_at else [snapshot for snapshot in stored if snapshot.move <= table.posted_move]
    )


def rounds_before(table: Table) -> int:
    """The rounds that had begun before the game's own log."""
    return origin.round if (origin := table.origin) else 0


def origin_words(table: Table) -> str:
    """Where a game began, if not with its set-up."""
    if (origin := table.origin) is None:
        return ""
    when = f"{rules.engine(table.game).round_name.lower()} {origin.round}" if origin.round else "the set-up"
    unseen = "Everything hidden" if origin.seat is None else f"All that {seat_tag(origin.seat)} could not see"
    where = f"step {origin.step} of game #{origin.game_id}, in {when}"
    return f"This game began at {where}. {unseen} was dealt afresh."


def view_at(db: Connection, snapshot: Snapshot, seat: int | None = None) -> rules.View | None:
    try:
        return history.snapshot_game(db, snapshot.id).view(seat)
    except rules.RulesError:
        return None


def step(db: Connection, game_id: int, index: int, seat: int | None = None) -> ReplayStep:
    table = load_table(db, game_id)
    found = snapshots(db, table)
    index = min(max(index, 0), len(found) - 1)
    after, up_to = found[index - 1].event if index else 0, found[index].event
    if table.ended_at:
        events = [e for e in history.all_events(db, game_id, after) if e.number <= up_to and not e.undone]
    else:
        events, seat = history.events(db, game_id, None, after, up_to), None
    story = [event for event in events if event.kind not in (PASS, NOTICE)] or events
    before = view_at(db, found[index - 1]) if index and seat is None else None
    return ReplayStep(table, found, index, view_at(db, found[index], seat), before, story)


def index_after(found: list[Snapshot], move: int) -> int:
    """A button holds a step by its move, whose number is never used again, even after an undo."""
    for index, snapshot in enumerate(found):
        if snapshot.move == move:
            return index
    raise Refusal("That position has since been taken back. /replay shows the game as it stands.")


def step_after(db: Connection, game_id: int, move: int, seat: int | None = None) -> ReplayStep:
    return step(db, game_id, index_after(snapshots(db, load_table(db, game_id)), move), seat)


def round_starts(found: list[Snapshot]) -> dict[int, int]:
    """Each round's first snapshot, as an index."""
    starts: dict[int, int] = {}
    for index, snapshot in enumerate(found):
        starts.setdefault(snapshot.round, index)
    return starts


def result_of(table: Table) -> rules.Result:
    stored = table.result or {}
    return rules.Result(tuple(map(tuple, stored["ranking"])), tuple(stored["winners"]), stored["reason"])


def counted_result(table: Table, seats: Sequence[results.SeatResult]) -> rules.Result:
    """The board's result, but with whoever dropped out in last place."""
    result, began = result_of(table), [seat for seat in seats if not seat.substitute]
    if rules.engine(table.game).cooperative or not any(seat.dropped for seat in began):
        return result
    last = [seat.seat for seat in began if seat.dropped]
    ranking = [tuple(seat for seat in group if seat not in last) for group in result.ranking]
    winners = tuple(seat.seat for seat in began if seat.won) or result.winners
    return rules.Result((*filter(None, ranking), tuple(last)), winners, result.reason)


def recap(db: Connection, game_id: int) -> RecapView:
    table = load_table(db, game_id)
    found = snapshots(db, table)
    # A round's last points are scored by the pick that begins the next.
    ends = {n - 1: found[index] for n, index in round_starts(found).items() if n > 1}
    ends = {max(found[0].round - 1, 0): found[0]} | ends
    ends.pop(found[-1].round, None)
    rounds = [(number, view) for number, snapshot in ends.items() if (view := view_at(db, snapshot))]
    game = history.unpack(history.position(db, game_id))
    rounds.append((found[-1].round, game.view(None)))
    hands = [game.view(seat.number) for seat in table.seats]
    return RecapView(table, rounds, hands, results.ending(db, game_id), results.to_show(db, game_id))


def queue_recap(tx: GameTransaction) -> None:
    if tx.table.status == "finished":
        tx.queue(messages.Recap())


def ask_animation(tx: GameTransaction) -> None:
    """Once a day at most, as it is the costliest thing that anyone can ask for."""
    if tx.table.ended_at is None or tx.table.started_at is None:
        raise Refusal("A game can be animated once it is over.")
    ending = results.ending(tx.db, tx.table.id)
    if ending.animated_at is not None and tx.now - ending.animated_at < DAY:
        raise Refusal(
            f"The animation was asked for {time_tag(ending.animated_at)}. "
            "It is in the game's thread, or on its way there."
        )
    if outbox.unsent_animations(tx.db, tx.now - STUCK_AFTER) >= ANIMATIONS_QUEUED:
        raise Refusal("I am busy drawing other games' animations. Try again in a few minutes.")
    ending.animated_at = tx.now
    results.put_ending(tx.db, ending)
    tx.queue(messages.Animation())
