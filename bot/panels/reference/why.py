"""Why a space or a card is, or is not, open to a player now."""

from collections.abc import Sequence

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, Action, Entry, Menu, opens
from bot.panels.kit.screen import GREEN, RED, SLATE, Screen
from bot.panels.reference import lookups
from bot.store.records import Table
from rules.reference import Article, Card

ASK = Action("why", int)


def verdict(
    table: Table, page: lookups.Page, refusal: rules.IllegalMove | None, namesakes: Sequence[Card]
) -> Screen:
    """It may tell of the asker's hand, so it has no button to share it."""
    name = text.escape(page.article.title)
    buttons = [lookups.OPEN.button(text.clip(f"Show {page.article.title}", lookups.LABEL), page.ref)]
    others = _menu(table, "Ask about another of that name", namesakes) if namesakes else None
    if refusal is None:
        buttons.insert(0, opens("Take my turn", table.id, "panel", style=BLUE))
        return Screen([f"### {name}\nNothing stops you: it is open to you now.", buttons, others], GREEN)
    rule = lookups.cited(page.named_book.book, refusal.rule)
    if rule:
        buttons.insert(0, lookups.rule_button(table.id, rule.id))
    reason = text.say(refusal.reason, text.names(table))
    return Screen([f"### {name}", reason, _quoted(rule) if rule else None, buttons, others], RED)


def which(table: Table, cards: Sequence[Card]) -> Screen:
    return Screen(["Several names fit. Which do you mean?", _menu(table, "Choose one", cards)], SLATE)


def _menu(table: Table, placeholder: str, cards: Sequence[Card]) -> Menu:
    return ASK.menu(
        placeholder, [Entry(card.title, card.id, card.kind.capitalize()) for card in cards], table.id
    )


def _quoted(rule: Article) -> str:
    lines = [f"**{text.escape(rule.title)}**", *text.say(rule.text).splitlines()]
    return "\n".join(f"> {line}" for line in lines)
