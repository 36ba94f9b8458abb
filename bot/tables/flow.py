"""What follows any change to a game: orders, computers, the next post, and calling whoever must decide."""

from dataclasses import asdict
from typing import Any

from bot.store import people, timers, told
from bot.store.records import Seat, Status, Timer
from bot.tables import orders, reminders
from bot.tables.hours import resting
from bot.tables.sitting import Sitting

COMPUTER_TIMER = "computer"
"""Computers are started at once. This timer is only waited for after a restart, or if their move fails."""
COMPUTER_RETRY = 30.0
STILL_HERE = 120.0
"""Seconds after a pick in which its maker is taken to be looking at the game, and needs no alert."""
AT_ONCE = 2.5
"""Seconds for which a person's answer waits for the computers' replies."""


def carry_on(sitting: Sitting) -> None:
    table, game = sitting.table, sitting.game
    if not table.paused:
        orders.follow(sitting)
    for seat in table.seats:
        sitting.renew_token(seat)
        seat.held = seat.held and seat.number in game.waiting()
    result = game.result()
    if result is not None:
        table.result = asdict(result)
        _post(sitting, [], last=True)
        close(sitting, "finished")
    elif table.paused:
        return
    elif any(table.seats[number].computer for number in game.waiting()):
        # The post waits for the computers, so that a run of their turns is told in one.
        sitting.needs_computer = True
        for seat in table.awaited if game.turn != table.posted_turn else ():
            if seat.number not in game.waiting():
                reminders.dismiss(sitting, seat)
        timers.put(sitting.db, Timer(table.id, COMPUTER_TIMER, 0, sitting.now + COMPUTER_RETRY))
    else:
        _turn_to_people(sitting)


def stop_expecting(sitting: Sitting) -> None:
    """The computers are slow, so a person in mid-turn is left with no question, and must be called back."""
    table = sitting.table
    if table.status == "running":
        for seat in table.awaited:
            if seat.number not in sitting.game.waiting():
                reminders.dismiss(sitting, seat)


def close(sitting: Sitting, status: Status) -> None:
    table = sitting.table
    table.status, table.ended_at, table.paused = status, sitting.now, False
    for seat in table.seats:
        seat.waiting_since, seat.orders = None, []
    sitting.end_free_undo()
    timers.clear_all(sitting.db, table.id)


def _turn_to_people(sitting: Sitting) -> None:
    table, game = sitting.table, sitting.game
    waiting = game.waiting()
    new_turn = game.turn != table.posted_turn
    called = []
    for seat in table.seats:
        if seat.number not in waiting:
            reminders.dismiss(sitting, seat)
        elif seat.waiting_since is None or (new_turn and seat.last_move > seat.called_move):
            called.append(seat)
    if called or new_turn or sitting.repost:
        _post(sitting, called)


def _post(sitting: Sitting, called: list[Seat], last: bool = False) -> None:
    table, game = sitting.table, sitting.game
    view = game.view(None)
    persons = {seat.number: sitting.person(seat) for seat in called}
    reachable = [seat for seat in called if persons[seat.number].takes_pings]
    awake = [seat for seat in reachable if not resting(persons[seat.number], sitting.now)]
    _owe_post(
        sitting,
        "ending" if last else "post",
        snapshot=sitting.snapshot(),
        before=table.posted_snapshot,
        after_event=table.posted_event,
        up_to_event=table.last_event,
        # A held order's seat is named like any other, but its owner is not disturbed.
        pings=[seat.user_id for seat in awake or reachable if not seat.held],
        silent=(bool(reachable) and not awake) or _playing_alone(sitting, called),
    )
    new_round = view.round != table.posted_round
    table.posted_snapshot, table.posted_move, table.posted_event = (
        table.snapshot,
        table.last_move,
        table.last_event,
    )
    table.posted_turn, table.posted_round = view.turn, view.round
    table.headline = sitting.engine.headline(view)
    sitting.end_free_undo()
    sitting.clear_timer(COMPUTER_TIMER)
    for seat in called:
        _call(sitting, seat)
    if new_round or last:
        _send_round(sitting, called, last)


def _playing_alone(sitting: Sitting, called: list[Seat]) -> bool:
    """The only person has just moved, and already has the next question before them."""
    just_moved = any(seat.acted_at is not None and sitting.now - seat.acted_at < AT_ONCE for seat in called)
    return just_moved and len(sitting.table.people) == 1


def _owe_post(sitting: Sitting, kind: str, **payload: Any) -> None:
    """The turns that are played while Discord is down are told together when it is back."""
    earlier = told.post_behind_a_failure(sitting.db, sitting.table.id) if kind == "post" else None
    if earlier is None:
        sitting.owe(kind, **payload)
        return
    was = earlier.payload
    earlier.payload = payload | {
        "before": was["before"],
        "after_event": was["after_event"],
        "pings": list(dict.fromkeys(was["pings"] + payload["pings"])),
    }
    told.rewrite(sitting.db, earlier)


def _call(sitting: Sitting, seat: Seat) -> None:
    table, person = sitting.table, sitting.person(seat)
    seat.waiting_since = sitting.now
    seat.called_move, seat.called_event, seat.news_from = table.last_move, table.last_event, seat.acted_event
    reminders.start_clocks(sitting, seat)
    if person.takes_dms and not seat.held:
        here = seat.acted_at is not None and sitting.now - seat.acted_at < STILL_HERE
        sitting.owe("turn", seat.user_id, call=seat.called_move, silent=here or resting(person, sitting.now))


def _send_round(sitting: Sitting, called: list[Seat], last: bool) -> None:
    """New hands for those who get no turn DM, and the board for spectators."""
    table = sitting.table
    for seat in table.seats:
        if seat.present and sitting.person(seat).takes_dms:
            if last:
                sitting.owe("over", seat.user_id, silent=resting(sitting.person(seat), sitting.now))
            elif seat not in called or seat.held:
                sitting.owe("hand", seat.user_id, round=table.posted_round)
    for user_id in people.watchers(sitting.db, table.id):
        sitting.owe("watch", user_id, round=table.posted_round, last=last)
