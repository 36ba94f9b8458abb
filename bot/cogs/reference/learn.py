"""`/learn`."""

from functools import partial

from discord import app_commands

import render
from bot.cogs.base import BaseCog, answers, handles
from bot.cogs.reference import reference_books
from bot.interactions.request import Request
from bot.panels.kit.screen import Screen
from bot.panels.lobby import format_summary
from bot.panels.reference import learn
from bot.store import games
from bot.tables.errors import Refusal
from bot.tables.lobby import lobbies
from rules import reference
from rules.reference.example import example_view

CARD = "card:"
NAMES = ("You", "Ana", "Ben", "Cy", "Di", "Eli")


def _expansions() -> list[app_commands.Choice[str]]:
    folders = reference.taught_expansions()
    return [app_commands.Choice(name=reference.module_title(folder), value=folder) for folder in folders]


class Learn(BaseCog):
    @app_commands.command(name="learn", description="Learn a game or an expansion in a few pages")
    @app_commands.describe(edition="Which game; by default this thread's", expansion="Only what this adds")
    @app_commands.choices(edition=reference_books.editions(), expansion=_expansions())
    @answers
    async def learn_(
        self, request: Request, edition: str | None = None, expansion: str | None = None
    ) -> Screen:
        here = await self.db.read(games.in_thread, request.channel_id or 0)
        book = edition or (str(here.id) if here else None)
        if not expansion:
            return await self._page(request, book, 0) if book else learn.which_game()
        for name in filter(None, [book, here.game if here and not edition else None]):
            if any(lesson.folder == expansion for lesson in await self._lessons(name)):
                return await self._page(request, f"{name}/{expansion}", 0)
        return await self._page(request, f"{reference.taught_expansions()[expansion]}/{expansion}", 0)

    @handles(learn.PAGE)
    async def _page(self, request: Request, name: str, number: int) -> Screen:
        book, _, folder = name.partition("/")
        lessons = await self._lessons(book)
        lesson = next((each for each in lessons if each.folder == (folder or each.game)), None)
        if lesson is None:
            raise Refusal("That expansion is no longer at this table. Ask /learn again.")
        number = min(number, len(lesson.pages) - 1)
        subject = lesson.pages[number].picture
        picture = (
            await reference_books.picture(self, request, partial(draw, lesson, subject)) if subject else None
        )
        others = [each for each in lessons if each is not lesson and book.isdecimal()]
        summary = "" if number or folder else await self._format(request, lesson.game)
        return learn.page(book, lesson, number, picture, others, summary)

    async def _format(self, request: Request, game: str) -> str:
        """The tutorial teaches the box, so at a table it starts with how that table differs."""
        here = await self.db.read(games.in_thread, request.channel_id or 0)
        if here is None or here.game != game or not here.format_json:
            return ""
        setup = await self.db.read(lobbies.current_setup, here.id, self.tables.packs)
        return await reference_books.read(format_summary.summary, setup)

    async def _lessons(self, book: str) -> list[reference.Lesson]:
        return reference.lessons((await reference_books.named_book(self, book)).book.scope)


def draw(lesson: reference.Lesson, subject: str) -> render.Picture:
    if not subject.startswith(CARD):
        view = example_view(lesson.game, tuple(lesson.options.items()))
        return render.draw(view, subject, [render.Name(name) for name in NAMES[: view.setup.players]])
    cards = [
        card for card in reference.for_game(lesson.game).cards if card.title == subject.removeprefix(CARD)
    ]
    card = next((card for card in cards if card.folder == lesson.folder), cards[0])
    return render.component(card.setup, card.id)
