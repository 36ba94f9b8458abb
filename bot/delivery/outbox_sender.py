"""Sending what the outbox holds: in order, once, and again after any failure."""

import asyncio
import logging
from functools import partial

import discord

from bot.delivery import retries, sending
from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.error_policy import ErrorKind, counts_towards_a_ban
from bot.delivery.game_route import GameRoute
from bot.delivery.message_builder import MessageBuilder
from bot.delivery.route import Route
from bot.delivery.server_message_builder import ServerMessageBuilder
from bot.delivery.server_route import ServerRoute
from bot.delivery.upload_limits import UploadLimits
from bot.ops import metrics
from bot.ops.logs import describe
from bot.ops.rate_limits import TokenBucket
from bot.panels.kit.screen import Screen
from bot.store import outbox
from bot.store.errors import StoreError
from bot.store.outbox import OutboxEntry
from bot.tables.alarm import Alarm
from bot.tables.runner import Runner
from bot.tables.service import Tables

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 32
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 10, 40
"""Together, never over Discord's 50 in a second. discord.py itself slows down only after a 429."""
REFUSALS_AT_ONCE, REFUSALS_A_SECOND = 1000, 5
"""Discord bans an address at 10,000 in ten minutes. This allows 4,000, however many games are refused."""
FLUSH_TIMEOUT = 4.0


class OutboxSender:
    """Games and servers share the pace of requests. Each has its own `Route`, and holds up no other."""

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        builder: MessageBuilder,
        server_builder: ServerMessageBuilder,
        limits: UploadLimits,
        emojis: ApplicationEmojis,
    ) -> None:
        self._emojis = emojis
        self._client = client
        self._tables = tables
        self._db = tables.db
        self._games_at_once = asyncio.Semaphore(GAMES_AT_ONCE)
        self._requests = TokenBucket(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        self._refusals = TokenBucket(REFUSALS_AT_ONCE, REFUSALS_A_SECOND)
        self._game_route = partial(GameRoute, client, tables, builder, limits, lambda: self._refusals.spend())
        self._server_route = partial(ServerRoute, client, tables, server_builder)
        self._runner = Runner("delivery", self._deliver)
        self._unrecorded: dict[int, int | None] = {}
        """Messages that were sent while the database could not say so, by outbox row."""
        self._stalled: set[int] = set()
        self._stalls = 0
        self._alarm = Alarm(tables.clock, self._try_stalled)

    def wake(self, game_id: int) -> None:
        """The game has new messages in the outbox."""
        self._runner.wake(game_id)

    def wake_server(self, guild_id: int) -> None:
        self._runner.wake(_server_key(guild_id))

    async def start(self) -> None:
        for game_id in await self._db.read(outbox.games_with_unsent):
            self.wake(game_id)
        for guild_id in await self._db.read(outbox.servers_with_unsent):
            self.wake_server(guild_id)

    async def finish(self) -> None:
        await self._runner.finish()

    async def stop(self) -> None:
        await self._runner.stop()
        self._alarm.stop()

    async def idle(self) -> None:
        await self._runner.idle()

    async def flush(self, game_id: int) -> None:
        """Give the game's messages a few seconds to go out."""
        await self._runner.wait(game_id, FLUSH_TIMEOUT)

    async def flush_server(self, guild_id: int) -> None:
        await self._runner.wait(_server_key(guild_id), FLUSH_TIMEOUT)

    async def _deliver(self, key: int) -> None:
        try:
            await self._send_what_is_due(self._game_route(key) if key >= 0 else self._server_route(-key))
        except Exception as error:
            # No retry timer could be stored either, so this one is kept in memory.
            self._stalled.add(key)
            self._alarm.set(self._tables.clock() + retries.back_off(ErrorKind.RETRY, self._stalls))
            if not isinstance(error, StoreError):
                raise

    def _try_stalled(self) -> None:
        self._stalls += 1
        while self._stalled:
            self._runner.wake(self._stalled.pop())

    async def _send_what_is_due(self, route: Route) -> None:
        async with self._games_at_once:
            while True:
                heads = await route.first_in_each_queue()
                due = [entry for entry in heads if entry.due_at <= self._tables.clock()]
                if not due:
                    break
                await self._attempt(route, due[0])
        if heads:
            await route.retry_at(min(entry.due_at for entry in heads))

    async def _attempt(self, route: Route, entry: OutboxEntry) -> None:
        if entry.id in self._unrecorded:
            await self._record(route, entry, self._unrecorded[entry.id])
            return
        try:
            screen = await route.build(entry)
        except StoreError:
            raise
        except Exception:
            log.exception("Could not build a %s message of %s", entry.kind, entry.owner)
            await route.after_failed_build(entry)
            return
        try:
            sent = await self._send(route, entry, screen) if screen else None
        except StoreError:
            raise
        except Exception as error:
            metrics.MESSAGES.labels("failed").inc()
            if counts_towards_a_ban(error):
                self._refusals.spend()
            log.warning("Could not send a %s message of %s (%s)", entry.kind, entry.owner, describe(error))
            await route.after_failed_send(entry, error)
            return
        metrics.MESSAGES.labels("sent" if sent else "dropped").inc()
        if sent and screen and screen.has_control_emojis and not sent.form.has_control_emojis:
            self._emojis.check_again()
        await self._record(route, entry, sent.message.id if sent else None)
        if sent and sent.is_cut:
            # Only now, so that a crash during the edit cannot have the message sent again.
            await self._wait_for_turn()
            if not await sending.complete(sent):
                self._refusals.spend()

    async def _wait_for_turn(self) -> None:
        if wait := max(self._requests.spend(), self._refusals.wait()):
            await asyncio.sleep(wait)

    async def _record(self, route: Route, entry: OutboxEntry, message_id: int | None) -> None:
        self._unrecorded[entry.id] = message_id
        await route.record(entry, message_id)
        del self._unrecorded[entry.id]
        self._stalls = 0

    async def _send(self, route: Route, entry: OutboxEntry, screen: Screen) -> sending.Sent | None:
        await self._wait_for_turn()
        if entry.user_id is not None:
            return await sending.send_dm(self._client, self._db, entry.user_id, screen, entry.nonce)
        return await route.post(entry, screen)


def _server_key(guild_id: int) -> int:
    """One runner has both, so a server's key is one that no game can have."""
    return -guild_id
