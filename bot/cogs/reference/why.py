"""`/why`."""

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, Choices, answers, handles, in_a_game
from bot.cogs.reference import reference_books
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.reference import why
from bot.panels.reference.lookups import Page
from bot.tables import queries
from bot.tables.errors import Refusal
from rules import reference
from rules.core.names import fold


class Why(BaseCog):
    @app_commands.command(name="why", description="Why can't I go there, or play that, now?")
    @app_commands.describe(name="A space or a card")
    @in_a_game
    @answers
    async def why_(self, request: Request, name: str, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, to_move=True)
        return await self._explain(request, table.id, name)

    @why_.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        try:
            table = await self.table_being_typed(interaction, to_move=True)
            book = (await reference_books.named_book(self, str(table.id))).book
        except (Refusal, rules.RulesError):
            return []
        cards = await reference_books.read(_meant, book, typed) if fold(typed) else book.cards
        return [app_commands.Choice(name=_name(card), value=card.id) for card in cards[:25]]

    @handles(why.ASK)
    async def _picked(self, request: Request, game_id: int) -> Screen:
        return await self._explain(request, game_id, request.chosen[0])

    async def _explain(self, request: Request, game_id: int, name: str) -> Screen:
        seat_view = await self.db.read(queries.seated_view_for, game_id, request.user_id)
        assert seat_view.seat is not None
        if seat_view.table.status != "running":
            raise Refusal("That game is over.")
        if seat_view.table.paused:
            raise Refusal("That game is paused, so nobody can move.")
        named_book = await reference_books.named_book(self, str(game_id))
        cards = await reference_books.read(_meant, named_book.book, name)
        if not cards:
            raise Refusal("No space or card in this game has that name.")
        if len({card.title for card in cards}) > 1:
            return why.which(seat_view.table, cards)
        refusal = seat_view.game.why_not(seat_view.seat.number, cards[0].id)
        namesakes = [
            card for card in named_book.book.cards if card.title == cards[0].title and card != cards[0]
        ]
        return why.verdict(seat_view.table, Page(named_book, cards[0]), refusal, namesakes)


def _name(card: reference.Card) -> str:
    return text.clip(f"{card.title} · {card.kind}", 100)


def _meant(book: reference.Book, typed: str) -> list[reference.Card]:
    """By a suggestion's value or name, or else by its own name."""
    exact = [card for card in book.cards if typed in (card.id, _name(card))]
    return exact or [card for _, card in reference.named([book], typed)]
