"""Each game's emojis, as Discord wants them."""

import io
import re
import subprocess
import sys

import pytest
from PIL import Image

import rules
from render import emojis


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_name_means_one_icon_in_every_game(game):
    listed = emojis.for_game(game)

    assert len({emoji.name for emoji in listed}) == len(listed)
    for emoji in listed:
        assert re.fullmatch("[a-z_]{1,25}", emoji.name) and emoji.meaning
        assert emoji.icon == emojis.by_name()[emoji.name].icon
        assert emoji.instead_of or emoji.beside
        assert re.compile(f"{emoji.instead_of}|{emoji.beside}").groups == 0


def test_each_is_a_different_drawing_that_fills_a_clear_square():
    drawings = [emojis.draw(name) for name in emojis.by_name()]

    assert len({drawing.digest for drawing in drawings}) == len(drawings)
    for drawing in drawings:
        image = Image.open(io.BytesIO(drawing.png))
        left, top, right, bottom = image.getchannel("A").getbbox()
        assert image.size == (128, 128) and image.getpixel((0, 0))[3] == 0
        assert max(right - left, bottom - top) >= 100


@pytest.mark.slow
def test_listing_them_loads_no_font_and_draws_nothing():
    program = (
        "from PIL import Image, ImageFont\n"
        "Image.new = ImageFont.truetype = ImageFont.FreeTypeFont.__init__ = None\n"
        "from render import emojis\n"
        "assert emojis.by_name() and emojis.source_digest()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
