"""The picture of any one component."""

from render.conquest import cards, symbols
from render.conquest.board import background
from render.conquest.map_geometry import geometry_for
from render.conquest.planet import GROUND_SYMBOLS, SIZE, rewrite_names
from render.conquest.symbols import look
from render.kit import Box, Canvas, Icon, icons, widgets
from render.kit.palette import CHANGED, DUNE, GREY, INK, MUTED, PAPER, SLATE, SPICE
from render.painter import Picture
from rules.conquest.pack.catalog import SANDWORM, Catalog
from rules.conquest.text.card_text import TRAITOR_PREFIX
from rules.core.views import Component

_WIDTH, _HEIGHT, _ART, _MARGIN = 720, 1000, 440, 20
_TITLE = 134
"""The height of a card's banner."""
_FACTION_ICONS: dict[str, Icon] = {
    "atreides": icons.eye,
    "harkonnen": symbols.mask,
    "fremen": symbols.worm,
    "imperium": symbols.imperial_crown,
}


def draw_component(catalog: Catalog, component: Component) -> Picture:
    if component.kind in ("battle", "market"):
        face = cards.card(catalog, component.id, _WIDTH)
    else:
        face = _face(catalog, component)
    canvas = Canvas(_WIDTH + 2 * _MARGIN, face.bounds.height + 2 * _MARGIN + 44)
    canvas.place(face, (_MARGIN, _MARGIN))
    notes = [component.kind, f"{component.copies} in the game", component.mark]
    widgets.caption(
        canvas, " · ".join(notes), (canvas.bounds.centre[0], canvas.bounds.height - 32), MUTED, "centre"
    )
    return canvas.picture(f"{component.id}.png", f"{component.name}. {component.text}")


def _face(catalog: Catalog, component: Component) -> Canvas:
    key, kind = component.id.removeprefix(TRAITOR_PREFIX), component.kind
    if kind in ("leader", "traitor"):
        ramp = look(catalog.leaders[key].faction).ramp
    else:
        ramp = look(key).ramp if kind == "faction" else SLATE if kind == "die" else DUNE

    def paint(art: Canvas) -> None:
        if kind == "territory":
            _close_up(art, catalog, component.id)
            return
        cards.dunes(art, GREY if kind == "traitor" else ramp, key)
        x, y = art.bounds.centre
        if kind in ("leader", "traitor"):
            art.place(cards.portrait(key, ramp, 360), (x - 180, y - 180))
            art.shows("leader")
            art.circle((x + 150, y + 120), 70, DUNE[13], INK, 5)
            art.text(str(catalog.strength(key)), (x + 150, y + 120), 100, INK, "black", "centre")
            if kind == "traitor":
                art.icon(symbols.mask, (x - 160, y + 116), 150)
        elif key in catalog.blows:
            for place, amount in zip((x - 160, x + 160), catalog.blows[key].spice.values(), strict=True):
                art.icon(symbols.blow, (place, y), 310, SPICE, rim=False)
                widgets.counted_icon(art, icons.spice, amount, (place, y), 170)
        else:
            icon = (
                look(key).token if kind == "faction" else symbols.worm if key == SANDWORM else symbols.storm
            )
            art.icon(icon, (x, y), 320)
            if kind == "faction":
                art.icon(_FACTION_ICONS[key.partition("-")[0]], (x, y + 4), 140)

    if kind in ("leader", "territory", "faction") or key in catalog.blows:
        # Its text would only repeat the message that it comes with.
        return widgets.card_frame(_WIDTH, _TITLE + _ART, component.name, ramp, _ART, paint, 64).canvas
    face = widgets.card_frame(_WIDTH, _HEIGHT, component.name, ramp, _ART, paint, 64)
    face.canvas.paragraph(component.text, face.body.inset(12), 52, PAPER, "regular", "centre", middle=True)
    return face.canvas


def _close_up(art: Canvas, catalog: Catalog, territory: str) -> None:
    """The territory, outlined on its part of the map."""
    loops = [points for key, points in geometry_for(catalog).shapes if key == territory]
    across, down = ([point[axis] for points in loops for point in points] for axis in (0, 1))
    zoom = max(1.0, (max(across) - min(across) + 60) / _WIDTH, (max(down) - min(down) + 60) / _ART)
    width, height = min(SIZE, round(_WIDTH * zoom)), min(SIZE, round(_ART * zoom))
    frame = Box.around(((min(across) + max(across)) / 2, (min(down) + max(down)) / 2), width, height)
    left, top = max(0, min(SIZE - width, frame.x)), max(0, min(SIZE - height, frame.y))
    planet = background(catalog)
    for points in loops:
        planet.line(points, INK, 12)
        planet.line(points, CHANGED, 7)
    rewrite_names(planet, catalog, [point for points in loops for point in points[::8]])
    art.shows(*GROUND_SYMBOLS.values(), "stronghold", "blow")
    art.paste(planet.image.crop((left, top, left + width, top + height)).resize(art.image.size), (0, 0))
