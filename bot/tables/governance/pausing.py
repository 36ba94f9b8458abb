"""What a table decides about the whole game: pausing it, its pace, its thread, and abandoning it."""

from collections.abc import Mapping
from dataclasses import replace

from bot.store import history, messages, outbox, people, servers
from bot.store.records import Table, Vote
from bot.tables.caller import Caller
from bot.tables.community import places
from bot.tables.errors import Refusal
from bot.tables.governance import votes
from bot.tables.pace import Pace
from bot.tables.play import clocks, reminders, turn_flow
from bot.tables.tags import user_tag
from bot.tables.tournaments import stakes
from bot.tables.transaction import GameTransaction

DROPPED_STILL_LOSE = "Whoever has left it, or missed most of it, still comes last."


def require_player_or_moderator(tx: GameTransaction, caller: Caller) -> bool:
    """Whether this is a moderator who acts without a vote. One who is playing asks like anyone else."""
    tx.require_running()
    if caller.moderates(tx.table) and tx.table.seat_of(caller.id) is None:
        stakes.require_no_stake(tx.db, tx.table, caller.id)
        return True
    tx.seat_of(caller)
    return False


def decides_alone(tx: GameTransaction, caller: Caller) -> bool:
    return require_player_or_moderator(tx, caller) or tx.table.holders == [caller.id]


def move_thread(tx: GameTransaction, caller: Caller, home_id: int, is_broken: bool) -> None:
    """A player can move a game whose thread is broken, even to another server; a moderator, any game."""
    tx.require_running()
    table = tx.table
    if not caller.moderates(table):
        tx.seat_of(caller)
        if not is_broken:
            raise Refusal("This game's thread is working, so only a moderator can move it.")
    leaves_server = caller.guild_id not in (None, table.guild_id)
    if table.tournament_id and leaves_server and table.guild_id not in servers.departures(tx.db):
        # The other server's referees could then void it.
        raise Refusal("This game must stay in its event's server. Use /game move in a channel there.")
    table.guild_id, table.home_id = caller.guild_id or table.guild_id, home_id
    lobby_message_id = table.lobby_message_id
    if table.thread_id is not None:
        # Only one thread can ever hang from a message.
        table.thread_id = table.lobby_message_id = None
    table.trouble = ""
    outbox.make_due(tx.db, table.id, tx.now)
    # A game that never had a thread still owes it these two.
    unsent = {entry.kind for entry in outbox.unsent(tx.db, table.id)}
    if messages.Opening.kind not in unsent:
        tx.queue(messages.Opening())
    tx.repost = not unsent >= {messages.Opening.kind, messages.Post.kind}
    tx.needs_advance = True
    tx.queue(messages.LobbyUpdate(lobby_message_id))


def ask_pause(tx: GameTransaction, caller: Caller) -> Vote:
    without_vote = require_player_or_moderator(tx, caller)
    if tx.table.paused:
        raise Refusal("This game is already paused.")
    question = f"{tx.tag(caller)} asks to pause the game."
    return votes.propose(tx, caller, PAUSE, question, tx.table.holders, without_vote=without_vote)


def ask_abandon(tx: GameTransaction, caller: Caller) -> Vote:
    without_vote = require_player_or_moderator(tx, caller)
    table = tx.table
    question = f"{tx.tag(caller)} asks to abandon the game. It would end for good, with no winner."
    if not clocks.is_strict(table):
        return votes.propose(tx, caller, ABANDON, question, table.holders, without_vote=without_vote)
    if places.dropped_seats(tx.db, table):
        question = f"{tx.tag(caller)} asks to abandon the game. It would end for good. {DROPPED_STILL_LOSE}"
    # Otherwise those who are losing could outvote whoever is winning.
    return votes.propose(tx, caller, ABANDON, question, table.holders, None, without_vote, everyone=True)


def ask_pace(
    tx: GameTransaction,
    caller: Caller,
    reminder_hours: int | None,
    deadline_hours: int | None,
    bank: tuple[int, int] | None = None,
) -> Vote:
    """None leaves a part as it is. `bank` is its hours and its increment."""
    without_vote, table = require_player_or_moderator(tx, caller), tx.table
    if table.tournament_id is not None and not without_vote:
        raise Refusal("This game's pace is its event's, so only a moderator or a referee can change it.")
    terms = {
        "remind": table.reminder_hours if reminder_hours is None else reminder_hours,
        "deadline": table.deadline_hours if deadline_hours is None else deadline_hours,
    }
    if bank is not None:
        terms["bank"], terms["increment"] = bank
    pace = _pace_of(table, terms)
    if pace == Pace.of(table):
        raise Refusal(f"The pace is already {_in_words(pace)}.")
    question = f"{tx.tag(caller)} asks for a new pace: {_in_words(pace)}."
    return votes.propose(tx, caller, PACE, question, table.holders, None, without_vote, **terms)


def set_pace(tx: GameTransaction, pace: Pace) -> None:
    """Turn deadlines start afresh. So do the time banks, if their size is new.

    In a rated or event game, new reminders alone leave the clocks running.
    """
    table = tx.table
    only_reminders = replace(pace, reminder_hours=table.reminder_hours) == Pace.of(table)
    keeps_clocks = only_reminders and clocks.is_strict(table)
    for seat in () if keeps_clocks else table.seats:
        reminders.stop_timers(tx, seat)
        if pace.bank_hours != table.bank_hours:
            seat.bank = None
    pace.apply(table)
    start = reminders.start_reminders if keeps_clocks else reminders.start_timers
    for seat in () if table.paused else table.awaited:
        start(tx, seat)
    tx.announce(f"The pace is now {_in_words(pace)}.")


def pause(tx: GameTransaction, notice: str) -> None:
    tx.table.paused = True
    for seat in tx.table.seats:
        reminders.stop_timers(tx, seat)
    tx.announce(notice)


def resume(tx: GameTransaction, caller: Caller) -> None:
    """Any one player can, or a pause would be a way to stop a game for ever."""
    require_player_or_moderator(tx, caller)
    table = tx.table
    if not table.paused:
        raise Refusal("This game is not paused.")
    if not table.people:
        raise Refusal("Only computers would be playing. /game return gives a player their seat back.")
    table.paused = False
    for seat in table.seats:
        seat.held = False
        reminders.stop_waiting_for(tx, seat)
    tx.needs_advance = True
    tx.announce(f"{tx.tag(caller)} resumed the game.")


def abandon(tx: GameTransaction) -> None:
    _keep_unfinished_turn(tx)
    turn_flow.close(tx, "abandoned")
    tx.queue(messages.Abandoned())


def _keep_unfinished_turn(tx: GameTransaction) -> None:
    """For the replay. It uses no engine, as a game may be abandoned because it no longer loads."""
    db, table = tx.db, tx.table
    last = history.snapshots(db, table.id)[-1]
    if any(not move.undone for move in history.moves(db, table.id, last.move)):
        here = last._replace(move=table.last_move, event=table.last_event, at=tx.now)
        table.snapshot = history.add_snapshot(db, table.id, here, history.position(db, table.id))


def _pace_of(table: Table, terms: Mapping[str, int]) -> Pace:
    bank, increment = terms.get("bank", table.bank_hours), terms.get("increment", table.increment_hours)
    return Pace(terms["remind"], terms["deadline"], bank, increment, table.leave_days)


def _in_words(pace: Pace) -> str:
    remind, deadline = pace.reminder_hours, pace.deadline_hours
    reminder = f"a reminder after {remind} hours" if remind else "no reminders"
    bank = f", a time bank of {pace.describe_bank()}" if pace.bank_hours else ""
    return (
        f"{reminder}{bank}, and {f'a turn deadline of {deadline} hours' if deadline else 'no turn deadline'}"
    )


def _apply_pause(tx: GameTransaction, vote: Vote) -> None:
    pause(tx, f"The game is paused, as {user_tag(vote.asker_id)} asked. Any player can /game resume.")


def _apply_abandon(tx: GameTransaction, vote: Vote) -> None:
    notice = f"The game ends here, as {user_tag(vote.asker_id)} asked."
    tx.announce(notice)
    for user_id in tx.table.holders:
        if user_id not in (vote.asker_id, *vote.ayes) and people.get(tx.db, user_id).takes_dms:
            tx.tell(user_id, notice)
    abandon(tx)


def _apply_pace(tx: GameTransaction, vote: Vote) -> None:
    set_pace(tx, _pace_of(tx.table, vote.terms))


PAUSE = votes.register(votes.Motion("pause", _apply_pause, lambda tx, vote: not tx.table.paused))
ABANDON = votes.register(votes.Motion("abandon", _apply_abandon, irreversible=True))
PACE = votes.register(votes.Motion("pace", _apply_pace))
