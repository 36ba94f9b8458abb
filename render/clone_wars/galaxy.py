"""The map: planets and links, and the pieces on them."""

from collections.abc import Sequence

from render.clone_wars import planets, symbols
from render.clone_wars.map_layout import LINK_WIDTH, RADIUS, RING, MapLayout, Placed, fitted_name, layout_for
from render.clone_wars.portraits import medallion
from render.kit import Box, Canvas, Pen, Point, widgets
from render.kit.palette import CHANGED, INK, NIGHT, PAPER, RED, SLATE, WATER, WHITE
from rules.clone_wars.pack.catalog import Catalog
from rules.clone_wars.position import Position
from rules.clone_wars.state import DROID_LIMIT, State

_DROID_SPOTS = {1: ((0, -2),), 2: ((-19, -2), (19, -2)), 3: ((-27, -4), (27, -4), (0, 6))}
_PLATE = SLATE[3]
_VILLAIN_RADIUS = 44
_ACTIVE_RADIUS = 40
_JEDI_RADIUS = 33
_OUTLINE_RADIUS = 22


def paint_map(canvas: Canvas, catalog: Catalog, area: Box) -> None:
    canvas.place(planets.backdrop(area.width, area.height), area[:2])
    layout = layout_for(catalog, area)
    draw_links(canvas, area, layout.links)
    for name, centre in layout.at.items():
        canvas.polygon(layout.pointer(name), _PLATE)
        canvas.box(layout.plates[name], _PLATE, 10)
        planets.draw_planet(canvas, name, centre, RADIUS)


def draw_links(canvas: Canvas, area: Box, links: Sequence[Sequence[Point]]) -> None:
    def lanes(pen: Pen) -> None:
        for colour, width in ((WATER[3], LINK_WIDTH), (WATER[8], 4)):
            for link in links:
                pen.line(link, colour, width)

    canvas.shows("link")
    canvas.sketch(area, lanes)


def draw_risk_ring(canvas: Canvas, centre: Point) -> None:
    canvas.circle(centre, RADIUS + 17, RED[4], RED[8], 9)


def draw_change(canvas: Canvas, droids: int, centre: Point) -> None:
    widgets.pill(canvas, f"{droids:+}".replace("-", "−"), centre, CHANGED)


def _pieces(state: State, planet: str) -> tuple[object, ...]:
    figures = [figure for figure, where in sorted(state.figures.items()) if where == planet]
    team = [jedi.planet == planet for jedi in state.jedi]
    return state.droids.get(planet), state.blockades.get(planet), figures, team


def draw_pieces(canvas: Canvas, position: Position, area: Box, before: State | None) -> None:
    state, layout = position.state, layout_for(position.catalog, area)
    taken: list[Placed] = []
    reaches: dict[str, int] = {}
    for planet, centre in layout.at.items():
        droids, slots = state.droids.get(planet, 0), _slots(state, planet)
        if slots:
            canvas.icon(symbols.reticle, centre, 150, symbols.MARKER_RAMPS[slots[0]])
        if droids == DROID_LIMIT:
            draw_risk_ring(canvas, centre)
        if planet in state.blockades:
            canvas.icon(symbols.blockade_ring, centre, 2 * RING)
        if before and _pieces(before, planet) != _pieces(state, planet):
            canvas.circle(centre, RADIUS + 7, None, CHANGED, 6)
        for across, down in _DROID_SPOTS.get(droids, ()):
            canvas.icon(symbols.droid, (centre[0] + across, centre[1] + down), 62)
        _badges(canvas, state, planet, centre, before)
        ringed = slots or droids == DROID_LIMIT or planet in state.blockades
        changed = before and before.droids.get(planet) != state.droids.get(planet)
        reaches[planet] = RING if ringed or changed else RADIUS + 8
        taken += _figures(canvas, position, layout, planet, reaches[planet], taken, before)
    # Last, so that they take no room from a piece.
    for index, jedi in enumerate(before.jedi if before else ()):
        left = jedi.planet and jedi.planet != state.jedi[index].planet
        if left and (spot := layout.beside(jedi.planet, _OUTLINE_RADIUS, reaches[jedi.planet], taken)):
            taken.append(spot)
            canvas.icon(symbols.JEDI_OUTLINES[index], spot.at, 2 * spot.radius, rim=False)
    for planet, plate in layout.plates.items():
        _name_plate(canvas, position, planet, plate)


def _badges(canvas: Canvas, state: State, planet: str, centre: Point, before: State | None) -> None:
    """All within the planet's ring, where they can hide nothing of its neighbours."""
    x, y = centre
    if state.droids.get(planet) == DROID_LIMIT:
        canvas.icon(symbols.warning, (x, y - 46), 38)
    for slot in _slots(state, planet)[1:]:
        canvas.icon(symbols.marker, (x - 36, y - 36), 32, symbols.MARKER_RAMPS[slot])
    if (count := state.blockades.get(planet, 0)) > 1:
        widgets.pill(canvas, f"×{count}", (x - 24, y + 36), SLATE[12])
    if before and (change := state.droids.get(planet, 0) - before.droids.get(planet, 0)):
        draw_change(canvas, change, (x + 24, y + 36))


def _slots(state: State, planet: str) -> list[int]:
    """The markers here; that of the face-up mission first."""
    here = [slot for slot, marker in enumerate(state.markers) if marker == planet]
    return sorted(here, key=lambda slot: not state.missions[slot])


def _figures(
    canvas: Canvas,
    position: Position,
    layout: MapLayout,
    planet: str,
    reach: int,
    taken: Sequence[Placed],
    before: State | None,
) -> list[Placed]:
    state, villains = position.state, position.figures_on(planet)
    here = [index for index in position.turn_order(state.active) if state.jedi[index].planet == planet]
    radii = [_VILLAIN_RADIUS for _ in villains]
    radii += [
        _ACTIVE_RADIUS if index == state.active and not position.over else _JEDI_RADIUS for index in here
    ]
    placed = layout.arrange(planet, radii, reach, taken)
    for figure, (spot, radius) in zip(villains, placed, strict=False):
        if before and before.figures.get(figure) != planet:
            canvas.circle(spot, radius, CHANGED)
        canvas.icon(symbols.villain_base, spot, 2 * radius - 4)
        canvas.icon(medallion(figure), spot, round(1.46 * radius), NIGHT, rim=False)
    for index, (spot, radius) in zip(here, placed[len(villains) :], strict=True):
        canvas.icon(symbols.JEDI_TOKENS[index], spot, 2 * radius - 2)
    return placed


def _name_plate(canvas: Canvas, position: Position, planet: str, plate: Box) -> None:
    state = position.state
    name, size = fitted_name(position.planet_name(planet))
    slots, at_risk = _slots(state, planet), state.droids.get(planet) == DROID_LIMIT
    if slots:
        canvas.box(plate, symbols.MARKER_COLOURS[slots[0]], 10)
    elif at_risk:
        canvas.box(plate, RED[6], 10)
    colour = INK if slots else WHITE if at_risk else PAPER if position.enemies(planet) else SLATE[12]
    canvas.text(name, plate.centre, size, colour, "black", "centre")
