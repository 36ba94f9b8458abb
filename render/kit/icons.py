"""The icons that several games share. Each draws on a square of 100 units; most can take another ramp."""

from render.kit.geometry import regular, starred
from render.kit.palette import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    INK,
    RED,
    SAND,
    SLATE,
    SPICE,
    WATER,
    Ramp,
)
from render.kit.pen import ERASE, Pen


def spice(pen: Pen, ramp: Ramp = SPICE) -> None:
    pen.polygon(regular((50, 50), 50, 6, 30), ramp[8])
    pen.polygon(regular((50, 50), 50, 6, 270)[:4], ramp[11])
    pen.polygon(regular((50, 50), 41, 6, 30), ramp[10])


def water(pen: Pen, ramp: Ramp = WATER) -> None:
    pen.path("M50 0 C60 20 87 40 87 64 C87 86 70 99 50 99 C30 99 13 86 13 64 C13 40 40 20 50 0", ramp[9])
    pen.path("M49 9 C58 26 80 42 80 63 C80 81 66 92 49 92 C32 92 19 81 19 63 C19 42 41 26 49 9", ramp[11])


def solari(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.circle((50, 50), 47, ramp[9])
    pen.arc((50, 50), 47, 230, 410, ramp[14], 9)
    pen.circle((50, 50), 39, ramp[12])


def persuasion(pen: Pen, ramp: Ramp = BLUE) -> None:
    pen.polygon(regular((50, 50), 52, 4), ramp[11])
    pen.polygon(regular((50, 50), 45, 4), ramp[6])


def victory(pen: Pen, ramp: Ramp = GOLD) -> None:
    pen.polygon(starred((50, 50), 52, 42, 12), ramp[10])
    pen.circle((50, 50), 38, ramp[12], ramp[14], 3)


def victory_point(pen: Pen, ramp: Ramp = GOLD) -> None:
    """With a star where `victory` leaves room for a number."""
    victory(pen, ramp)
    pen.polygon(starred((50, 52), 29, 12, 5), ramp[5])


def troop(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M50 3 L92 25 V75 L50 97 L8 75 V25 Z", ramp[10])
    pen.path("M8 25 L50 47 V97 L8 75 Z", ramp[12])
    pen.path("M50 3 L92 25 L50 47 L8 25 Z", ramp[14])


def sword(pen: Pen, ramp: Ramp = RED) -> None:
    pen.path("M96 4 L90 30 L44 72 L28 56 L70 10 Z", ramp[8])
    pen.path("M96 4 L36 64 L28 56 L70 10 Z", ramp[11])
    pen.line([(33, 67), (13, 87)], SAND[10], 12)
    pen.line([(19, 50), (50, 81)], SAND[13], 11)


def swords(pen: Pen, ramp: Ramp = RED) -> None:
    pen.path("M4 4 L10 26 L62 74 L74 62 L26 10 Z", ramp[9])
    pen.path("M96 4 L90 26 L38 74 L26 62 L74 10 Z", ramp[11])
    for grip in ("M32 68 L11 89 M18 57 L43 82", "M68 68 L89 89 M82 57 L57 82"):
        pen.path(grip, None, SAND[13], 9)


def card(pen: Pen, ramp: Ramp = GREEN) -> None:
    pen.box((15, 3, 70, 94), ramp[13], 10)
    pen.box((21, 9, 58, 82), ramp[7], 6)


def draw_card(pen: Pen, ramp: Ramp = GREEN) -> None:
    card(pen, ramp)
    pen.path("M50 33 V67 M33 50 H67", None, ramp[14], 10)


def deck(pen: Pen, ramp: Ramp = SLATE) -> None:
    pen.box((26, 2, 64, 82), ramp[8], 9)
    pen.box((14, 10, 68, 86), INK, 10)
    pen.box((10, 15, 66, 84), ramp[12], 9)
    pen.box((16, 21, 54, 72), ramp[6], 5)


def shield(pen: Pen, ramp: Ramp = SLATE) -> None:
    pen.path("M50 2 Q70 15 91 15 C93 58 80 84 50 99 C20 84 7 58 9 15 Q30 15 50 2", ramp[12])
    pen.path("M50 12 Q66 22 83 23 C83 56 73 77 50 90 C27 77 17 56 17 23 Q34 22 50 12", ramp[7])


def flag(pen: Pen, ramp: Ramp = RED) -> None:
    pen.path("M22 10 C42 0 60 22 92 10 L80 34 L92 58 C60 70 42 48 22 58 Z", ramp[9])
    pen.line([(19, 7), (19, 94)], SAND[13], 9)


def star(pen: Pen, ramp: Ramp = GOLD) -> None:
    pen.polygon(starred((50, 54), 52, 23, 5), ramp[12])


def crown(pen: Pen, ramp: Ramp = GOLD) -> None:
    pen.path("M4 24 L30 48 L50 12 L70 48 L96 24 L85 74 H15 Z", ramp[12])
    pen.box((15, 78, 70, 12), ramp[10], 3)


def skull(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.ellipse((50, 42), 42, 39, ramp[13])
    pen.box((27, 60, 46, 36), ramp[13], 8)
    for x in (33, 67):
        pen.circle((x, 47), 12, INK)
    pen.path("M50 58 L57 72 H43 Z", INK)
    pen.path("M42 84 V96 M58 84 V96", None, INK, 4)


def eye(pen: Pen, ramp: Ramp = WATER) -> None:
    pen.path("M1 50 Q50 -6 99 50 Q50 106 1 50", ramp[13])
    pen.circle((50, 50), 22, ramp[7])
    pen.circle((50, 50), 10, INK)


def lock(pen: Pen, ramp: Ramp = GOLD) -> None:
    pen.path("M30 48 V32 C30 4 70 4 70 32 V48", None, GREY[12], 11)
    pen.box((14, 44, 72, 52), ramp[11], 9)
    pen.line([(50, 62), (50, 78)], ERASE, 10)


def arrow(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M8 38 H48 V16 L94 50 L48 84 V62 H8 Z", ramp[13])


def tick(pen: Pen, ramp: Ramp = GREEN) -> None:
    pen.path("M14 54 L39 79 L87 23", None, ramp[11], 18)


def cross(pen: Pen, ramp: Ramp = RED) -> None:
    pen.path("M18 18 L82 82 M82 18 L18 82", None, ramp[9], 18)


def hourglass(pen: Pen, ramp: Ramp = GOLD) -> None:
    pen.path("M24 10 H76 Q76 38 56 50 Q76 62 76 90 H24 Q24 62 44 50 Q24 38 24 10", ramp[12])
    pen.path("M18 8 H82 M18 92 H82", None, ramp[14], 10)
