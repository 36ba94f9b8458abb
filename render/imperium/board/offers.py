"""What the modules put on offer around the board: contracts, Skills and the Ixian Embassy."""

from render.imperium.board.layout import GAP, Layout
from render.imperium.icons import effect_icons, pieces
from render.imperium.scene import Scene
from render.kit import Box, Canvas, icons
from render.kit.flow import flow
from render.kit.palette import GREY, MUTED, PAPER, TEAL
from render.kit.text import BODY, LABEL, SMALL
from render.kit.widgets import RADIUS, caption, counted_icon
from rules.imperium.pack.catalog import Catalog

_SKILLS_WIDTH = 500
_STACKS = 3


def draw_contracts(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.file.contracts is None:
        return
    for key, slot in zip(scene.state.contracts, Box(*layout.file.contracts).columns(2, 12), strict=False):
        contract = scene.catalog.contracts[key]
        if key not in scene.earlier.contracts:
            canvas.highlight(slot)
        canvas.box(slot, TEAL[2], RADIUS, TEAL[8])
        title, reward = slot.inset(10, 5).split_top(36)
        canvas.icon(pieces.contract, (title.x + 16, title.centre[1]), 30)
        canvas.text(
            effect_icons.contract_goal(scene.catalog, contract),
            (title.x + 38, title.centre[1]),
            SMALL,
            width=title.width - 38,
        )
        flow(canvas, effect_icons.runs(scene.catalog, contract.reward, inline=True, terse=True), reward, 48)


def _sections(catalog: Catalog, bloodlines_strip: Box) -> tuple[Box, Box | None]:
    """The boxes for the Skills and for the Ixian Embassy."""
    has_embassy = catalog.tech and "ix" not in catalog.modules
    return bloodlines_strip.split_left(_SKILLS_WIDTH, GAP) if has_embassy else (bloodlines_strip, None)


def _slots(section: Box, rows: int, columns: int) -> list[Box]:
    room = section.inset(GAP).split_top(36)[1]
    return [slot for row in room.rows(rows, 6) for slot in row.columns(columns, 6)]


def _skill_slots(section: Box) -> list[Box]:
    return _slots(section, 2, 2) if section.width <= _SKILLS_WIDTH else _slots(section, 1, 4)


def paint_bloodlines_strip(canvas: Canvas, catalog: Catalog, layout: Layout) -> None:
    if layout.bloodlines_strip is None:
        return
    skills, embassy = _sections(catalog, layout.bloodlines_strip)
    parts = [("Sardaukar Skills", skills, GREY, _skill_slots(skills))]
    parts += [("Ixian Embassy", embassy, TEAL, _slots(embassy, 1, _STACKS))] if embassy else []
    for title, section, ramp, slots in parts:
        canvas.box(section, ramp[1], RADIUS, ramp[5])
        caption(canvas, title, (section.x + 2 * GAP, section.y + 24), ramp[12])
        for slot in slots:
            canvas.box(slot, ramp[3], 10)


def draw_bloodlines_strip(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.bloodlines_strip is None:
        return
    skills, embassy = _sections(scene.catalog, layout.bloodlines_strip)
    for key, slot in zip(scene.state.skills, _skill_slots(skills), strict=False):
        badge, room = slot.split_left(slot.height + GAP)
        canvas.icon(pieces.skill, badge.centre, round(slot.height * 0.7))
        size = LABEL if slot.height > 60 else BODY
        canvas.text(scene.catalog.skills[key].name, (room.x, room.centre[1]), size, width=room.width - GAP)
        if key not in scene.earlier.skills:
            canvas.highlight(slot.inset(5, 2), 6)
    if embassy:
        _draw_embassy(canvas, scene, _slots(embassy, 1, _STACKS))


def _draw_embassy(canvas: Canvas, scene: Scene, slots: list[Box]) -> None:
    showing = {stack[-1] for stack in scene.earlier.tech_stacks if stack}
    for stack, slot in zip(scene.state.tech_stacks, slots, strict=False):
        if not stack:
            canvas.text("Sold out", slot.centre, BODY, MUTED, align="centre")
            continue
        tile = scene.catalog.tech[stack[-1]]
        counted_icon(canvas, icons.spice, tile.cost, (slot.x + 44, slot.centre[1]), 64)
        canvas.paragraph(tile.name, slot.inset(GAP).split_left(80)[1], LABEL, PAPER, "bold", middle=True)
        if stack[-1] not in showing:
            canvas.highlight(slot.inset(5), 6)
