"""A seat's queued lines: what each will do, and the buttons that reorder and remove them."""

from collections.abc import Sequence

from bot.panels.game import tools
from bot.panels.kit import phone, text
from bot.panels.kit.actions import GREEN, Action, Button, opens
from bot.panels.kit.screen import SLATE, Block, Screen
from bot.panels.kit.screen import Line as Divider
from bot.tables.play import orders
from bot.tables.queries import SeatView
from rules.core.line_recording import held_queue
from rules.core.lines import KIND, MOST_LINES, Line, Queue, in_words
from rules.core.text import capitalised

SHOW = Action("lines", int)
ADD = Action("line-add", int, int, str)
"""As `orders.GIVE`, but the choice goes after the lines that are held."""
REMOVE = Action("line-drop", int, str)
"""Game and the line's key."""
MOVE_UP = Action("line-up", int, str)
CARRY_ON = Action("line-on", int, int, str)
"""Game, whether to, and the line's key."""
ASK_IF = Action("line-ask", int, int, str)
"""Game, whether to, and the key of the change."""

_LONGEST_LINE = 450


def queue_for(seat_view: SeatView) -> Queue | None:
    """None where no line could be held."""
    seat, how = seat_view.seat, seat_view.engine.lines
    if how is None or seat is None or not seat.present or seat_view.table.status != "running":
        return None
    return held_queue(how, seat_view.view, next((o for o in orders.held_by(seat) if o.kind == KIND), None))


def page(seat_view: SeatView, notice: str = "", ways_to_add: Sequence[Block] = ()) -> Screen:
    table, names, how = seat_view.table, text.names(seat_view.table), seat_view.engine.lines
    queue = queue_for(seat_view)
    blocks: list[Block] = [f"-# {text.game_link(table)}\n## Queued lines", notice]
    back = [opens("My orders", table.id, "orders"), opens("Back to my panel", table.id, "panel")]
    if how is None or queue is None:
        return Screen([*blocks, "There is no line that you can queue just now.", back], SLATE)
    if queue.playing:
        blocks.append(f"Being played now: {_said(queue.playing.text, names)}")
    if queue.lines:
        blocks.append(
            "-# On your next real turn I play the first line that is still legal, at the same price and for "
            "no less. If none is, I ask you and say why."
        )
    for place, line in enumerate(queue.lines, 1):
        blocks += [_described(place, line, names), *phone.packed(_buttons(table.id, place, line))]
    if queue.lines and how.ask_if:
        switches = [
            ASK_IF.button(f"✓ {capitalised(change)}", table.id, 0, key, style=GREEN)
            if key in queue.ask_if
            else ASK_IF.button(capitalised(change), table.id, 1, key)
            for key, change in how.ask_if.items()
        ]
        blocks += [Divider(), "**Ask me instead if…**", *phone.packed(switches)]
    if len(queue.lines) < MOST_LINES:
        how_to = f"To add a line, play your next turn in `/try` and press **Queue this**. {how.scope}"
        reason = how.why_no_line(seat_view.view)
        blocks += [f"-# {reason}"] if reason else [f"-# {how_to}", *ways_to_add]
    return Screen([*blocks, Divider(), back], SLATE)


def summary(seat_view: SeatView) -> list[Block]:
    """For the page of all orders."""
    queue, names = queue_for(seat_view), text.names(seat_view.table)
    how = seat_view.engine.lines
    if how is None or queue is None:
        return []
    if not queue.lines:
        hint = (
            f"**Queued lines**\n-# Play your next turn in a sandbox, and I can make it for you. {how.scope}"
        )
        return [] if how.why_no_line(seat_view.view) else [hint, [tools.try_moves(seat_view.table.id)]]
    first, *others = (_said(line.text, names, 200) for line in queue.lines)
    shown = "\n".join([f"✅ Next turn: {first}", *(f"Or else: {other}" for other in others)])
    return [shown, [SHOW.button("Change my lines", seat_view.table.id)]]


def _described(place: int, line: Line, names: Sequence[str]) -> str:
    if line.ends_turn:
        then = "It carries on whatever turns up." if line.later else ""
    elif line.later and not line.carries_on and (later := in_words(line.later)):
        then = f"Then it stops, so that you see what turns up. **Carry on** adds: {_said(later, names)}"
    else:
        then = "Then I ask you about the rest of the turn."
    return f"**{place}.** {_said(line.text, names)}" + (f"\n-# {then}" if then else "")


def _buttons(game_id: int, place: int, line: Line) -> list[Button]:
    buttons = [MOVE_UP.button(f"Move {place} up", game_id, line.key)] if place > 1 else []
    if in_words(line.later):
        label = f"Stop {place} early" if line.carries_on else f"Carry on {place}"
        buttons.append(CARRY_ON.button(label, game_id, int(not line.carries_on), line.key))
    return [*buttons, REMOVE.button(f"Remove {place}", game_id, line.key)]


def _said(words: str, names: Sequence[str], limit: int = _LONGEST_LINE) -> str:
    return text.say(text.clip(words, limit), names)
