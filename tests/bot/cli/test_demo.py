import shutil

import pytest

import rules
from bot.devtools.demo.table import KEPT_MESSAGES, demo_table
from tests.bot.cli import browser


def test_a_turn_is_taken_in_chromium_at_phone_width(turnpost, tmp_path):
    with browser.visit_demo(temporary=tmp_path) as visitor:
        (database,) = tmp_path.glob("turnpost-demo-*/demo.db")
        (before,) = turnpost("games --json --database", database).json
        # The first is the choice of a Leader, unless that is dealt.
        picked = visitor.take_turn() + visitor.take_turn()
        (after,) = turnpost("games --json --database", database).json
        assert (after["game"], after["status"]) == ("imperium", "running")
        assert after["moves"] >= before["moves"] + len([label for label in picked if label != "Confirm"])
        assert visitor.messages.last.locator("img").last.evaluate("board => board.naturalWidth") >= 1600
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
    tmp_path, monkeypatch, game, players, people, options
):
    monkeypatch.setenv("TURNPOST_DATABASE", str(tmp_path / "the real one.db"))
    monkeypatch.setenv("TURNPOST_PACKS", str(tmp_path / "nowhere"))
    async with demo_table(rules.engine(game).settle(players, options), people) as demo:
        table = await demo.env.bot.tables.table(1)
        assert (table.game, table.status, len(table.people)) == (game, "running", people)
        assert options.items() <= table.options.items()
        assert demo.env.errors == []
    assert list(tmp_path.iterdir()) == []


async def test_old_messages_go_but_the_panel_in_use_stays():
    async with demo_table(rules.engine("conquest").settle(2, {})) as demo:
        (person,) = demo.people
        panel = (await person.click(demo.thread.last_message, label="Take my turn")).response
        chat = [await person.send(demo.thread, "Hello") for _ in range(KEPT_MESSAGES + 3)]
        demo.forget_old_messages()
        kept = [message.id for message in demo.thread.history(viewer=person)]
        assert kept == [panel.id, *(message.id for message in chat[3:])]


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
