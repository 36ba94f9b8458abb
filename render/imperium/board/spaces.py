"""The board's spaces and observation posts: what is printed, then what stands on it."""

from collections.abc import Iterable, Sequence

from render.imperium.board.layout import Layout
from render.imperium.icons import effect_icons, emblems, ix, pieces
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas, Icon, Point, icons
from render.kit.flow import Run, flow
from render.kit.geometry import polar
from render.kit.palette import CHANGED, GOLD, GREEN, INK, NIGHT, PAPER, RED, RUST, SAND, SLATE, Colour, Ramp
from render.kit.text import BODY, SMALL
from render.kit.widgets import counted_icon
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import Space
from rules.imperium.state import NOBODY, Agent

_RADIUS = 12
_NAME_HEIGHT = 40
_AGENT_SLOT_WIDTH = 88
_PRICE_WIDTH = 58
_BONUS_SPICE_WIDTH = 72
_POST_RADIUS = 27


def _agent_slot(box: Box) -> Box:
    return Box(box.x + 5, box.y + _NAME_HEIGHT + 1, _AGENT_SLOT_WIDTH, box.height - _NAME_HEIGHT - 6)


def _bonus_spice_centre(box: Box) -> Point:
    return box.right - _BONUS_SPICE_WIDTH / 2 - 7, _agent_slot(box).centre[1]


def _control_flag(box: Box) -> Box:
    return Box(box.x + 14, box.bottom - 2, 112, 56)


def paint_space(canvas: Canvas, catalog: Catalog, space: Space, box: Box) -> None:
    ramp = emblems.space_ramp(catalog.teams and not space.commander, space.icon)
    if space.control:
        paint_control_tab(canvas, ramp, effect_icons.runs(catalog, space.control), _control_flag(box))
    canvas.box(box.inset(-2), INK, _RADIUS + 2)
    canvas.box(box, ramp[3], _RADIUS, ramp[5])
    body = box.split_top(_NAME_HEIGHT)[1]
    canvas.box(body.inset(3).moved(0, -1), NIGHT[1], _RADIUS - 3)
    slot = _agent_slot(box)
    canvas.box(slot, ramp[2], 8)
    canvas.icon(emblems.AGENT_ICONS[space.icon], slot.centre, 50)

    room = Box(slot.right + 3, slot.y, box.right - slot.right - 8, slot.height)
    if space.cost:
        draw_price(canvas, space.cost.items(), _price_box(box))
        room = room.split_left(_PRICE_WIDTH)[1]
    if len(space.offers) > 2:
        canvas.box(room.rows(2)[0], RED[4], 8)
    if space.maker:
        room = room._replace(width=room.width - _BONUS_SPICE_WIDTH)
        canvas.icon(pieces.bonus_spice_slot, _bonus_spice_centre(box), 56, rim=False)
    flow(canvas, effect_icons.space_runs(catalog, space), room.inset(2, 0), 56)
    _draw_name(canvas, catalog, space, box, ())


def paint_control_tab(canvas: Canvas, ramp: Ramp, bonus: Sequence[Run], flag: Box) -> None:
    canvas.shows("control-tab")
    canvas.box(flag.inset(0, -12).moved(0, -12), ramp[3], _RADIUS, INK)
    canvas.icon(icons.flag, (flag.x + 32, flag.centre[1]), 36, SAND)
    flow(canvas, bonus, flag.split_left(54)[1], 42)


def _price_box(box: Box) -> Box:
    slot = _agent_slot(box)
    return Box(slot.right + 3, slot.y, _PRICE_WIDTH, slot.height)


def draw_price(canvas: Canvas, price: Iterable[tuple[str, int]], price_box: Box) -> None:
    canvas.shows("cost")
    canvas.cover(price_box)
    canvas.box(price_box, RED[4], 8)
    flow(canvas, [(effect_icons.resource(*word),) for word in price], price_box, 52)


def _price(scene: Scene, space: Space) -> Iterable[tuple[str, int]]:
    """A space's price now, before any one player's discounts."""
    if space.other_cost and conditions_hold(scene.game, scene.state.players[0], space.other_cost.when):
        return space.other_cost.pay
    return space.cost.items()


def _draw_name(canvas: Canvas, catalog: Catalog, space: Space, box: Box, visitors: Sequence[Agent]) -> None:
    """A taken space's name strip has its visitor's colour, so that it can be seen on a phone."""
    strip = box.split_top(_NAME_HEIGHT)[0]
    ink, tracks = PAPER, emblems.SIX_PLAYER_TRACKS if catalog.teams else emblems.FACTIONS
    if visitors:
        owner = look(visitors[-1].seat)
        ink = owner.ink
        canvas.cover(strip)
        canvas.box(strip, owner.colour, _RADIUS)
        canvas.fill(strip.split_top(_RADIUS)[1], owner.colour)
        canvas.box(box, None, _RADIUS, owner.colour, 6)
    right, middle = box.right - 10, strip.centre[1] + 1
    if space.combat:
        canvas.icon(icons.swords, (right - 15, middle), 30)
        right -= 38
    for faction, level in space.influence.items():
        right = draw_requirement(canvas, tracks[faction].emblem, level, (right, middle), ink).x - 6
    canvas.text(space.name, (box.x + 12, middle), BODY, ink, "black", width=right - box.x - 12)


def draw_requirement(canvas: Canvas, emblem: Icon, level: int, right_end: Point, ink: Colour) -> Box:
    """Returns the extent of its number, which is at its left."""
    right, middle = right_end
    canvas.shows("requirement")
    canvas.icon(emblem, (right - 16, middle), 32)
    return canvas.text(f"{level}+", (right - 36, middle), BODY, ink, "black", "right")


def draw_bonus_spice(canvas: Canvas, bonus: int, centre: Point, size: int) -> None:
    canvas.shows("bonus-spice")
    counted_icon(canvas, icons.spice, f"+{bonus}", centre, size)


def draw_spaces(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    state, old = scene.state, scene.earlier
    for key, box in layout.spaces.items():
        visitors = state.agents.get(key, ())
        if set(visitors) - set(old.agents.get(key, ()) if old.round == state.round else ()):
            canvas.highlight(box, _RADIUS)
        space = scene.catalog.spaces[key]
        if space.other_cost:
            draw_price(canvas, _price(scene, space), _price_box(box))
        if visitors:
            _draw_name(canvas, scene.catalog, space, box, visitors)
            draw_agents(canvas, _agent_slot(box), [agent.seat for agent in visitors])
        if bonus := state.bonus_spice.get(key):
            if bonus > old.bonus_spice.get(key, 0):
                canvas.circle(_bonus_spice_centre(box), 37, CHANGED)
            draw_bonus_spice(canvas, bonus, _bonus_spice_centre(box), 62)
        if state.controller(key) != NOBODY:
            _draw_flag(canvas, scene, key, _control_flag(box))
        if key in state.sardaukar:
            canvas.icon(pieces.sardaukar, (box.right - 30, box.y + 17), 46)
        if any(key in player.barred for player in state.players):
            canvas.icon(icons.lock, (box.x + 20, box.bottom - 24), 40)
        if key == "mentat" and state.mentat != NOBODY:
            canvas.circle((box.right - 28, box.y + 21), 21, INK)
            canvas.icon(look(state.mentat).token, (box.right - 28, box.y + 21), 28)


def draw_agents(canvas: Canvas, slot: Box, seats: Sequence[int]) -> None:
    canvas.shows("agent-on-space")
    owner = look(seats[-1])
    canvas.fill(slot.inset(-1).moved(0, -1), owner.colour)
    if len(seats) == 1:
        canvas.icon(owner.pawn, slot.centre, 78)
        return
    canvas.box(slot.inset(1), INK, 8)
    for place, seat in enumerate(seats):
        canvas.icon(look(seat).token, polar(slot.centre, 24, 360 * place / len(seats) - 45), 40)


def _draw_flag(canvas: Canvas, scene: Scene, key: str, flag: Box) -> None:
    """A dreadnought stands on any Control marker, whose shape then shows at its corner."""
    state, old = scene.state, scene.earlier
    seat = state.controller(key)
    changed = (state.control.get(key), state.occupied.get(key)) != (
        old.control.get(key),
        old.occupied.get(key),
    )
    marker = draw_controller(canvas, seat, flag, changed, key in state.occupied)
    if key in state.occupied and key in state.control:
        canvas.icon(look(state.control[key]).token, (marker.x - 4, marker.bottom - 2), 26)


def draw_controller(canvas: Canvas, seat: int, flag: Box, changed: bool, by_dreadnought: bool) -> Box:
    """Returns the part of the tab that it covers."""
    marker = Box(flag.x + 3, flag.y + 5, 54, flag.height - 8)
    canvas.box(marker, look(seat).colour, 9, CHANGED if changed else None, 5)
    if by_dreadnought:
        canvas.icon(ix.dreadnought_of(seat, on_own_colour=True), marker.centre, 48, rim=False)
    else:
        canvas.icon(look(seat).stamp, marker.centre, 32, rim=False)
    return marker


def paint_posts(canvas: Canvas, catalog: Catalog, layout: Layout) -> None:
    """Paint these before the spaces, which cover the ends of the lines."""
    for key, (x, y) in layout.posts.items():
        for space in catalog.posts[key].spaces:
            box = layout.spaces[space].inset(30)
            nearest = (min(max(x, box.x), box.right), min(max(y, box.y), box.bottom))
            canvas.line([(x, y), nearest], INK, 10)
            canvas.line([(x, y), nearest], SLATE[12], 4)
        canvas.icon(emblems.spy_icon, (x, y), 2 * _POST_RADIUS)


def draw_spies(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    for key, centre in layout.posts.items():
        seats = scene.state.spies.get(key, ())
        if set(seats) != set(scene.earlier.spies.get(key, ())):
            canvas.circle(centre, _POST_RADIUS + 16, None, CHANGED, 7)
        for place, seat in enumerate(seats):
            at = polar(centre, 22, 360 * place / len(seats) - 45) if len(seats) > 1 else centre
            draw_spy(canvas, seat, at, 22 if len(seats) > 1 else 33)


def draw_spy(canvas: Canvas, seat: int, at: Point, radius: int) -> None:
    canvas.shows("placed-spy")
    canvas.circle(at, radius + 2, INK)
    canvas.circle(at, radius, look(seat).colour, SLATE[13], 4)
    canvas.icon(look(seat).stamp, at, radius, rim=False)


def _seats(layout: Layout, count: int) -> list[Point]:
    area = Box(*layout.file.council_seats)
    rows = area.rows(1 if area.width >= 76 * count else 2)
    return [cell.centre for row in rows for cell in row.columns(count // len(rows))]


def paint_council(canvas: Canvas, catalog: Catalog, layout: Layout) -> None:
    canvas.box(Box(*layout.file.council_seats), GREEN[1], _RADIUS, GREEN[4])
    for centre in _seats(layout, 6 if catalog.teams else 4):
        canvas.circle(centre, 29, GREEN[2], GREEN[4])
        canvas.icon(pieces.council, centre, 32, rim=False)


def draw_council(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    for player, centre in zip(
        scene.state.players, _seats(layout, 6 if scene.catalog.teams else 4), strict=False
    ):
        if player.seated:
            canvas.circle(
                centre, 31, GREEN[2], GOLD[9] if scene.earlier_player(player).seated else CHANGED, 4
            )
            canvas.icon(look(player.seat).token, centre, 42)


def draw_wall(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    centre = layout.file.wall_token
    if centre is None:
        return
    standing = scene.state.shield_wall
    plate = Box.around(centre, 160, 84)
    if standing != scene.earlier.shield_wall:
        canvas.highlight(plate, 20)
    canvas.box(plate, RUST[4] if standing else RED[3], 20, SAND[12] if standing else RED[8], 3)
    canvas.icon(pieces.shield_wall if standing else pieces.break_wall, (centre[0], centre[1] - 16), 46)
    label = "Shield Wall" if standing else "Wall down"
    canvas.text(label, (centre[0], centre[1] + 22), SMALL, PAPER, "black", "centre")
