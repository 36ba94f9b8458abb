"""What differs between sending a game's messages and a server's."""

from collections.abc import Sequence
from typing import Protocol

from bot.delivery.sending import Sent
from bot.panels.kit.screen import Screen
from bot.store.outbox import OutboxEntry


class Route(Protocol):
    """The messages of one game or one server. `OutboxSender` calls these, for one message at a time."""

    async def first_in_each_queue(self) -> Sequence[OutboxEntry]: ...

    async def retry_at(self, due_at: float) -> None: ...

    async def build(self, entry: OutboxEntry) -> Screen | None: ...

    async def post(self, entry: OutboxEntry, screen: Screen) -> Sent | None:
        """Send what is not a DM."""

    async def record(self, entry: OutboxEntry, message_id: int | None) -> None:
        """It has been sent, or without a `message_id` dropped."""

    async def after_failed_build(self, entry: OutboxEntry) -> None: ...

    async def after_failed_send(self, entry: OutboxEntry, error: Exception) -> None: ...
