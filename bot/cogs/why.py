"""`/why`."""

import discord
from discord import app_commands

import rules
from bot.cogs import _shelves
from bot.feature import Choices, Feature, answers, chosen, handles, in_a_game
from bot.panels import text, why
from bot.panels.lookups import Page
from bot.panels.screen import Screen
from bot.tables import seeing
from bot.tables.errors import Refusal
from rules import reference
from rules.core.names import fold


class Why(Feature):
    @app_commands.command(name="why", description="Why can't I go there, or play that, now?")
    @app_commands.describe(name="A space or a card")
    @in_a_game
    @answers
    async def why_(self, interaction: discord.Interaction, name: str, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, to_move=True)
        return await self._explain(interaction, table.id, name)

    @why_.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        try:
            table = await self.find(interaction, interaction.namespace.game, to_move=True)
            book = (await _shelves.shelf(self, str(table.id))).book
        except (Refusal, rules.RulesError):
            return []
        cards = await _shelves.read(_meant, book, typed) if fold(typed) else book.cards
        return [
            app_commands.Choice(name=text.clip(f"{card.title} · {card.kind}", 100), value=card.id)
            for card in cards[:25]
        ]

    @handles(why.ASK)
    async def _picked(self, interaction: discord.Interaction, game_id: int) -> Screen:
        return await self._explain(interaction, game_id, chosen(interaction)[0])

    async def _explain(self, interaction: discord.Interaction, game_id: int, name: str) -> Screen:
        seen = await self.db.read(seeing.seated_sight, game_id, interaction.user.id)
        assert seen.seat is not None
        if seen.table.status != "running":
            raise Refusal("That game is over.")
        if seen.table.paused:
            raise Refusal("That game is paused, so nobody can move.")
        shelf = await _shelves.shelf(self, str(game_id))
        cards = await _shelves.read(_meant, shelf.book, name)
        if not cards:
            raise Refusal("No space or card in this game has that name.")
        if len({card.title for card in cards}) > 1:
            return why.which(seen.table, cards)
        refusal = seen.game.why_not(seen.seat.number, cards[0].id)
        namesakes = [card for card in shelf.book.cards if card.title == cards[0].title and card != cards[0]]
        return why.verdict(seen.table, Page(shelf, cards[0]), refusal, namesakes)


def _meant(book: reference.Book, typed: str) -> list[reference.Card]:
    """By the id that a suggestion gave, or by name."""
    exact = [card for card in book.cards if card.id == typed]
    return exact or [card for _, card in reference.named([book], typed)]
