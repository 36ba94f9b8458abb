"""One step of a replay, with the controls that reach the others; and the animation."""

from dataclasses import replace

import rules
from bot.panels.kit import pictures, story, text
from bot.panels.kit.actions import BLUE, GREY, MENU_SIZE, Action, Button, Entry, Menu
from bot.panels.kit.screen import GOLD, SAND, Block, Screen, note
from bot.panels.reference import key
from bot.store.records import LoggedEvent, Table
from bot.tables.errors import Refusal
from bot.tables.history import reviews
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
REVIEW = Action("review", int)
SHARE = Action("share-step", int, int, str)
"""Game, the step's move, and what is shown."""
PLAY_FROM = Action("play-from", int, int, int, str)
"""Game, the step's move, a seat or `ANY_SEAT`, and a level or nothing."""

BOARD = "board"
ANY_SEAT = -1
MOST_SHARED_STORY = 900
MOST_STORY = 3500
MOST_IN_WORDS = 2400


def opens_replay(label: str, game_id: int, index: int = 0) -> Button:
    return GO.button(label, game_id, index, "open", BOARD)


def opens_review(table: Table) -> list[Button]:
    return [] if reviews.why_not(table) else [REVIEW.button("Review", table.id)]


def seat_shown(shown: str) -> int | None:
    return int(shown) if shown.isdecimal() else None


async def replay(drawing: DrawingPool, step: ReplayStep, shown: str, text_only: bool) -> Screen:
    table, view = step.table, step.view
    began = f" · began at step {table.origin.step} of game #{table.origin.game_id}" if table.origin else ""
    blocks: list[Block] = [
        f"-# Replay of game #{table.id} · {step.index + 1} of {len(step.snapshots)}{began}"
    ]
    room = MOST_STORY - MOST_IN_WORDS if text_only else MOST_STORY
    told = story.fitted(table, map(_with_reader, step.events), room)
    if view is None:
        blocks += [told, "-# This version of Turnpost cannot draw this position."]
        return Screen([*blocks, _steps(step, shown), _rounds(step, shown)], SAND)
    entries = _subjects(table, view, shown)
    blocks += [_headline(table, view), told]
    blocks.append(_in_words(table, view) if text_only else await _picture(drawing, step, view, entries))
    blocks += [_steps(step, shown), _rounds(step, shown), SHOW.menu("Show", entries, table.id, step.index)]
    share = SHARE.button("Share this position", table.id, step.snapshots[step.index].move, shown)
    blocks.append([share, *_plays_from(step, view)])
    key_button = key.buttons(table.game, *blocks)
    if table.ended_at:
        files = [ANIMATE.button("Animate", table.id), EXPORT.button("Export", table.id)]
        blocks.append([*opens_review(table), *files, *key_button])
    else:
        blocks += [key_button, "-# Hands and secrets are shown once the game is over."]
    return Screen(blocks, SAND)


async def shared(drawing: DrawingPool, step: ReplayStep, shown: str, sharer: str) -> Screen:
    """For everyone in a channel. It tells no secret but the hand that is shown, if the game is over."""
    table, view = step.table, step.view
    if view is None:
        raise Refusal("This version of Turnpost cannot draw that position.")
    whose = "" if view.seat is None else f", with {text.escape(table.seats[view.seat].name)}'s hand"
    public = [event for event in step.events if event.audience is None]
    blocks: list[Block] = [
        f"-# {text.escape(sharer)} shared step {step.index + 1} of {text.game_link(table)}{whose}",
        _headline(table, view),
        story.fitted(table, public, MOST_SHARED_STORY),
        await _picture(drawing, step, view, _subjects(table, view, shown)) or _in_words(table, view),
    ]
    buttons = [opens_replay("Replay", table.id, step.index), *_plays_from(step, view)]
    return Screen([*blocks, [*buttons, *key.buttons(table.game, *blocks)]], SAND, silent=True)


def _subjects(table: Table, view: rules.View, shown: str) -> list[Entry]:
    entries = [Entry(one.label, one.name) for one in pictures.subjects(view) if not one.private]
    if table.ended_at:
        entries += [Entry(f"{seat.name}'s hand", str(seat.number)) for seat in table.seats]
    showing = shown if any(entry.value == shown for entry in entries) else BOARD
    return [entry._replace(selected=entry.value == showing) for entry in entries]


def _headline(table: Table, view: rules.View) -> str:
    headline, names = rules.engine(table.game).headline(view), text.names(table)
    return f"**{text.label(text.escape(headline), list(map(text.escape, names)), 200)}**"


async def _picture(
    drawing: DrawingPool, step: ReplayStep, view: rules.View, subjects: list[Entry]
) -> Picture | None:
    showing = next((entry.value for entry in subjects if entry.selected), BOARD)
    subject = showing if view.seat is None else "hand"
    return await drawing.draw(step.table, view, subject, step.before if subject == BOARD else None)


def _in_words(table: Table, view: rules.View) -> str:
    engine = rules.engine(table.game)
    parts = engine.status(view) if view.seat is None else engine.holdings(view)
    return text.clip("\n".join(text.sections(parts, text.names(table))), MOST_IN_WORDS)


def _plays_from(step: ReplayStep, view: rules.View) -> list[Button]:
    """None at the end of a finished game."""
    move, seat = step.snapshots[step.index].move, ANY_SEAT if view.seat is None else view.seat
    return [PLAY_FROM.button("Play from here", step.table.id, move, seat, "")] if view.waiting else []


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
