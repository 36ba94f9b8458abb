"""`turnpost demo` in a process of its own, played through Chromium as a person would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

PATIENCE_MS = 120_000
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if found is None:
        reason = "Chromium is not on the PATH; on Debian: apt-get install chromium"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list article")
        self.panel = self.messages.filter(has_text="Only you can see this").last

    def wait(self, after=None):
        """Until the page has shown the outcome of an action later than `after`."""
        done = "after => window.simcordPreview?.ready && window.simcordPreview.publishedRevision > after"
        self.page.wait_for_function(done, arg=after or 0)

    def press(self, control):
        before = self.page.evaluate("window.simcordPreview.publishedRevision")
        control.click()
        self.wait(before)

    def open_panel(self):
        self.press(self.page.get_by_role("button", name="Take my turn").last)

    def pick_the_usual(self):
        """The first answer on the panel. Returns its label."""
        control = self.panel.locator(".component-row button").first
        if control.get_attribute("role") == "combobox":
            control.click()
            control = self.page.get_by_role("listbox").locator(".select-option").first
        label = control.inner_text()
        self.press(control)
        return label

    def take_turn(self):
        """Picks until the table has a new post. Returns the labels picked."""
        self.open_panel()
        panel_id, picked = self.panel.get_attribute("data-message-id"), []
        while self.messages.last.get_attribute("data-message-id") == panel_id:
            assert len(picked) < 100, f"the turn does not end: {picked}"
            picked.append(self.pick_the_usual())
        return picked


@contextmanager
def visit_demo(*arguments, temporary=None, width=360, height=780, scale=1):
    executable = chromium()
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser", *arguments]
    environment = {**os.environ, **({"TMPDIR": str(temporary)} if temporary else {})}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as demo:
        try:
            address = next((line.strip() for line in demo.stdout if "http://" in line), "")
            assert re.match(r"http://127\.0\.0\.1:\d+/", address), "the demo gave no address on loopback"
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=executable, args=[ONLY_LOOPBACK])
                page = browser.new_page(
                    viewport={"width": width, "height": height}, device_scale_factor=scale
                )
                page.set_default_timeout(PATIENCE_MS)
                page.goto(address)
                visitor = Visitor(page)
                visitor.wait()
                yield visitor
        finally:
            demo.terminate()
            try:
                demo.communicate(timeout=60)
            finally:
                demo.kill()
    assert demo.returncode == 0
