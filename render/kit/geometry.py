"""Points and boxes, in pixels."""

import math
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, centre: Point, width: int, height: int | None = None) -> "Box":
        height = height or width
        return cls(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, across: int, down: int | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def split_top(self, height: int, gap: int = 0) -> tuple["Box", "Box"]:
        """The top strip, and the rest."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def split_left(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        """The left strip, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) // max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        height = (self.height - gap * (count - 1)) // max(count, 1)
        return [Box(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def contains(self, other: "Box") -> bool:
        return (
            self.x <= other.x
            and self.y <= other.y
            and other.right <= self.right
            and other.bottom <= self.bottom
        )


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def regular(centre: Point, radius: float, sides: int, turn: float = 0) -> list[Point]:
    return [polar(centre, radius, turn + 360 * corner / sides) for corner in range(sides)]


def starred(centre: Point, outer: float, inner: float, points: int) -> list[Point]:
    return [polar(centre, inner if step % 2 else outer, 180 * step / points) for step in range(2 * points)]
