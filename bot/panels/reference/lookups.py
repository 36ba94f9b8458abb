"""Entries and cards of the rules reference, and the buttons between them."""

import base64
import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.panels.kit import phone, text
from bot.panels.kit.actions import BLUE, GREEN, GREY, Action, Button, Entry, Menu
from bot.panels.kit.screen import GOLD, SLATE, Block, Line, Screen
from bot.panels.reference import key
from render import Picture
from rules import reference
from rules.reference import Article, Book, Card
from rules.reference.repeats import ruling_under

OPEN = Action("look", str)
"""Shows the first of some references, with buttons for the others."""
RELATED = Action("related", str)
SHARE = Action("share", str)
CITED = Action("cited", int, str)
"""The entry that a refusal cites: game, entry id."""
TURN_ENTRIES = ("turn-order", "turn")
"""A refusal that cites nothing is about whose turn it is, or what it allows. Each game has one of these."""

LABEL = 38
LONGEST_ID = 100
TWO_ENTRIES = 800
"""Characters. About 500 fill a phone's screen."""


class NamedBook(NamedTuple):
    """A book, and the name by which a button finds it again: a game's name, or a table's number."""

    name: str
    book: Book


class Page(NamedTuple):
    named_book: NamedBook
    article: Article

    @property
    def game(self) -> str:
        return self.named_book.book.scope.game

    @property
    def ref(self) -> str:
        return f"{self.named_book.name}.{code(self.article)}"


def code(article: Article) -> str:
    """Short enough for one button to carry several, and the same after any restart."""
    return base64.urlsafe_b64encode(hashlib.sha256(article.key.encode()).digest())[:6].decode()


def cited(book: Book, rule_id: str) -> Article | None:
    return next(filter(None, map(book.article, [rule_id] if rule_id else TURN_ENTRIES)), None)


def rule_button(game_id: int, rule_id: str) -> Button:
    return CITED.button("Show the rule", game_id, rule_id)


def answer(
    pages: Sequence[Page],
    picture: Picture | None,
    can_share: bool,
    sure: bool = True,
    second: Page | None = None,
) -> Screen:
    """The first page, with the others on offer: another game's version, or a runner-up.

    `second` is a runner-up that may well be what was meant. It is shown as well, if both are short.
    """
    page, others = pages[0], pages[1:]
    editions = [other for other in leading(others) if other.game != page.game]
    runners_up = [other for other in others if other.game == page.game]
    beside = _body(second, None) if second and not picture and _are_short(page, second) else []
    closest = "These are the closest entries, but they" if beside else "This is the closest entry, but it"
    share = [SHARE.button("Share with the table", page.ref, style=GREEN)] if can_share else []
    return Screen(
        [
            None if sure else f"-# {closest} may not answer your question.",
            f"-# In {text.escape(page.named_book.book.title)}:" if editions else None,
            *_body(page, picture),
            *([Line(), *beside] if beside else []),
            Line(),
            "-# It differs by game. See it also in:" if editions else None,
            [_opens(text.short_name(other.game), other, pages, BLUE) for other in editions],
            ("-# Open one by itself:" if beside else "-# Or did you mean:") if runners_up else None,
            [_opens(name_among(other, pages), other, pages) for other in runners_up],
            _related(page, pages),
            [*share, *key.buttons(page.game, picture)],
        ],
        GOLD if sure else SLATE,
    )


def leading(pages: Sequence[Page]) -> list[Page]:
    """The first page of each game."""
    first: dict[str, Page] = {}
    for page in pages:
        first.setdefault(page.game, page)
    return list(first.values())


def shared(page: Page, picture: Picture | None, sharer: str) -> Screen:
    return Screen(
        [*_body(page, picture), f"-# Shared by {text.escape(sharer)}", key.buttons(page.game, picture)], GOLD
    )


def after_sharing(page: Page) -> Screen:
    again = OPEN.button("Back to it", page.ref)
    return Screen([f"Shared with the table: **{text.escape(page.article.title)}**", [again]], GOLD)


def nothing_fits(where: str, near_misses: Sequence[Page]) -> Screen:
    return Screen(
        [
            f"Nothing in the rules of {text.escape(where)} fits that.",
            "-# Try other words, fewer words, or the name of a card or space.",
            "-# These have some of your words:" if near_misses else None,
            [_opens(name_among(page, near_misses), page, near_misses) for page in near_misses],
        ],
        SLATE,
    )


def which_card(pages: Sequence[Page]) -> Screen:
    entries = [Entry(page.article.title, page.ref, describe(page)) for page in pages]
    return Screen(["Several names fit. Which do you mean?", RELATED.menu("Choose one", entries, "")], SLATE)


def describe(page: Page) -> str:
    """Its kind, game and module."""
    kind = page.article.kind.capitalize() if isinstance(page.article, Card) else "Rule"
    return f"{kind} · {page.named_book.book.label(page.article)}"


def name_among(page: Page, pages: Sequence[Page]) -> str:
    """Its title, with what sets it apart from a namesake."""
    article = page.article
    namesakes = [other.article for other in pages if other != page and other.article.title == article.title]
    module = reference.module_title(article.folder)
    if not namesakes:
        return text.clip(article.title, LABEL)
    kinds_differ = isinstance(article, Card) and all(
        not isinstance(other, Card) or other.kind != article.kind for other in namesakes
    )
    mark = (
        article.kind if isinstance(article, Card) and kinds_differ else module or text.short_name(page.game)
    )
    return f"{text.clip(article.title, LABEL)} ({mark})"


def _are_short(*pages: Page) -> bool:
    """A component is not, as it brings its rulings."""
    articles = [page.article for page in pages]
    length = sum(len(article.text) for article in articles)
    return length <= TWO_ENTRIES and not any(isinstance(article, Card) for article in articles)


def _body(page: Page, picture: Picture | None) -> list[Block]:
    article = page.article
    heading = f"### {text.escape(article.title)}"
    if not isinstance(article, Card):
        footer = f"{page.named_book.book.label(article)} · {article.source}"
        return [heading, picture, text.say(article.text), f"-# {text.escape(footer)}"]
    facts = [describe(page), article.source]
    if article.component.copies > 1:
        facts.insert(1, f"{article.component.copies} copies")
    blocks = phone.words_in_sight(heading, picture, text.say(article.text))
    blocks.append(f"-# {text.escape(' · '.join(facts))}")
    for ruling in reference.shown_rulings(article):
        source = " · ".join(filter(None, [reference.module_title(ruling.folder), ruling.source]))
        title = "Ruling" if ruling.title == article.title else text.escape(ruling.title)
        blocks += [
            Line(),
            f"**{title}**",
            text.say(ruling_under(article, ruling)),
            f"-# {text.escape(source)}",
        ]
    return blocks


def _related(page: Page, offered: Sequence[Page]) -> Menu | None:
    related = {
        article.key: Page(page.named_book, article) for article in page.named_book.book.related(page.article)
    }
    entries = [
        Entry(other.article.title, other.ref, " ".join(other.article.text.split()))
        for other in related.values()
        if other not in offered
    ]
    return RELATED.menu("Related rules", entries, page.ref) if entries else None


def _opens(label: str, page: Page, pages: Sequence[Page], style: ButtonStyle = GREY) -> Button:
    refs = list(dict.fromkeys(other.ref for other in [page, *pages]))
    while len(OPEN.custom_id(",".join(refs))) > LONGEST_ID:
        refs.pop()
    return OPEN.button(label, ",".join(refs), style=style)
