"""Two battle plans, revealed side by side, and how the battle ended."""

from collections.abc import Sequence

from render.conquest import cards
from render.conquest.pieces import Stack, draw_stacks
from render.conquest.symbols import look
from render.kit import TILES, Box, Canvas, Pen, icons, widgets
from render.kit.geometry import polar
from render.kit.palette import ACCENT, DUNE, EDGE, GOLD, INK, MUTED, PANEL, PAPER, RED, SAND, Ramp
from render.painter import Picture
from rules.conquest.phases import battle_plans
from rules.conquest.phases.battle_aftermath import by_treason
from rules.conquest.position import Position
from rules.conquest.state import Battle, Fate, Fighter, Plan
from rules.conquest.text import status
from rules.conquest.text.phrases import forces
from rules.core.events import with_names
from rules.core.text import listed

WIDTH, HEIGHT = 1600, 1150
_BANNER, _CARD, _WHEEL = 190, 236, 230
_LEADER_NOTES = {"lives": "", "killed": "Killed", "saved": "Hit, but lives", "traitor": "A traitor!"}


def revealed_battle(position: Position) -> Battle | None:
    battle = position.state.battle
    return battle if battle and battle.revealed else position.state.last_battle


@TILES.keep
def _banner() -> Canvas:
    banner = Canvas(WIDTH, _BANNER)
    cards.dunes(banner, DUNE, "battle", 0.5)
    return banner


@TILES.keep
def wheel(dial: int, ramp: Ramp) -> Canvas:
    tile, pen = Canvas(_WHEEL, _WHEEL, None), Pen(_WHEEL, _WHEEL, _WHEEL / 100)
    pen.circle((50, 50), 49, ramp[4], ramp[9], 2)
    for notch in range(24):
        lit = 0 < (notch or 24) <= dial
        pen.line(
            [polar((50, 50), 39, notch * 15), polar((50, 50), 44, notch * 15)],
            GOLD[12] if lit else ramp[7],
            2.6,
        )
    pen.circle((50, 50), 34, SAND[14], INK, 1.5)
    tile.shows("dial")
    tile.paste(pen.finish(), (0, 0))
    tile.text(str(dial), (_WHEEL / 2, _WHEEL / 2 - 12), 96, INK, "black", "centre")
    widgets.caption(tile, "Dial", (_WHEEL / 2, _WHEEL / 2 + 48), SAND[5], "centre")
    return tile


def draw_battle(position: Position, battle: Battle, names: Sequence[str]) -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.place(_banner(), (0, 0))
    title = f"Battle in {position.board.territories[battle.territory].name}"
    canvas.text(title, (WIDTH / 2, 70), 84, PAPER, "black", "centre", width=WIDTH - 80, halo=DUNE[2])
    notes = [f"Turn {battle.round}"]
    notes += [f"The Voice: {battle_plans.voice_text(battle.voice)}"] if battle.voice else []
    notes += [f"Prescience saw the {battle.asked}"] if battle.asked else []
    canvas.text(" · ".join(notes), (WIDTH / 2, 152), 38, PAPER, "bold", "centre", width=WIDTH - 80)
    for index, box in enumerate(Box(20, _BANNER + 20, WIDTH - 40, HEIGHT - _BANNER - 40).columns(2, 24)):
        fighter = battle.fighters[index]
        _side(canvas, box, position, fighter, names[fighter.seat], battle, index)
    lines = status.battle_lines(position, battle)
    return canvas.picture("battle.png", with_names(f"Battle in {' '.join(lines)}", names))


def _side(
    canvas: Canvas, box: Box, position: Position, fighter: Fighter, name: str, battle: Battle, index: int
) -> None:
    faction, plan = position.sides[fighter.seat].faction, fighter.plan or Plan()
    player, fate = look(faction), battle.fates[index] if battle.fates else None
    won = fate is not None and fate.won
    canvas.box(box, PANEL, 20, ACCENT if won else EDGE, 8 if won else 2)
    inside = box.inset(18)
    draw_stacks(canvas, Stack(faction, fighter.forces, (inside.x + 54, inside.y + 58), 84))
    canvas.text(name, (inside.x + 124, inside.y + 32), 60, PAPER, "black", width=inside.width - 130, least=36)
    role = position.faction(fighter.seat).name + (" · Battle Advantage" if index == 0 else "")
    canvas.text(role, (inside.x + 124, inside.y + 88), 34, player.ramp[12], width=inside.width - 130)
    top = inside.y + 130
    canvas.place(wheel(plan.dial, player.ramp), (inside.x, top))
    leader_box = Box(inside.x + _WHEEL + 16, top + 30, inside.width - _WHEEL - 16, 170)
    if plan.leader:
        state = fate.leader if fate else "lives"
        gone = state in ("killed", "traitor")
        tile = cards.leader_tile(position.catalog, plan.leader, *leader_box[2:], _LEADER_NOTES[state], gone)
        canvas.place(tile, leader_box[:2])
        if gone:
            canvas.icon(icons.cross, (leader_box.x + 80, leader_box.y + 74), 96)
    else:
        _empty(canvas, leader_box, "No leader")
    top += _WHEEL + 20
    slots = (
        (plan.weapon, "No weapon"),
        (plan.defence, "No defence"),
        (fighter.surprise if fate else "", "No Market card" if fate else "Market card to come?"),
    )
    for (card, nothing), slot in zip(
        slots, Box(inside.x, top, inside.width, 276).columns(3, 12), strict=True
    ):
        if card:
            canvas.place(cards.card(position.catalog, card, _CARD, False), slot[:2])
        else:
            _empty(canvas, slot, nothing)
    foot = Box(inside.x, top + 296, inside.width, inside.bottom - top - 296)
    if fate:
        _fate(canvas, foot, fate, by_treason(battle.fates))
    else:
        canvas.text("Not yet decided", foot.centre, 60, MUTED, "black", "centre")


def _empty(canvas: Canvas, box: Box, label: str) -> None:
    canvas.box(box, None, 14, EDGE, 3)
    canvas.paragraph(label, box.inset(16), 34, MUTED, "italic", "centre", middle=True)


def _fate(canvas: Canvas, box: Box, fate: Fate, treason: bool) -> None:
    head, rest = box.split_top(124, 10)
    canvas.box(head, ACCENT if fate.won else RED[2], 14)
    colour = INK if fate.won else PAPER
    word = "Victory" if fate.won else "Betrayed" if treason else "Defeat"
    canvas.text(word, (head.x + 28, head.centre[1]), 76, colour, "black")
    if treason and fate.won:
        canvas.text("by treachery", (head.right - 28, head.centre[1]), 52, colour, "bold", "right")
    elif not treason:
        canvas.text(str(fate.total), (head.right - 28, head.centre[1]), 110, colour, "black", "right")
    phrases = [f"Loses {forces(fate.lost) if fate.lost else 'no forces'}"]
    phrases += [f"withdraws {fate.withdrawn}"] if fate.withdrawn else []
    phrases += [f"gains {fate.bounty} spice"] if fate.bounty else []
    canvas.text(listed(phrases), rest.centre, 48, PAPER, "bold", "centre", width=rest.width)
