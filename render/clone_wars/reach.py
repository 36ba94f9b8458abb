"""The picture for flying and moving: the planets in reach, with names that read on a phone."""

from collections.abc import Collection
from math import dist
from typing import NamedTuple

from PIL import ImageDraw

from render.clone_wars import planets, symbols
from render.kit import Box, Canvas, Point
from render.kit.labels import Label, Room, labels_for, point_at
from render.kit.palette import GREEN, INK, PAPER, RED, SLATE, WATER, WHITE
from render.kit.text import SMALL
from render.painter import Asked
from rules.clone_wars.position import Position
from rules.clone_wars.state import DROID_LIMIT
from rules.clone_wars.text.layout import asked_step
from rules.core.text import listed

WIDTH = 640
TALLEST = 560
_SIDE, _ABOVE, _BELOW = 56, 36, 58
_MOST_STRETCH = 1.7
_RADIUS = 19
_RING = 26
_FIGURE = 32
_ORIGIN = GREEN[11]


class Reach(NamedTuple):
    """Planets: those that the move starts from, those on offer, and those that it may be heading for."""

    origins: tuple[str, ...]
    options: tuple[str, ...]
    goals: tuple[str, ...]


def reach_of(position: Position, asked: Asked) -> Reach | None:
    """None for a question that needs no map."""
    state = position.state
    picks = [option_id.split(":") for option_id in asked.ids if option_id.startswith(("to:", "move:"))]
    if not picks:
        return None
    step = asked_step(position)
    goals = [position.catalog.missions[name].planet for name in position.open_missions()]
    if step.kind == "path":
        origins = [state.figures[step.who]]
        goals = state.markers if step.where == "mission" else [jedi.planet for jedi in state.jedi]
        links = position.catalog.distance[origins[0]]
        closest = min(links[goal] for goal in goals if goal)
        goals = [goal for goal in goals if links.get(goal) == closest]
    elif step.kind == "move":
        origins = [state.jedi[position.jedi_index(pick[1])].planet for pick in picks]
    else:
        origins = [position.active.planet] if step.kind == "fly" else []
    # A finale with no mission has only its markers.
    goals = goals or [planet for planet in state.markers if planet]
    return Reach(*(tuple(dict.fromkeys(found)) for found in (origins, [pick[-1] for pick in picks], goals)))


def _places(position: Position, shown: Collection[str]) -> tuple[dict[str, Point], int]:
    """Where every planet is, and the picture's height, with these planets filling its width."""
    at = {key: planet.at for key, planet in position.catalog.planets.items()}

    def extent(keys: Collection[str], axis: int) -> tuple[int, int]:
        values = [at[key][axis] for key in keys]
        return min(values), max(1, max(values) - min(values))

    (left, wide), (top, tall) = extent(shown, 0), extent(shown, 1)
    across = (WIDTH - 2 * _SIDE) / max(wide, extent(at, 0)[1] / _MOST_STRETCH)
    down = (TALLEST - _ABOVE - _BELOW) / extent(at, 1)[1]
    start = (WIDTH - wide * across) / 2
    places: dict[str, Point] = {
        key: (round(start + (x - left) * across), round(_ABOVE + (y - top) * down))
        for key, (x, y) in at.items()
    }
    return places, round(tall * down) + _ABOVE + _BELOW


def draw_reach(position: Position, reach: Reach) -> Canvas:
    lit = {*reach.origins, *reach.options}
    at, height = _places(position, {*lit, *reach.goals})
    canvas = Canvas(WIDTH, height, planets.SPACE)
    _links(canvas, position, at, lit)
    room = Room(canvas.bounds.inset(2))
    order = [
        key
        for key in _by_importance(position, reach)
        if canvas.bounds.contains(Box.around(at[key], 2 * _RING))
    ]
    discs = {key: _planet(canvas, position, key, at[key], key in lit, key in reach.origins) for key in order}
    room.taken += discs.values()
    names = {
        key: name
        for key in order
        if key in (*reach.origins, *reach.goals)
        and (name := _place_needed_name(canvas, position, room, key, discs[key]))
    }
    for key in order:
        _figures(canvas, position, room, key, discs[key])
    named = [key for key in order if key in lit or position.enemies(key) >= DROID_LIMIT]
    # A name is surest below its planet, so each has that chance before any takes another place.
    for anywhere in (False, True):
        for key in named:
            if key not in names and (name := _place_name(position, room, key, discs[key], anywhere)):
                names[key] = name
    for key, (label, box) in names.items():
        _write_name(canvas, position, reach, key, discs[key], label, box)
    return canvas


def _by_importance(position: Position, reach: Reach) -> list[str]:
    return sorted(
        position.catalog.planets,
        key=lambda key: (
            key not in reach.origins,
            key not in reach.goals,
            key not in reach.options,
            -position.enemies(key),
        ),
    )


def _links(canvas: Canvas, position: Position, at: dict[str, Point], lit: Collection[str]) -> None:
    """With no smoothing, which would cost several times as much: the picture is shown at half its size."""
    canvas.shows("link")
    draw = ImageDraw.Draw(canvas.image)
    for key in at:
        for other in position.links(key):
            if key < other:
                bright = key in lit and other in lit
                draw.line([at[key], at[other]], WATER[7] if bright else SLATE[3], 4 if bright else 3)


def _marker(position: Position, planet: str) -> int | None:
    """The slot of the marker here; that of the face-up mission if both are."""
    state = position.state
    slots = [slot for slot, marker in enumerate(state.markers) if marker == planet]
    return min(slots, key=lambda slot: not state.missions[slot], default=None)


def _planet(
    canvas: Canvas, position: Position, planet: str, centre: Point, lit: bool, is_origin: bool
) -> Box:
    """A disc with its number of droids. Returns the room that it takes."""
    droids, blockaded = position.state.droids.get(planet, 0), planet in position.state.blockades
    slot = _marker(position, planet)
    if slot is not None:
        canvas.icon(symbols.reticle, centre, 2 * _RING + 12, symbols.MARKER_RAMPS[slot])
    if blockaded:
        canvas.icon(symbols.blockade_ring, centre, 2 * _RING + 2)
    radius = draw_disc(canvas, centre, droids, lit, is_origin)
    return Box.around(centre, 2 * (_RING if blockaded or slot is not None else radius))


def draw_disc(canvas: Canvas, centre: Point, droids: int, lit: bool, is_origin: bool) -> int:
    """Returns its radius."""
    canvas.shows("origin" if is_origin else "small-planet")
    radius = _RADIUS if lit or droids else _RADIUS - 7
    if droids == DROID_LIMIT:
        fill = RED[7] if lit else RED[3]
    else:
        fill = WATER[4 if droids else 6] if lit else SLATE[2]
    edge = _ORIGIN if is_origin else WATER[11] if lit else SLATE[4]
    canvas.circle(centre, radius, fill, edge, 5 if is_origin else 2)
    if droids:
        canvas.text(str(droids), centre, SMALL + 2, WHITE if lit else SLATE[11], "black", "centre")
    return radius


def _figures(canvas: Canvas, position: Position, room: Room, planet: str, disc: Box) -> None:
    """At the planet's sides and corners, which leaves the room below it for its name."""
    state = position.state
    team = [symbols.JEDI_TOKENS[index] for index, jedi in enumerate(state.jedi) if jedi.planet == planet]
    for icon in [symbols.villain_token] * len(position.figures_on(planet)) + team:
        (x, y), far = disc.centre, (disc.width + _FIGURE) // 2 + 1
        steps = ((1, -0.4), (-1, -0.4), (0, -1), (1, 0.45), (-1, 0.45), (0.9, -1.3), (-0.9, -1.3), (0, 1))
        near = [Box.around((x + across * far, y + down * far), _FIGURE - 4) for across, down in steps]
        if box := room.take([*near, *room.around((x, y), (_FIGURE - 4, _FIGURE - 4), 96)]):
            canvas.icon(icon, box.centre, _FIGURE)


def _place_name(
    position: Position, room: Room, planet: str, disc: Box, anywhere: bool
) -> tuple[Label, Box] | None:
    """None if there is no room beside the planet: a name farther off would be taken for another's."""
    for label in labels_for(position.planet_name(planet)):
        places = room.beside(disc, label.size)
        if box := room.take(one for one in places if anywhere or one.y == disc.bottom):
            return label, box
    return None


def _place_needed_name(
    canvas: Canvas, position: Position, room: Room, planet: str, disc: Box
) -> tuple[Label, Box] | None:
    """Beside its planet, or else tied to it by a line."""
    if name := _place_name(position, room, planet, disc, anywhere=True):
        return name
    label = labels_for(position.planet_name(planet))[-1]
    if box := room.take(room.around(disc.centre, label.size, WIDTH // 3)):
        (x, y), (far_x, far_y) = disc.centre, box.centre
        share = _RADIUS / dist(disc.centre, box.centre)
        start = (x + (far_x - x) * share, y + (far_y - y) * share)
        ImageDraw.Draw(canvas.image).line([start, box.centre], WHITE, 4)
        return label, box
    return None


def _write_name(
    canvas: Canvas, position: Position, reach: Reach, planet: str, disc: Box, label: Label, box: Box
) -> None:
    """A name that is not below its planet is on a plate that points to it."""
    slot, is_below = _marker(position, planet), box.y == disc.bottom
    colour = PAPER if planet in reach.options else SLATE[10]
    if planet in reach.origins:
        colour, plate = INK, _ORIGIN
    elif slot is not None:
        colour, plate = INK, symbols.MARKER_COLOURS[slot]
    elif is_below:
        label.write(canvas, box, colour, halo=planets.SPACE)
        return
    else:
        plate = WATER[4] if planet in reach.options else SLATE[2]
    if not is_below and box.inset(-1).overlaps(disc):
        point_at(canvas, box, disc, plate)
    label.write(canvas, box, colour, plate=plate)


def alt_text(position: Position, reach: Reach) -> str:
    start = f", from {listed(map(position.planet_name, reach.origins), 'or')}" if reach.origins else ""
    parts = [f"Map of the planets in reach{start}. A planet's number is its droids."]
    for key in _by_importance(position, reach):
        if key in (*reach.options, *reach.goals) and (there := position.planet_text(key)):
            beyond = "" if key in (*reach.options, *reach.origins) else ", out of reach"
            parts.append(f"{position.planet_name(key)}{beyond}: {there}.")
    return " ".join(parts)
