"""Running each event that has something to do, between the transactions of everyone else."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import TYPE_CHECKING, Any

from bot.store import tournaments
from bot.tables.durations import DAY
from bot.tables.runner import Runner
from bot.tables.tournaments import draws, entries, overview, progress, schedule
from bot.tables.tournaments.overview import Overview

if TYPE_CHECKING:
    from bot.tables.service import Tables

InWorker = Callable[..., Awaitable[Any]]
"""Calls a function with these arguments, off the event loop."""
WhoHasLeft = Callable[[int, Collection[int]], Awaitable[Collection[int]]]
"""Of these users, those who are known to have left this server."""

SEEN_LATELY = DAY
"""Somebody who signed up this recently is taken to be in the server still."""


async def nobody_has_left(guild_id: int, user_ids: Collection[int]) -> Collection[int]:
    return ()


class TournamentRunner:
    def __init__(self, tables: "Tables", in_worker: InWorker, who_has_left: WhoHasLeft) -> None:
        self._tables = tables
        self._in_worker = in_worker
        self._who_has_left = who_has_left
        self._runner = Runner("progress", self._run, key_name="event")

    def wake(self, tournament_id: int) -> None:
        self._runner.wake(tournament_id)

    async def resume(self) -> None:
        for tournament_id in await self._tables.db.read(tournaments.with_work_left):
            self.wake(tournament_id)

    async def wait(self, tournament_id: int, seconds: float) -> None:
        """Take the event as far as it can go, waiting at most this long for that."""
        self.wake(tournament_id)
        await self._runner.wait(tournament_id, seconds)

    async def idle(self) -> None:
        await self._runner.idle()

    async def stop(self) -> None:
        await self._runner.stop()

    async def _run(self, tournament_id: int) -> None:
        tournament = await self._tables.db.read(tournaments.get, tournament_id)
        if tournament is None:
            return
        while more := await self._tables.change_server(tournament.guild_id, progress.step, tournament_id):
            if isinstance(more, Overview):
                await self._between_rounds(more)

    async def _between_rounds(self, event: Overview) -> None:
        tables, guild_id = self._tables, event.tournament.guild_id
        draw = await asyncio.to_thread(schedule.next_draw, event)
        rounds: tuple[draws.Round, ...] = ()
        if draw:
            unseen = [
                one.user_id or 0 for one in event.still_in if one.joined_at < tables.clock() - SEEN_LATELY
            ]
            if gone := await self._who_has_left(guild_id, unseen):
                await tables.change_server(guild_id, entries.drop_departed, event.tournament.id, gone)
                return
            rounds = await self._in_worker(schedule.make, draw)
        else:
            await overview.rank(event)
        await tables.change_server(guild_id, progress.go_on, event, draw, rounds)
