"""Reporting a problem to the referees, and their reading and closing of it."""

import logging
from itertools import islice
from sqlite3 import Connection

from bot.store import history, people, reports
from bot.store.records import Table
from bot.store.reports import Report
from bot.store.server_messages import ReportClosed, ReportFiled
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.durations import DAY, HOUR
from bot.tables.errors import Refusal
from bot.tables.referee import turns
from bot.tables.referee.eligibility import has_sat, may_referee, require_referee
from bot.tables.tags import time_tag
from bot.tables.transaction import GameTransaction, load_table

log = logging.getLogger(__name__)

LONGEST = 800
MOST_A_DAY = 3
"""For one person, over all games."""
MOST_OPEN = 3
"""A game with this many open takes no more from onlookers. They cannot use up its players' share."""
PING_EVERY = HOUR
STORY_LINES = 4
MOST_LISTED = 25


def file(tx: GameTransaction, caller: Caller, channel_id: int | None, problem: str, for_host: str) -> Report:
    """It never loads the position, which may be what is broken."""
    db, table = tx.db, tx.table
    if table.started_at is None:
        raise Refusal("That game has not begun.")
    if not problem:
        raise Refusal("Say what the problem is.")
    still_open = reports.open_times(db, table.id)
    _check_limits(tx, caller, len(still_open))
    table.last_report += 1
    report = Report(
        game_id=table.id,
        number=table.last_report,
        user_id=caller.id,
        name=caller.name,
        at=tx.now,
        problem=problem,
        posted_move=table.last_move if table.ended_at else table.posted_move,
        headline=table.headline,
        story=[event.text for event in turns.public_events(db, table)[-STORY_LINES:]],
        for_host=for_host,
        move=table.last_move,
        undone_moves=[move.number for move in history.moves(db, table.id) if move.undone],
        position=history.position(db, table.id),
    )
    reports.add(db, report)
    pings = not still_open or tx.now - still_open[-1] >= PING_EVERY
    tx.server.post(_where(table, caller, channel_id), ReportFiled(table.id, report.number, pings))
    log.warning("A problem was reported in game %d. See: turnpost reports %s", table.id, report.label)
    return report


def _check_limits(tx: GameTransaction, caller: Caller, still_open: int) -> None:
    made = reports.times_by(tx.db, caller.id, tx.now - DAY)
    if len(made) >= MOST_A_DAY:
        raise Refusal(
            f"You have made {MOST_A_DAY} reports in a day. You can make another {time_tag(made[0] + DAY)}."
        )
    if still_open >= MOST_OPEN and not has_sat(tx.db, tx.table, caller.id):
        raise Refusal(
            "The referees have several reports on this game already, so only its players can add one."
        )


def _where(table: Table, caller: Caller, channel_id: int | None) -> int:
    if table.thread_id and not table.trouble:
        return table.thread_id
    return channel_id if channel_id and caller.guild_id == table.guild_id else table.home_id


def read(db: Connection, caller: Caller, game_id: int, number: int) -> tuple[Table, Report]:
    """Not for a referee who plays in the game: it may be about them, or give its writer's cards away."""
    table = load_table(db, game_id)
    require_referee(db, table, caller)
    report = reports.get(db, game_id, number)
    if report is None:
        raise Refusal("That report is no longer stored.")
    return table, report


def readable(db: Connection, caller: Caller) -> list[tuple[Table, Report]]:
    keys = reports.of_server(db, server_rules.require_organiser(caller))
    allowed = (key for key in keys if may_referee(db, load_table(db, key[0]), caller))
    return [read(db, caller, *key) for key in islice(allowed, MOST_LISTED)]


def close(tx: GameTransaction, caller: Caller, number: int) -> None:
    _, report = read(tx.db, caller, tx.table.id, number)
    if not report.closed:
        reports.close(tx.db, report)
        if people.get(tx.db, report.user_id).takes_dms:
            tx.server.dm(report.user_id, ReportClosed(report.game_id, number))
