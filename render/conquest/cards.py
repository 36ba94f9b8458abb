"""Cards and leaders as tiles, at any width."""

from random import Random

from render.conquest import symbols
from render.conquest.symbols import look
from render.kit import TILES, Box, Canvas, Icon, Pen, icons, widgets
from render.kit.palette import (
    DUNE,
    GOLD,
    GREEN,
    GREY,
    INK,
    MUTED,
    PANEL,
    PAPER,
    RED,
    SAND,
    SLATE,
    VIOLET,
    WATER,
    Ramp,
)
from rules.conquest.pack.catalog import Catalog
from rules.conquest.text.card_text import TIMINGS, battle_kind, battle_text, market_text

_CARD_ICONS: dict[str, Icon] = {
    "maula-pistol": symbols.pistol,
    "gom-jabbar": symbols.needle,
    "baliset": symbols.lute,
}
_TYPE_ICONS: dict[tuple[str, str], Icon] = {
    ("weapon", "projectile"): symbols.knife,
    ("weapon", "poison"): symbols.vial,
    ("weapon", "special"): symbols.beam,
    ("defence", "projectile"): icons.shield,
    ("defence", "poison"): symbols.snooper,
    ("either", "tactic"): icons.swords,
    ("either", "worthless"): symbols.cloak,
}
_EFFECT_ICONS: dict[str, Icon] = {
    "revive": symbols.tank,
    "shipping-discount": symbols.ship,
    "extra-move": symbols.march,
    "extra-range": symbols.thopter,
    "harvest": symbols.harvester,
    "gain-spice": icons.spice,
    "redraw": icons.deck,
    "steer-storm": symbols.storm,
    "see-traitors": icons.eye,
    "swap-traitors": symbols.mask,
    "strength": icons.sword,
    "counter": icons.swords,
    "save-leader": symbols.diamond,
    "withdraw": symbols.retreat,
}
_SLOT_RAMPS = {"weapon": RED, "defence": SLATE, "either": SAND}
_TYPE_RAMPS = {"projectile": WATER, "poison": GREEN, "special": GOLD}


def dunes(canvas: Canvas, ramp: Ramp, seed: str, horizon: float = 0.62) -> None:
    """A desert under two moons, in one ramp."""
    width, height = canvas.image.size
    phase = Random(seed).uniform(0, 6)

    def draw(pen: Pen) -> None:
        pen.box((0, 0, width, height), ramp[6])
        pen.box((0, height * (horizon - 0.24), width, height), ramp[7])
        pen.circle((width * 0.84, height * 0.22), height * 0.1, ramp[10])
        pen.circle((width * 0.13, height * 0.17), height * 0.045, ramp[9])
        for row in range(3):
            line = symbols.ridge(width, height * (horizon + 0.13 * row), height * 0.05, phase + 2.1 * row)
            pen.polygon([*line, (width, height), (0, height)], ramp[5 - row])

    canvas.sketch(canvas.bounds, draw)


def framed(width: int, title: str, ramp: Ramp, icon: Icon, tag: str, tag_ramp: Ramp, text: str) -> Canvas:
    """A card. With no text it is shorter, for where its name says enough."""
    scale = width / 376

    def paint(art: Canvas) -> None:
        dunes(art, ramp, title)
        art.icon(icon, (art.bounds.centre[0], art.bounds.height * 0.46), round(art.bounds.height * 0.74))

    height = round((456 if text else 440) * scale)
    art_height = round((160 if text else 250) * scale)
    face = widgets.card_frame(width, height, title, ramp, art_height, paint, max(30, round(40 * scale)))
    canvas, tag_size = face.canvas, max(24, round(26 * scale))
    if text:
        widgets.pill(canvas, tag, (width / 2, face.art.bottom + 4), tag_ramp[11], tag_size)
        room = face.body.split_top(round(18 * scale))[1]
        canvas.paragraph(text, room, round(34 * scale), PAPER, "regular", "centre", middle=True)
    else:
        canvas.text(tag, face.body.centre, 28, tag_ramp[12], "bold", "centre", width=width - 20)
    return canvas


@TILES.keep
def card(catalog: Catalog, card_id: str, width: int, with_text: bool = True) -> Canvas:
    if card_id in catalog.market:
        market_card = catalog.market[card_id]
        icon, text = _EFFECT_ICONS[market_card.effect], market_text(market_card) if with_text else ""
        return framed(width, market_card.name, VIOLET, icon, TIMINGS[market_card.timing], VIOLET, text)
    one = catalog.battle[card_id]
    icon, text = (
        _CARD_ICONS.get(card_id) or _TYPE_ICONS[one.slot, one.type],
        battle_text(one) if with_text else "",
    )
    return framed(
        width, one.name, _SLOT_RAMPS[one.slot], icon, battle_kind(one), _TYPE_RAMPS.get(one.type, SAND), text
    )


_HEADWEAR = (
    "M50 14 C76 16 74 52 72 70 L60 62 C68 48 64 30 50 30 C36 30 32 48 40 62 L28 70 C26 52 24 16 50 14",
    "M34 42 C28 14 72 14 66 42 C62 32 46 36 40 30 Z",
    "M33 40 L37 10 H63 L67 40 Q50 30 33 40",
    "M32 50 C26 10 74 10 68 50 L62 50 V36 H38 V50 Z",
    "M35 36 C34 18 66 18 65 36 Q50 26 35 36",
)


@TILES.keep
def portrait(leader: str, ramp: Ramp, size: int) -> Canvas:
    """A round silhouette; its headwear comes from the leader's id, and is no likeness."""
    tile = Canvas(size, size, ramp[7])
    pen = Pen(size, size, size / 100)
    pen.circle((50, 44), 36, ramp[9])
    pen.path("M8 100 C10 74 34 74 42 66 V56 H58 V66 C66 74 90 74 92 100 Z", ramp[2])
    pen.ellipse((50, 43), 15, 19, ramp[2])
    pen.path(Random(leader).choice(_HEADWEAR), ramp[4])
    pen.path("M36 72 L50 90 L64 72", None, ramp[6], 3)
    tile.paste(pen.finish(), (0, 0))
    widgets.round_off(tile, size // 2)
    tile.circle(tile.bounds.centre, size // 2, None, ramp[11], max(3, size // 36))
    return tile


def draw_leader(tile: Canvas, leader_id: str, strength: int, ramp: Ramp, size: int, faded: bool) -> None:
    """The portrait and its strength, at the tile's left."""
    tile.shows("leader")
    tile.place(portrait(leader_id, ramp, size), (12, 12))
    badge = (size - 2, size + 18 - size // 4)
    tile.circle(badge, size // 4, MUTED if faded else DUNE[13], INK, 3)
    tile.text(str(strength), badge, round(size * 0.38), INK, "black", "centre")


@TILES.keep
def leader_tile(catalog: Catalog, leader_id: str, width: int, height: int, note: str, faded: bool) -> Canvas:
    leader = catalog.leaders[leader_id]
    ramp = GREY if faded else look(leader.faction).ramp
    tile = Canvas(width, height, None)
    tile.box(tile.bounds, PANEL if faded else ramp[2], 16, ramp[5], 3)
    size = height - 24
    draw_leader(tile, leader_id, leader.strength, ramp, size, faded)
    room = Box(size + size // 4 + 8, 10, width - size - size // 4 - 18, height - 20)
    if note:
        room, foot = room.split_top(room.height - height // 4)
        tile.text(note, (foot.x, foot.centre[1] - 2), height // 5, ramp[12], "italic", width=foot.width)
    tile.paragraph(leader.name, room, round(height * 0.28), MUTED if faded else PAPER, "black", middle=True)
    return tile
