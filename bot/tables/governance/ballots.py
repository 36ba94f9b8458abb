"""Getting a vote's ballot to its voters, in the thread and by DM, and keeping each copy up to date."""

from bot.store import ballot_copies, messages, outbox, people, votes
from bot.store.records import Vote
from bot.tables.community.quiet_hours import is_quiet_or_away
from bot.tables.durations import DAY
from bot.tables.transaction import GameTransaction

NEEDS_VOTE = "The table needs your vote."
TIME_TO_ANSWER = DAY
"""Silence means something only if the ballot came at least this long before the close."""


def post(tx: GameTransaction, vote: Vote) -> None:
    """In the thread. One message cannot sound for some alone, so it pings sleepers only if all are."""
    persons = [people.get(tx.db, voter) for voter in vote.undecided]
    # Somebody who is offered a seat has not agreed to DMs from this game.
    reachable = [
        one
        for one in persons
        if one.takes_pings
        or not tx.table.seat_of(one.user_id)
        or outbox.dms_are_stuck(tx.db, tx.table.id, one.user_id)
    ]
    awake = [one for one in reachable if not is_quiet_or_away(one, tx.now)]
    pinged = awake or reachable
    tx.queue(messages.Ballot(vote.id, pings=[one.user_id for one in pinged], silent=not awake))
    for person in reachable:
        gets_dm = person.takes_dms and not outbox.dms_are_stuck(tx.db, tx.table.id, person.user_id)
        if person not in pinged and not gets_dm:
            tx.queue(messages.Notice(NEEDS_VOTE, person.user_id, silent=True))


def ping_instead_of_dm(tx: GameTransaction, user_id: int) -> None:
    """A DM has failed, so each open vote that has not reached or pinged the person pings them, once."""
    db, game_id = tx.db, tx.table.id
    for vote in votes.still_open(db, game_id):
        is_unsent = user_id in ballot_copies.unsent_ballots(db, game_id, vote.id)
        if is_unsent and not ballot_copies.asked_to_vote(db, game_id, vote.id, user_id, NEEDS_VOTE):
            silent = is_quiet_or_away(people.get(db, user_id), tx.now)
            tx.queue(messages.Notice(NEEDS_VOTE, user_id, silent=silent))


def send_by_dm(tx: GameTransaction, vote: Vote) -> None:
    """One copy to each player who has yet to vote: if they take DMs, or the thread cannot be posted to."""
    reached = ballot_copies.ballot_dms(tx.db, tx.table.id, vote.id)
    for voter in vote.undecided:
        person = people.get(tx.db, voter)
        if voter not in reached and tx.table.seat_of(voter) and (person.takes_dms or tx.table.trouble):
            tx.queue(messages.Ballot(vote.id, silent=is_quiet_or_away(person, tx.now)), voter)


def send_all_by_dm(tx: GameTransaction) -> None:
    for vote in votes.still_open(tx.db, tx.table.id):
        send_by_dm(tx, vote)


def update(tx: GameTransaction, vote: Vote) -> None:
    """Every copy that has been sent."""
    update_in_thread(tx, vote, tx.table.thread_id)
    for user_id, message_id in ballot_copies.ballot_dms(tx.db, tx.table.id, vote.id).items():
        if message_id and (channel_id := people.get(tx.db, user_id).dm_channel_id):
            tx.queue(messages.Ballot(vote.id, edits=message_id, channel=channel_id, edits_dm=True))


def update_in_thread(tx: GameTransaction, vote: Vote, thread_id: int | None) -> None:
    if thread_id and (message_id := ballot_copies.ballot_message(tx.db, tx.table.id, vote.id)):
        tx.queue(messages.Ballot(vote.id, edits=message_id, channel=thread_id))


def unreached(tx: GameTransaction, vote: Vote) -> list[int]:
    """The voters whom no ballot reached in time. The thread's does not reach one who takes only DMs."""
    by_dm = ballot_copies.ballot_dms(tx.db, tx.table.id, vote.id)
    in_time = ballot_copies.ballots_sent_by(
        tx.db, tx.table.id, votes.ids_of(tx.db, vote), vote.closes_at - TIME_TO_ANSWER
    )

    def is_reached(voter: int) -> bool:
        needs_dm = voter in by_dm and not people.get(tx.db, voter).takes_pings
        return voter in in_time or (None in in_time and not needs_dm)

    return [voter for voter in vote.voters if not is_reached(voter)]
