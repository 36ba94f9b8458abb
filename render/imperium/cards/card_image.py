"""The image of any component: a title, an illustration, and boxes of icons made from its effects."""

from render.imperium.board.combat_area import conflict_card
from render.imperium.cards import illustration
from render.imperium.cards.contents import Band, Face, face_of
from render.imperium.icons import emblems, pieces
from render.kit import TILES, Box, Canvas, icons
from render.kit.flow import LEAST_ICON, flow, flow_height, words
from render.kit.palette import BLUE, INK, NIGHT, PAPER, SAND, Colour, Ramp
from render.kit.text import SMALL, measure
from render.kit.widgets import caption, counted_icon, round_off
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import ICON_NAMES

CARD_WIDTH = 480
"""Other widths scale everything."""

_BAND_COLOURS: dict[str, tuple[Colour, Colour]] = {"agent": (SAND[12], INK), "reveal": (BLUE[2], PAPER)}


@TILES.keep
def card(catalog: Catalog, full_id: str, width: int, height: int) -> Canvas:
    """The card's image, packed, with the backdrop's colour behind its rounded corners."""
    kind, _, key = full_id.partition(".")
    sheet = Canvas(width, height)
    if kind == "conflict":
        sheet.place(conflict_card(catalog, key, width, height), (0, 0))
    else:
        sheet.place(_painted(_with_labels_fitted(face_of(catalog, full_id), width), width, height), (0, 0))
    return sheet.packed()


def least_height(catalog: Catalog, full_id: str, width: int, size: int = LEAST_ICON) -> int:
    """The height at which all of its text fits, with icons of this size and no illustration."""
    if full_id.startswith("conflict."):
        return round(width * 0.8)
    face = _with_labels_fitted(face_of(catalog, full_id), width)
    return _title_height(width) + _least_art_height(face, width) + sum(_heights(face, width, size)) + 6


def _with_labels_fitted(face: Face, width: int) -> Face:
    """A label too long for one line joins the text that it heads."""
    return face._replace(
        bands=tuple(
            band
            if measure(band.label.upper(), _label_size(width), "black", 1) <= width - 28
            else Band("", (words(band.label, "black"), *band.runs))
            for band in face.bands
        )
    )


def _title_height(width: int) -> int:
    return round(width * 0.19)


def _tray_height(face: Face, width: int) -> int:
    return round(width * 0.146) if face.agent_icons else 0


def _ribbons(face: Face) -> list[tuple[str, Ramp]]:
    factions = [(ICON_NAMES[name], emblems.FACTIONS[name].ramp) for name in face.factions]
    return factions + ([(face.subtitle, face.ramp)] if face.subtitle else [])


def _least_art_height(face: Face, width: int) -> int:
    """Ribbons can stand beside a short tray of Agent icons, but must go above a long one."""
    tray, ribbons = _tray_height(face, width), _ribbon_step(width) * len(_ribbons(face))
    height = tray + ribbons if len(face.agent_icons) > 3 else max(tray, ribbons)
    return height + 8 if ribbons else height


def _ribbon_step(width: int) -> int:
    return _label_size(width) + 12


def _label_size(width: int) -> int:
    return max(SMALL, width // 26)


def _text_area(band: Band, box: Box) -> Box:
    room = box.inset(box.width // 30, box.width // 48)
    if band.style in _BAND_COLOURS:
        return room.split_left(box.width // 14)[1]
    return room.split_top(_label_size(box.width) + 6)[1] if band.label else room


def _heights(face: Face, width: int, size: int) -> list[int]:
    heights = []
    for band in face.bands:
        room = _text_area(band, Box(0, 0, width, 0))
        heights.append(max(width // 20, flow_height(band.runs, room.width, size)) - room.height)
    return heights


def _sizes(face: Face, width: int, room: int) -> tuple[int, list[int]]:
    """The icon size and each band's height: the largest icons that leave room for an illustration."""
    scale = width / CARD_WIDTH
    fair = min(190 * scale, room * 0.42) if room > 300 else 0
    for art, least in ((fair, 52), (fair * 0.7, 44), (0, LEAST_ICON)):
        for size in range(min(round(16 * scale) * 4, 92), round(least) - 1, -4):
            if sum(heights := _heights(face, width, size)) + max(art, _least_art_height(face, width)) <= room:
                return size, heights
    heights = _heights(face, width, LEAST_ICON)
    squeeze = (room - _least_art_height(face, width)) / sum(heights)
    return LEAST_ICON, [int(height * squeeze) for height in heights]


def _painted(face: Face, width: int, height: int) -> Canvas:
    scale, ramp = width / CARD_WIDTH, face.ramp
    canvas = Canvas(width, height, ramp[2])
    title, rest = Box(0, 0, width, height - 6).split_top(_title_height(width))
    size, heights = _sizes(face, width, rest.height)
    art_height = rest.height - sum(heights)
    if heights:
        art_height = min(art_height, round(270 * scale))
        if art_height < 110 * scale and not _least_art_height(face, width):
            art_height = _least_art_height(face, width)
    art, rest = rest.split_top(art_height)
    if art_height:
        _paint_art(canvas, face, art, scale)

    spare = (rest.height - sum(heights)) // max(1, len(heights))
    for place, (band, band_height) in enumerate(zip(face.bands, heights, strict=True)):
        box, rest = rest.split_top(band_height + spare)
        background, ink = _BAND_COLOURS.get(band.style, (ramp[1 + place % 2], PAPER))
        canvas.fill(box._replace(height=height - box.y), background)
        if band.style in _BAND_COLOURS:
            paint_band(canvas, band.style, box, scale)
        elif band.label:
            canvas.text(
                band.label.upper(),
                (box.centre[0], box.y + 12 * scale + _label_size(width) / 2),
                _label_size(width),
                ramp[11],
                "black",
                "centre",
                width=width - 28,
                tracking=1,
            )
        flow(canvas, band.runs, _text_area(band, box), size, ink)

    canvas.fill(title, ramp[3])
    badge = round(78 * scale) if face.badge else 0
    room = Box(round(20 * scale), round(10 * scale), width - round(42 * scale) - badge, round(76 * scale))
    canvas.paragraph(face.title, room, round(23 * scale) * 2, PAPER, "black", middle=True)
    if face.badge:
        centre = (width - badge / 2 - 12 * scale, title.centre[1] + 2)
        if face.badge.label:
            counted_icon(canvas, face.badge.icon, face.badge.label, centre, badge)
        else:
            canvas.icon(face.badge.icon, centre, round(badge * 0.8))
    radius = round(20 * scale)
    canvas.box(canvas.bounds, None, radius, ramp[8], round(4 * scale))
    round_off(canvas, radius)
    return canvas


def paint_band(canvas: Canvas, style: str, box: Box, scale: float) -> None:
    """The ground and the sign of an Agent box or a Reveal box."""
    canvas.fill(box, _BAND_COLOURS[style][0])
    centre = (box.x + 28 * scale, box.centre[1])
    if style == "agent":
        canvas.icon(pieces.agent, centre, round(30 * scale), SAND)
    else:
        canvas.icon(icons.deck, centre, round(28 * scale), BLUE, rim=False)


def _paint_art(canvas: Canvas, face: Face, box: Box, scale: float) -> None:
    art = Canvas(box.width, box.height)
    illustration.paint_illustration(art, face.title, face.ramp, face.subject)
    canvas.place(art, box[:2])
    tray_height = _tray_height(face, box.width)
    if face.agent_icons:
        step = min(round(60 * scale), (box.width - 28) // len(face.agent_icons))
        tray = Box(-20, box.bottom - tray_height, 40 + step * len(face.agent_icons), tray_height)
        canvas.box(tray, NIGHT[1], round(16 * scale))
        for place, icon in enumerate(face.agent_icons):
            canvas.icon(icon, (14 + step * (place + 0.5), tray.centre[1]), step - 6)
    ribbons, step, size = _ribbons(face), _ribbon_step(box.width), _label_size(box.width)
    # The left keeps them clear of the illustration's subject.
    on_left = box.height >= tray_height + step * len(ribbons) + 8
    for place, (text, ramp) in enumerate(ribbons):
        length = measure(text.upper(), size, "black", size // 8)
        x = 18 if on_left else box.right - 18 - length
        ribbon = Box(x - (40 if on_left else 16), box.y + 5 + step * place, length + 56, step - 2)
        canvas.box(ribbon, ramp[2], step // 2)
        caption(canvas, text, (x, ribbon.centre[1]), ramp[13], size=size)
