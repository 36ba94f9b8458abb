"""Drawing the parts of the map that never change, and the storm over them."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from render.conquest import symbols
from render.conquest.map_geometry import (
    CENTRE,
    RADIUS,
    SECTOR_DEGREES,
    MapGeometry,
    TextRun,
    geometry_for,
    pixel,
    points_along,
)
from render.conquest.outlines import bearing
from render.conquest.placing import SPICE_SIZES, placing_for
from render.kit import SPRITES, TILES, Box, Canvas, Pen, Point, text
from render.kit.geometry import polar
from render.kit.palette import DUNE, GOLD, NIGHT, PAPER, RUST, SAND, SLATE, WATER, WHITE, Colour
from rules.conquest.pack.catalog import Catalog
from rules.conquest.pack.schema import SECTORS
from rules.conquest.state import LONGEST_STORM

SIZE = 1600
RING = 103.6
"""The radius, in map units, of the sector numbers."""

GROUND_COLOURS: dict[str, tuple[Colour, ...]] = {
    "sand": (SAND[12], DUNE[12], SAND[13], DUNE[11], SAND[11]),
    "rock": (SAND[6], SAND[5], SAND[7]),
    "stronghold": (RUST[3],),
    "polar": (WATER[14],),
}
GROUND_SYMBOLS = {"sand": "sand", "rock": "rock", "polar": "polar-sink"}
_BORDER = SAND[3]


def paint_planet(canvas: Canvas, catalog: Catalog) -> None:
    geometry = geometry_for(catalog)
    _stars(canvas)
    grounds, marks = ground_colours(geometry), _terrain_marks(geometry)
    for strip in Box(0, 0, SIZE, SIZE).rows(16):
        canvas.sketch(
            strip, partial(_draw_terrain, strip=strip, geometry=geometry, grounds=grounds, marks=marks)
        )
    canvas.shows(*GROUND_SYMBOLS.values())
    _sector_lines(canvas)
    _names(canvas, geometry, geometry.names)
    for land in geometry.board.territories.values():
        if land.spice_cell:
            site = placing_for(catalog).take_spot(land.spice_cell, [], SPICE_SIZES)
            canvas.icon(symbols.blow, site.pin or site.centre, 40, rim=False)
    for sector in range(1, SECTORS + 1):
        draw_sector(canvas, sector, pixel(SECTOR_DEGREES * (sector - 0.5), RING))


def draw_sector(canvas: Canvas, sector: int, centre: Point) -> None:
    canvas.shows("sector")
    canvas.text(str(sector), centre, 32, GOLD[12], "black", "centre")


def _stars(canvas: Canvas) -> None:
    rng = Random(10191)
    for _ in range(420):
        canvas.circle(
            (rng.randrange(SIZE), rng.randrange(SIZE)), rng.choice((1, 1, 2)), NIGHT[rng.randrange(3, 6)]
        )


@lru_cache(maxsize=4)
def ground_colours(geometry: MapGeometry) -> dict[str, Colour]:
    """A shade for each territory that none of its neighbours has, where the shades allow."""
    grounds: dict[str, Colour] = {}
    for territory, land in geometry.board.territories.items():
        used = {grounds.get(other) for other in geometry.board.borders(territory)}
        grounds[territory] = min(GROUND_COLOURS[land.kind], key=lambda shade: shade in used)
    return grounds


def _terrain_marks(geometry: MapGeometry) -> list[tuple[str, Point, float]]:
    """Crags and dunes, scattered clear of borders and names: territory, place and size."""
    busy = Image.new("L", (SIZE // 4, SIZE // 4))
    draw = ImageDraw.Draw(busy)
    for points in geometry.borders:
        draw.line([(x / 4, y / 4) for x, y in points], 255, 11)
    for x, y in geometry.letter_points:
        draw.ellipse((x / 4 - 8, y / 4 - 7, x / 4 + 8, y / 4 + 8), 255)
    rng, marks = Random(1965), []
    for row, y in enumerate(range(60, SIZE - 60, 30)):
        for x in range(60 + row % 2 * 24, SIZE - 60, 48):
            point = (x + rng.uniform(-11, 11), y + rng.uniform(-7, 7))
            if math.dist(point, CENTRE) < RADIUS - 26 and not busy.getpixel(
                (int(point[0] / 4), int(point[1] / 4))
            ):
                territory = geometry.owner(point)[0]
                kind = geometry.board.territories[territory].kind
                if kind in ("rock", "polar") or (kind == "sand" and rng.random() < 0.42):
                    marks.append((territory, point, rng.uniform(0.75, 1.2)))
    return marks


def _draw_terrain(
    pen: Pen,
    strip: Box,
    geometry: MapGeometry,
    grounds: dict[str, Colour],
    marks: list[tuple[str, Point, float]],
) -> None:
    def near(points: list[Point]) -> bool:
        return min(y for _, y in points) < strip.bottom + 20 and max(y for _, y in points) > strip.y - 20

    kinds = {territory: land.kind for territory, land in geometry.board.territories.items()}
    shapes = [(territory, points) for territory, points in geometry.shapes if near(points)]
    pen.circle(CENTRE, RADIUS + 54, NIGHT[3], GOLD[6], 3)
    pen.circle(CENTRE, RADIUS, SAND[11])
    for territory, points in shapes:
        pen.polygon(points, grounds[territory])
    # High ground casts a shadow on the sand.
    raised = [(territory, points) for territory, points in shapes if kinds[territory] != "sand"]
    for _, points in raised:
        pen.polygon([(x + 5, y + 8) for x, y in points], DUNE[9])
    for territory, points in raised:
        pen.polygon(points, grounds[territory])
    for territory, point, size in (mark for mark in marks if near([mark[1]])):
        draw_terrain_mark(pen.within(point, size), kinds[territory], grounds[territory])
    for points in filter(near, geometry.borders):
        pen.line(points, _BORDER, 3.4)
    for territory, points in raised:
        if kinds[territory] != "rock":
            pen.line(points, _BORDER, 10)
            pen.line(points, GOLD[11] if kinds[territory] == "stronghold" else WATER[11], 4.5)
    pen.circle(CENTRE, RADIUS + 4, None, GOLD[8], 6)
    for angle in range(0, 360, SECTOR_DEGREES):
        pen.line([pixel(angle, 100.4), pixel(angle, 107)], GOLD[6], 3)


def draw_terrain_mark(mark: Pen, kind: str, ground: Colour) -> None:
    """A crag, a patch of ice or a dune."""
    if kind == "rock":
        mark.polygon([(-17, 9), (-3, -13), (4, -4), (8, -8), (18, 9)], SAND[4])
        mark.polygon([(-17, 9), (-3, -13), (-2, -2), (-6, 9)], SAND[8])
    elif kind == "polar":
        mark.polygon([(-18, 6), (-6, -8), (12, -6), (19, 7), (2, 11)], WATER[13])
    else:
        shade = DUNE[10] if ground in (DUNE[11], SAND[11]) else DUNE[11]
        mark.path("M-20 4 Q-8 2 0 -6 Q8 3 21 5 Q8 7 1 0 Q-8 5 -20 4", shade)


def _sector_lines(canvas: Canvas) -> None:
    lines = Image.new("L", (2 * SIZE, 2 * SIZE))
    draw = ImageDraw.Draw(lines)
    for angle in range(0, 360, SECTOR_DEGREES):
        for radius in range(16, 100, 2):
            ends = (pixel(angle, radius), pixel(angle, radius + 1.15))
            draw.line([(2 * x, 2 * y) for x, y in ends], 150, 5)
    # Dark on sand and light on rock.
    contrast = (
        canvas.image.crop((0, 0, SIZE, SIZE)).convert("L").point(lambda grey: 30 if grey > 140 else 235)
    )
    canvas.image.paste(contrast.convert("RGB"), (0, 0), lines.reduce(2))


def _names(canvas: Canvas, geometry: MapGeometry, territories: Iterable[str]) -> None:
    grounds = ground_colours(geometry)
    for territory in sorted(territories):
        light = geometry.board.territories[territory].kind in ("rock", "stronghold")
        _write(canvas, geometry.names[territory], PAPER if light else SAND[2], grounds[territory])


def rewrite_names(canvas: Canvas, catalog: Catalog, near: list[Point]) -> None:
    """Write again the names that a mark at these points may have touched."""
    geometry = geometry_for(catalog)
    touched = [
        territory
        for territory, runs in geometry.names.items()
        if any(math.dist(run.centre, point) < 80 + 8 * len(run.text) for run in runs for point in near)
    ]
    _names(canvas, geometry, touched)


class _Stencil(NamedTuple):
    image: Image.Image
    halo: Image.Image
    corner: tuple[int, int]


@SPRITES.keep
def _stencil(run: TextRun) -> _Stencil:
    """Lettered at twice the size, so that it stays sharp when turned."""
    mask, left, top = text.lettering(run.text, 2 * run.size, "bold")
    side = 4 * (max(mask.width, 2 * run.size) // 4 + 14)
    sheet = Image.new("L", (side, side))
    start = (side - text.measure(run.text, 2 * run.size)) // 2
    sheet.paste(mask, (start + left, side // 2 + round(run.size * 0.66) + top))
    x, y = run.centre
    nudge = (round(2 * (x % 1)), round(2 * (y % 1)))
    turned = sheet.rotate(-run.turn, Image.Resampling.BILINEAR, translate=nudge).reduce(2)
    west, north, east, south = turned.getbbox() or (0, 0, 1, 1)
    turned = turned.crop((west - 3, north - 3, east + 3, south + 3))
    corner = (int(x) - side // 4 + west - 3, int(y) - side // 4 + north - 3)
    return _Stencil(turned, turned.filter(ImageFilter.MaxFilter(5)), corner)


def _write(canvas: Canvas, runs: list[TextRun], colour: Colour, ground: Colour) -> None:
    """On a halo of its ground, so that no line runs through it."""
    stencils = [_stencil(run) for run in runs]
    for stencil in stencils:
        canvas.image.paste(ground, stencil.corner, stencil.halo)
    for stencil in stencils:
        canvas.image.paste(colour, stencil.corner, stencil.image)


def paint_storm(canvas: Canvas, catalog: Catalog, sector: int, moves_again: bool) -> None:
    """A translucent overlay on the storm's sector, and arrows on the rim of those that it can reach next."""
    start, inner = SECTOR_DEGREES * (sector - 1), catalog.outlines.polar_radius
    middle = start + SECTOR_DEGREES / 2
    outline = wedge(start, inner, 100)
    left, top = (int(min(point[axis] for point in outline)) - 6 for axis in (0, 1))
    canvas.paste(_storm_overlay(inner, start, left, top), (left, top))
    # The names that it covers are written again on top, to stay readable.
    geometry = geometry_for(catalog)
    _names(canvas, geometry, _names_touching(geometry, sector))
    for offset in (-6, 6):
        canvas.icon(symbols.storm, pixel(middle + offset, RING - 0.6), 48)
    canvas.circle(pixel(middle, RING), 26, None, WHITE, 3)
    for ahead in range(1, LONGEST_STORM + 1) if moves_again else ():
        angle = middle + SECTOR_DEGREES * ahead - 5
        draw_storm_reach(canvas, pixel(angle, RING), angle)


def draw_storm_reach(canvas: Canvas, centre: Point, angle: float) -> None:
    canvas.shows("storm-reach")
    canvas.paste(_chevron(angle % 360), (centre[0] - 16, centre[1] - 16))


@lru_cache(maxsize=2 * SECTORS)
def _names_touching(geometry: MapGeometry, sector: int) -> list[str]:
    def touches(run: TextRun) -> bool:
        edge = (
            polar(letter, run.size, turn) for letter in points_along(run)[::2] for turn in range(0, 360, 90)
        )
        return any(geometry.owner(point)[1] == sector for point in edge)

    return [territory for territory, runs in geometry.names.items() if any(map(touches, runs))]


def wedge(start: int, inner: float, outer: float) -> list[Point]:
    steps = range(0, SECTOR_DEGREES + 1, 2)
    return [
        *(pixel(start + step, outer) for step in steps),
        *(pixel(start + step, inner) for step in steps[::-1]),
    ]


@TILES.keep
def _storm_overlay(inner: int, start: int, left: int, top: int) -> Image.Image:
    outline = wedge(start, inner, 100)
    right, bottom = (int(max(point[axis] for point in outline)) + 6 for axis in (0, 1))
    sheet = Pen(right - left, bottom - top, detail=2)
    pen = sheet.within((-left, -top))
    pen.polygon(outline, (*SLATE[7], 110))
    rng = Random(start)
    for radius in range(inner + 5, 99, 3):
        first = rng.uniform(1, 10)
        gust = [
            pixel(start + first + step, radius + 0.5 * math.sin(step / 1.5))
            for step in range(rng.randrange(5, 10))
        ]
        pen.line(gust, (*SLATE[14], 150), 3)
    pen.polygon(outline, None, SLATE[2], 9)
    pen.polygon(outline, None, WHITE, 4)
    return sheet.finish()


@SPRITES.keep
def _chevron(angle: float) -> Image.Image:
    pen, heading = Pen(32, 32), bearing(angle) - 90
    pen.line(
        [polar((16, 16), 12, heading - 115), polar((16, 16), 7, heading), polar((16, 16), 12, heading + 115)],
        SLATE[12],
        5,
    )
    return pen.finish()
