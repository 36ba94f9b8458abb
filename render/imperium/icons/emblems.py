"""The factions' emblems and the Agent icons, in this project's own designs."""

from functools import cache
from typing import NamedTuple

from render.kit import Icon, Pen
from render.kit.geometry import polar, regular, starred
from render.kit.palette import (
    BLUE,
    DUNE,
    GOLD,
    GREEN,
    GREY,
    INK,
    RED,
    RUST,
    SLATE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    Ramp,
)
from render.kit.symbols import named


def _badge(pen: Pen, ramp: Ramp) -> None:
    pen.box((3, 3, 94, 94), ramp[11], 22)
    pen.box((8, 8, 84, 84), ramp[5], 18)


def emperor(pen: Pen) -> None:
    _badge(pen, GREY)
    pen.path("M20 32 L37 48 L50 20 L63 48 L80 32 L73 66 H27 Z", GOLD[13])
    pen.box((27, 70, 46, 8), GOLD[13], 2)


def guild(pen: Pen) -> None:
    _badge(pen, RED)
    pen.path(
        "M50 50 C36 24 18 32 18 50 C18 68 36 76 50 50 C64 24 82 32 82 50 C82 68 64 76 50 50", None, WHITE, 8
    )


def bene_gesserit(pen: Pen) -> None:
    _badge(pen, VIOLET)
    pen.circle((50, 50), 32, WHITE)
    pen.circle((50, 38), 23, VIOLET[5])
    pen.circle((50, 34), 12, WHITE)


def fremen(pen: Pen) -> None:
    _badge(pen, WATER)
    pen.path("M14 50 Q50 10 86 50 Q50 90 14 50", WHITE)
    pen.circle((50, 50), 16, WATER[7])
    pen.circle((50, 50), 7, WATER[2])


def great_houses(pen: Pen) -> None:
    _badge(pen, GREY)
    pen.path("M50 17 L82 38 H18 Z", GOLD[13])
    for x in (25, 45, 65):
        pen.box((x, 42, 10, 28), GOLD[13])
    pen.box((19, 73, 62, 8), GOLD[13])


def fringe_worlds(pen: Pen) -> None:
    _badge(pen, TEAL)
    pen.circle((50, 50), 31, None, WHITE, 4)
    pen.circle((50, 50), 13, WHITE)
    for degrees in (40, 160, 280):
        pen.circle(polar((50, 50), 29, degrees), 9, WHITE, TEAL[5], 2)


def any_faction(pen: Pen) -> None:
    _badge(pen, DUNE)
    pen.path("M35 37 C35 17 67 17 66 38 C65 50 50 48 50 60", None, WHITE, 10)
    pen.circle((50, 77), 6.5, WHITE)


def landsraad(pen: Pen) -> None:
    pen.polygon(regular((50, 54), 51, 5), GREEN[13])
    pen.polygon(regular((50, 54), 42, 5), GREEN[8])


def city(pen: Pen) -> None:
    pen.circle((50, 50), 46, BLUE[13])
    pen.circle((50, 50), 39, BLUE[7])
    pen.path("M26 70 V48 H40 V28 H58 V42 H74 V70 Z", BLUE[13])


def spice_trade(pen: Pen) -> None:
    pen.path("M50 4 L100 92 H0 Z", GOLD[14])
    pen.path("M50 19 L87 84 H13 Z", GOLD[10])
    pen.polygon(regular((50, 63), 17, 6, 30), GOLD[4])


def spy_icon(pen: Pen) -> None:
    pen.circle((50, 50), 47, SLATE[12])
    pen.circle((50, 50), 41, SLATE[2])
    pen.path("M16 50 Q50 16 84 50 Q50 84 16 50", None, SLATE[13], 6)
    pen.circle((50, 50), 10, SLATE[13])


class Faction(NamedTuple):
    emblem: Icon
    ramp: Ramp


FACTIONS = {
    "emperor": Faction(emperor, GREY),
    "guild": Faction(guild, RED),
    "bene_gesserit": Faction(bene_gesserit, VIOLET),
    "fremen": Faction(fremen, WATER),
}
SIX_PLAYER_TRACKS = {
    **FACTIONS,
    "emperor": Faction(great_houses, GREY),
    "fremen": Faction(fringe_worlds, TEAL),
}

AGENT_ICONS: dict[str, Icon] = {
    **{name: faction.emblem for name, faction in FACTIONS.items()},
    "landsraad": landsraad,
    "city": city,
    "trade": spice_trade,
    "spy": spy_icon,
}


def space_ramp(six_player_side: bool, icon: str) -> Ramp:
    factions = SIX_PLAYER_TRACKS if six_player_side else FACTIONS
    return factions[icon].ramp if icon in factions else {"landsraad": GREEN, "trade": RUST}.get(icon, SLATE)


@cache
def influence(emblem: Icon, gained: bool = True) -> Icon:
    """The emblem with a gold chevron up, or a red one down."""

    def icon(pen: Pen) -> None:
        emblem(pen.within((0, 18 if gained else 0), 0.82))
        chevron = "M52 38 L74 8 L96 38 Z" if gained else "M52 62 L74 92 L96 62 Z"
        pen.path(chevron, INK, INK, 13)
        pen.path(chevron, GOLD[12] if gained else RED[9], GOLD[12] if gained else RED[9], 4)

    return named(icon, "gain_influence" if gained else "lose_influence", emblem)


@cache
def alliance(emblem: Icon) -> Icon:
    def icon(pen: Pen) -> None:
        pen.polygon(starred((50, 50), 53, 44, 12), GOLD[11])
        emblem(pen.within((18, 18), 0.64))

    return named(icon, "alliance", emblem)
