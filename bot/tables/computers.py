"""Computer seats. They think on a copy, outside any transaction, and then move as people do."""

import asyncio
import logging
import multiprocessing
import signal
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.pool import AsyncResult, Pool
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import games, history
from bot.store.records import Table, Timer
from bot.tables import flow
from bot.tables.sitting import Sitting
from rules import computer

log = logging.getLogger(__name__)

LONGEST_BURST = 60
"""Picks in one transaction."""
THINKING_LIMIT = 60.0
GLANCE = 0.25
FALLBACK = "normal"
RETRIES_BEFORE_TELLING = 2

Pick = tuple[int, str]


class Question(NamedTuple):
    table: Table
    game: rules.Game


def question(db: Connection, game_id: int) -> Question | None:
    """The game, if a computer must move in it."""
    table = games.get(db, game_id)
    if table is None or table.status != "running" or table.paused:
        return None
    if not any(seat.computer and seat.question for seat in table.seats):
        return None
    game = history.unpack(history.position(db, game_id))
    return Question(table, game) if _next_seat(table, game) is not None else None


def commit(sitting: Sitting, asked: Table, picks: list[Pick]) -> None:
    """Make the picks, unless the game changed while they were thought out."""
    table = sitting.table
    if _stamp(table) != _stamp(asked):
        return
    sitting.end_free_undo()
    for seat, option_id in picks:
        sitting.play(table.seats[seat], option_id, "computer")


def restart(sitting: Sitting, timer: Timer) -> None:
    """The computers have not moved in time: the bot was stopped, or their move fails."""
    table = sitting.table
    if table.paused or _next_seat(table, sitting.game) is None:
        return
    sitting.needs_computer = True
    flow.stop_expecting(sitting)
    wait = flow.COMPUTER_RETRY * 4 ** min(timer.count + 1, 5)
    sitting.set_timer(flow.COMPUTER_TIMER, sitting.now + wait, count=timer.count + 1)
    if timer.count == RETRIES_BEFORE_TELLING:
        sitting.announce(
            "A computer's move is failing. The game is safe, and I will keep trying. Tell the host."
        )


class Minds:
    """Quick players think on one thread. Slow ones take turns in a worker process, and hold nobody up."""

    def __init__(self) -> None:
        self._quick = ThreadPoolExecutor(1, thread_name_prefix="computer")
        self._slow = ThreadPoolExecutor(1, thread_name_prefix="slow-computer")
        self._pool: Pool | None = None

    async def think(self, asked: Question) -> list[Pick]:
        table, game = asked
        seat = _next_seat(table, game)
        slow = seat is not None and _is_slow(table, seat)
        thread, work = (self._slow, self._ponder) if slow else (self._quick, _burst)
        return await asyncio.get_running_loop().run_in_executor(thread, work, table, game)

    def close(self) -> None:
        self._end_worker()
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._slow.shutdown(wait=False, cancel_futures=True)

    def _ponder(self, table: Table, game: rules.Game) -> list[Pick]:
        decision = next(d for d in game.decisions() if d.blocking and table.seats[d.seat].computer)
        seat, rng = decision.seat, _rng(table)
        if len(decision.ids) == 1:
            return [(seat, decision.ids[0])]
        # The engine's own decision is tied to the whole game; the worker gets only its words.
        wordings = {option.id: option.wording for option in decision.options}
        detached = rules.Decision(seat, decision.kind, decision.prompt, list(wordings), wordings.__getitem__)
        try:
            self._pool = self._pool or multiprocessing.get_context("spawn").Pool(1, _leave_ctrl_c_to_the_bot)
            task = (table.seats[seat].computer, game.view(seat), detached, rng.getrandbits(64))
            option_id = self._answer(self._pool.apply_async(_think_in_worker, task))
            if option_id is not None and option_id in wordings:
                return [(seat, option_id)]
        except Exception as error:
            log.error("A slow computer failed in game %d: %s", table.id, type(error).__name__)
            self._end_worker()
        return [(seat, _quick_pick(table, game, seat, FALLBACK, rng))]

    def _answer(self, thought: "AsyncResult[str]") -> str | None:
        """None once the bot is stopping: an ended pool never answers, and the exit waits for this thread."""
        for _ in range(int(THINKING_LIMIT / GLANCE)):
            thought.wait(GLANCE)
            if thought.ready():
                break
            if self._pool is None:
                return None
        return thought.get(0)

    def _end_worker(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.terminate()


def _leave_ctrl_c_to_the_bot() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _think_in_worker(level: str, view: rules.View, decision: rules.Decision, seed: int) -> str:
    return computer.player(view.setup.game, level).pick(view, decision, Random(seed))


def _burst(table: Table, game: rules.Game) -> list[Pick]:
    picks: list[Pick] = []
    rng = _rng(table)
    while len(picks) < LONGEST_BURST:
        seat = _next_seat(table, game)
        if seat is None or _is_slow(table, seat):
            break
        picks.append((seat, _quick_pick(table, game, seat, table.seats[seat].computer, rng)))
        game.apply(*picks[-1])
    return picks


def _quick_pick(table: Table, game: rules.Game, seat: int, level: str, rng: Random) -> str:
    """A fault in a player must not stop the game: any legal pick is better."""
    decision = game.decision(seat)
    try:
        option_id = computer.pick(game, seat, level, rng)
        if decision and option_id in decision.ids:
            return option_id
        log.error("The %s computer made an illegal pick in game %d", level, table.id)
    except Exception as error:
        log.error("The %s computer failed in game %d: %s", level, table.id, type(error).__name__)
    return computer.pick(game, seat, "random", rng)


def _next_seat(table: Table, game: rules.Game) -> int | None:
    return next((seat for seat in game.waiting() if table.seats[seat].computer), None)


def _is_slow(table: Table, seat: int) -> bool:
    player = computer.levels(table.game).get(table.seats[seat].computer)
    return player is not None and player.slow


def _rng(table: Table) -> Random:
    # Text seeds are hashed, so this stream says nothing about the game's own.
    return Random(f"{table.seed} computer {table.last_move}")


def _stamp(table: Table) -> tuple[object, ...]:
    return table.status, table.paused, table.last_move, [seat.token for seat in table.seats]
