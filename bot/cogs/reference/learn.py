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
from bot.tables.lobby import lobbies
from rules import reference
from rules.reference.example import example_view

CARD = "card:"
NAMES = ("You", "Ana", "Ben", "Cy", "Di", "Eli")


class Learn(BaseCog):
    @app_commands.command(name="learn", description="Learn a game in a few pages")
    @app_commands.describe(edition="Which game; by default this thread's")
    @app_commands.choices(edition=reference_books.editions())
    @answers
    async def learn_(self, request: Request, edition: str | None = None) -> Screen:
        here = await self.db.read(games.in_thread, request.channel_id or 0)
        game = edition or (here.game if here else None)
        return await self._page(request, game, 0) if game else learn.which_game()

    @handles(learn.PAGE)
    async def _page(self, request: Request, game: str, number: int) -> Screen:
        pages = reference.tutorial(game)
        number = min(number, len(pages) - 1)
        subject = pages[number].picture
        picture = (
            await reference_books.picture(self, request, partial(draw, game, subject)) if subject else None
        )
        return learn.page(game, pages, number, picture, "" if number else await self._format(request, game))

    async def _format(self, request: Request, game: str) -> str:
        """The tutorial teaches the box, so at a table it starts with how that table differs."""
        here = await self.db.read(games.in_thread, request.channel_id or 0)
        if here is None or here.game != game or not here.format_json:
            return ""
        setup = await self.db.read(lobbies.current_setup, here.id, self.tables.packs)
        return await reference_books.read(format_summary.summary, setup)


def draw(game: str, subject: str) -> render.Picture:
    view = example_view(game)
    if not subject.startswith(CARD):
        return render.draw(view, subject, [render.Name(name) for name in NAMES[: view.setup.players]])
    cards = reference.for_game(game).cards
    card = next(card for card in cards if card.title == subject.removeprefix(CARD))
    return render.component(card.setup, card.id)
