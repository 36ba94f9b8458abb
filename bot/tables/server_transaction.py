"""One transaction on a server: its own messages and timers, and any number of its games."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, cast

import rules
from bot.store import outbox, server_settings, timers
from bot.store.records import ServerTimer
from bot.store.server_messages import ServerMessage
from bot.store.server_settings import ServerSettings

if TYPE_CHECKING:
    from bot.tables.transaction import GameTransaction

P = ParamSpec("P")
T = TypeVar("T")

ApplyChange = Callable[
    ["ServerTransaction", int, Callable[["GameTransaction"], Any]], tuple["GameTransaction", Any]
]


class ServerTransaction:
    """`Tables.change_server` begins one. Inside a game's transaction it is `GameTransaction.server`."""

    def __init__(
        self, db: Connection, guild_id: int, now: float, packs: rules.Packs, apply_change: ApplyChange
    ) -> None:
        self.db = db
        self.guild_id = guild_id
        self.now = now
        self.packs = packs
        self.has_messages_due = False
        self.earliest_timer: float | None = None
        self.under_way: dict[int, GameTransaction] = {}
        """By game, the changes that have begun and not ended."""
        self.changed: list[GameTransaction] = []
        """Those that `change` has made. Each leaves work for after the commit."""
        self.tournaments_due: list[int] = []
        """The events that are to be taken further after the commit."""
        self._apply_change = apply_change

    @property
    def settings(self) -> ServerSettings:
        return server_settings.get(self.db, self.guild_id)

    def change(
        self,
        game_id: int,
        work: Callable[Concatenate["GameTransaction", P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """As `Tables.change`, inside this transaction. If it raises, what it stored is taken back."""
        if game_id in self.under_way:
            # A second copy of the table would be overwritten by the first.
            return work(self.under_way[game_id], *args, **kwargs)
        kept = len(self.changed)
        self.db.execute("SAVEPOINT game")
        try:
            tx, result = self._apply_change(self, game_id, lambda tx: work(tx, *args, **kwargs))
        except Exception:
            del self.changed[kept:]
            # A full disk ends the whole transaction by itself.
            if self.db.in_transaction:
                self.db.execute("ROLLBACK TO game")
                self.db.execute("RELEASE game")
            raise
        self.db.execute("RELEASE game")
        self.changed.append(tx)
        return cast(T, result)

    def post(self, channel_id: int, message: ServerMessage) -> None:
        outbox.add_for_server(self.db, self.guild_id, message, self.now, channel_id=channel_id)
        self.has_messages_due = True

    def dm(self, user_id: int, message: ServerMessage) -> None:
        """Only for somebody who has asked to hear of it. It is dropped if they take no DMs."""
        outbox.add_for_server(self.db, self.guild_id, message, self.now, user_id=user_id)
        self.has_messages_due = True

    def update_post(self, name: str, channel_id: int, message: ServerMessage) -> None:
        """Edit the live post of this name, or post it if the channel has none. Many calls make few edits."""
        outbox.drop_waiting_updates(self.db, self.guild_id, name, channel_id)
        outbox.add_for_server(
            self.db, self.guild_id, message, self.now, channel_id=channel_id, live_post=name
        )
        self.has_messages_due = True

    def set_timer(self, kind: str, due_at: float, key: int = 0, count: int = 0) -> None:
        timers.put(self.db, ServerTimer(self.guild_id, kind, key, due_at, count))
        self.earliest_timer = due_at if self.earliest_timer is None else min(due_at, self.earliest_timer)

    def clear_timer(self, kind: str, key: int = 0) -> None:
        timers.clear_of_server(self.db, self.guild_id, kind, key)
