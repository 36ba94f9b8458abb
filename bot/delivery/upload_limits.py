"""The servers that Discord takes no pictures from at present."""

from collections.abc import Callable

from bot.store import history
from bot.tables.durations import HOUR
from bot.tables.transaction import GameTransaction

TRY_AGAIN_AFTER = 6 * HOUR
"""Each try is a refused request, and those count towards a ban."""
NOTICE = (
    "Discord has limited uploads in this server, so I post without pictures until it lifts that. "
    "No permission is missing. Pictures still come by DM, and /board there shows the board."
)
NO_PICTURE = "-# No picture, as Discord limits uploads here. `/status` and `/hand` say it all in words."


class UploadLimits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._until: dict[int | None, float] = {}

    def applies(self, guild_id: int | None) -> bool:
        return self._until.get(guild_id, 0) > self._clock()

    def begin(self, guild_id: int) -> None:
        self._until[guild_id] = self._clock() + TRY_AGAIN_AFTER


def announce(tx: GameTransaction) -> None:
    """Once a game."""
    if not history.has_notice(tx.db, tx.table.id, NOTICE):
        tx.announce(NOTICE)
