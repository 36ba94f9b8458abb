"""An illustration for each card, made from its name and colours. The same name gives the same one."""

import math
import re
from collections.abc import Callable
from random import Random

from render.imperium.cards import motifs
from render.kit import Canvas, Pen, Point
from render.kit.geometry import polar
from render.kit.palette import (
    DUNE,
    GOLD,
    GREEN,
    GREY,
    NIGHT,
    OLIVE,
    PLUM,
    RED,
    SAND,
    SLATE,
    SPICE,
    VIOLET,
    WATER,
    Ramp,
)

Motif = Callable[[Pen, Ramp, Random], None]

# The first pattern that a name matches chooses its subject.
_MOTIFS_BY_NAME: tuple[tuple[str, Motif], ...] = (
    (r"worm|shai|maker|thumper|devour|deep desert|great flat", motifs.worm),
    (r"thopter|carryall|scout|recon|dropship|drone", motifs.thopter),
    (r"signet", motifs.ring),
    (r"mouse", motifs.mouse),
    (r"water|poison|still|windtrap", motifs.chalice),
    (r"knife|dagger|blade|assassin|jabbar|weapon", motifs.blade),
    (r"ambush|tactic|arms|maneuver|strike|attack|war\b", motifs.duel),
    (r"sietch|camp|dune,|hideout|erg\b", motifs.sietch),
    (r"double|treacher|shift|covert|manipul|distract|false|twist|shadow|master\b", motifs.mask),
    (r"spy|spies|observ|inform|secret|truth", motifs.watcher),
    (r"prescien|memor|time|plans|calculat", motifs.hourglass),
    (r"mother|sister|gesserit|jessica|mohiam|woman|voice|lady|acolyte|princess|countess", motifs.sister),
    (r"sardaukar|soldier|troop|legion|guard|idaho|halleck|skirmish|battle|rabban|feyd", motifs.soldier),
    (r"fedaykin|stilgar|chani|muad|kynes|warrior|naib|paul|tuek|survival|leadership", motifs.wanderer),
    (r"spice|harvest|smuggl|melange|basin|refinery", motifs.harvester),
    (r"interstellar|travel|foldspace|folding|junction|planet", motifs.worlds),
    (r"heighliner|space|\bship|navigat|steers|freight|cargo", motifs.heighliner),
    (r"contract|agreement|treaty|order|mission|favor", motifs.decree),
    (r"choam|bank|trade|market|wealth|opulence|econom|profit|deal|bribe", motifs.scales),
    (r"arrakeen|carthag|city|station|siege", motifs.town),
    (r"throne|overthrow|power|imperium|shaddam", motifs.throne),
    (r"diplom|alli|council|landsraad|house|politic|assembly", motifs.banners),
    (r"mentat|duke|baron|count |earl|ambassador|piter|thufir|yueh|argument|envoy", motifs.noble),
    (r"tech|ix\b|machin|servo|device", motifs.machine),
)
_BY_COLOUR: dict[Ramp, tuple[Motif, ...]] = {
    GREY: (motifs.palace, motifs.noble, motifs.soldier, motifs.throne),
    RED: (motifs.heighliner, motifs.scales, motifs.worlds),
    VIOLET: (motifs.sister, motifs.sister, motifs.chalice),
    WATER: (motifs.wanderer, motifs.sietch, motifs.worm),
    GOLD: (motifs.watcher, motifs.noble, motifs.banners, motifs.mask, motifs.hourglass, motifs.decree),
}
_ANY = (motifs.town, motifs.palace, motifs.noble, motifs.banners, motifs.thopter, motifs.worlds)
_FIGURES = (motifs.sister, motifs.wanderer, motifs.soldier, motifs.noble)
_HOUSES = (
    (r"atreides|halleck|idaho", GREEN),
    (r"harkonnen|rabban|piter", RED),
    (r"corrino|irulan|fenring", GOLD),
    (r"jessica|mohiam", VIOLET),
    (r"muad|chani|kynes|stilgar", WATER),
    (r"tuek|y'rkoon", SPICE),
)
_SKIES: dict[Ramp, tuple[Ramp, ...]] = {
    GREY: (SLATE,),
    GOLD: (NIGHT, PLUM, OLIVE),
    SAND: (DUNE, SPICE, PLUM, DUNE),
}


def paint_illustration(canvas: Canvas, name: str, ramp: Ramp, subject: Motif | None = None) -> None:
    width = 100 * canvas.image.width / canvas.image.height
    rng = Random(name)
    named = (motif for pattern, motif in _MOTIFS_BY_NAME if re.search(pattern, name.lower()))
    subject = subject or next(named, None) or rng.choice(_BY_COLOUR.get(ramp, _ANY))
    sky = rng.choice(_SKIES.get(ramp, (ramp,)))
    pen = Pen(*canvas.image.size, unit=canvas.image.height / 100, detail=3)
    focus = width * rng.uniform(0.58, 0.68)
    _sky(pen, width, (focus + rng.uniform(-14, 14), rng.uniform(42, 54)), sky, rng)
    land = DUNE if ramp is WATER else sky
    pen.polygon(ridge(width, 72, 6, rng), land[7])
    pen.polygon(ridge(width, 82, 5, rng), land[5])
    if subject in _FIGURES:
        for side in rng.choice(((), (-1, 1), (-1, 1, -1.8, 1.8), (1, 1.6))):
            subject(
                pen.within((focus + side * 46, 92), 0.56 - abs(side) * 0.1), Ramp(sky[2:] + sky[-2:]), rng
            )
    subject(pen.within((focus, 94), 0.76), sky, rng)
    pen.polygon(ridge(width, 94, 3, rng), sky[1])
    canvas.paste(pen.finish(), (0, 0))


def paint_portrait(canvas: Canvas, name: str) -> None:
    """A Leader's figure, close up, in colours that go with the name."""
    width = 100 * canvas.image.width / canvas.image.height
    rng = Random(name)
    named = (motif for pattern, motif in _MOTIFS_BY_NAME if re.search(pattern, name.lower()))
    figure = next((motif for motif in named if motif in _FIGURES), motifs.noble)
    ramp = next(
        (ramp for pattern, ramp in _HOUSES if re.search(pattern, name.lower())),
        rng.choice((PLUM, SLATE, DUNE)),
    )
    pen = Pen(*canvas.image.size, unit=canvas.image.height / 100, detail=3)
    pen.box((0, 0, width + 1, 101), ramp[6])
    for radius, shade in ((60, 8), (44, 10), (32, 12)):
        pen.circle((width / 2, 42), radius, ramp[shade])
    figure(pen.within((width / 2, 138), 1.3), ramp, rng)
    canvas.paste(pen.finish(), (0, 0))


def _sky(pen: Pen, width: float, sun: Point, ramp: Ramp, rng: Random) -> None:
    pen.box((0, 0, width + 1, 101), ramp[5])
    if rng.random() < 0.35:
        pen.box((0, 0, width + 1, 101), ramp[7])
        for ray in range(0, 360, 20):
            pen.polygon([sun, polar(sun, 2 * width, ray), polar(sun, 2 * width, ray + 10)], ramp[8])
    else:
        for shade, radius in ((6, 136), (7, 100), (8, 70)):
            pen.circle(sun, radius, ramp[shade])
        for _ in range(14):
            pen.circle((rng.uniform(0, width), rng.uniform(0, 50)), rng.uniform(0.4, 0.9), ramp[12])
    pen.circle(sun, 48, ramp[10])
    pen.circle(sun, 36, GOLD[13] if ramp in (SLATE, NIGHT, OLIVE) else ramp[12])
    moon = (rng.choice((0.2, 0.34, 0.93)) * width, rng.uniform(16, 32))
    pen.circle(moon, rng.uniform(4, 8), ramp[12])


def ridge(width: float, level: float, swell: float, rng: Random, floor: float = 102) -> list[Point]:
    """The outline of a line of dunes."""
    phase, waves = rng.uniform(0, math.tau), rng.uniform(1.1, 1.9)
    crest = []
    for step in range(49):
        turn = phase + math.tau * waves * step / 48
        crest.append((width * step / 48, level + swell * (math.sin(turn) + 0.35 * math.sin(2 * turn + 1))))
    return [*crest, (width, floor), (0, floor)]
