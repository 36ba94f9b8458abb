"""The board: whose turn it is and both tracks, the galaxy, the missions and villain, and every open hand."""

from collections import Counter
from collections.abc import Sequence

from render.clone_wars import galaxy, symbols
from render.clone_wars.portraits import medallion
from render.kit import PLAYERS, TILES, Box, Canvas, Point, icons, text, widgets
from render.kit.palette import CHANGED, GOLD, GREEN, INK, PAPER, RED, SAND, SLATE, VIOLET, WHITE
from rules.clone_wars import sandbox
from rules.clone_wars.pack.catalog import Catalog
from rules.clone_wars.pack.schema import KINDS
from rules.clone_wars.position import Position
from rules.clone_wars.state import Jedi, State
from rules.clone_wars.text.card_text import mission_reminder
from rules.clone_wars.view import CloneWarsView
from rules.core.text import counted

WIDTH, HEIGHT = 1800, 1664
HEADER = Box(0, 0, WIDTH, 136)
MAP = Box(0, 136, WIDTH, 1090)
*MISSIONS, VILLAIN = Box(14, 1240, WIDTH - 28, 206).columns(3, 14)
HANDS = Box(14, 1460, WIDTH - 28, 190)
THREAT = Box(690, 44, 640, 80)
INVASION = Box(1366, 58, 420, 62)
GROUND, PANEL, EDGE, QUIET = SLATE[0], SLATE[1], SLATE[4], SLATE[10]


def draw_board(view: CloneWarsView, names: Sequence[str], before: State | None) -> Canvas:
    position = view.position
    canvas = Canvas.layer(("clone-wars", view.setup.packs), lambda: _background(position.catalog))
    galaxy.draw_pieces(canvas, position, MAP, before)
    _headline(canvas, position, names, view.waiting)
    _tracks(canvas, position, before)
    _missions(canvas, position, before)
    _villain(canvas, position, view)
    for index, box in enumerate(HANDS.columns(len(view.state.jedi), 12)):
        _hand(canvas, position, index, box, names, before)
    return canvas


def _background(catalog: Catalog) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, GROUND)
    galaxy.paint_map(canvas, catalog, MAP)
    canvas.fill(HEADER, PANEL)
    for y in (MAP.y - 3, MAP.bottom):
        canvas.fill(Box(0, y, WIDTH, 3), GOLD[8])
    widgets.caption(canvas, "Threat", (THREAT.x, 24), RED[11])
    widgets.caption(canvas, "Invasion", (INVASION.x, 24), SAND[11])
    return canvas


def _headline(canvas: Canvas, position: Position, names: Sequence[str], waiting: Sequence[int]) -> None:
    state, colour = position.state, PAPER
    if position.over:
        won = state.phase == "won"
        canvas.icon(icons.star if won else icons.skull, (70, 68), 96)
        title, colour = ("The Jedi win", GOLD[12]) if won else ("The Republic falls", RED[10])
        detail = f"After {counted(state.turns_begun, 'turn')} against {position.villain.short}"
    elif state.phase == "setup":
        canvas.icon(symbols.success, (70, 68), 90)
        title, detail = "Choose your Jedi", f"Against {position.villain.name}"
    else:
        jedi = position.catalog.jedi[position.active.id].short
        canvas.icon(symbols.JEDI_TOKENS[state.active], (70, 68), 96)
        title = jedi if position.solo else names[position.active.seat]
        step = {"actions": f"{counted(state.actions, 'action')} left", "villain": "villain step"}
        role = "" if position.solo else f"{jedi} · "
        detail = f"Turn {state.turns_begun} · {role}{step.get(state.phase, 'invade step')}"
        if others := [seat for seat in waiting if seat != position.active.seat]:
            detail = f"Turn {state.turns_begun} · waiting for {names[others[0]]}"
    canvas.text(title, (136, 48), text.PHONE, colour, "black", width=530, least=text.HEADING)
    canvas.text(detail, (138, 104), 32, QUIET, width=530)


def _tracks(canvas: Canvas, position: Position, before: State | None) -> None:
    state, board = position.state, position.catalog.board
    for space, cell in enumerate(THREAT.columns(board.threat_limit + 1, 6)):
        draw_threat(canvas, cell, space, state.threat, board.threat_limit)
        if space == state.threat and before and before.threat != space:
            canvas.box(cell.inset(-5), None, 16, CHANGED, 6)
    for space, cell in enumerate(INVASION.columns(len(board.invasion_track), 5)):
        changed = before is not None and before.invasion != space
        draw_invasion(canvas, cell, board.invasion_track[space], space - state.invasion, changed)
    for icon, x, left in (
        (symbols.droid, 1630, position.droid_supply),
        (symbols.blockade, 1732, position.blockade_supply),
    ):
        canvas.icon(icon, (x, 25), 34)
        canvas.text(str(left), (x + 24, 25), text.BODY, PAPER if left else RED[10], "black")


def draw_threat(canvas: Canvas, cell: Box, space: int, threat: int, limit: int) -> None:
    canvas.shows("threat")
    if space == threat:
        canvas.box(cell, RED[7], 12, RED[12], 4)
        canvas.text(str(space), cell.centre, text.PHONE + 4, WHITE, "black", "centre", width=cell.width)
        return
    canvas.box(cell.inset(0, 8), RED[4] if space < threat else GROUND, 10, RED[4])
    if space == limit:
        canvas.icon(icons.skull, cell.centre, 46)
    else:
        canvas.text(str(space), cell.centre, text.LABEL, RED[9], "black", "centre")


def draw_invasion(canvas: Canvas, cell: Box, rate: int, ahead: int, changed: bool) -> None:
    """`ahead` is how far this space lies beyond the marker's."""
    canvas.shows("invasion")
    if ahead == 0:
        canvas.box(cell.inset(0, -6), SAND[12], 10, CHANGED if changed else None, 5)
        canvas.text(str(rate), cell.centre, 56, INK, "black", "centre", width=cell.width)
    else:
        canvas.box(cell.inset(0, 4), SAND[3] if ahead < 0 else GROUND, 8, SAND[4])
        canvas.text(str(rate), cell.centre, 32, SAND[9], "black", "centre")


def _missions(canvas: Canvas, position: Position, before: State | None) -> None:
    state = position.state
    for slot, box in enumerate(MISSIONS):
        name = state.missions[slot]
        if name:
            mission = position.catalog.missions[name]
            need = position.need(mission)
            lone = need > position.need(mission, party=2)
            canvas.place(_mission_tile(position.catalog, name, slot, need, lone), box[:2])
            canvas.has_card(sandbox.MISSIONS, mission.name, box)
            if before and before.missions[slot] != name:
                canvas.box(box.inset(-6), None, 18, CHANGED, 6)
        elif any(state.missions) or (slot and state.finale):
            _finale(canvas, position, box)
        else:
            _goal(canvas, position, box)


@TILES.keep
def _mission_tile(catalog: Catalog, name: str, slot: int, need: int, lone: bool) -> Canvas:
    mission, colour = catalog.missions[name], symbols.MARKER_COLOURS[slot]
    canvas = Canvas(MISSIONS[0].width, MISSIONS[0].height, GROUND)
    box = canvas.bounds
    canvas.box(box, PANEL, 14, colour, 3)
    canvas.box(Box(0, 0, 112, box.height), colour, 14)
    canvas.fill(Box(98, 0, 14, box.height), colour)
    canvas.shows("need")
    canvas.text("NEEDS", (56, 28), text.SMALL, INK, "black", "centre")
    canvas.text(str(need), (56, 86), text.HUGE, INK, "black", "centre", width=100)
    if mission.damage:
        widgets.counted_icon(canvas, symbols.damage, mission.damage, (56, 164), 60)
    kinds = len(mission.types)
    for index, kind in enumerate(mission.types):
        canvas.icon(symbols.BADGES[kind], (box.right - 40 - 54 * (kinds - 1 - index), 40), 50)
    planet = catalog.planets[mission.planet].name
    canvas.text(planet, (128, 40), 52, colour, "black", width=box.width - 150 - 54 * kinds)
    canvas.text(mission.name, (128, 92), 32, PAPER, "black", width=box.width - 142)
    words = mission_reminder(catalog, mission, lone)
    canvas.paragraph(words, Box(128, 116, box.width - 140, 84), 26, QUIET)
    return canvas


def _finale(canvas: Canvas, position: Position, box: Box) -> None:
    """What is to come, in a slot with no mission."""
    finale, state = position.villain.finale, position.state
    inside = widgets.panel(canvas, box, "", PANEL, EDGE)
    planet = position.planet_name(finale.planet)
    widgets.caption(
        canvas, "Finale" if state.finale else "Then the finale", (inside.x, inside.y + 16), GOLD[11]
    )
    canvas.text(planet, (inside.right, inside.y + 16), text.BODY, PAPER, "black", "right", width=250)
    rest = inside.split_top(44)[1]
    if not finale.missions:
        shield = position.guard if state.finale else finale.guard
        guard = f" He cannot be hit until {position.figure_name(shield)} is removed." if shield else ""
        canvas.paragraph(f"Remove {position.villain.short} to win.{guard}", rest, 32, PAPER, middle=True)
    rows = Box(rest.x, rest.y, rest.width, rest.height).rows(max(2, len(finale.missions)))
    for (name, mission), row in zip(finale.missions.items(), rows, strict=False):
        done, y, size = name in position.completed, row.centre[1], min(row.height - 2, 48)
        canvas.icon(icons.tick if done else icons.arrow, (row.x + 16, y), 28)
        canvas.text(mission.name, (row.x + 44, y), min(size - 4, 40), QUIET if done else PAPER, width=250)
        for index, kind in enumerate(reversed(mission.types)):
            canvas.icon(symbols.BADGES[kind], (row.right - size / 2 - (size + 4) * index, y), size)
        x = row.right - (size + 4) * len(mission.types) - 8
        canvas.text(str(position.need(mission)), (x, y), min(size - 2, 46), GOLD[12], "black", "right")


def _goal(canvas: Canvas, position: Position, box: Box) -> None:
    state = position.state
    inside = widgets.panel(canvas, box, "", PANEL, EDGE)
    words = "A mission comes up once the Jedi are chosen"
    if state.phase == "won":
        words = f"{position.villain.short} is defeated"
    elif state.finale and not position.villain.finale.missions:
        words = f"Defeat {position.figure_name(position.guard or state.villain)}"
    elif state.phase != "setup":
        words = "Mission completed"
    size = text.LABEL if state.phase == "setup" else text.PHONE
    canvas.paragraph(
        words, inside, size, QUIET if state.phase == "setup" else GOLD[12], "black", "centre", middle=True
    )


def _villain(canvas: Canvas, position: Position, view: CloneWarsView) -> None:
    state, villain, box = position.state, position.villain, VILLAIN
    canvas.box(box, RED[1], 14, RED[6], 3)
    canvas.icon(medallion(state.villain), (box.x + 66, box.y + 66), 108, RED)
    if health := position.sheet.health.get(state.villain):
        widgets.counted_icon(canvas, symbols.health, health, (box.x + 108, box.y + 104), 48)
    x, room = box.x + 142, box.width - 158
    canvas.text(
        villain.name, (x, box.y + 34), 40, PAPER, "black", width=room - 130 if villain.power_limit else room
    )
    if villain.power_limit:
        draw_power(canvas, state.power, villain.power_limit, (box.right - 14, box.y + 34))
    where = position.planet_for("villain")
    top = position.top_planet
    place = f"On {position.planet_name(where)}" if where else "Off the board"
    canvas.text(
        place + (f" · top planet {position.planet_name(top)}" if top and not where else ""),
        (x, box.y + 76),
        text.BODY,
        RED[12],
        width=room,
    )
    to_come = view.villain_deck or position.catalog.villain_deck(state.villain)
    siege = any(effect.do == "siege" for card in to_come for effect in villain.cards[card].effects)
    odds = (
        f"Siege on next card: 1 in {len(to_come)}"
        if siege
        else f"No siege for {counted(len(to_come), 'turn')}"
    )
    draw_siege_odds(canvas, odds, (x, box.y + 112), room)
    canvas.fill(Box(box.x + 14, box.y + 140, box.width - 28, 2), RED[4])
    done, total = position.mission_progress
    y = box.y + 173
    label = canvas.text(f"Missions {done}/{total}", (box.x + 18, y), 40, PAPER, "black")
    pitch = min(44, (box.right - label.right - 90) // total)
    for index in range(total):
        draw_mission_dot(canvas, (label.right + 34 + pitch * index, y), min(17, pitch // 2), index < done)
    canvas.icon(icons.star if state.finale else icons.lock, (label.right + 38 + pitch * total, y), 38)


def draw_siege_odds(canvas: Canvas, odds: str, at: Point, width: int) -> None:
    canvas.shows("siege-odds")
    canvas.text(odds, at, text.BODY, RED[12], "regular", width=width)


def draw_power(canvas: Canvas, power: int, limit: int, right_end: Point) -> None:
    canvas.shows("power")
    widgets.pill(canvas, f"Power {power}/{limit}", right_end, VIOLET[7], 32, "right")


def draw_mission_dot(canvas: Canvas, centre: Point, radius: int, is_done: bool) -> None:
    canvas.shows("missions-done")
    canvas.circle(centre, radius, GREEN[9] if is_done else RED[0], GREEN[12] if is_done else RED[7], 3)


def sorted_hand(jedi: Jedi) -> list[tuple[str, bool]]:
    """Each card and whether it is ready: by type, with Allies last."""
    cards = [(card, True) for card in jedi.ready] + [(card, False) for card in jedi.exhausted]
    return sorted(
        cards, key=lambda held: (KINDS.index(held[0]) if held[0] in KINDS else 9, held[0], not held[1])
    )


def _hand(
    canvas: Canvas, position: Position, index: int, box: Box, names: Sequence[str], before: State | None
) -> None:
    jedi, catalog, look = position.state.jedi[index], position.catalog, PLAYERS[index]
    active = index == position.state.active and position.state.phase != "setup" and not position.over
    canvas.box(
        box, SLATE[2] if active else PANEL, 14, GOLD[12] if active else look.ramp[6], 5 if active else 2
    )
    canvas.icon(medallion(jedi.id), (box.x + 46, box.y + 44), 70, look.ramp)
    canvas.icon(symbols.JEDI_TOKENS[index], (box.right - 34, box.y + 32), 42)
    card = catalog.jedi.get(jedi.id)
    title = card.name if card and position.solo else names[jedi.seat]
    canvas.text(title, (box.x + 90, box.y + 30), text.LABEL, PAPER, "black", width=box.width - 152, least=28)
    about = [card.short] if card and not position.solo else [] if card else ["Choosing a Jedi"]
    about += [position.planet_name(jedi.planet)] if jedi.planet else []
    where = " · ".join(about)
    if text.measure(where, text.SMALL) > box.width - 100:
        where = about[0]
    canvas.text(where, (box.x + 90, box.y + 66), 26, QUIET, width=box.width - 100)
    hand = sorted_hand(jedi)
    allies = [catalog.allies[name].short for name, _ in hand if name in catalog.allies]
    wide = box.width > 800
    size = 88 if wide else 64 if allies or box.width < 400 else 76
    pitch = min(round(size * 0.74) + 2, (box.width - 20) // max(1, len(hand)))
    y = box.y + (132 if wide or not allies else 120)
    fresh = (
        Counter(jedi.hand) - Counter(before.jedi[index].hand)
        if before and before.phase != "setup"
        else Counter()
    )
    for place, (name, ready) in enumerate(hand):
        centre = (box.x + 11 + pitch * place + pitch // 2, y)
        canvas.icon(symbols.MINI_CARDS["ally" if name in catalog.allies else name, ready], centre, size)
        if fresh[name] > 0:
            fresh[name] -= 1
            canvas.circle(
                (centre[0] + size * 0.26, y - size * (0.44 if ready else 0.06)), 10, CHANGED, INK, 3
            )
    if allies and wide:
        room = Box(box.x + 24 + pitch * len(hand), box.y + 88, box.width - 36 - pitch * len(hand), 90)
        canvas.paragraph(", ".join(allies), room, text.BODY, GREEN[12], "bold", middle=True)
    elif allies:
        canvas.text(", ".join(allies), (box.x + 16, box.y + 170), text.SMALL, GREEN[12], width=box.width - 28)
    elif jedi.planet and not hand:
        canvas.text("No cards", (box.x + 18, y), text.BODY, QUIET, "italic")
