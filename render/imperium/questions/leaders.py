"""The Leaders on offer: a portrait, a name and how complex each is, with its Signet Ring if there is room."""

from collections.abc import Sequence

from render.imperium.cards import illustration
from render.imperium.icons import effect_icons, pieces
from render.imperium.questions.sheet import GAP, ICON, TALLEST, TYPE, WIDTH
from render.imperium.scene import Scene
from render.kit import TILES, Box, Canvas, Point
from render.kit.flow import Run, Symbol, Word, fits, flow
from render.kit.palette import GOLD, PAPER, PLUM
from render.kit.text import Weight, block_height, measure
from render.kit.widgets import RADIUS, round_off
from rules.imperium.pack.catalog import Catalog

_HALF = (WIDTH - 3 * GAP) // 2
_ROOMY = 124
"""The least height of a tile with icons under the name."""
_LEAST_PORTRAIT = 48
"""With so many Leaders that the tiles are lower, portraits would only make the file too large."""
_PIPS = 3
"""A Leader who is more complex has more."""


def draw_leaders(scene: Scene, keys: Sequence[str]) -> Canvas:
    rows = (len(keys) + 1) // 2
    step = max(50, min(168, (TALLEST - GAP) // rows))
    canvas = Canvas(WIDTH, rows * step + GAP + 2)
    for place, key in enumerate(keys):
        row, column = divmod(place, 2)
        canvas.place(_tile(scene.catalog, key, step - 6), (GAP + column * (_HALF + GAP), GAP + row * step))
    return canvas


@TILES.keep
def _tile(catalog: Catalog, key: str, height: int) -> Canvas:
    leader, roomy = catalog.leaders[key], height >= _ROOMY
    canvas = Canvas(_HALF, height, PLUM[3])
    # A long name takes its room from the portrait.
    two_lines = height >= block_height(2, TYPE) + 8
    spare = _HALF - 34 - (0 if two_lines else measure(leader.name, TYPE))
    widest = min(height, 112, spare) if height >= _LEAST_PORTRAIT else 0
    portrait, rest = canvas.bounds.split_left(max(0, widest))
    if portrait.width >= 24:
        art = Canvas(portrait.width, height)
        illustration.paint_portrait(art, leader.name)
        canvas.place(art, (0, 0))
    draw_complexity(canvas, leader.complexity, (_HALF - 13, height // 2), height)
    name = Box(rest.x + 10, 4, rest.width - 34, height - 8)
    if roomy:
        above, below = name.split_top(name.height - ICON - 6)
        signet = _signet(catalog, key)
        one_line = measure(leader.name, TYPE) <= name.width
        if signet and fits([signet], below, ICON) and (one_line or above.height >= 76):
            flow(canvas, [signet], below, ICON, align="left", least=ICON)
            name = above
        canvas.paragraph(leader.name, name, 40, PAPER, "bold", middle=True, least=TYPE)
    elif two_lines:
        canvas.paragraph(leader.name, name, TYPE + 2, PAPER, "bold", middle=True, least=TYPE)
    else:
        weight: Weight = "bold" if measure(leader.name, TYPE) <= name.width else "regular"
        canvas.text(leader.name, (name.x, height / 2), TYPE + 2, PAPER, weight, width=name.width, least=TYPE)
    canvas.box(canvas.bounds, None, RADIUS - 4, PLUM[6])
    round_off(canvas, RADIUS - 4)
    return canvas


def draw_complexity(canvas: Canvas, complexity: int, middle: Point, height: int) -> None:
    canvas.shows("complexity")
    pips = max(_PIPS, complexity)
    step = min(15, height // pips)
    for pip in range(pips):
        centre = (middle[0], middle[1] + step * ((pips - 1) / 2 - pip))
        canvas.circle(centre, min(6, step // 2), GOLD[11] if pip < complexity else PLUM[1])


def _signet(catalog: Catalog, key: str) -> Run:
    """Empty unless icons can say all of it."""
    runs = effect_icons.runs(catalog, catalog.leaders[key].signet, inline=True)
    tokens = tuple(token for run in runs for token in run)
    if not tokens or any(isinstance(token, Word) and token.text not in ("or", "+") for token in tokens):
        return ()
    return Symbol(pieces.signet, scale=0.6), *tokens


def describe_leaders(scene: Scene, keys: Sequence[str]) -> str:
    leaders = [scene.catalog.leaders[key] for key in keys]
    listed = ", ".join(f"{leader.name} ({leader.complexity})" for leader in leaders)
    most = max(_PIPS, *(leader.complexity for leader in leaders))
    return f"The Leaders on offer, each with its complexity from 1 to {most}: {listed}."
