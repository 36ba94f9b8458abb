"""Play against the computer in your browser, with no Discord account.

This is the real bot on a simulated Discord, served to this machine alone. The game is not kept.
"""

import argparse
import asyncio
import logging
import signal
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import rules
from bot.cli import arguments
from bot.cli.errors import missing_extra
from rules import computer

_USUAL_GAME = "imperium"


def configure(parser: argparse.ArgumentParser) -> None:
    games = f"{', '.join(rules.GAMES)} (default: imperium, or the format's)"
    parser.add_argument("name", metavar="GAME", type=arguments.game_name, nargs="?", help=games)
    parser.add_argument("--game", type=arguments.game_name, default=_USUAL_GAME, help="the same, as a flag")
    arguments.add_setup(parser)
    arguments.add_format(parser)
    parser.add_argument("--level", type=str.lower, default="normal", help="the computers' (default: normal)")
    parser.add_argument(
        "--people",
        metavar="N",
        type=arguments.at_least(1),
        default=1,
        help="seats to play yourself (default: 1)",
    )
    parser.add_argument("--port", type=arguments.at_least(1), help="default: any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    if args.format and args.game == _USUAL_GAME:
        args.game = None
    setup = arguments.setup_from(args, args.name)
    computer.player(setup.game, args.level)
    if args.people > setup.players:
        raise rules.SetupError(f"{args.people} people do not fit in {setup.players} seats. Raise --players.")
    if args.port and args.port > 65535:
        raise rules.SetupError(f"There is no port {args.port}: the last is 65535.")
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it"))):
        raise missing_extra("demo", "The demo")
    # It warns, at every start, that voice is not installed.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(setup, args))


async def _serve(setup: rules.Setup, args: argparse.Namespace) -> None:
    from bot.devtools.demo.guild import PLAYERS
    from bot.devtools.demo.site import serving
    from bot.devtools.demo.start import demo_game

    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with demo_game(setup, args.people, args.level, args.packs) as demo, serving(demo, args.port) as url:
        names = " and ".join(PLAYERS[: args.people])
        print(f"{rules.engine(setup.game).title} for {setup.players}. You play as {names}, at:\n")
        print(f"  {url}\n")
        print("Ctrl-C ends the demo. 'turnpost demo --help' lists the other games.", flush=True)
        if not args.no_browser:
            # Some browsers hold the call until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stopped.wait()
