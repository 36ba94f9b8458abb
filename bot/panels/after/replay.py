"""One step of a replay, with the controls that reach the others; and the animation."""

from dataclasses import replace

import rules
from bot.panels.kit import pictures, story, text
from bot.panels.kit.actions import BLUE, GREY, MENU_SIZE, Action, Button, Entry, Menu
from bot.panels.kit.screen import GOLD, SAND, Block, Screen, note
from bot.panels.reference import key
from bot.store.records import LoggedEvent, Table
from bot.tables.history.replays import ReplayStep, round_starts
from bot.workers.drawing import DrawingPool
from render import Picture
from render.recap.animation import evenly
from rules.core.text import listed, seat_tag

GO = Action("replay", int, int, str, str)
"""Game, snapshot, a word that keeps the ids of one message apart, and what is shown: a subject or a seat."""
JUMP = Action("replay-to", int, str)
SHOW = Action("replay-of", int, int)
ANIMATE = Action("animate", int)
EXPORT = Action("export", int)

BOARD = "board"
MOST_STORY = 3500
MOST_IN_WORDS = 2400


def opens_replay(label: str, game_id: int) -> Button:
    return GO.button(label, game_id, 0, "open", BOARD)


def seat_shown(shown: str) -> int | None:
    return int(shown) if shown.isdecimal() else None


async def replay(drawing: DrawingPool, step: ReplayStep, shown: str, text_only: bool) -> Screen:
    table, view, names = step.table, step.view, text.names(step.table)
    blocks: list[Block] = [f"-# Replay of game #{table.id} · {step.index + 1} of {len(step.snapshots)}"]
    room = MOST_STORY - MOST_IN_WORDS if text_only else MOST_STORY
    told = story.fitted(table, map(_with_reader, step.events), room)
    if view is None:
        blocks += [told, "-# This version of Turnpost cannot draw this position."]
        return Screen([*blocks, _steps(step, shown), _rounds(step, shown)], SAND)
    engine = rules.engine(table.game)
    entries = [Entry(one.label, one.name) for one in pictures.subjects(view) if not one.private]
    if table.ended_at:
        entries += [Entry(f"{seat.name}'s hand", str(seat.number)) for seat in table.seats]
    showing = shown if any(entry.value == shown for entry in entries) else BOARD
    subject = showing if view.seat is None else "hand"
    blocks += [
        f"**{text.label(text.escape(engine.headline(view)), list(map(text.escape, names)), 200)}**",
        told,
    ]
    if text_only:
        parts = engine.status(view) if view.seat is None else engine.holdings(view)
        blocks.append(text.clip("\n".join(text.sections(parts, names)), MOST_IN_WORDS))
    else:
        blocks.append(await drawing.draw(table, view, subject, step.before if subject == BOARD else None))
    entries = [entry._replace(selected=entry.value == showing) for entry in entries]
    blocks += [_steps(step, shown), _rounds(step, shown), SHOW.menu("Show", entries, table.id, step.index)]
    key_button = key.buttons(table.game, *blocks)
    if table.ended_at:
        blocks.append([ANIMATE.button("Animate", table.id), EXPORT.button("Export", table.id), *key_button])
    else:
        blocks += [key_button, "-# Hands and secrets are shown once the game is over."]
    return Screen(blocks, SAND)


def animation(table: Table, gif: bytes | None) -> Screen:
    if gif is None:
        return note("I could not make this game's animation. /replay steps through it.")
    alt = f"The board of {text.title(table)}, from its set-up to its end. /replay tells it in words."
    key_button = key.OF_BOOK.button(key.LABEL, str(table.id))
    return Screen(["**The whole game**", Picture("replay.gif", gif, alt), [key_button]], GOLD, silent=True)


def _with_reader(event: LoggedEvent) -> LoggedEvent:
    """A secret speaks to its reader as "you", so a replay must say who that was."""
    if event.audience is None:
        return event
    seats = [seat_tag(seat) for seat in range(event.audience.bit_length()) if event.audience >> seat & 1]
    return replace(event, text=f"To {listed(seats)}: {event.text}")


def _steps(step: ReplayStep, shown: str) -> list[Button]:
    here, last = step.index, len(step.snapshots) - 1
    starts = sorted({*round_starts(step.snapshots).values(), last})
    earlier = max((index for index in starts if index < here), default=0)
    later = min((index for index in starts if index > here), default=last)
    targets = {"⏪": earlier, "Back": max(here - 1, 0), "Next": min(here + 1, last), "⏩": later}
    return [
        GO.button(
            label, step.table.id, index, str(n), shown, style=BLUE if n == 2 else GREY, disabled=index == here
        )
        for n, (label, index) in enumerate(targets.items())
    ]


def _rounds(step: ReplayStep, shown: str) -> Menu:
    word, last = rules.engine(step.table.game).round_name, len(step.snapshots) - 1
    starts = [(number, index) for number, index in round_starts(step.snapshots).items() if index < last]
    entries = [
        Entry(f"{word} {number}" if number else "Set-up", str(index))
        for number, index in map(starts.__getitem__, evenly(len(starts), MENU_SIZE - 1))
    ]
    entries.append(Entry("The end" if step.table.ended_at else "The latest post", str(last)))
    return JUMP.menu(f"Go to a {word.lower()}", entries, step.table.id, shown)
