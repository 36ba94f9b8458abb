"""Turning an exception into an answer: a refusal's reason, or an apology."""

import logging

from bot.interactions.request import Request
from bot.ops import metrics
from bot.panels import refusals
from bot.panels.kit.screen import Screen
from bot.store.errors import Unavailable
from bot.tables.errors import WhichGame, is_refusal
from bot.tables.service import Tables

log = logging.getLogger(__name__)


async def explain(error: Exception, request: Request, tables: Tables) -> Screen:
    if is_refusal(error):
        metrics.INTERACTIONS.labels("refused").inc()
        if isinstance(error, WhichGame):
            return refusals.which_game(error.tables, request.user_id, error.page)
        return refusals.refusal(error, request.game_id, request.seat_names)
    if isinstance(error, Unavailable):
        metrics.INTERACTIONS.labels("not saved").inc()
        return refusals.not_saved(error.cause)
    metrics.INTERACTIONS.labels("failed").inc()
    # Not raised on: discord.py would log the button, whose label can be a card in a hand.
    command = request.interaction.command
    where = {"game": request.game_id, "command": command.qualified_name if command else None}
    log.error("An interaction failed", exc_info=error, extra=where)
    if request.game_id is not None:
        await tables.report_fault(request.game_id)
    return refusals.failure(error)
