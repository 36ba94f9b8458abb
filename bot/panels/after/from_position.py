"""*Play from here*: choosing a seat and a level, and the answer once the game has begun."""

import rules
from bot.panels.after import replay
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, GREEN, Action, Button, Entry, opens
from bot.panels.kit.screen import SAND, Block, Screen
from bot.store.records import Table
from bot.tables.history.from_position import Position
from rules import computer

SEAT = Action("from-seat", int, int, str)
"""Game, move and level."""
LEVEL = Action("from-level", int, int, int)
"""Game, move and seat."""
BEGIN = Action("from-begin", int, int, int, str)

_OVER = "You get this seat's cards. All that it could not see is dealt afresh, from a new seed."
_RUNNING = (
    "That game is still being played, so only its public side is copied. "
    "Every hand and deck is dealt afresh, yours too."
)


def choices(start: Position, seat: int, level: str) -> Screen:
    table, view, move = start.table, start.view, start.origin.move
    engine, names = rules.engine(table.game), text.names(table)
    seats = [
        Entry(
            f"{text.clip(names[side.seat], 32)}'s seat" + (" · to move" if side.seat in view.waiting else ""),
            str(side.seat),
            " · ".join(filter(None, [side.role, side.team, f"{engine.score_name}: {side.score}"])),
            selected=side.seat == seat,
        )
        for side in engine.standings(view)
        if side.seat is not None
    ]
    levels = [Entry(f"Computers: {one}", one, selected=one == level) for one in computer.levels(table.game)]
    headline = text.say(engine.headline(view), names, bare=True)
    others = " Computers play the other seats." if table.players > 1 else ""
    blocks: list[Block] = [
        "### Play from here",
        f"-# Game #{table.id}, step {start.origin.step} · {headline}",
        f"A new game in a thread of its own.{others} It counts for no rating or stats.",
        _OVER if table.ended_at else _RUNNING,
    ]
    if table.players > 1:
        blocks.append(SEAT.menu("Your seat", seats, table.id, move, level))
        blocks.append(LEVEL.menu("The computers", levels, table.id, move, seat))
    begin = BEGIN.button("Start the game", table.id, move, seat, level, style=GREEN)
    return Screen([*blocks, [begin, _back(start)]], SAND)


def begun(start: Position, new: Table) -> Screen:
    buttons = [Button("Go to the table", url=text.table_url(new))] if new.thread_id else []
    trouble = f"⚠️ I cannot post at its table. {new.trouble}" if new.trouble else ""
    buttons += [opens("Take my turn", new.id, "panel", style=BLUE), _back(start)]
    return Screen([f"Your game has begun: {text.game_link(new)}", trouble, buttons], SAND)


def _back(start: Position) -> Button:
    return replay.opens_replay("Back to the replay", start.table.id, start.origin.step - 1)
