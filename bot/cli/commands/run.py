"""Run the bot on Discord, and print its invite link.

The token comes from DISCORD_TOKEN, in the environment or in a .env file in this folder. Ctrl-C or SIGTERM
stops the bot; every game carries on when it starts again.
"""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress

import aiohttp
import discord

from bot.cli.configuration import load_settings, token_fault, token_of
from bot.cli.discovery import dispatch
from bot.cli.errors import CommandError
from bot.client import Turnpost, create_bot
from bot.delivery import invitation
from bot.ops import garbage, logs
from bot.settings import Settings
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
NEW_TOKEN = (
    f"At {PORTAL}, open your application (or make one), go to Bot and press Reset Token.\n"
    "Put it in a file called .env in this folder, as: DISCORD_TOKEN=the-token"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    token = token_of(settings)
    if not token and args.or_demo:
        print(
            "DISCORD_TOKEN is not set, so this is the demo. docs/hosting.md leads to the real bot.",
            flush=True,
        )
        return dispatch("bot.cli.commands", "turnpost", "", ["demo"])
    if fault := token_fault(token):
        way_out = "" if token else "\nTo play with no token, run: turnpost demo"
        raise CommandError(f"{fault}\n{NEW_TOKEN}{way_out}")
    # It warns, at every start, that voice is not installed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with logs.configured(settings.log_format, settings.log_level, token), _tuned_for_latency():
            asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise CommandError(
            f"Discord refused the token. It must be the bot's own, not the client secret.\n{NEW_TOKEN}"
        ) from None
    except discord.HTTPException as error:
        raise CommandError(f"Discord answered with HTTP {error.status}: {error.text[:300]}") from None
    except discord.ConnectionClosed as error:
        raise CommandError(f"Discord closed the connection for good, with code {error.code}.") from None
    except (aiohttp.ClientError, TimeoutError, discord.GatewayNotFound, discord.RateLimited) as error:
        raise CommandError(f"Cannot reach Discord. Check this machine's connection. ({error})") from None
    except StoreError as error:
        raise CommandError(str(error)) from None
    return 0


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings, draw_in_processes=True) as client:
        serving = asyncio.create_task(_connect(client, token))
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        serving.add_done_callback(lambda _: stopped.set())
        try:
            await stopped.wait()
        finally:
            serving.cancel()
            with suppress(asyncio.CancelledError):
                await serving
        log.info("Stopping")


@contextmanager
def _tuned_for_latency() -> Iterator[None]:
    """Two pauses would delay an acknowledgement: another thread's time slice, and a full collection."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0005)
    try:
        with garbage.short_pauses():
            yield
    finally:
        sys.setswitchinterval(usual)


async def _connect(client: Turnpost, token: str) -> None:
    settings = client.settings
    async with AsyncExitStack() as stack:
        await client.login(token)
        if settings.monitor_port:
            try:
                await stack.enter_async_context(
                    client.services.monitor.serving(settings.monitor_host, settings.monitor_port)
                )
            except OSError as error:
                where = f"{settings.monitor_host}, port {settings.monitor_port}"
                raise CommandError(f"Cannot serve /health on {where}: {error.strerror}.") from None
        print(f"Logged in as {client.user}. Games are kept in {settings.database}.")
        print(f"To add the bot to a server, open: {invitation.link(client)}", flush=True)
        await client.connect()
