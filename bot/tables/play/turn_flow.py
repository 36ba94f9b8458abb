"""What follows any change to a game: orders, computers, the next post, and calling whoever must decide."""

from dataclasses import asdict, replace
from functools import partial

import rules
from bot.store import forgotten_occupants, history, messages, outbox, people, timers
from bot.store.records import Seat, Snapshot, Status, Timer
from bot.tables.community.quiet_hours import is_quiet_or_away
from bot.tables.play import orders, reminders
from bot.tables.transaction import GameTransaction

COMPUTER_TIMER = "computer"
"""Computers are started at once. This timer is only waited for after a restart, or if their move fails."""
COMPUTER_RETRY = 30.0
ACTIVE_FOR = 120.0
"""Seconds after a pick in which its maker is taken to be looking at the game, and needs no alert."""
COMPUTER_WAIT = 2.5
"""Seconds for which a person's answer waits for the computers' replies."""


def advance(tx: GameTransaction) -> None:
    table, game = tx.table, tx.game
    if not table.paused:
        orders.follow(tx)
    for seat in table.seats:
        tx.renew_token(seat)
        seat.held = seat.held and seat.number in game.waiting()
    result = game.result()
    if result is not None:
        table.result = asdict(result)
        _post(tx, [], last=True)
        close(tx, "finished")
    elif table.paused:
        return
    elif any(table.seats[number].computer for number in game.waiting()):
        # The post waits for the computers, so that a run of their turns is told in one.
        tx.needs_computer = True
        for seat in table.awaited if game.turn != table.posted_turn else ():
            if seat.number not in game.waiting():
                reminders.stop_waiting_for(tx, seat)
        timers.put(tx.db, Timer(table.id, COMPUTER_TIMER, 0, tx.now + COMPUTER_RETRY))
    else:
        _call_awaited_people(tx)


def stop_waiting_for_unasked(tx: GameTransaction) -> None:
    """The computers are slow, so a person in mid-turn is left with no question, and must be called back."""
    table = tx.table
    if table.status == "running":
        for seat in table.awaited:
            if seat.number not in tx.game.waiting():
                reminders.stop_waiting_for(tx, seat)


def close(tx: GameTransaction, status: Status) -> None:
    table = tx.table
    table.status, table.ended_at, table.paused = status, tx.now, False
    for seat in table.seats:
        reminders.stop_waiting_for(tx, seat)
        seat.orders = []
    tx.end_free_undo()
    timers.clear_all(tx.db, table.id)
    forgotten_occupants.clear(tx.db, table.id)


def _call_awaited_people(tx: GameTransaction) -> None:
    table, game = tx.table, tx.game
    waiting = game.waiting()
    new_turn = game.turn != table.posted_turn
    called = []
    for seat in table.seats:
        if seat.number not in waiting:
            reminders.stop_waiting_for(tx, seat)
        elif seat.waiting_since is None or (new_turn and seat.last_move > seat.called_move):
            called.append(seat)
    if called or new_turn or tx.repost:
        _post(tx, called)
    reminders.check_deadlines(tx)


def _post(tx: GameTransaction, called: list[Seat], last: bool = False) -> None:
    table = tx.table
    shown, game = _before_unfinished_line(tx) or (None, tx.game)
    view = game.view(None)
    snapshot, move, event = (
        (shown.id, shown.move, shown.event) if shown else (tx.snapshot(), table.last_move, table.last_event)
    )
    persons = {seat.number: tx.person(seat) for seat in called}
    reachable = [
        seat
        for seat in called
        if persons[seat.number].takes_pings or outbox.dms_are_stuck(tx.db, table.id, seat.user_id or 0)
    ]
    awake = [seat for seat in reachable if not is_quiet_or_away(persons[seat.number], tx.now)]
    named = [(seat.user_id or 0, seat.held) for seat in awake or reachable]
    # A held order's seat is named like any other, but its owner is not disturbed.
    post = partial(messages.Post, held=[user_id for user_id, held in named if held])
    _queue_post(
        tx,
        (messages.LastPost if last else post)(
            snapshot=snapshot,
            before=table.posted_snapshot,
            after_event=table.posted_event,
            up_to_event=event,
            pings=[user_id for user_id, held in named if not held],
            silent=(bool(reachable) and not awake) or _playing_alone(tx, called),
        ),
    )
    new_round = view.round != table.posted_round
    table.posted_snapshot, table.posted_move, table.posted_event = snapshot, move, event
    table.posted_turn, table.posted_round = view.turn, view.round
    table.headline = tx.engine.headline(view)
    tx.end_free_undo()
    tx.clear_timer(COMPUTER_TIMER)
    for seat in called:
        _call(tx, seat)
    if new_round or last:
        _queue_round_dms(tx, called, last)


def _before_unfinished_line(tx: GameTransaction) -> tuple[Snapshot, rules.Game] | None:
    """The start of the turn, if a queued line has played part of it.

    Half a turn is never posted, since where it stops can show what its player holds.
    """
    table, game, lines = tx.table, tx.game, tx.engine.lines
    if lines is None or game.turn == table.posted_turn or table.snapshot is not None:
        return None
    seat = lines.turn(game).seat
    if seat is None or game.waiting() != (seat,):
        return None
    start = history.snapshot_before(tx.db, table.id, table.last_move)
    if start.turn != game.turn or table.seats[seat].last_move <= start.move:
        return None
    before = history.snapshot_game(tx.db, start.id)
    return (start, before) if lines.turn(before).seat == seat and before.waiting() == (seat,) else None


def _playing_alone(tx: GameTransaction, called: list[Seat]) -> bool:
    """The only person has just moved, and already has the next question before them."""
    just_moved = any(seat.acted_at is not None and tx.now - seat.acted_at < COMPUTER_WAIT for seat in called)
    return just_moved and len(tx.table.people) == 1


def _queue_post(tx: GameTransaction, post: messages.TurnReport) -> None:
    """The turns that are played while Discord is down are told together when it is back."""
    waiting = outbox.post_behind_a_failure(tx.db, tx.table.id)
    if waiting is None or not isinstance(post, messages.Post):
        tx.queue(post)
        return
    entry_id, earlier = waiting
    pings = list(dict.fromkeys(earlier.pings + post.pings))
    held = [user_id for user_id in earlier.held + post.held if user_id not in pings]
    merged = replace(post, before=earlier.before, after_event=earlier.after_event, pings=pings, held=held)
    outbox.rewrite(tx.db, entry_id, merged)


def _call(tx: GameTransaction, seat: Seat) -> None:
    """Tell a person that it is their move, and start their reminders."""
    table, person = tx.table, tx.person(seat)
    seat.waiting_since = tx.now
    seat.called_move, seat.called_event, seat.news_from = table.last_move, table.last_event, seat.acted_event
    reminders.start_timers(tx, seat)
    if person.takes_dms and not seat.held:
        here = seat.acted_at is not None and tx.now - seat.acted_at < ACTIVE_FOR
        silent = here or is_quiet_or_away(person, tx.now)
        tx.queue(messages.YourTurn(seat.called_move, silent), seat.user_id)


def _queue_round_dms(tx: GameTransaction, called: list[Seat], last: bool) -> None:
    """New hands for those who get no turn DM, and the board for spectators."""
    table = tx.table
    for seat in table.seats:
        if seat.user_id and tx.person(seat).takes_dms:
            if last:
                tx.queue(messages.GameOver(silent=is_quiet_or_away(tx.person(seat), tx.now)), seat.user_id)
            elif seat.present and (seat not in called or seat.held):
                tx.queue(messages.NewHand(table.posted_round), seat.user_id)
    for user_id in people.watchers(tx.db, table.id):
        tx.queue(messages.SpectatorBoard(table.posted_round, last), user_id)
