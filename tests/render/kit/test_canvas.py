import io
import math
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from PIL import Image

from render.kit import PLAYERS, Box, Canvas, icons, palette
from render.kit.cache import LAYERS, Cache

# Approximations of full dichromacy, on linear RGB.
SIGHT = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def opened(png):
    return Image.open(io.BytesIO(png))


def test_every_palette_colour_survives_encoding_exactly():
    canvas = Canvas(256, 1)
    for x, colour in enumerate(palette.COLOURS):
        canvas.fill(Box(x, 0, 1, 1), colour)
    assert opened(canvas.picture("a.png", "").png).convert("RGB").tobytes() == canvas.image.tobytes()


@pytest.mark.parametrize("sight", SIGHT)
def test_player_colours_stay_apart_for_colour_blind_players(sight):
    def seen(colour):
        linear = [(part / 255) ** 2.2 for part in colour]
        mixed = (sum(weight * part for weight, part in zip(row, linear, strict=True)) for row in SIGHT[sight])
        return [255 * min(1, max(0, part)) ** (1 / 2.2) for part in mixed]

    assert min(math.dist(seen(a.colour), seen(b.colour)) for a, b in combinations(PLAYERS, 2)) > 55
    assert len({player.shape for player in PLAYERS}) == 6


def test_a_layer_is_painted_once_and_drawing_on_it_leaves_it_clean():
    painted = []

    def paint():
        painted.append(1)
        return Canvas(20, 20, palette.RED[5])

    key = object()
    Canvas.layer(key, paint).fill(Box(0, 0, 20, 20), palette.WHITE)
    assert Canvas.layer(key, paint).image.getpixel((5, 5)) == palette.RED[5]
    LAYERS.clear()
    assert Canvas.layer(key, paint).image.getpixel((5, 5)) == palette.RED[5]
    assert painted == [1]


def test_a_cache_drops_what_was_used_longest_ago():
    cache, made = Cache(100_000), []

    @cache.keep
    def tile(number):
        made.append(number)
        return Image.new("RGB", (100, 100))

    for number in (1, 2, 1, 3, 1, 2):
        tile(number)
    assert made == [1, 2, 3, 2]
    assert cache.used <= cache.limit


def test_threads_draw_the_same_picture():
    def draw(size):
        canvas = Canvas(300, 100)
        canvas.text("Sietch Tabr", (90, 50), size)
        canvas.icon(icons.water, (40, 50), size)
        return canvas.picture("a.png", "").png

    sizes = [25, 27, 29, 31] * 6
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw, sizes)) == [draw(size) for size in sizes]


def test_long_alt_text_is_cut_at_a_word():
    alt = Canvas(4, 4).picture("a.png", "melange " * 400).alt
    assert len(alt) <= 1024
    assert alt.endswith("melange…")
