"""The private answers to an event's commands."""

from collections.abc import Sequence

from bot.panels.kit import text
from bot.panels.kit.actions import RED, Action
from bot.panels.kit.download import Download
from bot.panels.kit.screen import GOLD, SLATE, Screen
from bot.panels.tournaments import parts
from bot.tables.history.exports import File
from bot.tables.tournaments import time_limit
from bot.tables.tournaments.overview import Overview
from rules.core.text import counted

CANCEL = Action("event-cancel", int)
END_ROUND = Action("event-end-round", int, int)
"""The event, and the round that was meant."""
KEEP = Action("event-keep", int)

UNCHANGED = Screen(["Nothing was changed."])
NO_FILES = Screen(["Discord refused the files. `/event standings` shows the same here."])


def joined(event: Overview) -> Screen:
    tournament = event.tournament
    if tournament.status == "sign-up":
        what = "When it starts, I seat you in each round and DM you your cards and turns."
    elif event.takes_newcomers:
        what = (
            "I seat you from the next round, and DM you your cards and turns. Missed rounds give no points."
        )
    else:
        what = "Your results count in the standings again."
    buttons = [*parts.page_buttons(tournament), parts.LEAVE.button("Leave", tournament.id)]
    return Screen([f"You are in **{parts.name(tournament)}**. {what}", buttons])


def left(event: Overview, user_id: int) -> Screen:
    words, entrant = f"You have left **{parts.name(event.tournament)}**.", event.entrant_of(user_id)
    if entrant:
        words += " You get no more tables, and rank below all who stay."
        if any(entrant.number in table.entrants for table in event.under_way):
            words += " Your games under way go on: finish them, or use `/game resign` in each."
    return Screen([words, [parts.join_button(event, "Sign up again")]])


def started(event: Overview) -> Screen:
    words = f"{parts.link(event)}\nIt has started, with {counted(len(event.still_in), 'entrant')}."
    return Screen(
        [
            f"{words} I make the tables of each round, and keep the standings current.",
            parts.page_buttons(event.tournament),
        ]
    )


def confirm_cancel(event: Overview) -> Screen:
    tournament = event.tournament
    words = (
        f"Cancel **{parts.name(tournament)}**? It gets no more rounds and no champion, and its entrants "
        "are told. Games under way can be played out. This cannot be undone."
    )
    return Screen(
        [
            words,
            [
                CANCEL.button("Cancel the event", tournament.id, style=RED),
                KEEP.button("Keep it", tournament.id),
            ],
        ],
        GOLD,
    )


def confirm_round_end(event: Overview, games: int, round: int) -> Screen:
    tournament = event.tournament
    words = (
        f"Stop {counted(games, 'game')} of **{parts.name(tournament)}** now? If a game is stopped, "
        f"{time_limit.RULE}. To give notice instead, fill in the command's `days`."
    )
    buttons = [
        END_ROUND.button("End the round", tournament.id, round, style=RED),
        KEEP.button("Play on", tournament.id),
    ]
    return Screen([words, buttons], GOLD)


def done(event: Overview, words: str) -> Screen:
    """`words` is plain text, with tags."""
    return Screen([f"{parts.link(event)}\n{text.say(words)}"])


def export(event: Overview, files: Sequence[File]) -> Screen:
    words = (
        f"**{parts.name(event.tournament)}** for a spreadsheet: the standings, and each result that counts."
    )
    return Download([words], SLATE, attached=files, without_files=NO_FILES)
