"""Choosing the computer seats' picks, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, TypeVar

import rules
from bot.ops import metrics
from bot.store.records import Table
from bot.tables.play.computers import ComputerTurn, Pick, next_seat
from bot.workers import computer_line
from bot.workers.computer_line import Chooser
from bot.workers.pool import WorkerPool
from rules import computer

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT = 60.0
FALLBACK = "normal"


class ComputerPool:
    """Quick levels play on one thread. Slow ones take turns in a worker process, and hold nobody up."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="computer")
        self._process = WorkerPool(1, TIMEOUT)

    async def choose(self, turn: ComputerTurn) -> list[Pick]:
        table, game = turn
        seat = next_seat(table, game)
        if seat is not None and _is_slow(table, seat):
            option_id = await self._slow_pick(table, game, seat)
            return await self._on_thread(_checked_slow_pick, table, game, option_id)
        return await self._on_thread(_quick_picks, table, game)

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        await self._process.close()

    async def _slow_pick(self, table: Table, game: rules.Game, seat: int) -> str:
        level, rng = table.seats[seat].computer, _rng(table)
        try:
            view, decision = await self._on_thread(_what_the_seat_knows, game, seat)
            if len(decision.ids) == 1:
                return decision.ids[0]
            option_id = await self._process.run(_pick_in_worker, level, view, decision, rng.getrandbits(64))
            if option_id in decision.ids:
                return option_id
        except Exception:
            log.exception("A slow computer failed in game %d", table.id)
        return await self._on_thread(_quick_pick, table, game, seat, FALLBACK, rng)

    async def _on_thread(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)


def _what_the_seat_knows(game: rules.Game, seat: int) -> tuple[rules.View, rules.Decision]:
    """The engine's own decision is tied to the whole game, so the worker gets a copy of its words."""
    decision = game.decision(seat)
    assert decision is not None
    wordings = {option.id: option.wording for option in decision.options}
    detached = rules.Decision(seat, decision.kind, decision.prompt, list(wordings), wordings.__getitem__)
    return game.view(seat), detached


def _pick_in_worker(level: str, view: rules.View, decision: rules.Decision, seed: int) -> str:
    return computer.player(view.setup.game, level).pick(view, decision, Random(seed))


def _quick_picks(table: Table, game: rules.Game) -> list[Pick]:
    rng = _rng(table)

    def choose(game: rules.Game, seat: int) -> str | None:
        slow = _is_slow(table, seat)
        return None if slow else _quick_pick(table, game, seat, table.seats[seat].computer, rng)

    return _working_picks(table, game, choose)


def _checked_slow_pick(table: Table, game: rules.Game, option_id: str) -> list[Pick]:
    """The pick, if a quick player can finish the turn from it; otherwise another."""
    rng = _rng(table)

    def choose(position: rules.Game, seat: int) -> str | None:
        if position is game:
            return option_id
        return _quick_pick(table, position, seat, FALLBACK, rng) if position.turn == game.turn else None

    return _working_picks(table, game, choose)[:1]


def _working_picks(table: Table, game: rules.Game, choose: Chooser) -> list[Pick]:
    picks, faults = computer_line.find(table, game, choose)
    if faults:
        metrics.FAULTS.inc()
        log.error("A computer's pick failed in game %d, so it chose another", table.id, exc_info=faults[0])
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


def _is_slow(table: Table, seat: int) -> bool:
    player = computer.levels(table.game).get(table.seats[seat].computer)
    return player is not None and player.slow


def _rng(table: Table) -> Random:
    # Text seeds are hashed, so this stream says nothing about the game's own.
    return Random(f"{table.seed} computer {table.last_move}")
