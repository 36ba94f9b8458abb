"""Time a pick, from its interaction to its commit, beside a bare aiosqlite transaction of the same bytes.

The real bot runs in this process, against a fake Discord on loopback, on mid-game turns for four
players. The time runs from the gateway's event, through the acknowledging request, until the commit returns.
After each pick, a bare connection to a database beside the bot's (WAL, synchronous=FULL) inserts as many
bytes as that pick's rows hold, and commits. The target is a mean of at most 10 times the bare one.
"""

import argparse
import asyncio
import os
import time
from pathlib import Path
from sqlite3 import Connection
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import aiosqlite

from bot.cli.output import print_json, print_table, verdict
from bot.client import create_bot
from bot.devtools.benches import _stored_games
from bot.devtools.fake_discord import payloads
from bot.devtools.fake_discord.process import DATABASE, pointed_at
from bot.devtools.fake_discord.server import running
from bot.devtools.game_copies import GameCopies
from bot.settings import Settings
from bot.store.sqlite import schema
from bot.tables.transaction import GameTransaction

RATIO_TARGET = 10
ROUNDS = 3
"""Through the same turns, in other games. The first fills the caches, and is not counted."""

configure = _stored_games.configure


def run(args: argparse.Namespace) -> None:
    with TemporaryDirectory(prefix="turnpost-pick-", dir=args.folder) as folder:
        timings = asyncio.run(_measure(args, Path(folder)))
    reports = []
    for game in _stored_games.names(args):
        picks, bare, sizes = zip(*timings[game], strict=True)
        ratio = mean(picks) / mean(bare)
        reports.append(
            {
                "game": game,
                "picks": len(picks),
                "bytes": round(mean(sizes)),
                "pick_ms": 1000 * mean(picks),
                "bare_ms": 1000 * mean(bare),
                "ratio": ratio,
                "met": ratio <= RATIO_TARGET,
            }
        )
    if args.json:
        print_json(reports)
        return
    print_table(
        ["Game", "Picks", "Bytes", "Pick ms", "Bare ms", "Ratio", "Target"],
        ([*list(report.values())[:-1], verdict(bool(report["met"]))] for report in reports),
    )


async def _measure(args: argparse.Namespace, folder: Path) -> dict[str, list[tuple[float, float, int]]]:
    turns = await _stored_games.turns(args, folder)
    copies = GameCopies(turns, ROUNDS * len(turns))
    copies.store(folder / DATABASE)
    timings: dict[str, list[tuple[float, float, int]]] = {turn.game: [] for turn in turns}
    async with running() as server, aiosqlite.connect(folder / "bare.db") as bare:
        await bare.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (data)"
        )
        copies.add_servers_to(server)
        with pointed_at(server.url):
            async with create_bot(Settings.model_construct(database=folder / DATABASE, emojis=False)) as bot:
                commits: list[float] = []
                after_commit = bot.tables.after_commit

                def committed(tx: GameTransaction) -> None:
                    commits.append(time.perf_counter())
                    after_commit(tx)

                bot.tables.after_commit = committed  # type: ignore[method-assign]
                await bot.login(payloads.TOKEN)
                connected = asyncio.create_task(bot.connect())
                await asyncio.wait_for(server.gateway.ready.wait(), 60)
                for game_id in range(1, copies.count + 1):
                    turn, counted = copies.turn(game_id), game_id > len(turns)
                    if not counted:
                        await copies.open_panel(server, game_id)
                    panel = copies.first_panel(game_id)
                    for option_id in turn.picks:
                        before = await bot.db.read(_rows, game_id)
                        commits.clear()
                        panel = await copies.pick(server, game_id, panel, option_id)
                        took = commits[0] - next(reversed(server.interactions.values())).sent_at
                        size = _size(await bot.db.read(_rows, game_id) - before)
                        await bot.services.sender.idle()
                        if counted:
                            timings[turn.game].append((took, await _bare_transaction(bare, size), size))
                connected.cancel()
    return timings


async def _bare_transaction(db: aiosqlite.Connection, size: int) -> float:
    data = os.urandom(size)
    began = time.perf_counter()
    await db.execute("INSERT INTO t VALUES (?)", (data,))
    await db.commit()
    return time.perf_counter() - began


def _rows(db: Connection, game_id: int) -> set[tuple[Any, ...]]:
    owned = [table for table in schema.tables(db) if "game_id" in schema.columns(db, table)]
    queries = [f"SELECT * FROM {table} WHERE game_id = ?" for table in owned]
    queries.append("SELECT * FROM games WHERE id = ?")
    return {(query, *row) for query in queries for row in db.execute(query, (game_id,))}


def _size(rows: set[tuple[Any, ...]]) -> int:
    values = [value for row in rows for value in row[1:] if value is not None]
    return sum(len(value) if isinstance(value, str | bytes) else 8 for value in values)
