import pytest

from render.imperium.cards import illustration
from render.kit import TILES


@pytest.fixture
def no_illustrations(monkeypatch):
    """Illustrations take most of a card's time and hold no text."""
    monkeypatch.setattr(illustration, "paint_illustration", lambda *arguments: None)
    yield
    TILES.clear()
