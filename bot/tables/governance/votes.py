"""Putting a question to the table. Each kind of `Motion` says what follows if it passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from bot.store import ballot_copies, votes
from bot.store.records import NOTICE, Seat, Table, Timer, Vote, VoteState
from bot.tables.caller import Caller
from bot.tables.community.quiet_hours import is_away
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal
from bot.tables.governance import ballots
from bot.tables.play import clocks
from bot.tables.tags import user_tag
from bot.tables.tournaments import stakes
from bot.tables.transaction import GameTransaction
from rules import Event

CLOSING_TIMER = "vote"
EVERYONE = "everyone"
"""With this term, one No is enough, and only the silence of somebody who is absent does not count as one."""
OPEN_FOR = 48 * HOUR
SENDING_TIME = 60.0
"""How long after a vote closes to look again at a ballot that was on its way to Discord."""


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
    """At the close, a silent voter who is away, chose a stand-in or has played on counts as a No."""
    lapses_on_any_move: bool = False
    """So whoever is about to move is warned first."""
    otherwise: Callable[[GameTransaction, Vote], None] = lambda tx, vote: None
    """What follows if it fails or lapses."""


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
    needed = len(voters) if motion.unanimous or terms.get(EVERYONE) else len(voters) // 2 + 1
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
        _open_ballot(tx, vote)
        ballots.send_by_dm(tx, vote)
        _tell_whose_seat_it_is(tx, vote)
    return vote


def in_force(tx: GameTransaction) -> list[Vote]:
    """The open votes, without any that has lapsed in a turn which is not posted yet."""
    return [vote for vote in votes.still_open(tx.db, tx.table.id) if _applies(tx, vote)]


def lapsing_on_a_move(tx: GameTransaction) -> Vote | None:
    return next((vote for vote in in_force(tx) if MOTIONS[vote.kind].lapses_on_any_move), None)


def for_panel(db: Connection, table: Table, user_id: int) -> Vote | None:
    """The oldest vote that waits for this player's answer; else one that their next move would end."""
    # It only reads, and whether a vote applies never depends on the time.
    standing, seat = in_force(GameTransaction(db, table, now=0)), table.seat_of(user_id)
    unanswered = (vote for vote in standing if user_id in vote.undecided)
    at_stake = (vote for vote in standing if seat and _lapses_if_moving(vote, seat))
    return next(unanswered, None) or next(at_stake, None)


def _lapses_if_moving(vote: Vote, seat: Seat) -> bool:
    own_seat = vote.seat == seat.number and seat.user_id not in vote.voters and not vote.terms.get("firm")
    return seat.waiting_since is not None and (own_seat or MOTIONS[vote.kind].lapses_on_any_move)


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
        ballots.update(tx, vote)
    return vote


def overrule(tx: GameTransaction, caller: Caller, vote_id: int) -> Vote:
    """A moderator passes it without waiting."""
    vote = _current(tx, vote_id)
    if not caller.moderates(tx.table) or MOTIONS[vote.kind].unanimous:
        raise Refusal("Only a moderator with Manage Server can do that.")
    stakes.require_no_stake(tx.db, tx.table, caller.id)
    own = tx.table.seat_of(caller.id)
    if own and clocks.is_strict(tx.table) and _bears_on_result(tx, vote, own):
        raise Refusal("That could change your own result, so it takes a moderator who is not in this game.")
    if vote.terms.get("user") == caller.id:
        raise Refusal("That would show you a hand, so only the players can agree to it.")
    if vote.state == "open":
        tx.announce(f"{tx.tag(caller)} passed the vote, as a moderator.")
        _close(tx, vote, "passed")
    return vote


def close_on_timer(tx: GameTransaction, timer: Timer) -> None:
    """Silence does not block a majority motion: the silent may be just why it was asked."""
    stored = votes.get(tx.db, tx.table.id, timer.key)
    if stored and stored.state != "open":
        _show_closed(tx, stored, timer.count + 1)
    elif (vote := _current(tx, timer.key)).state == "open":
        motion = MOTIONS[vote.kind]
        silent = [*ballots.unreached(tx, vote), *_active_or_away(tx, vote, motion)]
        against = {*vote.noes, *silent} - {*vote.ayes}
        enough = len(vote.ayes) > len(against)
        if vote.terms.get(EVERYONE):
            here = {seat.user_id for seat in tx.table.seats if not _is_missing(tx, vote, seat)}
            enough = not against and not tx.table.paused and here <= {*vote.ayes}
        _close(tx, vote, "passed" if enough and not motion.unanimous else "failed")


def lapse_outdated(tx: GameTransaction) -> None:
    for vote in votes.still_open(tx.db, tx.table.id):
        if not _applies(tx, vote):
            _close(tx, vote, "lapsed")


def lapse_all(tx: GameTransaction) -> None:
    for vote in votes.still_open(tx.db, tx.table.id):
        _close(tx, vote, "lapsed")


def lapse_involving(tx: GameTransaction, user_id: int) -> None:
    for vote in votes.still_open(tx.db, tx.table.id):
        if user_id in (vote.asker_id, *vote.voters, vote.terms.get("user"), vote.terms.get("was")):
            _close(tx, vote, "lapsed")


def repost_ballots(tx: GameTransaction, old_thread_id: int) -> None:
    """The game has left this thread. Each open vote lapses there, and goes on as it stood in the new one."""
    for vote in votes.still_open(tx.db, tx.table.id):
        if ballot_copies.ballot_message(tx.db, tx.table.id, vote.id):
            votes.save(tx.db, replace(vote, state="lapsed"))
            tx.clear_timer(CLOSING_TIMER, vote.id)
            ballots.update_in_thread(tx, vote, old_thread_id)
            old_id = vote.id
            votes.add(tx.db, vote)
            ballot_copies.move_ballot_dms(tx.db, tx.table.id, old_id, vote.id)
            ballots.update(tx, vote)
            _open_ballot(tx, vote)


def _open_ballot(tx: GameTransaction, vote: Vote) -> None:
    ballots.post(tx, vote)
    tx.set_timer(CLOSING_TIMER, vote.closes_at, vote.id)


def _tell_whose_seat_it_is(tx: GameTransaction, vote: Vote) -> None:
    if vote.seat is None or MOTIONS[vote.kind].invitation:
        return
    seat = tx.table.seats[vote.seat]
    if seat.user_id and seat.user_id not in (vote.asker_id, *vote.voters):
        way = "/game return" if seat.computer else "Making your move"
        tx.tell(seat.user_id, f"The table is voting on your seat. {vote.question}\n{way} keeps your seat.")


def _bears_on_result(tx: GameTransaction, vote: Vote, own: Seat) -> bool:
    """It ends the game or changes who plays a seat, or it may stop this player's running clock."""
    on_the_clock = clocks.due(tx.db, tx.table.id, own.number) is not None
    return EVERYONE in vote.terms or vote.seat is not None or on_the_clock


def _is_missing(tx: GameTransaction, vote: Vote, seat: Seat) -> bool:
    """A computer has the seat, or the game has waited for it throughout the vote with no clock to decide."""
    if not seat.present:
        return True
    throughout = seat.waiting_since is not None and seat.waiting_since + OPEN_FOR <= vote.closes_at
    return throughout and clocks.due(tx.db, tx.table.id, seat.number) is None


def _active_or_away(tx: GameTransaction, vote: Vote, motion: Motion) -> list[int]:
    """Those whose silence is no sign that they have left. It protects their own seat, and the whole game."""
    opened_at = vote.closes_at - OPEN_FOR
    voting = [(seat.user_id, seat) for seat in tx.table.seats if seat.user_id and seat.user_id in vote.voters]
    if not motion.irreversible:
        return [id_ for id_, seat in voting if seat.number == vote.seat and is_away(tx.person(seat), tx.now)]
    return [
        user_id
        for user_id, seat in voting
        if (seat.acted_at or 0) > opened_at or seat.chose_stand_in or is_away(tx.person(seat), tx.now)
    ]


def _applies(tx: GameTransaction, vote: Vote) -> bool:
    """Not once a voter has given up their seat, nor a vote on the whole game once a newcomer has one."""
    table, motion = tx.table, MOTIONS[vote.kind]
    seated = motion.invitation or all(table.seat_of(voter) for voter in vote.voters)
    everyone_asked = vote.seat is not None or set(table.holders) <= set(vote.voters)
    return table.status == "running" and seated and everyone_asked and motion.still_applies(tx, vote)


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
    _show_closed(tx, vote)
    if state == "passed":
        MOTIONS[vote.kind].on_pass(tx, vote)
        return
    MOTIONS[vote.kind].otherwise(tx, vote)
    if state == "failed":
        tx.announce(f"What {user_tag(vote.asker_id)} asked for was not agreed, so nothing changes.")


def _show_closed(tx: GameTransaction, vote: Vote, tries: int = 0) -> None:
    unsent = ballot_copies.unsent_ballots(tx.db, tx.table.id, vote.id)
    # After the first look, only a copy that is still unsent can yet need it.
    if tries <= 1 or not unsent:
        ballots.update(tx, vote)
    if unsent:
        # One may be on its way, worded as open.
        tx.set_timer(CLOSING_TIMER, tx.now + SENDING_TIME * 2**tries, vote.id, tries)
