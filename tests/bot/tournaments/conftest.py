import io

import pytest
from PIL import Image

from render import Picture


@pytest.fixture
def club(club, monkeypatch):
    """Standings are one pixel with their rows as alt text. Recaps have no charts. Sending is not paced."""
    pixel = io.BytesIO()
    Image.new("L", (1, 1)).save(pixel, "PNG")

    def draw(title, subtitle, rows, cut, champion, page):
        return Picture(
            "standings.png", pixel.getvalue(), ", ".join(f"{r.name.shown} {r.points}" for r in rows)
        )

    monkeypatch.setattr("bot.panels.tournaments.standings.draw_standings", draw)
    monkeypatch.setattr("render.recap.summary.pictures", lambda *arguments: [])
    monkeypatch.setattr("bot.ops.rate_limits.TokenBucket.spend", lambda self: 0)
    with club.reading():
        yield club
