"""The fake Discord's HTTP side. It keeps what it is sent, honours nonces, and fails when told to."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from aiohttp import web

from bot.devtools.fake_discord import payloads
from bot.devtools.fake_discord.gateway import Gateway
from bot.devtools.fake_discord.payloads import Json

HOST = "127.0.0.1"
API = "/api/v10"
COMMAND, CLICK = 2, 3
MESSAGE_AT_ONCE, DEFERRED_IN_PLACE = 4, 6


class Request(NamedTuple):
    method: str
    path: str
    at: float
    nonce: str | None
    uploads: list[int]
    """The size of each file."""

    @property
    def rate_limited(self) -> bool:
        """Answers to interactions do not count towards Discord's 50 a second."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass
class Fault:
    """The answer to the next request whose method and path match. With `late`, that is carried out first."""

    pattern: str
    status: int
    body: Json
    late: bool = False


@dataclass
class Interaction:
    channel_id: int
    message: Json | None
    """The one that was clicked, until an acknowledgement makes another the one to answer in."""
    sent_at: float
    acknowledged_at: float | None = None
    answered_at: float = 0.0
    answer: asyncio.Future[Json] = field(default_factory=lambda: asyncio.get_running_loop().create_future())


class Refused(Exception):
    def __init__(self, status: int, code: int = 0) -> None:
        self.status, self.body = status, {"code": code, "message": "Refused by the fake Discord"}


class Server:
    def __init__(self) -> None:
        self.url = ""
        self.gateway = Gateway()
        self.requests: list[Request] = []
        self.channels: dict[int, list[Json]] = defaultdict(list)
        self.commands: list[Json] = []
        self.emojis: list[Json] = []
        self.interactions: dict[str, Interaction] = {}
        self.faults: list[Fault] = []
        self.session_starts = 1000
        self.cuts_off: Callable[[bool], bool] = lambda done: False
        """Asked before each request is carried out, and after. If it says yes, no answer is given."""
        self._ids = itertools.count(6 * 10**17)
        self._by_nonce: dict[str, Json] = {}
        self._routes: dict[str, Callable[..., object]] = {
            "GET /users/@me": lambda body: payloads.user(payloads.APPLICATION),
            "GET /oauth2/applications/@me": lambda body: payloads.application(),
            "GET /gateway/bot": self._gateway,
            r"GET /applications/\d+/commands": lambda body: self.commands,
            r"PUT /applications/\d+/commands": self._replace_commands,
            r"GET /applications/\d+/emojis": lambda body: {"items": self.emojis},
            r"POST /applications/\d+/emojis": self._add_emoji,
            "POST /users/@me/channels": lambda body: payloads.dm(int(body["recipient_id"])),
            r"GET /channels/(\d+)": lambda body, channel: payloads.home(int(channel) - 1),
            r"POST /channels/(\d+)/messages": self._post,
            r"PATCH /channels/(\d+)/messages/(\d+)": self._edit,
            r"POST /channels/(\d+)/messages/(\d+)/threads": self._make_thread,
            r"POST /interactions/\d+/([^/]+)/callback": self._acknowledge,
            r"PATCH /webhooks/\d+/([^/]+)/messages/@original": self._edit_answer,
            r"POST /webhooks/\d+/([^/]+)": self._follow_up,
        }

    async def command(self, user: int, name: str, guild: int | None = None, **options: str) -> Interaction:
        """In the server's own channel, or else in a DM."""
        typed = [{"name": option, "type": 3, "value": value} for option, value in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": typed}
        return await self._interact(COMMAND, user, data, payloads.home(guild) if guild else payloads.dm(user))

    async def click(
        self, user: int, message: Json, custom_id: str, guild: int | None, value: str | None = None
    ) -> Interaction:
        """A button; or, with a `value`, a menu."""
        data = {
            "custom_id": custom_id,
            "component_type": 3 if value else 2,
            "values": [value] if value else [],
        }
        channel_id = int(message["channel_id"])
        in_dm = guild is None or channel_id == payloads.dm_id(user)
        channel = payloads.dm(user) if in_dm else payloads.thread(channel_id, guild or 0)
        return await self._interact(CLICK, user, data, channel, message)

    async def _interact(
        self, kind: int, user: int, data: Json, channel: Json, message: Json | None = None
    ) -> Interaction:
        id_, guild = next(self._ids), channel.get("guild_id")
        event = {
            "id": str(id_),
            "application_id": str(payloads.APPLICATION),
            "token": f"token-{id_}",
            "type": kind,
            "version": 1,
            "data": data,
            "channel": channel,
            "attachment_size_limit": 10 * 2**20,
            "app_permissions": payloads.EVERY_PERMISSION,
            **(
                {"guild_id": guild, "member": payloads.member(user)}
                if guild
                else {"user": payloads.user(user)}
            ),
            **({"message": message} if message else {}),
        }
        interaction = Interaction(int(channel["id"]), message, time.perf_counter())
        self.interactions[f"token-{id_}"] = interaction
        await self.gateway.dispatch("INTERACTION_CREATE", event, int(guild or 0))
        return interaction

    async def handle(self, request: web.Request) -> web.Response:
        path = request.path.removeprefix(API)
        try:
            body, uploads = _read(request.headers.get("Content-Type", ""), await request.read())
        except ConnectionError:
            return _response(400, {})
        nonce = body.get("nonce") if isinstance(body, dict) else None
        seen = Request(request.method, path, time.perf_counter(), nonce, uploads)
        self.requests.append(seen)
        line = f"{request.method} {path}"
        fault = next((fault for fault in self.faults if re.fullmatch(fault.pattern, line)), None)
        if fault:
            self.faults.remove(fault)
        if self.cuts_off(False):
            return _response(503, {})
        if fault and not fault.late:
            return _response(fault.status, fault.body)
        try:
            if seen.rate_limited and request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                raise Refused(401)
            answer = self._carry_out(line, body)
        except Refused as refused:
            return _response(refused.status, refused.body)
        if self.cuts_off(True):
            return _response(503, {})
        return _response(fault.status, fault.body) if fault else _response(200, answer)

    def _carry_out(self, line: str, body: object) -> object:
        for pattern, route in self._routes.items():
            if match := re.fullmatch(pattern, line):
                return route(body, *match.groups())
        raise Refused(404)

    def _gateway(self, body: Json) -> Json:
        limit = {
            "total": 1000,
            "remaining": self.session_starts,
            "reset_after": 3_600_000,
            "max_concurrency": 1,
        }
        return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": limit}

    def _replace_commands(self, body: list[Json]) -> list[Json]:
        owner = {"application_id": str(payloads.APPLICATION), "description": ""}
        self.commands = [{**owner, **command, "id": str(next(self._ids))} for command in body]
        return self.commands

    def _add_emoji(self, body: Json) -> Json:
        self.emojis.append({"id": str(next(self._ids)), "name": body["name"]})
        return self.emojis[-1]

    def _post(self, body: Json, channel: str) -> Json:
        if body.get("enforce_nonce") and body.get("nonce") in self._by_nonce:
            return self._by_nonce[body["nonce"]]
        message = payloads.message(next(self._ids), int(channel), body)
        self.channels[int(channel)].append(message)
        self._by_nonce[body.get("nonce", "")] = message
        return message

    def _edit(self, body: Json, channel: str, message: str) -> Json:
        held = next((each for each in self.channels[int(channel)] if each["id"] == message), None)
        if held is None:
            raise Refused(404, 10008)
        held.update(payloads.message(int(message), int(channel), {**body, "nonce": held["nonce"]}))
        return held

    def _make_thread(self, body: Json, channel: str, message: str) -> Json:
        guild = int(channel) - 1
        if int(message) in self.gateway.guilds[guild]:
            raise Refused(400, 160004)
        self.gateway.guilds[guild].append(int(message))
        return payloads.thread(int(message), guild)

    def _acknowledge(self, body: Json, token: str) -> Json:
        interaction = self.interactions[token]
        if interaction.acknowledged_at is not None:
            raise Refused(400, 40060)
        interaction.acknowledged_at = time.perf_counter()
        if body["type"] != DEFERRED_IN_PLACE:
            interaction.message = payloads.message(
                next(self._ids), interaction.channel_id, body.get("data", {})
            )
        if body["type"] == MESSAGE_AT_ONCE:
            _answered(interaction, interaction.message or {})
        return {"interaction": {"id": token.removeprefix("token-"), "type": CLICK}}

    def _edit_answer(self, body: Json, token: str) -> Json:
        interaction = self.interactions[token]
        if interaction.acknowledged_at is None or interaction.message is None:
            raise Refused(404, 10015)
        was = interaction.message
        flags = (was["flags"] & payloads.EPHEMERAL) | body.get("flags", 0)
        now = payloads.message(int(was["id"]), interaction.channel_id, {**body, "flags": flags})
        return _answered(interaction, now)

    def _follow_up(self, body: Json, token: str) -> Json:
        interaction = self.interactions[token]
        return _answered(interaction, payloads.message(next(self._ids), interaction.channel_id, body))


@asynccontextmanager
async def running() -> AsyncIterator[Server]:
    server = Server()
    app = web.Application(client_max_size=25 * 2**20)
    app.add_routes(
        [web.get("/gateway", server.gateway.serve), web.route("*", API + "/{_:.*}", server.handle)]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0).start()
        server.url = f"http://{HOST}:{runner.addresses[0][1]}"
        server.gateway.url = f"{server.url.replace('http', 'ws')}/gateway"
        yield server
    finally:
        await runner.cleanup()


def _answered(interaction: Interaction, message: Json) -> Json:
    if not interaction.answer.done():
        interaction.answered_at = time.perf_counter()
        interaction.answer.set_result(message)
    return message


def _read(content_type: str, raw: bytes) -> tuple[object, list[int]]:
    """A request's JSON, and the size of each file that follows it. The files are not kept."""
    files: list[bytes] = []
    if content_type.startswith("multipart/"):
        boundary = raw[: raw.index(b"\r\n")]
        raw, *files = (part.partition(b"\r\n\r\n")[2][:-2] for part in raw.split(boundary)[1:-1])
    return json.loads(raw) if raw else {}, [len(file) for file in files]


def _response(status: int, body: object) -> web.Response:
    # discord.py wants this type exactly, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
