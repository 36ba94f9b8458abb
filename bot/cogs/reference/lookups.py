"""`/rules` and `/card`, and the buttons of their answers."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import discord
from discord import app_commands

import render
from bot import lookup_model
from bot.cogs.base import BaseCog, Choices, answers, handles
from bot.cogs.reference import reference_books
from bot.cogs.reference.reference_books import SearchScope, read
from bot.delivery import sending
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.reference import lookups
from bot.panels.reference.lookups import Page
from bot.tables.errors import Refusal
from render.key import draw_key
from rules import reference
from rules.core.names import fold

log = logging.getLogger(__name__)

EDITION = "Which game; by default this thread's, or all of them"
PICKED = "ref:"
"""Starts the value of a suggestion, which names its article exactly."""
PARTS = " · "
MOST_PAGES = 5
RUNNERS_UP = 3


class Lookups(BaseCog):
    @app_commands.command(name="rules", description="Look up a rule, by keyword or with a whole question")
    @app_commands.describe(query="Such as: can swords count with no troops?", edition=EDITION)
    @app_commands.choices(edition=reference_books.editions())
    @answers
    async def rules_(self, request: Request, query: str, edition: str | None = None) -> Screen:
        scope = await reference_books.search_scope(self, request.interaction, edition)
        return await self.answer(request, scope, query)

    async def answer(self, request: Request, scope: SearchScope, query: str) -> Screen:
        """`/why` also hands its other questions over to this."""
        picked = _picked(scope, query)
        if picked and (query.startswith(PICKED) or PARTS in query):
            return await self._show(request, picked)
        pages, found = await read(_search, scope, _title(query), self.services.settings.lookup_model_folder)
        if picked:
            # A bare title may be a suggestion or a keyword, so the search's answers follow it.
            return await self._show(request, [*picked, *(p for p in pages if p not in picked)][:MOST_PAGES])
        if not found.answers:
            return lookups.nothing_fits(scope.where, pages)
        second = next((page for page in pages if page.article is found.close_second), None)
        return await self._show(request, pages, found.sure, second)

    @app_commands.command(description="Show a card, Leader, space or tile, with its rulings")
    @app_commands.describe(name="Its name, or the start of it", edition=EDITION)
    @app_commands.choices(edition=reference_books.editions())
    @answers
    async def card(self, request: Request, name: str, edition: str | None = None) -> Screen:
        scope = await reference_books.search_scope(self, request.interaction, edition)
        cards = [page for page in _picked(scope, name) if isinstance(page.article, reference.Card)]
        pages = cards or await read(_named, scope, _title(name))
        if not pages:
            raise Refusal(f"Nothing in {scope.where} has that name. For a rule or a question, ask /rules.")
        if len({fold(page.article.title) for page in pages}) > 1:
            return lookups.which_card(pages)
        first = lookups.leading(pages)
        return await self._show(
            request, [*first, *(page for page in pages if page not in first)][:MOST_PAGES]
        )

    @rules_.autocomplete("query")
    async def _queries(self, interaction: discord.Interaction, typed: str) -> Choices:
        scope = await reference_books.search_scope(self, interaction, interaction.namespace.edition)
        # Enter takes the first suggestion, so that must be the question as it was typed.
        question = text.tidy_name(typed).strip()
        if text.length(question) > 100:
            return []
        own = [app_commands.Choice(name=question, value=question)] if question else []
        return [*own, *_choices(scope, await read(_suggestions, scope, typed))][:25]

    @card.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        scope = await reference_books.search_scope(self, interaction, interaction.namespace.edition)
        first = scope.books[0]
        everything = [Page(first, card) for card in first.book.cards]
        return _choices(scope, await read(_named, scope, typed) if fold(typed) else everything)

    @handles(lookups.OPEN)
    async def _open(self, request: Request, refs: str) -> Screen:
        return await self._show(request, await reference_books.pages(self, refs.split(",")))

    @handles(lookups.RELATED)
    async def _open_related(self, request: Request, came_from: str) -> Screen:
        return await self._open(request, ",".join(filter(None, [*request.chosen, came_from])))

    @handles(lookups.CITED)
    async def _open_cited(self, request: Request, game_id: int, rule_id: str) -> Screen:
        named_book = await reference_books.named_book(self, str(game_id))
        article = lookups.cited(named_book.book, rule_id)
        if article is None:
            raise Refusal("That entry has been replaced since. Ask /rules instead.")
        return await self._show(request, [Page(named_book, article)])

    @handles(lookups.SHARE)
    async def _share(self, request: Request, ref: str) -> Screen:
        (page,) = await reference_books.pages(self, [ref])
        picture = await self._picture(request, page, True)
        screen = replace(lookups.shared(page, picture, request.caller.name), silent=True)
        try:
            if request.guild_id is not None:
                await sending.send_or_simplify(
                    screen,
                    lambda form: request.interaction.followup.send(**sending.new_message(form), wait=True),
                )
            elif thread_id := await self._own_thread(request, page):
                await sending.send(self.client.get_partial_messageable(thread_id), screen)
            else:
                raise Refusal("You are no longer at that table, so it was not shared.")
        except sending.UNREACHABLE:
            raise Refusal("Discord did not take the message, so it was not shared. Try again.") from None
        return lookups.after_sharing(page)

    async def _show(
        self, request: Request, pages: Sequence[Page], sure: bool = True, second: Page | None = None
    ) -> Screen:
        can_share = request.guild_id is not None or bool(await self._own_thread(request, pages[0]))
        return lookups.answer(pages, await self._picture(request, pages[0]), can_share, sure, second)

    async def _own_thread(self, request: Request, page: Page) -> int | None:
        if not page.named_book.name.isdecimal():
            return None
        table = await self.tables.table(int(page.named_book.name))
        return table.thread_id if table.seat_of(request.user_id) else None

    async def _picture(self, request: Request, page: Page, shared: bool = False) -> render.Picture | None:
        if isinstance(page.article, reference.Entry) and page.article.symbol:
            draw = partial(draw_key, page.game, [page.article.symbol])
            return await reference_books.picture(self, request, draw, shared)
        if not isinstance(page.article, reference.Card) or not page.article.drawn:
            return None
        draw = partial(render.component, page.article.setup, page.article.id)
        return await reference_books.picture(self, request, draw, shared)


def _search(scope: SearchScope, query: str, model_folder: Path) -> tuple[list[Page], reference.Found]:
    """The answer, other games' answers and the runners-up; or only near misses."""
    books = {named_book.book: named_book for named_book in scope.books}
    favourite, model = scope.favourite and scope.favourite.book, lookup_model.loaded(model_folder)
    try:
        best, *others = reference.search(list(books), query, favourite, model)
    except Exception:
        if model is None:
            raise
        log.exception("The look-up model failed, so words alone are compared for this question")
        best, *others = reference.search(list(books), query, favourite)
    own = [Page(books[best.book], article) for article in best.answers or best.near_misses]
    editions = [Page(books[found.book], found.answers[0]) for found in others]
    return [*own[:1], *editions, *own[1 : 1 + RUNNERS_UP]][:MOST_PAGES], best


def _named(scope: SearchScope, typed: str) -> list[Page]:
    books = {named_book.book: named_book for named_book in scope.books}
    return [Page(books[book], card) for book, card in reference.named(list(books), typed)]


def _suggestions(scope: SearchScope, typed: str) -> list[Page]:
    books = {named_book.book: named_book for named_book in scope.books}
    return [Page(books[book], article) for book, article in reference.suggestions(list(books), typed)]


def _choices(scope: SearchScope, pages: Sequence[Page]) -> Choices:
    with_game = len(scope.books) > 1
    return [app_commands.Choice(name=_name(page, with_game), value=PICKED + page.ref) for page in pages[:25]]


def _name(page: Page, with_game: bool) -> str:
    kind = page.article.kind if isinstance(page.article, reference.Card) else ""
    game = text.short_name(page.game) if with_game else ""
    parts = [page.article.title, kind, game, reference.module_title(page.article.folder)]
    return text.clip(PARTS.join(filter(None, parts)), 100)


def _picked(scope: SearchScope, typed: str) -> list[Page]:
    """What a suggestion means, by its value or its name. Anyone can type one, so it must be in scope."""
    pages = (Page(named_book, article) for named_book in scope.books for article in named_book.book.articles)
    if typed.startswith(PICKED):
        return [page for page in pages if typed == PICKED + page.ref]
    return [page for page in pages if typed in (_name(page, True), _name(page, False))][:MOST_PAGES]


def _title(typed: str) -> str:
    """Of a suggestion that was made in another channel, for another game."""
    return typed.partition(PARTS)[0]
