"""`/replay` and the animation."""

import io
import zlib

import pytest
from PIL import Image

from bot.panels.after.replay import GO
from bot.store import history, messages, outbox
from bot.tables.governance import pausing
from tests.bot.after.endings import finish, uploads


def entries(message):
    return [option["label"] for menu in message.menus for option in menu["options"]]


async def every_page(person, page):
    seen = [page.everything]
    while page.buttons["Next"] in page.enabled:
        page = await person.press(page, "Next")
        seen.append(page.everything)
    return seen


async def test_a_running_game_shows_only_what_was_posted_in_public(club):
    await club.start("imperium", club.crowd(3))
    await club.hurry(until=lambda game: game.view(None).round == 2)
    mover = club.on_turn()
    await club.play(picks=1)
    table, page = club.table(), await mover.slash("replay")
    assert table.last_move > table.posted_move

    assert not any("hand" in label for label in entries(page)) and "Animate" not in page.buttons
    pages = await every_page(mover, page)
    assert len(pages) == len([s for s in club.read(history.snapshots, 1) if s.move <= table.posted_move]) > 9
    assert all("as seen by seat None" in page and "🔒" not in page for page in pages)


async def test_a_hand_is_not_shown_early_whatever_a_button_asks_for(club, monkeypatch):
    ana, _ = people = club.crowd(2)
    await club.start("conquest", people)
    monkeypatch.setattr("bot.panels.after.replay.BOARD", "1")
    page = await ana.slash("replay")

    assert GO.arguments(page.buttons["Next"])[-1] == "1"
    assert "as seen by seat None" in page.everything and "as seen by seat 1" not in page.everything


async def test_a_finished_game_shows_every_hand_and_steps_by_round(club):
    people = club.crowd(2)
    await club.start("conquest", people)
    recap, watcher = await finish(club), club.person("Cy")
    stops = club.read(history.snapshots, 1)
    page = await watcher.press(recap, "Replay")

    assert page.private and f"1 of {len(stops)}" in page.text
    for person in people:
        await watcher.choose(page, f"{person.member.user.name.title()}'s hand")
        assert f"hand as seen by seat {person.seat}" in page.everything
    await watcher.press(page, "⏩")
    assert "Turn 1 of" in page.text and "hand as seen by seat" in page.everything
    await watcher.press(page, "⏪")
    assert any("🔒 To **Ana**" in text for text in await every_page(watcher, page))
    assert "Game over" in page.text and f"{len(stops)} of {len(stops)}" in page.text
    await watcher.choose(page, "Turn 3")
    assert "Turn 3 of" in page.text
    assert "Turn 2 of" in (await watcher.slash("replay", round=2)).text
    assert "has no turn 9" in (await watcher.slash("replay", round=9)).text


async def test_a_replay_plays_no_move_and_outlives_a_position_that_cannot_be_read(club, monkeypatch):
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana])
    await finish(club)
    _, second, third, *_ = club.read(history.snapshots, 1)
    told = club.read(history.events, 1, None, second.event, third.event)
    broken = zlib.compress(b"{}")
    await club.change(
        lambda s: s.db.execute("UPDATE snapshots SET state = ? WHERE id = ?", (broken, third.id))
    )
    monkeypatch.setattr("rules.Game.apply", lambda *_: 1 / 0)
    pages = await every_page(ana, await ana.slash("replay"))

    assert [number for number, page in enumerate(pages) if "board.png" not in page] == [2]
    assert "cannot draw this position" in pages[2]
    assert any(event.text[:20] in pages[2] for event in told)


async def test_an_old_game_is_found_from_anywhere_but_only_by_its_players(club):
    ana, ben = club.crowd(2)
    for _ in range(3):
        await club.start("clone-wars", [ana])
        if club.table().id == 1:
            await club.change(pausing.abandon)

    assert (await ana.suggestions("replay", "game", "abandoned")) == {
        "Star Wars: The Clone Wars #1 · abandoned": "1"
    }
    assert "game #1" in (await ana.slash("replay", "dm", game="1")).text
    which = await ana.slash("replay", club.channel)
    assert "Replay of game #" in (await ana.press(which, next(iter(which.buttons)))).text
    assert "not one of your games" in (await ben.slash("replay", club.channel, game="1")).text


@pytest.mark.slow
async def test_the_animation_is_posted_once_and_fits_the_limit(club, real_pictures, monkeypatch):
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana])
    recap = await finish(club)
    await ana.press(recap, "Animate")
    whole = uploads(club, club.posts[-1])["replay.gif"]

    boards = len(club.read(history.snapshots, 1))
    assert Image.open(io.BytesIO(whole)).n_frames == boards + 1
    assert "was asked for" in (await ana.press(recap, "Animate")).text

    await club.wait(86400)
    monkeypatch.setattr("bot.workers.recap.UPLOAD_LIMIT", len(whole) - 1)
    await ana.press(recap, "Animate")
    short = uploads(club, club.posts[-1])["replay.gif"]
    assert len(short) < len(whole) and 2 < Image.open(io.BytesIO(short)).n_frames <= boards


async def test_an_animation_that_cannot_fit_is_said_to_have_failed(club, monkeypatch):
    monkeypatch.setattr("bot.workers.recap.UPLOAD_LIMIT", 100)
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana])
    await club.change(pausing.abandon)
    await ana.press(club.posts[-1], "Animate")

    assert "could not make" in club.posts[-1].text


async def test_animations_do_not_pile_up(club, monkeypatch):
    monkeypatch.setattr("bot.tables.history.replays.ANIMATIONS_QUEUED", 1)
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana])
    await club.change(pausing.abandon)
    last, now = club.posts[-1], club.table().ended_at
    await club.change(lambda s: outbox.add(s.db, 1, messages.Animation(), None, now + 3600))

    assert "busy drawing" in (await ana.press(last, "Animate")).text


async def test_a_replay_in_words_for_those_who_want_no_pictures(club):
    (ana,) = club.crowd(1)
    await club.start("conquest", [ana], computers=1)
    await ana.slash("settings", text_only=True)
    await club.change(pausing.abandon)
    page = await ana.choose(await ana.slash("replay"), "Computer A's hand")

    assert page.pictures == [] and "Battle cards" in page.text
    assert (await ana.press(page, "Export")).pictures == ["conquest-1.txt", "conquest-1.json"]


async def test_a_turn_left_unfinished_is_replayed_only_once_the_game_is_abandoned(club):
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana], options="jedi=dealt")
    await ana.slash("play", choice="reinforce")
    assert "reinforces" not in (await ana.choose(await ana.slash("replay"), "The latest post")).text

    await club.change(pausing.abandon)
    assert "reinforces" in (await ana.choose(await ana.slash("replay"), "The end")).text
