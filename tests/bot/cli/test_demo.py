import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.async_api import expect

import rules
from bot.cli.needs_demo import needs_demo
from bot.devtools.demo.start import demo_game
from bot.devtools.fake_discord.process import free_port
from tests.bot.demo import browser


@contextmanager
def demo_process(temporary, *arguments):
    """Yields the address that it prints."""
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser", *arguments]
    environment = {**os.environ, "TMPDIR": str(temporary), "PYTHONPATH": str(Path(rules.__file__).parents[1])}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as demo:
        try:
            yield next((line.strip() for line in demo.stdout if "http://" in line), "")
        finally:
            demo.terminate()
            try:
                demo.communicate(timeout=60)
            finally:
                demo.kill()
    assert demo.returncode == 0


async def test_a_newcomer_on_a_phone_moves_in_two_presses(turnpost, tmp_path):
    browser.chromium()
    port = free_port()
    with demo_process(tmp_path, "--port", str(port)) as address:
        assert address == f"http://127.0.0.1:{port}/"
        (database,) = tmp_path.glob("turnpost-demo-*/demo.db")
        (before,) = turnpost("games --json --database", database).json
        async with browser.visit(address, "phone") as you:
            await expect(you.page.locator("#guide")).to_have_text("It is your move: press Take my turn.")
            button = you.newest.get_by_role("button", name="Take my turn")
            await expect(button).to_be_in_viewport(ratio=1)
            assert (await button.bounding_box())["height"] == 32
            await expect(you.newest.locator(".text").first).to_have_css("font-size", "16px")
            board = you.newest.locator(".picture img")
            assert (await board.bounding_box())["width"] == pytest.approx(300, abs=5)
            assert await board.evaluate("board => board.decode().then(() => board.naturalWidth)") >= 1600

            await you.press(button)
            await you.pick_the_usual(you.newest)
            if await you.newest.get_by_role("button", name="Confirm").count():
                await you.press_button("Confirm")
        (after,) = turnpost("games --json --database", database).json
        assert (after["game"], after["status"]) == ("imperium", "running")
        assert after["moves"] > before["moves"]
    assert not database.parent.exists()


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_a_missing_chromium_is_a_skip_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="not on the PATH") as raised:
        browser.chromium()
    assert raised.type is outcome


@pytest.mark.parametrize(
    ("game", "players", "people", "options"),
    [("uprising", 4, 1, {"choam": "on"}), ("conquest", 2, 2, {"alliance": "on"}), ("clone-wars", 1, 1, {})],
)
async def test_the_demo_starts_the_game_that_was_asked_for(
    tmp_path, monkeypatch, quick_pictures, game, players, people, options
):
    monkeypatch.setenv("TURNPOST_DATABASE", str(tmp_path / "the real one.db"))
    monkeypatch.setenv("TURNPOST_PACKS", str(tmp_path / "nowhere"))
    async with demo_game(rules.engine(game).settle(players, options), people) as demo:
        table = await demo.simulation.env.bot.tables.table(1)
        assert (table.game, table.status, len(table.people)) == (game, "running", people)
        assert options.items() <= table.options.items()
        assert demo.simulation.env.errors == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("demo conquest --players 2 --people 3", "3 people do not fit in 2 seats"),
        ("demo --game conquest --level genius", "no 'genius' computer player for conquest"),
        ("demo --port 70000", "no port 70000"),
    ],
)
def test_a_demo_that_cannot_be_played_is_refused(turnpost, line, cause):
    ran = turnpost(line)
    assert ran.code == 2
    assert cause in ran.err


@pytest.mark.parametrize(
    ("settings", "needed"),
    [("", True), ("DISCORD_TOKEN=", True), ("DISCORD_TOKEN=a.token", False), ("TURNPOST_SHARDS=many", False)],
)
def test_make_run_installs_the_demo_only_if_it_will_start(turnpost, tmp_path, settings, needed):
    (tmp_path / ".env").write_text(settings)
    assert needs_demo() is needed
