"""Choosing a turn to go back to, confirming a rewind or a void, and the log of both."""

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import MENU_SIZE, RED, Action, Button, Entry
from bot.panels.kit.screen import GOLD, SLATE, Block, Screen
from bot.store.records import Table
from bot.store.rulings import Ruling
from bot.tables.referee import rewinding
from bot.tables.referee.turns import Turn

TURNS = Action("rewind-turns", int, int, int)
"""Game, draft, and page: 0 has the latest turns."""
PAGE_MENU = Action("rewind-page", int, int)
TURN_MENU = Action("rewind-turn", int, int)
REWIND = Action("rewind", int, int, int, int)
"""Game, draft, snapshot, and `rewinding.stamp`."""
VOID = Action("void", int, int)
CANCEL = Action("cancel-ruling", int, int)
LOG = Action("rulings", int)

STORY_LINES = 5
BEING_PLAYED = "The turn being played"


def turn_list(table: Table, turns: list[Turn], key: int, page: int) -> Screen:
    latest_first = turns[::-1]
    pages = [latest_first[start : start + MENU_SIZE] for start in range(0, len(turns), MENU_SIZE)]
    page = min(max(page, 0), len(pages) - 1)
    names = text.names(table)
    entries = [
        Entry(
            f"Turn {turn.number} · {_round(table, turn)}",
            str(turn.start.id),
            text.label(" ".join(turn.story), names, 100) or BEING_PLAYED,
        )
        for turn in pages[page]
    ]
    first = max(0, page - MENU_SIZE // 2)
    spans = [
        Entry(f"Turns {each[-1].number} to {each[0].number}", str(number), f"From {_round(table, each[-1])}")
        for number, each in enumerate(pages)
        if number >= first and number != page
    ]
    return Screen(
        [
            f"### Rewind {text.title(table)}\nChoose the first turn to be played again. You confirm it next.",
            TURN_MENU.menu(
                f"Turns {pages[page][-1].number} to {pages[page][0].number}", entries, table.id, key
            ),
            PAGE_MENU.menu("Other turns", spans, table.id, key) if spans else None,
            [CANCEL.button("Cancel", table.id, key)],
        ],
        GOLD,
    )


def _round(table: Table, turn: Turn) -> str:
    return (
        f"{rules.engine(table.game).round_name.lower()} {turn.start.round}" if turn.start.round else "set-up"
    )


def rewind_question(plan: rewinding.Plan, key: int, moved_on: bool = False) -> Screen:
    table, turn, names = plan.table, plan.turn, text.names(plan.table)
    story = [f"> {text.clip(text.say(line, names), 300)}" for line in turn.story[:STORY_LINES]]
    go = REWIND.button("Rewind", table.id, key, turn.start.id, rewinding.stamp(table), style=RED)
    return Screen(
        [
            "**The game has gone on since you were asked. Check this again.**" if moved_on else None,
            f"### Rewind {text.short_title(table)}?\nIt goes back to {rewinding.place(table, turn)}"
            + (", in which:" if story else "."),
            "\n".join(story),
            "\n".join(f"- {line}" for line in plan.effects),
            _warning(plan.reason),
            [go, TURNS.button("Another turn", table.id, key, 0), CANCEL.button("Cancel", table.id, key)],
        ],
        GOLD,
    )


def void_question(table: Table, key: int, reason: str) -> Screen:
    players = ", ".join(text.escape(seat.name) for seat in table.seats)
    return Screen(
        [
            f"### Void {text.short_title(table)}?\n-# {players}",
            "Its result is struck out, and the ratings and any event's standings are worked out again "
            "without it. Its replay and export stay.",
            _warning(reason),
            [
                VOID.button("Void the result", table.id, key, style=RED),
                CANCEL.button("Cancel", table.id, key),
            ],
        ],
        GOLD,
    )


def _warning(reason: str) -> str:
    return f"The table is told your name and reason: {text.escape(reason)}\n-# This cannot be taken back."


def log(found: list[tuple[Table, Ruling]], page: int, pages: int) -> Screen:
    if not found:
        return Screen(["No game in this server has been rewound or voided."])
    blocks: list[Block] = ["### Referees' log"]
    for table, ruling in found:
        words = text.say(ruling.text.partition("\n")[0], text.names(table))
        blocks.append(f"**{text.game_link(table)}** · {text.when(ruling.at)}\n{text.clip(words, 600)}")
    buttons: list[Button] = [
        LOG.button("Newer", page - 1, disabled=page == 0),
        LOG.button("Older", page + 1, disabled=page == pages - 1),
    ]
    return Screen([*blocks, buttons if pages > 1 else None], SLATE)
