"""`SAMPLES`: how each symbol of The Clone Wars is recognised, and drawn for a key."""

from render.clone_wars import board, cards, galaxy, planets, portraits, reach, sheets, symbols
from render.kit import PLAYERS, Box, Canvas, icons
from render.kit.palette import GREY, SPICE
from render.kit.samples import Sample, of_icons, with_number
from render.kit.symbols import Tinted


def _at_risk(canvas: Canvas, box: Box) -> None:
    galaxy.draw_risk_ring(canvas, box.centre)
    canvas.icon(symbols.warning, box.centre, 76)


def _threat(canvas: Canvas, box: Box) -> None:
    for space, cell in enumerate(box.inset(0, 10).columns(2, 6), 2):
        board.draw_threat(canvas, cell, space, 2, 7)


def _invasion(canvas: Canvas, box: Box) -> None:
    for space, cell in enumerate(box.inset(6, 20).columns(2, 5)):
        board.draw_invasion(canvas, cell, 2 + space, space, False)


def _missions_done(canvas: Canvas, box: Box) -> None:
    for index, cell in enumerate(box.columns(3)):
        board.draw_mission_dot(canvas, cell.centre, 17, index == 0)


def _card_type(kind: str) -> Sample:
    return of_icons(symbols.BADGES[kind], symbols.MINI_CARDS[kind, True])


SAMPLES = {
    "jedi": of_icons(*symbols.JEDI_TOKENS, also=[PLAYERS[0].token]),
    "droid": of_icons(symbols.droid),
    "at-risk": Sample(_at_risk, [Tinted(symbols.warning)], (140, 140)),
    "blockade": of_icons(symbols.blockade_ring, symbols.blockade),
    "mission-marker": of_icons(
        Tinted(symbols.reticle, SPICE),
        Tinted(symbols.marker, GREY),
        also=[symbols.reticle, symbols.marker],
    ),
    "villain": of_icons(symbols.villain_token, also=[symbols.villain_base]),
    "changed": Sample(lambda canvas, box: galaxy.draw_change(canvas, 1, box.centre), size=(70, 50)),
    "jedi-left": of_icons(symbols.JEDI_OUTLINES[0]),
    "link": Sample(lambda canvas, box: galaxy.draw_links(canvas, box, [[(12, 80), (128, 20)]])),
    "small-planet": Sample(
        lambda canvas, box: reach.draw_disc(canvas, box.centre, 2, True, False), size=(70, 50)
    ),
    "origin": Sample(lambda canvas, box: reach.draw_disc(canvas, box.centre, 0, True, True), size=(70, 50)),
    "threat": Sample(_threat, [Tinted(symbols.threat)]),
    "defeat": of_icons(icons.skull),
    "invasion": Sample(_invasion),
    "need": Sample(lambda canvas, box: cards.draw_need(canvas, 6, box.centre), size=(150, 150)),
    "success": of_icons(symbols.success),
    "damage": with_number(symbols.damage, 2),
    "health": with_number(symbols.health, 3),
    "power": Sample(lambda canvas, box: board.draw_power(canvas, 2, 5, (box.right - 2, 40)), size=(184, 80)),
    "siege-odds": Sample(
        lambda canvas, box: board.draw_siege_odds(canvas, "1 in 5", (6, 30), 80), size=(84, 60)
    ),
    "missions-done": Sample(_missions_done),
    "finale-locked": of_icons(icons.lock),
    "finale": of_icons(icons.star),
    "finale-step": of_icons(icons.arrow, icons.tick),
    **{kind: _card_type(kind) for kind in symbols.BADGES},
    "exhausted": of_icons(symbols.MINI_CARDS["assault", False]),
    "copies": Sample(lambda canvas, box: sheets.draw_copies(canvas, 2, (box.right - 24, box.centre[1]))),
    "portrait": of_icons(
        Tinted(portraits.medallion("yoda"), PLAYERS[0].ramp), also=[portraits.medallion("")]
    ),
}
DECORATION = (*planets.DECORATION, *portraits.BUSTS, cards.die_face)
