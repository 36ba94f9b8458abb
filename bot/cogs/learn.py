"""`/learn`."""

from functools import partial

import discord
from discord import app_commands

import render
from bot.cogs import _shelves
from bot.feature import Feature, answers, handles
from bot.panels import learn
from bot.panels.screen import Screen
from bot.store import games
from rules import reference
from rules.reference.example import example_view

CARD = "card:"
NAMES = ("You", "Ana", "Ben", "Cy", "Di", "Eli")


class Learn(Feature):
    @app_commands.command(name="learn", description="Learn a game in a few pages")
    @app_commands.describe(edition="Which game; by default this thread's")
    @app_commands.choices(edition=_shelves.editions())
    @answers
    async def learn_(self, interaction: discord.Interaction, edition: str | None = None) -> Screen:
        here = await self.db.read(games.in_thread, interaction.channel_id or 0)
        game = edition or (here.game if here else None)
        return await self._page(interaction, game, 0) if game else learn.which_game()

    @handles(learn.PAGE)
    async def _page(self, interaction: discord.Interaction, game: str, number: int) -> Screen:
        pages = reference.tutorial(game)
        number = min(number, len(pages) - 1)
        subject = pages[number].picture
        picture = await _shelves.picture(self, interaction, partial(draw, game, subject)) if subject else None
        return learn.page(game, pages, number, picture)


def draw(game: str, subject: str) -> render.Picture:
    view = example_view(game)
    if not subject.startswith(CARD):
        return render.draw(view, subject, [render.Name(name) for name in NAMES[: view.setup.players]])
    cards = reference.for_game(game).cards
    card = next(card for card in cards if card.title == subject.removeprefix(CARD))
    return render.component(card.setup, card.id)
