"""Drawing, off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

import render
import rules
from bot.ops import metrics
from bot.ops.easels import Easels
from bot.store.records import Table

log = logging.getLogger(__name__)

LONGEST_QUEUE = 24
"""About a second's drawing. Beyond it the bot is swamped, and panels come in words."""

_THREADS = ThreadPoolExecutor(2, thread_name_prefix="draw")
"""Few, as each picture in the making takes tens of megabytes."""
_easels: Easels | None = None
_queued = 0


def draw_on(easels: Easels | None) -> None:
    """With None, pictures are drawn on threads of this process."""
    global _easels
    _easels = easels


async def draw(
    table: Table, view: rules.View, subject: str, before: rules.View | None = None, optional: bool = False
) -> render.Picture | None:
    """None if drawing fails, or it is `optional` and would be slow: words are enough to play on."""
    global _queued
    if optional and _queued >= LONGEST_QUEUE:
        metrics.PICTURES.labels("skipped").inc()
        return None
    names = [render.Name(seat.name, seat.handle) for seat in table.seats]
    _queued += 1
    try:
        if _easels:
            picture = await _easels.draw(view, subject, names, before)
        else:
            loop = asyncio.get_running_loop()
            picture = await loop.run_in_executor(_THREADS, render.draw, view, subject, names, before)
    except Exception:
        metrics.PICTURES.labels("failed").inc()
        log.exception("Could not draw the %s of game %d", subject, table.id)
        return None
    finally:
        _queued -= 1
    metrics.PICTURES.labels("drawn").inc()
    return picture


def subjects(view: rules.View) -> list[render.Subject]:
    try:
        return list(render.subjects(view))
    except Exception:
        log.exception("Could not list the pictures of %s", view.setup.game)
        return []
