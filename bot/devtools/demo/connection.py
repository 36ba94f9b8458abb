"""One page's WebSocket: its requests in, and updates and replies out."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import simcord
from aiohttp import WSMsgType, web
from simcord.backend.models import Interaction

from bot.devtools.demo.actions import Actions
from bot.devtools.demo.guild import Json, Refused
from bot.devtools.demo.viewer import Demo, Viewer

log = logging.getLogger(__name__)

LONGEST_SKIP = 31 * 24 * 3600


class Connection:
    """It serves one person. To be another, the page connects again."""

    def __init__(self, demo: Demo, socket: web.WebSocketResponse, name: str | None) -> None:
        self._demo = demo
        self._socket = socket
        self._viewer = Viewer(demo, name)
        self._sent_revision: int | None = None
        """None until the page has said which place to open."""
        self._reading = True
        self._modal: Interaction | None = None
        self._in_order = asyncio.Lock()

    async def serve(self) -> None:
        tasks = {asyncio.create_task(self._keep_up_to_date())}
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    # One slow request, such as a move that computers answer, holds up no other.
                    task = asyncio.create_task(self._reply(frame.json()))
                    tasks.add(task)
                    task.add_done_callback(tasks.discard)
        finally:
            for task in tasks:
                task.cancel()

    async def _keep_up_to_date(self) -> None:
        simulation = self._demo.simulation
        while True:
            await simulation.until(lambda: self._sent_revision not in (None, simulation.revision))
            await self._send({})

    async def _reply(self, request: Json) -> None:
        try:
            answer = await self._carry_out(request)
        except (Refused, simcord.SetupError, simcord.BackendError) as error:
            answer = {"error": str(error)}
        except Exception:
            log.exception("The demo could not carry out a request")
            answer = {"error": "That did not work. The terminal says why."}
        await self._send({"reply": {"id": request.get("id"), **answer}})

    async def _send(self, more: Json) -> None:
        async with self._in_order:
            self._sent_revision = self._demo.simulation.revision
            with suppress(ConnectionError):
                await self._socket.send_json({"update": self._viewer.update(self._reading), **more})

    async def _carry_out(self, request: Json) -> Json:
        viewer, simulation = self._viewer, self._demo.simulation
        match request:
            case {"do": "open", "place": place, "message": message}:
                viewer.open(place, int(message) if message else None)
            case {"do": "earlier"}:
                viewer.show_earlier()
            case {"do": "hold", "message": message}:
                viewer.hold(int(message) if message else None)
            case {"do": "reading", "reading": bool(reading)}:
                self._reading = reading
            case {"do": "skip", "seconds": int(seconds)} if 0 < seconds <= LONGEST_SKIP:
                await asyncio.shield(simulation.skip(seconds))
            case {"place": str(key)}:
                place = self._demo.guild.place(viewer.person, key)
                on_answered = partial(self._send, {"answered": request.get("id")})
                actions = Actions(simulation, self._demo.guild, viewer.person, place, on_answered)
                return await self._act(actions, request)
            case _:
                raise Refused("The demo does not know that request.")
        return {}

    async def _act(self, actions: Actions, request: Json) -> Json:
        match request:
            case {"do": "press", "message": message, "control": control}:
                return self._answer(await actions.press(int(message), control))
            case {"do": "choose", "message": message, "control": control, "values": values}:
                return self._answer(await actions.choose(int(message), control, values))
            case {"do": "submit", "values": values} if self._modal:
                return self._answer(await actions.submit(self._modal, values))
            case {"do": "command", "name": name, "given": given}:
                return self._answer(await actions.command(name, given))
            case {"do": "suggest", "name": name, "option": option, "typed": typed, "given": given}:
                return {"choices": await actions.suggest(name, option, typed, given)}
            case {"do": "say", "text": str(text)}:
                await actions.say(text)
            case {"do": "dismiss", "message": message}:
                actions.dismiss(int(message))
            case _:
                raise Refused("The demo does not know that request.")
        return {}

    def _answer(self, interaction: Interaction) -> Json:
        if interaction.modal is None:
            return {}
        self._modal = interaction
        return {"modal": self._viewer.writer.modal(interaction.modal)}
