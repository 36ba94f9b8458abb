"""One transaction on one game."""

import zlib
from sqlite3 import Connection
from typing import Any

import rules
from bot.store import attendance, games, history, outbox, people, timers, typed_commands
from bot.store.messages import Notice, OutboxMessage, ThreadTrouble
from bot.store.records import (
    NOTICE,
    LoggedEvent,
    Move,
    Person,
    Seat,
    Snapshot,
    Source,
    Table,
    Timer,
)
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.server_transaction import ServerTransaction
from rules.core.engine import Engine
from rules.core.events import PASS


def load_table(db: Connection, game_id: int) -> Table:
    table = games.get(db, game_id)
    if table is None:
        raise Refusal("That game is no longer stored.")
    return table


def _events_of_the_pick(events: list[rules.Event], seat: int) -> int:
    """How many of a pick's events tell the pick itself. The rest, such as a combat's outcome, are news."""
    for count, event in enumerate(events):
        if event.seat != seat or event.kind == PASS:
            return count
    return len(events)


class GameTransaction:
    """The table and its game, loaded to be changed. If the change raises, none of it is kept."""

    def __init__(
        self, db: Connection, table: Table, now: float, server: ServerTransaction | None = None
    ) -> None:
        self._server = server
        self.db = db
        self.table = table
        self.now = now
        self.needs_advance = False
        """Something may have changed who must decide, so `turn_flow.advance` must run."""
        self.repost = False
        """Post the board even if no turn has passed."""
        self.announced = False
        self.has_messages_due = False
        self.needs_computer = False
        self.earliest_timer: float | None = None
        self._stored = games.stored(table)
        self._game: rules.Game | None = None
        self._state: bytes | None = None
        self._changed = False

    @property
    def server(self) -> ServerTransaction:
        """The same transaction, for the server's messages, timers and other games."""
        assert self._server is not None, "this transaction only reads"
        return self._server

    @property
    def engine(self) -> Engine[Any]:
        return rules.engine(self.table.game)

    @property
    def game(self) -> rules.Game:
        if self._game is None:
            self._state = history.position(self.db, self.table.id)
            self._game = history.game_from(self.table.id, self._state)
        return self._game

    def state(self) -> bytes:
        game = self.game
        self._state = self._state or history.pack(game)
        return self._state

    def seat_of(self, caller: Caller) -> Seat:
        seat = self.table.seat_of(caller.id)
        if seat is None:
            raise Refusal("You have no seat in this game.")
        if caller.guild_id == self.table.guild_id:
            seat.name, seat.handle = caller.name, caller.handle
        return seat

    def person(self, seat: Seat) -> Person:
        return people.get(self.db, seat.user_id or 0)

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Refusal(
                "That game has not begun." if self.table.status == "lobby" else "That game is over."
            )

    def begin(self, game: rules.Game) -> None:
        attendance.add_starters(self.db, self.table)
        self._replace(game)
        self._record(game)
        self.snapshot()

    def play(self, seat: Seat, option_id: str, source: Source) -> list[rules.Event]:
        """Make and log one pick. The caller decides what becomes of free undo."""
        game, table = self.game, self.table
        turn = game.turn
        events = game.apply(seat.number, option_id)
        self._replace(game)
        first = source == "person" and seat.last_move <= seat.called_move
        table.last_move += 1
        move = Move(
            game_id=table.id,
            number=table.last_move,
            seat=seat.number,
            user_id=None if source == "computer" else seat.user_id,
            source=source,
            option_id=option_id,
            at=self.now,
            waited=self.now - seat.waiting_since if first and seat.waiting_since is not None else None,
            rules_version=self.engine.version,
            pack_hash=game.setup.packs.digest(self.engine.folders),
        )
        history.add_move(self.db, move)
        self._record(game)
        seat.token += 1
        seat.last_move, seat.held = table.last_move, False
        if source == "order" and table.bank_hours and seat.clock_since is None:
            # The order has saved its owner a call, and must not cost them the call's increment.
            table.add_increment(seat, turn)
        if source == "person":
            seat.acted_event = table.last_event - len(events) + _events_of_the_pick(events, seat.number)
            seat.acted_at = self.now
            typed_commands.clear(self.db, table.id, seat.user_id or 0)
        if game.turn != turn:
            self.snapshot()
        if game.turn != turn or any(event.uncovers for event in events):
            self.end_free_undo()
        return events

    def rewind(self, game: rules.Game, move: int, event: int) -> None:
        """Go back to `game`, which stood after this move and event. What followed is kept, marked undone."""
        history.mark_undone(self.db, self.table.id, move, event)
        typed_commands.clear_all(self.db, self.table.id)
        self._replace(game)

    def renew_token(self, seat: Seat) -> None:
        """Retire the seat's buttons if its question has changed."""
        decision = self.game.decision(seat.number)
        question = f"{decision.kind}:{zlib.crc32(' '.join(decision.ids).encode()):x}" if decision else ""
        if question != seat.question:
            seat.question = question
            seat.token += 1

    def end_free_undo(self) -> None:
        history.clear_undo_steps(self.db, self.table.id)

    def snapshot(self) -> int:
        table = self.table
        if table.snapshot is None:
            view = self.game.view(None)
            where = Snapshot(0, table.last_move, table.last_event, view.turn, view.round, self.now)
            table.snapshot = history.add_snapshot(self.db, table.id, where, self.state())
        return table.snapshot

    def log(self, event: rules.Event) -> None:
        table = self.table
        table.last_event += 1
        audience = None if event.audience is None else sum(1 << seat for seat in set(event.audience))
        logged = LoggedEvent(table.id, table.last_event, table.last_move, self.now, event.kind, event.text)
        logged.seat, logged.audience = event.seat, audience
        logged.uncovers, logged.picture = event.uncovers, event.picture
        history.add_event(self.db, logged)

    def announce(self, text: str, ping: int | None = None, held: bool = False, silent: bool = False) -> None:
        """Say something in the game's thread, and in its log."""
        self.log(rules.Event(NOTICE, text))
        self.queue(Notice(text, ping, held, silent))
        self.announced = True

    def tell(self, user_id: int, text: str) -> None:
        """Tell one person something that is no secret: by DM, or with a ping if they take none."""
        if people.get(self.db, user_id).takes_dms:
            self.queue(Notice(text), user_id)
        else:
            self.queue(Notice(text, ping=user_id))

    def report_trouble(self, trouble: str) -> None:
        """Tell the players by DM why the thread cannot be posted to, unless they know."""
        if trouble != self.table.trouble:
            self.table.trouble = trouble
            for user_id in self.table.holders:
                self.queue(ThreadTrouble(), user_id)

    def tag(self, caller: Caller) -> str:
        """How a notice names somebody who may have no seat."""
        self.keep_name(caller)
        return caller.tag

    def keep_name(self, caller: Caller) -> None:
        if self.table.seat_of(caller.id) is None and caller.name:
            self.table.names[caller.id] = caller.name
            games.keep_name(self.db, self.table.id, caller.id, caller.name)

    def queue(self, message: OutboxMessage, to: int | None = None) -> None:
        """Put a message in the outbox: for the game's thread, or as a DM `to` a user."""
        outbox.add(self.db, self.table.id, message, to, self.now)
        self.has_messages_due = True

    def set_timer(self, kind: str, due_at: float, key: int = 0, count: int = 0) -> None:
        timers.put(self.db, Timer(self.table.id, kind, key, due_at, count))
        self.wake_at(due_at)

    def wake_at(self, due_at: float) -> None:
        """Have the stored timers looked at by then."""
        self.earliest_timer = min(due_at, self.earliest_timer or due_at)

    def clear_timer(self, kind: str, key: int = 0) -> None:
        timers.clear(self.db, self.table.id, kind, key)

    def save(self) -> None:
        if self._changed:
            history.save_position(self.db, self.table.id, self.state())
        games.save(self.db, self.table, self._stored)

    def save_so_far(self) -> None:
        """So that what reads the database later in this transaction sees the game as it now stands."""
        self.save()
        self._stored, self._changed = games.stored(self.table), False

    def _replace(self, game: rules.Game) -> None:
        self._game, self._state = game, None
        self._changed = self.needs_advance = True
        self.table.snapshot = None

    def _record(self, game: rules.Game) -> None:
        for event in game.events:
            self.log(event)
        history.add_draws(self.db, self.table.id, self.table.last_move, game.draws)
