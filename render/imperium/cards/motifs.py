"""Silhouettes for card art. Each stands on the origin and is about 100 units tall."""

from random import Random

from render.kit import Pen
from render.kit.geometry import polar, starred
from render.kit.palette import GOLD, RED, SPICE, WATER, Ramp


def sister(pen: Pen, ramp: Ramp, rng: Random) -> None:
    if rng.random() < 0.5:
        pen.circle((0, -86), 23, None, ramp[3], 2.5)
    pen.path("M0 -100 C15 -100 17 -84 16 -72 C29 -62 26 -30 36 4 H-36 C-26 -30 -29 -62 -16 -72", ramp[1])
    pen.path("M1 -100 C-15 -100 -17 -84 -16 -72 L1 -60", ramp[1])
    pen.ellipse((0, -81), 7.5, 10, ramp[6])
    pen.path("M-8 -87 H8", None, GOLD[12], 2)
    pen.path("M-11 -66 Q0 -50 11 -66", None, GOLD[11], 1.6)
    pen.path("M0 -52 L8 4 H-8 Z", ramp[3])


def wanderer(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path(
        "M2 -98 C15 -96 15 -82 11 -75 C22 -70 20 -50 17 -34 L18 4 H7 L2 -26 L-6 4 H-17 L-13 -24", ramp[1]
    )
    pen.path(
        "M3 -98 C-10 -98 -13 -84 -10 -75 C-26 -66 -34 -44 -58 -30 C-40 -22 -24 -28 -13 -22 L4 -30", ramp[1]
    )
    pen.path("M2 -86 H5 M9 -86 H11", None, WATER[12], 2.4)
    if rng.random() < 0.6:
        pen.path("M16 -56 L32 -52 M33 4 V-104 C33 -116 45 -114 44 -104", None, ramp[1], 3.4)


def soldier(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M-10 -78 C-14 -106 14 -106 10 -78 L26 -72 L24 -40 L16 -38 L17 4 H5 L0 -30 L-5 4 H-17", ramp[1])
    pen.path("M-10 -78 L-26 -72 L-24 -40 L-16 -38 L-17 4 L0 -40", ramp[1])
    pen.path("M-6 -88 H6", None, ramp[12], 2.6)
    pen.path(rng.choice(("M24 -44 L44 -104", "M28 4 V-112", "M23 -42 L48 -8")), None, ramp[1], 3.6)


def noble(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.ellipse((0, -88), 9, 11, ramp[1])
    pen.path("M-19 -90 L-6 -76 H6 L19 -90 L16 -74 L26 -68 L36 4 H-36 L-26 -68 L-16 -74 Z", ramp[1])
    pen.path("M-14 -70 L13 -38", None, ramp[7], 4)
    pen.circle((10, -62), 3, GOLD[12])


def worm(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M-78 8 C-76 -62 -40 -108 14 -108 L32 -44 C0 -46 -10 -24 -8 8 Z", ramp[2])
    rings = "M-76 -14 Q-42 -22 -8 -8 M-68 -44 Q-34 -44 -4 -26 M-52 -74 Q-20 -66 4 -38 M-26 -98 Q0 -80 16 -44"
    pen.path(rings, None, ramp[4], 2.5)
    pen.ellipse((24, -76), 30, 33, ramp[4])
    pen.circle((25, -76), 26, ramp[11])
    pen.polygon(starred((25, -76), 26, 13, 22), ramp[0])


def thopter(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path(
        "M44 -58 C38 -74 10 -74 -4 -67 L-70 -66 L-80 -76 L-76 -61 L-4 -54 C10 -46 36 -47 44 -58", ramp[1]
    )
    pen.path(
        "M10 -68 L-44 -108 L-24 -106 Z M14 -68 L2 -114 L18 -108 Z M8 -60 L-52 -32 L-32 -30 Z",
        ramp[2],
        ramp[2],
    )
    pen.path("M38 -60 C34 -67 26 -68 20 -68 V-60 Z", ramp[12])


def harvester(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for step in range(5):
        pen.circle((-40 - step * 11, -58 - step * 11), 7 + step * 3.5, ramp[8])
    pen.path("M-62 -12 L-54 -42 H-42 V-56 H-34 V-42 H-8 L-2 -54 H30 L40 -40 L70 -22 V-12 Z", ramp[1])
    for x in (-60, 6):
        pen.box((x, -14, 58, 18), ramp[1], 9)
    pen.path("M4 -46 H26 M-44 -28 H30", None, GOLD[12], 2.4)


def heighliner(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M-88 -96 L52 -90 V-26 L-88 -56 C-100 -60 -100 -94 -88 -96", ramp[1])
    pen.path("M-60 -94 Q-70 -74 -60 -51 M-24 -93 Q-36 -70 -24 -43 M16 -91 Q2 -64 16 -35", None, ramp[4], 2)
    pen.ellipse((52, -58), 20, 32, ramp[4])
    pen.ellipse((54, -58), 12, 22, ramp[12])
    for _ in range(4):
        x, y = rng.uniform(76, 112), rng.uniform(-70, -24)
        pen.polygon([(x, y), (x + 10, y + 4), (x, y + 5)], ramp[1])


def palace(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M-84 6 L-72 -26 H-56 L-46 -56 H-28 L-16 -100 H16 L28 -56 H46 L56 -26 H72 L84 6 Z", ramp[2])
    pen.path("M0 -100 H16 L28 -56 H46 L56 -26 H72 L84 6 H0 Z", ramp[1])
    pen.path("M-7 6 V-34 L0 -44 L7 -34 V6 Z", GOLD[12])
    for x in (-38, -26, 26, 38):
        pen.line([(x, -38), (x, -22)], GOLD[10], 2)


def town(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for shade, tallest in ((4, 96), (1, 58)):
        x = -104.0
        while x < 96:
            width, height = rng.uniform(18, 34), rng.uniform(0.45, 1) * tallest * (1 - abs(x) / 230)
            pen.polygon(
                [(x - 3, 8), (x + 2, -height), (x + width - 2, -height), (x + width + 3, 8)], ramp[shade]
            )
            if rng.random() < 0.35:
                pen.circle((x + width / 2, -height), width / 2 - 3, ramp[shade])
            pen.line([(x + 7, 9 - height), (x + width - 7, 9 - height)], GOLD[11], 1.6)
            x += width + 2


def sietch(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M-92 8 L-70 -36 L-54 -42 L-44 -92 L-14 -102 L2 -70 L30 -78 L48 -40 L66 -34 L92 8 Z", ramp[2])
    pen.path("M-14 -102 L2 -70 L30 -78 L48 -40 L66 -34 L92 8 H14 L-8 -48 Z", ramp[1])
    pen.path("M-34 4 C-34 -40 -10 -40 -10 4 Z", GOLD[12])
    for centre in ((-36, -62), (22, -46), (40, -20)):
        pen.circle(centre, 2.6, GOLD[12])


def blade(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M44 -112 C42 -76 18 -52 -8 -36 L-20 -50 C8 -66 26 -84 44 -112", ramp[14], ramp[1], 2.5)
    pen.path("M44 -112 C30 -80 10 -60 -14 -43", None, ramp[9], 1.6)
    pen.path("M-15 -42 L-40 -20", None, ramp[1], 11)
    pen.path("M-27 -56 L-2 -28", None, ramp[1], 7)


def ring(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.circle((0, -44), 34, None, ramp[1], 12)
    pen.polygon([polar((0, -82), 25, 30 + 60 * corner) for corner in range(6)], ramp[1])
    pen.polygon(starred((0, -82), 16, 7, 4), GOLD[13])


def scales(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M0 -102 V0 M-46 -80 L46 -92", None, ramp[1], 5)
    pen.path("M-26 6 L-8 -12 H8 L26 6 Z", ramp[1])
    for x, y in ((-46, -80), (46, -92)):
        pan = pen.within((x, y))
        pan.path("M-18 42 L0 0 L18 42", None, ramp[1], 1.8)
        pan.path("M-13 42 Q0 20 13 42", GOLD[12])
        pan.path("M-22 42 Q0 64 22 42 Z", ramp[1])


def watcher(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for ray in range(-3, 4):
        pen.line([polar((0, -40), 48, ray * 20), polar((0, -40), 64, ray * 20)], ramp[1], 3.5)
    pen.path("M-58 -52 Q0 -108 58 -52 Q0 4 -58 -52", ramp[13], ramp[1], 6)
    pen.circle((0, -52), 23, ramp[5], ramp[1], 3)
    pen.circle((0, -52), 10, ramp[0])


def machine(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for centre, radius, teeth in (((-16, -54), 44, 12), ((48, -30), 27, 8)):
        points = [
            polar(centre, radius - (8 if step % 4 > 1 else 0), step * 90 / teeth) for step in range(4 * teeth)
        ]
        pen.polygon(points, ramp[1])
        pen.circle(centre, radius * 0.45, ramp[12], ramp[5], 5)


def banners(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for x, height in ((-52, 84), (52, 84), (0, 108)):
        pole = pen.within((x, -height))
        pole.path(f"M0 -6 V{height + 6} M-19 2 H19", None, ramp[1], 3)
        pole.path("M-16 3 H16 V62 L0 50 L-16 62 Z", ramp[2])
        pole.polygon(starred((0, 24), 10, 4, rng.choice((3, 4, 6))), GOLD[12])


def throne(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for ray in range(-3, 4):
        pen.polygon([(-9, -44), polar((0, -44), 66 - abs(ray) * 5, ray * 21), (9, -44)], ramp[2])
    pen.path("M-17 -18 V-74 L0 -88 L17 -74 V-18 Z M-28 -44 H28 V-16 H-28 Z", ramp[1])
    pen.path("M-44 -18 H44 V-8 H60 V6 H-60 V-8 H-44 Z", ramp[1])
    pen.path("M-9 -46 V-68 L0 -76 L9 -68 V-46 Z M-7 -18 H7 L13 6 H-13 Z", GOLD[11])


def chalice(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path(
        "M-32 -72 H32 C32 -46 16 -38 5 -35 V-12 L24 4 H-24 L-5 -12 V-35 C-16 -38 -32 -46 -32 -72", ramp[1]
    )
    pen.ellipse((0, -72), 32, 6, WATER[11], ramp[1], 2)
    pen.path(
        "M0 -112 C4 -103 10 -98 10 -92 C10 -80 -10 -80 -10 -92 C-10 -98 -4 -103 0 -112", WATER[9], ramp[1], 2
    )
    pen.path("M-24 -56 Q0 -46 24 -56", None, GOLD[11], 2)


def hourglass(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path(
        "M-24 -96 H24 Q24 -64 4 -50 Q24 -36 24 -6 H-24 Q-24 -36 -4 -50 Q-24 -64 -24 -96", ramp[14], ramp[1], 3
    )
    pen.path("M-17 -74 H17 Q12 -60 0 -52 Q-12 -60 -17 -74 M-21 -8 L0 -26 L21 -8 Z", SPICE[9])
    pen.path("M0 -52 V-24", None, SPICE[9], 1.6)
    pen.path("M-34 -99 H34 M-34 -3 H34", None, ramp[1], 8)
    pen.path("M-31 -99 V-3 M31 -99 V-3", None, ramp[1], 3)


def worlds(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.ellipse((0, -60), 68, 17, None, ramp[2], 3)
    pen.circle((0, -60), 34, ramp[3])
    pen.circle((4, -57), 29, ramp[1])
    pen.path("M-66 -60 C-66 -40 66 -40 66 -60", None, GOLD[12], 3)
    pen.circle((rng.choice((-52, 50)), -50), 7, ramp[1])


def duel(pen: Pen, ramp: Ramp, rng: Random) -> None:
    for side in (-1, 1):
        edge = [(side * x, y) for x, y in ((46, -108), (40, -88), (-16, -30), (-26, -40), (28, -100))]
        pen.polygon(edge, ramp[14], ramp[1], 2.5)
        pen.line([(side * -22, -34), (side * -42, -14)], ramp[1], 8)
        pen.line([(side * -35, -48), (side * -8, -22)], ramp[1], 6)


def mouse(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.path("M-24 -14 C-56 -6 -70 -30 -60 -66", None, ramp[1], 3.4)
    pen.ellipse((-2, -28), 26, 30, ramp[1])
    pen.path("M2 -66 C14 -76 30 -68 44 -54 C32 -44 8 -42 2 -66 M-12 -4 H28 V4 H-12 Z", ramp[1])
    for x, y in ((2, -86), (20, -88)):
        pen.ellipse((x, y), 9, 19, ramp[5], ramp[1], 4)
    pen.circle((25, -60), 2.6, ramp[13])


def decree(pen: Pen, ramp: Ramp, rng: Random) -> None:
    pen.box((-32, -98, 64, 84), ramp[14], 0, ramp[1], 2.5)
    pen.path("M-40 -99 H40 M-40 -13 H40", None, ramp[1], 9)
    for y in range(-82, -44, 10):
        pen.line([(-21, y), (rng.uniform(4, 22), y)], ramp[5], 2.6)
    pen.polygon(starred((13, -33), 12, 9, 9), RED[6])


def mask(pen: Pen, ramp: Ramp, rng: Random) -> None:
    outline = "M0 -104 C{0}26 -104 {0}36 -94 {0}35 -66 C{0}34 -36 {0}16 -14 0 -12 Z"
    pen.path(outline.format("-"), ramp[14], ramp[1], 2.5)
    pen.path(outline.format(""), ramp[1])
    for sign, shade in (("-", 1), ("", 14)):
        pen.path(f"M{sign}6 -64 Q{sign}14 -78 {sign}27 -72 Q{sign}20 -58 {sign}6 -64", ramp[shade])
        pen.path(f"M0 -34 Q{sign}8 -34 {sign}14 -40", None, ramp[shade], 2.5)
