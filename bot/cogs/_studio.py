"""Drawing the recap and the animation, off the event loop and one at a time."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import render
import rules
from bot.panels import pictures, recap
from bot.store.database import Database
from bot.store.records import Snapshot, Table
from bot.tables import replaying
from render.recap import summary
from render.recap.animation import Film, evenly

log = logging.getLogger(__name__)

UPLOAD_LIMIT = 8_000_000
"""Bytes. Every server takes 10 MiB."""
MOST_FRAMES = 60
FRAME_MS, LAST_FRAME_MS = 800, 3500

_BENCH = ThreadPoolExecutor(1, thread_name_prefix="recap")


async def recap_pictures(told: replaying.Recap) -> list[render.Picture]:
    """Empty if drawing fails: the words still say who won."""
    table = told.table
    names = [render.Name(seat.name, seat.handle) for seat in table.seats]
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _BENCH, summary.pictures, told.rounds, recap.result_of(table), names
        )
    except Exception:
        log.exception("Could not draw the recap of game %d", table.id)
        return []


async def animation(db: Database, table: Table) -> bytes | None:
    """With fewer frames if need be, to fit the upload limit. None if it cannot be made."""
    stops = await db.read(replaying.stops, table)
    chart = []
    if table.result:
        # After a rules fix the last position may be unreadable, while others are not.
        with suppress(rules.RulesError):
            chart = (await recap_pictures(await db.read(replaying.recap, table.id)))[:1]
    frames = min(len(stops), MOST_FRAMES)
    while True:
        film = await _film(db, table, [stops[index] for index in evenly(len(stops), frames)], chart)
        if film.frames and film.size <= UPLOAD_LIMIT:
            return film.gif()
        if frames <= 2 or not film.frames:
            return None
        frames = max(2, int(0.8 * frames * UPLOAD_LIMIT / film.size))


async def _film(db: Database, table: Table, stops: list[Snapshot], closing: list[render.Picture]) -> Film:
    """Each board is a job of its own, so other games' pictures never wait for the whole."""
    film, before, loop = Film(), None, asyncio.get_running_loop()
    for index, stop in enumerate(stops, 1):
        view = await db.read(replaying.view_at, stop)
        board = await pictures.draw(table, view, "board", before) if view else None
        if board:
            shown_for = LAST_FRAME_MS if index == len(stops) else FRAME_MS
            await loop.run_in_executor(_BENCH, film.add, board.png, shown_for, index / len(stops))
            before = view
    for picture in closing if film.frames else ():
        await loop.run_in_executor(_BENCH, film.add, picture.png, LAST_FRAME_MS, 1.0)
    return film
