"""Each faction's colour and shape, and this game's own icons. An icon is drawn on 100 by 100 units."""

import math

from render.kit import Pen, Player, icons
from render.kit.geometry import polar
from render.kit.palette import (
    BLUE,
    DUNE,
    GOLD,
    GREEN,
    GREY,
    INK,
    RED,
    RUST,
    SAND,
    SLATE,
    SPICE,
    VIOLET,
    WATER,
    WHITE,
    Ramp,
)
from rules.conquest.pack.catalog import UNPICKED

_LOOKS = {
    "atreides": Player("green", "circle", GREEN, 8),
    "harkonnen": Player("red", "square", RED, 6),
    "fremen": Player("blue", "diamond", WATER, 11),
    "imperium": Player("violet", "star", VIOLET, 5),
    UNPICKED: Player("grey", "circle", GREY, 6),
}


def look(faction: str) -> Player:
    """An alliance looks like its first member."""
    return _LOOKS[faction.partition("-")[0]]


def stronghold(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M6 92 L14 40 H28 V52 H35 L39 10 H61 L65 52 H72 V40 H86 L94 92 Z", ramp[13])
    pen.path("M50 10 H61 L65 52 H72 V40 H86 L94 92 H50 Z", ramp[10])
    pen.path("M41 92 V72 Q50 58 59 72 V92 Z", ramp[2])
    pen.box((46, 24, 8, 18), ramp[2], 3)


def storm(pen: Pen, ramp: Ramp = SLATE) -> None:
    for row, (centre, half) in enumerate(((50, 42), (54, 33), (48, 25), (42, 17), (48, 10), (55, 3))):
        y = 13 + row * 15
        pen.line([(centre - half, y), (centre + half, y)], ramp[14 - row % 2 * 2], 10)


def worm(pen: Pen, ramp: Ramp = DUNE) -> None:
    pen.path("M8 96 C4 60 18 30 44 16 L80 62 C66 68 60 80 62 96 Z", ramp[6])
    for path in ("M9 80 Q36 92 62 84", "M12 62 Q36 80 67 73", "M21 42 Q38 68 72 67"):
        pen.path(path, None, ramp[3], 3)
    pen.circle((62, 38), 33, ramp[9])
    pen.circle((62, 38), 26, RED[1])
    for turn in range(0, 360, 24):
        pen.polygon(
            [polar((62, 38), 27, turn - 9), polar((62, 38), 10, turn), polar((62, 38), 27, turn + 9)],
            SAND[14],
        )


def blow(pen: Pen, ramp: Ramp = SPICE) -> None:
    for turn in range(0, 360, 45):
        tip = 48 if turn % 90 == 0 else 36
        pen.polygon(
            [polar((50, 50), 16, turn - 26), polar((50, 50), tip, turn), polar((50, 50), 16, turn + 26)],
            ramp[8],
        )
    pen.circle((50, 50), 11, ramp[8])


def knife(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M30 58 C44 32 68 18 95 5 C86 34 68 58 42 70 Z", ramp[14])
    pen.path("M36 64 C60 48 80 28 95 5 C86 34 68 58 42 70 Z", ramp[11])
    pen.line([(33, 67), (11, 89)], RUST[5], 13)
    pen.line([(25, 55), (45, 75)], GOLD[10], 7)


def pistol(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.path("M16 44 H42 L34 84 H10 Z", RUST[6])
    pen.path("M38 48 Q40 66 54 62 V48", None, ramp[9], 4)
    pen.box((10, 26, 58, 24), ramp[12], 7)
    pen.box((62, 31, 32, 12), ramp[9], 3)
    for x in (24, 34, 44):
        pen.line([(x, 32), (x, 44)], ramp[7], 3)


def needle(pen: Pen, ramp: Ramp = GREEN) -> None:
    pen.polygon([(30, 62), (84, 8), (38, 70)], GREY[14])
    pen.path("M6 76 L26 54 Q42 56 46 74 L24 94 Z", GOLD[10])
    pen.path("M84 20 C98 42 92 52 84 52 C76 52 70 42 84 20", ramp[11])


def vial(pen: Pen, ramp: Ramp = GREEN) -> None:
    pen.path("M40 14 H60 V38 C92 54 86 94 50 94 C14 94 8 54 40 38 Z", GREY[13])
    pen.path("M26 62 H74 C78 80 66 88 50 88 C34 88 22 80 26 62", ramp[9])
    pen.box((36, 5, 28, 13), RUST[6], 4)
    pen.circle((44, 74), 4, ramp[13])
    pen.circle((57, 69), 3, ramp[13])


def beam(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.line([(54, 46), (93, 7)], WATER[10], 9)
    pen.line([(54, 46), (93, 7)], WHITE, 3)
    pen.path("M4 82 L40 46 L54 60 L44 70 L52 82 L44 90 L34 80 L18 96 Z", ramp[11])
    pen.line([(44, 56), (60, 40)], ramp[8], 11)


def snooper(pen: Pen, ramp: Ramp = GREEN) -> None:
    pen.line([(62, 62), (88, 88)], GREY[11], 13)
    pen.circle((42, 42), 36, ramp[3], GREY[13], 8)
    pen.path("M42 20 C60 46 54 60 42 60 C30 60 24 46 42 20", ramp[11])


def lute(pen: Pen, ramp: Ramp = DUNE) -> None:
    pen.line([(44, 56), (86, 14)], ramp[5], 11)
    pen.path("M56 44 C60 70 48 94 28 94 C14 94 6 86 6 72 C6 52 30 40 56 44", ramp[10])
    pen.circle((35, 65), 9, ramp[2])
    for shift in (-2, 2):
        pen.line([(20 + shift, 80 + shift), (86 + shift, 14 + shift)], SAND[14], 1.2)


def cloak(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M50 4 C70 8 70 30 66 36 C82 48 86 74 90 95 H10 C14 74 18 48 34 36 C30 30 30 8 50 4", ramp[10])
    pen.ellipse((50, 26), 10, 12, ramp[2])
    pen.polygon([(50, 44), (60, 95), (40, 95)], ramp[6])


def thopter(pen: Pen, ramp: Ramp = SLATE) -> None:
    for side in (-1, 1):
        for y, tip in ((34, 16), (44, 52)):
            pen.polygon([(50, y), (50 + side * 44, tip - 6), (50 + side * 48, tip + 4)], ramp[13])
    pen.path("M50 12 C64 18 60 48 53 58 L52 86 L60 94 H40 L48 86 L47 58 C40 48 36 18 50 12", ramp[9])
    pen.ellipse((50, 25), 5, 7, GOLD[12])


def ship(pen: Pen, ramp: Ramp = SLATE) -> None:
    pen.polygon([(38, 52), (62, 52), (80, 96), (20, 96)], WATER[11])
    pen.ellipse((50, 32), 46, 24, ramp[11])
    pen.ellipse((50, 38), 24, 11, ramp[3])


def harvester(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.path("M6 66 L16 36 H56 L62 22 H82 L94 66 Z", ramp[11])
    pen.box((6, 66, 88, 22), ramp[5], 11)
    for x in range(18, 90, 16):
        pen.circle((x, 77), 6, ramp[12])
    pen.box((67, 28, 12, 10), GOLD[12], 2)
    icons.spice(pen.within((23, 38), 0.26))


def tank(pen: Pen, ramp: Ramp = WATER) -> None:
    pen.box((24, 10, 52, 80), ramp[10], 14)
    pen.circle((50, 34), 9, ramp[3])
    pen.path("M36 50 Q50 40 64 50 L56 82 H44 Z", ramp[3])
    pen.box((18, 4, 64, 13), GREY[10], 5)
    pen.box((18, 83, 64, 13), GREY[10], 5)


def mask(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.path("M14 14 Q50 2 86 14 C90 60 74 88 50 96 C26 88 10 60 14 14", ramp[13])
    pen.path("M50 8 Q68 8 86 14 C90 60 74 88 50 96 Z", RED[7])
    pen.path("M24 36 L44 44 Q30 54 24 36 M76 36 L56 44 Q70 54 76 36 M34 68 Q50 74 68 64 Q52 88 34 68", INK)


def diamond(pen: Pen, ramp: Ramp = BLUE) -> None:
    pen.polygon([(50, 3), (88, 50), (50, 97), (12, 50)], ramp[13])
    pen.line([(50, 32), (50, 68)], RED[7], 11)
    pen.line([(32, 50), (68, 50)], RED[7], 11)


def retreat(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M34 30 H60 C94 30 94 82 60 82 H24", None, ramp[13], 14)
    pen.polygon([(6, 30), (38, 6), (38, 54)], ramp[13])


def march(pen: Pen, ramp: Ramp = SAND) -> None:
    for x, shade in ((12, 10), (48, 13)):
        pen.line([(x, 16), (x + 36, 50), (x, 84)], ramp[shade], 15)


def imperial_crown(pen: Pen) -> None:
    """An icon of its own, as a key takes the kit's crown for a winner's."""
    icons.crown(pen)


def ridge(width: int, level: float, swell: float, phase: float) -> list[tuple[float, float]]:
    """The skyline of a row of dunes."""
    steps = [step / 40 for step in range(41)]
    return [
        (width * t, level + swell * (math.sin(5.2 * t + phase) + 0.4 * math.sin(11 * t + 2 * phase)))
        for t in steps
    ]
