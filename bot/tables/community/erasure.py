"""Erasing a person or a server, a game at a time, so that play goes on meanwhile."""

import logging
from collections.abc import Callable
from sqlite3 import Connection

from bot.store import erasure, erasure_log, games, servers
from bot.tables.community import departures
from bot.tables.community.departures import SERVER_GRACE_DAYS
from bot.tables.community.forgotten_players import erase_from_game
from bot.tables.durations import DAY
from bot.tables.service import Tables

log = logging.getLogger(__name__)

LOG_DAYS = 365
"""How long a restore can tell from the log that something has been erased."""

Eraser = Callable[[Connection, int], None]


class Erasure:
    """Rows are found by a `user_id` or `guild_id` column. Anything else needs an `Eraser`."""

    def __init__(self, tables: Tables) -> None:
        self.of_person: list[Eraser] = []
        self.of_server: list[Eraser] = []
        self._tables = tables
        self._db = tables.db

    async def forget(self, user_id: int) -> None:
        """If it is cut short, asking again finishes it."""
        for game_id in await self._db.slow_read(erasure.games_naming, user_id):
            now, listeners, packs = self._tables.clock(), self._tables.on_game_over, self._tables.packs
            if tx := await self._db.write(erase_from_game, game_id, user_id, now, listeners, packs):
                self._tables.after_commit(tx)
        await self._db.write(self._erase_person, user_id, self._tables.clock())
        # Their events have messages to bring up to date.
        self._tables.fire_due_timers()
        await self._db.empty_wal()

    async def expire_servers(self) -> None:
        """Warn of the erasures that are a week off, and make those that are due."""
        now = self._tables.clock()
        await self._db.write(erasure_log.prune, now - LOG_DAYS * DAY)
        for guild_id, removed_at in (await self._db.read(servers.departures)).items():
            warned, due = await self._db.write(departures.review, guild_id, removed_at, now)
            for game_id in warned:
                self._tables.send_queued(game_id)
            for game_id in due:
                await self._db.write(_erase_game, game_id, guild_id, now)
            await self._db.write(self._erase_server, guild_id, now)
            if due:
                await self._db.empty_wal()
                log.info("Erased %d games of a server that removed the bot", len(due))

    def _erase_person(self, db: Connection, user_id: int, now: float) -> None:
        _run(db, [*self.of_person, erasure.own_rows], user_id)
        erasure_log.record(db, erasure_log.of_person(user_id), now)

    def _erase_server(self, db: Connection, guild_id: int, now: float) -> None:
        """Its ratings, formats and settings go with its last game."""
        removed_at = servers.departures(db).get(guild_id, now)
        if now >= removed_at + SERVER_GRACE_DAYS * DAY and not games.in_server(db, guild_id):
            _run(db, [*self.of_server, erasure.server_rows], guild_id)
            erasure_log.record(db, erasure_log.of_server(guild_id), now)


def _erase_game(db: Connection, game_id: int, guild_id: int, now: float) -> None:
    table = games.get(db, game_id)
    if table and table.guild_id == guild_id and departures.is_due(db, game_id, guild_id, now):
        erasure_log.record(db, erasure_log.of_game(table), now)
        erasure.whole_game(db, game_id, guild_id)


def _run(db: Connection, erasers: list[Eraser], id_: int) -> None:
    for erase in erasers:
        erase(db, id_)
