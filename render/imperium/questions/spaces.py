"""The spaces that a card can reach, as tiles: what each would cost and give the viewer, and who is there."""

from collections.abc import Sequence
from typing import NamedTuple

from render.imperium.board.spaces import draw_bonus_spice
from render.imperium.icons import effect_icons, emblems, ix, pieces
from render.imperium.questions.sheet import GAP, ICON, TALLEST, TYPE, WIDTH, icon_size
from render.imperium.questions.visits import Visit, visit
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas, Icon, icons
from render.kit.canvas import ALT_LIMIT
from render.kit.flow import Run, Symbol, Word, flow, flow_width
from render.kit.palette import ACCENT, MUTED, NIGHT, PAPER, RED, SPICE, Ramp
from render.kit.text import measure
from render.kit.widgets import RADIUS, pill
from rules.core.text import listed
from rules.imperium.base import access
from rules.imperium.base.access import card_played
from rules.imperium.base.influence import ALLIANCE_AT, POINT_AT, track_name
from rules.imperium.effects import Effect
from rules.imperium.state import Player
from rules.imperium.text.card_text import effect_text, price_text

_HALF = (WIDTH - 3 * GAP) // 2
_MOST_ROWS = 5
_MARK = 40
_PAD = 12
_INFLUENCE_WIDTH = 112
_CLOSED_HEIGHT = 46
_TALLEST_WITH_CLOSED = 560
_REASONS = {"own": "taken", "occupied": "taken", "cost": "too dear", "influence": "needs influence"}


class _Tile(NamedTuple):
    visit: Visit
    ramp: Ramp
    marks: Run
    price: Run
    gains: Run

    @property
    def beside_gains(self) -> int:
        """The width that the body needs for all else."""
        price = len(self.price) * (ICON + _PAD)
        bonus = ICON + _PAD if self.visit.bonus_spice else 0
        return price + bonus + (_INFLUENCE_WIDTH if self.visit.influence else 0) + _PAD

    @property
    def width(self) -> int:
        name = measure(self.visit.space.name, TYPE, "black") + 2 * _PAD + len(self.marks) * _MARK
        return max(name, self.beside_gains + flow_width(self.gains, ICON))


def draw_spaces(scene: Scene, player: Player, keys: Sequence[str]) -> tuple[Canvas, bool]:
    """Also returns whether there was room only for the names."""
    tiles = [_tile(scene, player, key) for key in keys]
    rows = _rows(tiles)
    if len(rows) > _MOST_ROWS or any(tile.width > WIDTH - 2 * GAP for tile in tiles):
        return _draw_names(tiles), True
    tile_height = 156 if len(rows) <= 2 else 140 if len(rows) == 3 else 122
    height = GAP + len(rows) * (tile_height + GAP)
    closed = _closed_lines(scene, player)
    if len(closed) > 2 or height + len(closed) * _CLOSED_HEIGHT > _TALLEST_WITH_CLOSED:
        closed = []
    canvas = Canvas(WIDTH, height + len(closed) * _CLOSED_HEIGHT)
    for row, strip in zip(rows, Box(0, 0, WIDTH, height).inset(GAP).rows(len(rows), GAP), strict=True):
        for tile, box in zip(row, _share(strip, row), strict=True):
            _draw_tile(canvas, scene, tile, box)
    for place, line in enumerate(closed):
        x, y = GAP + _PAD, height + place * _CLOSED_HEIGHT + _CLOSED_HEIGHT // 2 - 4
        for name, marks in line:
            x = canvas.text(name, (x, y), TYPE, MUTED, "regular").right + 6
            for mark in marks:
                canvas.icon(mark.icon, (x + 16, y), 30, mark.ramp)
                x += 34
            x += 24
    return canvas, False


def _tile(scene: Scene, player: Player, key: str) -> _Tile:
    seen = visit(scene, player, key)
    ramp = emblems.space_ramp(scene.catalog.teams and not seen.space.commander, seen.space.icon)
    price = tuple(effect_icons.resource(*word) for word in seen.price)
    return _Tile(seen, ramp, _marks(scene, player, key), price, _gains(scene, seen))


def _gains(scene: Scene, seen: Visit) -> Run:
    def line(*effects: Effect) -> Run:
        runs = effect_icons.runs(scene.catalog, effects, inline=True, terse=True)
        return tuple(token for run in runs for token in run)

    always, offers = line(*seen.effects), [run for offer in seen.offers if (run := line(offer))]
    if len(offers) > 2:
        # A table of exchange: its cheapest and its dearest.
        offers = [offers[0], (Word("to"), *offers[-1])]
    else:
        offers[1:] = [(Word("or", "black"), *run) for run in offers[1:]]
    joint = (Word("+"),) if always and offers else ()
    return (*always, *joint, *(token for run in offers for token in run))


def _spies(scene: Scene, key: str) -> list[int]:
    posts = scene.catalog.posts_at.get(key, ())
    return sorted({seat for post in posts for seat in scene.state.spies.get(post, ())})


def _has_contract(scene: Scene, player: Player, key: str) -> bool:
    return any(scene.catalog.contracts[held].space == key for held in player.contracts)


def _marks(scene: Scene, player: Player, key: str) -> Run:
    state = scene.state
    marks = [Symbol(look(agent.seat).agent) for agent in state.agents.get(key, ())]
    marks += [Symbol(look(seat).spy) for seat in _spies(scene, key)]
    if key in state.occupied:
        marks.append(Symbol(ix.dreadnought_of(state.controller(key))))
    elif key in state.control:
        marks.append(Symbol(look(state.control[key]).flag))
    if _has_contract(scene, player, key):
        marks.append(Symbol(pieces.contract))
    if key in state.sardaukar:
        marks.append(Symbol(pieces.sardaukar))
    if scene.catalog.spaces[key].combat:
        marks.append(Symbol(icons.swords))
    return tuple(marks)


def _rows(tiles: Sequence[_Tile]) -> list[list[_Tile]]:
    """Two to a row, in the options' order, but a tile moves up beside one that would be left alone."""
    rows: list[list[_Tile]] = []
    for tile in tiles:
        free = (row for row in rows if len(row) == 1 and row[0].width + tile.width <= 2 * _HALF)
        if row := next(free, None):
            row.append(tile)
        else:
            rows.append([tile])
    return rows


def _share(strip: Box, row: Sequence[_Tile]) -> Sequence[Box]:
    if len(row) == 1:
        return [strip]
    return strip.split_left(min(max(_HALF, row[0].width), 2 * _HALF - row[1].width), GAP)


def _draw_name(canvas: Canvas, tile: _Tile, marks: Run, strip: Box, size: int) -> None:
    right, middle = strip.right - _PAD + 4, strip.centre[1]
    for mark in reversed(marks):
        assert isinstance(mark, Symbol)
        canvas.icon(mark.icon, (right - _MARK / 2, middle), _MARK - 4, mark.ramp)
        right -= _MARK
    left = strip.x + _PAD
    canvas.text(tile.visit.space.name, (left, middle), size, PAPER, "black", width=right - left, least=TYPE)


def _draw_tile(canvas: Canvas, scene: Scene, tile: _Tile, box: Box) -> None:
    roomy = box.height > 130
    strip, body = box.split_top(56 if roomy else 46)
    canvas.box(box, tile.ramp[4], RADIUS, tile.ramp[6])
    _draw_name(canvas, tile, tile.marks, strip.moved(0, 1), 40 if roomy else TYPE + 2)
    body = Box(body.x + 4, body.y, body.width - 8, body.height - 4)
    canvas.box(body, NIGHT[1], RADIUS - 4)
    for symbol in tile.price:
        cell, body = body.split_left(ICON + _PAD)
        canvas.shows("cost")
        canvas.box(cell, RED[4], RADIUS - 4)
        flow(canvas, [(symbol,)], cell, ICON)
    if tile.visit.influence:
        body, cell = body.split_left(body.width - _INFLUENCE_WIDTH)
        _draw_influence(canvas, scene, tile, cell)
    if bonus := tile.visit.bonus_spice:
        body, cell = body.split_left(body.width - ICON - _PAD)
        canvas.box(cell, SPICE[2], RADIUS - 4)
        draw_bonus_spice(canvas, bonus, cell.centre, ICON + 4)
    if tile.gains:
        size = icon_size(tile.gains, body.width - _PAD, 80 if body.height > 84 else 72 if roomy else ICON)
        flow(canvas, [tile.gains], body, size, least=ICON)


def _draw_influence(canvas: Canvas, scene: Scene, tile: _Tile, cell: Box) -> None:
    space = tile.visit.space
    tracks = emblems.SIX_PLAYER_TRACKS if scene.catalog.teams and not space.commander else emblems.FACTIONS
    draw_influence_step(canvas, tracks[space.icon].emblem, tile.ramp, tile.visit.influence or (0, 0), cell)


def draw_influence_step(canvas: Canvas, emblem: Icon, ramp: Ramp, levels: tuple[int, int], cell: Box) -> None:
    """In gold where the step gives a point or the track's bonus."""
    before, after = levels
    canvas.shows("influence-step")
    canvas.box(cell, ramp[2], RADIUS - 4)
    canvas.icon(emblem, (cell.x + 26, cell.centre[1]), 40)
    colour = ACCENT if any(before < level <= after for level in (POINT_AT, ALLIANCE_AT)) else PAPER
    step = f"{before}›{after}" if after > before else str(before)
    canvas.text(step, (cell.x + 79, cell.centre[1]), TYPE, colour, "black", "centre")


def _draw_names(tiles: Sequence[_Tile]) -> Canvas:
    """For more spaces than there is room to describe: each name, with as many of its marks as fit."""
    rows = (len(tiles) + 1) // 2
    step = max(44, min(64, (TALLEST - GAP) // rows))
    canvas = Canvas(WIDTH, rows * step + GAP + 4)
    for place, tile in enumerate(tiles):
        row, column = divmod(place, 2)
        box = Box(GAP + column * (_HALF + GAP), GAP + row * step, _HALF, step - 4)
        canvas.box(box, tile.ramp[4], 10)
        spare = box.width - 2 * _PAD - measure(tile.visit.space.name, TYPE, "black")
        if tile.visit.bonus_spice and spare > 80 and box.height >= 50:
            canvas.shows("bonus-spice")
            at = (box.right - 4, box.centre[1])
            taken = pill(canvas, f"+{tile.visit.bonus_spice}", at, SPICE[10], TYPE, "right").width
            box, spare = box._replace(width=box.width - taken), spare - taken
        _draw_name(canvas, tile, tile.marks[max(0, len(tile.marks) - spare // _MARK) :], box, TYPE + 2)
    return canvas


def _closed(scene: Scene, player: Player) -> dict[str, str]:
    """The spaces that the card's icons match but that are out of reach just now, each with why."""
    game, card = scene.game, card_played(scene.game)
    reasons = {
        key: access.blocked_by(game, player, key, card) for key in access.reachable_spaces(game, player, card)
    }
    return {key: reason for key, reason in reasons.items() if reason in _REASONS}


def _closed_lines(scene: Scene, player: Player) -> list[list[tuple[str, list[Symbol]]]]:
    """Each closed space's name, with the Agents that are there or what the viewer lacks."""
    lines: list[list[tuple[str, list[Symbol]]]] = []
    used = WIDTH
    for key, reason in _closed(scene, player).items():
        space = scene.catalog.spaces[key]
        if reason == "cost":
            price = access.price_of(scene.game, player, key)
            lacking = [(name, n) for name, n in price.items() if getattr(player, name) < n]
            label = f"{space.name} {lacking[0][1]}"
            marks = [effect_icons.resource(*lacking[0])]
        elif reason == "influence":
            faction = access.missing_influence(scene.game, player, space, card_played(scene.game))
            tracks = emblems.SIX_PLAYER_TRACKS if scene.catalog.teams else emblems.FACTIONS
            needed = next(n for name, n in space.influence.items() if name == faction)
            label, marks = f"{space.name} {needed}+", [Symbol(tracks[faction].emblem)]
        else:
            label, marks = space.name, [Symbol(look(agent.seat).token) for agent in scene.state.agents[key]]
        width = measure(label, TYPE, "regular") + 6 + 34 * len(marks) + 24
        if not lines:
            lines.append([("", [Symbol(icons.lock, ramp=NIGHT)])])
            used = 64
        if used + width > WIDTH - 2 * GAP:
            lines.append([])
            used = 0
        lines[-1].append((label, marks))
        used += width
    return lines


def describe_spaces(scene: Scene, player: Player, keys: Sequence[str]) -> str:
    def described(key: str) -> str:
        seen, state = visit(scene, player, key), scene.state
        gains = [effect_text(effect) for effect in seen.effects]
        gains.append(" or ".join(filter(None, map(effect_text, seen.offers))))
        if seen.influence:
            cube = player if seen.space.commander else scene.game.host(player)
            track = track_name(scene.game, cube, seen.space.icon)
            gains.append(f"{track} influence from {seen.influence[0]} to {seen.influence[1]}")
        notes = [
            f"costs {price_text(dict(seen.price))}" if seen.price else "",
            *gains,
            f"{seen.bonus_spice} bonus spice" if seen.bonus_spice else "",
            "Combat" if seen.space.combat else "",
            *(f"Agent of {scene.names[agent.seat]}" for agent in state.agents.get(key, ())),
            *(f"spy of {scene.names[seat]}" for seat in _spies(scene, key)),
            f"dreadnought of {scene.names[state.controller(key)]}" if key in state.occupied else "",
            "your contract" if _has_contract(scene, player, key) else "",
            "Sardaukar Commander" if key in state.sardaukar else "",
        ]
        return f"{seen.space.name}: {'; '.join(filter(None, notes))}."

    spaces, title = scene.catalog.spaces, f"The spaces that {card_played(scene.game).name} can reach"
    closed = [f"{spaces[key].name} ({_REASONS[why]})" for key, why in _closed(scene, player).items()]
    ending = f" Out of reach: {', '.join(closed)}." if closed else ""
    full = f"{title}. {' '.join(map(described, keys))}{ending}"
    return full if len(full) <= ALT_LIMIT else f"{title}: {listed(spaces[key].name for key in keys)}.{ending}"
