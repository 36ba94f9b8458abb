"""What stands on the map: forces, spice, worms and the marks of what has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.conquest import symbols
from render.conquest.placing import SPICE_SIZES, Spot, placing_for
from render.conquest.planet import rewrite_names
from render.conquest.symbols import look
from render.kit import SPRITES, Canvas, Pen, Point, icons, widgets
from render.kit.palette import CHANGED, INK, RED, RUST, WHITE
from rules.conquest.position import Position


@SPRITES.keep
def _glow(faction: str, size: int) -> Image.Image:
    pen = Pen(size + 32, size + 32, detail=2)
    for colour, spread in ((INK, 26), (CHANGED, 20)):
        look(faction).draw_shape(
            pen.within((16 - spread / 2, 16 - spread / 2), (size + spread) / 100), colour
        )
    return pen.finish()


class Stack(NamedTuple):
    """A pile of forces: the faction's shape with its count, and a glow if that has changed."""

    faction: str
    number: int
    centre: Point
    size: int
    changed: bool = False

    @property
    def across(self) -> int:
        """A pointed shape needs more room for its number."""
        return self.size + {"diamond": 14, "star": 18}.get(look(self.faction).shape, 0)


def draw_stacks(canvas: Canvas, *stacks: Stack) -> None:
    _glows(canvas, stacks)
    _bodies(canvas, stacks)


def _glows(canvas: Canvas, stacks: Sequence[Stack]) -> None:
    for stack in stacks:
        if stack.changed:
            canvas.shows("changed")
            glow = _glow(stack.faction, stack.across + 10 if stack.across > stack.size else stack.across)
            canvas.paste(glow, (stack.centre[0] - glow.width / 2, stack.centre[1] - glow.height / 2))


def _bodies(canvas: Canvas, stacks: Sequence[Stack]) -> None:
    """Numbers go on last, so that no neighbour's point hides one."""
    for stack in stacks:
        canvas.icon(look(stack.faction).token, stack.centre, stack.across)
    for faction, number, (x, y), size, _ in stacks:
        player, type_size = look(faction), round(size * (0.7 if number < 10 else 0.54))
        canvas.text(
            str(number), (x, y + 2 if player.shape == "star" else y), type_size, player.ink, "black", "centre"
        )


def draw_pin(canvas: Canvas, piece: Point, pin: Point) -> None:
    canvas.shows("pin")
    canvas.line([piece, pin], INK, 8)
    canvas.line([piece, pin], WHITE, 3)
    canvas.circle(pin, 8, WHITE, INK, 3)


def draw_vacated(canvas: Canvas, faction: str, centre: Point) -> None:
    canvas.shows("vacated")
    canvas.circle(centre, 20, INK, CHANGED, 4)
    canvas.icon(look(faction).token, centre, 20, rim=False)


def draw_pieces(canvas: Canvas, position: Position, earlier: Position) -> None:
    placing, state = placing_for(position.catalog), position.state
    taken: list[Spot] = []
    stacks = []
    for cell in sorted({cell for side in position.sides for cell in side.forces}):
        seats = sorted(position.present((cell,)))
        for seat, spot in zip(seats, placing.stack_spots(cell, len(seats), taken), strict=True):
            number = position.sides[seat].forces[cell]
            changed = earlier.sides[seat].forces.get(cell) != number
            stacks.append(Stack(position.sides[seat].faction, number, spot.centre, spot.size, changed))
    spice = {cell: placing.take_spot(cell, taken, SPICE_SIZES) for cell in sorted(state.spice)}
    vacated = [
        (placing.take_spot(cell, taken, (42,)).centre, side.faction)
        for seat, side in enumerate(earlier.sides)
        for cell in sorted(side.forces.keys() - position.sides[seat].forces.keys())
    ]
    worms = [
        placing.take_spot(position.board.territories[key].spice_cell, taken, (46,), 4)
        for key in position.worm_targets()
    ]
    fought = [cell for cell in state.battle.cells if position.present((cell,))] if state.battle else []
    swords = [placing.take_spot(cell, taken, (56,)) for cell in fought[:1]]

    for key in position.board.strongholds:
        if not position.occupants(key):
            (icon_spot,) = placing.stack_spots(position.board.territories[key].cells[0], 1, [])
            if all(spot.leaves_room(icon_spot.centre, 40) for spot in taken):
                canvas.icon(symbols.stronghold, icon_spot.centre, 50, RUST, rim=False)

    # Lines to pins, and glows, go under the names; the pieces themselves stand clear of them.
    pin_lines = [(spot.centre, spot.pin) for spot in taken if spot.pin]
    for centre, pin in pin_lines:
        draw_pin(canvas, centre, pin)
    new_spice = [spot for cell, spot in spice.items() if earlier.state.spice.get(cell) != state.spice[cell]]
    for spot in new_spice:
        canvas.circle(spot.centre, spot.size // 2 + 7, CHANGED, INK, 3)
    _glows(canvas, stacks)
    marked = [spot.centre for spot in new_spice] + [stack.centre for stack in stacks if stack.changed]
    rewrite_names(canvas, position.catalog, marked + [end for line in pin_lines for end in line])

    for spot in worms:
        canvas.icon(symbols.worm, spot.centre, 44)
    for spot in swords:
        canvas.circle(spot.centre, 28, INK, RED[9], 3)
        canvas.icon(icons.swords, spot.centre, 40)
    for centre, faction in vacated:
        draw_vacated(canvas, faction, centre)
    _bodies(canvas, stacks)
    for cell, spot in spice.items():
        widgets.counted_icon(canvas, icons.spice, state.spice[cell], spot.centre, spot.size)
