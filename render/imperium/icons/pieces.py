"""The icons of this family's pieces and effects. Each draws on a square of 100 units."""

from render.kit import Pen, icons
from render.kit.geometry import polar, regular, starred
from render.kit.palette import (
    DUNE,
    GOLD,
    GREEN,
    GREY,
    INK,
    PINK,
    RED,
    SAND,
    SLATE,
    SPICE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    Ramp,
)
from render.kit.pen import ERASE


def _overlay_sign(pen: Pen, path: str, ramp: Ramp) -> None:
    """A small sign laid over an icon, with a dark edge."""
    pen.path(path, None, INK, 20)
    pen.path(path, None, ramp[11], 11)


_UP = "M78 58 V14 M62 30 L78 13 L94 30"
_DOWN = "M78 44 V88 M62 72 L78 89 L94 72"
_CROSS = "M58 58 L90 90 M90 58 L58 90"


def intrigue(pen: Pen) -> None:
    icons.card(pen, GOLD)
    pen.path("M50 22 L68 50 L50 78 L32 50 Z", GOLD[13])
    pen.circle((50, 50), 7, GOLD[3])


def bonus_spice_slot(pen: Pen) -> None:
    """Where bonus spice gathers."""
    pen.polygon(regular((50, 50), 47, 6, 30), SPICE[2], SPICE[5], 4)
    pen.path("M36 50 H64 M50 36 V64", None, SPICE[5], 6)


def trash(pen: Pen) -> None:
    icons.card(pen, GREY)
    pen.path("M34 32 L66 68 M66 32 L34 68", None, INK, 19)
    pen.path("M34 32 L66 68 M66 32 L34 68", None, RED[10], 11)


def trash_intrigue(pen: Pen) -> None:
    intrigue(pen.within((-8, 0)))
    _overlay_sign(pen, _CROSS, RED)


def steal_intrigue(pen: Pen) -> None:
    intrigue(pen.within((10, 0)))
    _overlay_sign(pen, "M56 74 H10 M26 58 L9 74 L26 90", RED)


def discard(pen: Pen) -> None:
    icons.card(pen, GREY)
    pen.path("M50 28 V70 M34 55 L50 72 L66 55", None, WHITE, 10)


def acquire(pen: Pen) -> None:
    icons.card(pen, SLATE)
    icons.persuasion(pen.within((25, 25), 0.5))


def foldspace(pen: Pen) -> None:
    icons.card(pen, RED)
    pen.line([polar((50, 50), 2 + step * 0.55, step * 18) for step in range(40)], WHITE, 5)


def agent(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M50 2 C68 6 69 24 64 36 C78 42 80 60 87 97 H13 C20 60 22 42 36 36 C31 24 32 6 50 2", ramp[11])
    pen.path("M50 42 L62 97 H38 Z", ramp[8])
    pen.ellipse((50, 24), 8, 10, ramp[4])


def swordmaster(pen: Pen, ramp: Ramp = SAND) -> None:
    agent(pen.within((-10, 0)), ramp)
    _overlay_sign(pen, "M78 10 V90 M64 68 H92", GOLD)


def mentat(pen: Pen) -> None:
    agent(pen, TEAL)
    pen.circle((50, 66), 13, TEAL[14], TEAL[4], 4)


def recall_agent(pen: Pen) -> None:
    agent(pen.within((-10, 0)))
    _overlay_sign(pen, _UP, GOLD)


def council(pen: Pen, ramp: Ramp = GREEN) -> None:
    pen.path("M26 60 V22 Q50 -12 74 22 V60 Z", ramp[12])
    pen.path("M36 56 V26 Q50 6 64 26 V56 Z", ramp[7])
    pen.path("M12 46 H26 V58 H74 V46 H88 V96 H74 V78 H26 V96 H12 Z", ramp[10])


def spy(pen: Pen, ramp: Ramp = SLATE) -> None:
    pen.ellipse((50, 82), 34, 15, ramp[9])
    pen.box((16, 20, 68, 62), ramp[9])
    pen.ellipse((50, 19), 34, 15, ramp[13])
    pen.path("M23 62 Q50 34 77 62 Q50 90 23 62", WHITE)
    pen.circle((50, 62), 9, INK)


def recall_spy(pen: Pen) -> None:
    spy(pen.within((-10, 0)))
    _overlay_sign(pen, _UP, RED)


def deep_cover(pen: Pen) -> None:
    spy(pen.within((26, 0), 0.8), GREY)
    pen.box((0, 22, 68, 76), INK, 14)
    spy(pen.within((-6, 20), 0.8), VIOLET)


def worm(pen: Pen, ramp: Ramp = DUNE) -> None:
    pen.path("M4 96 C0 44 24 8 62 8 L76 62 C56 62 50 76 52 96 Z", ramp[9])
    pen.path("M6 76 Q30 70 53 82 M13 50 Q38 52 57 70 M28 26 Q50 36 64 63", None, ramp[6], 4)
    pen.circle((68, 35), 29, ramp[12])
    pen.polygon(starred((68, 35), 22, 11, 9), RED[2])


def hooks(pen: Pen) -> None:
    for shaft in ("M16 94 L72 22 C84 4 102 24 86 38", "M84 94 L28 22 C16 4 -2 24 14 38"):
        pen.path(shaft, None, INK, 16)
        pen.path(shaft, None, SAND[13], 9)


def shield_wall(pen: Pen, ramp: Ramp = SAND) -> None:
    pen.path("M2 88 L12 40 L26 48 L38 14 L56 34 L68 22 L86 46 L98 88 Z", ramp[12])
    pen.path("M38 14 L56 34 L50 88 H34 L44 50 Z M68 22 L86 46 L98 88 H72 L76 54 Z", ramp[8])


def break_wall(pen: Pen) -> None:
    shield_wall(pen)
    pen.polygon(starred((58, 62), 38, 17, 8), RED[8], INK, 4)
    pen.polygon(starred((58, 62), 19, 9, 8), GOLD[13])


def contract(pen: Pen, ramp: Ramp = TEAL) -> None:
    pen.path("M3 18 H82 L97 33 V82 H3 Z", ramp[13])
    pen.path("M9 24 H79 L91 36 V76 H9 Z", ramp[6])
    pen.path("M20 39 H66 M20 51 H52 M20 63 H46", None, ramp[14], 5)
    pen.circle((73, 60), 10, GOLD[12])


def completed_contract(pen: Pen) -> None:
    contract(pen, GREY)
    _overlay_sign(pen, "M54 76 L68 90 L93 58", GREEN)


def _disc(pen: Pen, ramp: Ramp) -> None:
    pen.circle((50, 50), 49, ramp[12])
    pen.circle((50, 50), 44, ramp[4])


def crysknife(pen: Pen) -> None:
    _disc(pen, WATER)
    pen.path("M76 18 C76 44 62 58 46 66 L35 55 C52 46 64 36 76 18", WHITE)
    pen.path("M38 63 L25 76 M31 52 L49 70", None, WATER[12], 7)


def desert_mouse(pen: Pen) -> None:
    _disc(pen, SPICE)
    pen.ellipse((31, 35), 13, 17, WHITE)
    pen.ellipse((69, 35), 13, 17, WHITE)
    pen.path("M50 82 C20 60 32 42 50 42 C68 42 80 60 50 82", WHITE)
    for x in (42, 58):
        pen.circle((x, 58), 3.5, SPICE[3])


def ornithopter(pen: Pen) -> None:
    _disc(pen, GREEN)
    pen.path("M50 18 C62 26 55 50 52 86 H48 C45 50 38 26 50 18", WHITE)
    pen.path(
        "M50 40 L14 28 V38 Z M50 40 L86 28 V38 Z M50 43 L15 54 L20 63 Z M50 43 L85 54 L80 63 Z", WHITE, WHITE
    )


def wild(pen: Pen) -> None:
    _disc(pen, PINK)
    pen.polygon(starred((50, 50), 37, 13, 6), WHITE)


BATTLE_ICONS = {
    "crysknife": crysknife,
    "desert_mouse": desert_mouse,
    "ornithopter": ornithopter,
    "wild": wild,
}


def sardaukar(pen: Pen, ramp: Ramp = GREY) -> None:
    pen.path("M50 2 C82 2 90 28 88 56 L78 86 L50 99 L22 86 L12 56 C10 28 18 2 50 2", ramp[12])
    pen.path("M22 42 L50 50 L78 42 L74 58 L57 63 V88 H43 V63 L26 58 Z", INK)
    pen.path("M43 2 H57 L54 38 H46 Z", RED[8])


def skill(pen: Pen) -> None:
    pen.path("M12 4 H88 V72 L50 98 L12 72 Z", GREY[12])
    pen.path("M18 10 H82 V69 L50 91 L18 69 Z", RED[4])
    pen.path("M30 42 L50 26 L70 42 M30 64 L50 48 L70 64", None, GOLD[12], 9)


def tech(pen: Pen, ramp: Ramp = TEAL) -> None:
    for tooth in range(8):
        turn = tooth * 45
        corners = ((34, -17), (50, -10), (50, 10), (34, 17))
        pen.polygon([polar((50, 50), reach, turn + side) for reach, side in corners], ramp[11])
    pen.circle((50, 50), 38, ramp[11])
    pen.polygon(regular((50, 50), 22, 6), ramp[3])


def signet(pen: Pen) -> None:
    pen.circle((50, 63), 34, GOLD[11])
    pen.circle((50, 63), 22, ERASE)
    pen.polygon(regular((50, 27), 27, 6, 30), GOLD[13])
    pen.polygon(regular((50, 27), 17, 6, 30), RED[7])


def first_player(pen: Pen) -> None:
    pen.circle((50, 50), 48, SAND[13], SAND[9], 7)
    pen.path("M38 36 L53 25 V74 M39 74 H66", None, INK, 10)


def deploy(pen: Pen) -> None:
    icons.troop(pen.within((0, 16), 0.82))
    _overlay_sign(pen, _UP, RED)


def retreat(pen: Pen) -> None:
    icons.troop(pen.within((0, 2), 0.82))
    _overlay_sign(pen, _DOWN, WATER)


def lose_troop(pen: Pen) -> None:
    icons.troop(pen.within((0, 2), 0.82))
    _overlay_sign(pen, _CROSS, RED)


def reinforce(pen: Pen) -> None:
    for corner in ((22, 0), (-2, 43), (46, 43)):
        icons.troop(pen.within(corner, 0.56))


def trade(pen: Pen) -> None:
    pen.path("M10 30 H86 M68 12 L88 30 L68 48", None, GOLD[12], 11)
    pen.path("M90 70 H14 M32 52 L12 70 L32 88", None, TEAL[12], 11)


def flip(pen: Pen) -> None:
    pen.arc((50, 52), 42, 60, 360, TEAL[12], 14)
    pen.path("M46 -2 L76 18 L46 38 Z", TEAL[12])
