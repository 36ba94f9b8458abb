"""The Conflict as a comparison: its rewards, and a row for what each player has in it and could still add."""

from collections.abc import Sequence
from typing import NamedTuple

from render.imperium.board.combat_area import PLACES, draw_place
from render.imperium.icons import effect_icons, emblems, ix, pieces
from render.imperium.questions.sheet import GAP, ICON, TYPE, WIDTH
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas, Icon, Pen, icons
from render.kit.flow import Run, flow, flow_height, flow_width
from render.kit.palette import BACKDROP, MUTED, NIGHT, PANEL, PAPER, RED, RUST, Colour, Ramp
from render.kit.text import measure
from render.kit.widgets import RADIUS
from rules.core.text import counted
from rules.imperium.base.combat import reward_places
from rules.imperium.effects import Effects, gaining
from rules.imperium.state import Player
from rules.imperium.text.card_text import effect_text

_INSIDE = WIDTH - 2 * GAP
_TITLE_HEIGHT = 56
_PLACE_WIDTH = 76
_HEADINGS_HEIGHT = 44
_ROW_HEIGHT = 58
_COUNT = 38
_SMALL_ICON = 38
_PAD = 10


class _Count(NamedTuple):
    text: str
    icon: Icon | None = None
    ramp: Ramp | None = None
    colour: Colour = PAPER

    @property
    def width(self) -> int:
        return measure(self.text, _COUNT, "black") + (_SMALL_ICON + 2 if self.icon else 0) + 6


class _Column(NamedTuple):
    heading: str
    cells: Sequence[Sequence[_Count]]

    @property
    def width(self) -> int:
        widest = max(sum(count.width for count in cell) for cell in self.cells)
        return max(measure(self.heading, TYPE, "regular") + 6, widest) + _PAD


def draw_conflict(scene: Scene) -> Canvas:
    rewards, players = _reward_boxes(scene), _ranked(scene)
    card = Box(GAP, GAP, _INSIDE, rewards[-1][1].bottom + 6 - GAP)
    table = Box(GAP, card.bottom + _HEADINGS_HEIGHT, _INSIDE, len(players) * (_ROW_HEIGHT + 4) - 4)
    canvas = Canvas(WIDTH, table.bottom + GAP)
    _draw_card(canvas, scene, card, rewards)
    _draw_table(canvas, scene, players, table)
    return canvas


def _rewards(scene: Scene) -> list[Effects]:
    first, *others = scene.catalog.conflicts[scene.state.conflict].rewards
    return [first + (gaining(any_influence=1),) * scene.state.extra_rewards, *others]


def _reward_boxes(scene: Scene) -> list[tuple[tuple[Run, ...], Box]]:
    """As many places to a line as fit, with the spare width shared among them."""
    room = _INSIDE - 12
    places = []
    for reward in _rewards(scene):
        runs = effect_icons.runs(scene.catalog, reward, inline=True, terse=True)
        places.append((runs, min(room, _PLACE_WIDTH + sum(flow_width(run, ICON) for run in runs) + _PAD)))
    first, second, third = places
    ways = ([places], [[first], [second, third]], [[first, second], [third]], [[first], [second], [third]])
    lines = next(way for way in ways if all(sum(w + 4 for _, w in line) <= room + 4 for line in way))
    boxes, y = [], GAP + _TITLE_HEIGHT + 4
    for line in lines:
        spare = (room + 4 - sum(width + 4 for _, width in line)) // len(line)
        height = (
            max(ICON + 4, *(flow_height(runs, width + spare - _PLACE_WIDTH, ICON) for runs, width in line))
            + 6
        )
        x = GAP + 6
        for runs, width in line:
            boxes.append((runs, Box(x, y, width + spare, height)))
            x += width + spare + 4
        y += height + 4
    return boxes


def _draw_card(
    canvas: Canvas, scene: Scene, card: Box, rewards: Sequence[tuple[tuple[Run, ...], Box]]
) -> None:
    conflict = scene.catalog.conflicts[scene.state.conflict]
    canvas.box(card, RUST[1], RADIUS)
    title = card.split_top(_TITLE_HEIGHT)[0]
    canvas.box(title, RED[4], RADIUS)
    canvas.fill(title.split_top(RADIUS)[1], RED[4])
    canvas.box(card, None, RADIUS, RED[7], 3)
    marks: list[Icon] = [pieces.BATTLE_ICONS[conflict.icon]] if conflict.icon else []
    if conflict.location and scene.state.shield_wall:
        marks.append(pieces.shield_wall)
    middle = title.centre[1] + 1
    right = canvas.text(
        f"Round {scene.state.round}", (title.right - 16, middle), TYPE, RED[12], "bold", "right"
    ).x
    room = right - title.x - 32 - 50 * len(marks)
    x = canvas.text(_title(scene), (title.x + 16, middle), 42, PAPER, "black", width=room, least=TYPE).right
    for place, mark in enumerate(marks):
        canvas.icon(mark, (x + 34 + 50 * place, middle), 42)
    for place, (runs, box) in enumerate(rewards):
        canvas.box(box, RUST[2 if place else 3], 10)
        cell, rest = box.split_left(_PLACE_WIDTH)
        draw_place(canvas, place, cell.centre, TYPE)
        flow(canvas, runs, rest, ICON, align="left", least=ICON)


def _title(scene: Scene) -> str:
    return scene.catalog.conflicts[scene.state.conflict].name.split(" (")[0]


def _ranked(scene: Scene) -> list[Player]:
    """The strongest first, and the Commanders, who have no units, last."""
    return sorted(scene.game.turn_order(), key=lambda p: (p.commander, -scene.view.strengths[p.seat]))


def _number(n: int) -> list[_Count]:
    return [_Count(str(n), colour=PAPER if n else NIGHT[8])]


def _units(player: Player, brief: bool) -> list[_Count]:
    """`brief` counts Sardaukar Commanders as troops, and Agents too where they would be a fourth kind."""
    ramp, apart = look(player.seat).ramp, 0 if brief else player.sardaukar
    fighters = 0 if brief and player.dreadnoughts and player.sandworms else player.fighters
    kinds: tuple[tuple[int, Icon, Ramp | None], ...] = (
        (player.troops + player.sardaukar - apart + player.fighters - fighters, icons.troop, ramp),
        (apart, pieces.sardaukar, None),
        (player.dreadnoughts, ix.dreadnought, ramp),
        (player.sandworms, pieces.worm, None),
        (fighters, pieces.agent, ramp),
    )
    return [_Count(str(n), icon, colours) for n, icon, colours in kinds if n]


def _garrison(player: Player) -> list[_Count]:
    if player.commander:
        return []
    total = _number(player.garrison + player.sardaukar_garrison)
    if player.dreadnought_garrison:
        ships = _Count(str(player.dreadnought_garrison), ix.dreadnought, look(player.seat).ramp)
        return [*total, ships, *([_Count("", pieces.hooks)] if player.hooks else [])]
    # A blank as wide as the Maker Hooks keeps the numbers in line.
    return [_Count("", blank), *total, _Count("", pieces.hooks)] if player.hooks else total


def blank(pen: Pen) -> None:
    """An icon of nothing."""


def _agents(player: Player) -> list[_Count]:
    """A tick for a player who has revealed, and so can add nothing more before the Combat."""
    return [_Count("", icons.tick)] if player.reveal_order else _number(len(player.agents))


def _columns(scene: Scene, players: Sequence[Player]) -> list[_Column]:
    brief = any(len(_units(player, False)) > 2 for player in players)
    columns = [
        _Column("Units", [_units(player, brief) for player in players]),
        _Column("Garrison", [_garrison(player) for player in players]),
        _Column("Agents", [_agents(player) for player in players]),
        _Column("Intrigue", [_number(len(player.intrigue)) for player in players]),
    ]
    return [column for column in columns if column.heading != "Agents" or _agents_matter(scene)]


def _agents_matter(scene: Scene) -> bool:
    return scene.state.phase not in ("combat", "rewards")


def _draw_table(canvas: Canvas, scene: Scene, players: Sequence[Player], table: Box) -> None:
    columns, places = _columns(scene, players), {p.seat: place for p, place in reward_places(scene.game)}
    strength_width = 146
    name_width = min(300, table.width - strength_width - sum(column.width for column in columns))
    spare = (table.width - name_width - strength_width - sum(column.width for column in columns)) // len(
        columns
    )
    top = table.y - _HEADINGS_HEIGHT // 2
    canvas.text("Strength", (table.x + name_width + strength_width - 6, top), TYPE, MUTED, "regular", "right")
    for index, (player, row) in enumerate(zip(players, table.rows(len(players), 4), strict=True)):
        owner, mine = look(player.seat), player.seat == scene.view.seat
        canvas.box(row, NIGHT[4] if mine else PANEL, 10)
        name, rest = row.split_left(name_width)
        strength, rest = rest.split_left(strength_width)
        middle = row.centre[1]
        canvas.box(name, owner.colour, 10)
        canvas.icon(owner.stamp, (name.x + 22, middle), 26, rim=False)
        label, room = "You" if mine else scene.names[player.seat], name_width - 48
        if player.team:
            canvas.icon(emblems.FACTIONS[player.team].emblem, (name.right - 22, middle), 32)
            room -= 36
        if room >= measure("You", TYPE, "black"):
            canvas.text(label, (name.x + 42, middle), TYPE + 2, owner.ink, "black", width=room, least=TYPE)
        if not player.commander:
            n = scene.view.strengths[player.seat]
            canvas.text(str(n), (strength.x + 40, middle), 52, PAPER if n else NIGHT[8], "black", "centre")
        if player.seat in places:
            draw_place(canvas, places[player.seat], (strength.x + 80, middle), TYPE, "left")
        for column in columns:
            cell, rest = rest.split_left(column.width + spare)
            canvas.fill(Box(cell.x - 1, cell.y, 3, cell.height), BACKDROP)
            if not index:
                canvas.text(column.heading, (cell.centre[0], top), TYPE, MUTED, "regular", "centre")
            _draw_counts(canvas, column.cells[index], cell)


def _draw_counts(canvas: Canvas, counts: Sequence[_Count], cell: Box) -> None:
    x, middle = cell.centre[0] - sum(count.width for count in counts) // 2 + 3, cell.centre[1]
    for count in counts:
        if count.icon:
            canvas.icon(count.icon, (x + _SMALL_ICON / 2, middle), _SMALL_ICON - 2, count.ramp)
        canvas.text(count.text, (x + count.width - 6, middle), _COUNT, count.colour, "black", "right")
        x += count.width


def describe_conflict(scene: Scene) -> str:
    def described(player: Player) -> str:
        parts = []
        if not player.commander:
            garrison = player.garrison + player.sardaukar_garrison
            strength = scene.view.strengths[player.seat]
            units, held = counted(player.units, "unit"), f"garrison {garrison}"
            if player.dreadnoughts:
                units += f" ({counted(player.dreadnoughts, 'dreadnought')})"
            if player.dreadnought_garrison:
                held += f" and {counted(player.dreadnought_garrison, 'dreadnought')}"
            parts += [f"strength {strength}", units, held]
        if _agents_matter(scene):
            parts.append(
                "has revealed" if player.reveal_order else f"{counted(len(player.agents), 'Agent')} left"
            )
        parts.append(f"{len(player.intrigue)} Intrigue")
        return f"{scene.names[player.seat][:26]}: {', '.join(parts)}."

    rewards = [
        f"{place}: {'; '.join(map(effect_text, reward)) or 'nothing'}."
        for (place, _), reward in zip(PLACES, _rewards(scene), strict=True)
    ]
    return " ".join([f"The Conflict: {_title(scene)}.", *map(described, _ranked(scene)), *rewards])
