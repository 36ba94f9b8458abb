import gc
import io
import itertools
import logging
import pickle
from types import SimpleNamespace

import pytest
from PIL import Image


@pytest.fixture(autouse=True)
def fixed_seeds(monkeypatch):
    seeds = itertools.count(1)
    fake = SimpleNamespace(token_hex=lambda size: f"{next(seeds):0{2 * size}x}")
    monkeypatch.setattr("bot.tables.lobby.lobbies.secrets", fake)


@pytest.fixture
def quick_simulation(monkeypatch):
    """SimCord copies each message several times and keeps them all. Both can be done more cheaply."""
    monkeypatch.setattr("simcord.components.deepcopy", lambda data: pickle.loads(pickle.dumps(data)))
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture
async def club(tmp_path, fixed_seeds, quick_pictures, quick_simulation, caplog):
    """The test fails if the bot logs an error, unless it sets `club.expects_errors`."""
    from tests.bot.club import open_club

    async with open_club(tmp_path / "games.db") as club:
        club.expects_errors = False
        yield club
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert club.expects_errors or not errors


@pytest.fixture
def real_pictures(monkeypatch, quick_pictures):
    """For a test that is about the pictures themselves."""
    for name, real in quick_pictures.items():
        monkeypatch.setattr(name, real)


@pytest.fixture
def quick_pictures(monkeypatch):
    """Drawing is most of a test's cost. This picture is one pixel; its alt text says whose view it shows."""
    import render

    pixel = io.BytesIO()
    Image.new("L", (1, 1)).save(pixel, "PNG")

    def draw(view, subject="board", names=None, before=None):
        alt = f"{subject} as seen by seat {view.seat}"
        # With a symbol, so that its message has a *Key* button as a real one does.
        return render.Picture(f"{subject}.png", pixel.getvalue(), alt, drawn=frozenset({"changed"}))

    def draw_question(view, asked, names):
        return draw(view, render.question_subject(view, asked))

    real = {"render.draw": render.draw, "render.draw_question": render.draw_question}
    monkeypatch.setattr("render.draw", draw)
    monkeypatch.setattr("render.draw_question", draw_question)
    return real


@pytest.fixture
def many_reads(club):
    with club.reading():
        yield
