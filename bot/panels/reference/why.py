"""Why an action, a space or a card is, or is not, open to a player now."""

from collections.abc import Sequence
from dataclasses import replace

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, Action, Entry, Menu, opens
from bot.panels.kit.screen import GREEN, RED, SLATE, Screen
from bot.panels.reference import lookups
from bot.store.records import Table
from rules.reference import Article, Card
from rules.reference.intents import Reading, actions_of

ASK = Action("why", int)
_LONGEST_VALUE = 100


def verdict(
    table: Table,
    named_book: lookups.NamedBook,
    reading: Reading,
    refusal: rules.IllegalMove | None,
) -> Screen:
    """It may tell of the asker's hand, so it has no button to share it."""
    heading = f"### {text.escape(reading.title)}"
    buttons = [
        lookups.OPEN.button(
            text.clip(f"Show {each.title}", lookups.LABEL), lookups.Page(named_book, each).ref
        )
        for each in {each.key: each for each in reading.cards}.values()
    ]
    namesakes = [] if reading.action else _namesakes(named_book, reading.cards[0])
    others = _menu(table, "Ask about another of that name", Reading(), namesakes) if namesakes else None
    if refusal is None:
        buttons.insert(0, opens("Take my turn", table.id, "panel", style=BLUE))
        return Screen([f"{heading}\nNothing stops you: it is open to you now.", buttons, others], GREEN)
    rule = lookups.cited(named_book.book, refusal.rule)
    if rule:
        buttons.insert(0, lookups.rule_button(table.id, rule.id))
    reason = text.say(refusal.reason, text.names(table))
    return Screen([heading, reason, _quoted(rule) if rule else None, buttons, others], RED)


def which(table: Table, reading: Reading) -> Screen:
    menu = _menu(table, "Choose one", reading, reading.candidates)
    return Screen(["Several names fit. Which do you mean?", menu], SLATE)


def handed_over(
    table: Table, named_book: lookups.NamedBook, answer: Screen, partial: Reading | None
) -> Screen:
    """The answer of `/rules`, and a menu that asks about the position: first what was understood, if any."""
    first = [partial] if partial and len(partial.code) <= _LONGEST_VALUE else []
    readings = [*first, *map(Reading, actions_of(named_book.book))]
    entries = list({each.code: Entry(each.title, each.code) for each in readings}.values())
    note = "-# This is from `/rules`, not from your position."
    menu = ASK.menu("Or ask why you cannot…", entries, table.id)
    return replace(answer, blocks=[note, *answer.blocks, menu])


def _namesakes(named_book: lookups.NamedBook, card: Card) -> list[Card]:
    return [other for other in named_book.book.cards if other.title == card.title and other != card]


def _menu(table: Table, placeholder: str, reading: Reading, cards: Sequence[Card]) -> Menu:
    entries = [
        Entry(card.title, replace(reading, cards=(*reading.cards, card)).code, card.kind.capitalize())
        for card in cards
    ]
    return ASK.menu(placeholder, entries, table.id)


def _quoted(rule: Article) -> str:
    lines = [f"**{text.escape(rule.title)}**", *text.say(rule.text).splitlines()]
    return "\n".join(f"> {line}" for line in lines)
