"""The tables as the bot runs them: a fault in a game is told to that game's table."""

import logging
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

import rules
from bot.ops import metrics
from bot.store import history, upkeep
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.tables.errors import Refusal
from bot.tables.service import Tables
from bot.tables.sitting import Sitting

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

FAULT_NOTICE = (
    "Something went wrong on my side in this game. It stands at its last good position, and no move is lost. "
    "Try again, or another choice; if it keeps happening, tell whoever hosts me that it is game {id}."
)


def is_refusal(error: Exception) -> bool:
    """A save that cannot be loaded is our fault, though the rules raise it."""
    return isinstance(error, Refusal | rules.RulesError) and not isinstance(error, rules.SaveError)


class GuardedTables(Tables):
    def __init__(self, db: Database, clock: Callable[[], float], packs: rules.Packs) -> None:
        super().__init__(db, clock, packs)
        self.when_posted: Callable[[int], None] = lambda user_id: None
        """Told of each person at a table whose game has just moved on."""

    async def resume(self) -> None:
        """Carry on from the last stop, without waiting for the computers' retry timers."""
        for game_id in await self.db.read(upkeep.awaiting_computers):
            self._computers.kick(game_id)
        self.start()

    async def change(
        self, game_id: int, work: Callable[Concatenate[Sitting, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            return await super().change(game_id, work, *args, **kwargs)
        except Exception as error:
            if not is_refusal(error) and not isinstance(error, StoreError):
                await self.report_fault(game_id)
            raise

    def follow_up(self, sitting: Sitting) -> None:
        super().follow_up(sitting)
        table = sitting.table
        if sitting.stirred and sitting.owes and table.posted_move == table.last_move:
            for user_id in table.people:
                self.when_posted(user_id)

    async def report_fault(self, game_id: int) -> None:
        try:
            await super().change(game_id, _tell_once)
        except Exception:
            log.exception("Could not tell the table of game %d of a fault", game_id)


def _tell_once(sitting: Sitting) -> None:
    """It never loads the position, which may be what is broken."""
    table = sitting.table
    notice = FAULT_NOTICE.format(id=table.id)
    since_posted = history.all_events(sitting.db, table.id, table.posted_event)
    if table.status == "running" and all(event.text != notice for event in since_posted):
        metrics.FAULTS.inc()
        sitting.announce(notice)
