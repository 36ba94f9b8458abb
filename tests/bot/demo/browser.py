"""The demo's page in Chromium, used by touch at a phone's width or by keyboard at a desktop's."""

import os
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from bot.devtools.demo.chromium import MISSING, ONLY_LOOPBACK, executable

PATIENCE_MS = 60_000
DEVICES = {
    "phone": {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
KEY_TOWARDS = """target => {
    const from = document.activeElement;
    if (from === target) return null;
    return from.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""
TOO_WIDE = """() => [...document.querySelectorAll("#scroller, #bar, #composer")]
    .filter(part => part.scrollWidth > part.clientWidth || part.getBoundingClientRect().right > innerWidth)
    .map(part => part.id)"""

expect.set_options(timeout=PATIENCE_MS)


def chromium():
    found = executable()
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
    return found


class Visitor:
    def __init__(self, page, by_touch):
        self.page = page
        self.by_touch = by_touch
        self.messages = page.locator("#messages article")
        self.newest = self.messages.last
        self.line = page.get_by_role("combobox", name="Message")
        self.error = page.locator("#error")
        self.notification = page.locator(".notification .line")
        self.focused = page.locator("#messages :focus")
        self.tip = page.locator("#guide")
        self.dialog = page.get_by_role("dialog")

    async def wait(self):
        """Until every request has had its reply."""
        await self.page.wait_for_function("() => document.body.ariaBusy === 'false'")

    async def reach(self, control):
        if self.by_touch:
            return await control.tap()
        for _ in range(150):
            if not (key := await control.evaluate(KEY_TOWARDS)):
                return None
            await self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {control}")

    async def press(self, control, key="Enter"):
        await self.reach(control)
        if not self.by_touch:
            await self.page.keyboard.press(key)
        await self.wait()

    async def press_button(self, label):
        await self.press(self.messages.get_by_role("button", name=label, exact=True).last)

    async def choose(self, menu, *labels):
        """With no label, the first entry."""
        await self.press(menu)
        listed = self.page.locator("dialog.menu")
        entries = listed.get_by_role("option")
        several = await listed.get_by_role("button", name="Done").count()
        for entry in [entries.filter(has_text=label).first for label in labels] or [entries.first]:
            await self._highlight(entry, "entry => entry === document.activeElement")
            await (entry.tap() if self.by_touch else self.page.keyboard.press("Enter"))
        if several:
            await self.press(listed.get_by_role("button", name="Done"))
        await expect(listed).to_have_count(0)
        await self.wait()

    async def take_suggestion(self, text):
        entry = self.page.locator("#choices").get_by_role("option").filter(has_text=text).first
        await self._highlight(entry, "entry => entry.ariaSelected === 'true'")
        await (entry.tap() if self.by_touch else self.page.keyboard.press("Enter"))

    async def _highlight(self, entry, is_highlighted):
        for _ in range(0 if self.by_touch else 100):
            if await entry.evaluate(is_highlighted):
                return
            await self.page.keyboard.press("ArrowDown")
        assert self.by_touch, f"The arrow keys do not reach {entry}"

    async def type(self, text):
        if not await self.line.evaluate("line => line === document.activeElement"):
            await self.reach(self.line)
        await self.page.keyboard.insert_text(text)

    async def send(self, text=""):
        """Returns the newest message, once there is a new one."""
        before = await self.messages.evaluate_all("all => all.at(-1)?.dataset.id ?? ''")
        if text:
            await self.type(text)
        await self.submit()
        await expect(self.newest).not_to_have_attribute("data-id", before)
        await self.wait()
        return self.newest

    async def submit(self):
        await (self.page.locator("#send").tap() if self.by_touch else self.page.keyboard.press("Enter"))

    def place(self, name):
        return self.page.locator("#places a").filter(has=self.page.locator(".words span", has_text=name)).last

    async def go_to(self, name):
        if self.by_touch:
            await self.page.get_by_role("button", name="Places").tap()
        await self.press(self.place(name))
        await expect(self.page.locator("#title")).to_contain_text(name)
        await self.wait()

    async def become(self, name):
        await self.choose(self.page.locator("#me"), name)
        await expect(self.page.locator("#me")).to_contain_text(name)

    async def skip(self, label):
        await self.choose(self.page.get_by_role("button", name="Move the clock on"), label)

    async def pick_the_usual(self, panel):
        control = panel.locator("[data-control]").first
        await expect(control).to_be_in_viewport()
        await (self.choose if await control.get_attribute("aria-haspopup") else self.press)(control)


def _is_fault(message):
    """A picture may be edited away before the page has fetched it."""
    return message.type == "error" and not ("404" in message.text and "/files/" in message.location["url"])


@asynccontextmanager
async def visit(address, device, **more):
    path, faults = chromium(), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=[ONLY_LOOPBACK])
        page = await browser.new_page(**DEVICES[device], reduced_motion="reduce", **more)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: _is_fault(message) and faults.append(message.text))
        await page.goto(address)
        visitor = Visitor(page, device == "phone")
        await visitor.wait()
        yield visitor
        assert await page.evaluate(TOO_WIDE) == []
        await browser.close()
    assert faults == []
