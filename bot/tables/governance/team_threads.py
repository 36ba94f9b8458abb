"""A table's choice to have a private thread for each team, and when those must be brought up to date."""

from bot.store import team_threads
from bot.store.records import Table, Vote
from bot.store.server_messages import TeamThreadUpdate
from bot.store.team_threads import TeamThread
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.governance import pausing, votes
from bot.tables.transaction import GameTransaction

WHO_CAN_READ = (
    "Anyone with Manage Threads or Administrator can read a private thread, even an opponent or a referee."
)


def ask(tx: GameTransaction, caller: Caller, obstacle: str) -> Vote | None:
    """None if the table has agreed already: its threads are then checked. `obstacle` is Discord's."""
    without_vote = pausing.require_player_or_moderator(tx, caller)
    if len(_teams(tx)) < 2:
        raise Refusal("This game is not played by one team against another, so it needs no team threads.")
    if obstacle:
        raise Refusal(f"I cannot make team threads. {obstacle}")
    if team_threads.of_game(tx.db, tx.table.id):
        update(tx)
        return None
    question = f"{tx.tag(caller)} asks for a private thread for each team. {WHO_CAN_READ}"
    return votes.propose(tx, caller, TEAM_THREADS, question, tx.table.holders, without_vote=without_vote)


def inputs(table: Table) -> tuple[object, ...]:
    """When these change, `update` must run."""
    return table.home_id, table.status, [seat.user_id for seat in table.seats]


def update(tx: GameTransaction) -> None:
    """Each update has a queue of its own in the outbox, so one that fails holds up nothing of the game's."""
    table = tx.table
    for thread in team_threads.of_game(tx.db, table.id) if table.status == "running" else ():
        name = f"team thread {table.id} {thread.team}"
        tx.server.update_post(name, table.home_id, TeamThreadUpdate(table.id, thread.team))


def announce_trouble(tx: GameTransaction, team: str, trouble: str) -> None:
    tx.announce(
        f"I could not set up the thread of {team}. {trouble} "
        "The game goes on; /game team-threads tries again."
    )


def _teams(tx: GameTransaction) -> dict[str, list[int]]:
    teams: dict[str, list[int]] = {}
    for seat, role in enumerate(tx.engine.roles(tx.game.setup)):
        if role.team:
            teams.setdefault(role.team, []).append(seat)
    return teams


def _apply(tx: GameTransaction, vote: Vote) -> None:
    for team, seats in _teams(tx).items():
        team_threads.put(tx.db, TeamThread(tx.table.id, team, seats))
    tx.announce(f"Each team gets a private thread. {WHO_CAN_READ}")
    update(tx)


TEAM_THREADS = votes.register(votes.Motion("team threads", _apply))
