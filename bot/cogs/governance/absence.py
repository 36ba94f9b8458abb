"""Absent players: nudges, stand-ins, substitutes, resigning and coming back."""

import discord
from discord import app_commands

from bot.cogs.base import IN_GAME_GROUP, BaseCog, Choices, answers, handles, in_a_game, in_any_game
from bot.cogs.game.moves import my_panel
from bot.interactions.request import Request, caller_of
from bot.panels.game import tools
from bot.panels.game import votes as ballots
from bot.panels.kit.screen import Screen, note
from bot.tables.errors import Refusal
from bot.tables.governance import absence
from bot.tables.play import option_matching, reminders


class Absence(BaseCog):
    @app_commands.command(description="Remind whoever the game is waiting for")
    @in_any_game
    @answers
    async def nudge(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        outcomes = await self.tables.change(table.id, reminders.nudge, request.caller)
        return note("\n".join(outcomes), request.seat_names)

    @app_commands.command(
        name="stand-in", description="Have a computer play a seat for now", extras=IN_GAME_GROUP
    )
    @app_commands.describe(player="Whose seat, if not yours")
    @in_any_game
    @answers
    async def stand_in(
        self, request: Request, player: discord.User | None = None, game: str | None = None
    ) -> Screen:
        table = await self.find_table(request, game, page="status")
        user_id = (player or request.interaction.user).id
        return ballots.outcome(
            table, await self.tables.change(table.id, absence.ask_stand_in, request.caller, user_id)
        )

    @app_commands.command(name="return", description="Take your seat back", extras=IN_GAME_GROUP)
    @in_a_game
    @answers
    async def return_(self, request: Request, game: str | None = None) -> Screen:
        return await self._come_back(request, (await self.find_table(request, game)).id)

    @handles(tools.RETURN)
    async def _come_back(self, request: Request, game_id: int) -> Screen:
        vote = await self.tables.change(game_id, absence.come_back, request.caller)
        if vote is None:
            return await my_panel(self, request, game_id)
        return ballots.outcome(await self.tables.table(game_id), vote)

    @app_commands.command(description="Offer a seat to a substitute", extras=IN_GAME_GROUP)
    @app_commands.describe(substitute="Who would take it", seat="Whose seat, if not yours")
    @in_any_game
    @answers
    async def replace(
        self,
        request: Request,
        substitute: discord.User,
        seat: str = "",
        game: str | None = None,
    ) -> Screen:
        table = await self.find_table(request, game, page="status")
        if substitute.bot:
            raise Refusal("A substitute must be a person. For a computer, use /game stand-in.")
        number = option_matching.seat(table, seat, request.user_id)
        vote = await self.tables.change(
            table.id, absence.ask_substitute, request.caller, number, caller_of(substitute)
        )
        return (
            note("I have offered them the seat, at the table.")
            if vote.state == "passed"
            else ballots.outcome(table, vote)
        )

    @replace.autocomplete("seat")
    async def _seats(self, interaction: discord.Interaction, so_far: str) -> Choices:
        try:
            table = await self.table_being_typed(interaction)
        except Refusal:
            return []
        fitting = [seat for seat in table.seats if so_far.casefold() in seat.name.casefold()]
        return [
            app_commands.Choice(name=option_matching.seat_suggestion(seat), value=f"seat {seat.number + 1}")
            for seat in fitting
        ]

    @app_commands.command(description="Leave a game; a computer takes the seat", extras=IN_GAME_GROUP)
    @app_commands.describe(player="For a moderator: whom to take out")
    @in_any_game
    @answers
    async def resign(
        self, request: Request, player: discord.User | None = None, game: str | None = None
    ) -> Screen:
        table = await self.find_table(request, game, page="status")
        user_id = (player or request.interaction.user).id
        await self.tables.change(table.id, absence.check_resignation, request.caller, user_id)
        return ballots.resign_question(table, user_id)

    @handles(ballots.RESIGN)
    async def _resign(self, request: Request, game_id: int, user_id: int) -> Screen:
        await self.tables.change(game_id, absence.resign, request.caller, user_id)
        return ballots.outcome(await self.tables.table(game_id), None)
