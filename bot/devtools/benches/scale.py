"""Time a move, a timer sweep and start-up with 10,000 running games stored, beside the same with 1,000.

The two databases take turns. A move is one pick's transaction; a sweep fires ten reminders that are due; a
start-up runs from launching a real bot process to its first answer on a fake Discord on loopback,
which lists every game's thread as it connects. The target is at most 1.2 times the smaller one's median.
"""

import argparse
import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from sqlite3 import Connection
from statistics import median
from tempfile import TemporaryDirectory

from bot.cli import arguments
from bot.cli.errors import CommandError
from bot.cli.output import print_json, print_table, verdict
from bot.devtools import offline_tables
from bot.devtools.benches import _stored_games
from bot.devtools.fake_discord.process import DATABASE, launched
from bot.devtools.fake_discord.server import running
from bot.devtools.game_copies import GameCopies
from bot.tables.play import picks, reminders
from bot.tables.service import Tables

RATIO_TARGET = 1.2
DUE_AT_ONCE = 10

Timings = dict[str, dict[int, list[float]]]


def configure(parser: argparse.ArgumentParser) -> None:
    whole = arguments.at_least(1)
    parser.add_argument("--games", metavar="N", type=whole, default=10_000, help="beside a tenth as many")
    parser.add_argument("--starts", metavar="K", type=whole, default=5, help="of each (default: 5)")
    _stored_games.configure(parser)


def run(args: argparse.Namespace) -> None:
    with TemporaryDirectory(prefix="turnpost-scale-", dir=args.folder) as folder:
        timings = asyncio.run(_measure(args, Path(folder).resolve()))
    reports = []
    for name, by_size in timings.items():
        few, many = (1000 * median(by_size[size]) for size in sorted(by_size))
        figures = {"few_ms": few, "many_ms": many, "ratio": many / few, "met": many / few <= RATIO_TARGET}
        reports.append({"measure": name, "samples": len(by_size[args.games]), **figures})
    if args.json:
        print_json(reports)
        return
    print_table(
        ["Measure", "Samples", f"{args.games // 10} games, ms", f"{args.games} games, ms", "Ratio", "Target"],
        ([*list(report.values())[:-1], verdict(bool(report["met"]))] for report in reports),
    )


async def _measure(args: argparse.Namespace, folder: Path) -> Timings:
    turns = await _stored_games.turns(args, folder)
    if args.games // 10 < len(turns):
        raise CommandError(f"Raise --games to {10 * len(turns)}, or lower --deals.")
    stores = {folder / str(size): GameCopies(turns, size) for size in (args.games // 10, args.games)}
    timings: Timings = {name: defaultdict(list) for name in ("move", "timer sweep", "start-up")}
    for place, copies in stores.items():
        copies.store(place / DATABASE)
    for _ in range(args.starts):
        for place, copies in stores.items():
            timings["start-up"][copies.count].append(await _start_up(place, copies))
    async with AsyncExitStack() as stack:
        opened = [
            (await stack.enter_async_context(offline_tables.open_tables(place / DATABASE)), copies)
            for place, copies in stores.items()
        ]
        for number in range(len(turns)):
            # Each goes first as often, since the second finds the engine's caches warm.
            for tables, copies in opened[:: 1 if number % 2 else -1]:
                laps = copies.count // len(turns)
                game_id = 1 + number + len(turns) * (number * laps // len(turns))
                timings["move"][copies.count] += await _moves(tables, copies, game_id)
                timings["timer sweep"][copies.count].append(await _sweep(tables))
    return timings


async def _start_up(folder: Path, copies: GameCopies) -> float:
    async with running() as server:
        copies.add_servers_to(server)
        began = time.perf_counter()
        async with launched(server, folder, warm=False) as bot:
            await bot.connected()
            await asyncio.wait_for((await server.command(copies.user(1, 0), "help")).answer, 60)
            return time.perf_counter() - began


async def _moves(tables: Tables, copies: GameCopies, game_id: int) -> list[float]:
    turn, times = copies.turn(game_id), []
    caller = offline_tables.person(copies.user(game_id, turn.seat))
    for option_id in turn.picks:
        token = (await tables.table(game_id)).seats[turn.seat].token
        began = time.perf_counter()
        await tables.change(game_id, picks.press, caller, turn.seat, token, option_id, True)
        times.append(time.perf_counter() - began)
    return times


async def _sweep(tables: Tables) -> float:
    await tables.db.write(_bring_forward, tables.clock())
    began = time.perf_counter()
    tables.fire_due_timers()
    await tables.idle()
    return time.perf_counter() - began


def _bring_forward(db: Connection, now: float) -> None:
    db.execute(
        "UPDATE timers SET due_at = ?, count = 0 WHERE (game_id, kind, key) IN"
        " (SELECT game_id, kind, key FROM timers WHERE kind = ? ORDER BY due_at LIMIT ?)",
        (now, reminders.REMINDER_TIMER, DUE_AT_ONCE),
    )
