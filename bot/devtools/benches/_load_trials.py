"""Playing copies of stored turns against a running bot: singly, or at a rate."""

import asyncio
import math
import re
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import aiohttp

from bot.devtools.benches._rate_search import growth
from bot.devtools.benches._statistics import percentile
from bot.devtools.fake_discord import payloads, usage
from bot.devtools.fake_discord.process import BotProcess, all_sent, until
from bot.devtools.fake_discord.server import HOST, Server
from bot.devtools.game_copies import GameCopies
from bot.store import outbox
from bot.store.sqlite import schema

DEADLINE_MS = 3000
RATIO_TARGET = 5
MIB_TARGET = 300
KEPT_UP_MS = 3000
"""For 99% of whole answers, picture and all."""
MOST_GROWTH_MS = 250
"""Over 15 seconds, a bot that is 3% too slow falls behind by more than this."""
THINKING = (0.2, 1.0)
"""Seconds between a panel and its player's next pick."""


class Trials:
    def __init__(
        self, server: Server, bot: BotProcess, copies: GameCopies, database: Path, monitor_port: int
    ) -> None:
        self._server = server
        self._bot = bot
        self._copies = copies
        self._database = database
        self._monitor_port = monitor_port
        self._idle: list[int] = []

    async def warm_up(self, game_ids: Iterable[int]) -> None:
        for game_id in game_ids:
            await self._copies.open_panel(self._server, game_id)
            await self._play_alone(game_id)

    async def time_idle(self, game_ids: Iterable[int], enough: int) -> None:
        self._server.interactions.clear()
        for game_id in game_ids:
            await self._play_alone(game_id)
            if len(self._server.interactions) >= enough:
                break
        self._idle = self._acknowledgements()

    async def at_rate(self, rate: int, game_ids: Sequence[int], rng: Random) -> dict[str, Any]:
        server, pid, count, idle = self._server, self._bot.pid, len(game_ids), self._idle
        seconds = count / rate
        server.interactions.clear()
        server.requests.clear()
        usage.reset_peaks(pid)
        pictures, cpu = await self._pictures(), usage.cpu_seconds(pid)
        began, began_at = time.perf_counter(), time.time()
        turns = [self._play(game_id, rng.uniform(0, seconds)) for game_id in game_ids]
        async with asyncio.timeout(patience := 20 * seconds + 60):
            await asyncio.gather(*turns)
            await all_sent(self._database, patience)
        took, used = time.perf_counter() - began, usage.cpu_seconds_since(pid, cpu)
        pictures, mib = await self._pictures() - pictures, usage.peak_mib(pid)
        self._bot.require_no_errors()

        busy = self._acknowledgements()
        answered = [(each.sent_at, each.answered_at) for each in server.interactions.values()]
        answers = [round(1000 * (end - start)) for start, end in answered]
        with schema.read_only(self._database) as db:
            sent = outbox.waits_since(db, began_at)
        # Once no more turns start, even an overloaded bot catches up.
        growth_ms = 1000 * max(
            growth([wait for wait in waits if wait[0] < start + seconds])
            for waits, start in ((answered, began), (sent, began_at))
        )
        ratio = percentile(busy, 99) / percentile(idle, 99)
        late = sum(micro > 1000 * DEADLINE_MS for micro in busy)
        met = {
            "p99_ratio": ratio <= RATIO_TARGET,
            "missed_3_seconds": not late,
            "whole_answer_p99_ms": percentile(answers, 99) <= KEPT_UP_MS,
            "backlog_growth_ms": growth_ms <= MOST_GROWTH_MS,
            "panels_sent_in_words": not pictures["skipped"],
            "peak_mib": sum(mib) < MIB_TARGET,
        }
        return {
            "games_stored": self._copies.count,
            "turns": count,
            "turns_a_second": rate,
            "held": all(met.values()),
            "seconds_to_the_last_message": round(took, 1),
            "interactions": len(busy),
            "idle_interactions": len(idle),
            "idle_median_ms": percentile(idle, 50) / 1000,
            "idle_p99_ms": percentile(idle, 99) / 1000,
            "median_ms": percentile(busy, 50) / 1000,
            "p99_ms": percentile(busy, 99) / 1000,
            "p99_ratio": ratio,
            "slowest_ms": max(busy) / 1000,
            "missed_3_seconds": late,
            "whole_answer_median_ms": percentile(answers, 50),
            "whole_answer_p99_ms": percentile(answers, 99),
            "backlog_growth_ms": round(growth_ms),
            "pictures_drawn": pictures["drawn"],
            "panels_sent_in_words": pictures["skipped"],
            "rate_limited_requests_a_turn": sum(request.rate_limited for request in server.requests) / count,
            "processes": usage.roles(pid),
            "each_process_cpu_ms_a_turn": [round(1000 * each / count) for each in used],
            "each_process_mib": [math.ceil(each) for each in mib],
            "peak_mib": math.ceil(sum(mib)),
            "met": met,
        }

    async def _play(self, game_id: int, start: float) -> None:
        await asyncio.sleep(start)
        panel, rng = self._copies.first_panel(game_id), Random(game_id)
        for place, option_id in enumerate(self._copies.turn(game_id).picks):
            await asyncio.sleep(rng.uniform(*THINKING) if place else 0)
            panel = await self._copies.pick(self._server, game_id, panel, option_id)

    async def _play_alone(self, game_id: int) -> None:
        panel = self._copies.first_panel(game_id)
        for option_id in self._copies.turn(game_id).picks:
            await asyncio.sleep(0.01)
            panel = await self._copies.pick(self._server, game_id, panel, option_id)
        await until(lambda: self._server.channels[payloads.thread_id(game_id)], "a turn's post")
        await all_sent(self._database)

    async def _pictures(self) -> Counter[str]:
        url = f"http://{HOST}:{self._monitor_port}/metrics"
        async with aiohttp.ClientSession() as session, session.get(url) as got:
            found = re.findall(r'turnpost_pictures_total{outcome="(\w+)"} (\d+)', await got.text())
        return Counter({outcome: int(count) for outcome, count in found})

    def _acknowledgements(self) -> list[int]:
        """Microseconds from the gateway's event to the bot's request."""
        found = []
        for each in self._server.interactions.values():
            assert each.acknowledged_at is not None
            found.append(round(1e6 * (each.acknowledged_at - each.sent_at)))
        return found
