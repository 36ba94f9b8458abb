"""The map: planets and links, and the pieces on them."""

from render.clone_wars import planets, symbols
from render.clone_wars.portraits import medallion
from render.kit import Box, Canvas, Pen, Point, text, widgets
from render.kit.palette import CHANGED, INK, NIGHT, PAPER, RED, SLATE, WATER, WHITE
from rules.clone_wars.pack.catalog import Catalog
from rules.clone_wars.position import Position
from rules.clone_wars.state import DROID_LIMIT, State

RADIUS = 41
_NAME_DROP = 66
_NAME_SIZE = 30
_DROID_SPOTS = {1: ((0, -2),), 2: ((-19, -2), (19, -2)), 3: ((-31, -8), (31, -8), (0, 2))}
_JEDI_SPOTS = ((-82, 4), (-136, 4), (-70, -50), (-124, -50), (-20, -74))
_VILLAIN_SPOTS = ((86, 0), (72, -62), (136, -40))


def places(catalog: Catalog, area: Box) -> dict[str, Point]:
    """The pack's map, stretched to fill the area with room for the pieces at its edges."""
    across, down = zip(*(planet.at for planet in catalog.planets.values()), strict=True)
    left, top = min(across), min(down)
    wide, tall = max(1, max(across) - left), max(1, max(down) - top)
    return {
        name: (
            round(area.x + 165 + (planet.at[0] - left) / wide * (area.width - 305)),
            round(area.y + 96 + (planet.at[1] - top) / tall * (area.height - 188)),
        )
        for name, planet in catalog.planets.items()
    }


def paint_map(canvas: Canvas, catalog: Catalog, area: Box) -> None:
    canvas.place(planets.backdrop(area.width, area.height), area[:2])
    at = places(catalog, area)
    links = [
        (at[name], at[link]) for name, one in catalog.planets.items() for link in one.links if name < link
    ]

    def lanes(pen: Pen) -> None:
        for colour, width in ((WATER[3], 11), (WATER[8], 4)):
            for link in links:
                pen.line(link, colour, width)

    canvas.sketch(area, lanes)
    for name, centre in at.items():
        planets.draw_planet(canvas, name, centre, RADIUS)


def _pieces(state: State, planet: str) -> tuple[object, ...]:
    figures = [figure for figure, where in sorted(state.figures.items()) if where == planet]
    team = [jedi.planet == planet for jedi in state.jedi]
    return state.droids.get(planet), state.blockades.get(planet), figures, team


def draw_pieces(canvas: Canvas, position: Position, area: Box, before: State | None) -> None:
    state, at = position.state, places(position.catalog, area)
    for planet, centre in at.items():
        droids = state.droids.get(planet, 0)
        if planet in state.markers:
            canvas.icon(symbols.reticle, centre, 150, symbols.MARKER_RAMPS[_slots(state, planet)[0]])
        if droids == DROID_LIMIT:
            canvas.circle(centre, RADIUS + 17, RED[4], RED[8], 9)
        if planet in state.blockades:
            canvas.icon(symbols.blockade_ring, centre, 132)
        if before and _pieces(before, planet) != _pieces(state, planet):
            canvas.circle(centre, RADIUS + 7, None, CHANGED, 6)
        for across, down in _DROID_SPOTS.get(droids, ()):
            canvas.icon(symbols.droid, (centre[0] + across, centre[1] + down), 62)
        _figures(canvas, position, planet, centre, before)
    for planet, (x, y) in at.items():
        _name_plate(canvas, position, planet, (x, y + _NAME_DROP))
        if (count := state.blockades.get(planet, 0)) > 1:
            widgets.pill(canvas, f"×{count}", (x - 30, y - 54), SLATE[12], text.BODY)
        if before and (change := state.droids.get(planet, 0) - before.droids.get(planet, 0)):
            widgets.pill(canvas, f"{change:+}".replace("-", "−"), (x + 36, y - 52), CHANGED, text.BODY)


def _slots(state: State, planet: str) -> list[int]:
    """The markers here; that of the face-up mission first."""
    here = [slot for slot, marker in enumerate(state.markers) if marker == planet]
    return sorted(here, key=lambda slot: not state.missions[slot])


def _figures(canvas: Canvas, position: Position, planet: str, centre: Point, before: State | None) -> None:
    state, (x, y) = position.state, centre
    figures = list(zip(position.figures_on(planet), _VILLAIN_SPOTS, strict=False))
    for figure, (across, down) in reversed(figures):
        spot = (min(x + across, canvas.bounds.right - 50), y + down)
        if before and before.figures.get(figure) != planet:
            canvas.circle(spot, 50, None, CHANGED, 6)
        canvas.icon(symbols.villain_base, spot, 94)
        canvas.icon(medallion(figure), spot, 72, NIGHT, rim=False)
    here = [index for index in position.turn_order(state.active) if state.jedi[index].planet == planet]
    for index, (across, down) in reversed(list(zip(here, _JEDI_SPOTS, strict=False))):
        spot = (max(x + across, 34), y + down)
        active = index == state.active and not position.over
        canvas.icon(symbols.JEDI_TOKENS[index], spot, 78 if active else 60)
    left = [
        i for i, jedi in enumerate(before.jedi if before else ()) if jedi.planet == planet and i not in here
    ]
    for index, (across, down) in zip(left, _JEDI_SPOTS[len(here) :], strict=False):
        canvas.icon(symbols.JEDI_OUTLINES[index], (max(x + across, 34), y + down), 40, rim=False)


def _name_plate(canvas: Canvas, position: Position, planet: str, at: Point) -> None:
    state = position.state
    name, size = text.fit(position.planet_name(planet), 220, _NAME_SIZE, "black")
    slots, at_risk = _slots(state, planet), state.droids.get(planet) == DROID_LIMIT
    plate = Box.around(at, text.measure(name, size, "black") + 22, 38)
    if slots:
        canvas.box(plate, symbols.MARKER_COLOURS[slots[0]], 10)
    elif at_risk:
        canvas.box(plate, RED[6], 10)
    colour = INK if slots else WHITE if at_risk else PAPER if position.enemies(planet) else SLATE[11]
    canvas.text(name, at, size, colour, "black", "centre", halo=None if slots or at_risk else SLATE[0])
    if at_risk:
        canvas.icon(symbols.warning, (plate.right + 20, at[1] - 2), 40)
    if len(slots) > 1:
        canvas.icon(symbols.marker, (plate.x - 20, at[1]), 36, symbols.MARKER_RAMPS[slots[1]])
