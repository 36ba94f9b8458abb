"""Laying panels out with the demo's own page, in Chromium at a phone's size."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.async_api import Page, Route, async_playwright

from bot.devtools.benches._panel_game import Panel
from bot.devtools.demo import chromium
from bot.panels.game import news

WIDTH, HEIGHT = 390, 844
BATCH = 50

_SHOW = """async messages => {
    const { messageElement } = await import("./message.js");
    const { refreshTimes } = await import("./times.js");
    await Promise.all([...document.fonts].map(font => font.load()));
    const list = document.getElementById("messages");
    list.replaceChildren(...messages.map(message => messageElement(message, {})));
    refreshTimes(list);
}"""
_MEASURE = """justNow => [...document.querySelectorAll("#messages article")].map(message => {
    const whole = message.getBoundingClientRect();
    const lastPick = [...message.querySelectorAll("strong")].find(each => each.textContent === justNow);
    const top = (lastPick ?? message.querySelector("h3") ?? message).getBoundingClientRect().top;
    const plain = words => words.replace(/\\s+/g, " ");
    const said = plain([...message.querySelectorAll(".text")].map(each => each.textContent).join(" "));
    const cut = [...message.querySelectorAll(".button[data-asks] span")].some(
        label => label.scrollWidth > label.clientWidth
            && !said.includes(plain(label.textContent).replace(/…$/, "")),
    );
    const inMenus = message.querySelector(".select[data-asks]") !== null;
    return [Math.ceil(whole.bottom - top), Math.ceil(whole.height), inMenus, cut];
})"""


class Size(NamedTuple):
    needed: int
    """From the top of the question, or of what the last pick did, to the foot of the message."""
    whole: int
    in_menus: bool
    cut: bool
    """An answer's button is too narrow for its label, and the message does not give that whole."""


class PhonePage:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._pictures: dict[str, bytes] = {}

    async def open(self, address: str) -> None:
        # Without its main script the page has its styles, and shows only the messages that it is given.
        await self._page.route(
            "**/main.js", lambda route: route.fulfill(content_type="text/javascript", body="")
        )
        await self._page.route("**/files/**", self._picture)
        await self._page.goto(address)

    async def measure(self, panels: Sequence[Panel]) -> list[Size]:
        sizes = []
        for start in range(0, len(panels), BATCH):
            await self._show(panels[start : start + BATCH])
            sizes += [Size(*size) for size in await self._page.evaluate(_MEASURE, news.JUST_NOW)]
        return sizes

    async def screenshot(self, panel: Panel, path: Path) -> None:
        """The whole message, however tall."""
        (size,) = await self.measure([panel])
        await self._page.set_viewport_size({"width": WIDTH, "height": size.whole + 200})
        await self._page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
        await self._page.locator("#messages article").screenshot(path=path)
        await self._page.set_viewport_size({"width": WIDTH, "height": HEIGHT})

    async def _show(self, panels: Sequence[Panel]) -> None:
        self._pictures |= {address: png for panel in panels for address, png in panel.pictures.items()}
        await self._page.evaluate(_SHOW, [panel.message for panel in panels])

    async def _picture(self, route: Route) -> None:
        await route.fulfill(content_type="image/png", body=self._pictures[urlsplit(route.request.url).path])


@asynccontextmanager
async def phone_page(address: str) -> AsyncIterator[PhonePage]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium.executable(), args=[chromium.ONLY_LOOPBACK]
        )
        try:
            size = {"width": WIDTH, "height": HEIGHT}
            page = PhonePage(await browser.new_page(viewport=size, is_mobile=True))  # type: ignore[arg-type]
            await page.open(address)
            yield page
        finally:
            await browser.close()
