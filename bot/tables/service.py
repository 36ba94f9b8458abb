"""The way in to every game: one transaction a change, then the work that it leaves."""

import logging
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

import rules
from bot.store import games, timers
from bot.store.database import Database
from bot.store.records import Table, Timer
from bot.tables import absence, computers, flow, limits, lobby, orders, reminders, votes
from bot.tables.alarm import Alarm
from bot.tables.runner import Runner
from bot.tables.sitting import Sitting, load_table

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

COMPUTER_PATIENCE = flow.AT_ONCE
TIMER_RETRY = 3600.0
SWEEP_RETRY = 60.0


class Tables:
    """Changes run one at a time, so a click, a timer and a computer can never overlap in a game."""

    def __init__(self, db: Database, clock: Callable[[], float], packs: rules.Packs | None = None) -> None:
        self.db = db
        self.clock = clock
        self.packs = packs or rules.Packs()
        self.when_owed: Callable[[int], None] = lambda game_id: None
        """Told the id of a game that has new messages in the outbox."""
        self.when_over: list[Callable[[Sitting], None]] = []
        """Run inside the transaction in which a begun game is finished or abandoned."""
        self.timer_handlers: dict[str, Callable[[Sitting, Timer], None]] = {
            reminders.DEADLINE: absence.deadline,
            votes.CLOSING_TIMER: votes.time_up,
            flow.COMPUTER_TIMER: computers.restart,
            lobby.EXPIRY_TIMER: lobby.expire,
            orders.DELAY_TIMER: orders.release,
            reminders.REMINDER: reminders.remind,
        }
        """Each runs in the transaction that removes its timer, so it happens exactly once."""
        self._minds = computers.Minds()
        self._computers = Runner("computer move", self._move_computers)
        self._thinking: set[int] = set()
        self._sweeper = Runner("timer sweep", self._sweep)
        self._alarm = Alarm(clock, self.start)

    def start(self) -> None:
        """Fire the timers that are due, and sleep until the next."""
        self._sweeper.kick(0)

    async def idle(self) -> None:
        """Until no timer is being fired and no computer is thinking."""
        await self._sweeper.idle()
        await self._computers.idle()

    async def stop(self) -> None:
        await self._sweeper.stop()
        await self._computers.stop()
        self._alarm.stop()
        self._minds.close()

    async def table(self, game_id: int) -> Table:
        return await self.db.read(load_table, game_id)

    async def open(self, draft: Table, guild_id: int, home_id: int, channel_id: int) -> Table:
        """Store a `lobby.draft`. It does not start, even if full, before `lobby.shown`."""
        now = self.clock()
        table = replace(
            draft, guild_id=guild_id, home_id=home_id, lobby_channel_id=channel_id, created_at=now
        )

        def create(db: Connection) -> Sitting:
            limits.check_new_lobby(db, table)
            games.create(db, table)
            return self.sit(db, table.id, now, lobby.opened)[0]

        sitting = await self.db.write(create)
        self.follow_up(sitting)
        return sitting.table

    async def change(
        self, game_id: int, work: Callable[Concatenate[Sitting, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` on the game, carry play on, and store it all in one transaction."""
        sitting, result = await self.db.write(
            self.sit, game_id, self.clock(), lambda sitting: work(sitting, *args, **kwargs)
        )
        self.follow_up(sitting)
        return result

    async def move(
        self, game_id: int, work: Callable[Concatenate[Sitting, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A `change` that also gives the computers a moment to reply."""
        result = await self.change(game_id, work, *args, **kwargs)
        await self._computers.wait(game_id, COMPUTER_PATIENCE)
        if game_id in self._thinking:
            await self.change(game_id, flow.stop_expecting)
        return result

    def sit(
        self, db: Connection, game_id: int, now: float, work: Callable[[Sitting], T]
    ) -> tuple[Sitting, T]:
        """The inside of `change`, for a transaction that spans games. Call `follow_up` once it commits."""
        sitting = Sitting(db, load_table(db, game_id), now)
        table = sitting.table
        was_over, posted = table.ended_at is not None, table.posted_event
        result = work(sitting)
        if sitting.stirred and table.status == "running":
            flow.carry_on(sitting)
        if table.posted_event != posted or was_over != (table.ended_at is not None):
            votes.lapse_outdated(sitting)
        if not was_over and table.ended_at is not None and table.started_at is not None:
            for listener in self.when_over:
                listener(sitting)
        sitting.save()
        return sitting, result

    def follow_up(self, sitting: Sitting) -> None:
        if sitting.owes:
            self.when_owed(sitting.table.id)
        if sitting.needs_computer:
            self._computers.kick(sitting.table.id)
        if sitting.earliest_timer is not None:
            self._alarm.set(sitting.earliest_timer)

    async def _move_computers(self, game_id: int) -> None:
        self._thinking.add(game_id)
        try:
            asked = await self.db.read(computers.question, game_id)
            if asked is not None:
                await self.change(game_id, computers.commit, asked.table, await self._minds.think(asked))
        except Exception:
            self._alarm.set(self.clock() + flow.COMPUTER_RETRY)
            raise
        finally:
            self._thinking.discard(game_id)

    async def _sweep(self, _: int) -> None:
        try:
            while (timer := await self.db.read(timers.earliest)) and timer.due_at <= self.clock():
                try:
                    await self.change(timer.game_id, self._fire, timer)
                except Exception:
                    log.exception("The %s timer failed in game %d", timer.kind, timer.game_id)
                    await self.db.write(timers.put, replace(timer, due_at=self.clock() + TIMER_RETRY))
        except Exception:
            self._alarm.set(self.clock() + SWEEP_RETRY)
            raise
        if timer is not None:
            self._alarm.set(timer.due_at)

    def _fire(self, sitting: Sitting, timer: Timer) -> None:
        # A move may have got in first, and cleared or moved the timer.
        if timers.get(sitting.db, timer.game_id, timer.kind, timer.key) == timer:
            sitting.clear_timer(timer.kind, timer.key)
            self.timer_handlers[timer.kind](sitting, timer)
