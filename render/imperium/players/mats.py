"""The heading that says whose turn it is, and each player's mat."""

from collections import Counter
from functools import cache

from render.imperium.board.layout import GAP, HEADER, TEAMS, Layout
from render.imperium.cards.contents import TRAINING, face_of
from render.imperium.icons import immortality, ix, pieces
from render.imperium.scene import Scene, look
from render.kit import Box, Canvas, Icon, Pen, icons
from render.kit.flow import Run, Symbol, flow, words
from render.kit.palette import ACCENT, CHANGED, GOLD, INK, MUTED, NIGHT, PANEL, PAPER, PLUM, SAND
from render.kit.text import BODY, HEADING, LABEL, PHONE, SMALL
from render.kit.widgets import RADIUS, caption, counted_icon
from rules.imperium.state import Player

_NARROW = 400


def draw_heading(canvas: Canvas, scene: Scene) -> None:
    left, banner = HEADER.split_left(536, 12)
    state = scene.state
    title = canvas.text(
        f"Round {state.round}" if state.round else "Set-up",
        (left.x + 8, left.centre[1]),
        PHONE,
        PAPER,
        "black",
    )
    rounds = state.round + len(state.conflict_deck)
    if state.round:
        canvas.text(f"of {rounds}", (title.right + 14, left.centre[1] + 9), LABEL, MUTED)

    seats = scene.featured_seats
    colour, ink = NIGHT[3], PAPER
    if len(seats) == 1:
        colour, ink = look(seats[0]).colour, look(seats[0]).ink
    canvas.box(banner, colour, RADIUS)
    x = banner.x + 20
    for seat in seats:
        alone = len(seats) == 1
        canvas.icon(
            look(seat).stamp if alone else look(seat).token,
            (x + 28, banner.centre[1]),
            52,
            rim=not alone,
        )
        x += 64
    stage = caption(canvas, scene.stage, (banner.right - 24, banner.centre[1]), ink, "right", BODY)
    canvas.text(scene.headline, (x + 10, banner.centre[1]), PHONE, ink, "black", width=stage.x - x - 40)


def draw_mats(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    players = scene.state.players
    boxes = layout.players.columns(len(players), GAP)
    if scene.catalog.teams:
        players = [player for team in TEAMS for player in scene.team(team)]
        boxes = [box for half in layout.players.columns(2, 2 * GAP) for box in half.columns(3, GAP)]
    for player, box in zip(players, boxes, strict=True):
        draw_mat(canvas, scene, player, box)


def draw_mat(canvas: Canvas, scene: Scene, player: Player, box: Box) -> None:
    owner = look(player.seat)
    canvas.box(box, PANEL, RADIUS, owner.colour if player.seat in scene.view.waiting else None, 4)
    head, rest = box.split_top(80)
    _draw_nameplate(canvas, scene, player, head)
    line, rest = rest.inset(12, 0).split_top(42)
    x = line.x
    if player.seat == scene.state.first:
        canvas.icon(pieces.first_player, (x + 15, line.centre[1] + 1), 30)
        x += 38
    canvas.text(scene.role(player), (x, line.centre[1] + 1), BODY, SAND[12], width=line.right - x)

    goods, rest = rest.split_top(64)
    narrow = box.width < _NARROW
    _draw_goods(canvas, scene, player, goods if narrow else goods._replace(width=min(400, goods.width - 150)))
    agents = _agents(scene, player)
    if not narrow:
        room = goods.split_left(goods.width - 150)[1]
        if player.reveal_order and scene.state.phase == "turns":
            canvas.text("Revealed", (room.right, room.centre[1]), SMALL, MUTED, "bold", "right")
        else:
            flow(canvas, [agents], room, 48, align="right")
    if rest.height >= 44:
        shown = (agents if narrow else ()) + held_tokens(scene, player)
        flow(canvas, [shown], rest.inset(0, 1).moved(0, -3), 44, align="left", least=32)


def _draw_nameplate(canvas: Canvas, scene: Scene, player: Player, head: Box) -> None:
    owner, narrow = look(player.seat), head.width < _NARROW
    canvas.box(head, owner.colour, RADIUS)
    canvas.fill(head.split_top(RADIUS)[1], owner.colour)
    size = 30 if narrow else 44
    canvas.icon(owner.stamp, (head.x + 12 + size / 2, head.centre[1]), size, rim=False)
    x = head.x + size + 22
    in_set_up = not scene.state.round
    room = head.right - x - (100 if player.scores or in_set_up else 12)
    canvas.text(
        scene.names[player.seat], (x, head.centre[1]), HEADING + 6, owner.ink, "black", width=room, least=BODY
    )
    plate = Box(head.right - 92, head.y + 5, 87, head.height - 10)
    if in_set_up:
        canvas.shows("score")
        canvas.box(plate, INK, 11)
        canvas.text(
            scene.place_in_turn_order(player), plate.centre, HEADING, PAPER, "black", "centre", width=76
        )
    elif player.scores:
        draw_score(canvas, plate, player.vp, player.vp != scene.earlier_player(player).vp)


def draw_score(canvas: Canvas, plate: Box, points: int, scored: bool) -> None:
    canvas.shows("score")
    canvas.box(plate, CHANGED if scored else INK, 11)
    canvas.text(str(points), plate.centre, PHONE + 8, INK if scored else ACCENT, "black", "centre", width=80)


def _goods(player: Player) -> list[Symbol]:
    goods = [
        Symbol(icons.solari, str(player.solari)),
        Symbol(icons.spice, str(player.spice)),
        Symbol(icons.water, str(player.water)),
        Symbol(icons.card, str(len(player.intrigue)), GOLD),
    ]
    return goods if player.collects else []


def _draw_goods(canvas: Canvas, scene: Scene, player: Player, row: Box) -> None:
    *cells, last = row.columns(5)
    for cell, good, earlier in zip(cells, _goods(player), _goods(scene.earlier_player(player)), strict=False):
        if good != earlier:
            canvas.box(Box.around(cell.centre, min(cell.width, 66), 64), CHANGED, RADIUS)
        counted_icon(canvas, good.icon, good.label, cell.centre, 56, good.ramp)
    if not player.automated:
        counted_icon(canvas, icons.card, len(player.hand), last.centre, 56)


@cache
def commander_agent_icon(seat: int, ally: int) -> Icon:
    """A Commander's Agent, with the token of the Ally that it activates."""

    def icon(pen: Pen) -> None:
        look(seat).agent(pen.within((-10, 0)))
        pen.circle((74, 32), 33, INK)
        look(ally).token(pen.within((48, 6), 0.52))

    return icon


def _agents(scene: Scene, player: Player) -> Run:
    special: dict[str, Icon] = {"mentat": pieces.mentat}
    if player.commander:
        sides = zip(("left", "right"), scene.game.allies(player), strict=True)
        special |= {side: commander_agent_icon(player.seat, ally.seat) for side, ally in sides}
    return tuple(Symbol(special.get(token, look(player.seat).agent)) for token in player.agents)


def _tally(icon: Icon, count: int) -> Run:
    return (Symbol(icon, str(count) if count > 1 else ""),) if count else ()


def held_tokens(scene: Scene, player: Player) -> Run:
    """What the player has gathered, one icon for each kind."""
    won = Counter(scene.catalog.battle_icon(card) for card in player.battle_cards)
    return (
        *_tally(pieces.spy, player.spies),
        *(token for name, icon in pieces.BATTLE_ICONS.items() for token in _tally(icon, won[name])),
        *_tally(pieces.contract, len(player.contracts)),
        *_tally(pieces.completed_contract, len(player.completed)),
        *_tally(pieces.tech, len(player.held("tech"))),
        *_tally(pieces.skill, len(player.held("skill"))),
        *_tally(pieces.sardaukar, player.sardaukar_supply),
        *_tally(pieces.swordmaster, 1 if player.swordmaster and scene.catalog.teams else 0),
        *_tally(ix.negotiator, player.negotiators),
        *_tally(ix.card_aside, 1 if player.planned else 0),
        *_tally(immortality.specimen, player.specimens),
        *_tally(immortality.atomics, 1 if player.atomics else 0),
    )


def draw_leader(canvas: Canvas, scene: Scene, player: Player, box: Box) -> None:
    """The abilities of the player's Leader, or of the Rival."""
    canvas.box(box, PLUM[2], RADIUS, PLUM[4])
    full_id = f"rival.{player.rival}" if player.rival else f"leader.{player.leader}"
    if full_id not in scene.catalog.pieces:
        canvas.text(scene.role(player), box.centre, LABEL, MUTED, "regular", "centre")
        return
    paragraphs: list[Run] = []
    for band in face_of(scene.catalog, full_id).bands:
        if band.label != TRAINING:
            heading = words(f"{band.label}." if band.label else "", "black")
            paragraphs.append((*heading, *(token for run in band.runs for token in run)))
    flow(canvas, paragraphs, box.inset(20, 8), 56, align="left")
