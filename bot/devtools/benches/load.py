"""Find the most turns a second that a real bot process holds, with 10,000 running games stored.

The bot talks to a fake Discord on loopback. Each turn is in another four-player game, and is all of one
person's picks up to the next post, by the buttons of a DM panel, with real pictures and confirmations. Turns
start at random moments, whether or not earlier ones are done. The baseline is the same clicks, singly, on the
idle bot.

A rate is held if no picture is dropped, the backlog does not grow, the 99th percentile of acknowledgement is
at most 5 times the idle one, no acknowledgement and at most 1% of answers take over 3 seconds, and the peak
resident memory of all the bot's processes adds up to under 300 MiB. The figures are those of the highest
rate that was held, or of the lowest tried if none was. It needs Linux, for /proc.
"""

import argparse
import asyncio
import gc
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bot.cli import arguments
from bot.cli.errors import CommandError
from bot.cli.output import print_figures, print_json, print_table
from bot.devtools import game_copies
from bot.devtools.benches import _costed_game, _stored_games
from bot.devtools.benches._load_trials import Trials
from bot.devtools.benches._rate_search import highest_held
from bot.devtools.fake_discord import usage
from bot.devtools.fake_discord.process import DATABASE, free_port, launched
from bot.devtools.fake_discord.server import running
from bot.devtools.game_copies import GameCopies

IDLE_CLICKS = 1000
"""So that ten lie beyond the 99th percentile."""
SAMPLED_TURNS = 40
"""About two rounds of Uprising, with their Reveal turns and combats."""
SUMMARY = {
    "turns_a_second": "Turns a second",
    "p99_ratio": "p99 ratio",
    "panels_sent_in_words": "Pictures dropped",
    "backlog_growth_ms": "Backlog growth ms",
    "peak_mib": "MiB",
}


class _OneRate(argparse.Action):
    def __call__(self, parser: object, args: argparse.Namespace, rate: object, flag: object = None) -> None:
        args.rate, args.search = rate, False


def configure(parser: argparse.ArgumentParser) -> None:
    whole = arguments.at_least(1)
    _costed_game.configure(parser)
    arguments.add_options(parser)
    parser.add_argument("--games", metavar="N", type=whole, default=10_000, help="stored (default: 10000)")
    parser.add_argument(
        "--rate",
        metavar="R",
        type=whole,
        default=15,
        action=_OneRate,
        help="try only R turns a second (default: search, starting at 15)",
    )
    parser.add_argument("--seconds", metavar="T", type=whole, default=15, help="a rate (default: 15)")
    parser.add_argument("--workers", metavar="W", type=arguments.at_least(0), default=1, help="that draw")
    _stored_games.add_sampling(parser)
    parser.set_defaults(search=True, players=game_copies.SEATS)


def run(args: argparse.Namespace) -> None:
    usage.require_linux()
    with TemporaryDirectory(prefix="turnpost-load-", dir=args.folder) as folder:
        tried = asyncio.run(_measure(args, Path(folder).resolve()))
    tried.sort(key=lambda trial: trial["turns_a_second"])
    best = next((trial for trial in reversed(tried) if trial["held"]), tried[0])
    summaries = [
        {name: trial[name] for name in SUMMARY}
        | {"missed": [name for name, met in trial["met"].items() if not met]}
        for trial in tried
    ]
    highest = {"highest_rate_held": best["turns_a_second"] if best["held"] else 0} if args.search else {}
    if args.json:
        print_json(highest | best | {"rates_tried": summaries})
        return
    if args.search:
        rows = (
            [*(each[name] for name in SUMMARY), ", ".join(each["missed"]).replace("_", " ") or None]
            for each in summaries
        )
        print_table([*SUMMARY.values(), "Missed"], rows)
        print()
    print_figures(highest | best)


async def _measure(args: argparse.Namespace, folder: Path) -> list[dict[str, Any]]:
    copies = GameCopies(await _sample_turns(args, folder), args.games)
    samples, first_count = len(copies.turns), args.rate * args.seconds
    _require_games(args, 2 * samples + first_count)
    copies.store(folder / DATABASE)
    rng, tried = Random(args.seed), []
    # Each turn is played once. The idle ones go through the samples in order, so that each counts alike.
    last_idle = samples + max(samples, min(IDLE_CLICKS, (args.games - samples - first_count) // 2))
    unplayed = rng.sample(range(last_idle + 1, args.games + 1), args.games - last_idle)
    async with running() as server:
        copies.add_servers_to(server)
        port = free_port()
        settings = {"TURNPOST_MONITOR_PORT": str(port), "TURNPOST_DRAW_WORKERS": str(args.workers)}
        async with launched(server, folder, settings, warm=False) as bot:
            await bot.connected()
            await bot.icons_uploaded()
            trials = Trials(server, bot, copies, folder / DATABASE, port)
            await trials.warm_up(range(1, samples + 1))
            _freeze_garbage()
            await trials.time_idle(range(samples + 1, last_idle + 1), IDLE_CLICKS)

            async def holds(rate: int) -> bool:
                count = rate * args.seconds
                _require_games(args, args.games - len(unplayed) + count)
                _freeze_garbage()
                tried.append(await trials.at_rate(rate, [unplayed.pop() for _ in range(count)], rng))
                return bool(tried[-1]["held"])

            await (highest_held(holds, args.rate) if args.search else holds(args.rate))
            bot.terminate()
            await bot.ended()
    return tried


async def _sample_turns(args: argparse.Namespace, folder: Path) -> list[game_copies.Turn]:
    names = [setup.game for setup in _costed_game.setups(args)]
    each = min(SAMPLED_TURNS, args.games // 4) // (len(names) * args.deals)
    return await game_copies.sample_turns(
        folder, names, args.deals, args.seed, dict(args.option), max(each, game_copies.TURNS_A_DEAL)
    )


def _require_games(args: argparse.Namespace, needed: int) -> None:
    if args.games < needed:
        raise CommandError(f"Each turn needs a game of its own. Raise --games to {needed} or more.")


def _freeze_garbage() -> None:
    """The fake Discord's own pauses to collect it would be counted against the bot."""
    gc.collect()
    gc.freeze()
