"""Who may referee a game."""

from sqlite3 import Connection

from bot.store import forgotten_occupants
from bot.store.records import Table
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.errors import Refusal


def has_sat(db: Connection, table: Table, user_id: int) -> bool:
    return (
        table.seat_of(user_id) is not None
        or user_id in table.occupants
        or bool(forgotten_occupants.seats_held(db, table.id, user_id))
    )


def may_referee(db: Connection, table: Table, caller: Caller) -> bool:
    return caller.referees(table) and not has_sat(db, table, caller.id)


def require_referee(db: Connection, table: Table, caller: Caller) -> None:
    if server_rules.require_organiser(caller) != table.guild_id:
        raise Refusal("That game belongs to another server.")
    if has_sat(db, table, caller.id):
        raise Refusal(
            "You have had a seat in this game, so another referee must do that. "
            "The players can also agree to an /undo."
        )
    if caller.may_be_forgotten_in(table):
        raise Refusal(
            "You have used /forget-me, and so has one of this game's players. "
            "I cannot tell whether that was you, so another referee must do that."
        )
    if table.started_at is None:
        raise Refusal("That game has not begun.")
