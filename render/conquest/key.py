"""`SAMPLES`: how each symbol of Conquest and Diplomacy is recognised, and drawn for a key."""

from PIL import ImageDraw

from render.conquest import battle, board, cards, pieces, planet, reach, small_map, symbols
from render.conquest.pieces import Stack
from render.conquest.symbols import look
from render.kit import Box, Canvas, Icon, Pen, Point, icons
from render.kit.palette import RED, VIOLET
from render.kit.samples import Sample, of_icons, with_number
from render.kit.symbols import Tinted
from rules.conquest.pack.checks import FACTION_IDS

_ATREIDES = look("atreides")
_TERRITORY: list[Point] = [(14, 30), (70, 10), (128, 26), (118, 84), (36, 90), (14, 30)]


def _ground(kind: str) -> Sample:
    def paint(canvas: Canvas, box: Box) -> None:
        colour = planet.GROUND_COLOURS[kind][0]

        def marks(pen: Pen) -> None:
            for point in ((48, 42), (88, 62)):
                planet.draw_terrain_mark(pen.within(point, 1.2), kind, colour)

        canvas.polygon(_TERRITORY, colour)
        canvas.sketch(box, marks)
        canvas.shows(planet.GROUND_SYMBOLS[kind])

    return Sample(paint)


def _out_of_reach(canvas: Canvas, box: Box) -> None:
    small_map.draw_territory(ImageDraw.Draw(canvas.image), "sand", None, _TERRITORY)
    canvas.shows("out-of-reach")


def _storm_reach(canvas: Canvas, box: Box) -> None:
    for cell in box.columns(2):
        planet.draw_storm_reach(canvas, cell.centre, 90)


def _turn(canvas: Canvas, box: Box) -> None:
    for number, cell in enumerate(box.columns(3), 1):
        board.draw_turn(canvas, number, 2, cell.centre)


def _phase(canvas: Canvas, box: Box) -> None:
    for number, cell in enumerate(box.inset(10).columns(3)):
        board.draw_phase(canvas, number == 1, cell.centre)


def _dead_forces(canvas: Canvas, box: Box) -> None:
    board.draw_tanks_heading(canvas, (16, 16))
    pieces.draw_stacks(canvas, Stack("atreides", 5, (box.centre[0], 94), 48))


SAMPLES = {
    "forces": of_icons(*(look(faction).token for faction in FACTION_IDS), also=[_ATREIDES.stamp]),
    "changed": Sample(
        lambda canvas, box: pieces.draw_stacks(canvas, Stack("atreides", 4, box.centre, 60, True))
    ),
    "vacated": Sample(
        lambda canvas, box: pieces.draw_vacated(canvas, "harkonnen", box.centre), size=(70, 50)
    ),
    "pin": Sample(lambda canvas, box: pieces.draw_pin(canvas, (12, 12), (66, 46)), size=(90, 64)),
    "spice": with_number(icons.spice, 6),
    "blow": of_icons(symbols.blow),
    "worm": of_icons(symbols.worm),
    "battle": of_icons(icons.swords),
    "stronghold": of_icons(symbols.stronghold),
    "sand": _ground("sand"),
    "rock": _ground("rock"),
    "polar-sink": _ground("polar"),
    "storm": of_icons(symbols.storm),
    "storm-reach": Sample(_storm_reach, size=(70, 50)),
    "sector": Sample(lambda canvas, box: planet.draw_sector(canvas, 12, box.centre), size=(84, 60)),
    "out-of-reach": Sample(_out_of_reach),
    "origin": Sample(lambda canvas, box: reach.outline_origin(canvas, _TERRITORY, "atreides")),
    "turn": Sample(_turn),
    "phase": Sample(_phase),
    "points": of_icons(icons.victory_point),
    "reserve": of_icons(symbols.ship),
    "battle-cards": of_icons(Tinted(icons.card, RED)),
    "market-cards": of_icons(Tinted(icons.card, VIOLET)),
    "traitor": of_icons(symbols.mask),
    "tanks": of_icons(symbols.tank),
    "dead-forces": Sample(_dead_forces, size=(175, 125)),
    "dead-leaders": of_icons(icons.skull),
    "deck": of_icons(icons.deck),
    "dial": Sample(
        lambda canvas, box: canvas.place(battle.wheel(5, _ATREIDES.ramp), (0, 0)), size=(230, 230)
    ),
    "leader": Sample(lambda canvas, box: cards.draw_leader(canvas, "", 4, _ATREIDES.ramp, 84, False)),
    "lost-leader": of_icons(icons.cross),
    "projectile": of_icons(symbols.knife, symbols.pistol),
    "poison": of_icons(symbols.vial, symbols.needle),
    "special-weapon": of_icons(symbols.beam),
    "projectile-defence": of_icons(icons.shield),
    "poison-defence": of_icons(symbols.snooper),
    "worthless": of_icons(symbols.cloak, symbols.lute),
    "extra-move": of_icons(symbols.march),
    "extra-range": of_icons(symbols.thopter),
    "harvest": of_icons(symbols.harvester),
    "sight": of_icons(icons.eye),
    "strength": of_icons(icons.sword),
    "save-leader": of_icons(symbols.diamond),
    "withdraw": of_icons(symbols.retreat),
    "imperium": of_icons(symbols.imperial_crown),
}
DECORATION: tuple[Icon, ...] = ()
