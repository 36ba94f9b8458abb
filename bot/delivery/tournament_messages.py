"""Building an event's messages, and the picture of its standings."""

import logging

from bot.panels.kit.screen import Screen
from bot.panels.tournaments import news, standings
from bot.store import games
from bot.store import tournament_messages as kinds
from bot.store.sqlite.database import Database
from bot.tables.tournaments import overview
from bot.tables.tournaments.overview import Overview
from bot.workers.drawing import DrawingPool
from render import Picture

log = logging.getLogger(__name__)

AnyKind = (
    kinds.TournamentPost
    | kinds.TournamentMoved
    | kinds.RoundBegun
    | kinds.TableJudged
    | kinds.TournamentEnded
    | kinds.TournamentTrouble
    | kinds.EntrantNotice
)


async def build(db: Database, drawing: DrawingPool, message: AnyKind) -> Screen | None:
    event = await db.read(overview.read_if_stored, message.tournament)
    if event is None:
        return None
    match message:
        case kinds.TournamentPost():
            await overview.rank(event)
            return standings.post(event, await picture(drawing, event))
        case kinds.TournamentMoved():
            return news.moved(event)
        case kinds.RoundBegun():
            return news.round_begun(event, message.round)
        case kinds.TableJudged():
            return news.table_judged(event, await db.read(games.get, message.game))
        case kinds.TournamentEnded():
            await overview.rank(event)
            return news.ended(event)
        case kinds.TournamentTrouble():
            return news.trouble(event)
        case kinds.EntrantNotice():
            return news.notice(event, message)


async def picture(drawing: DrawingPool, event: Overview, page: int = 0) -> Picture | None:
    """None if it cannot be drawn: the standings are then given in words."""
    if not standings.has_picture(event):
        return None
    try:
        return await drawing.run(standings.drawing_of(event, page))
    except Exception:
        log.exception("Could not draw the standings of event %d", event.tournament.id)
        return None
