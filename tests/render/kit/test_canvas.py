import io
import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations
from random import Random

import pytest
from PIL import Image

from render.kit import PLAYERS, Box, Canvas, icons, palette, widgets
from render.kit.cache import LAYERS, PATCHES, Cache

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


def scatter(canvas, rng):
    """Marks of every kind, some of them overlapping and some running off the edges."""
    tile = Canvas(50, 40, palette.BLUE[5])
    widgets.round_off(tile, 8)
    for _ in range(6):
        at, colour = (rng.randrange(-20, 620), rng.randrange(-20, 420)), rng.choice(palette.COLOURS)
        near = (at[0] + rng.randrange(-40, 40), at[1] + rng.randrange(-40, 40))
        rng.choice(
            (
                partial(canvas.box, Box(*at, 70, 50), colour, 12, palette.INK, 3),
                partial(canvas.circle, at, 25, colour, palette.WHITE, 5),
                partial(canvas.line, [at, near], colour, 4),
                partial(canvas.place, tile, at, 8),
                partial(canvas.fill, Box(*at, 30, 90), colour),
            )
        )()
        canvas.text("Tabr", near, colour=colour, halo=palette.INK)
        canvas.icon(icons.water, at, 40)


def test_a_layer_drawn_in_patches_has_the_pixels_of_one_drawn_whole():
    def paint():
        canvas = Canvas(600, 400, palette.SAND[8])
        canvas.circle((300, 200), 150, palette.RUST[4])
        return canvas

    key = object()
    for seed in [*range(15), *range(5)]:
        patched, whole = Canvas.layer(key, paint), Canvas.layer(key, paint)
        assert whole.image.mode == "RGB"
        scatter(patched, Random(seed))
        scatter(whole, Random(seed))
        assert patched.picture("a.png", "") == whole.picture("a.png", "")


def test_a_patch_is_drawn_once_but_never_shown_on_another_background():
    def drawn(ground):
        canvas = Canvas.layer(("patches", ground), lambda: Canvas(100, 100, ground))
        canvas.icon(icons.water, (50, 50), 60)
        return opened(canvas.picture("a.png", "").png).convert("RGB")

    PATCHES.clear()
    first, used = drawn(palette.RED[5]), PATCHES.used
    assert drawn(palette.RED[5]) == first
    assert PATCHES.used == used > 0
    assert drawn(palette.GREEN[5]).getpixel((22, 22)) == palette.GREEN[5]
