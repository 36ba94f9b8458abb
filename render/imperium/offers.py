"""What the modules put on offer around the board: contracts, Skills and the Ixian Embassy."""

from render.imperium import pieces, symbols
from render.imperium.layout import GAP, Layout
from render.imperium.scene import Scene
from render.kit import Box, Canvas, icons
from render.kit.flow import flow
from render.kit.palette import GREY, INK, MUTED, NIGHT, PANEL, PAPER, TEAL
from render.kit.text import BODY, LABEL, SMALL
from render.kit.widgets import RADIUS, caption, counted

_SKILLS_WIDTH = 500


def draw_contracts(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.file.contracts is None:
        return
    for key, slot in zip(scene.table.contracts, Box(*layout.file.contracts).columns(2, 12), strict=False):
        contract = scene.catalog.contracts[key]
        if key not in scene.old.contracts:
            canvas.highlight(slot)
        canvas.box(slot, TEAL[2], RADIUS, TEAL[8])
        title, reward = slot.inset(10, 5).split_top(36)
        canvas.icon(pieces.contract, (title.x + 16, title.centre[1]), 30)
        canvas.text(
            symbols.contract_goal(scene.catalog, contract),
            (title.x + 38, title.centre[1]),
            SMALL,
            width=title.width - 38,
        )
        flow(canvas, symbols.runs(scene.catalog, contract.reward, inline=True, terse=True), reward, 48)


def draw_annex(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    if layout.annex is None:
        return
    if scene.table.tech_stacks:
        skills, embassy = layout.annex.split_left(_SKILLS_WIDTH, GAP)
        _draw_embassy(canvas, scene, embassy)
    else:
        skills = layout.annex
    _draw_skills(canvas, scene, skills)


def _draw_skills(canvas: Canvas, scene: Scene, box: Box) -> None:
    canvas.box(box, PANEL, RADIUS, GREY[5])
    head, room = box.inset(GAP).split_top(36)
    caption(canvas, "Sardaukar Skills", (head.x + GAP, head.centre[1] - 2), GREY[12])
    slots = [
        slot
        for row in room.rows(2 if box.width <= _SKILLS_WIDTH else 1, 6)
        for slot in row.columns(2 if box.width <= _SKILLS_WIDTH else 4, 6)
    ]
    for key, slot in zip(scene.table.skills, slots, strict=False):
        canvas.box(slot, GREY[3], 10)
        canvas.icon(pieces.skill, (slot.x + slot.height * 0.55, slot.centre[1]), round(slot.height * 0.7))
        canvas.text(
            scene.catalog.skills[key].name,
            (slot.x + slot.height + 8, slot.centre[1]),
            LABEL if slot.height > 60 else BODY,
            width=slot.width - slot.height - 16,
        )
        if key not in scene.old.skills:
            canvas.highlight(slot.inset(5), 6)


def _draw_embassy(canvas: Canvas, scene: Scene, box: Box) -> None:
    canvas.box(box, TEAL[1], RADIUS, TEAL[5])
    head, room = box.inset(GAP).split_top(36)
    caption(canvas, "Ixian Embassy", (head.x + GAP, head.centre[1] - 2), TEAL[12])
    showing = {stack[-1] for stack in scene.old.tech_stacks if stack}
    stacks = scene.table.tech_stacks
    for stack, slot in zip(stacks, room.columns(len(stacks), GAP), strict=True):
        canvas.box(slot, TEAL[3] if stack else NIGHT[1], 10, INK)
        if not stack:
            canvas.text("Sold out", slot.centre, SMALL, MUTED, align="centre")
            continue
        tile = scene.catalog.tech[stack[-1]]
        counted(canvas, icons.spice, tile.cost, (slot.x + 42, slot.centre[1]), 64)
        canvas.paragraph(tile.name, slot.inset(GAP).split_left(76)[1], LABEL, PAPER, "bold", middle=True)
        if stack[-1] not in showing:
            canvas.highlight(slot.inset(5), 6)
