"""The fake Discord's gateway: identifying, shards, heartbeats, and resuming with what was missed."""

import asyncio
import json
from collections import deque
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from bot.devtools.fake_discord import payloads
from bot.devtools.fake_discord.payloads import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
BAD_TOKEN = 4004


@dataclass
class Session:
    id: str
    socket: web.WebSocketResponse
    connection: asyncio.BaseTransport | None
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=200))


class Gateway:
    def __init__(self) -> None:
        self.url = ""
        self.shards = 1
        self.guilds: dict[int, list[int]] = {payloads.guild_id(0): []}
        """Each with its threads."""
        self.sessions: dict[int, Session] = {}
        """By shard."""
        self.identified = self.resumed = 0
        self.close_codes: list[int | None] = []
        self.ready = asyncio.Event()

    def forget_sessions(self) -> None:
        self.sessions.clear()
        self.ready.clear()

    def drop(self) -> None:
        """Cut every connection with no goodbye, as a network does."""
        for session in self.sessions.values():
            if isinstance(session.connection, asyncio.Transport):
                session.connection.abort()

    async def dispatch(self, event: str, data: Json, guild_id: int | None) -> None:
        await self._send(self.sessions[self._shard_of(guild_id or 0)], event, data)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, request.transport, frame.json())
        except ConnectionError:
            pass
        self.close_codes.append(socket.close_code)
        return socket

    async def _receive(
        self, socket: web.WebSocketResponse, connection: asyncio.BaseTransport | None, frame: Json
    ) -> None:
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and data["token"] != payloads.TOKEN:
            await socket.close(code=BAD_TOKEN)
        elif op == IDENTIFY:
            self.identified += 1
            await self._begin(Session(f"session-{self.identified}", socket, connection), data["shard"])
        elif op == RESUME:
            session = next((each for each in self.sessions.values() if each.id == data["session_id"]), None)
            if session is None:
                await socket.send_json({"op": INVALID_SESSION, "d": False})
                return
            self.resumed += 1
            session.socket, session.connection = socket, connection
            for text in [text for sequence, text in session.sent if sequence > data["seq"]]:
                await socket.send_str(text)
            await self._send(session, "RESUMED", {})

    async def _begin(self, session: Session, shard: list[int]) -> None:
        guilds = [guild for guild in self.guilds if self._shard_of(guild) == shard[0]]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
        }
        await self._send(session, "READY", ready)
        for guild in guilds:
            await self._send(session, "GUILD_CREATE", payloads.guild(guild, self.guilds[guild]))
        self.sessions[shard[0]] = session
        if len(self.sessions) == self.shards:
            self.ready.set()

    async def _send(self, session: Session, event: str, data: Json) -> None:
        session.sequence += 1
        text = json.dumps({"op": DISPATCH, "s": session.sequence, "t": event, "d": data})
        session.sent.append((session.sequence, text))
        try:
            await session.socket.send_str(text)
        except ConnectionError:
            return  # It is sent again if the session is resumed.

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards
