"""Drawing a planet, and the stars behind the map."""

import math
from functools import lru_cache
from random import Random

from render.kit import Canvas, Icon, Pen, Point
from render.kit.geometry import polar, starred
from render.kit.palette import (
    BLUE,
    DUNE,
    GOLD,
    GREEN,
    GREY,
    OLIVE,
    PINK,
    PLUM,
    RED,
    RUST,
    SAND,
    SLATE,
    SPICE,
    TEAL,
    VIOLET,
    WATER,
    Colour,
)
from render.kit.pen import ERASE

SPACE = SLATE[0]

_LOOKS: dict[str, tuple[Colour, Colour, str]] = {
    "alderaan": (WATER[7], GREEN[9], "lands"),
    "anaxes": (SLATE[7], RUST[8], "lands"),
    "cato-neimoidia": (OLIVE[8], SAND[11], "bands"),
    "christophsis": (TEAL[7], TEAL[11], "craters"),
    "corellia": (BLUE[6], OLIVE[9], "lands"),
    "coruscant": (SLATE[5], GOLD[11], "city"),
    "dathomir": (RED[4], RUST[7], "bands"),
    "felucia": (GREEN[7], PINK[9], "lands"),
    "geonosis": (DUNE[7], RUST[5], "craters"),
    "ilum": (SLATE[12], WATER[10], "lands"),
    "kamino": (WATER[5], SLATE[10], "bands"),
    "kashyyyk": (TEAL[6], GREEN[7], "lands"),
    "lola-sayu": (VIOLET[4], GOLD[10], "lands"),
    "malastare": (OLIVE[7], PLUM[6], "lands"),
    "mandalore": (SAND[10], GREY[8], "craters"),
    "mon-cala": (BLUE[7], WATER[10], "bands"),
    "mygeeto": (GREY[9], SLATE[12], "craters"),
    "naboo": (BLUE[7], GREEN[9], "lands"),
    "nal-hutta": (OLIVE[6], GOLD[8], "bands"),
    "oba-diah": (TEAL[4], GREY[7], "craters"),
    "onderon": (GREEN[6], SAND[9], "lands"),
    "raxus": (WATER[6], DUNE[9], "lands"),
    "ryloth": (DUNE[8], RUST[6], "lands"),
    "saleucami": (SAND[8], OLIVE[6], "craters"),
    "serenno": (TEAL[5], OLIVE[9], "lands"),
    "sullust": (GREY[4], SPICE[8], "lands"),
    "tatooine": (DUNE[11], DUNE[9], "bands"),
    "toydaria": (GREEN[6], PLUM[8], "bands"),
    "umbara": (VIOLET[3], VIOLET[7], "bands"),
    "utapau": (OLIVE[9], OLIVE[5], "craters"),
}


@lru_cache(maxsize=128)
def _globe(planet: str) -> Icon:
    ground, mark, style = _LOOKS.get(planet) or Random(planet).choice(list(_LOOKS.values()))

    def draw(pen: Pen) -> None:
        rng = Random(planet)
        pen.circle((50, 50), 50, ground)
        for step in range(6):
            centre = polar((50, 50), rng.uniform(14, 44), step * 60 + rng.uniform(-20, 20))
            if style == "bands":
                y, sway = 6 + step * 17 + rng.uniform(-3, 3), rng.uniform(4, 12)
                pen.path(f"M0 {y + 6} C30 {y + sway + 6} 60 {y - 2} 100 {y}", None, mark, rng.uniform(3, 9))
            elif style == "craters":
                pen.circle(centre, rng.uniform(5, 12), mark)
            elif style == "city":
                pen.circle(centre, rng.uniform(9, 20), None, mark, 1.6)
                pen.line([centre, polar(centre, 30, step * 75)], mark, 1.4)
                pen.circle(centre, 3, mark)
            else:
                for _ in range(5):
                    spot = (centre[0] + rng.uniform(-12, 12), centre[1] + rng.uniform(-6, 6))
                    pen.ellipse(spot, rng.uniform(5, 12), rng.uniform(3, 6), mark)
        pen.circle((50, 50), 90, None, ERASE, 40)

    return draw


def _night_side(pen: Pen) -> None:
    pen.circle((50, 50), 50, (*SPACE, 130))
    pen.circle((41, 41), 52, (*SPACE, 60))
    pen.circle((35, 35), 48, ERASE)
    pen.circle((50, 50), 90, None, ERASE, 40)


def draw_planet(canvas: Canvas, planet: str, centre: Point, radius: int) -> None:
    canvas.circle(centre, radius + max(3, radius // 14), SLATE[5])
    canvas.icon(_globe(planet), centre, 2 * radius, rim=False)
    canvas.icon(_night_side, centre, 2 * radius, rim=False)


def _sparkle(pen: Pen) -> None:
    pen.polygon(starred((50, 50), 50, 11, 4), SLATE[11])


DECORATION = (_globe(""), _night_side, _sparkle)
"""Icons that a key need not explain. Every globe goes by one name."""


def stars(canvas: Canvas, seed: str, one_in: int = 4200) -> None:
    rng, (width, height) = Random(seed), canvas.image.size
    for count in range(width * height // one_in):
        at = (rng.uniform(12, width - 12), rng.uniform(12, height - 12))
        if count % 24:
            canvas.circle(at, rng.choice((1, 1, 1, 2)), SLATE[rng.randint(4, 9)])
        else:
            canvas.icon(_sparkle, at, 16, rim=False)


def backdrop(width: int, height: int) -> Canvas:
    """Spiral arms in two quiet shades, so that pieces stand out against them."""
    canvas = Canvas(width, height, SPACE)

    def at(radius: float, turn: float) -> Point:
        x, y = radius * math.cos(turn), 0.6 * radius * math.sin(turn)
        return width * (0.5 + 0.5 * (x + 0.18 * y)), height * 0.5 + width * 0.5 * (y - 0.1 * x)

    def draw(pen: Pen) -> None:
        for colour, breadth, core in ((BLUE[0], 0.55, 0.38), (BLUE[1], 0.2, 0.24)):
            for arm in range(4):
                path = [(step / 60, arm * math.pi / 2 + 3.4 * (step / 60) ** 0.8) for step in range(61)]
                edges = [
                    [at(1.25 * along, turn + side * breadth * (1 - along**2)) for along, turn in path]
                    for side in (-1, 1)
                ]
                pen.polygon(edges[0] + edges[1][::-1], colour)
            pen.polygon([at(core, step * math.pi / 30) for step in range(60)], colour)

    canvas.sketch(canvas.bounds, draw)
    stars(canvas, "galaxy")
    return canvas
