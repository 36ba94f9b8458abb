"""The optional `/health` and `/metrics` endpoints."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import get_args

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.client import Turnpost
from bot.ops import metrics
from bot.store import outbox, upkeep
from bot.store.errors import StoreError
from bot.store.records import Status

DATABASE_PATIENCE = 4.0


@asynccontextmanager
async def serving(bot: Turnpost, host: str, port: int) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        found = await problems(bot)
        return web.json_response({"healthy": not found, "problems": found}, status=503 if found else 200)

    async def scrape(request: web.Request) -> web.Response:
        await _take_readings(bot)
        return web.Response(
            body=generate_latest(metrics.REGISTRY), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()


async def problems(bot: Turnpost) -> list[str]:
    found = []
    if not bot.shards or any(shard.is_closed() for shard in bot.shards.values()):
        found.append("not connected to Discord")
    try:
        async with asyncio.timeout(DATABASE_PATIENCE):
            if bot.db.trouble:
                # Nobody may have tried a move since it was mended.
                await bot.db.write(upkeep.save_memo, "probe", str(bot.tables.clock()))
            else:
                await bot.db.write(upkeep.memo, "probe")
    except TimeoutError:
        found.append("the database does not answer")
    except StoreError as error:
        found.append(str(error))
    return found


async def _take_readings(bot: Turnpost) -> None:
    metrics.HEALTHY.set(not await problems(bot))
    metrics.SERVERS.set(len(bot.guilds))
    counts = await bot.db.search(upkeep.games_by_status)
    for status in get_args(Status):
        metrics.GAMES.labels(status).set(counts.get(status, 0))
    owed, oldest = await bot.db.search(outbox.backlog)
    metrics.OWED.set(owed)
    metrics.OLDEST_OWED.set(bot.tables.clock() - oldest if oldest else 0)
    metrics.DISK_FREE.set(shutil.disk_usage(bot.db.path).free)
    backups = await asyncio.to_thread(bot.housekeeping.shelf.listed)
    metrics.LAST_BACKUP.set(backups[-1].made_at if backups else 0)
