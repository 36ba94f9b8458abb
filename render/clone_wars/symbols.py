"""This game's icons, each drawn on a square of 100 units."""

from render.kit import PLAYERS, Icon, Pen
from render.kit.geometry import polar, regular, starred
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
    VIOLET,
    WHITE,
    Colour,
    Ramp,
)
from render.kit.pen import ERASE
from render.kit.symbols import named

MARKER_RAMPS = (SPICE, GREY)
MARKER_COLOURS = (SPICE[10], WHITE)
KIND_RAMPS = {"assault": RED, "stealth": VIOLET, "armor": GOLD, "transport": BLUE, "ally": GREEN}
_ROBE = "M50 3 C69 3 71 24 61 34 C80 38 82 60 85 84 H15 C18 60 20 38 39 34 C29 24 31 3 50 3 Z"
"""It keeps within a circle, which is the room that the map gives a piece."""


def droid(pen: Pen) -> None:
    pen.path("M14 99 Q16 80 36 78 H64 Q84 80 86 99 Z", SAND[8])
    pen.line([(76, 82), (76, 44)], SAND[8], 4)
    head = "M50 1 C72 1 75 20 72 34 C68 48 63 62 63 84 Q50 94 37 84 C37 62 32 48 28 34 C25 20 28 1 50 1 Z"
    pen.path(head, SAND[12], INK, 3)
    pen.path("M55 4 C70 7 72 20 70 33 C66 48 61 62 61 83 L55 87 C56 50 64 30 55 4 Z", SAND[10])
    pen.path("M31 26 L45 31 L44 39 L33 36 Z M69 26 L55 31 L56 39 L67 36 Z", INK)
    pen.line([(42, 77), (58, 77)], SAND[4], 3)


def blockade(pen: Pen) -> None:
    """A ring-shaped warship with its core."""
    pen.circle((50, 50), 49, None, SLATE[11], 21)
    pen.circle((50, 50), 34, None, SLATE[7], 6)
    for degrees in range(30, 360, 60):
        pen.line([polar((50, 50), 37, degrees), polar((50, 50), 46, degrees)], RED[7], 6)
    pen.polygon([(50, 50), (34, 101), (66, 101)], ERASE)
    pen.box((43, 16, 14, 24), SLATE[8])
    pen.circle((50, 50), 18, SLATE[12])
    pen.circle((50, 50), 8, RED[7])


def blockade_ring(pen: Pen) -> None:
    """The same warship, closed around a planet."""
    pen.arc((50, 50), 50, 215, 505, SLATE[12], 14)
    pen.arc((50, 50), 39, 215, 505, SLATE[7], 4)
    for degrees in range(-126, 127, 36):
        pen.line([polar((50, 50), 41.5, degrees), polar((50, 50), 47, degrees)], RED[6], 4)


def villain_base(pen: Pen) -> None:
    """What a villain's figure stands on."""
    pen.polygon(starred((50, 50), 50, 39, 12), RED[8])


def villain_token(pen: Pen) -> None:
    """A villain, where a portrait would be too small to make out."""
    villain_base(pen)
    pen.circle((50, 50), 33, INK)
    pen.path("M24 38 L46 50 L42 62 L26 54 Z M76 38 L54 50 L58 62 L74 54 Z", GOLD[12])


def warning(pen: Pen) -> None:
    pen.polygon([(50, 8), (95, 88), (5, 88)], RED[8], RED[8], 10)
    pen.line([(50, 34), (50, 58)], WHITE, 13)
    pen.circle((50, 77), 7.5, WHITE)


def reticle(pen: Pen, ramp: Ramp) -> None:
    colour = WHITE if ramp is GREY else ramp[10]
    for start in range(0, 360, 90):
        pen.arc((50, 50), 45, start - 32, start + 32, colour, 6)
        tip, left, right = (polar((50, 50), r, start + turn) for r, turn in ((36, 45), (52, 36), (52, 54)))
        pen.polygon([tip, left, right], colour)


def marker(pen: Pen, ramp: Ramp) -> None:
    colour = WHITE if ramp is GREY else ramp[10]
    pen.circle((50, 50), 48, colour)
    pen.circle((50, 50), 30, None, INK, 8)
    pen.circle((50, 50), 9, INK)
    for degrees in range(0, 360, 90):
        pen.line([polar((50, 50), 22, degrees), polar((50, 50), 38, degrees)], INK, 8)


def success(pen: Pen) -> None:
    pen.polygon(starred((50, 50), 50, 24, 4), GOLD[12])
    pen.polygon(starred((50, 50), 26, 12, 4), WHITE)


def damage(pen: Pen) -> None:
    pen.polygon(starred((50, 50), 50, 32, 9), RED[7])


def health(pen: Pen) -> None:
    pen.path("M50 94 C10 64 2 46 4 30 C8 6 40 4 50 24 C60 4 92 6 96 30 C98 46 90 64 50 94 Z", RED[7])


def threat(pen: Pen) -> None:
    pen.polygon(regular((50, 50), 48, 6, 30), RED[7], RED[11], 5)
    for degrees in range(30, 360, 60):
        pen.line([polar((50, 50), 34, degrees), polar((50, 50), 46, degrees)], RED[11], 4)


def _assault(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.path("M4 36 H20 L26 28 H66 V34 H98 V46 H66 V54 H54 L52 64 H40 L34 86 H14 L22 54 L4 52 Z", colour)
    pen.box((32, 16, 30, 9), colour, 3)
    pen.box((40, 54, 8, 5), ground)
    pen.line([(32, 41), (58, 41)], ground, 4)


def _stealth(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.path("M50 4 C76 14 86 44 92 86 Q50 104 8 86 C14 44 24 14 50 4 Z", colour)
    pen.path("M50 30 C64 36 74 50 74 62 L50 86 L26 62 C26 50 36 36 50 30 Z", ground)
    pen.path("M33 53 L47 58 L45 64 L35 61 Z M67 53 L53 58 L55 64 L65 61 Z", colour)


def _armor(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.path("M50 4 Q68 16 90 16 C92 56 80 80 50 97 C20 80 8 56 10 16 Q32 16 50 4 Z", colour)
    pen.path("M26 36 L50 48 L74 36 V50 L50 63 L26 50 Z", ground)


def _transport(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.path("M50 2 L62 34 L96 66 V82 L64 72 L60 84 H40 L36 72 L4 82 V66 L38 34 Z", colour)
    pen.path("M42 88 H58 L50 100 Z", colour)
    pen.path("M50 28 L56 46 V58 H44 V46 Z", ground)


def _ally(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.circle((50, 30), 22, colour)
    pen.path("M8 96 C8 66 28 58 50 58 C72 58 92 66 92 96 Z", colour)
    pen.polygon(starred((50, 79), 15, 7, 5), ground)


_GLYPHS = {"assault": _assault, "stealth": _stealth, "armor": _armor, "transport": _transport, "ally": _ally}


def kind_colours(kind: str) -> tuple[Colour, Colour]:
    """A card type's ground, and what is drawn on it."""
    return (GOLD[11], GOLD[1]) if kind == "armor" else (KIND_RAMPS[kind][7], WHITE)


def _badge(kind: str) -> Icon:
    ground, colour = kind_colours(kind)

    def draw(pen: Pen) -> None:
        pen.box((2, 2, 96, 96), ground, 20)
        _GLYPHS[kind](pen.within((14, 14), 0.72), colour, ground)

    return named(draw, f"{kind}_badge")


def _mini_card(kind: str, ready: bool) -> Icon:
    ramp = KIND_RAMPS[kind]
    ground, colour = kind_colours(kind)

    def draw(pen: Pen) -> None:
        if ready:
            pen.box((15, 1, 70, 98), ground, 9, ramp[13], 3)
            _GLYPHS[kind](pen.within((23, 22), 0.54), colour, ground)
        else:
            # Squat and dark, like a card turned on its side.
            pen.box((15, 41, 70, 58), ramp[1], 9, ramp[6], 3)
            _GLYPHS[kind](pen.within((30, 50), 0.4), ramp[7], ramp[1])

    return named(draw, f"{kind}_card") if ready else named(draw, "exhausted_card", BADGES[kind])


def _jedi_token(index: int) -> Icon:
    """A robed figure that wears the seat's shape. A bare yellow triangle would pass for a warning sign."""
    look = PLAYERS[index]

    def draw(pen: Pen) -> None:
        pen.path(_ROBE, look.colour, WHITE, 4)
        look.draw_shape(pen.within((32, 43), 0.36), look.ink)

    return draw


def _jedi_outline(index: int) -> Icon:
    """Where the Jedi stood in the last picture."""
    return lambda pen: pen.path(_ROBE, None, PLAYERS[index].colour, 6)


BADGES = {kind: _badge(kind) for kind in _GLYPHS}
MINI_CARDS = {(kind, ready): _mini_card(kind, ready) for kind in _GLYPHS for ready in (True, False)}
JEDI_TOKENS = tuple(_jedi_token(index) for index in range(5))
JEDI_OUTLINES = tuple(_jedi_outline(index) for index in range(5))
