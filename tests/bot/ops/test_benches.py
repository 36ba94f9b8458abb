"""The bot's benches, run very small. Their counts are checked here; their times never are."""

import sys

import pytest

from bot.devtools.benches import requests


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
@pytest.mark.slow
def test_load_plays_every_turn_and_counts_the_worker(turnpost):
    report = turnpost("bench load conquest --deals 1 --games 20 --rate 3 --seconds 1 --json").json

    assert report["turns"] == 3 <= report["interactions"] <= report["pictures_drawn"] * 2
    assert report["rate_limited_requests_a_turn"] >= 1
    assert len(report["each_process_mib"]) == 3
    assert report["p99_ratio"] == pytest.approx(report["p99_ms"] / report["idle_p99_ms"])


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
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


async def test_computers_turns_get_no_posts_of_their_own(tmp_path):
    report = await requests.measure(tmp_path, "conquest", 1, 2, "0")

    assert report["turns"] > 3 and report["posts_amid_computers"] == 0
    # Each turn a post, a DM and perhaps a new hand; and once, the thread, its opening and the DM channel.
    assert 2 * report["turns"] <= report["requests"] - 3 <= 3 * report["turns"]
