"""The picture for shipping and moving: the part of Arrakis in reach, with names that read on a phone."""

from collections.abc import Collection
from math import dist
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.conquest import symbols
from render.conquest.map_geometry import CENTRE, SECTOR_DEGREES, geometry_for, pixel
from render.conquest.outlines import SPACE
from render.conquest.planet import GROUND_SYMBOLS, wedge
from render.conquest.small_map import WIDTH, Crop, coarse_outlines, draw_ground
from render.conquest.symbols import look
from render.kit import Box, Canvas, Point, icons, widgets
from render.kit.labels import Label, Room, labels_for, point_at
from render.kit.palette import GOLD, INK, NIGHT, PAPER, RUST, SAND, SLATE, WHITE
from render.kit.text import SMALL
from render.painter import Asked, Picture
from rules.conquest.position import Position
from rules.core.text import listed

_PIECE = 42
_GAP = 5


class Reach(NamedTuple):
    """Territories: those that forces may leave, and those that they may go to."""

    origins: tuple[str, ...]
    options: tuple[str, ...]


def reach_of(position: Position, seat: int, asked: Asked) -> Reach | None:
    """None for a question that needs no map."""
    board, question = position.board, position.sides[seat].open_question
    picks = [option_id.partition(":") for option_id in asked.ids]
    if asked.kind == "turn":
        origins = [board.cells[subject].territory for verb, _, subject in picks if verb == "move"]
        # With one group left to move, the next question has the map.
        if len(origins) > 1 or "ship" in asked.ids or "arrive" in asked.ids:
            return Reach(tuple(dict.fromkeys(origins)), tuple(board.territories))
    elif asked.kind == "destination" and question:
        origin = board.cells[question.origin].territory if question.travel == "move" else question.origin
        return Reach(
            (origin,) if origin else (), tuple(subject for verb, _, subject in picks if verb == "to")
        )
    return None


class _Name(NamedTuple):
    label: Label
    box: Box
    beside: Box | None = None
    """The pieces that it touches."""


def draw_reach(position: Position, seat: int, reach: Reach) -> Picture:
    geometry, lit = geometry_for(position.catalog), {*reach.origins, *reach.options}
    canvas, crop = draw_ground(geometry, lit)
    canvas.shows(*GROUND_SYMBOLS.values(), "stronghold")
    if len(lit) < len(position.board.territories):
        canvas.shows("out-of-reach")
    room = Room(canvas.bounds.inset(2))
    _storm(canvas, position, crop, room)
    _outline_origins(canvas, position, seat, crop, reach.origins)

    order = _by_importance(position, reach)
    rows = {
        key: row for key in order if (row := _place_pieces(canvas, position, crop, room, key, key in lit))
    }
    names = {}
    for key in (key for key in order if key in lit):
        if key in rows or key in position.board.strongholds:
            needed = key in reach.origins or key in position.board.strongholds or bool(_spice(position, key))
            name = _place_name_beside(canvas, position, crop, room, key, rows.get(key), needed)
        else:
            name = _place_name_within(position, crop, room, key)
        if name:
            names[key] = name
    # Last, so that no tie line runs over them.
    for key, row in rows.items():
        _pieces(canvas, position, key, row)
    for key, name in names.items():
        _write_name(canvas, position, key, name, key in rows, seat if key in reach.origins else None)
    return canvas.picture("reach.png", _alt(position, reach))


def _outline_origins(
    canvas: Canvas, position: Position, seat: int, crop: Crop, origins: Collection[str]
) -> None:
    for key, points in coarse_outlines(geometry_for(position.catalog)).shapes:
        if key in origins:
            outline_origin(canvas, crop.points(points), position.sides[seat].faction)


def outline_origin(canvas: Canvas, points: list[Point], faction: str) -> None:
    canvas.shows("origin")
    draw = ImageDraw.Draw(canvas.image)
    draw.line(points, WHITE, 10)
    draw.line(points, look(faction).colour, 6)


def _storm(canvas: Canvas, position: Position, crop: Crop, room: Room) -> None:
    start = SECTOR_DEGREES * (position.state.storm - 1)
    outline = crop.points(wedge(start, position.catalog.outlines.polar_radius, 100))
    veil = Image.new("L", canvas.image.size)
    ImageDraw.Draw(veil).polygon(outline, 200)
    if extent := veil.getbbox():
        canvas.shows("storm")
        canvas.image.paste(SLATE[6], extent, veil.crop(extent))
        ImageDraw.Draw(canvas.image).line([*outline, outline[0]], WHITE, 3)
    spots = (crop.point(pixel(start + SECTOR_DEGREES / 2, radius)) for radius in (90, 70, 50, 35))
    if box := room.take(Box.around(spot, 38) for spot in spots):
        canvas.icon(symbols.storm, box.centre, 36)


def _spice(position: Position, territory: str) -> int:
    return sum(position.state.spice.get(cell, 0) for cell in position.board.territories[territory].cells)


def _by_importance(position: Position, reach: Reach) -> list[str]:
    lands = position.board.territories
    return sorted(
        lands,
        key=lambda key: (
            key not in reach.origins,
            key not in reach.options,
            lands[key].kind != "stronghold",
            not _spice(position, key),
            not position.occupants(key),
        ),
    )


def _place_pieces(
    canvas: Canvas, position: Position, crop: Crop, room: Room, territory: str, lit: bool
) -> Box | None:
    """Room for a territory's forces and spice in one row, tied to it by a line if that is elsewhere."""
    count = len(position.occupants(territory)) + bool(_spice(position, territory))
    if not count:
        return None
    board = position.board
    cells = board.territories[territory].cells
    cell = next(one for one in cells if one in position.state.spice or position.present((one,)))
    anchor = crop.point(pixel(*board.cells[cell].anchor))
    if not lit and not canvas.bounds.contains(Box.around(anchor, _PIECE)):
        return None
    row = room.take(room.around(anchor, (count * _PIECE, _PIECE), WIDTH // 2))
    if row and geometry_for(position.catalog).owner(crop.on_board(row.centre))[0] != territory:
        _tie(canvas, row.centre, anchor)
        canvas.circle(anchor, 6, WHITE, INK)
    return row


def _tie(canvas: Canvas, start: Point, end: Point) -> None:
    canvas.shows("pin")
    draw = ImageDraw.Draw(canvas.image)
    draw.line([start, end], INK, 7)
    draw.line([start, end], WHITE, 3)


def _pieces(canvas: Canvas, position: Position, territory: str, row: Box) -> None:
    centres = (box.centre for box in row.columns(row.width // _PIECE))
    for seat in position.occupants(territory):
        player, (x, y) = look(position.sides[seat].faction), next(centres)
        canvas.icon(player.token, (x, y), _PIECE + 4 if player.shape in ("diamond", "star") else _PIECE - 2)
        number = position.forces_in(seat, position.board.territories[territory].cells)
        canvas.text(str(number), (x, y + (player.shape == "star")), SMALL, player.ink, "black", "centre")
    if spice := _spice(position, territory):
        widgets.counted_icon(canvas, icons.spice, spice, next(centres), _PIECE)


def _place_name_beside(
    canvas: Canvas, position: Position, crop: Crop, room: Room, territory: str, row: Box | None, needed: bool
) -> _Name | None:
    """Touching its pieces, or over an empty stronghold. One that is `needed` may be tied to them instead."""
    land = position.board.territories[territory]
    labels = labels_for(land.name)
    if row:
        centre: Point = row.centre
        near = [
            _Name(label, box, row) for label in labels for box in room.beside(row.inset(-_GAP), label.size)
        ]
    else:
        centre = crop.point(pixel(*position.board.cells[land.cells[0]].anchor))
        near = [_Name(labels[-1], box) for box in room.around(centre, labels[-1].size, 24)]
    # Towards the rim, where a name is least in the way.
    middle = crop.point(CENTRE)
    if row:
        near.sort(
            key=lambda name: (
                name.box.x >= row.right or name.box.right <= row.x,
                -dist(name.box.centre, middle) // 30,
            )
        )
    for name in near:
        if room.take([name.box]):
            return name
    box = room.take(room.around(centre, labels[-1].size, WIDTH // 3)) if needed else None
    if box is None:
        return None
    _tie(canvas, box.centre, centre)
    return _Name(labels[-1], box)


def _place_name_within(position: Position, crop: Crop, room: Room, territory: str) -> _Name | None:
    """An empty territory is named only where the name could not be taken for a neighbour's."""
    geometry = geometry_for(position.catalog)
    x, y = crop.point(pixel(*position.catalog.outlines.labels[territory].at))
    for label in labels_for(position.board.territories[territory].name):
        width, height = label.size
        points = ((x - width / 3, y), (x + width / 3, y), (x, y - height / 4), (x, y + height / 4))
        within = all(geometry.owner(crop.on_board(point))[0] in (territory, SPACE) for point in points)
        if within and (box := room.take([Box.around((x, y), width, height)])):
            return _Name(label, box)
    return None


def _write_name(
    canvas: Canvas, position: Position, territory: str, name: _Name, has_pieces: bool, leaving: int | None
) -> None:
    """`leaving` is the seat whose forces may leave it. A name on a plate belongs to the pieces beside it."""
    kind, (label, box, beside) = position.board.territories[territory].kind, name
    if leaving is not None:
        player = look(position.sides[leaving].faction)
        colour, plate = player.ink, player.colour
    elif kind == "stronghold":
        colour, plate = GOLD[13], RUST[2]
    elif has_pieces:
        colour, plate = PAPER, NIGHT[2]
    else:
        label.write(canvas, box, PAPER if kind == "rock" else SAND[2], halo=SAND[5 if kind == "rock" else 12])
        return
    if beside:
        point_at(canvas, box, beside, plate)
    label.write(canvas, box, colour, plate=plate)


def _alt(position: Position, reach: Reach) -> str:
    lands = position.board.territories
    parts = [f"Map of Arrakis. The storm is in sector {position.state.storm}."]
    if reach.origins:
        parts.append(f"Your forces can leave {listed((lands[key].name for key in reach.origins), 'or')}.")
    if len(reach.options) < len(lands):
        parts.append(f"The territories in reach are lit: {len(reach.options)} of {len(lands)}.")
    for key in _by_importance(position, reach):
        if (key in reach.options or key in reach.origins) and (
            there := position.contents_text(lands[key].cells)
        ):
            parts.append(f"{lands[key].name}: {listed(there)}.")
    return " ".join(parts)
