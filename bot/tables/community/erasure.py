"""Erasing a person or a server, a game at a time, so that play goes on meanwhile."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from sqlite3 import Connection

from bot.store import erasure, games, messages, servers
from bot.tables import changes
from bot.tables.caller import Caller
from bot.tables.community import departures
from bot.tables.community.departures import SERVER_GRACE_DAYS
from bot.tables.durations import DAY
from bot.tables.governance import absence, votes
from bot.tables.lobby import lobbies
from bot.tables.play import reminders
from bot.tables.service import Tables
from bot.tables.transaction import GameTransaction

log = logging.getLogger(__name__)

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
            now = self._tables.clock()
            if tx := await self._db.write(erase_from_game, game_id, user_id, now, self._tables.on_game_over):
                self._tables.after_commit(tx)
        await self._db.write(_run, [*self.of_person, erasure.own_rows], user_id)
        await self._db.empty_wal()

    async def expire_servers(self) -> None:
        """Warn of the erasures that are a week off, and make those that are due."""
        now = self._tables.clock()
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

    def _erase_server(self, db: Connection, guild_id: int, now: float) -> None:
        """Its ratings and settings go with its last game."""
        removed_at = servers.departures(db).get(guild_id, now)
        if now >= removed_at + SERVER_GRACE_DAYS * DAY and not games.in_server(db, guild_id):
            _run(db, [*self.of_server, erasure.server_rows], guild_id)


def erase_from_game(
    db: Connection, game_id: int, user_id: int, now: float, on_game_over: Sequence[changes.Listener]
) -> GameTransaction | None:
    """The person leaves the game as by resigning, and every trace of them in it goes."""
    if games.get(db, game_id) is None:
        return None
    db.execute("SAVEPOINT leaving")
    try:
        tx, _ = changes.apply(db, game_id, now, lambda tx: _give_up_seat(tx, user_id), on_game_over)
    except sqlite3.OperationalError:
        raise
    except Exception:
        log.exception("Game %d cannot be played on, so a seat is erased as it stands", game_id)
        db.execute("ROLLBACK TO leaving")
        tx, _ = changes.apply(db, game_id, now, lambda tx: _stop_asking(tx, user_id), on_game_over)
    db.execute("RELEASE leaving")
    erasure.from_game(db, game_id, user_id, absence.STAND_IN_LEVEL)
    return tx


def _stop_asking(tx: GameTransaction, user_id: int) -> None:
    """It needs no position."""
    votes.lapse_involving(tx, user_id)
    if seat := tx.table.seat_of(user_id):
        reminders.stop_waiting_for(tx, seat)


def _give_up_seat(tx: GameTransaction, user_id: int) -> None:
    table, caller = tx.table, Caller(user_id, "")
    _stop_asking(tx, user_id)
    if table.seat_of(user_id) is None:
        return
    if table.status == "running":
        absence.resign(tx, caller, user_id)
    elif table.status == "lobby":
        lobbies.leave(tx, caller)
        tx.queue(messages.LobbyUpdate(table.lobby_message_id))


def _erase_game(db: Connection, game_id: int, guild_id: int, now: float) -> None:
    if departures.is_due(db, game_id, guild_id, now):
        erasure.whole_game(db, game_id, guild_id)


def _run(db: Connection, erasers: list[Eraser], id_: int) -> None:
    for erase in erasers:
        erase(db, id_)
