"""What rewinding and voiding share: a reason that waits to be confirmed, the announcement, and the log."""

import secrets
from sqlite3 import Connection

from bot.store import people, rulings
from bot.store.messages import Notice
from bot.store.records import Table
from bot.store.rulings import Kind, Ruling
from bot.store.server_messages import ResultChanged
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.community.quiet_hours import is_quiet_or_away
from bot.tables.errors import Refusal, Stale, literal
from bot.tables.referee.eligibility import require_referee
from bot.tables.tournaments.results import on_result_changed
from bot.tables.tournaments.stakes import require_no_stake
from bot.tables.transaction import GameTransaction, load_table

LONGEST_REASON = 300
RULINGS_A_PAGE = 5


def draft(tx: GameTransaction, caller: Caller, reason: str) -> int:
    """Returns the key that the buttons carry. It retires the buttons of the referee's last draft."""
    require_referee(tx.db, tx.table, caller)
    require_no_stake(tx.db, tx.table, caller.id)
    if not reason:
        raise Refusal("Give a reason. The table is told it.")
    key = secrets.randbits(48)
    rulings.put_draft(tx.db, tx.table.id, caller.id, key, literal(reason))
    return key


def reason_of(db: Connection, table: Table, caller: Caller, key: int) -> str:
    """Each button checks again that they may referee: they may have lost the role, or taken a seat."""
    require_referee(db, table, caller)
    require_no_stake(db, table, caller.id)
    reason = rulings.draft(db, table.id, caller.id, key)
    if reason is None:
        raise Stale
    return reason


def record(tx: GameTransaction, kind: Kind, notice: str, back_to: int | None = None) -> None:
    """Announce and log it. Every other draft for the game is now out of date."""
    table = tx.table
    tx.announce(notice)
    rulings.add(tx.db, Ruling(table.id, table.last_event, kind, tx.now, table.last_move, back_to))
    rulings.drop_drafts(tx.db, table.id)
    for user_id in table.holders:
        person = people.get(tx.db, user_id)
        if person.takes_dms:
            tx.queue(Notice(notice, silent=is_quiet_or_away(person, tx.now)), user_id)


def result_changed(tx: GameTransaction, news: str) -> None:
    """Tell those who rely on the result."""
    tx.save_so_far()
    on_result_changed(tx)
    if channel_id := tx.server.settings.results_channel:
        tx.server.post(channel_id, ResultChanged(tx.table.id, news))


def log_page(db: Connection, caller: Caller, page: int) -> tuple[list[tuple[Table, Ruling]], int, int]:
    """The rulings of one page of the server's log, that page's number, and how many pages there are."""
    found = rulings.of_server(db, server_rules.require_organiser(caller))
    pages = max(1, -(-len(found) // RULINGS_A_PAGE))
    page = min(max(page, 0), pages - 1)
    shown = found[page * RULINGS_A_PAGE : (page + 1) * RULINGS_A_PAGE]
    return [(load_table(db, ruling.game_id), ruling) for ruling in shown], page, pages
