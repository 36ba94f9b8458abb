"""Erasing a person or a server, a game at a time, so that play goes on meanwhile."""

import logging
from collections.abc import Callable
from sqlite3 import Connection

from bot.store import erasure, games, upkeep
from bot.store.errors import StoreError
from bot.tables import absence, lobby
from bot.tables.hours import DAY
from bot.tables.service import Tables
from bot.tables.sitting import Sitting, Who

log = logging.getLogger(__name__)

SERVER_GRACE_DAYS = 30

Eraser = Callable[[Connection, int], None]


class Erasure:
    """Rows are found by a `user_id` or `guild_id` column. A feature that stores more adds an `Eraser`."""

    def __init__(self, tables: Tables) -> None:
        self.of_person: list[Eraser] = []
        self.of_server: list[Eraser] = []
        self._tables = tables
        self._db = tables.db

    async def forget(self, user_id: int) -> None:
        """If it is cut short, asking again finishes it."""
        for game_id in await self._db.search(erasure.games_naming, user_id):
            try:
                sitting = await self._db.write(self._leave, game_id, user_id, self._tables.clock())
            except StoreError:
                raise
            except Exception:
                log.exception("Game %d cannot be played on, so a seat is erased as it stands", game_id)
                await self._db.write(erasure.from_game, game_id, user_id, absence.STAND_IN_LEVEL)
            else:
                if sitting is not None:
                    self._tables.follow_up(sitting)
        await self._db.write(_run, [*self.of_person, erasure.own_rows], user_id)
        await self._db.wipe_log()

    async def expire_servers(self) -> None:
        cut_off = self._tables.clock() - SERVER_GRACE_DAYS * DAY
        for guild_id, since in (await self._db.read(upkeep.departures)).items():
            if since > cut_off:
                continue
            game_ids = await self._db.read(erasure.games_in, guild_id)
            for game_id in game_ids:
                await self._db.write(erasure.whole_game, game_id, guild_id)
            await self._db.write(_run, [*self.of_server, erasure.server_rows], guild_id)
            await self._db.wipe_log()
            log.info("Erased the %d games of a server that removed the bot", len(game_ids))

    def _leave(self, db: Connection, game_id: int, user_id: int, now: float) -> Sitting | None:
        if games.get(db, game_id) is None:
            return None
        sitting, _ = self._tables.sit(db, game_id, now, lambda sitting: _give_up_seat(sitting, user_id))
        erasure.from_game(db, game_id, user_id, absence.STAND_IN_LEVEL)
        return sitting


def _give_up_seat(sitting: Sitting, user_id: int) -> None:
    table, who = sitting.table, Who(user_id, "")
    if table.seat_of(user_id) is None:
        return
    if table.status == "running":
        absence.resign(sitting, who, user_id)
    elif table.status == "lobby":
        lobby.leave(sitting, who)
        sitting.owe("lobby", edits=table.lobby_message_id)


def _run(db: Connection, erasers: list[Eraser], id_: int) -> None:
    for erase in erasers:
        erase(db, id_)
