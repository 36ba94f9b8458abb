"""The icons of Rise of Ix. Each draws on a square of 100 units."""

from functools import cache

from render.imperium.icons import pieces
from render.kit import PLAYERS, Icon, Pen, icons
from render.kit.palette import DUNE, GOLD, GREY, INK, RED, SLATE, TEAL, WHITE, Ramp
from render.kit.symbols import named

_HULL = "M100 50 L40 26 L24 8 H4 L14 32 L2 38 V62 L14 68 L4 92 H24 L40 74 Z"


def dreadnought(pen: Pen, ramp: Ramp = SLATE) -> None:
    pen.path(_HULL, ramp[12])
    pen.path("M100 50 H2 V62 L14 68 L4 92 H24 L40 74 Z", ramp[9])
    pen.path("M20 41 H42 L62 50 L42 59 H20 Z", ramp[3])


@cache
def dreadnought_of(seat: int, on_own_colour: bool = False) -> Icon:
    """One that wears the seat's shape."""
    owner = PLAYERS[seat]

    def icon(pen: Pen) -> None:
        pen.path(_HULL, INK if on_own_colour else owner.colour)
        owner.draw_shape(pen.within((14, 30), 0.4), WHITE if on_own_colour else owner.ink)

    return icon


def freighter(pen: Pen) -> None:
    pen.path("M50 1 L90 36 V82 H10 V36 Z", DUNE[12])
    pen.path("M20 82 H42 L38 99 H24 Z M58 82 H80 L76 99 H62 Z", RED[9])
    pen.path("M30 44 L50 26 L70 44 M30 68 L50 50 L70 68", None, DUNE[3], 10)


def others_paid(pen: Pen) -> None:
    """The coins that Dividends give the other players."""
    for corner in ((24, 0), (0, 46), (48, 46)):
        icons.solari(pen.within(corner, 0.53))


def negotiator(pen: Pen) -> None:
    icons.troop(pen.within((0, 0), 0.84), TEAL)
    pen.circle((70, 70), 30, INK)
    pieces.tech(pen.within((44, 44), 0.52), GOLD)


def snooper(pen: Pen) -> None:
    pen.circle((50, 50), 48, TEAL[3], TEAL[12], 7)
    pen.circle((50, 66), 9, WHITE)
    for radius in (28, 46):
        pen.arc((50, 66), radius, 312, 408, WHITE, 8)


def card_aside(pen: Pen) -> None:
    icons.card(pen, GREY)
    icons.hourglass(pen.within((25, 25), 0.5))


@cache
def infiltration(agent_icon: Icon) -> Icon:
    """The Agent icon, with a figure that slips in beside it."""

    def icon(pen: Pen) -> None:
        agent_icon(pen.within((0, 0), 0.84))
        pen.circle((73, 72), 28, INK)
        pieces.agent(pen.within((50, 47), 0.46), GOLD)

    return named(icon, "infiltration", agent_icon)
