"""Drawing, off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

import render
import rules
from bot.store.records import Table

log = logging.getLogger(__name__)

_EASELS = ThreadPoolExecutor(2, thread_name_prefix="draw")
"""Few, as each picture in the making takes tens of megabytes."""


async def draw(
    table: Table, view: rules.View, subject: str, before: rules.View | None = None
) -> render.Picture | None:
    """None if drawing fails: the words around a picture are enough to play on."""
    names = [render.Name(seat.name, seat.handle) for seat in table.seats]
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _EASELS, render.draw, view, subject, names, before
        )
    except Exception:
        log.exception("Could not draw the %s of game %d", subject, table.id)
        return None


def subjects(view: rules.View) -> list[render.Subject]:
    try:
        return list(render.subjects(view))
    except Exception:
        log.exception("Could not list the pictures of %s", view.setup.game)
        return []
