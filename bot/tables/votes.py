"""Putting a question to the table. Each kind of `Motion` says what follows if it passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.store import told, votes
from bot.store.records import NOTICE, Timer, Vote, VoteState
from bot.tables.errors import Refusal
from bot.tables.hours import HOUR, is_away
from bot.tables.sitting import Sitting, Who, user_tag
from rules import Event

CLOSING_TIMER = "vote"
OPEN_FOR = 48 * HOUR


@dataclass(frozen=True, slots=True)
class Motion:
    kind: str
    carry: Callable[[Sitting, Vote], None]
    still_fits: Callable[[Sitting, Vote], bool] = lambda sitting, vote: True
    """Otherwise the vote lapses: the game is no longer as the voters were told."""
    unanimous: bool = False
    """Every voter must agree. Otherwise most must; or, when time is up, most of those who voted."""
    invitation: bool = False
    """Its one voter must answer for themselves, even if it was they who asked."""
    for_good: bool = False
    """It cannot be mended, so at the close a silent voter who is away or has played on counts as a No."""


MOTIONS: dict[str, Motion] = {}


def motion(found: Motion) -> Motion:
    MOTIONS[found.kind] = found
    return found


def propose(
    sitting: Sitting,
    who: Who,
    what: Motion,
    question: str,
    voters: Sequence[int],
    seat: int | None = None,
    decree: bool = False,
    **terms: int,
) -> Vote:
    """Open a vote, with the asker's own aye. It passes at once by `decree`, or if nobody else has a say."""
    table = sitting.table
    for earlier in votes.still_open(sitting.db, table.id):
        if (earlier.kind, earlier.seat) != (what.kind, seat):
            continue
        if decree or not _fits(sitting, earlier):
            _close(sitting, earlier, "lapsed")
        elif earlier.terms == terms and who.id in earlier.voters and who.id not in earlier.ayes:
            return cast(sitting, who, earlier.id, agree=True)
        else:
            raise Refusal("A vote on that is already open, in the game's thread.")
    needed = len(voters) if what.unanimous else len(voters) // 2 + 1
    closes_at = sitting.now + OPEN_FOR
    vote = Vote(
        0, table.id, what.kind, who.id, seat, terms, question, [*voters], needed, table.last_move, closes_at
    )
    vote.ayes = [who.id] if who.id in voters and not what.invitation else []
    votes.add(sitting.db, vote)
    if decree or len(vote.ayes) >= needed:
        _close(sitting, vote, "passed")
    else:
        sitting.log(Event(NOTICE, question))
        sitting.owe("vote", vote=vote.id)
        sitting.set_timer(CLOSING_TIMER, closes_at, vote.id)
    return vote


def withdraw(sitting: Sitting, what: Motion, seat: int | None) -> None:
    for vote in votes.still_open(sitting.db, sitting.table.id):
        if (vote.kind, vote.seat) == (what.kind, seat):
            _close(sitting, vote, "lapsed")


def cast(sitting: Sitting, who: Who, vote_id: int, agree: bool) -> Vote:
    vote = _current(sitting, vote_id)
    if vote.state != "open":
        return vote
    if who.id not in vote.voters:
        raise Refusal("You have no say in this one.")
    vote.ayes = [user for user in vote.ayes if user != who.id] + [who.id] * agree
    vote.noes = [user for user in vote.noes if user != who.id] + [who.id] * (not agree)
    withdrawn = who.id == vote.asker_id and not agree
    if len(vote.ayes) >= vote.needed:
        _close(sitting, vote, "passed")
    elif withdrawn or len(vote.voters) - len(vote.noes) < vote.needed:
        _close(sitting, vote, "failed")
    else:
        votes.save(sitting.db, vote)
    return vote


def overrule(sitting: Sitting, who: Who, vote_id: int) -> Vote:
    """A moderator passes it without waiting."""
    vote = _current(sitting, vote_id)
    if not who.moderates(sitting.table) or MOTIONS[vote.kind].unanimous:
        raise Refusal("Only a moderator with Manage Server can do that.")
    if vote.terms.get("user") == who.id:
        raise Refusal("That would show you a hand, so only the players can agree to it.")
    if vote.state == "open":
        sitting.announce(f"{who.tag} passed the vote, as a moderator.")
        _close(sitting, vote, "passed")
    return vote


def time_up(sitting: Sitting, timer: Timer) -> None:
    """Silence does not block a majority motion: the silent may be just why it was asked."""
    vote = _current(sitting, timer.key)
    if vote.state == "open":
        what = MOTIONS[vote.kind]
        against = {*vote.noes, *(_not_gone(sitting, vote) if what.for_good else ())} - {*vote.ayes}
        _close(sitting, vote, "passed" if not what.unanimous and len(vote.ayes) > len(against) else "failed")


def lapse_outdated(sitting: Sitting) -> None:
    for vote in votes.still_open(sitting.db, sitting.table.id):
        if not _fits(sitting, vote):
            _close(sitting, vote, "lapsed")


def _not_gone(sitting: Sitting, vote: Vote) -> list[int]:
    opened_at = vote.closes_at - OPEN_FOR
    return [
        seat.user_id
        for seat in sitting.table.seats
        if seat.user_id is not None
        and seat.user_id in vote.voters
        and ((seat.acted_at or 0) > opened_at or is_away(sitting.person(seat), sitting.now))
    ]


def _fits(sitting: Sitting, vote: Vote) -> bool:
    """Not once a voter has given up their seat: they should have no say, and their successor has none."""
    table, what = sitting.table, MOTIONS[vote.kind]
    seated = what.invitation or all(table.seat_of(voter) for voter in vote.voters)
    return table.status == "running" and seated and what.still_fits(sitting, vote)


def _current(sitting: Sitting, vote_id: int) -> Vote:
    vote = votes.get(sitting.db, sitting.table.id, vote_id)
    if vote is None:
        raise Refusal("That vote is no longer stored.")
    if vote.state == "open" and not _fits(sitting, vote):
        _close(sitting, vote, "lapsed")
    return vote


def _close(sitting: Sitting, vote: Vote, state: VoteState) -> None:
    vote.state = state
    votes.save(sitting.db, vote)
    sitting.clear_timer(CLOSING_TIMER, vote.id)
    table = sitting.table
    if table.thread_id and (message_id := told.ballot_message(sitting.db, table.id, vote.id)):
        sitting.owe("vote", vote=vote.id, edits=message_id, channel=table.thread_id)
    if state == "passed":
        MOTIONS[vote.kind].carry(sitting, vote)
    elif state == "failed":
        sitting.announce(f"What {user_tag(vote.asker_id)} asked for was not agreed, so nothing changes.")
