"""A finished game's review: asking for it, storing the work on it, and reading it."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import games, history, messages, people, results, reviews
from bot.store.records import Snapshot, Table
from bot.store.reviews import StoredReview
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.community.quiet_hours import is_quiet_or_away
from bot.tables.durations import DAY, HOUR
from bot.tables.errors import Refusal
from bot.tables.history import replays
from bot.tables.transaction import GameTransaction, load_table
from rules import computer
from rules.computer import review as shapes
from rules.computer.review import Disagreement, Review
from rules.core.text import listed

RECENT_GAMES = 25
MOST_FAILURES = 3
RETRY_AFTER = HOUR
"""A review that has failed can be asked for again after this long."""


@dataclass(frozen=True, slots=True)
class ReviewView:
    table: Table
    stored: StoredReview
    ahead: int
    """The reviews that come before it in the queue."""
    review: Review | None
    """None until it is ready."""
    void: bool
    judged_seats: set[int]
    """Those in which a person made any pick."""


class Work(NamedTuple):
    """All that the worker needs to take a review further."""

    game: str
    history: list[shapes.Snapshot]
    done: dict[str, str]


class Batch(NamedTuple):
    """A few seconds of that work."""

    answers: dict[str, str]
    progress: float
    review_json: str
    """Empty while any job is left."""


def why_not(table: Table) -> str:
    """Empty if the game can be reviewed."""
    if computer.reviewer(table.game) is None:
        titles = listed([rules.engine(game).title for game in rules.GAMES if computer.reviewer(game)])
        return f"I can review only {titles}. /replay steps through any game."
    if table.started_at is None:
        return "That game has not begun."
    if table.status == "running":
        return (
            "That game is being played, and a review would be advice that shows people's cards. "
            "Ask when it is over. /replay shows its public side now."
        )
    if table.status == "abandoned":
        return "That game was abandoned, and I review only one that was played to its end. /replay shows it."
    return ""


def meant(db: Connection, user_id: int, channel_id: int | None) -> Table | None:
    """With no game named: this thread's, or else the person's newest that can be reviewed."""
    here = games.in_thread(db, channel_id) if channel_id else None
    ended = () if here else games.of_user(db, user_id, ended=True, limit=RECENT_GAMES)
    return here or next((table for table in ended if not why_not(table)), None)


def look(db: Connection, game_id: int) -> ReviewView | None:
    """None if nobody has asked for it."""
    table = _reviewable(load_table(db, game_id))
    stored = _of_this_ending(db, table)
    if stored is None:
        return None
    ahead = reviews.queue(db).index(game_id) if stored.state == "waiting" else 0
    review = Review.model_validate_json(stored.review_json) if stored.state == "ready" else None
    void = results.ending(db, game_id).void
    return ReviewView(table, stored, ahead, review, void, history.seats_played_by_people(db, game_id))


def needs_asking(stored: StoredReview | None, now: float) -> bool:
    return stored is None or (stored.state == "failed" and now >= stored.asked_at + RETRY_AFTER)


def ask(tx: GameTransaction, caller: Caller) -> None:
    """Put it in the queue, unless it is there or is ready."""
    db, table = tx.db, _reviewable(tx.table)
    stored = _of_this_ending(db, table)
    if not needs_asking(stored, tx.now):
        return
    queue, own = reviews.queue(db), reviews.requests_since(db, caller.id, tx.now - DAY)
    limits.check_new_review(
        own_today=len(own),
        own_waiting=len(own.keys() & queue),
        in_server=reviews.waiting_in_server(db, table.guild_id),
        in_all=len(queue),
    )
    if stored is None:
        reviews.clear_answers(db, table.id)
    reviews.put(
        db, StoredReview(table.id, table.last_move, tx.now, progress=stored.progress if stored else 0)
    )
    reviews.add_request(db, table.id, caller.id, tx.now)


def next_waiting(db: Connection) -> StoredReview | None:
    queue = reviews.queue(db)
    return reviews.get(db, queue[0]) if queue else None


def work_for(db: Connection, game_id: int) -> Work:
    """It unpacks every snapshot, so it is for `Database.slow_read`."""
    table = _reviewable(load_table(db, game_id))
    found = history.snapshots(db, game_id)
    steps = zip(found, _picks_after_each(db, game_id, found), strict=True)
    played = [shapes.Snapshot(history.snapshot_save(db, step.id), picks) for step, picks in steps]
    return Work(table.game, played, reviews.answers(db, game_id))


def store(tx: GameTransaction, begun: StoredReview, batch: Batch, watching: Collection[int]) -> bool:
    """Returns whether more work on it is wanted."""
    db, stored = tx.db, _still_waiting(tx.db, begun)
    if stored is None:
        return False
    stored.progress, stored.failures = batch.progress, 0
    if batch.review_json:
        stored.state, stored.review_json = "ready", batch.review_json
        reviews.clear_answers(db, stored.game_id)
        _announce(tx, watching, failed=False)
    else:
        reviews.add_answers(db, stored.game_id, batch.answers)
    reviews.put(db, stored)
    return stored.state == "waiting"


def note_failure(tx: GameTransaction, begun: StoredReview, watching: Collection[int]) -> None:
    """After a few in a row it leaves the queue, so that it holds up no other. Its answers are kept."""
    if stored := _still_waiting(tx.db, begun):
        stored.failures += 1
        if stored.failures >= MOST_FAILURES:
            stored.state, stored.asked_at = "failed", tx.now
            _announce(tx, watching, failed=True)
        reviews.put(tx.db, stored)


def decision_at(db: Connection, table: Table, found: Disagreement) -> tuple[Snapshot, shapes.Snapshot]:
    """The step of the replay before a disagreement, and that step as `Reviewer.position` takes it."""
    steps = history.snapshots(db, table.id)[found.step : found.step + 2]
    picks = _picks_after_each(db, table.id, steps)[0]
    return steps[0], shapes.Snapshot(history.snapshot_save(db, steps[0].id), picks)


def view_for_chart(db: Connection, table: Table, review: Review) -> rules.View | None:
    if not review.chances:
        return None
    return replays.view_at(db, history.snapshots(db, table.id)[review.chances[-1].step])


def _announce(tx: GameTransaction, watching: Collection[int], failed: bool) -> None:
    """Those who are `watching` see their own answer change, and need no ping."""
    asker = reviews.asker(tx.db, tx.table.id)
    ping = None if asker in watching else asker
    silent = not ping or is_quiet_or_away(people.get(tx.db, ping), tx.now)
    tx.queue(messages.ReviewEnded(ping, silent, failed))


def _reviewable(table: Table) -> Table:
    if why := why_not(table):
        raise Refusal(why)
    return table


def _of_this_ending(db: Connection, table: Table) -> StoredReview | None:
    stored = reviews.get(db, table.id)
    return stored if stored and stored.last_move == table.last_move else None


def _still_waiting(db: Connection, begun: StoredReview) -> StoredReview | None:
    """None if the game was rewound or erased while the worker was busy."""
    stored = reviews.get(db, begun.game_id)
    return stored if stored and (stored.state, stored.last_move) == ("waiting", begun.last_move) else None


def _picks_after_each(db: Connection, game_id: int, steps: list[Snapshot]) -> list[tuple[shapes.Pick, ...]]:
    """From each snapshot to the next. A standing order's pick is its player's, and a stand-in's is not."""
    ends = [step.move for step in steps]
    picks: list[list[shapes.Pick]] = [[] for _ in steps]
    for move in history.moves(db, game_id, ends[0]):
        if not move.undone and move.number <= ends[-1]:
            pick = shapes.Pick(move.seat, move.option_id, judged=move.source != "computer")
            picks[bisect_left(ends, move.number) - 1].append(pick)
    return [tuple(each) for each in picks]
