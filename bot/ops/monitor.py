"""The optional `/health` and `/metrics` endpoints."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import get_args

import discord
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.ops import metrics
from bot.store import games, memos, outbox
from bot.store.errors import StoreError
from bot.store.records import Status
from bot.store.sqlite.backups import BackupFolder
from bot.store.sqlite.database import Database

DATABASE_TIMEOUT = 4.0


class Monitor:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        db: Database,
        backups: BackupFolder,
        clock: Callable[[], float],
    ) -> None:
        self._client = client
        self._db = db
        self._backups = backups
        self._clock = clock

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
            yield
        finally:
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        found = await self.problems()
        return web.json_response({"healthy": not found, "problems": found}, status=503 if found else 200)

    async def _metrics(self, request: web.Request) -> web.Response:
        await self._update_gauges()
        return web.Response(
            body=generate_latest(metrics.REGISTRY), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    async def problems(self) -> list[str]:
        found, shards = [], self._client.shards
        if not shards or any(shard.is_closed() for shard in shards.values()):
            found.append("not connected to Discord")
        try:
            async with asyncio.timeout(DATABASE_TIMEOUT):
                if self._db.trouble:
                    # Nobody may have tried a move since it was mended.
                    await self._db.write(memos.put, "probe", str(self._clock()))
                else:
                    await self._db.write(memos.get, "probe")
        except TimeoutError:
            found.append("the database does not answer")
        except StoreError as error:
            found.append(str(error))
        return found

    async def _update_gauges(self) -> None:
        metrics.HEALTHY.set(not await self.problems())
        metrics.SERVERS.set(len(self._client.guilds))
        counts = await self._db.slow_read(games.games_by_status)
        for status in get_args(Status):
            metrics.GAMES.labels(status).set(counts.get(status, 0))
        unsent, oldest = await self._db.slow_read(outbox.backlog)
        metrics.UNSENT.set(unsent)
        metrics.OLDEST_UNSENT.set(self._clock() - oldest if oldest else 0)
        metrics.DISK_FREE.set(shutil.disk_usage(self._db.path).free)
        backups = await asyncio.to_thread(self._backups.listed)
        metrics.LAST_BACKUP.set(backups[-1].made_at if backups else 0)
