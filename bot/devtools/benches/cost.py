"""Measure what a turn costs the host: uploads, their size, and the CPU of all the bot's processes.

People play a whole seeded game by buttons, against a real bot process with one drawing worker, on a fake
Discord on loopback. They confirm when asked, and every turn's DM notifies. A turn is a post of the board.
All that the game causes counts, from the click that starts it to its recap. Start-up, and the first turns of
another game that fill the caches, are reported apart. CPU is a ratio to the reference of `bench render`,
which is timed between turns. The targets: 3.5 uploads, 600 KiB and a ratio of 1. It needs Linux, for /proc.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import rules
from bot.cli import arguments
from bot.cli.output import print_figures, print_json
from bot.devtools import offline_tables
from bot.devtools.benches import _costed_game
from bot.devtools.benches._reference import Reference
from bot.devtools.fake_discord import payloads, usage
from bot.devtools.fake_discord.players import Players
from bot.devtools.fake_discord.process import DATABASE, all_sent, launched
from bot.devtools.fake_discord.server import Server, running
from bot.panels.lobby.lobby_message import SEAT
from bot.store import outbox
from bot.store.sqlite import schema
from bot.tables.play import turn_flow

TARGETS = {"uploads_a_turn": 3.5, "kib_a_turn": 600, "cpu_ratio": 1.0}
TURNS_A_REFERENCE = 4
LONGEST_GAME = 1800


def configure(parser: argparse.ArgumentParser) -> None:
    _costed_game.configure(parser)
    arguments.add_setup(parser, packs=False)
    parser.add_argument(
        "--warm-up", metavar="K", type=arguments.at_least(0), default=20, help="turns (default: 20)"
    )
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    usage.require_linux()
    reports = []
    for setup in _costed_game.setups(args):
        with TemporaryDirectory(prefix="turnpost-cost-") as folder:
            reports.append(asyncio.run(measure(Path(folder), setup, args.seed, args.warm_up)))
    if args.json:
        print_json(reports)
        return
    for number, report in enumerate(reports):
        if number:
            print()
        print_figures(report)


def _prepare() -> None:
    turn_flow.ACTIVE_FOR = 0


async def measure(folder: Path, setup: rules.Setup, seed: str, warm_up: int) -> dict[str, Any]:
    database, people, reference = folder / DATABASE, setup.players, Reference()
    async with offline_tables.open_tables(database) as tables:
        other = await offline_tables.begin(tables, setup.game, people, 0, f"{seed} warm-up", setup.options)
        game_id = await offline_tables.open_lobby(
            tables, setup.game, people, 0, seed, setup.options, first_user=1 + people
        )
    async with (
        running() as server,
        launched(server, folder, warm=False, prepare=_prepare) as bot,
        asyncio.timeout(LONGEST_GAME),
    ):
        await bot.connected()
        await bot.icons_uploaded()
        await all_sent(database)
        start_up = usage.cpu_seconds(bot.pid)
        async for turn in _turns(Players(server, database, seed), database, other):
            if turn >= warm_up:
                break
        warming = usage.cpu_seconds_since(bot.pid, start_up)

        server.requests.clear()
        server.interactions.clear()
        before, references = usage.cpu_seconds(bot.pid), [reference.cpu_seconds()]
        await _start(server, database, game_id, setup, first_user=1 + people)
        async for turn in _turns(Players(server, database, seed), database, game_id):
            if turn % TURNS_A_REFERENCE == 0:
                references.append(reference.cpu_seconds())
        cpu, roles = usage.cpu_seconds_since(bot.pid, before), usage.roles(bot.pid)
        bot.require_no_errors()
        bot.terminate()
        await bot.ended()
    turns = _posts(database, game_id)
    uploads = [size for request in server.requests for size in request.uploads]
    report: dict[str, Any] = {
        "game": setup.game,
        "players": people,
        "options": " ".join(f"{name}={value}" for name, value in setup.options.items() if value != "off"),
        "turns": turns,
        "interactions_a_turn": len(server.interactions) / turns,
        "uploads_a_turn": len(uploads) / turns,
        "kib_a_turn": sum(uploads) / 1024 / turns,
        "processes": roles,
        "each_process_cpu_ms_a_turn": [round(1000 * each / turns, 1) for each in cpu],
        "cpu_ms_a_turn": 1000 * sum(cpu) / turns,
        "reference_ms": 1000 * mean(references),
        "reference_samples": len(references),
        "cpu_ratio": sum(cpu) / turns / mean(references),
        "start_up_cpu_ms": round(1000 * sum(start_up.values())),
        "warm_up_cpu_ms": round(1000 * sum(warming)),
    }
    return report | {"met": {name: report[name] <= most for name, most in TARGETS.items()}}


async def _start(server: Server, database: Path, game_id: int, setup: rules.Setup, first_user: int) -> None:
    """The guests press Join. A lobby for one has no guests, and has started already."""
    guild, join = payloads.guild_id(0), SEAT.custom_id(game_id, "join")
    row = {"type": 1, "components": [{"type": 2, "style": 3, "label": "Join", "custom_id": join}]}
    lobby = payloads.message(payloads.thread_id(game_id), payloads.home_id(guild), {"components": [row]})
    for number in range(first_user + 1, first_user + setup.players):
        await (await server.click(payloads.user_id(number), lobby, join, guild)).answer
        await all_sent(database)


async def _turns(players: Players, database: Path, game_id: int) -> AsyncIterator[int]:
    """Plays the game, and gives the number of turns played whenever the bot has finished with one."""
    seen = 0
    while True:
        # People are slower than the bot: a DM is never dropped because its player got there first.
        await all_sent(database)
        if (posts := _posts(database, game_id)) > seen:
            seen = posts
            yield posts - 1
        if not (tap := await players.next_tap(game_id)):
            return
        await players.make(tap)


def _posts(database: Path, game_id: int) -> int:
    with schema.read_only(database) as db:
        return outbox.count_sent(db, game_id, ("post", "ending"))
