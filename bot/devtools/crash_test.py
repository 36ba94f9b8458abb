"""Killing a real bot process again and again while people play, and checking what it kept."""

import asyncio
import os
import signal
import sqlite3
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import rules
from bot.devtools import offline_tables
from bot.devtools.fake_discord.players import Players, Tap
from bot.devtools.fake_discord.process import DATABASE, BotProcess, launched, until
from bot.devtools.fake_discord.server import Server, running
from bot.store import games, history, outbox
from bot.store.sqlite import database, schema

SEATINGS = (("clone-wars", 2, 1), ("conquest", 3, 0), ("imperium", 2, 2), ("uprising", 3, 0))
"""The game, its people and its computers. One of each is in play at a time."""

SETTINGS = {"TURNPOST_EMOJIS": "off"}
"""So that each kill falls on a game's work, and not on the upload of icons."""
IN_THE_DATABASE = {"inside a transaction": 600, "just before a commit": 50, "just after a commit": 50}
MOMENTS = IN_THE_DATABASE | {
    "before a request is carried out": 80,
    "before a request is answered": 80,
    "at a time after connecting": 1500,
}
"""Each kind of point, and the most statements, commits, requests or milliseconds that come before it."""

MAY_LAPSE = ("turn", "hand")
"""A DM is dropped if its player has moved on before it could be sent."""


@dataclass
class Report:
    kills: Counter[str] = field(default_factory=Counter)
    moves_confirmed: int = 0
    kept_but_unconfirmed: int = 0
    """Each of these was clicked again after the restart, and had to be refused."""
    messages: int = 0
    sent_again: int = 0
    """Requests whose nonce the fake Discord had already seen."""
    games_finished: int = 0
    faults: list[str] = field(default_factory=list)


async def crash_test(folder: Path, points: int, seed: str, progress: Callable[[int], None]) -> Report:
    async with offline_tables.open_tables(folder / DATABASE) as tables:
        queues = [
            [
                await offline_tables.begin(
                    tables, *seating, f"{seed} {lane} {place}", None, 1000 * place + 10 * lane + 1
                )
                for place in range(points // 40 + 2)
            ]
            for lane, seating in enumerate(SEATINGS)
        ]
    async with running() as server:
        trial = _CrashTest(server, folder, queues, seed)
        rng = Random(seed)
        for point in range(points):
            moment = list(MOMENTS)[point % len(MOMENTS)]
            await trial.run_until_killed(moment, rng.randint(1, MOMENTS[moment]))
            progress(point + 1)
            if trial.report.faults:
                return trial.report
        await trial.run_to_the_end()
        return trial.report


class _CrashTest:
    def __init__(self, server: Server, folder: Path, queues: list[list[int]], seed: str) -> None:
        self.report = Report()
        self._server = server
        self._folder = folder
        self._queues = queues
        self._players = Players(server, folder / DATABASE, seed)
        self._expected: dict[int, list[tuple[int, str]]] = {id_: [] for queue in queues for id_ in queue}
        self._in_flight: dict[int, Tap] = {}
        self._already_made: dict[int, Tap] = {}

    async def run_until_killed(self, moment: str, count: int) -> None:
        prepare = partial(_die_in_the_database, moment, count) if moment in IN_THE_DATABASE else None
        async with launched(self._server, self._folder, SETTINGS, prepare=prepare) as process:
            self._server.cuts_off = _killer(process, moment, count)
            tasks = [asyncio.create_task(self._play(queue)) for queue in self._queues]
            if moment == "at a time after connecting":
                await process.connected()
                asyncio.get_running_loop().call_later(count / 1000, process.kill)
            try:
                await until(lambda: not process.alive or any(map(_failed, tasks)), f"a kill {moment}")
                # Answers that were already on their way still count as seen.
                await asyncio.sleep(0.05)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
            self.report.faults += [repr(task.exception()) for task in tasks if _failed(task)]
        if (code := await process.ended()) != -signal.SIGKILL:
            self.report.faults.append(f"The bot ended by itself, with code {code}: {process.output[-500:]}")
        self.report.kills[moment] += 1
        self._check(process, self._check_moves)

    async def run_to_the_end(self) -> None:
        self._server.cuts_off = lambda done: False
        async with launched(self._server, self._folder, SETTINGS) as process:
            await process.connected()
            for game_id in self._expected:
                await self._click_again(game_id)
            await until(self._nothing_unsent, "every unsent message")
            process.terminate()
            await process.ended()
        self._check(process, self._check_moves, self._check_positions, self._check_messages)

    async def _play(self, queue: list[int]) -> None:
        await self._server.gateway.ready.wait()
        for game_id in queue:
            await self._click_again(game_id)
            while tap := await self._players.next_tap(game_id):
                await self._make(game_id, tap)

    async def _make(self, game_id: int, tap: Tap) -> None:
        self._in_flight[game_id] = tap
        if await self._players.make(tap):
            self._expected[game_id] += _moves_of(tap)
            self.report.moves_confirmed += 1
        del self._in_flight[game_id]

    async def _click_again(self, game_id: int) -> None:
        """What anyone does when a click gets no answer."""
        if tap := self._already_made.get(game_id):
            if await self._players.make(tap):
                self.report.faults.append(f"Game {game_id} took the same click twice.")
            del self._already_made[game_id]
        elif tap := self._in_flight.get(game_id):
            await self._make(game_id, tap)

    def _nothing_unsent(self) -> bool:
        with schema.read_only(self._folder / DATABASE) as db:
            computers = db.execute("SELECT count(*) FROM timers WHERE kind = 'computer'").fetchone()[0]
            return not computers and not outbox.backlog(db)[0]

    def _check(self, process: BotProcess, *checks: Callable[[sqlite3.Connection], list[str]]) -> None:
        self.report.faults += [line for line in process.output.splitlines() if '"level": "error"' in line]
        with schema.read_only(self._folder / DATABASE) as db:
            for check in (schema.damage, *checks):
                self.report.faults += check(db)

    def _check_moves(self, db: sqlite3.Connection) -> list[str]:
        faults = []
        for game_id, expected in self._expected.items():
            stored = [(m.user_id, m.option_id) for m in history.moves(db, game_id) if m.source == "person"]
            tap = self._in_flight.get(game_id)
            if tap and stored == expected + _moves_of(tap):
                expected += _moves_of(tap)
                self._already_made[game_id] = self._in_flight.pop(game_id)
                self.report.kept_but_unconfirmed += 1
            if stored != expected:
                faults.append(
                    f"Game {game_id} has {len(stored)} moves, not the {len(expected)} that were seen."
                )
        return faults

    def _check_positions(self, db: sqlite3.Connection) -> list[str]:
        faults = []
        for game_id in self._expected:
            table = games.get(db, game_id)
            assert table is not None
            if table.status == "finished":
                self.report.games_finished += 1
            game = rules.new_game(table.game, table.players, table.seed, table.options, format=table.format)
            for move in history.moves(db, game_id):
                game.apply(move.seat, move.option_id)
            if game.dump() != history.unpack(history.position(db, game_id)).dump():
                faults.append(f"The moves of game {game_id} do not lead to its stored position.")
        return faults

    def _check_messages(self, db: sqlite3.Connection) -> list[str]:
        held = [message for channel in self._server.channels.values() for message in channel]
        by_nonce = {message["nonce"]: int(message["id"]) for message in held}
        asked = [request.nonce for request in self._server.requests if request.nonce]
        self.report.messages, self.report.sent_again = len(held), len(asked) - len(set(asked))
        faults = []
        for entry, message_id in outbox.everything(db):
            sent_id = by_nonce.pop(entry.nonce, None)
            if (message_id is None and entry.kind not in MAY_LAPSE) or message_id not in (None, sent_id):
                faults.append(f"A {entry.kind} message of game {entry.game_id} was not sent.")
        if by_nonce:
            faults.append(f"{len(by_nonce)} messages were sent that were not in the outbox, or sent twice.")
        return faults


def _moves_of(tap: Tap) -> list[tuple[int, str]]:
    return [(tap.user, pick) for pick in tap.picks]


def _failed(task: asyncio.Task[None]) -> bool:
    return task.done() and not task.cancelled() and task.exception() is not None


def _killer(process: BotProcess, moment: str, count: int) -> Callable[[bool], bool]:
    wanted = {"before a request is carried out": False, "before a request is answered": True}.get(moment)

    def cuts_off(done: bool) -> bool:
        nonlocal count
        if done is wanted:
            count -= 1
        if done is wanted and count == 0:
            process.kill()
            return True
        return False

    return cuts_off


def _die_in_the_database(moment: str, count: int) -> None:
    """Runs in the bot's process, and has SQLite's statement trace send it SIGKILL."""
    connect = database.connect
    after = moment == "just after a commit"
    committing: list[sqlite3.Connection] = []

    def traced(*arguments: Any) -> sqlite3.Connection:
        writing = False

        def statement(sql: str) -> None:
            nonlocal count, writing
            if after and count <= 0 and not (committing and committing[0].in_transaction):
                os.kill(os.getpid(), signal.SIGKILL)
            writing = sql == "BEGIN IMMEDIATE" or (writing and sql != "BEGIN")
            if writing and (sql == "COMMIT" or moment == "inside a transaction"):
                count -= 1
            if count == 0 and writing:
                committing.append(db)
            if count <= 0 and not after:
                os.kill(os.getpid(), signal.SIGKILL)

        db = connect(*arguments)
        db.set_trace_callback(statement)
        return db

    database.connect = traced  # type: ignore[assignment]
