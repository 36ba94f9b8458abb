"""An entrant gains or loses by every game of their event, so they may decide none from outside."""

from sqlite3 import Connection

from bot.store import tournaments
from bot.store.records import Table
from bot.tables.errors import Refusal


def require_no_stake(db: Connection, table: Table, user_id: int) -> None:
    """Leaving the event is not enough, since they can sign up again."""
    if table.tournament_id and tournaments.entrant_of(db, table.tournament_id, user_id):
        raise Refusal("You have entered this game's event, so another referee must do that.")


def is_removed(db: Connection, table: Table, user_id: int) -> bool:
    entrant = tournaments.entrant_of(db, table.tournament_id or 0, user_id)
    return entrant is not None and entrant.state == "removed"
