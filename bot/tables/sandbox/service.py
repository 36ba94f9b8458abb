"""Opening a person's sandbox of a game, and stepping forward and back in it."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import history, people, sandboxes
from bot.store.records import Person, Table
from bot.store.sandboxes import SandboxStep, StoredSandbox
from bot.store.sqlite.database import Database
from bot.tables import limits, queries
from bot.tables.durations import DAY
from bot.tables.errors import Refusal, Stale
from bot.tables.queries import SeatView
from bot.tables.sandbox import stepping
from bot.tables.transaction import load_table


class SandboxRefusal(Refusal):
    """It is told on the sandbox's own panel."""


class SandboxBehind(SandboxRefusal):
    def __init__(self) -> None:
        super().__init__("Nothing was queued. Catch up first, and see whether you still want it.")


class NoSandbox(SandboxRefusal):
    def __init__(self) -> None:
        super().__init__("That sandbox is no longer kept, so here is a new one.")


class SandboxFull(SandboxRefusal):
    def __init__(self) -> None:
        super().__init__(f"A sandbox holds {limits.STEPS_A_SANDBOX} steps. Undo some, or start again.")


@dataclass(frozen=True, slots=True)
class SandboxView:
    """All that a sandbox's screens are made from."""

    seat_view: SeatView
    """Its table and person are the real ones, and its game is the sandbox's."""
    seat: int
    steps: list[SandboxStep]
    is_behind: bool
    """The real game has changed since it was dealt."""
    takes_lines: bool
    """The seat's next real turn can be queued now."""

    @property
    def can_queue(self) -> bool:
        return self.takes_lines and not self.is_behind and stepping.planned_turn(self.steps) is not None

    @property
    def last(self) -> SandboxStep:
        return self.steps[-1]


class _Found(NamedTuple):
    table: Table
    person: Person
    seat: int
    real_view: rules.View
    view_digest: str
    stored: StoredSandbox | None
    steps: list[SandboxStep]

    @property
    def is_behind(self) -> bool:
        return self.stored is not None and self.stored.view_digest != self.view_digest


class Sandboxes:
    """Each method refuses unless the game is running and the person has a seat in it."""

    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db = db
        self._clock = clock

    async def open(self, game_id: int, user_id: int) -> None:
        """The one that they have is kept, unless the real game has changed since."""
        found = await self._find(game_id, user_id)
        if found.stored and not found.is_behind:
            await self._db.write(sandboxes.mark_used, found.stored.id, self._clock())
        else:
            await self._deal(found, 0)

    async def start_again(self, game_id: int, user_id: int) -> None:
        """From the real game as it now stands."""
        found = await self._find(game_id, user_id)
        await self._deal(found, found.stored.deal if found.stored else 0)

    async def play_again(self, game_id: int, user_id: int, step_id: int, new_deal: bool = False) -> int:
        """Play the steps again from the real game as it now stands. Returns how many had to be dropped."""
        found = await self._at(game_id, user_id, step_id)
        assert found.stored is not None
        return await self._deal(found, found.stored.deal + int(new_deal), found.steps[1:])

    async def press(self, game_id: int, user_id: int, step_id: int, option_id: str) -> None:
        found = await self._with_room(game_id, user_id, step_id)
        await self._add(step_id, lambda: stepping.after_press(found.steps[-1], found.seat, option_id))

    async def skip_to_next_turn(self, game_id: int, user_id: int, step_id: int) -> None:
        found = await self._with_room(game_id, user_id, step_id)
        await self._add(step_id, lambda: stepping.after_skip(found.steps[-1], found.seat))

    async def undo(self, game_id: int, user_id: int, step_id: int) -> None:
        found = await self._at(game_id, user_id, step_id)
        await self._go_back(step_id, found.steps[-2].id if len(found.steps) > 1 else None)

    async def undo_planned_turn(self, game_id: int, user_id: int, step_id: int) -> None:
        planned = stepping.planned_turn((await self._at(game_id, user_id, step_id)).steps)
        await self._go_back(step_id, planned.start if planned else None)

    async def line(self, game_id: int, user_id: int, step_id: int) -> tuple[rules.Game, list[str]]:
        """For queueing: the position at the start of the planned turn, and the picks made from there."""
        found = await self._at(game_id, user_id, step_id)
        if found.is_behind:
            raise SandboxBehind
        planned = stepping.planned_turn(found.steps)
        start = await self._db.read(sandboxes.position, planned.start) if planned else None
        if planned is None or start is None:
            raise Stale
        return await asyncio.to_thread(history.unpack, start), planned.picks

    async def view(self, game_id: int, user_id: int) -> SandboxView:
        return await asyncio.to_thread(_view_of, await self._find(game_id, user_id))

    async def _find(self, game_id: int, user_id: int) -> _Found:
        return await self._db.read(_find, game_id, user_id, self._clock())

    async def _at(self, game_id: int, user_id: int, step_id: int) -> _Found:
        found = await self._find(game_id, user_id)
        if found.stored is None:
            raise NoSandbox
        if found.steps[-1].id != step_id:
            raise Stale
        return found

    async def _with_room(self, game_id: int, user_id: int, step_id: int) -> _Found:
        found = await self._at(game_id, user_id, step_id)
        if len(found.steps) > limits.STEPS_A_SANDBOX:
            raise SandboxFull
        return found

    async def _go_back(self, last: int, to: int | None) -> None:
        if to is None or not await self._db.write(sandboxes.go_back, last, to, self._clock()):
            raise Stale

    async def _add(self, after: int, work_out: Callable[[], SandboxStep]) -> None:
        step = await asyncio.to_thread(work_out)
        if not await self._db.write(sandboxes.add_step, after, step, self._clock()):
            raise Stale

    async def _deal(self, found: _Found, deal: int, earlier: Sequence[SandboxStep] = ()) -> int:
        dealt = await asyncio.to_thread(stepping.played_again, found.real_view, deal, earlier)
        user_id = found.person.user_id
        stored = StoredSandbox(found.table.id, user_id, found.seat, found.view_digest, deal, self._clock())
        await self._db.write(_store, stored, dealt)
        return len(earlier) + 1 - len(dealt)


def expire(db: Connection, now: float) -> None:
    sandboxes.prune(db, now - limits.SANDBOX_DAYS * DAY)


def _store(db: Connection, stored: StoredSandbox, dealt: list[SandboxStep]) -> None:
    # They may have left the seat, or been erased, while it was being dealt.
    _seat_in(load_table(db, stored.game_id), stored.user_id)
    sandboxes.replace(db, stored, dealt, limits.SANDBOXES_A_PERSON)


def _seat_in(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("You have no seat in this game, so you have no sandbox. /board shows its public side.")
    if table.started_at is None:
        raise Refusal("That game has not begun.")
    if table.status != "running":
        raise Refusal("That game is over, so its sandboxes are closed. /replay looks back at it.")
    return seat.number


def _find(db: Connection, game_id: int, user_id: int, now: float) -> _Found:
    """The only place where a sandbox meets the real game, and only the seat's view of that leaves it."""
    table = load_table(db, game_id)
    seat = _seat_in(table, user_id)
    view = queries.game_for(db, table, table.seats[seat]).view(seat)
    digest = hashlib.sha256(view.model_dump_json().encode()).hexdigest()
    stored = sandboxes.get(db, game_id, user_id)
    if stored and (stored.seat != seat or stored.used_at < now - limits.SANDBOX_DAYS * DAY):
        stored = None
    its_steps = sandboxes.steps(db, stored.id) if stored else []
    return _Found(table, people.get(db, user_id), seat, view, digest, stored, its_steps)


def _view_of(found: _Found) -> SandboxView:
    if found.stored is None:
        raise NoSandbox
    game, table, seat = history.unpack(found.steps[-1].position), found.table, found.seat
    seat_view = SeatView(table, found.person, table.seats[seat], game, game.view(seat), game.decision(seat))
    lines = seat_view.engine.lines
    takes_lines = lines is not None and table.seats[seat].present and not lines.why_no_line(found.real_view)
    return SandboxView(seat_view, seat, found.steps, found.is_behind, takes_lines)
