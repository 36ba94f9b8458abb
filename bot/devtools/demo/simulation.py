"""SimCord as a live service: its clock runs, and no action waits for the bot.

SimCord is made for tests. Its clock stands still, and each action holds it until the bot has nothing left to
do, which includes sitting out any timer that is nearly due. Here it is given no time to wait, so an action
ends once it has been sent, and a loop moves the clock and watches the bot.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import discord
import simcord
from simcord.backend.models import Interaction

BUSY_TICK, IDLE_TICK = 0.015, 0.25
IDLE_TICKS_TO_REST = 2
"""After one, the bot may only be waiting for a timer of a millisecond."""
PATIENCE = 120.0
"""For starting, stopping and moving the clock on, which do wait for the bot."""


class Simulation:
    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.backend = env.backend
        self.revision = 0
        """Rises whenever something may have changed."""
        self.emoji_images: dict[str, str] = {}
        """Data URIs by name. SimCord keeps only the name of an emoji that the bot uploads."""
        self._clock_offset = env.now().timestamp() - time.monotonic()
        self._idle_ticks = 0
        self._unanswered: list[Interaction] = []
        self._one_operation = asyncio.Lock()
        self._acted = asyncio.Event()
        self._ticked = asyncio.Condition()

    @property
    def now(self) -> float:
        return self.env.now().timestamp()

    @property
    def at_rest(self) -> bool:
        return self._idle_ticks >= IDLE_TICKS_TO_REST

    async def until(self, happened: Callable[[], object]) -> None:
        async with self._ticked:
            await self._ticked.wait_for(happened)

    async def rest(self) -> None:
        await self.until(lambda: self.at_rest)

    async def act(self, action: Callable[[], Awaitable[object]]) -> Interaction | None:
        """Send a person's action to the bot. Returns the interaction that it began, if any."""
        interactions = self.backend.interactions
        async with self._one_operation:
            self._catch_up()
            before = len(interactions)
            with suppress(TimeoutError):
                await action()
            self._wake()
            if len(interactions) == before:
                return None
            self._unanswered.append(next(reversed(interactions.values())))
            return self._unanswered[-1]

    async def skip(self, seconds: float) -> None:
        """Each timer on the way fires at its own time."""
        await self.rest()
        async with self._one_operation:
            self._clock_offset += seconds
            self.env.settle_timeout = PATIENCE
            try:
                with suppress(TimeoutError):
                    await self.env.advance_time(seconds)
            finally:
                self.env.settle_timeout = 0
                self.mark_changed()
        await self.rest()

    def mark_changed(self) -> None:
        self.revision += 1
        self._wake()

    async def run(self) -> None:
        while True:
            self._acted.clear()
            async with self._one_operation:
                self._catch_up()
                idle = await self._run_due_timers()
                changed = self._read_log()
                self._idle_ticks = self._idle_ticks + 1 if idle and not changed else 0
                self.revision += changed
                self._unanswered = [each for each in self._unanswered if not (each.responded or self.at_rest)]
            async with self._ticked:
                self._ticked.notify_all()
            with suppress(TimeoutError):
                async with asyncio.timeout(IDLE_TICK if self.at_rest else BUSY_TICK):
                    await self._acted.wait()

    def _wake(self) -> None:
        self._idle_ticks = 0
        self._acted.set()

    def _catch_up(self) -> None:
        # A stall of this machine should not count against the bot's three seconds.
        if not self._unanswered:
            self.backend.advance_clock(max(0.0, time.monotonic() + self._clock_offset - self.now))

    async def _run_due_timers(self) -> bool:
        """Returns whether the bot has nothing left to do."""
        try:
            await self.env.settle()
        except TimeoutError:
            return False
        return True

    def _read_log(self) -> bool:
        """Returns whether anything was sent. The log is the only sign of a private answer."""
        changed = bool(self.backend.transcript)
        for request in self.backend.http_requests:
            if request.method == "POST" and request.path.endswith("/emojis") and request.json:
                self.emoji_images[request.json["name"]] = request.json["image"]
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        return changed


@asynccontextmanager
async def simulate(client: discord.Client) -> AsyncIterator[Simulation]:
    env = simcord.Env(client, settle_timeout=PATIENCE, check_errors=False)
    env.backend.bot_user.name = "Turnpost"
    env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))
    await env.start()
    env.settle_timeout = 0
    simulation = Simulation(env)
    running = asyncio.create_task(simulation.run())
    # Raising here has asyncio log a fault at once, where the page would only stop answering.
    running.add_done_callback(lambda task: task.cancelled() or task.result())
    try:
        yield simulation
    finally:
        try:
            await client.close()
        finally:
            running.cancel()
            await asyncio.wait([running])
            env.settle_timeout = PATIENCE
            await env.shutdown()
