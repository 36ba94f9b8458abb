"""What a table decides about the whole game: pausing it, its pace, its place, and giving it up."""

from bot.store import history, outbox
from bot.store.records import Vote
from bot.tables import flow, reminders, votes
from bot.tables.errors import Refusal
from bot.tables.sitting import Sitting, Who, user_tag


def require_standing(sitting: Sitting, who: Who) -> bool:
    """Whether this is a moderator who acts without a vote. One who is playing asks like anyone else."""
    sitting.require_running()
    if who.moderates(sitting.table) and sitting.table.seat_of(who.id) is None:
        return True
    sitting.seat_of(who)
    return False


def decides_alone(sitting: Sitting, who: Who) -> bool:
    return require_standing(sitting, who) or _voters(sitting, who) == [who.id]


def move_home(sitting: Sitting, who: Who, home_id: int) -> None:
    """A player can move a broken table, even to another server; a moderator can move any of theirs."""
    require_standing(sitting, who)
    if not sitting.table.trouble and not who.moderates(sitting.table):
        raise Refusal("This game's thread is working, so only a moderator can move it.")
    table = sitting.table
    table.guild_id, table.home_id = who.guild_id or table.guild_id, home_id
    table.thread_id = table.lobby_message_id = None
    outbox.hurry(sitting.db, table.id, sitting.now)
    sitting.owe("opening")
    sitting.repost = sitting.stirred = True


def ask_pause(sitting: Sitting, who: Who) -> Vote:
    decree = require_standing(sitting, who)
    if sitting.table.paused:
        raise Refusal("This game is already paused.")
    question = f"{who.tag} asks to pause the game."
    return votes.propose(sitting, who, PAUSE, question, _voters(sitting, who), decree=decree)


def ask_abandon(sitting: Sitting, who: Who) -> Vote:
    decree = require_standing(sitting, who)
    question = f"{who.tag} asks to abandon the game. It would end for good, with no winner."
    return votes.propose(sitting, who, ABANDON, question, _voters(sitting, who), decree=decree)


def ask_pace(sitting: Sitting, who: Who, reminder_hours: int | None, deadline_hours: int | None) -> Vote:
    decree, table = require_standing(sitting, who), sitting.table
    remind = table.reminder_hours if reminder_hours is None else reminder_hours
    deadline = table.deadline_hours if deadline_hours is None else deadline_hours
    if (remind, deadline) == (table.reminder_hours, table.deadline_hours):
        raise Refusal(f"The pace is already {_pace(remind, deadline)}.")
    question = f"{who.tag} asks for a new pace: {_pace(remind, deadline)}."
    voters = _voters(sitting, who)
    return votes.propose(sitting, who, PACE, question, voters, None, decree, remind=remind, deadline=deadline)


def pause(sitting: Sitting, notice: str) -> None:
    sitting.table.paused = True
    for seat in sitting.table.seats:
        reminders.stop_clocks(sitting, seat)
    sitting.announce(notice)


def resume(sitting: Sitting, who: Who) -> None:
    """Any one player can, or a pause would be a way to stop a game for ever."""
    require_standing(sitting, who)
    table = sitting.table
    if not table.paused:
        raise Refusal("This game is not paused.")
    if not table.people:
        raise Refusal("Only computers would be playing. /game return gives a player their seat back.")
    table.paused = False
    for seat in table.seats:
        seat.held = False
        reminders.dismiss(sitting, seat)
    sitting.stirred = True
    sitting.announce(f"{who.tag} resumed the game.")


def abandon(sitting: Sitting) -> None:
    _keep_unfinished_turn(sitting)
    flow.close(sitting, "abandoned")
    sitting.owe("abandoned")


def _keep_unfinished_turn(sitting: Sitting) -> None:
    """For the replay. It uses no engine, as a game may be abandoned because it no longer loads."""
    db, table = sitting.db, sitting.table
    last = history.snapshots(db, table.id)[-1]
    if any(not move.undone for move in history.moves(db, table.id, last.move)):
        here = last._replace(move=table.last_move, event=table.last_event, at=sitting.now)
        table.snapshot = history.add_snapshot(db, table.id, here, history.position(db, table.id))


def _voters(sitting: Sitting, who: Who) -> list[int]:
    asker = [who.id] if sitting.table.seat_of(who.id) else []
    return list(dict.fromkeys([*sitting.table.people, *asker]))


def _pace(remind: int, deadline: int) -> str:
    reminder = f"a reminder after {remind} hours" if remind else "no reminders"
    return f"{reminder}, and {f'a turn deadline of {deadline} hours' if deadline else 'no turn deadline'}"


def _carry_pause(sitting: Sitting, vote: Vote) -> None:
    pause(sitting, f"The game is paused, as {user_tag(vote.asker_id)} asked. Any player can /game resume.")


def _carry_abandon(sitting: Sitting, vote: Vote) -> None:
    sitting.announce(f"The game ends here, as {user_tag(vote.asker_id)} asked.")
    abandon(sitting)


def _carry_pace(sitting: Sitting, vote: Vote) -> None:
    table = sitting.table
    table.reminder_hours, table.deadline_hours = vote.terms["remind"], vote.terms["deadline"]
    for seat in () if table.paused else table.awaited:
        reminders.start_clocks(sitting, seat)
    sitting.announce(f"The pace is now {_pace(table.reminder_hours, table.deadline_hours)}.")


PAUSE = votes.motion(votes.Motion("pause", _carry_pause, lambda sitting, vote: not sitting.table.paused))
ABANDON = votes.motion(votes.Motion("abandon", _carry_abandon, for_good=True))
PACE = votes.motion(votes.Motion("pace", _carry_pace))
