"""When a player is gone: stand-ins, substitutes, resigning and coming back."""

from random import uniform

from bot.store import games, history, people
from bot.store.records import Seat, Timer, Vote
from bot.tables import lobby, pausing, reminders, votes
from bot.tables.errors import Refusal
from bot.tables.hours import HOUR, after_waking_time
from bot.tables.sitting import Sitting, Who, seat_tag, user_tag

STAND_IN_LEVEL = "normal"
PATIENCE = 24 * HOUR
"""How long a table must have waited before it can vote a person's seat away."""
MID_TURN = 600.0
"""Somebody who picked this many seconds ago is still playing, and no deadline interrupts them."""
OUTAGE_GRACE = 12 * HOUR


def deadline(sitting: Sitting, timer: Timer) -> None:
    table, now = sitting.table, sitting.now
    seat = table.seats[timer.key]
    if not seat.present or len(table.people) < 2 or seat.number not in sitting.game.waiting():
        return
    if now - timer.due_at > reminders.OUTAGE:
        # They could not have moved while the bot was down.
        due = after_waking_time(sitting.person(seat), now, OUTAGE_GRACE + uniform(0, HOUR))
        sitting.set_timer(reminders.DEADLINE, due, seat.number)
    elif seat.held or (seat.acted_at is not None and now - seat.acted_at < MID_TURN):
        sitting.set_timer(reminders.DEADLINE, now + MID_TURN, seat.number)
    else:
        _stand_in(sitting, seat, "The deadline has passed")


def ask_stand_in(sitting: Sitting, who: Who, user_id: int) -> Vote:
    """At once for oneself or by a moderator; otherwise by vote."""
    table = sitting.table
    decree = pausing.require_standing(sitting, who) or user_id == who.id
    seat = _seat_of(sitting, user_id)
    if seat.computer:
        raise Refusal(f"A computer is already standing in for {seat_tag(seat)}.")
    if len(table.people) < 2:
        raise Refusal("Then only computers would be playing. Use /game pause or /game abandon.")
    if not decree:
        _require_absent(sitting, seat, who)
    question = f"{who.tag} asks for a computer to stand in for {seat_tag(seat)} until they are back."
    voters = [voter for voter in table.people if voter != user_id]
    return votes.propose(sitting, who, STAND_IN, question, voters, seat.number, decree, was=user_id)


def come_back(sitting: Sitting, who: Who) -> Vote | None:
    """From a stand-in the seat comes back at once. A substitute is asked, even one who has a stand-in."""
    sitting.require_running()
    number = games.seat_once_held(sitting.db, sitting.table.id, who.id)
    if number is None:
        raise Refusal("You have never had a seat in this game.")
    seat = sitting.table.seats[number]
    if seat.user_id == who.id and not seat.computer:
        raise Refusal("You already have your seat.")
    if seat.user_id is None:
        raise Refusal(
            "That seat was resigned. A player or a moderator can offer it to you with /game replace."
        )
    if seat.user_id == who.id:
        _seat(sitting, seat, who)
        sitting.announce(f"{who.tag} is back, and has their seat again.")
        return None
    question = f"{who.tag} is back, and asks {seat_tag(seat)} to hand their seat back."
    terms = {"user": who.id, "was": seat.user_id}
    return votes.propose(sitting, who, HAND_BACK, question, [seat.user_id], seat.number, False, **terms)


def ask_substitute(sitting: Sitting, who: Who, seat_number: int, user_id: int) -> Vote:
    """The seat's owner or a moderator can offer it at once; others vote first. The substitute must accept."""
    table = sitting.table
    moderator = pausing.require_standing(sitting, who)
    seat = table.seats[seat_number]
    _require_newcomer(sitting, seat, user_id)
    decree = seat.user_id == who.id or (moderator and user_id != who.id)
    voters = [voter for voter in table.people if voter != seat.user_id]
    if not decree and not voters:
        raise Refusal("That would show you a hand, so only the players can agree to it.")
    if not decree and seat.present:
        _require_absent(sitting, seat, who)
    question = f"{who.tag} asks to offer the seat of {seat_tag(seat)} to {user_tag(user_id)}."
    terms = {"user": user_id, "was": seat.user_id or 0, "firm": decree}
    return votes.propose(sitting, who, REPLACE, question, voters, seat.number, decree, **terms)


def answer(sitting: Sitting, who: Who, vote_id: int, agree: bool) -> Vote:
    """Any vote. A substitute who accepts is seated under the name that they have now."""
    vote = votes.cast(sitting, who, vote_id, agree)
    if sitting.table.seat_of(who.id):
        seat = sitting.seat_of(who)
        games.add_occupant(sitting.db, sitting.table.id, seat, sitting.now)
    return vote


def check_resignation(sitting: Sitting, who: Who, user_id: int) -> Seat:
    sitting.require_running()
    if user_id != who.id and not who.moderates(sitting.table):
        raise Refusal("Only a moderator can resign for somebody else. Try /game stand-in or /game replace.")
    return _seat_of(sitting, user_id)


def resign(sitting: Sitting, who: Who, user_id: int) -> None:
    """A computer takes the seat, until a substitute does."""
    table = sitting.table
    seat = check_resignation(sitting, who, user_id)
    _hand_over(sitting, seat)
    history.drop_order_events(sitting.db, table.id, seat.number)
    seat.user_id, seat.name, seat.handle, seat.computer = None, lobby.computer_name(table), "", STAND_IN_LEVEL
    how = "resigned" if user_id == who.id else f"was taken out of the game by {who.tag}, a moderator"
    if not any(other.user_id for other in table.seats):
        sitting.announce(f"{user_tag(user_id)} {how}, and nobody is left.")
        pausing.abandon(sitting)
        return
    sitting.announce(
        f"{user_tag(user_id)} {how}. {seat_tag(seat)} plays on; /game replace brings in a substitute."
    )
    if not table.people:
        pausing.pause(sitting, "Only computers are left, so the game is paused until somebody is back.")


def _seat_of(sitting: Sitting, user_id: int) -> Seat:
    seat = sitting.table.seat_of(user_id)
    if seat is None:
        raise Refusal(f"{user_tag(user_id)} has no seat in this game.")
    return seat


def _require_absent(sitting: Sitting, seat: Seat, who: Who) -> None:
    if seat.waiting_since is None or sitting.table.paused:
        raise Refusal(f"The game is not waiting for {seat_tag(seat)}.")
    if sitting.now - seat.waiting_since < PATIENCE and not who.moderates(sitting.table):
        allowed = reminders.moment(seat.waiting_since + PATIENCE)
        raise Refusal(f"Give {seat_tag(seat)} a day first: you can ask {allowed}. Meanwhile there is /nudge.")


def _may_sit(sitting: Sitting, seat: Seat, user_id: int) -> bool:
    return games.seat_once_held(sitting.db, sitting.table.id, user_id) in (None, seat.number)


def _require_newcomer(sitting: Sitting, seat: Seat, user_id: int) -> None:
    if seat.user_id == user_id:
        raise Refusal(f"That is already the seat of {user_tag(user_id)}.")
    if not _may_sit(sitting, seat, user_id):
        raise Refusal(f"{user_tag(user_id)} has held another seat in this game, and so cannot take a second.")


def _hand_over(sitting: Sitting, seat: Seat) -> None:
    """Nothing of the last occupant's carries over: buttons, orders, clocks or free undo."""
    seat.token += 1
    seat.orders, seat.held, seat.nudged_at = [], False, None
    reminders.dismiss(sitting, seat)
    if sitting.game.decision(seat.number):
        sitting.end_free_undo()
    sitting.stirred = True


def _stand_in(sitting: Sitting, seat: Seat, why: str) -> None:
    _hand_over(sitting, seat)
    seat.computer = STAND_IN_LEVEL
    sitting.announce(
        f"{why}, so a computer stands in for {seat_tag(seat)}. /game return takes the seat back."
    )
    sitting.owe("stood in", seat.user_id)


def _seat(sitting: Sitting, seat: Seat, who: Who) -> None:
    table = sitting.table
    nobody_was_here = not table.people
    _hand_over(sitting, seat)
    if seat.user_id != who.id:
        history.drop_order_events(sitting.db, table.id, seat.number)
        seat.user_id, seat.name, seat.handle = who.id, who.name, who.handle
    seat.computer, seat.acted_at = "", None
    people.set_watching(sitting.db, table.id, who.id, False)
    people.reopen_dms(sitting.db, who.id)
    if seat.number not in sitting.game.waiting() and sitting.person(seat).takes_dms:
        sitting.owe("hand", who.id, round=table.posted_round)
    if table.paused and nobody_was_here:
        pausing.resume(sitting, who)


def _carry_stand_in(sitting: Sitting, vote: Vote) -> None:
    own_wish = vote.asker_id == vote.terms["was"]
    why = "They asked for it" if own_wish else f"It is agreed, at the request of {user_tag(vote.asker_id)}"
    _stand_in(sitting, sitting.table.seats[vote.seat or 0], why)


def _carry_offer(sitting: Sitting, vote: Vote) -> None:
    seat, user_id = sitting.table.seats[vote.seat or 0], vote.terms["user"]
    question = (
        f"{user_tag(user_id)}, will you take over the seat of {seat_tag(seat)}? "
        "If you do, I will DM you its cards and your turns."
    )
    votes.withdraw(sitting, ACCEPT, seat.number)
    votes.propose(
        sitting, Who(vote.asker_id, ""), ACCEPT, question, [user_id], seat.number, False, **vote.terms
    )


def _carry_seating(sitting: Sitting, vote: Vote) -> None:
    seat, user_id = sitting.table.seats[vote.seat or 0], vote.terms["user"]
    was = user_tag(seat.user_id) if seat.user_id else "the computer"
    name = games.name_once_used(sitting.db, sitting.table.id, user_id)
    _seat(sitting, seat, Who(user_id, name or seat.name))
    sitting.announce(f"{user_tag(user_id)} takes over from {was}.")


def _same_seat(sitting: Sitting, vote: Vote) -> bool:
    seat = sitting.table.seats[vote.seat or 0]
    return (seat.user_id or 0) == vote.terms["was"] and _may_sit(sitting, seat, vote.terms["user"])


def _still_absent(sitting: Sitting, vote: Vote) -> bool:
    seat = sitting.table.seats[vote.seat or 0]
    same = seat.present and seat.user_id == vote.terms["was"]
    return same and seat.last_move <= vote.move and len(sitting.table.people) > 1


def _still_wanted(sitting: Sitting, vote: Vote) -> bool:
    """Not if the seat's owner has played since, unless they or a moderator made the offer."""
    seat = sitting.table.seats[vote.seat or 0]
    came_back = seat.present and seat.last_move > vote.move and not vote.terms["firm"]
    return _same_seat(sitting, vote) and not came_back


STAND_IN = votes.motion(votes.Motion("stand-in", _carry_stand_in, _still_absent))
REPLACE = votes.motion(votes.Motion("replace", _carry_offer, _still_wanted))
ACCEPT = votes.motion(votes.Motion("accept", _carry_seating, _still_wanted, unanimous=True, invitation=True))
HAND_BACK = votes.motion(votes.Motion("hand back", _carry_seating, _same_seat, unanimous=True))
