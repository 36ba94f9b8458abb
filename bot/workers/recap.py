"""Drawing the recap's charts and the animation, off the event loop and one at a time."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import render
import rules
from bot.store.records import Snapshot, Table
from bot.store.sqlite.database import Database
from bot.tables.history import replays
from bot.workers.drawing import DrawingPool, drawn_names
from render.recap import summary
from render.recap.animation import Animation, evenly

log = logging.getLogger(__name__)

UPLOAD_LIMIT = 8_000_000
"""Bytes. Every server takes 10 MiB."""
MOST_FRAMES = 60
FRAME_MS, LAST_FRAME_MS = 800, 3500


class RecapDrawing:
    def __init__(self, db: Database, drawing: DrawingPool) -> None:
        self._db = db
        self._drawing = drawing
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="recap")
        self._one_animation = asyncio.Lock()

    async def charts(self, game: replays.RecapView) -> list[render.Picture]:
        """Empty if drawing fails: the words still say who won."""
        table = game.table
        try:
            result = replays.counted_result(table, game.seats)
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, summary.pictures, game.rounds, result, drawn_names(table)
            )
        except Exception:
            log.exception("Could not draw the recap of game %d", table.id)
            return []

    async def animation(self, table: Table) -> bytes | None:
        """With fewer frames if need be, to fit the upload limit. None if it cannot be made."""
        async with self._one_animation:
            snapshots = await self._db.read(replays.snapshots, table)
            chart = []
            if table.result:
                # After a rules fix the last position may be unreadable, while others are not.
                with suppress(rules.RulesError):
                    chart = (await self.charts(await self._db.read(replays.recap, table.id)))[:1]
            frames = min(len(snapshots), MOST_FRAMES)
            while True:
                shown = [snapshots[index] for index in evenly(len(snapshots), frames)]
                made = await self._animate(table, shown, chart)
                if made.frames and made.size <= UPLOAD_LIMIT:
                    return made.gif()
                if frames <= 2 or not made.frames:
                    return None
                frames = max(2, int(0.8 * frames * UPLOAD_LIMIT / made.size))

    async def _animate(
        self, table: Table, snapshots: list[Snapshot], closing: list[render.Picture]
    ) -> Animation:
        """Each board is a job of its own, so other games' pictures never wait for the whole."""
        made, before, loop = Animation(), None, asyncio.get_running_loop()
        for index, snapshot in enumerate(snapshots, 1):
            view = await self._db.read(replays.view_at, snapshot)
            board = await self._drawing.draw(table, view, "board", before) if view else None
            if board:
                shown_for = LAST_FRAME_MS if index == len(snapshots) else FRAME_MS
                await loop.run_in_executor(
                    self._thread, made.add, board.png, shown_for, index / len(snapshots)
                )
                before = view
        for picture in closing if made.frames else ():
            await loop.run_in_executor(self._thread, made.add, picture.png, LAST_FRAME_MS, 1.0)
        return made
