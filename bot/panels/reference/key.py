"""The pages of a key, and the *Key* button that goes by a picture.

A button holds the set of its picture's symbols. So its key is that picture's for good, and reads no game.
"""

import logging
from collections.abc import Collection, Sequence

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, Action, Button, Entry
from bot.panels.kit.screen import SAND, Block, Screen
from render import Picture
from render.key import symbols_on
from rules.reference.symbols import Symbol, symbols_of

log = logging.getLogger(__name__)

OPEN = Action("key", str, str, apart=True)
"""A game's name, which is empty for an event's standings, and the symbols as `encoded` gives them."""
OF_BOOK = Action("key-of", str, apart=True)
"""Every symbol of a game, by its name, or of a table, by its number."""
PAGE = Action("key-page", str, str, int)
INDEX = Action("key-index", str, str, int)
JUMP = Action("key-to", str, str)

LABEL = "Key"
PAGE_SIZE = 6
"""With their words, they fill a phone's screen."""
INDEX_SIZE = 7
"""Pages on one sheet of the index, which is then no taller than it is wide."""


def encoded(game: str, ids: Collection[str]) -> str:
    symbols = symbols_of(game)
    return f"{sum(1 << symbols[key].number for key in set(ids)):x}"


def decoded(game: str, code: str) -> list[str]:
    """In a key's order. Empty if the game or the code is unknown."""
    try:
        bits = int(code, 16)
    except ValueError:
        return []
    known = symbols_of(game) if not game or game in rules.GAMES else {}
    return [key for key, symbol in known.items() if bits >> symbol.number & 1]


def buttons(game: str, *blocks: Block) -> list[Button]:
    """One button for the pictures among these blocks, or none if they have no symbol."""
    try:
        ids = {key for block in blocks if isinstance(block, Picture) for key in symbols_on(game, block)}
    except Exception:
        log.exception("Could not list the symbols of a picture of %s", game)
        return []
    return [OPEN.button(LABEL, game, encoded(game, ids))] if ids else []


def pages_of(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + PAGE_SIZE] for start in range(0, len(ids), PAGE_SIZE)]


def index_sheets(ids: Sequence[str]) -> list[dict[int, Sequence[str]]]:
    """Each sheet's pages, by their numbers from 1."""
    numbered = list(enumerate(pages_of(ids), 1))
    return [dict(numbered[start : start + INDEX_SIZE]) for start in range(0, len(numbered), INDEX_SIZE)]


def which_game() -> Screen:
    choices = [OF_BOOK.button(rules.engine(game).title, game) for game in rules.GAMES]
    return Screen(["Which game's symbols would you like explained?", choices], SAND)


def page(game: str, ids: Sequence[str], number: int, picture: Picture | None) -> Screen:
    pages, code, symbols = pages_of(ids), encoded(game, ids), symbols_of(game)
    turning = [PAGE.button("Back", game, code, number - 1)] if number else []
    if number + 1 < len(pages):
        turning.append(PAGE.button("Next", game, code, number + 1, style=BLUE))
    if picture and len(pages) > 2:
        turning.append(INDEX.button("At a glance", game, code, number // INDEX_SIZE))
    place = f" · page {number + 1} of {len(pages)}" if len(pages) > 1 else ""
    heading = f"**Key**{f' · {text.short_name(game)}' if game else ''}{place}"
    controls: list[Block] = [turning, _jump(game, ids) if len(pages) > 2 else None]

    def in_words(why: str) -> Sequence[Block]:
        return [heading, "\n".join(_with_look(symbols[key]) for key in pages[number]), why, *controls]

    if picture is None:
        return Screen(in_words(""), SAND)
    lines = "\n".join(
        f"-# {_named(symbols[key])} {text.escape(symbols[key].meaning)}" for key in pages[number]
    )
    return Screen([heading, picture, lines, *controls], SAND, in_words=in_words)


def index(game: str, ids: Sequence[str], number: int, picture: Picture) -> Screen:
    """Every symbol with no words, for somebody who knows only its look."""
    sheets, code = index_sheets(ids), encoded(game, ids)
    choices = [PAGE.button(str(page), game, code, page - 1) for page in sheets[number]]
    if len(sheets) > 1:
        choices.append(INDEX.button("More", game, code, (number + 1) % len(sheets), style=BLUE))
    return Screen(["**Key** · Find your symbol, then press its row's number.", picture, choices], SAND)


def _named(symbol: Symbol) -> str:
    """With a full stop, since many a meaning has a colon of its own."""
    return f"**{text.escape(symbol.name)}.**"


def _with_look(symbol: Symbol) -> str:
    return f"- {_named(symbol)} {text.escape(f'{symbol.look}. {symbol.meaning}')}"


def _jump(game: str, ids: Sequence[str]) -> Block:
    symbols = symbols_of(game)
    entries = [
        Entry(f"Page {number + 1}", str(number), ", ".join(symbols[key].name for key in page_ids))
        for number, page_ids in enumerate(pages_of(ids))
    ]
    return JUMP.menu("Go to a page", entries, game, encoded(game, ids))
