"""The pages of a tutorial."""

import re
from collections.abc import Sequence

import rules
from bot.panels.kit import phone, text
from bot.panels.kit.actions import BLUE, Action
from bot.panels.kit.screen import SAND, Screen
from bot.panels.reference import key
from render import Picture
from rules import reference
from rules.reference import Lesson

PAGE = Action("learn", str, int)
"""A lesson and a page. The lesson is named by a book, as `uprising` or `12`, and for an expansion `12/ix`."""
_LOOSE_LINE = re.compile(r"\n+(?![\d•])")
"""The end of a paragraph, as against that of a list's item."""


def which_game() -> Screen:
    buttons = [PAGE.button(rules.engine(game).title, game, 0) for game in rules.GAMES]
    expansions = [
        PAGE.button(reference.module_title(folder), f"{game}/{folder}", 0)
        for folder, game in reference.taught_expansions().items()
    ]
    return Screen(["Which game would you like to learn?", buttons, "-# Or an expansion:", expansions], SAND)


def page(
    book: str,
    lesson: Lesson,
    number: int,
    picture: Picture | None,
    others: Sequence[Lesson],
    format_summary: str = "",
) -> Screen:
    """`others` are the table's other lessons, which the first and the last page offer."""
    pages, name = lesson.pages, _name(book, lesson)
    offered = others if number in (0, len(pages) - 1) else ()
    buttons = [PAGE.button("Back", name, number - 1)] if number else []
    if number + 1 < len(pages):
        label = text.clip(f"Next: {pages[number + 1].title}", 38)
        buttons.append(PAGE.button(label, name, number + 1, style=BLUE))
    words = _LOOSE_LINE.sub("\n\n", text.say(pages[number].text))
    return Screen(
        [
            *phone.words_in_sight(f"### {text.escape(pages[number].title)}", picture, words),
            f"\nThese pages teach the box. This table plays:\n{format_summary}\n" if format_summary else None,
            None
            if number + 1 < len(pages) or book.isdecimal()
            else "\nReady? `/game new` starts a game, with computers if you like.",
            f"-# {text.escape(lesson.title)} · page {number + 1} of {len(pages)}",
            [*buttons, *key.buttons(lesson.game, picture)],
            "-# Also at this table:" if offered else None,
            [PAGE.button(other.title, _name(book, other), 0) for other in offered],
        ],
        SAND,
    )


def _name(book: str, lesson: Lesson) -> str:
    return book if lesson.folder == lesson.game else f"{book}/{lesson.folder}"
