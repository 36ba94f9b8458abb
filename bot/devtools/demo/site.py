"""The web server: the page's files, its WebSocket and the messages' files, for this machine alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

import font_lato
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.cli.errors import CommandError
from bot.devtools.demo.connection import Connection
from bot.devtools.demo.guild import Refused
from bot.devtools.demo.messages import PICTURE_TYPES
from bot.devtools.demo.viewer import Demo

HOST = "127.0.0.1"
PAGE = Path(__file__).parent / "page"
LARGEST_REQUEST = 16 * 2**20
"""Room for the 10 MiB that the page lets a person upload, in base 64."""

_FONTS = {"regular": "Lato", "bold": "LatoBold", "italic": "LatoItalic"}
# Python takes these from the registry on Windows, where a script's is often wrong.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, demo: Demo) -> None:
        self._demo = demo
        self._sockets: set[web.WebSocketResponse] = set()
        self._page = {file.name: file for file in PAGE.iterdir() if file.suffix in _TYPES}

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_refuse_other_sites])
        app.add_routes(
            [
                web.get("/socket", self._socket),
                web.get(f"/fonts/{{weight:{'|'.join(_FONTS)}}}", self._font),
                web.get(r"/files/{person}/{place}/{message:\d{1,20}}/{attachment}", self._attachment),
                web.get("/{name:[^/]*}", self._page_file),
            ]
        )
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.append(self._close_sockets)
        return app

    async def _page_file(self, request: web.Request) -> web.StreamResponse:
        file = self._page.get(request.match_info["name"] or "index.html")
        if file is None:
            raise web.HTTPNotFound
        headers = {"Content-Type": f"{_TYPES[file.suffix]}; charset=utf-8", "Cache-Control": "no-cache"}
        return web.FileResponse(file, headers=headers)

    async def _font(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(font_lato.font_files[_FONTS[request.match_info["weight"]]])

    async def _attachment(self, request: web.Request) -> web.Response:
        guild, wanted = self._demo.guild, request.match_info
        try:
            person = guild.people[wanted["person"]]
            message = guild.message(person, guild.place(person, wanted["place"]), int(wanted["message"]))
            file = {each["id"]: each for each in message.attachments}[wanted["attachment"]]
        except (KeyError, Refused):
            raise web.HTTPNotFound from None
        headers = {"Cache-Control": "private, max-age=86400", "Content-Type": file["content_type"]}
        if file["content_type"] not in PICTURE_TYPES:
            headers["Content-Type"] = "application/octet-stream"
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(file['filename'], '')}"
        return web.Response(body=guild.backend.cdn.get(file["url"]), headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=LARGEST_REQUEST, compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Connection(self._demo, socket, request.query.get("person")).serve()
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close()


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any page in the browser can send requests to loopback, even under a host name of its own."""
    own = f"http://{request.host}"
    if (
        request.host.partition(":")[0] not in (HOST, "localhost")
        or request.headers.get("Origin", own) != own
        or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    ):
        raise web.HTTPForbidden(
            text="The demo answers only its own page. Paste its address into the browser."
        )
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


@asynccontextmanager
async def serving(demo: Demo, port: int | None = None) -> AsyncIterator[str]:
    """Yields the page's address."""
    runner = web.AppRunner(Site(demo).application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port or 0).start()
        except OSError as error:
            raise CommandError(
                f"The demo cannot use port {port}: {error.strerror}. Leave out --port to get a free one."
            ) from None
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
