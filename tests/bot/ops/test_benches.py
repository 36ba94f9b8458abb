"""The bot's benches, run very small. Their counts are checked here; their times never are."""

import io
import os
import subprocess
import sys

import aiohttp
import pytest

from bot.devtools.benches import _load_trials, cost, load, requests
from bot.devtools.benches._rate_search import growth, highest_held
from bot.devtools.fake_discord import payloads, usage
from bot.devtools.fake_discord.server import API, running

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")


async def test_the_fake_discord_measures_each_upload():
    form = aiohttp.FormData()
    form.add_field("payload_json", '{"content": "Two"}')
    for number, picture in enumerate([b"\r\n\r\n--" * 50, b"x" * 70_000]):
        form.add_field(f"files[{number}]", io.BytesIO(picture), filename="board.png")

    async with running() as server, aiohttp.ClientSession(server.url) as session:
        headers = {"Authorization": f"Bot {payloads.TOKEN}"}
        await session.post(f"{API}/channels/1/messages", data=form, headers=headers)
        await session.post(f"{API}/channels/1/messages", json={"content": "None"}, headers=headers)

    assert [request.uploads for request in server.requests] == [[300, 70_000], []]
    assert [message["content"] for message in server.channels[1]] == ["Two", "None"]


@needs_proc
def test_a_child_is_counted_while_it_runs_and_its_cpu_after_it_has_ended():
    work = "import time\nheld = b'x' * 50 * 2**20\nwhile time.process_time() < 0.2: pass\nprint(flush=True)"
    me, pipes = os.getpid(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    before = usage.cpu_seconds(me)

    with subprocess.Popen([sys.executable, "-c", f"{work}\ninput()"], **pipes) as child:
        child.stdout.readline()
        place = usage.family(me).index(child.pid)
        assert usage.peak_mib(me)[place] > 50
        assert usage.cpu_seconds_since(me, before)[place] > 0.15
        child.communicate(b"\n")

    assert usage.cpu_seconds_since(me, before)[0] > 0.15


@needs_proc
@pytest.mark.slow
def test_cost_counts_a_whole_game_and_says_which_target_is_missed(turnpost, monkeypatch):
    # Every post has a board.
    monkeypatch.setattr(cost, "TARGETS", {"uploads_a_turn": 0.9, "kib_a_turn": 10_000})

    (report,) = turnpost("bench cost clone-wars --players 2 --warm-up 1 --json").json

    assert report["met"] == {"uploads_a_turn": False, "kib_a_turn": True}
    assert report["turns"] > 3 and report["interactions_a_turn"] > 1 and report["kib_a_turn"] > 50
    assert report["processes"] == ["bot", "tracker", "worker"]
    assert report["cpu_ms_a_turn"] == pytest.approx(sum(report["each_process_cpu_ms_a_turn"]), abs=0.2)
    assert report["cpu_ratio"] == pytest.approx(report["cpu_ms_a_turn"] / report["reference_ms"])


@pytest.mark.parametrize("most", [0, 1, 9, 14, 15, 16, 41])
async def test_the_search_ends_on_the_highest_rate_held(most):
    tried = []

    async def holds(rate):
        tried.append(rate)
        return rate <= most

    assert await highest_held(holds, 15) == most
    assert most + 1 in tried and len(tried) == len(set(tried)) <= 8


def test_a_growing_backlog_is_told_from_a_slow_but_steady_one():
    starts = [number / 10 for number in range(150)]
    steady = [(start, start + 2 + (number % 7 == 0)) for number, start in enumerate(starts)]
    three_percent_too_slow = [(start, 1.03 * start) for start in reversed(starts)]

    assert growth(steady) == pytest.approx(0)
    assert 1000 * growth(three_percent_too_slow) > _load_trials.MOST_GROWTH_MS


@needs_proc
@pytest.mark.slow
def test_load_plays_every_turn_and_counts_the_worker(turnpost):
    report = turnpost("bench load conquest --deals 1 --games 20 --rate 3 --seconds 1 --json").json

    assert report["turns"] == 3 <= min(report["interactions"], report["pictures_drawn"])
    assert report["rate_limited_requests_a_turn"] >= 1
    assert report["processes"] == ["bot", "tracker", "worker"] and len(report["each_process_mib"]) == 3
    assert len(report["rates_tried"]) == 1
    assert report["p99_ratio"] == pytest.approx(report["p99_ms"] / report["idle_p99_ms"])


@needs_proc
@pytest.mark.slow
def test_load_holds_no_rate_if_every_rate_misses_a_target(turnpost, monkeypatch):
    monkeypatch.setattr(_load_trials, "MIB_TARGET", 50)
    monkeypatch.setattr(load, "SAMPLED_TURNS", 5)
    monkeypatch.setattr(load, "IDLE_CLICKS", 5)

    report = turnpost("bench load --games 40 --seconds 1 --json").json

    assert report["highest_rate_held"] == 0 and not report["held"]
    assert [trial["turns_a_second"] for trial in report["rates_tried"]] == [1, 3, 7, 15]
    assert all("peak_mib" in trial["missed"] for trial in report["rates_tried"])


@needs_proc
def test_load_refuses_too_few_games(turnpost):
    assert "Raise --games" in turnpost("bench load conquest --deals 1 --games 20").err


def test_pick_writes_the_same_bytes_beside_each_pick(turnpost):
    (report,) = turnpost("bench pick conquest --deals 1 --json").json

    assert report["picks"] >= 10 and report["bytes"] > 1000
    assert report["met"] == (report["pick_ms"] <= 10 * report["bare_ms"])


@pytest.mark.slow
def test_scale_compares_two_sizes(turnpost):
    reports = turnpost("bench scale conquest --deals 1 --games 100 --starts 1 --json").json

    assert [report["measure"] for report in reports] == ["move", "timer sweep", "start-up"]
    assert [report["samples"] for report in reports][1:] == [5, 1]


@pytest.mark.slow
async def test_computers_turns_get_no_posts_of_their_own(tmp_path):
    report = await requests.measure(tmp_path, "conquest", 1, 2, "0")

    assert report["turns"] > 3 and report["posts_amid_computers"] == 0
    # Each turn a post, a DM and perhaps a new hand; and once, the thread, its opening and the DM channel.
    assert 2 * report["turns"] <= report["requests"] - 3 <= 3 * report["turns"]
