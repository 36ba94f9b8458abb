"""Play many turns a second against a real bot process that has 10,000 running games stored.

The bot talks to a fake Discord on loopback. Each turn is in another four-player game, and is all of
one person's picks, by the buttons of a DM panel, with real pictures and confirmations. Turns start at random
moments, whether or not earlier ones are done. The baseline is the same clicks, singly, on the idle bot.
The targets: no acknowledgement over 3 seconds, a 99th percentile of at most 5 times the idle one, the rate
kept up with every picture, and under 300 MiB with the bot's workers. It needs Linux, for /proc.
"""

import argparse
import asyncio
import gc
import math
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

from bot.cli import arguments
from bot.cli.errors import CommandError
from bot.cli.output import print_json, print_table, verdict
from bot.devtools.benches import _stored_games
from bot.devtools.benches._statistics import percentile
from bot.devtools.fake_discord import payloads, usage
from bot.devtools.fake_discord.process import DATABASE, free_port, launched, until
from bot.devtools.fake_discord.server import HOST, Server, running
from bot.devtools.game_copies import GameCopies
from bot.store import outbox
from bot.store.sqlite import schema

DEADLINE_MS = 3000
RATIO_TARGET = 5
MIB_TARGET = 300
THINKING = (0.2, 1.0)
"""Seconds between a panel and its player's next pick."""
KEPT_UP_SECONDS = 3
"""The rate counts as kept up if 99% of whole answers, picture and all, arrive within this."""


def configure(parser: argparse.ArgumentParser) -> None:
    whole = arguments.at_least(1)
    parser.add_argument("--games", metavar="N", type=whole, default=10_000, help="stored (default: 10000)")
    parser.add_argument("--rate", metavar="R", type=whole, default=15, help="turns a second (default: 15)")
    parser.add_argument("--seconds", metavar="T", type=whole, default=15, help="of load (default: 15)")
    parser.add_argument("--workers", metavar="W", type=arguments.at_least(0), default=1, help="that draw")
    _stored_games.configure(parser)


def run(args: argparse.Namespace) -> None:
    if sys.platform != "linux":
        raise CommandError("This bench reads /proc, so it needs Linux.")
    with TemporaryDirectory(prefix="turnpost-load-", dir=args.folder) as folder:
        report = asyncio.run(_measure(args, Path(folder).resolve()))
    if args.json:
        print_json(report)
        return
    met = report.pop("met")
    print_table(
        ["Measure", "Value", "Target"],
        ([name.replace("_", " "), value, verdict(met.get(name))] for name, value in report.items()),
    )


async def _measure(args: argparse.Namespace, folder: Path) -> dict[str, Any]:
    copies = GameCopies(await _stored_games.turns(args, folder), args.games)
    samples, count = len(copies.turns), args.rate * args.seconds
    if args.games < 2 * samples + count:
        raise CommandError(f"Each turn needs a game of its own. Raise --games to {2 * samples + count}.")
    copies.store(folder / DATABASE)
    rng = Random(args.seed)
    async with running() as server:
        copies.add_servers_to(server)
        port = free_port()
        settings = {"TURNPOST_MONITOR_PORT": str(port), "TURNPOST_DRAW_WORKERS": str(args.workers)}
        async with launched(server, folder, settings, warm=False) as bot:
            await bot.connected()
            await bot.icons_uploaded()
            for game_id in range(1, samples + 1):
                await copies.open_panel(server, game_id)
                await _play_alone(server, copies, game_id, folder)
            # The fake Discord's own pauses would be counted against the bot.
            gc.collect()
            gc.freeze()
            server.interactions.clear()
            for game_id in range(samples + 1, 2 * samples + 1):
                await _play_alone(server, copies, game_id, folder)
            idle = list(_acknowledgements(server))
            server.interactions.clear()
            server.requests.clear()

            chosen = rng.sample(range(2 * samples + 1, args.games + 1), count)
            before = await _pictures(port)
            began, cpu = time.perf_counter(), usage.cpu_seconds(bot.pid)
            turns = [_play(server, copies, id_, rng.uniform(0, args.seconds), Random(id_)) for id_ in chosen]
            async with asyncio.timeout(20 * args.seconds + 60):
                await asyncio.gather(*turns)
                await _all_sent(folder)
            took = time.perf_counter() - began
            cpu = usage.cpu_seconds_since(bot.pid, cpu)
            pictures = await _pictures(port) - before
            mib = usage.peak_mib(bot.pid)
            if errors := [line for line in bot.output.splitlines() if '"level": "error"' in line]:
                raise CommandError(f"The bot logged {len(errors)} errors. The first: {errors[0]}")
            bot.terminate()
            await bot.ended()
    busy = list(_acknowledgements(server))
    answers = [round(1000 * (each.answered_at - each.sent_at)) for each in server.interactions.values()]
    ratio = percentile(busy, 99) / percentile(idle, 99)
    late = sum(micro > 1000 * DEADLINE_MS for micro in busy)
    return {
        "games_stored": args.games,
        "turns": count,
        "turns_a_second": args.rate,
        "seconds_to_the_last_message": round(took, 1),
        "interactions": len(busy),
        "idle_interactions": len(idle),
        "idle_median_ms": percentile(idle, 50) / 1000,
        "idle_p99_ms": percentile(idle, 99) / 1000,
        "median_ms": percentile(busy, 50) / 1000,
        "p99_ms": percentile(busy, 99) / 1000,
        "p99_ratio": ratio,
        "slowest_ms": max(busy) / 1000,
        "missed_3_seconds": late,
        "whole_answer_median_ms": percentile(answers, 50),
        "whole_answer_p99_ms": percentile(answers, 99),
        "pictures_drawn": pictures["drawn"],
        "panels_sent_in_words": pictures["skipped"],
        "each_process_cpu_ms_a_turn": [round(1000 * each / count) for each in cpu],
        "rate_limited_requests_a_turn": sum(request.rate_limited for request in server.requests) / count,
        "each_process_mib": [math.ceil(each) for each in mib],
        "peak_mib": math.ceil(sum(mib)),
        "met": {
            "p99_ratio": ratio <= RATIO_TARGET,
            "missed_3_seconds": not late,
            "whole_answer_p99_ms": percentile(answers, 99) <= 1000 * KEPT_UP_SECONDS,
            "panels_sent_in_words": not pictures["skipped"],
            "peak_mib": sum(mib) < MIB_TARGET,
        },
    }


async def _play(server: Server, copies: GameCopies, game_id: int, start: float, rng: Random) -> None:
    await asyncio.sleep(start)
    panel = copies.first_panel(game_id)
    for place, option_id in enumerate(copies.turn(game_id).picks):
        await asyncio.sleep(rng.uniform(*THINKING) if place else 0)
        panel = await copies.pick(server, game_id, panel, option_id)


async def _play_alone(server: Server, copies: GameCopies, game_id: int, folder: Path) -> None:
    panel = copies.first_panel(game_id)
    for option_id in copies.turn(game_id).picks:
        await asyncio.sleep(0.01)
        panel = await copies.pick(server, game_id, panel, option_id)
    await until(lambda: server.channels[payloads.thread_id(game_id)], "a turn's post")
    await _all_sent(folder)


async def _all_sent(folder: Path) -> None:
    with schema.read_only(folder / DATABASE) as db:
        await until(lambda: not outbox.backlog(db)[0], "the unsent messages")


async def _pictures(port: int) -> Counter[str]:
    async with aiohttp.ClientSession() as session, session.get(f"http://{HOST}:{port}/metrics") as got:
        found = re.findall(r'turnpost_pictures_total{outcome="(\w+)"} (\d+)', await got.text())
    return Counter({outcome: int(count) for outcome, count in found})


def _acknowledgements(server: Server) -> Iterator[int]:
    """Microseconds from the gateway's event to the bot's request."""
    for each in server.interactions.values():
        assert each.acknowledged_at is not None
        yield round(1e6 * (each.acknowledged_at - each.sent_at))
