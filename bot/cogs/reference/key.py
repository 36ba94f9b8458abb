"""`/key`, and the *Key* button by a picture."""

from functools import partial

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles
from bot.cogs.reference import reference_books
from bot.interactions.request import Request
from bot.panels.kit.screen import Screen
from bot.panels.reference import key
from bot.tables.errors import Refusal
from render.key import draw_index, draw_key


class Key(BaseCog):
    @app_commands.command(name="key", description="Explain the symbols on the pictures")
    @app_commands.describe(edition="Which game; by default this thread's")
    @app_commands.choices(edition=reference_books.editions())
    @answers
    async def key_(self, request: Request, edition: str | None = None) -> Screen:
        first, *others = (await reference_books.search_scope(self, request.interaction, edition)).books
        if others and first.book.scope.whole:
            return key.which_game()
        return await self._of_book(request, first.name)

    @handles(key.OF_BOOK)
    async def _of_book(self, request: Request, name: str) -> Screen:
        book = (await reference_books.named_book(self, name)).book
        ids = [entry.symbol for entry in book.entries if entry.symbol]
        return await self._open(request, book.scope.game, key.encoded(book.scope.game, ids))

    @handles(key.OPEN)
    async def _open(self, request: Request, game: str, code: str) -> Screen:
        return await self._page(request, game, code, 0)

    @handles(key.JUMP)
    async def _jump(self, request: Request, game: str, code: str) -> Screen:
        number = next((int(value) for value in request.chosen if value.isdecimal()), 0)
        return await self._page(request, game, code, number)

    @handles(key.PAGE)
    async def _page(self, request: Request, game: str, code: str, number: int) -> Screen:
        ids = _symbols(game, code)
        pages = key.pages_of(ids)
        number = min(max(number, 0), len(pages) - 1)
        picture = await reference_books.picture(self, request, partial(draw_key, game, pages[number]))
        return key.page(game, ids, number, picture)

    @handles(key.INDEX)
    async def _index(self, request: Request, game: str, code: str, number: int) -> Screen:
        ids = _symbols(game, code)
        sheets = key.index_sheets(ids)
        number %= len(sheets)
        picture = await reference_books.picture(self, request, partial(draw_index, game, sheets[number]))
        return key.index(game, ids, number, picture) if picture else key.page(game, ids, 0, None)


def _symbols(game: str, code: str) -> list[str]:
    ids = key.decoded(game, code)
    if not ids:
        raise Refusal("I no longer know that picture's symbols. /key explains all of today's.")
    return ids
