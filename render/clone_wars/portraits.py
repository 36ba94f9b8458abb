"""Flat busts of the Jedi, villains and Allies, each on a square of 100 units."""

from functools import cache

from render.kit import Icon, Pen
from render.kit.geometry import regular
from render.kit.palette import (
    BLUE,
    DUNE,
    GOLD,
    GREEN,
    GREY,
    INK,
    NIGHT,
    OLIVE,
    PLUM,
    RED,
    RUST,
    SAND,
    SLATE,
    SPICE,
    VIOLET,
    WATER,
    WHITE,
    Colour,
    Ramp,
)
from render.kit.pen import ERASE

_FACE = "M50 17 C66 17 70 30 69 44 C68 60 59 72 50 72 C41 72 32 60 31 44 C30 30 34 17 50 17 Z"
_FACE_SHADE = "M58 18 C68 22 70 32 69 44 C68 60 59 72 50 72 C60 62 66 40 58 18 Z"
_BEARD = "M31 46 C33 68 42 79 50 79 C58 79 67 68 69 46 C66 56 62 58 58 56 Q50 52 42 56 C38 58 34 56 31 46 Z"
_SHORT_HAIR = (
    "M30 44 C24 18 38 11 52 11 C68 11 76 22 70 44 C68 34 66 30 62 26 C52 30 42 28 37 26 C33 32 32 36 30 44 Z"
)


def _shoulders(pen: Pen, robe: Ramp, shade: int, collar: Colour) -> None:
    pen.path("M8 100 C10 84 24 79 40 73 H60 C76 79 90 84 92 100 Z", robe[shade])
    pen.path("M34 75 L42 70 H58 L66 75 L56 100 H44 Z", collar)


def _face(pen: Pen, skin: Ramp, shade: int, eyes: Colour = INK, frown: float = 0) -> None:
    pen.path("M42 62 H58 V76 L50 86 L42 76 Z", skin[shade - 2])
    pen.path(_FACE, skin[shade])
    pen.path(_FACE_SHADE, skin[shade - 1])
    for side in (-1, 1):
        pen.ellipse((50 + side * 8.5, 44), 3, 2.1, eyes)
        pen.line(
            [(50 + side * 4.5, 39 + frown), (50 + side * 13, 38.5 - frown)], skin[max(0, shade - 6)], 1.8
        )
    pen.path("M50 46 L47.5 54 H52.5 Z", skin[shade - 2])
    pen.line([(45.5, 61), (54.5, 61)], skin[shade - 5], 1.6)


def _aayla(pen: Pen) -> None:
    _shoulders(pen, RUST, 4, WATER[8])
    for side in (-1, 1):
        tail = "M{0} 14 C{1} 10 {2} 34 {3} 58 C{4} 76 {1} 88 {4} 100 C{5} 84 {6} 60 {5} 40 Z"
        pen.path(tail.format(*(50 + side * x for x in (4, 30, 34, 31, 27, 17, 20))), WATER[7])
    _face(pen, WATER, 10)
    pen.path("M29 46 C26 20 38 13 50 13 C62 13 74 20 71 46 L66 32 Q50 24 34 32 Z", RUST[4])


def _ahsoka(pen: Pen) -> None:
    _shoulders(pen, RED, 4, RED[3])
    for side in (-1, 1):
        horn = "M50 16 Q{0} 14 {1} 1 C{2} 18 {3} 44 {4} 64 Q{5} 84 {6} 98 Q{7} 70 50 50 Z"
        pen.path(horn.format(*(50 + side * x for x in (14, 22, 33, 33, 30, 28, 20, 12))), GREY[14])
        for y, inner, outer in ((15, 15, 27), (34, 18, 31), (53, 17, 31), (72, 15, 28)):
            left, right = 50 + side * inner, 50 + side * outer
            pen.polygon([(left, y + 4), (right, y), (right, y + 7), (left, y + 9)], BLUE[6])
    _face(pen, SPICE, 9, BLUE[4])
    pen.path("M36 33 L43 28 L47 35 L42 33 Z M64 33 L57 28 L53 35 L58 33 Z", WHITE)
    pen.path("M34 49 L43 52 L38 57 Z M66 49 L57 52 L62 57 Z", WHITE)


def _anakin(pen: Pen) -> None:
    pen.path("M26 62 C18 24 32 9 50 9 C70 9 82 24 74 62 Z", DUNE[3])
    _shoulders(pen, SLATE, 2, RED[3])
    _face(pen, DUNE, 12, BLUE[4], 1)
    pen.path("M29 48 C24 20 36 12 52 12 C68 12 76 22 71 48 L64 28 L56 33 L54 26 L42 34 L40 28 Z", DUNE[4])
    pen.line([(37, 36), (37, 51)], RED[8], 1.2)


def _luminara(pen: Pen) -> None:
    _shoulders(pen, NIGHT, 3, RUST[4])
    pen.path("M50 6 C66 6 84 10 88 22 C84 44 78 70 70 90 H30 C22 70 16 44 12 22 C16 10 34 6 50 6 Z", NIGHT[2])
    _face(pen, OLIVE, 11, BLUE[5])
    pen.path("M28 38 C28 18 38 13 50 13 C62 13 72 18 72 38 Q50 24 28 38 Z", NIGHT[3])
    pen.path("M30 34 Q50 22 70 34", None, GOLD[9], 2.5)
    for y in (65, 69):
        pen.polygon(regular((50, y), 2.6, 4), INK)


def _mace(pen: Pen) -> None:
    _shoulders(pen, DUNE, 4, SAND[12])
    for x in (30, 70):
        pen.ellipse((x, 46), 3.5, 6, RUST[5])
    _face(pen, RUST, 6, INK, 1.6)


def _obi_wan(pen: Pen) -> None:
    _shoulders(pen, SAND, 12, SAND[9])
    _face(pen, DUNE, 12, SLATE[4])
    pen.path(_SHORT_HAIR, DUNE[6])
    pen.path(_BEARD, DUNE[6])
    pen.line([(46, 62), (54, 62)], DUNE[11], 2)


def _yoda(pen: Pen) -> None:
    _shoulders(pen, SAND, 10, RUST[4])
    pen.path("M30 40 Q14 36 1 34 Q10 56 30 58 Z M70 40 Q86 36 99 34 Q90 56 70 58 Z", GREEN[8])
    pen.path("M28 45 L10 40 Q18 52 28 53 Z M72 45 L90 40 Q82 52 72 53 Z", OLIVE[6])
    pen.path(
        "M50 22 C70 22 76 36 75 52 C74 68 62 77 50 77 C38 77 26 68 25 52 C24 36 30 22 50 22 Z", GREEN[10]
    )
    for side in (-1, 1):
        pen.ellipse((50 + side * 11, 50), 6, 3.8, SAND[13])
        pen.circle((50 + side * 11, 50), 3, INK)
        pen.line([(50 + side * 5, 45), (50 + side * 17, 45.5)], GREEN[6], 2)
    pen.path("M40 31 Q50 28 60 31 M37 37 Q50 33 63 37 M42 67 Q50 64 58 67", None, GREEN[6], 1.6)
    pen.ellipse((50, 57), 4, 2.4, GREEN[7])


def _ventress(pen: Pen) -> None:
    _shoulders(pen, VIOLET, 2, NIGHT[4])
    _face(pen, SLATE, 14, INK, 2.4)
    pen.path(
        "M37 24 L41 32 M63 24 L59 32 M33 33 L37 35 M67 33 L63 35",
        None,
        VIOLET[5],
        2,
    )
    pen.path("M34 40 L46 44 L39 48 Z M66 40 L54 44 L61 48 Z", VIOLET[2])
    pen.ellipse((50, 61), 5, 2.4, PLUM[5])


def _grievous(pen: Pen) -> None:
    _shoulders(pen, SLATE, 5, NIGHT[2])
    pen.path("M20 16 L34 34 V62 L24 54 Z M80 16 L66 34 V62 L76 54 Z", SAND[10])
    pen.path(
        "M50 10 C66 10 70 26 69 42 L61 60 L60 86 L55 76 H45 L40 86 L39 60 L31 42 C30 26 34 10 50 10 Z",
        SAND[14],
    )
    pen.path("M33 36 L48 42 L45 51 L36 47 Z M67 36 L52 42 L55 51 L64 47 Z", RED[2])
    for x in (41, 59):
        pen.circle((x, 44), 2.8, GOLD[12])
    pen.path("M45 14 V32 M55 14 V32 M42 52 L44 62 M58 52 L56 62", None, SAND[7], 1.6)
    pen.box((45, 65, 10, 10), NIGHT[3], 2)


def _maul(pen: Pen) -> None:
    _shoulders(pen, NIGHT, 3, NIGHT[1])
    for x, y in ((33, 29), (40, 21), (50, 18), (60, 21), (67, 29)):
        pen.polygon([(x - 3.5, y + 2), (x + (x - 50) * 0.3, y - 11), (x + 3.5, y + 2)], SAND[12])
    _face(pen, RED, 8)
    pen.path("M32 36 L47 41 L45 50 L38 62 L34 50 Z M68 36 L53 41 L55 50 L62 62 L66 50 Z", INK)
    pen.path("M50 19 L55 28 L50 39 L45 28 Z M44 58 H56 L54 70 H46 Z M50 47 L46 55 H54 Z", INK)
    for x in (41, 59):
        pen.circle((x, 44), 2.8, GOLD[12])


def _dooku(pen: Pen) -> None:
    _shoulders(pen, RUST, 3, NIGHT[1])
    _face(pen, DUNE, 12, INK, 2.2)
    pen.path("M30 46 C24 18 38 11 50 11 C62 11 76 18 70 46 L64 25 L50 29 L36 25 Z", GREY[13])
    pen.path(_BEARD.replace("79", "84"), GREY[13])
    pen.line([(46, 62), (54, 62)], GREY[5], 1.8)
    pen.path("M32 84 Q50 96 68 84", None, GREY[11], 2)


def _trooper(paint: Colour, plate: Ramp = GREY, shade: int = 14) -> Icon:
    def draw(pen: Pen) -> None:
        _shoulders(pen, plate, shade - 2, NIGHT[2])
        pen.path("M8 100 C10 86 20 81 30 77 L34 100 Z", paint)
        pen.path(
            "M50 12 C68 12 73 26 72 46 L76 66 Q64 79 50 78 Q36 79 24 66 L28 46 C27 26 32 12 50 12 Z",
            plate[shade],
        )
        pen.path("M46 12 H54 V34 H46 Z M28 52 L40 58 L36 72 L26 65 Z M72 52 L60 58 L64 72 L74 65 Z", paint)
        pen.path("M30 38 H70 L67 47 L55 48 L53 62 H47 L45 48 L33 47 Z", INK)
        pen.box((44, 67, 12, 6), NIGHT[4], 2)

    return draw


def _officer(pen: Pen) -> None:
    _shoulders(pen, OLIVE, 6, OLIVE[4])
    _face(pen, DUNE, 12)
    pen.path(_SHORT_HAIR, SAND[4])
    pen.path("M40 60 Q50 52 60 60 Q50 58 40 60 Z", SAND[4], SAND[4], 2)
    for x, colour in ((68, RED[8]), (74, BLUE[8])):
        pen.box((x, 88, 5, 5), colour)


def _senator(pen: Pen) -> None:
    _shoulders(pen, SLATE, 6, SLATE[10])
    _face(pen, DUNE, 10)
    pen.path(_SHORT_HAIR, NIGHT[1])
    pen.path("M42 59 Q50 54 58 59 L56 72 H44 Z", NIGHT[2])
    pen.line([(47, 62), (53, 62)], DUNE[9], 2.4)


def _padme(pen: Pen) -> None:
    pen.ellipse((50, 14), 15, 11, RUST[3])
    pen.ellipse((50, 38), 26, 26, RUST[2])
    _shoulders(pen, PLUM, 6, GOLD[10])
    _face(pen, DUNE, 13)
    pen.path("M30 44 C26 20 38 14 50 14 C62 14 74 20 70 44 Q64 28 50 23 Q36 28 30 44 Z", RUST[3])
    pen.path("M33 22 Q50 10 67 22", None, GOLD[11], 2.5)
    pen.ellipse((50, 61), 5, 1.9, RED[7])


def _pirate(pen: Pen) -> None:
    _shoulders(pen, RED, 4, SAND[12])
    pen.path("M33 54 L27 66 L38 63 L36 74 L44 69 Z M67 54 L73 66 L62 63 L64 74 L56 69 Z", SAND[6])
    _face(pen, SAND, 8)
    pen.path("M24 34 C28 12 42 9 50 9 C58 9 72 12 76 34 Q50 27 24 34 Z", OLIVE[5])
    for x in (41, 59):
        pen.circle((x, 44), 7, SLATE[2], GREY[10], 2)


def _droid_pair(pen: Pen) -> None:
    pen.path("M2 100 C4 76 14 68 32 66 C50 68 58 76 60 100 Z", GOLD[9])
    pen.box((26, 52, 12, 16), GOLD[6])
    pen.ellipse((32, 36), 17, 22, GOLD[11])
    for x in (25, 39):
        pen.circle((x, 34), 5, GOLD[14], GOLD[4], 1.6)
    pen.box((28, 47, 8, 2.5), GOLD[2])
    pen.circle((73, 66), 22, GREY[11])
    pen.box((51, 66, 44, 34), GREY[14])
    pen.path("M52 63 H94 V68 H52 Z M62 74 H84 V78 H62 Z M62 81 H84 V85 H62 Z M66 48 H80 V60 H66 Z", BLUE[6])
    pen.circle((73, 54), 4, INK)


def _hooded_figure(pen: Pen) -> None:
    """For anyone whom an owner's pack brings in."""
    _shoulders(pen, SAND, 5, SAND[8])
    pen.path("M50 8 C72 14 78 44 78 76 H22 C22 44 28 14 50 8 Z", SAND[6])
    pen.ellipse((50, 48), 16, 22, INK)


_PORTRAITS: dict[str, Icon] = {
    "aayla": _aayla,
    "ahsoka": _ahsoka,
    "anakin": _anakin,
    "luminara": _luminara,
    "mace": _mace,
    "obi-wan": _obi_wan,
    "yoda": _yoda,
    "ventress": _ventress,
    "grievous": _grievous,
    "maul": _maul,
    "dooku": _dooku,
    "admiral-yularen": _officer,
    "bail-organa": _senator,
    "c-3po-and-r2-d2": _droid_pair,
    "captain-rex": _trooper(BLUE[6]),
    "commander-cody": _trooper(SPICE[10]),
    "hondo-ohnaka": _pirate,
    "padme-amidala": _padme,
    "the-bad-batch": _trooper(RED[6], GREY, 7),
}
BUSTS = (*_PORTRAITS.values(), _hooded_figure)


def portrait(name: str) -> Icon:
    return _PORTRAITS.get(name, _hooded_figure)


def medallion(name: str) -> Icon:
    """The bust in a ring. The icon takes a ramp, for the ring and the ground."""
    return _medallion(portrait(name))


@cache
def _medallion(bust: Icon) -> Icon:
    def draw(pen: Pen, ramp: Ramp) -> None:
        pen.circle((50, 50), 49, ramp[4])
        bust(pen.within((-3, 1), 1.06))
        pen.circle((50, 50), 90, None, ERASE, 41)
        pen.circle((50, 50), 49.5, None, ramp[9], 5)

    return draw
