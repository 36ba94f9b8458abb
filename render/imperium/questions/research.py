"""The research track ahead of the viewer's token: every cell that it can still reach, as far as fits."""

from collections.abc import Iterator

from render.imperium.board.bene_tleilax import cell_ramp, marker_run, research_cells
from render.imperium.board.layout import research_places
from render.imperium.icons import effect_icons
from render.imperium.questions.sheet import GAP, ICON, TYPE, WIDTH
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas
from render.kit.flow import Run, flow, flow_width
from render.kit.palette import ACCENT, NIGHT, PAPER
from render.kit.widgets import RADIUS
from rules.imperium.state import Player
from rules.imperium.text.card_text import effects_text

_TOKEN_WIDTH = 84
_LINK = 36
_ROW = 62
"""Half of a cell's height, with the gap under it."""
_LABEL_HEIGHT = 42
_MARKER_HEIGHT = 72


def _bonus(scene: Scene, key: str) -> Run:
    runs = effect_icons.runs(
        scene.catalog, research_cells(scene.catalog)[key].reward, inline=True, terse=True
    )
    return tuple(token for run in runs for token in run)


def _columns_ahead(scene: Scene, player: Player) -> Iterator[list[str]]:
    cells, column = research_cells(scene.catalog), [player.research]
    while column := list(dict.fromkeys(following for key in column for following in cells[key].next)):
        yield column


def _marker_reached(scene: Scene, column: list[str], genes: int) -> int:
    """The genetic marker that entering this column brings to a player who has `genes`, or 0."""
    reached = max(research_cells(scene.catalog)[key].genes for key in column)
    return reached if reached > genes else 0


def _shown(scene: Scene, player: Player) -> list[tuple[list[str], int, int]]:
    """Each column with its genetic marker and its width. They share any spare room."""
    genes: int = research_cells(scene.catalog)[player.research].genes
    room = WIDTH - 2 * GAP - _TOKEN_WIDTH
    found: list[tuple[list[str], int, int]] = []
    for column in _columns_ahead(scene, player):
        marker = _marker_reached(scene, column, genes)
        runs = [*(_bonus(scene, key) for key in column), marker_run(marker) if marker else ()]
        width = max(120, *(flow_width(run, ICON) + 14 for run in runs))
        if found and width + _LINK > room:
            break
        found.append((column, marker, min(width, room - _LINK)))
        genes, room = max(genes, marker), room - width - _LINK
    return [(column, marker, width + max(0, room) // len(found)) for column, marker, width in found]


def draw_research(scene: Scene, player: Player) -> Canvas:
    cells, places = research_cells(scene.catalog), research_places(scene.catalog, scene.view.setup.packs)
    columns = _shown(scene, player)
    rows = [places[key][1] for key in (player.research, *(key for column, _, _ in columns for key in column))]

    def box_of(key: str, x: int, width: int) -> Box:
        return Box(x, GAP + (places[key][1] - min(rows)) * _ROW, width, 2 * _ROW - GAP)

    bottom = GAP + (max(rows) - min(rows) + 2) * _ROW
    has_marker = any(marker for _, marker, _ in columns)
    canvas = Canvas(WIDTH, bottom + (_MARKER_HEIGHT + GAP if has_marker else 0))
    canvas.shows("research-cell")
    boxes, x = {player.research: box_of(player.research, GAP, _TOKEN_WIDTH)}, GAP + _TOKEN_WIDTH + _LINK
    for column, marker, width in columns:
        boxes |= {key: box_of(key, x, width) for key in column}
        if marker:
            tab = Box(x, bottom, width, _MARKER_HEIGHT)
            canvas.box(tab, NIGHT[3], RADIUS)
            flow(canvas, [marker_run(marker)], tab, ICON, least=ICON)
        x += width + _LINK
    for key, box in boxes.items():
        for end in (boxes[following] for following in cells[key].next if following in boxes):
            lean = (end.y - box.y) // 3
            line = [(box.right - 4, box.centre[1] + lean), (end.x + 4, end.centre[1] - lean)]
            canvas.line(line, ACCENT if key == player.research else NIGHT[9], 8)
    for key, box in boxes.items():
        ramp, is_choice = cell_ramp(cells[key]), key in cells[player.research].next
        canvas.box(box, ramp[3], RADIUS, ACCENT if is_choice else ramp[6], 5 if is_choice else 2)
        label, body = box.split_top(_LABEL_HEIGHT)
        name = "" if key == "start" else key.upper()
        canvas.text(name, label.moved(0, 4).centre, TYPE, ACCENT if is_choice else PAPER, "black", "centre")
        if key == player.research:
            canvas.icon(look(player.seat).token, body.moved(0, -2).centre, 54)
        else:
            flow(canvas, [_bonus(scene, key)], body.moved(0, -3), ICON, least=ICON)
    return canvas


def describe_research(scene: Scene, player: Player) -> str:
    cells = research_cells(scene.catalog)

    def described(key: str) -> str:
        onward = " or ".join(following.upper() for following in cells[key].next)
        return f"{key.upper()}: {effects_text(cells[key].reward)}{f', then {onward}' if onward else ''}."

    sentences = [f"The research track ahead of {player.research.upper()}."]
    for column, marker, _ in _shown(scene, player):
        sentences += map(described, column)
        sentences += (
            [f"These reach the {'second' if marker > 1 else 'first'} genetic marker."] if marker else []
        )
    return " ".join(sentences)
