"""`turnpost run` in a process of its own, with every address of Discord's pointed at the fake Discord."""

import asyncio
import multiprocessing
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from multiprocessing import resource_tracker
from pathlib import Path

import discord
from yarl import URL

from bot.cli.errors import CommandError
from bot.devtools.fake_discord import payloads
from bot.devtools.fake_discord.server import API, HOST, Server
from bot.store import outbox
from bot.store.sqlite import schema
from render import emojis

DATABASE = "turnpost.db"
TIMEOUT = 120.0


@contextmanager
def pointed_at(url: str) -> Iterator[None]:
    """The API, the gateway and the CDN, for every client in this process."""
    if URL(url).host != HOST:
        raise ValueError(f"The fake Discord must be on {HOST}.")
    route, websocket, asset = discord.http.Route, discord.gateway.DiscordWebSocket, discord.Asset
    was = route.BASE, websocket.DEFAULT_GATEWAY, asset.BASE
    gateway = URL(url).with_scheme("ws") / "gateway"
    route.BASE, websocket.DEFAULT_GATEWAY, asset.BASE = url + API, gateway, f"{url}/cdn"
    try:
        yield
    finally:
        route.BASE, websocket.DEFAULT_GATEWAY, asset.BASE = was


class BotProcess:
    """It runs in `folder`, with none of the host's settings. `prepare` is called in the process first.

    A `warm` one is forked from a process that has already imported the bot, and so starts in a moment. It
    draws on its own threads, since a worker would have to start cold.
    """

    def __init__(
        self,
        server: Server,
        folder: Path,
        settings: dict[str, str] | None = None,
        warm: bool = True,
        prepare: Callable[[], None] | None = None,
    ) -> None:
        self._server = server
        self._log = folder / f"bot-{len(list(folder.glob('bot-*.log')))}.log"
        self._log.touch()
        environment = {
            "DISCORD_TOKEN": payloads.TOKEN,
            "TURNPOST_DATABASE": str(folder / DATABASE),
            **({"TURNPOST_DRAW_WORKERS": "0"} if warm else {}),
            **(settings or {}),
        }
        arguments = (server.url, self._log, environment, prepare)
        if warm and sys.platform != "win32":
            forks = multiprocessing.get_context("forkserver")
            forks.set_forkserver_preload(["bot.devtools.fake_discord.preload"])
            self._process: multiprocessing.process.BaseProcess = forks.Process(target=_run, args=arguments)
        else:
            self._process = multiprocessing.get_context("spawn").Process(target=_run, args=arguments)
        self._process.start()

    @property
    def pid(self) -> int:
        return self._process.pid or 0

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def require_no_errors(self) -> None:
        if errors := [line for line in self.output.splitlines() if '"level": "error"' in line]:
            raise CommandError(f"The bot logged {len(errors)} errors. The first: {errors[0]}")

    async def connected(self) -> None:
        await until(lambda: self._server.gateway.ready.is_set() or not self.alive, "the bot to connect")
        if not self.alive:
            raise CommandError(f"The bot did not start:\n{self.output}")

    async def icons_uploaded(self) -> None:
        """A first start's work, which is no part of what a turn costs."""
        wanted = len(emojis.by_name())
        await until(lambda: len(self._server.emojis) >= wanted, "the bot to upload its icons")

    async def ended(self) -> int | None:
        await until(lambda: not self.alive, "the bot to end")
        return self._process.exitcode

    def terminate(self) -> None:
        self._process.terminate()

    def kill(self) -> None:
        self._process.kill()


@asynccontextmanager
async def launched(
    server: Server,
    folder: Path,
    settings: dict[str, str] | None = None,
    warm: bool = True,
    prepare: Callable[[], None] | None = None,
) -> AsyncIterator[BotProcess]:
    server.gateway.forget_sessions()
    process = BotProcess(server, folder, settings, warm, prepare)
    try:
        yield process
    finally:
        process.kill()
        await process.ended()


def free_port() -> int:
    with socket.socket() as free:
        free.bind((HOST, 0))
        return int(free.getsockname()[1])


async def until(happened: Callable[[], object], what: str, seconds: float = TIMEOUT) -> None:
    give_up = asyncio.get_running_loop().time() + seconds
    while not happened():
        if asyncio.get_running_loop().time() > give_up:
            raise CommandError(f"Waited {seconds:.0f} seconds in vain for {what}.")
        await asyncio.sleep(0.01)


async def all_sent(database: Path, seconds: float = TIMEOUT) -> None:
    with schema.read_only(database) as db:
        await until(lambda: not outbox.backlog(db)[0], "the unsent messages", seconds)


def _run(url: str, log: Path, environment: dict[str, str], prepare: Callable[[], None] | None) -> None:
    from bot.cli.main import main

    # A host's bot starts a resource tracker of its own. Sharing the bench's would leave that one uncounted.
    vars(resource_tracker._resource_tracker).update(_fd=None, _pid=None)
    os.chdir(log.parent)
    for name in [name for name in os.environ if name.upper().startswith("TURNPOST_")]:
        del os.environ[name]
    os.environ.update(environment)
    with log.open("a", encoding="utf-8") as file, pointed_at(url):
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
        if prepare:
            prepare()
        sys.exit(main(["run"]))
