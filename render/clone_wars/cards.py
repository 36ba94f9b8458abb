"""Every component as a card of its own."""

from collections.abc import Callable

from render.clone_wars import planets, symbols
from render.clone_wars.portraits import portrait
from render.kit import TILES, Box, Canvas, Icon, Pen, Point, text, widgets
from render.kit.geometry import polar, regular
from render.kit.palette import GOLD, GREEN, GREY, INK, PAPER, RED, SLATE, TEAL, WATER, WHITE, Ramp
from rules.clone_wars.pack.catalog import MISSION_CARDS, Catalog
from rules.clone_wars.pack.schema import Marked
from rules.clone_wars.text import card_text
from rules.core.text import listed

WIDTH, HEIGHT, ART = 520, 730, 300
SHEET_WIDTH = 2 * WIDTH + 24
Scene = Callable[[Canvas], None]


def _rays(icon: Icon, ramp: Ramp, size: int, standing: bool = True, tint: Ramp | None = None) -> Scene:
    """A figure against a burst of light."""

    def paint(scene: Canvas) -> None:
        box = scene.bounds
        centre = (box.width / 2, box.height * (0.55 if standing else 0.5))

        def burst(pen: Pen) -> None:
            for degrees in range(0, 360, 20):
                pen.polygon([centre, polar(centre, 900, degrees), polar(centre, 900, degrees + 10)], ramp[4])
            pen.circle(centre, size * 0.56, ramp[5])
            pen.circle(centre, size * 0.47, ramp[7])

        scene.fill(box, ramp[3])
        scene.sketch(box, burst)
        scene.icon(
            icon,
            (centre[0], box.height - size / 2 if standing else centre[1]),
            size if standing else size * 7 // 10,
            tint,
        )

    return paint


def _orbit(planet: str, across: float = 0.5) -> Scene:
    def paint(scene: Canvas) -> None:
        box = scene.bounds
        scene.fill(box, planets.SPACE)
        planets.stars(scene, planet, 1500)
        planets.draw_planet(scene, planet, (box.width * across, box.height / 2), box.height * 2 // 5)

    return paint


def _card(
    title: str, kind: str, ramp: Ramp, scene: Scene, entry: Marked, art: int = ART
) -> tuple[Canvas, Box]:
    """The frame, and the room left for the card's text."""
    canvas, _, body = widgets.card_frame(WIDTH, HEIGHT, title, ramp, art, scene, 42)
    _footer(canvas, body, kind, ramp, entry)
    return canvas, body.split_top(body.height - 36)[0].inset(6, 0)


def _footer(canvas: Canvas, body: Box, kind: str, ramp: Ramp, entry: Marked) -> None:
    widgets.caption(canvas, kind, (body.x + 4, body.bottom - 14), ramp[11])
    if entry.mark in ("stand-in", "unconfirmed"):
        canvas.text(entry.mark, (body.right - 4, body.bottom - 14), text.SMALL, ramp[10], "italic", "right")


def _plain(
    title: str, kind: str, ramp: Ramp, scene: Scene, entry: Marked, body: str, when: str = ""
) -> Canvas:
    canvas, room = _card(title, kind, ramp, scene, entry)
    if when:
        heading, room = room.split_top(72)
        canvas.paragraph(when, heading, 30, GOLD[12], "black", "centre", middle=True)
    canvas.paragraph(body, room.inset(0, 6), 38, PAPER, align="centre", middle=True)
    return canvas


@TILES.keep
def squad_card(catalog: Catalog, name: str) -> Canvas:
    if ally := catalog.allies.get(name):
        scene, rule = _rays(portrait(name), GREEN, 280), card_text.effects_text(catalog, ally.effects)
        return _plain(
            ally.name, "Ally · discard to play", GREEN, scene, ally, rule, card_text.TIMING_TEXT[ally.timing]
        )
    ramp = symbols.KIND_RAMPS[name]
    basic = next(card for kind, card in catalog.basic.items() if kind == name)
    scene = _rays(symbols.BADGES[name], ramp, 250, standing=False)
    return _plain(name.title(), "Squad", ramp, scene, basic, card_text.basic_text(name))


@TILES.keep
def small_squad_card(catalog: Catalog, name: str, ready: bool, width: int, height: int) -> Canvas:
    """For a hand of seven on a phone: a big title and picture, and short text."""
    ally = catalog.allies.get(name)
    ramp = symbols.KIND_RAMPS["ally" if ally else name] if ready else GREY
    art = height - (290 if ally else 230)
    icon = portrait(name) if ally else symbols.BADGES[name]
    scene = _rays(icon, ramp, art - 8, standing=ally is not None)
    canvas, picture, body = widgets.card_frame(width, height, catalog.card_name(name), ramp, art, scene, 40)
    rule = (
        card_text.ally_text(catalog, ally) if ally else card_text.BASIC_TEXT[name].removeprefix("Exhaust: ")
    )
    canvas.paragraph(
        rule, body.inset(-6, -6), text.BODY, PAPER if ready else GREY[10], align="centre", middle=True
    )
    if not ready:
        band = Box(4, picture.centre[1] - 28, width - 8, 56)
        canvas.shows("exhausted")
        canvas.fill(band, INK)
        canvas.text("EXHAUSTED", band.centre, text.LABEL, WHITE, "black", "centre", tracking=3)
    return canvas


@TILES.keep
def jedi_card(catalog: Catalog, name: str) -> Canvas:
    jedi = catalog.jedi[name]
    scene, rule = _rays(portrait(name), WATER, 280), card_text.effects_text(catalog, jedi.ability)
    return _plain(jedi.name, "Jedi", WATER, scene, jedi, rule, "Free, once in your action step")


def draw_need(canvas: Canvas, need: int, centre: Point) -> None:
    canvas.shows("need")
    canvas.circle(centre, 70, GOLD[12], INK, 5)
    canvas.text(str(need), centre, 96, INK, "black", "centre", width=120)


@TILES.keep
def mission_card(catalog: Catalog, name: str, slot: int = -1) -> Canvas:
    mission = catalog.missions[name]
    ramp = symbols.MARKER_RAMPS[slot] if slot >= 0 else TEAL if name in catalog.mission_deck else RED
    kind = "Mission" if name in catalog.mission_deck else "Finale"
    canvas, room = _card(mission.name, kind, ramp, _orbit(mission.planet, 0.72), mission, 250)
    draw_need(canvas, mission.need, (104, 186))
    canvas.text(catalog.planets[mission.planet].name, (24, 304), 40, WHITE, "black", width=470, halo=INK)
    row, rest = room.split_top(76, 8)
    for index, shown in enumerate(mission.types):
        canvas.icon(symbols.BADGES[shown], (row.x + 36 + 80 * index, row.centre[1]), 72)
    if mission.damage:
        widgets.counted_icon(canvas, symbols.damage, mission.damage, (row.right - 40, row.centre[1]), 80)
    verb = "counts" if len(mission.types) == 1 else "count"
    lines = [f"{listed(shown.title() for shown in mission.types)} {verb}."]
    canvas.paragraph(
        "\n".join(lines + card_text.mission_effects(catalog, mission)), rest, 32, PAPER, middle=True
    )
    return canvas


@TILES.keep
def villain_card(catalog: Catalog, villain_id: str, name: str) -> Canvas:
    villain = catalog.villains[villain_id]
    card = villain.cards[name]
    siege = any(effect.do == "siege" for effect in card.effects)
    scene = _rays(symbols.droid if siege else portrait(villain_id), RED, 270)
    rule = card_text.effects_text(catalog, card.effects, villain.short, gap="\n")
    return _plain(card.name, f"{villain.short} · {card.copies} of 6", RED, scene, card, rule)


@TILES.keep
def villain_sheet(catalog: Catalog, villain_id: str) -> Canvas:
    villain = catalog.villains[villain_id]
    scene = _rays(portrait(villain_id), RED, 230)
    canvas, _, body = widgets.card_frame(SHEET_WIDTH, 900, villain.name, RED, 240, scene, 52)
    _footer(canvas, body, "Villain", RED, villain)
    titles = ("Before the finale", f"Finale: {catalog.planets[villain.finale.planet].name}")
    sides = body.split_top(body.height - 44)[0].columns(2, 16)
    for finale, title, side in zip((False, True), titles, sides, strict=True):
        canvas.box(side, RED[1], 12)
        heading, rest = side.inset(16, 10).split_top(50)
        canvas.text(title, (heading.x, heading.centre[1]), 34, GOLD[12], "black", width=heading.width)
        canvas.paragraph("\n".join(card_text.side_lines(catalog, villain_id, finale)), rest, 32, PAPER)
    return canvas


def _invasion_card(catalog: Catalog, name: str, body: str) -> Canvas:
    ramp = symbols.MARKER_RAMPS[MISSION_CARDS.index(name)]
    scene = _rays(symbols.marker, SLATE, 250, standing=False, tint=ramp)
    return _plain(catalog.invasion_name(name), "Invasion", SLATE, scene, Marked(mark="confirmed"), body)


def die_face(pen: Pen) -> None:
    pen.polygon(regular((50, 54), 50, 5), SLATE[3], SLATE[9], 3)


def _die(catalog: Catalog) -> Canvas:
    canvas, _, body = widgets.card_frame(WIDTH + 120, HEIGHT + 60, "The Die", SLATE, title_size=42)
    _footer(canvas, body, "Successes and damage", SLATE, catalog.board.die)
    cells = [cell for row in body.split_top(body.height - 40)[0].rows(4) for cell in row.columns(3)]
    for (rolled, damage), cell in zip(sorted(catalog.board.die.faces), cells, strict=True):
        x, y = cell.centre
        canvas.icon(die_face, (x, y), 150)
        for icon, count, drop in ((symbols.success, rolled, -6), (symbols.damage, damage, 36)):
            for index in range(min(count, 4)):
                canvas.icon(icon, (x + (index - (min(count, 4) - 1) / 2) * 38, y + drop), 38)
    return canvas


def component_card(catalog: Catalog, villain_id: str, name: str, kind: str, body: str) -> Canvas:
    if kind in ("squad", "ally"):
        return squad_card(catalog, name)
    if kind in ("mission", "finale"):
        return mission_card(catalog, name)
    if kind == "jedi":
        return jedi_card(catalog, name)
    if kind == "villain":
        return villain_sheet(catalog, name)
    if kind == "villain-card":
        return villain_card(catalog, villain_id, name)
    if kind == "planet":
        planet = catalog.planets[name]
        # Its links would only repeat the message that it comes with.
        canvas, _, room = widgets.card_frame(WIDTH, ART + 150, planet.name, SLATE, ART, _orbit(name), 42)
        _footer(canvas, room, "Planet", SLATE, planet)
        return canvas
    return _invasion_card(catalog, name, body) if kind == "invasion" else _die(catalog)
