"""The way in to every game: one transaction for each change, and then the work that it leaves."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

import rules
from bot.store import games, timers
from bot.store.errors import StoreError
from bot.store.records import ServerTimer, Table, Timer
from bot.store.sqlite.database import Database
from bot.tables import changes, limits
from bot.tables.alarm import Alarm
from bot.tables.durations import HOUR
from bot.tables.errors import is_refusal
from bot.tables.lobby import lobbies
from bot.tables.play import announcements, clocks, computers, downtime, turn_flow
from bot.tables.runner import Runner
from bot.tables.server_transaction import ServerTransaction
from bot.tables.timer_handlers import SERVER_TIMER_HANDLERS, TIMER_HANDLERS
from bot.tables.tournaments.runner import InWorker, TournamentRunner, WhoHasLeft, nobody_has_left
from bot.tables.transaction import GameTransaction, load_table

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

TIMER_RETRY = HOUR
SWEEP_RETRY = 60.0


class Tables:
    """Changes run one at a time, so a click, a timer and a computer can never overlap in a game.

    `on_game_over` runs inside the transaction in which a begun game is finished or abandoned. After a commit,
    `on_messages_queued` is given the id of a game that has new messages in the outbox, and `on_turn_posted`
    the id of each person whose game has just been posted. `on_server_messages_queued` is given a server's id.
    """

    def __init__(
        self,
        db: Database,
        clock: Callable[[], float],
        packs: rules.Packs,
        computer_pool: computers.Computers,
        on_game_over: Sequence[changes.Listener],
        on_messages_queued: Callable[[int], None] = lambda game_id: None,
        on_turn_posted: Callable[[int], None] = lambda user_id: None,
        on_server_messages_queued: Callable[[int], None] = lambda guild_id: None,
        in_worker: InWorker = asyncio.to_thread,
        who_has_left: WhoHasLeft = nobody_has_left,
    ) -> None:
        self.db = db
        self.clock = clock
        self.packs = packs
        self._computer_pool = computer_pool
        self.on_game_over = on_game_over
        self._on_messages_queued = on_messages_queued
        self._on_server_messages_queued = on_server_messages_queued
        self._on_turn_posted = on_turn_posted
        self._computers = Runner("computer move", self._move_computers)
        self._thinking: set[int] = set()
        self._sweeper = Runner("timer sweep", self._sweep)
        self.tournaments = TournamentRunner(self, in_worker, who_has_left)
        self._alarm = Alarm(clock, self.fire_due_timers)

    async def resume(self) -> None:
        """Carry on from the last stop, without waiting for the computers' retry timers."""
        for game_id in await self.db.read(timers.games_with, turn_flow.COMPUTER_TIMER):
            self._computers.wake(game_id)
        await self.tournaments.resume()
        self.fire_due_timers()

    def fire_due_timers(self) -> None:
        """Fire the timers that are due, and sleep until the next."""
        self._sweeper.wake(0)

    def send_queued(self, game_id: int) -> None:
        """For messages that were put in the outbox outside a `change`."""
        self._on_messages_queued(game_id)

    async def idle(self) -> None:
        """Until no timer is being fired, no event is being taken further and no computer is thinking."""
        await self._sweeper.idle()
        await self.tournaments.idle()
        await self._computers.idle()

    async def stop(self) -> None:
        await self._sweeper.stop()
        await self.tournaments.stop()
        await self._computers.stop()
        self._alarm.stop()
        await self._computer_pool.close()

    async def table(self, game_id: int) -> Table:
        return await self.db.read(load_table, game_id)

    async def open(self, draft: Table, guild_id: int, home_id: int, channel_id: int) -> Table:
        """Store a `lobbies.draft`. It does not start, even if full, before `lobbies.set_message`."""
        now = self.clock()
        table = replace(
            draft, guild_id=guild_id, home_id=home_id, lobby_channel_id=channel_id, created_at=now
        )

        def create(db: Connection) -> GameTransaction:
            limits.check_new_lobby(db, table)
            games.create(db, table)
            return self.apply_change(db, table.id, now, lobbies.after_creation)[0]

        tx = await self.db.write(create)
        self.after_commit(tx)
        return tx.table

    async def change(
        self,
        game_id: int,
        work: Callable[Concatenate[GameTransaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run `work` on the game, advance play, and store it all in one transaction."""
        try:
            return await self._commit(game_id, lambda tx: work(tx, *args, **kwargs))
        except Exception as error:
            if not is_refusal(error) and not isinstance(error, StoreError):
                await self.report_fault(game_id)
            raise

    async def change_server(
        self,
        guild_id: int,
        work: Callable[Concatenate[ServerTransaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run `work` on the server, and on any games that it makes or changes, in one transaction."""
        now = self.clock()

        def run(db: Connection) -> tuple[ServerTransaction, T]:
            tx = changes.on_server(db, guild_id, now, self.on_game_over, self.packs)
            return tx, work(tx, *args, **kwargs)

        tx, result = await self.db.write(run)
        self._after_server_commit(tx)
        return result

    async def report_fault(self, game_id: int) -> None:
        try:
            await self._commit(game_id, announcements.announce_fault)
        except Exception:
            log.exception("Could not tell the table of game %d of a fault", game_id)

    async def move(
        self,
        game_id: int,
        work: Callable[Concatenate[GameTransaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """A `change` that also gives the computers a moment to reply."""
        result = await self.change(game_id, work, *args, **kwargs)
        await self._computers.wait(game_id, turn_flow.COMPUTER_WAIT)
        if game_id in self._thinking:
            await self.change(game_id, turn_flow.stop_waiting_for_unasked)
        return result

    def apply_change(
        self, db: Connection, game_id: int, now: float, work: Callable[[GameTransaction], T]
    ) -> tuple[GameTransaction, T]:
        """The inside of `change`, for a transaction that spans games. Call `after_commit` afterwards."""
        return changes.apply(db, game_id, now, work, self.on_game_over, self.packs)

    def after_commit(self, tx: GameTransaction) -> None:
        self._after_game_commit(tx)
        self._after_server_commit(tx.server)

    def _after_server_commit(self, tx: ServerTransaction) -> None:
        for changed in tx.changed:
            self._after_game_commit(changed)
        if tx.has_messages_due:
            self._on_server_messages_queued(tx.guild_id)
        for tournament_id in tx.tournaments_due:
            self.tournaments.wake(tournament_id)
        if tx.earliest_timer is not None:
            self._alarm.set(tx.earliest_timer)

    def _after_game_commit(self, tx: GameTransaction) -> None:
        table = tx.table
        if tx.has_messages_due:
            self._on_messages_queued(table.id)
        if tx.needs_computer:
            self._computers.wake(table.id)
        if tx.earliest_timer is not None:
            self._alarm.set(tx.earliest_timer)
        if tx.needs_advance and tx.has_messages_due and table.posted_move == table.last_move:
            for user_id in table.people:
                self._on_turn_posted(user_id)

    async def _commit(self, game_id: int, work: Callable[[GameTransaction], T]) -> T:
        tx, result = await self.db.write(self.apply_change, game_id, self.clock(), work)
        self.after_commit(tx)
        return result

    async def _move_computers(self, game_id: int) -> None:
        self._thinking.add(game_id)
        try:
            turn = await self.db.read(computers.waiting_turn, game_id)
            if turn is not None:
                await self.change(
                    game_id, computers.commit, turn.table, await self._computer_pool.choose(turn)
                )
        except Exception:
            self._alarm.set(self.clock() + turn_flow.COMPUTER_RETRY)
            raise
        finally:
            self._thinking.discard(game_id)

    async def _sweep(self, _: int) -> None:
        try:
            await self._beat()
            while (timer := await self.db.read(timers.earliest)) and timer.due_at <= self.clock():
                try:
                    if isinstance(timer, Timer):
                        await self.change(timer.game_id, self._fire, timer)
                    else:
                        await self.change_server(timer.guild_id, self._fire_for_server, timer)
                except Exception:
                    owner = f"game {timer.game_id}" if isinstance(timer, Timer) else "a server"
                    log.exception("The %s timer failed in %s", timer.kind, owner)
                    await self.db.write(timers.put, replace(timer, due_at=self.clock() + TIMER_RETRY))
        except Exception:
            self._alarm.set(self.clock() + SWEEP_RETRY)
            raise
        if timer is not None:
            self._alarm.set(timer.due_at)

    async def _beat(self) -> None:
        now = self.clock()
        beat = await self.db.read(downtime.next_beat, now)
        if beat is None:
            return
        for game_id in beat.affected:
            try:
                await self.change(game_id, clocks.skip_downtime, beat.last_up)
            except StoreError:
                raise
            except Exception:
                log.exception("Could not allow for the downtime in game %d", game_id)
        if abs(now - beat.last_up) >= clocks.BEAT / 2:
            await self.db.write(downtime.note_up, now)
        self._alarm.set(now + clocks.BEAT)

    def _fire(self, tx: GameTransaction, timer: Timer) -> None:
        # A move may have got in first, and cleared or moved the timer.
        if timers.get(tx.db, timer.game_id, timer.kind, timer.key) == timer:
            tx.clear_timer(timer.kind, timer.key)
            TIMER_HANDLERS[timer.kind](tx, timer)

    def _fire_for_server(self, tx: ServerTransaction, timer: ServerTimer) -> None:
        if timers.get_of_server(tx.db, timer.guild_id, timer.kind, timer.key) == timer:
            tx.clear_timer(timer.kind, timer.key)
            SERVER_TIMER_HANDLERS[timer.kind](tx, timer)
