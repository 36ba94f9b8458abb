"""A server's own messages, timers and transactions."""

from contextlib import suppress

import pytest

from bot.store import live_posts, outbox
from bot.store.server_messages import ServerNotice
from bot.tables.errors import Refusal
from bot.tables.governance import pausing
from bot.tables.timer_handlers import SERVER_TIMER_HANDLERS
from tests.bot.club import DAY, HOUR
from tests.bot.ops.test_privacy import traces
from tests.bot.server.organising import deny_bot, on_server, set_up, settings


def texts(club):
    return [message.text for message in club.messages(club.channel)]


def update(club, *words):
    return on_server(club, lambda tx: [tx.update_post("it", club.channel.id, ServerNotice(w)) for w in words])


async def test_a_live_post_is_edited_few_times_and_posted_again_if_deleted(club):
    await update(club, *map(str, range(20)))
    assert texts(club) == ["19"]
    assert [r.method for r in club.env.http_requests if "/messages" in r.path] == ["POST", "PATCH"]

    club.env.backend.delete_message(*club.read(live_posts.get, club.guild.id, "it"))
    await update(club, "again")
    await update(club, "and again")
    assert texts(club) == ["and again"]


async def test_a_rate_limited_post_is_sent_after_a_restart_with_the_same_nonce(club):
    club.env.inject_error("POST", "/channels/*/messages", status=429, code=20028)
    await on_server(
        club, lambda tx: [tx.post(club.channel.id, ServerNotice(word)) for word in ("one", "two")]
    )
    assert texts(club) == []
    await club.restart(down_for=HOUR)
    nonces = [r.json["nonce"] for r in club.env.http_requests if r.path.endswith("/messages")]
    assert texts(club) == ["one", "two"] and nonces[0] == nonces[1] != nonces[2]


async def test_a_shut_channel_holds_up_no_dm_and_is_given_up_after_a_week(club):
    ana = club.person("Ana")
    await deny_bot(club, club.channel, send_messages=True)
    await on_server(
        club, lambda tx: (tx.post(club.channel.id, ServerNotice("a")), tx.dm(ana.id, ServerNotice("b")))
    )
    assert [dm.text for dm in ana.dms] == ["b"] and club.read(outbox.backlog)[0] == 1
    await club.wait(8 * DAY)
    assert club.read(outbox.backlog)[0] == 0


async def test_a_timer_fires_once_after_a_restart(club, monkeypatch):
    monkeypatch.setitem(
        SERVER_TIMER_HANDLERS,
        "bell",
        lambda tx, timer: tx.post(club.channel.id, ServerNotice(f"key {timer.key}")),
    )
    await on_server(club, lambda tx: tx.set_timer("bell", tx.now + HOUR, key=7))
    await club.restart(down_for=2 * HOUR)
    await club.restart()
    assert texts(club) == ["key 7"]


async def test_changes_to_several_games_are_kept_or_dropped_together(club):
    people = club.crowd(2)
    for _ in range(2):
        await club.start("clone-wars", people, options="jedi=dealt")

    def refuse(tx):
        tx.announce("Never said.")
        raise Refusal

    def pause_both(tx, fails):
        tx.change(1, pausing.pause, "Stopped.")
        tx.change(2, pausing.pause, "Stopped.")
        with suppress(() if fails else Refusal):
            tx.change(2, refuse)

    with pytest.raises(Refusal):
        await on_server(club, lambda tx: pause_both(tx, fails=True))
    assert club.rows("SELECT paused FROM games") == [(0,), (0,)]
    await on_server(club, lambda tx: pause_both(tx, fails=False))
    assert [club.messages(club.thread(id_))[-1].text for id_ in (1, 2)] == ["Stopped."] * 2


async def test_a_listener_sees_the_game_over_and_can_change_it_and_another(club):
    people = club.crowd(2)
    for _ in range(2):
        await club.start("clone-wars", people, options="jedi=dealt")

    def listener(tx):
        (status,) = tx.db.execute("SELECT status FROM games WHERE id = 2").fetchone()
        tx.server.change(1, pausing.pause, f"The other is {status}.")
        tx.server.change(2, lambda same: setattr(same.table, "headline", "kept"))

    club.env.bot.tables.on_game_over = [listener]
    await club.change(pausing.abandon)
    assert club.messages(club.thread(1))[-1].text == "The other is abandoned."
    assert club.table(2).headline == "kept"


async def test_forgetting_whoever_set_up_leaves_the_settings_and_no_trace(club):
    mod = club.moderator()
    await set_up(mod, "Results channel", club.channel)
    await on_server(club, lambda tx: tx.dm(mod.id, ServerNotice("hello")))
    question = await mod.slash("forget-me", club.channel)
    await mod.press(question, next(iter(question.buttons)))
    assert traces(club, mod.id) == set() and settings(club).results_channel == club.channel.id


async def test_a_departed_server_that_only_has_settings_is_erased(club):
    await set_up(club.moderator(), "Results channel", club.channel)
    await update(club, "standings")
    club.env.backend.remove_guild(club.guild.id)
    await club.restart()
    await club.restart(down_for=32 * DAY)
    await club.wait(DAY)
    assert traces(club, club.guild.id) == set()
