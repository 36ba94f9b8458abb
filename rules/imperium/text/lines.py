"""The forms in which the core and the modules write their lines of the status."""

from collections import Counter
from collections.abc import Iterable

from rules.core.text import listed, tallied, with_copies
from rules.core.views import Section
from rules.imperium.play import Play
from rules.imperium.text.card_text import piece_text


def section(title: str, *lines: str) -> list[Section]:
    """No section if every line is empty."""
    kept = tuple(filter(None, lines))
    return [Section(title, kept)] if kept else []


def labelled(label: str, things: Iterable[str]) -> str:
    text = ", ".join(things)
    return f"{label}: {text}" if text else ""


def names_with_copies(g: Play, kind: str, keys: Iterable[str]) -> list[str]:
    return tallied(sorted(g.catalog.name(f"{kind}.{key}") for key in keys))


def names_with_text(g: Play, kind: str, keys: Iterable[str]) -> list[str]:
    return [
        f"{with_copies(g.catalog.name(f'{kind}.{key}'), n)}. {piece_text(g.catalog, f'{kind}.{key}')}"
        for key, n in Counter(keys).items()
    ]


def names_with_costs(g: Play, cards: Iterable[str]) -> list[str]:
    return [f"{g.catalog.cards[card].name} ({g.catalog.cards[card].cost})" for card in cards]


def seat_names(g: Play, seats: Iterable[int]) -> str:
    return listed(g.state.players[seat].name for seat in seats)
