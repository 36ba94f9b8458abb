"""The icons of Immortality. Each draws on a square of 100 units."""

import math
from functools import cache

from render.kit import Icon, Pen, icons
from render.kit.palette import GOLD, GREEN, GREY, INK, OLIVE, PINK, PLUM, VIOLET, WHITE
from render.kit.symbols import named


def specimen(pen: Pen) -> None:
    """A troop in a flask. It is round, so that it is not taken for a card."""
    pen.box((35, 6, 30, 30), GREEN[12], 2)
    pen.circle((50, 58), 41, GREEN[12])
    pen.circle((50, 58), 35, GREEN[6])
    icons.troop(pen.within((27, 35), 0.46), GREEN)
    pen.box((28, 1, 44, 12), GREY[10], 5)


def research(pen: Pen) -> None:
    """A microscope."""
    pen.circle((50, 50), 49, VIOLET[12])
    pen.circle((50, 50), 44, VIOLET[5])
    pen.path("M56 20 L40 50", None, WHITE, 14)
    pen.path("M54 36 C80 44 76 72 54 78 M30 79 H70 M28 64 H50", None, WHITE, 7)


def tleilaxu(pen: Pen) -> None:
    """A beetle."""
    legs = "M30 46 L10 34 M28 60 H5 M30 74 L12 90 M70 46 L90 34 M72 60 H95 M70 74 L88 90"
    pen.path(f"{legs} M43 18 L33 4 M57 18 L67 4", None, PINK[12], 7)
    pen.circle((50, 26), 15, PINK[12])
    pen.ellipse((50, 63), 27, 35, PINK[10])
    pen.path("M50 42 V96 M29 42 H71", None, PINK[3], 5)


def _helix(pen: Pen, x: float) -> None:
    for side, colour in ((-1, PINK[11]), (1, WHITE)):
        pen.line([(x + side * 14 * math.cos(step / 3.2), 14 + step * 3.6) for step in range(21)], colour, 7)


def first_marker(pen: Pen) -> None:
    pen.box((18, 1, 64, 98), PLUM[4], 14, PINK[10], 4)
    _helix(pen, 50)


def second_marker(pen: Pen) -> None:
    pen.box((1, 1, 98, 98), PLUM[4], 14, PINK[10], 4)
    _helix(pen, 30)
    _helix(pen, 70)


GENETIC_MARKERS: dict[int, Icon] = {1: first_marker, 2: second_marker}


def onto_deck(pen: Pen) -> None:
    icons.deck(pen.within((4, 18), 0.84))
    for colour, width in ((INK, 20), (GOLD[12], 11)):
        pen.path("M46 8 V56 M30 42 L46 58 L62 42", None, colour, width)


def graft(pen: Pen) -> None:
    """Two cards, stitched together."""
    pen.box((1, 14, 47, 72), OLIVE[12], 8)
    pen.box((52, 14, 47, 72), PINK[10], 8)
    pen.path("M34 32 H66 M34 50 H66 M34 68 H66", None, INK, 8)


def atomics(pen: Pen) -> None:
    pen.circle((50, 50), 48, GOLD[12])
    for turn in (30, 150, 270):
        pen.arc((50, 50), 40, turn, turn + 60, INK, 26)
    pen.circle((50, 50), 8, INK)


@cache
def grey(agent_icon: Icon) -> Icon:
    """An Agent icon that a card has only on a condition, in a broken grey ring."""

    def icon(pen: Pen) -> None:
        for turn in range(0, 360, 45):
            pen.arc((50, 50), 50, turn + 8, turn + 37, GREY[11], 7)
        agent_icon(pen.within((19, 19), 0.62))

    return named(icon, "grey", agent_icon)
