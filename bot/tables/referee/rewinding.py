"""Taking a game back to the start of an earlier turn, even after it has ended."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import history, messages, outbox, results, reviews, tournaments
from bot.store.records import Table
from bot.tables.caller import Caller
from bot.tables.community import ratings
from bot.tables.errors import Refusal, Stale
from bot.tables.governance import absence, pausing, stand_in_reminders, votes
from bot.tables.play import reminders
from bot.tables.referee import rulings, turns
from bot.tables.referee.turns import Turn
from bot.tables.transaction import GameTransaction, load_table
from rules.core.text import counted

_ABOUT_THE_END = (
    messages.LastPost,
    messages.Recap,
    messages.Abandoned,
    messages.GameOver,
    messages.Animation,
    messages.ReviewEnded,
)


class Plan(NamedTuple):
    """All of it is public."""

    table: Table
    turn: Turn
    reason: str
    effects: list[str]


def begin(tx: GameTransaction, caller: Caller, reason: str) -> int:
    key = rulings.draft(tx, caller, reason)
    _require_players(tx.table)
    return key


def choices(db: Connection, game_id: int, caller: Caller, key: int) -> tuple[Table, list[Turn]]:
    table = load_table(db, game_id)
    rulings.reason_of(db, table, caller, key)
    return table, turns.of_game(db, table)


def plan(db: Connection, game_id: int, caller: Caller, key: int, snapshot_id: int) -> Plan:
    table = load_table(db, game_id)
    reason, played = rulings.reason_of(db, table, caller, key), turns.of_game(db, table)
    turn = next((turn for turn in played if turn.start.id == snapshot_id), None)
    if turn is None:
        raise Stale
    return Plan(table, turn, reason, _effects(db, table, played[turn.number - 1 :]))


def stamp(table: Table) -> int:
    """It changes whenever a plan may."""
    return -table.last_move if table.ended_at else table.posted_move


def rewind(tx: GameTransaction, caller: Caller, key: int, snapshot_id: int, shown_stamp: int) -> bool:
    """False if the game has gone on since the plan was shown."""
    table = tx.table
    _, turn, reason, effects = plan(tx.db, table.id, caller, key, snapshot_id)
    _require_players(table)
    if stamp(table) != shown_stamp:
        return False
    was_over = table.ended_at is not None
    votes.lapse_all(tx)
    _go_back(tx, turn)
    if was_over:
        _reopen(tx)
    notice = f"{tx.tag(caller)}, a referee, has rewound the game to {place(table, turn)}. Reason: {reason}"
    rulings.record(tx, "rewind", "\n".join([notice, *(f"• {line}" for line in effects)]), turn.start.move)
    if was_over:
        if not table.people:
            pausing.pause(tx, "Only computers are left, so the game is paused until somebody is back.")
        rulings.result_changed(
            tx, "is being played on: a referee has rewound it, and its result is withdrawn."
        )
    return True


def place(table: Table, turn: Turn) -> str:
    round_name = rules.engine(table.game).round_name.lower()
    when = f"{round_name} {turn.start.round}" if turn.start.round else "set-up"
    return f"the start of turn {turn.number} ({when})"


def _require_players(table: Table) -> None:
    if not table.holders:
        raise Refusal("Everybody has left that game, so nobody could play it on.")


def _effects(db: Connection, table: Table, taken_back: list[Turn]) -> list[str]:
    played = sum(bool(turn.story) for turn in taken_back)
    lost = f"It takes back {counted(played, 'turn')}" if played else "It takes back the turn being played"
    lines = [f"{lost}."]
    if table.ended_at:
        unrated = " It is no longer rated." if table.rated and table.players > 1 else ""
        was_void = results.ending(db, table.id).void
        lines += [
            "The game is no longer void." if was_void else "The result is withdrawn, and play goes on.",
            f"The seed was shown at the end, so anyone may know every hand and deck.{unrated}",
        ]
        if tournaments.table_of_game(db, table.id):
            lines.append("Even so, its event will count the new result.")
    else:
        lines += [
            "Nothing is shuffled afresh, so cards and rolls seen since may come again.",
            "Standing orders are cleared, and open votes lapse.",
        ]
    return [*lines, "The game stays paused."] if table.paused else lines


def _go_back(tx: GameTransaction, turn: Turn) -> None:
    table, start = tx.table, turn.start
    try:
        game = history.snapshot_game(tx.db, start.id)
    except rules.RulesError:
        raise Refusal("That turn's position can no longer be read. Choose another turn.") from None
    tx.rewind(game, start.move, start.event)
    tx.end_free_undo()
    # Set here, and not left to the next post, as a paused game makes none.
    table.snapshot = table.posted_snapshot = start.id
    table.posted_move, table.headline = table.last_move, tx.engine.headline(game.view(None))
    # As at a new round, everybody is sent the hand that they now hold.
    table.posted_round, tx.repost = -1, True
    for seat in table.seats:
        # An order was given for a later position, and might make the very pick that is being put right.
        seat.token, seat.held, seat.orders = seat.token + 1, False, []
        reminders.stop_waiting_for(tx, seat)
        # A turn that is played again earns its increment again.
        seat.increment_turn = -1


def _reopen(tx: GameTransaction) -> None:
    db, table = tx.db, tx.table
    ratings.withdraw(db, table)
    reviews.delete(db, table.id)
    if table.rated:
        results.put_ending(db, replace(results.ending(db, table.id), unrated=ratings.REWOUND))
    table.status, table.ended_at, table.result, table.rated = "running", None, None, False
    for seat in table.seats:
        # Its player was forgotten after the end.
        if seat.user_id is None and not seat.computer:
            seat.computer = absence.STAND_IN_LEVEL
        elif seat.user_id and seat.computer:
            stand_in_reminders.start(tx, seat)
    for entry in outbox.unsent(db, table.id):
        if entry.kind in {message.kind for message in _ABOUT_THE_END}:
            outbox.mark_sent(db, entry.id, tx.now, None)
