"""The games whose server Discord takes no pictures from at present."""

from collections.abc import Callable

from bot.store import history
from bot.store.records import Table
from bot.tables.durations import HOUR
from bot.tables.transaction import GameTransaction

TRY_AGAIN_AFTER = 6 * HOUR
"""Each try is a refused request, and those count towards a ban."""
NOTICE = (
    "Discord has limited uploads in this server, so I post without pictures until it lifts that. "
    "No permission is missing. Pictures still come by DM, and /board there shows the board."
)


class UploadLimits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._until: dict[tuple[int, int], float] = {}

    def applies(self, table: Table) -> bool:
        return self._until.get((table.id, table.guild_id), 0) > self._clock()

    def begin(self, table: Table) -> None:
        now = self._clock()
        self._until = {key: until for key, until in self._until.items() if until > now}
        self._until[table.id, table.guild_id] = now + TRY_AGAIN_AFTER


def announce(tx: GameTransaction) -> None:
    """Once a game."""
    if not history.has_notice(tx.db, tx.table.id, NOTICE):
        tx.announce(NOTICE)
