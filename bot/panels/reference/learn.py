"""The pages of a tutorial."""

import re
from collections.abc import Sequence

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, Action
from bot.panels.kit.screen import SAND, Screen
from render import Picture
from rules.reference import Page

PAGE = Action("learn", str, int)
_LOOSE_LINE = re.compile(r"\n+(?![\d•])")
"""The end of a paragraph, as against that of a list's item."""


def which_game() -> Screen:
    buttons = [PAGE.button(rules.engine(game).title, game, 0) for game in rules.GAMES]
    return Screen(["Which game would you like to learn?", buttons], SAND)


def page(
    game: str, pages: Sequence[Page], number: int, picture: Picture | None, format_summary: str = ""
) -> Screen:
    buttons = [PAGE.button("Back", game, number - 1)] if number else []
    if number + 1 < len(pages):
        label = text.clip(f"Next: {pages[number + 1].title}", 38)
        buttons.append(PAGE.button(label, game, number + 1, style=BLUE))
    return Screen(
        [
            f"### {text.escape(pages[number].title)}",
            picture,
            _LOOSE_LINE.sub("\n\n", text.say(pages[number].text)),
            f"\nThese pages teach the box. This table plays:\n{format_summary}\n" if format_summary else None,
            None
            if number + 1 < len(pages)
            else "\nReady? `/game new` starts a game, with computers if you like.",
            f"-# {text.escape(rules.engine(game).title)} · page {number + 1} of {len(pages)}",
            buttons,
        ],
        SAND,
    )
