"""Each seat's colour and shape. The colours differ in lightness too, for colour-blind players."""

from typing import NamedTuple

from render.kit.geometry import Point, regular, starred
from render.kit.palette import BLUE, GOLD, GREEN, GREY, PINK, RED, Colour, Ramp, readable_on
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

    def draw_shape(self, pen: Pen, fill: Colour | None, outline: Colour | None = None) -> None:
        pen.polygon(_SHAPES[self.shape], fill, outline, 6)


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
    Player("blue", "square", BLUE, 8),
    Player("yellow", "triangle", GOLD, 12),
    Player("green", "diamond", GREEN, 9),
    Player("pink", "star", PINK, 11),
    Player("white", "hexagon", GREY, 14),
)
