"""When a player is gone: stand-ins, substitutes, resigning and coming back."""

from random import uniform
from sqlite3 import Connection

from bot.store import attendance, forgotten_occupants, games, history, messages, people, tournaments
from bot.store.records import Seat, Table, Timer, Vote
from bot.tables.caller import Caller
from bot.tables.community.quiet_hours import after_waking_time
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal
from bot.tables.governance import pausing, stand_in_reminders, votes
from bot.tables.lobby import lobbies
from bot.tables.play import clocks, reminders
from bot.tables.tags import occupant_tag, time_tag, user_tag
from bot.tables.tournaments import stakes
from bot.tables.transaction import GameTransaction

STAND_IN_LEVEL = "normal"
ABSENT_AFTER = 24 * HOUR
"""How long a table must have waited before it can vote a person's seat away."""
MID_TURN = 600.0
"""Somebody who picked this many seconds ago is still playing, and no deadline interrupts them."""
OUTAGE_GRACE = 12 * HOUR


def deadline_passed(tx: GameTransaction, timer: Timer) -> None:
    table, now = tx.table, tx.now
    seat = table.seats[timer.key]
    if not seat.present or len(table.people) < 2 or seat.number not in tx.game.waiting():
        return
    if now - timer.due_at > reminders.OUTAGE:
        # They could not have moved while the bot was down.
        hours = clocks.running_hours(seat) or tx.person(seat)
        tx.set_timer(timer.kind, after_waking_time(hours, now, OUTAGE_GRACE + uniform(0, HOUR)), seat.number)
    elif seat.held or (seat.acted_at is not None and now - seat.acted_at < MID_TURN):
        tx.set_timer(timer.kind, now + MID_TURN, seat.number)
    else:
        _note_missed_turn(tx, seat, timed_out=True)
        ran_out = timer.kind == clocks.BANK_TIMER
        _stand_in(tx, seat, "The time bank has run out" if ran_out else "The deadline has passed")


def ask_stand_in(tx: GameTransaction, caller: Caller, user_id: int) -> Vote:
    """At once for oneself or by a moderator; otherwise by vote."""
    table = tx.table
    without_vote = pausing.require_player_or_moderator(tx, caller) or user_id == caller.id
    seat = _seat_of(tx, user_id)
    if seat.computer:
        raise Refusal(f"A computer is already standing in for {occupant_tag(seat)}.")
    if len(table.people) < 2:
        raise Refusal("Then only computers would be playing. Use /game pause or /game abandon.")
    if not without_vote:
        _require_absent(tx, seat, caller)
    asker = tx.tag(caller)
    question = f"{asker} asks for a computer to stand in for {occupant_tag(seat)} until they are back."
    voters = [voter for voter in table.holders if voter != user_id]
    return votes.propose(tx, caller, STAND_IN, question, voters, seat.number, without_vote, was=user_id)


def come_back(tx: GameTransaction, caller: Caller) -> Vote | None:
    """From a stand-in the seat comes back at once. A substitute is asked, even one who has a stand-in."""
    tx.require_running()
    number = games.seat_once_held(tx.db, tx.table.id, caller.id)
    if number is None:
        raise Refusal("You have never had a seat in this game.")
    seat = tx.table.seats[number]
    if seat.user_id == caller.id and not seat.computer:
        raise Refusal("You already have your seat.")
    if seat.user_id is None:
        raise Refusal(
            "That seat was resigned. A player or a moderator can offer it to you with /game replace."
        )
    if seat.user_id == caller.id:
        _seat(tx, seat, caller)
        tx.announce(f"{caller.tag} is back, and has their seat again.")
        return None
    question = f"{caller.tag} is back, and asks {occupant_tag(seat)} to hand their seat back."
    terms = {"user": caller.id, "was": seat.user_id}
    return votes.propose(tx, caller, HAND_BACK, question, [seat.user_id], seat.number, False, **terms)


def ask_substitute(tx: GameTransaction, caller: Caller, seat_number: int, substitute: Caller) -> Vote:
    """The seat's owner or a moderator can offer it at once; others vote first. The substitute must accept."""
    table, user_id = tx.table, substitute.id
    moderator = pausing.require_player_or_moderator(tx, caller)
    seat = table.seats[seat_number]
    _require_newcomer(tx, seat, user_id)
    if table.trouble:
        raise Refusal("A seat is offered at the table, and I cannot post there. Use /game move first.")
    without_vote = seat.user_id == caller.id or (moderator and user_id != caller.id)
    # Nobody has had to wait for a person who chose a stand-in, so their seat is not taken without asking.
    voters = [voter for voter in table.holders if voter != seat.user_id or seat.chose_stand_in]
    if not without_vote and not voters:
        raise Refusal("That would show you a hand, so only the players can agree to it.")
    if not without_vote and seat.present:
        _require_absent(tx, seat, caller)
    question = f"{tx.tag(caller)} asks to offer the seat of {occupant_tag(seat)} to {tx.tag(substitute)}."
    terms = {"user": user_id, "was": seat.user_id or 0, "firm": without_vote}
    if seat.user_id and seat.computer:
        terms["stood_in"] = True
    return votes.propose(tx, caller, REPLACE, question, voters, seat.number, without_vote, **terms)


def cast_vote(tx: GameTransaction, caller: Caller, vote_id: int, agree: bool) -> Vote:
    """Any vote. A substitute who accepts is seated under the name that they have now."""
    vote = votes.cast(tx, caller, vote_id, agree)
    if tx.table.seat_of(caller.id):
        seat = tx.seat_of(caller)
        games.add_occupant(tx.db, tx.table.id, seat, tx.now)
    return vote


def check_resignation(tx: GameTransaction, caller: Caller, user_id: int) -> Seat:
    tx.require_running()
    if user_id != caller.id and not caller.moderates(tx.table):
        raise Refusal("Only a moderator can resign for somebody else. Try /game stand-in or /game replace.")
    if user_id != caller.id and clocks.is_strict(tx.table) and tx.table.seat_of(caller.id):
        raise Refusal("That would put your opponent last, so it takes a moderator who is not in this game.")
    # `/event remove` is announced to the whole event, so an entrant may use that.
    if user_id != caller.id and not stakes.is_removed(tx.db, tx.table, user_id):
        stakes.require_no_stake(tx.db, tx.table, caller.id)
    return _seat_of(tx, user_id)


def resign(tx: GameTransaction, caller: Caller, user_id: int) -> None:
    """A computer takes the seat, until a substitute does."""
    table = tx.table
    seat = check_resignation(tx, caller, user_id)
    _note_missed_turn(tx, seat, timed_out=False)
    _hand_over(tx, seat)
    history.drop_order_events(tx.db, table.id, seat.number)
    seat.user_id, seat.name, seat.handle, seat.computer = (
        None,
        lobbies.computer_name(table),
        "",
        STAND_IN_LEVEL,
    )
    how = (
        "resigned" if user_id == caller.id else f"was taken out of the game by {tx.tag(caller)}, a moderator"
    )
    if user_id != caller.id:
        tx.tell(user_id, f"{tx.tag(caller)}, a moderator, has taken you out of this game.")
    if not table.holders:
        tx.announce(f"{user_tag(user_id)} {how}, and nobody is left.")
        attendance.mark_last_to_leave(tx.db, table.id, user_id)
        pausing.abandon(tx)
        return
    tx.announce(
        f"{user_tag(user_id)} {how}. {occupant_tag(seat)} plays on; /game replace brings in a substitute."
    )
    if not table.people:
        pausing.pause(tx, "Only computers are left, so the game is paused until somebody is back.")


def _seat_of(tx: GameTransaction, user_id: int) -> Seat:
    seat = tx.table.seat_of(user_id)
    if seat is None:
        raise Refusal("That person has no seat in this game.")
    return seat


def _require_absent(tx: GameTransaction, seat: Seat, caller: Caller) -> None:
    if seat.waiting_since is None or tx.table.paused:
        raise Refusal(f"The game is not waiting for {occupant_tag(seat)}.")
    due = clocks.due(tx.db, tx.table.id, seat.number)
    if due is not None and clocks.is_strict(tx.table):
        raise Refusal(
            f"In a rated or event game the clock decides, and {occupant_tag(seat)} still has time. "
            f"A computer stands in {time_tag(due)}. Meanwhile there is /nudge."
        )
    is_rival = clocks.is_strict(tx.table) and tx.table.seat_of(caller.id) is not None
    if tx.now - seat.waiting_since < ABSENT_AFTER and (is_rival or not caller.moderates(tx.table)):
        allowed = time_tag(seat.waiting_since + ABSENT_AFTER)
        raise Refusal(
            f"Give {occupant_tag(seat)} a day first: you can ask {allowed}. Meanwhile there is /nudge."
        )


def may_sit(db: Connection, table: Table, seat: Seat, user_id: int) -> bool:
    held = {games.seat_once_held(db, table.id, user_id)}
    held |= forgotten_occupants.seats_held(db, table.id, user_id)
    return held <= {None, seat.number} and not _is_entrant_from_another_table(db, table, user_id)


def _is_entrant_from_another_table(db: Connection, table: Table, user_id: int) -> bool:
    if table.tournament_id is None or games.seat_once_held(db, table.id, user_id) is not None:
        return False
    return tournaments.entrant_of(db, table.tournament_id, user_id) is not None


def _require_newcomer(tx: GameTransaction, seat: Seat, user_id: int) -> None:
    if seat.user_id == user_id:
        raise Refusal(f"That is already the seat of {user_tag(user_id)}.")
    if _is_entrant_from_another_table(tx.db, tx.table, user_id):
        raise Refusal("An entrant has a stake in this game's result, so cannot be a substitute in it.")
    if not may_sit(tx.db, tx.table, seat, user_id):
        raise Refusal("That person has held another seat in this game, and so cannot take a second.")


def _note_missed_turn(tx: GameTransaction, seat: Seat, timed_out: bool) -> None:
    """The game has waited for a move that its person will now not make."""
    if seat.user_id and seat.waiting_since is not None and not tx.table.paused:
        waited = tx.now - max(seat.waiting_since, seat.acted_at or 0)
        attendance.add_missed_turn(tx.db, tx.table.id, seat.user_id, tx.now, waited, timed_out)


def _hand_over(tx: GameTransaction, seat: Seat) -> None:
    """Nothing of the last occupant's carries over: buttons, orders, timers or free undo."""
    seat.token += 1
    seat.orders, seat.held, seat.nudged_at, seat.chose_stand_in = [], False, None, False
    reminders.stop_waiting_for(tx, seat)
    stand_in_reminders.stop(tx, seat)
    if tx.game.decision(seat.number):
        tx.end_free_undo()
    tx.needs_advance = True


def _stand_in(tx: GameTransaction, seat: Seat, why: str) -> None:
    _hand_over(tx, seat)
    seat.computer = STAND_IN_LEVEL
    tx.announce(f"{why}, so a computer stands in for {occupant_tag(seat)}. /game return takes the seat back.")
    tx.queue(messages.StoodIn(), seat.user_id)
    stand_in_reminders.start(tx, seat)


def seat_person(tx: GameTransaction, seat_number: int, caller: Caller) -> None:
    """With no vote, for a seat that they are known to have been given."""
    _seat(tx, tx.table.seats[seat_number], caller)


def _seat(tx: GameTransaction, seat: Seat, caller: Caller) -> None:
    table = tx.table
    nobody_was_here = not table.people
    _hand_over(tx, seat)
    if seat.user_id != caller.id:
        history.drop_order_events(tx.db, table.id, seat.number)
        seat.user_id, seat.name, seat.handle = caller.id, caller.name, caller.handle
        if games.seat_once_held(tx.db, table.id, caller.id) is None:
            clocks.top_up_for_substitute(table, seat)
    seat.computer, seat.acted_at = "", None
    people.set_watching(tx.db, table.id, caller.id, False)
    people.reopen_dms(tx.db, caller.id)
    if seat.number not in tx.game.waiting() and tx.person(seat).takes_dms:
        tx.queue(messages.NewHand(table.posted_round), caller.id)
    if table.paused and nobody_was_here:
        pausing.resume(tx, caller)


def _apply_stand_in(tx: GameTransaction, vote: Vote) -> None:
    own_wish = vote.asker_id == vote.terms["was"]
    why = "They asked for it" if own_wish else f"It is agreed, at the request of {user_tag(vote.asker_id)}"
    seat = tx.table.seats[vote.seat or 0]
    _note_missed_turn(tx, seat, timed_out=not own_wish)
    _stand_in(tx, seat, why)
    seat.chose_stand_in = own_wish


def _apply_offer(tx: GameTransaction, vote: Vote) -> None:
    seat, user_id = tx.table.seats[vote.seat or 0], vote.terms["user"]
    question = (
        f"{user_tag(user_id)}, will you take over the seat of {occupant_tag(seat)}? "
        "If you do, I will DM you its cards and your turns."
    )
    if seat.user_id and seat.user_id not in (vote.asker_id, *vote.ayes):
        tx.tell(seat.user_id, f"Your seat is being offered to {user_tag(user_id)}.{_way_to_keep(seat, vote)}")
    votes.withdraw(tx, ACCEPT, seat.number)
    votes.propose(
        tx, Caller(vote.asker_id, ""), ACCEPT, question, [user_id], seat.number, False, **vote.terms
    )


def _way_to_keep(seat: Seat, vote: Vote) -> str:
    if vote.terms["firm"]:
        return ""
    return f" Until they accept, {'/game return' if seat.computer else 'making your move'} keeps it."


def _seat_volunteer(tx: GameTransaction, vote: Vote) -> None:
    _apply_seating(tx, vote)
    seat = tx.table.seats[vote.seat or 0]
    seat.name = tx.table.names.get(vote.asker_id, seat.name)
    games.add_occupant(tx.db, tx.table.id, seat, tx.now)
    tx.tell(vote.asker_id, "The table has agreed, and the seat is yours.")


def _turn_down_volunteer(tx: GameTransaction, vote: Vote) -> None:
    if tx.table.seat_of(vote.asker_id) is None:
        why = "The table did not agree" if vote.state == "failed" else "The game has moved on"
        tx.tell(vote.asker_id, f"{why}, so you do not get the seat that you asked for. /open lists others.")


def _apply_seating(tx: GameTransaction, vote: Vote) -> None:
    seat, user_id = tx.table.seats[vote.seat or 0], vote.terms["user"]
    was = user_tag(seat.user_id) if seat.user_id else "the computer"
    name = games.name_once_used(tx.db, tx.table.id, user_id)
    if seat.user_id and seat.user_id not in (vote.asker_id, *vote.ayes):
        tx.tell(seat.user_id, f"{user_tag(user_id)} has taken over your seat. /game return asks for it back.")
    _note_missed_turn(tx, seat, timed_out=seat.user_id not in (vote.asker_id, *vote.ayes))
    _seat(tx, seat, Caller(user_id, name or seat.name))
    tx.announce(f"{user_tag(user_id)} takes over from {was}.")


def _same_seat(tx: GameTransaction, vote: Vote) -> bool:
    seat = tx.table.seats[vote.seat or 0]
    return (seat.user_id or 0) == vote.terms["was"] and may_sit(tx.db, tx.table, seat, vote.terms["user"])


def _still_absent(tx: GameTransaction, vote: Vote) -> bool:
    seat = tx.table.seats[vote.seat or 0]
    same = seat.present and seat.user_id == vote.terms["was"]
    return same and seat.last_move <= vote.move and len(tx.table.people) > 1


def _still_wanted(tx: GameTransaction, vote: Vote) -> bool:
    """Not if the seat's owner has played or returned since, unless they or a moderator made the offer."""
    seat = tx.table.seats[vote.seat or 0]
    came_back = seat.present and (seat.last_move > vote.move or "stood_in" in vote.terms)
    return _same_seat(tx, vote) and (bool(vote.terms["firm"]) or not came_back)


STAND_IN = votes.register(votes.Motion("stand-in", _apply_stand_in, _still_absent))
REPLACE = votes.register(votes.Motion("replace", _apply_offer, _still_wanted))
ACCEPT = votes.register(
    votes.Motion("accept", _apply_seating, _still_wanted, unanimous=True, invitation=True)
)
VOLUNTEER = votes.register(
    votes.Motion("volunteer", _seat_volunteer, _still_wanted, otherwise=_turn_down_volunteer)
)
HAND_BACK = votes.register(votes.Motion("hand back", _apply_seating, _same_seat, unanimous=True))
