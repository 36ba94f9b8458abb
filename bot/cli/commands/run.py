"""Run the bot on Discord, and print its invite link.

The token comes from DISCORD_TOKEN, in the environment or in a .env file in this folder. Ctrl-C or SIGTERM
stops the bot; every game carries on when it starts again.
"""

import argparse
import asyncio
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.cli.configuration import load_settings
from bot.cli.discovery import dispatch
from bot.cli.errors import CommandError
from bot.client import INVITE_PERMISSIONS, create_bot
from bot.settings import Settings
from bot.store.database import StoreError

PORTAL = "https://discord.com/developers/applications"
NEW_TOKEN = (
    f"At {PORTAL}, open your application (or make one), go to Bot and press Reset Token.\n"
    "Put it in a file called .env in this folder, as: DISCORD_TOKEN=the-token"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    token = _tidied(settings.token.get_secret_value() if settings.token else "")
    if not token and args.or_demo:
        print(
            "DISCORD_TOKEN is not set, so this is the demo. docs/hosting.md leads to the real bot.",
            flush=True,
        )
        return dispatch("bot.cli.commands", "turnpost", "", ["demo"])
    if not token:
        raise CommandError(
            f"DISCORD_TOKEN is not set.\n{NEW_TOKEN}\nTo play with no token, run: turnpost demo"
        )
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise CommandError(f"DISCORD_TOKEN has spaces or odd characters, so it is not a token.\n{NEW_TOKEN}")
    discord.utils.setup_logging()
    try:
        asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise CommandError(
            f"Discord refused the token. It must be the bot's own, not the client secret.\n{NEW_TOKEN}"
        ) from None
    except discord.HTTPException as error:
        raise CommandError(f"Discord answered with HTTP {error.status}: {error.text[:300]}") from None
    except discord.ConnectionClosed as error:
        raise CommandError(f"Discord closed the connection for good, with code {error.code}.") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise CommandError(f"Cannot reach Discord. Check this machine's connection. ({error})") from None
    except StoreError as error:
        raise CommandError(str(error)) from None
    return 0


def _tidied(token: str) -> str:
    """Docker's --env-file keeps quotes, and some guides put "Bot " in front."""
    return token.strip().strip("\"'").removeprefix("Bot ").strip()


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as client:
        await client.login(token)
        link = discord.utils.oauth_url(client.application_id or 0, permissions=INVITE_PERMISSIONS)
        print(f"Logged in as {client.user}. Games are kept in {settings.database}.")
        print(f"To add the bot to a server, open: {link}", flush=True)
        connected = asyncio.create_task(client.connect())
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        connected.add_done_callback(lambda _: stopped.set())
        await stopped.wait()
        if not connected.cancel():
            connected.result()
