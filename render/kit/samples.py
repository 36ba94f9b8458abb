"""`Sample`: how one symbol is recognised on a picture, and how a key draws it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from render.kit.canvas import Canvas
from render.kit.geometry import Box
from render.kit.palette import PANEL
from render.kit.sprites import Icon
from render.kit.symbols import Tinted
from render.kit.widgets import counted_icon

WIDTH, HEIGHT = 140, 100
_LARGEST_ICON = 80

Paint = Callable[[Canvas, Box], object]


class Sample(NamedTuple):
    paint: Paint
    """Draws it in the box, with the function that draws it on the pictures."""
    icons: Sequence[Tinted] = ()
    """Those that stand for it. One with no ramp stands for it in any ramp that no other sample names."""
    size: tuple[int, int] = (WIDTH, HEIGHT)

    def tile(self) -> Canvas:
        canvas = Canvas(*self.size, PANEL)
        self.paint(canvas, canvas.bounds)
        return canvas


def tinted(icons: Sequence[Icon | Tinted]) -> list[Tinted]:
    return [icon if isinstance(icon, Tinted) else Tinted(icon) for icon in icons]


def of_icons(*shown: Icon | Tinted, also: Sequence[Icon | Tinted] = ()) -> Sample:
    """`also` are its other forms, which the key does not draw."""
    icons = tinted(shown)

    def paint(canvas: Canvas, box: Box) -> None:
        rows = 1 if len(icons) <= 2 else 2
        cells = [cell for row in box.rows(rows) for cell in row.columns(-(-len(icons) // rows))]
        for (icon, ramp), cell in zip(icons, cells, strict=False):
            canvas.icon(icon, cell.centre, min(_LARGEST_ICON, cell.width - 6, cell.height - 6), ramp)

    return Sample(paint, [*icons, *tinted(also)])


def with_number(icon: Icon, number: int) -> Sample:
    return Sample(
        lambda canvas, box: counted_icon(canvas, icon, number, box.centre, _LARGEST_ICON), [Tinted(icon)]
    )
