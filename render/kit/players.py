"""Each seat's colour and shape. The colours differ in lightness too, for colour-blind players."""

from typing import NamedTuple

from render.kit.geometry import Point, regular, starred
from render.kit.palette import BLUE, GOLD, GREEN, GREY, INK, PINK, RED, WHITE, Colour, Ramp, readable_on
from render.kit.pen import Pen


class Player(NamedTuple):
    colour_name: str
    shape: str
    ramp: Ramp
    shade: int

    @property
    def colour(self) -> Colour:
        return self.ramp[self.shade]

    @property
    def ink(self) -> Colour:
        """For text on the player's colour."""
        return readable_on(self.colour)

    @property
    def described(self) -> str:
        return f"{self.colour_name} {self.shape}"

    def token(self, pen: Pen) -> None:
        """An icon: the seat's shape in its colour, with a light edge."""
        self.draw_shape(pen, self.colour, self.ramp[min(14, self.shade + 4)])

    def stamp(self, pen: Pen) -> None:
        """An icon: the bare shape, for a ground of the seat's own colour."""
        self.draw_shape(pen, self.ink)

    def pawn(self, pen: Pen) -> None:
        """An icon: a cloaked figure that wears the shape, for a ground of the seat's own colour."""
        pen.path(_PAWN, INK)
        self.draw_shape(pen.within((29, 50), 0.42), WHITE)

    def agent(self, pen: Pen) -> None:
        """An icon: the same figure in the seat's colour, for any other ground."""
        pen.path(_PAWN, self.colour)
        self.draw_shape(pen.within((32, 54), 0.36), self.ink)

    def spy(self, pen: Pen) -> None:
        """An icon: an eye in the seat's colour, with the shape for its pupil."""
        pen.path("M-2 50 Q50 -26 102 50 Q50 126 -2 50", self.colour, WHITE, 5)
        self.draw_shape(pen.within((27, 27), 0.46), self.ink)

    def flag(self, pen: Pen) -> None:
        """An icon: a flag in the seat's colour that bears the shape."""
        pen.box((6, 2, 10, 96), WHITE, 3)
        pen.path("M16 4 H98 L86 38 L98 72 H16 Z", self.colour)
        self.draw_shape(pen.within((27, 15), 0.46), self.ink)

    def draw_shape(self, pen: Pen, fill: Colour | None, outline: Colour | None = None) -> None:
        pen.polygon(_SHAPES[self.shape], fill, outline, 6)


_PAWN = "M50 2 C69 2 71 24 63 35 C80 41 83 60 89 97 H11 C17 60 20 41 37 35 C29 24 31 2 50 2"
_SHAPES: dict[str, list[Point]] = {
    "circle": regular((50, 50), 45, 48),
    "square": [(10, 10), (90, 10), (90, 90), (10, 90)],
    "triangle": [(50, 4), (98, 88), (2, 88)],
    "diamond": regular((50, 50), 49, 4),
    "star": starred((50, 54), 51, 29, 5),
    "hexagon": regular((50, 50), 48, 6, 30),
}

PLAYERS = (
    Player("red", "circle", RED, 7),
    Player("blue", "square", BLUE, 7),
    Player("yellow", "triangle", GOLD, 12),
    Player("green", "diamond", GREEN, 10),
    Player("pink", "star", PINK, 10),
    Player("white", "hexagon", GREY, 14),
)
