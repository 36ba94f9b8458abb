"""Striking out the result of a game that is over."""

from bot.store import results
from bot.tables.caller import Caller
from bot.tables.community import ratings
from bot.tables.errors import Refusal
from bot.tables.referee import rulings
from bot.tables.transaction import GameTransaction


def begin(tx: GameTransaction, caller: Caller, reason: str) -> int:
    key = rulings.draft(tx, caller, reason)
    _require_result(tx)
    return key


def void(tx: GameTransaction, caller: Caller, key: int) -> None:
    reason = rulings.reason_of(tx.db, tx.table, caller, key)
    _require_result(tx)
    ratings.void(tx.db, tx.table)
    notice = (
        f"{tx.tag(caller)}, a referee, has voided the result of this game. Reason: {reason}\n"
        "It now counts for no rating and no standings."
    )
    rulings.record(tx, "void", notice)
    rulings.result_changed(tx, "is void: a referee has struck out its result.")


def _require_result(tx: GameTransaction) -> None:
    if tx.table.ended_at is None:
        raise Refusal("That game is still running, so it has no result. /game abandon ends it first.")
    if results.ending(tx.db, tx.table.id).void:
        raise Refusal("That game is already void.")
