"""Putting a question to the table. Each kind of `Motion` says what follows if it passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.store import messages, outbox, votes
from bot.store.records import NOTICE, Timer, Vote, VoteState
from bot.tables.caller import Caller
from bot.tables.community.quiet_hours import is_away
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal
from bot.tables.tags import user_tag
from bot.tables.transaction import GameTransaction
from rules import Event

CLOSING_TIMER = "vote"
OPEN_FOR = 48 * HOUR


@dataclass(frozen=True, slots=True)
class Motion:
    kind: str
    on_pass: Callable[[GameTransaction, Vote], None]
    still_applies: Callable[[GameTransaction, Vote], bool] = lambda tx, vote: True
    """Otherwise the vote lapses: the game is no longer as the voters were told."""
    unanimous: bool = False
    """Every voter must agree. Otherwise most must; or, when time is up, most of those who voted."""
    invitation: bool = False
    """Its one voter must answer for themselves, even if it was they who asked."""
    irreversible: bool = False
    """At the close, a silent voter who is away or has played on counts as a No."""


MOTIONS: dict[str, Motion] = {}


def register(motion: Motion) -> Motion:
    MOTIONS[motion.kind] = motion
    return motion


def propose(
    tx: GameTransaction,
    caller: Caller,
    motion: Motion,
    question: str,
    voters: Sequence[int],
    seat: int | None = None,
    without_vote: bool = False,
    **terms: int,
) -> Vote:
    """Open a vote, with the caller's own Yes. It passes at once `without_vote`, or if they alone vote."""
    table = tx.table
    for earlier in votes.still_open(tx.db, table.id):
        if (earlier.kind, earlier.seat) != (motion.kind, seat):
            continue
        if without_vote or not _applies(tx, earlier):
            _close(tx, earlier, "lapsed")
        elif earlier.terms == terms and caller.id in earlier.voters and caller.id not in earlier.ayes:
            return cast(tx, caller, earlier.id, agree=True)
        else:
            raise Refusal("A vote on that is already open, in the game's thread.")
    needed = len(voters) if motion.unanimous else len(voters) // 2 + 1
    closes_at = tx.now + OPEN_FOR
    vote = Vote(
        0,
        table.id,
        motion.kind,
        caller.id,
        seat,
        terms,
        question,
        [*voters],
        needed,
        table.last_move,
        closes_at,
    )
    vote.ayes = [caller.id] if caller.id in voters and not motion.invitation else []
    votes.add(tx.db, vote)
    if without_vote or len(vote.ayes) >= needed:
        _close(tx, vote, "passed")
    else:
        tx.log(Event(NOTICE, question))
        tx.queue(messages.Ballot(vote.id))
        tx.set_timer(CLOSING_TIMER, closes_at, vote.id)
    return vote


def withdraw(tx: GameTransaction, motion: Motion, seat: int | None) -> None:
    for vote in votes.still_open(tx.db, tx.table.id):
        if (vote.kind, vote.seat) == (motion.kind, seat):
            _close(tx, vote, "lapsed")


def cast(tx: GameTransaction, caller: Caller, vote_id: int, agree: bool) -> Vote:
    vote = _current(tx, vote_id)
    if vote.state != "open":
        return vote
    if caller.id not in vote.voters:
        raise Refusal("You have no say in this one.")
    vote.ayes = [user for user in vote.ayes if user != caller.id]
    vote.noes = [user for user in vote.noes if user != caller.id]
    answers = vote.ayes if agree else vote.noes
    answers.append(caller.id)
    withdrawn = caller.id == vote.asker_id and not agree
    if len(vote.ayes) >= vote.needed:
        _close(tx, vote, "passed")
    elif withdrawn or len(vote.voters) - len(vote.noes) < vote.needed:
        _close(tx, vote, "failed")
    else:
        votes.save(tx.db, vote)
    return vote


def overrule(tx: GameTransaction, caller: Caller, vote_id: int) -> Vote:
    """A moderator passes it without waiting."""
    vote = _current(tx, vote_id)
    if not caller.moderates(tx.table) or MOTIONS[vote.kind].unanimous:
        raise Refusal("Only a moderator with Manage Server can do that.")
    if vote.terms.get("user") == caller.id:
        raise Refusal("That would show you a hand, so only the players can agree to it.")
    if vote.state == "open":
        tx.announce(f"{tx.tag(caller)} passed the vote, as a moderator.")
        _close(tx, vote, "passed")
    return vote


def close_on_timer(tx: GameTransaction, timer: Timer) -> None:
    """Silence does not block a majority motion: the silent may be just why it was asked."""
    vote = _current(tx, timer.key)
    if vote.state == "open":
        motion = MOTIONS[vote.kind]
        against = {*vote.noes, *(_active_or_away(tx, vote) if motion.irreversible else ())} - {*vote.ayes}
        _close(tx, vote, "passed" if not motion.unanimous and len(vote.ayes) > len(against) else "failed")


def lapse_outdated(tx: GameTransaction) -> None:
    for vote in votes.still_open(tx.db, tx.table.id):
        if not _applies(tx, vote):
            _close(tx, vote, "lapsed")


def _active_or_away(tx: GameTransaction, vote: Vote) -> list[int]:
    opened_at = vote.closes_at - OPEN_FOR
    return [
        seat.user_id
        for seat in tx.table.seats
        if seat.user_id is not None
        and seat.user_id in vote.voters
        and ((seat.acted_at or 0) > opened_at or is_away(tx.person(seat), tx.now))
    ]


def _applies(tx: GameTransaction, vote: Vote) -> bool:
    """Not once a voter has given up their seat: they should have no say, and their successor has none."""
    table, motion = tx.table, MOTIONS[vote.kind]
    seated = motion.invitation or all(table.seat_of(voter) for voter in vote.voters)
    return table.status == "running" and seated and motion.still_applies(tx, vote)


def _current(tx: GameTransaction, vote_id: int) -> Vote:
    vote = votes.get(tx.db, tx.table.id, vote_id)
    if vote is None:
        raise Refusal("That vote is no longer stored.")
    if vote.state == "open" and not _applies(tx, vote):
        _close(tx, vote, "lapsed")
    return vote


def _close(tx: GameTransaction, vote: Vote, state: VoteState) -> None:
    vote.state = state
    votes.save(tx.db, vote)
    tx.clear_timer(CLOSING_TIMER, vote.id)
    table = tx.table
    if table.thread_id and (message_id := outbox.ballot_message(tx.db, table.id, vote.id)):
        tx.queue(messages.Ballot(vote.id, edits=message_id, channel=table.thread_id))
    if state == "passed":
        MOTIONS[vote.kind].on_pass(tx, vote)
    elif state == "failed":
        tx.announce(f"What {user_tag(vote.asker_id)} asked for was not agreed, so nothing changes.")
