"""What SimCord skips: discord.py's own HTTP and gateway code, in a real process, on a fake Discord."""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

import aiohttp
import pytest

from bot.devtools import offline_tables
from bot.devtools.crash_test import MOMENTS, crash_test
from bot.devtools.fake_discord import payloads, usage
from bot.devtools.fake_discord.players import Players
from bot.devtools.fake_discord.process import DATABASE, free_port, launched, pointed_at, until
from bot.devtools.fake_discord.server import Fault, running
from bot.store import history, outbox
from bot.store.sqlite import schema

ANA = payloads.user_id(1)
THREAD = payloads.thread_id(1)
POST = f"POST /channels/{THREAD}/messages"


@pytest.fixture
async def server():
    async with running() as server:
        yield server


@pytest.fixture
async def game(tmp_path):
    async with offline_tables.open_tables(tmp_path / DATABASE) as tables:
        return await offline_tables.begin(tables, "clone-wars", 2, options={"jedi": "dealt"})


def read(tmp_path, query, *args):
    with schema.read_only(tmp_path / DATABASE) as db:
        return query(db, *args)


async def all_sent(tmp_path):
    await until(lambda: not read(tmp_path, outbox.backlog)[0], "the unsent messages")


def asked(server, line):
    return [request for request in server.requests if f"{request.method} {request.path}" == line]


async def help_text(server, guild=None):
    answer = (await server.command(ANA, "help", guild)).answer
    return payloads.text_of(await asyncio.wait_for(answer, 60))


async def test_a_refused_token_is_tried_once_and_never_shown(server, tmp_path):
    async with launched(server, tmp_path, {"DISCORD_TOKEN": "some.wrong.secret"}) as bot:
        assert await bot.ended() == 1

    assert "Discord refused the token" in bot.output and "some.wrong.secret" not in bot.output
    assert len(server.requests) == 1 and server.gateway.identified == 0


async def test_a_429_is_sat_out_and_a_lost_answer_makes_no_second_message(server, tmp_path, game):
    server.faults = [
        Fault(POST, 429, {"retry_after": 0.4, "global": False}),
        Fault(POST, 502, {}, late=True),
    ]
    async with launched(server, tmp_path):
        await all_sent(tmp_path)

    limited, lost, repeated, following = asked(server, POST)
    assert lost.at - limited.at >= 0.4
    assert limited.nonce == lost.nonce == repeated.nonce != following.nonce
    opening, post = server.channels[THREAD]
    assert "fingerprint" in payloads.text_of(opening) and "Your move" in payloads.text_of(post)


async def test_a_long_429_is_stored_and_holds_up_no_dm(server, tmp_path, game):
    server.faults = [Fault(POST, 429, {"retry_after": 600, "global": False})]
    async with launched(server, tmp_path):
        await until(lambda: server.channels[payloads.dm_id(ANA)], "Ana's DM")

    opening = read(tmp_path, outbox.unsent, game)[0]
    assert len(asked(server, POST)) == 1
    assert opening.due_at - opening.created_at >= 600


async def test_a_click_during_a_dropped_connection_is_played_once_after_resuming(server, tmp_path, game):
    players = Players(server, tmp_path / DATABASE, "seed")
    async with launched(server, tmp_path) as bot:
        await bot.connected()
        tap = await players.next_tap(game)
        server.gateway.drop()
        assert await asyncio.wait_for(players.make(tap), 60)

    assert (server.gateway.identified, server.gateway.resumed) == (1, 1)
    assert [move.option_id for move in read(tmp_path, history.moves, game)] == [tap.option_id]


async def test_sigterm_lets_an_answer_finish_and_a_restart_does_not_sync_again(server, tmp_path, game):
    players = Players(server, tmp_path / DATABASE, "seed")
    async with launched(server, tmp_path, {"TURNPOST_LOG_LEVEL": "debug"}) as bot:
        await bot.connected()
        await all_sent(tmp_path)
        tap = await players.next_tap(game)
        # The first answer is refused, so the bot is certain to be in the middle of this one.
        server.faults = [Fault("PATCH /webhooks/.*", 429, {"retry_after": 0.5})]
        making = asyncio.create_task(players.make(tap))
        await until(lambda: not server.faults, "the answer's first try")
        bot.terminate()
        assert await bot.ended() == 0

    assert making.done() and making.result()
    assert server.gateway.close_codes == [1000]
    assert not (tmp_path / f"{DATABASE}-wal").exists()
    logged = [json.loads(line) for line in bot.output.splitlines() if line.startswith("{")]
    assert "Stopping" in [entry["message"] for entry in logged]
    assert "error" not in {entry["level"] for entry in logged}
    assert payloads.TOKEN not in bot.output and tap.custom_id not in bot.output
    assert f"oauth2/authorize?client_id={payloads.APPLICATION}" in bot.output

    syncs = f"PUT /applications/{payloads.APPLICATION}/commands"
    for lost, expected in ((False, 1), (True, 2)):
        server.commands = server.commands[lost:]
        async with launched(server, tmp_path) as bot:
            await bot.connected()
        assert len(asked(server, syncs)) == expected


async def test_a_second_process_is_refused_and_the_first_plays_on(server, tmp_path):
    async with launched(server, tmp_path) as first:
        await first.connected()
        async with running() as other, launched(other, tmp_path) as second:
            assert await second.ended() == 1
        assert "Another Turnpost is using" in second.output and other.gateway.identified == 0
        assert "/game new" in await help_text(server)


async def test_it_runs_the_shards_that_discord_asks_for(server, tmp_path):
    server.gateway.shards = 2
    server.gateway.guilds = {payloads.guild_id(0): [], payloads.guild_id(1): []}
    async with launched(server, tmp_path) as bot:
        await bot.connected()
        assert sorted(server.gateway.sessions) == [0, 1]
        assert "/game new" in await help_text(server, payloads.guild_id(1))


async def test_a_bot_that_has_connected_too_often_waits_and_can_still_be_stopped(server, tmp_path):
    server.session_starts = 3
    async with launched(server, tmp_path) as bot:
        await until(lambda: "connected too often" in bot.output, "the warning")
        bot.terminate()
        assert await bot.ended() == 0
    assert server.gateway.identified == 0


async def test_health_and_metrics_follow_the_bot(server, tmp_path, game, turnpost, monkeypatch):
    port = str(free_port())
    monkeypatch.setenv("TURNPOST_MONITOR_PORT", port)
    async with launched(server, tmp_path, {"TURNPOST_MONITOR_PORT": port}) as bot:
        await bot.connected()
        await help_text(server)
        await all_sent(tmp_path)
        assert (await asyncio.to_thread(turnpost, "health")).out == "Healthy.\n"
        async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/metrics") as got:
            lines = (await got.text()).splitlines()
        assert 'turnpost_games{status="running"} 1.0' in lines
        assert 'turnpost_interactions_total{outcome="answered"} 1.0' in lines
        assert "turnpost_owed_messages 0.0" in lines

        async with (
            running() as other,
            launched(
                other, tmp_path, {"TURNPOST_MONITOR_PORT": port, "TURNPOST_DATABASE": "other.db"}
            ) as second,
        ):
            assert await second.ended() == 1
        assert f"Cannot serve /health on 127.0.0.1, port {port}" in second.output

        bot.kill()
        await bot.ended()
    server.session_starts = 0
    async with launched(server, tmp_path, {"TURNPOST_MONITOR_PORT": port}) as bot:
        await until(lambda: "connected too often" in bot.output, "the warning")
        ran = await asyncio.to_thread(turnpost, "health")
        assert ran.code == 1 and "not connected to Discord" in ran.err


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
async def test_a_drawing_worker_that_dies_is_replaced_and_none_outlives_the_bot(server, tmp_path, game):
    async with launched(server, tmp_path, {"TURNPOST_DRAW_WORKERS": "1"}) as bot:
        await all_sent(tmp_path)
        await bot.connected()
        _, _tracker, worker = usage.family(bot.pid)
        os.kill(worker, signal.SIGKILL)

        board = await asyncio.wait_for((await server.command(ANA, "board")).answer, 60)

        assert "attachment://board.png" in json.dumps(board)
        _, _tracker, second = usage.family(bot.pid)
        assert second != worker
    status = Path(f"/proc/{second}/status")
    await until(lambda: not status.exists() or "zombie" in status.read_text(), "the worker to end")


def test_the_stand_in_can_only_be_on_loopback():
    with pytest.raises(ValueError, match=r"127\.0\.0\.1"), pointed_at("http://stand-in.invalid"):
        pass


async def test_a_kill_at_each_kind_of_moment_loses_nothing(tmp_path):
    report = await crash_test(tmp_path, len(MOMENTS), "0", lambda done: None)

    assert report.faults == []
    assert report.kills == dict.fromkeys(MOMENTS, 1)
    assert report.moves_confirmed > 0 and report.messages > 0
