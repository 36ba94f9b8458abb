"""`/rules` and `/card`, and the buttons of their answers."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import app_commands

import render
from bot.cogs import _shelves
from bot.cogs._shelves import Asking, read
from bot.delivery import replies, sending
from bot.feature import Choices, Feature, answers, chosen, handles, who
from bot.panels import lookups, text
from bot.panels.lookups import Page
from bot.panels.screen import Screen
from bot.tables.errors import Refusal
from rules import reference
from rules.core.names import fold

EDITION = "Which game; by default this thread's, or all of them"
PICKED = "ref:"
"""Starts the value of a suggestion, which names its article exactly."""
MOST_PAGES = 5
RUNNERS_UP = 3


class Lookups(Feature):
    @app_commands.command(name="rules", description="Look up a rule, by keyword or with a whole question")
    @app_commands.describe(query="Such as: can swords count with no troops?", edition=EDITION)
    @app_commands.choices(edition=_shelves.editions())
    @answers
    async def rules_(
        self, interaction: discord.Interaction, query: str, edition: str | None = None
    ) -> Screen:
        asking = await _shelves.asking(self, interaction, edition)
        if picked := _picked(asking, query):
            return await self._show(interaction, picked)
        pages, found = await read(_search, asking, query)
        if not found.answers:
            return lookups.nothing_fits(asking.where, pages)
        return await self._show(interaction, pages, found.sure)

    @app_commands.command(description="Show a card, Leader, space or tile, with its rulings")
    @app_commands.describe(name="Its name, or the start of it", edition=EDITION)
    @app_commands.choices(edition=_shelves.editions())
    @answers
    async def card(self, interaction: discord.Interaction, name: str, edition: str | None = None) -> Screen:
        asking = await _shelves.asking(self, interaction, edition)
        pages = _picked(asking, name) or await read(_named, asking, name)
        if not pages:
            raise Refusal(f"Nothing in {asking.where} has that name. For a rule or a question, ask /rules.")
        if len({fold(page.article.title) for page in pages}) > 1:
            return lookups.which_card(pages)
        first = lookups.leading(pages)
        return await self._show(
            interaction, [*first, *(page for page in pages if page not in first)][:MOST_PAGES]
        )

    @rules_.autocomplete("query")
    async def _queries(self, interaction: discord.Interaction, typed: str) -> Choices:
        asking = await _shelves.asking(self, interaction, interaction.namespace.edition)
        # Enter takes the first suggestion, so that must be the question as it was typed.
        question = text.tidy_name(typed).strip()
        if text.length(question) > 100:
            return []
        own = [app_commands.Choice(name=question, value=question)] if question else []
        return [*own, *_choices(asking, await read(_suggestions, asking, typed))][:25]

    @card.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        asking = await _shelves.asking(self, interaction, interaction.namespace.edition)
        first = asking.shelves[0]
        everything = [Page(first, card) for card in first.book.cards]
        return _choices(asking, await read(_named, asking, typed) if fold(typed) else everything)

    @handles(lookups.OPEN)
    async def _open(self, interaction: discord.Interaction, refs: str) -> Screen:
        return await self._show(interaction, await _shelves.pages(self, refs.split(",")))

    @handles(lookups.RELATED)
    async def _open_related(self, interaction: discord.Interaction, came_from: str) -> Screen:
        return await self._open(interaction, ",".join(filter(None, [*chosen(interaction), came_from])))

    @handles(lookups.CITED)
    async def _open_cited(self, interaction: discord.Interaction, game_id: int, rule_id: str) -> Screen:
        shelf = await _shelves.shelf(self, str(game_id))
        article = lookups.cited(shelf.book, rule_id)
        if article is None:
            raise Refusal("That entry has been replaced since. Ask /rules instead.")
        return await self._show(interaction, [Page(shelf, article)])

    @handles(lookups.SHARE)
    async def _share(self, interaction: discord.Interaction, ref: str) -> Screen:
        (page,) = await _shelves.pages(self, [ref])
        screen = lookups.shared(page, await self._picture(interaction, page, True), who(interaction).name)
        try:
            if interaction.guild_id is not None:
                await sending.in_some_form(
                    screen, lambda form: interaction.followup.send(**sending.new_message(form), wait=True)
                )
            elif thread_id := await self._own_thread(interaction, page):
                await sending.send(self.bot.get_partial_messageable(thread_id), screen)
            else:
                raise Refusal("You are no longer at that table, so it was not shared.")
        except replies.UNREACHABLE:
            raise Refusal("Discord did not take the message, so it was not shared. Try again.") from None
        return lookups.after_sharing(page)

    async def _show(
        self, interaction: discord.Interaction, pages: Sequence[Page], sure: bool = True
    ) -> Screen:
        can_share = interaction.guild_id is not None or bool(await self._own_thread(interaction, pages[0]))
        return lookups.answer(pages, await self._picture(interaction, pages[0]), can_share, sure)

    async def _own_thread(self, interaction: discord.Interaction, page: Page) -> int | None:
        if not page.shelf.name.isdecimal():
            return None
        table = await self.tables.table(int(page.shelf.name))
        return table.thread_id if table.seat_of(interaction.user.id) else None

    async def _picture(
        self, interaction: discord.Interaction, page: Page, shared: bool = False
    ) -> render.Picture | None:
        if not isinstance(page.article, reference.Card):
            return None
        draw = partial(render.component, page.article.setup, page.article.id)
        return await _shelves.picture(self, interaction, draw, shared)


def _search(asking: Asking, query: str) -> tuple[list[Page], reference.Found]:
    """The answer, other games' answers and the runners-up; or only near misses."""
    shelves = {shelf.book: shelf for shelf in asking.shelves}
    best, *others = reference.search(list(shelves), query, asking.favourite and asking.favourite.book)
    own = [Page(shelves[best.book], article) for article in best.answers or best.near_misses]
    editions = [Page(shelves[found.book], found.answers[0]) for found in others]
    return [*own[:1], *editions, *own[1 : 1 + RUNNERS_UP]][:MOST_PAGES], best


def _named(asking: Asking, typed: str) -> list[Page]:
    shelves = {shelf.book: shelf for shelf in asking.shelves}
    return [Page(shelves[book], card) for book, card in reference.named(list(shelves), typed)]


def _suggestions(asking: Asking, typed: str) -> list[Page]:
    shelves = {shelf.book: shelf for shelf in asking.shelves}
    return [Page(shelves[book], article) for book, article in reference.suggestions(list(shelves), typed)]


def _choices(asking: Asking, pages: Sequence[Page]) -> Choices:
    def name(page: Page) -> str:
        kind = page.article.kind if isinstance(page.article, reference.Card) else ""
        game = lookups.short_title(page.game) if len(asking.shelves) > 1 else ""
        parts = [page.article.title, kind, game, reference.module_title(page.article.folder)]
        return text.clip(" · ".join(filter(None, parts)), 100)

    return [app_commands.Choice(name=name(page), value=PICKED + page.ref) for page in pages[:25]]


def _picked(asking: Asking, value: str) -> list[Page]:
    """What a suggestion named. It may come only from the shelves on offer, as anyone can type one."""
    if not value.startswith(PICKED):
        return []
    pages = (Page(shelf, article) for shelf in asking.shelves for article in shelf.book.articles)
    return [page for page in pages if value == PICKED + page.ref]
