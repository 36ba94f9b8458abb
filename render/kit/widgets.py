"""The small parts that all games' pictures share: panels, pills, counted icons and card frames."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from render.kit import icons
from render.kit.canvas import Align, Canvas
from render.kit.geometry import Box, Point
from render.kit.palette import EDGE, INK, MUTED, PANEL, PAPER, WHITE, Colour, Ramp, readable_on
from render.kit.sprites import Icon
from render.kit.text import LABEL, SMALL, measure

RADIUS = 14

# The icons that carry their number inside: its colour, and how far down it sits.
_NUMBERED: dict[Icon, tuple[Colour, float]] = {
    icons.spice: (INK, 0),
    icons.solari: (INK, 0),
    icons.victory: (INK, 0),
    icons.water: (INK, 0.11),
    icons.persuasion: (WHITE, 0),
    icons.card: (WHITE, 0),
    icons.troop: (INK, 0.02),
    icons.shield: (WHITE, -0.03),
}


def caption(
    canvas: Canvas, text: str, at: Point, colour: Colour = MUTED, align: Align = "left", size: int = SMALL
) -> Box:
    """A heading in spaced capitals."""
    return canvas.text(text.upper(), at, size, colour, "black", align, tracking=size // 8)


def panel(canvas: Canvas, box: Box, title: str = "", fill: Colour = PANEL, edge: Colour = EDGE) -> Box:
    """Returns the room inside."""
    canvas.box(box, fill, RADIUS, edge)
    inside = box.inset(18, 14)
    if title:
        caption(canvas, title, (inside.x, inside.y + 16))
        inside = inside.split_top(42)[1]
    return inside


def pill(
    canvas: Canvas, text: str, at: Point, fill: Colour, size: int = SMALL, align: Align = "centre"
) -> Box:
    height = round(size * 1.45)
    width = max(height, measure(text, size, "black") + round(size * 0.8))
    left = at[0] - {"left": 0, "centre": width / 2, "right": width}[align]
    box = Box(round(left), round(at[1] - height / 2), width, height)
    canvas.box(box, fill, height // 2)
    canvas.text(text, box.centre, size, readable_on(fill), "black", "centre")
    return box


def counted_icon(
    canvas: Canvas, icon: Icon, amount: int | str, centre: Point, size: int, ramp: Ramp | None = None
) -> None:
    """An icon with a number on it. Sizes from 40 up leave room for two digits."""
    canvas.icon(icon, centre, size, ramp)
    colour, drop = _NUMBERED.get(icon, (WHITE, 0))
    label = str(amount)
    type_size = max(SMALL, round(size * (0.32 if len(label) == 1 else 0.26)) * 2)
    halo = None if icon in _NUMBERED else INK
    canvas.text(label, (centre[0], centre[1] + drop * size), type_size, colour, "black", "centre", halo=halo)


def tallied_icon(
    canvas: Canvas, icon: Icon, amount: int | str, centre: Point, size: int, ramp: Ramp | None = None
) -> None:
    """As `counted_icon`, but the number goes in the corner of an icon that it would hide."""
    if icon in _NUMBERED:
        counted_icon(canvas, icon, amount, centre, size, ramp)
        return
    canvas.icon(icon, (centre[0] - size * 0.08, centre[1] - size * 0.04), round(size * 0.88), ramp)
    type_size = max(SMALL, round(size * 0.26) * 2)
    corner = (centre[0] + size / 2, centre[1] + size / 2 - type_size * 0.44)
    canvas.text(str(amount), corner, type_size, WHITE, "black", "right", halo=INK)


class CardFace(NamedTuple):
    """`canvas` is a tile; `body` is the room left under the art."""

    canvas: Canvas
    art: Box
    body: Box


def card_frame(
    width: int,
    height: int,
    title: str,
    ramp: Ramp,
    art_height: int = 0,
    paint: Callable[[Canvas], None] | None = None,
    title_size: int = LABEL,
    reserved: int = 0,
) -> CardFace:
    """`paint` is given a canvas the size of the art. `reserved` keeps the title's right end free."""
    radius, title_height = max(RADIUS, width // 22), round(title_size * 2.1)
    canvas = Canvas(width, height, ramp[2])
    banner, rest = canvas.bounds.split_top(title_height)
    art, body = rest.split_top(art_height)
    canvas.fill(banner, ramp[3])
    if paint and art_height:
        scene = Canvas(art.width, art.height, ramp[5])
        paint(scene)
        canvas.place(scene, art[:2])
    room = Box(20, 10, width - 40 - reserved, title_height - 16)
    canvas.paragraph(title, room, title_size, PAPER, "black", middle=True)
    canvas.box(canvas.bounds, None, radius, ramp[8], 4)
    round_off(canvas, radius)
    return CardFace(canvas, art, body.inset(20, 16))


def round_off(canvas: Canvas, radius: int) -> None:
    """Turn an opaque canvas into a tile with rounded corners."""
    shape = Canvas(*canvas.image.size, ground=(0, 0, 0))
    shape.box(shape.bounds, (255, 255, 255), radius)
    mask: Image.Image = shape.image.getchannel(0)
    canvas.image.putalpha(mask)


# Old names, kept for programs written against a release.
counted, tallied = counted_icon, tallied_icon
