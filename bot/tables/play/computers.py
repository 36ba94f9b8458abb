"""Computer seats. Their picks are chosen on a copy, outside any transaction, and made like a person's."""

from sqlite3 import Connection
from typing import NamedTuple, Protocol

import rules
from bot.store import games, history
from bot.store.records import Table, Timer
from bot.tables.play import turn_flow
from bot.tables.transaction import GameTransaction
from rules.core.text import seat_tag

RETRIES_BEFORE_TELLING = 2
STUCK_NOTICE = (
    "Something is wrong on my side, and I cannot move for {seat}. The game is safe, and I will keep trying. "
    "Meanwhile /undo goes back a turn, so that play can take another way, and /game abandon ends the game. "
    "A moderator who is not playing can do that with no vote. "
    "Please tell whoever hosts me that it is game {id}."
)
STUCK_STAND_IN = (
    "Your stand-in is stuck. Something is wrong on my side, and the game is waiting. "
    "/game return gives you the seat back, so that you can make the move."
)

Pick = tuple[int, str]
"""A seat and an option's id."""


class ComputerTurn(NamedTuple):
    table: Table
    game: rules.Game
    """A private copy."""


class Computers(Protocol):
    """What chooses the picks. `bot.workers.computers.ComputerPool` is the one that the bot uses."""

    async def choose(self, turn: ComputerTurn) -> list[Pick]: ...

    async def close(self) -> None: ...


def waiting_turn(db: Connection, game_id: int) -> ComputerTurn | None:
    """The game, if a computer must move in it."""
    table = games.get(db, game_id)
    if table is None or table.status != "running" or table.paused:
        return None
    if not any(seat.computer and seat.question for seat in table.seats):
        return None
    game = history.game_from(game_id, history.position(db, game_id))
    return ComputerTurn(table, game) if next_seat(table, game) is not None else None


def commit(tx: GameTransaction, asked: Table, picks: list[Pick]) -> None:
    """Make the picks, unless the game changed while they were thought out."""
    table = tx.table
    if _stamp(table) != _stamp(asked):
        return
    tx.end_free_undo()
    for seat, option_id in picks:
        tx.play(table.seats[seat], option_id, "computer")


def retry(tx: GameTransaction, timer: Timer) -> None:
    """The computers have not moved in time: the bot was stopped, or their move fails."""
    table = tx.table
    seat = None if table.paused else next_seat(table, tx.game)
    if seat is None:
        return
    tx.needs_computer = True
    turn_flow.stop_waiting_for_unasked(tx)
    wait = turn_flow.COMPUTER_RETRY * 4 ** min(timer.count + 1, 5)
    tx.set_timer(turn_flow.COMPUTER_TIMER, tx.now + wait, count=timer.count + 1)
    if timer.count == RETRIES_BEFORE_TELLING:
        tx.announce(STUCK_NOTICE.format(seat=seat_tag(seat), id=table.id))
        if holder := table.seats[seat].user_id:
            tx.tell(holder, STUCK_STAND_IN)


def next_seat(table: Table, game: rules.Game) -> int | None:
    return next((seat for seat in game.waiting() if table.seats[seat].computer), None)


def _stamp(table: Table) -> tuple[object, ...]:
    return table.status, table.paused, table.last_move, [seat.token for seat in table.seats]
