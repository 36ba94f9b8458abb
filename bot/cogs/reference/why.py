"""`/why`."""

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, Choices, answers, handles, in_a_game
from bot.cogs.reference import reference_books
from bot.cogs.reference.lookups import Lookups
from bot.cogs.reference.reference_books import SearchScope, read
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.reference import why
from bot.store.records import Table
from bot.tables import queries
from bot.tables.errors import Refusal
from rules import reference
from rules.core.names import best_matches, fold
from rules.reference.intents import Reading, actions_of, read_intent, reason_against


class Why(BaseCog):
    @app_commands.command(name="why", description="Why can't I do that now?")
    @app_commands.describe(name="An action, a space or a card, in your own words")
    @in_a_game
    @answers
    async def why_(self, request: Request, name: str, game: str | None = None) -> Screen:
        return await self._explain(request, await self.find_table(request, game, to_move=True), name)

    @why_.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        try:
            table = await self.table_being_typed(interaction, to_move=True)
            book = (await reference_books.named_book(self, str(table.id))).book
        except (Refusal, rules.RulesError):
            return []
        return (await read(_suggestions, book, typed))[:25]

    @handles(why.ASK)
    async def _picked(self, request: Request, game_id: int) -> Screen:
        return await self._explain(request, await self.tables.table(game_id), request.chosen[0])

    async def _explain(self, request: Request, table: Table, typed: str) -> Screen:
        named_book = await reference_books.named_book(self, str(table.id))
        reading = await read(_meant, named_book.book, typed)
        if reading is None or reading.unread:
            lookups = self.client.get_cog(Lookups.__cog_name__)
            assert isinstance(lookups, Lookups)
            answer = await lookups.answer(request, SearchScope([named_book]), typed)
            return why.handed_over(table, named_book, answer, reading)
        seat_view = await self.db.read(queries.seated_view_for, table.id, request.user_id)
        assert seat_view.seat is not None
        if seat_view.table.status != "running":
            raise Refusal("That game is over.")
        if seat_view.table.paused:
            raise Refusal("That game is paused, so nobody can move.")
        if seat_view.seat.computer:
            raise Refusal("A computer is standing in for you. /game return gives you your seat back.")
        if reading.candidates:
            return why.which(table, reading)
        refusal = reason_against(seat_view.game, seat_view.seat.number, reading)
        return why.verdict(seat_view.table, named_book, reading, refusal)


def _name(reading: Reading) -> str:
    return text.clip(f"{reading.title} · {'action' if reading.action else reading.cards[0].kind}", 100)


def _everything(book: reference.Book) -> list[Reading]:
    return [*map(Reading, actions_of(book)), *(Reading(cards=(card,)) for card in book.cards)]


def _meant(book: reference.Book, typed: str) -> Reading | None:
    """By a suggestion's name, or else by its value or in the player's own words."""
    return next((each for each in _everything(book) if _name(each) == typed), None) or read_intent(
        book, typed
    )


def _suggestions(book: reference.Book, typed: str) -> Choices:
    """Enter takes the first, so that must be the words as typed."""
    question = text.tidy_name(typed).strip()
    if text.length(question) > 100:
        return []
    listed, own = _everything(book), []
    if fold(question):
        actions = best_matches(question, ((action.title, action) for action in actions_of(book)))
        cards = [card for _, card in reference.named([book], question)]
        listed = [*map(Reading, actions), *(Reading(cards=(card,)) for card in cards)]
        own = [app_commands.Choice(name=question, value=question)]
    return [*own, *(app_commands.Choice(name=_name(each), value=each.code) for each in listed)]
