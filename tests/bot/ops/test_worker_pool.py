"""Real worker processes that die, hang and raise."""

import asyncio
import os
import signal
import struct
import sys
import time
import traceback
from multiprocessing.connection import Connection
from pathlib import Path

import pytest
from pebble import ProcessExpired

import rules
from bot.ops.errors import WorkerFailed
from bot.store.records import Seat, Table
from bot.workers.drawing import DrawingPool
from bot.workers.pool import WorkerPool

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")


@pytest.fixture
async def pool():
    pool = WorkerPool(2, timeout=60)
    yield pool
    await pool.close()


def meet(folder):
    """Returns only once two processes are running it."""
    (folder / str(os.getpid())).touch()
    while len(list(folder.iterdir())) < 2:
        time.sleep(0.01)
    return os.getpid()


def wait_until_acknowledged():
    """Pebble overlooks the death of a worker that it does not yet know to have a job."""
    time.sleep(0.5)


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "second try"


def die_while_answering(mark):
    def send_half(connection, data):
        os.write(connection.fileno(), struct.pack("!i", len(data)) + bytes(data[: len(data) // 2]))
        os._exit(1)

    if not mark.exists():
        mark.touch()
        Connection._send_bytes = send_half
    return "second try"


def always_die(folder):
    """Each time, only once `outlast_two_deaths` is under way beside it."""
    deaths = len(list(folder.glob("death-*")))
    while not (folder / f"beside-{deaths}").exists():
        time.sleep(0.01)
    wait_until_acknowledged()
    (folder / f"death-{deaths}").touch()
    os._exit(1)


def outlast_two_deaths(folder):
    deaths = len(list(folder.glob("death-*")))
    (folder / f"beside-{deaths}").touch()
    time.sleep(0 if deaths == 2 else 600)
    return "done"


def hang_once(mark):
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        time.sleep(600)
    return "second try"


def show_a_hand():
    raise KeyError("Lady " + "Jessica")


@posix_only
@pytest.mark.parametrize("noticed", [False, True])
@pytest.mark.slow
async def test_a_job_is_done_although_every_idle_worker_has_died(pool, tmp_path, noticed):
    workers = await asyncio.gather(pool.run(meet, tmp_path), pool.run(meet, tmp_path))

    for pid in workers:
        os.kill(pid, signal.SIGKILL)
    while noticed and pool._pool.active:
        await asyncio.sleep(0.01)

    assert await pool.run(os.getpid) not in (*workers, os.getpid())


async def test_a_job_whose_worker_dies_is_tried_once_more(pool, tmp_path):
    assert await pool.run(die_once, tmp_path / "died") == "second try"
    with pytest.raises(OSError, match="Abnormal termination"):
        await pool.run(os._exit, 1)


@posix_only
async def test_half_an_answer_from_a_dying_worker_does_not_block_the_pool(pool, tmp_path):
    assert await pool.run(die_while_answering, tmp_path / "died") == "second try"


@pytest.mark.slow
async def test_a_job_that_always_kills_its_worker_does_not_fail_the_job_beside_it(pool, tmp_path):
    jobs = pool.run(always_die, tmp_path), pool.run(outlast_two_deaths, tmp_path)

    bad, good = await asyncio.gather(*jobs, return_exceptions=True)

    assert isinstance(bad, ProcessExpired) and good == "done"


@posix_only
async def test_a_job_too_large_for_the_pipe_is_done_although_its_pool_stops_while_it_is_sent(pool, tmp_path):
    workers = set(await asyncio.gather(pool.run(meet, tmp_path), pool.run(meet, tmp_path)))
    mark = tmp_path / "hung"
    hung = asyncio.ensure_future(pool.run(hang_once, mark))
    while not (mark.exists() and mark.read_text()):
        await asyncio.sleep(0.01)
    await asyncio.to_thread(wait_until_acknowledged)
    busy = int(mark.read_text())

    # The idle worker dies first, so that nobody reads the large job.
    os.kill((workers - {busy}).pop(), signal.SIGKILL)
    await asyncio.sleep(0.15)
    os.kill(busy, signal.SIGKILL)

    assert await asyncio.gather(hung, pool.run(len, bytes(200_000))) == ["second try", 200_000]


async def test_a_job_that_cannot_be_pickled_says_so(pool):
    with pytest.raises(TypeError, match="pickle"):
        await pool.run(id, (each for each in ()))


async def test_a_job_that_hangs_is_ended_and_the_next_one_runs():
    pool = WorkerPool(1, timeout=1)
    try:
        with pytest.raises(TimeoutError):
            await pool.run(time.sleep, 600)
        assert await pool.run(abs, -3) == 3
    finally:
        await pool.close()


async def test_a_failure_names_its_kind_and_place_but_never_its_text(pool):
    with pytest.raises(WorkerFailed, match=rf"KeyError at .*{Path(__file__).name}:\d+") as raised:
        await pool.run(show_a_hand)

    assert "Lady Jessica" not in "".join(traceback.format_exception(raised.value))


@posix_only
async def test_closing_ends_the_workers_and_their_jobs(pool, tmp_path):
    waiting = asyncio.ensure_future(pool.run(meet, tmp_path))
    while not (started := list(tmp_path.iterdir())):
        await asyncio.sleep(0.01)

    await pool.close()

    with pytest.raises(WorkerFailed, match="closed"):
        await waiting
    with pytest.raises(ProcessLookupError):
        os.kill(int(started[0].name), 0)


async def test_a_worker_draws_what_a_thread_does_whatever_folders_are_beside_it(tmp_path, monkeypatch):
    for name in ("data", "rules"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    # `python -m pytest` puts the current folder on the path, as the `turnpost` script does not.
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    table = Table(1, "clone-wars", 1, {}, 1, 1, 1, 1, 0, seats=[Seat(0, 1, "Ana")])
    view = rules.new_game("clone-wars", 1, "pool").view(None)
    pools = DrawingPool(processes=1), DrawingPool(processes=0)

    try:
        by_process, by_thread = [await each.draw(table, view, "board") for each in pools]
    finally:
        for each in pools:
            await each.close()

    assert by_process == by_thread and by_process.png.startswith(b"\x89PNG")
