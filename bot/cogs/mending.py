"""Mending a game: undo, nudges, absent players, pausing and giving up."""

import discord
from discord import app_commands

from bot.cogs._turns import my_panel
from bot.delivery import homes
from bot.feature import Choices, Feature, answers, composes, handles, in_a_game, who
from bot.panels import panel, posts, text
from bot.panels import votes as ballots
from bot.panels.screen import Screen, note
from bot.store import votes as stored_votes
from bot.store.records import Owed, Table
from bot.tables import absence, pausing, play, reminders, takebacks, typed, votes
from bot.tables.errors import Refusal

GAME = {"group": "game"}


def _hours(counts: tuple[int, ...]) -> list[app_commands.Choice[int]]:
    return [app_commands.Choice(name=text.hours(count) if count else "None", value=count) for count in counts]


class Undoing(Feature):
    @app_commands.command(description="Take back your last pick; if it is too late, ask the table")
    @in_a_game
    @answers
    async def undo(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, then="panel")
        if await self.tables.change(table.id, play.undo, who(interaction)):
            return await my_panel(self, interaction, table.id)
        return await self._offer_vote(interaction, table.id)

    @handles(ballots.ASK_UNDO)
    async def _ask(self, interaction: discord.Interaction, game_id: int, last_move: int) -> Screen:
        vote = await self.tables.move(game_id, takebacks.ask, who(interaction), last_move)
        if vote is None:
            return await self._offer_vote(interaction, game_id)
        return ballots.outcome(await self.tables.table(game_id), vote)

    @handles(ballots.OFFER_UNDO)
    async def _offer_vote(self, interaction: discord.Interaction, game_id: int) -> Screen:
        return ballots.undo_question(*await self.tables.change(game_id, takebacks.preview, who(interaction)))


class Absence(Feature):
    @app_commands.command(description="Remind whoever the game is waiting for")
    @in_a_game
    @answers
    async def nudge(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, then="status")
        return note("\n".join(await self.tables.change(table.id, reminders.nudge, who(interaction))))

    @app_commands.command(name="stand-in", description="Have a computer play a seat for now", extras=GAME)
    @app_commands.describe(player="Whose seat, if not yours")
    @in_a_game
    @answers
    async def stand_in(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> Screen:
        table = await self.find(interaction, game, then="status")
        user_id = (player or interaction.user).id
        return ballots.outcome(
            table, await self.tables.change(table.id, absence.ask_stand_in, who(interaction), user_id)
        )

    @app_commands.command(name="return", description="Take your seat back", extras=GAME)
    @in_a_game
    @answers
    async def return_(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await self._come_back(interaction, (await self.find(interaction, game)).id)

    @handles(panel.RETURN)
    async def _come_back(self, interaction: discord.Interaction, game_id: int) -> Screen:
        vote = await self.tables.change(game_id, absence.come_back, who(interaction))
        if vote is None:
            return await my_panel(self, interaction, game_id)
        return ballots.outcome(await self.tables.table(game_id), vote)

    @app_commands.command(description="Offer a seat to a substitute", extras=GAME)
    @app_commands.describe(substitute="Who would take it", seat="Whose seat, if not yours")
    @in_a_game
    @answers
    async def replace(
        self,
        interaction: discord.Interaction,
        substitute: discord.User,
        seat: str = "",
        game: str | None = None,
    ) -> Screen:
        table = await self.find(interaction, game, then="status")
        if substitute.bot:
            raise Refusal("A substitute must be a person. For a computer, use /game stand-in.")
        number = typed.seat(table, seat, interaction.user.id)
        vote = await self.tables.change(
            table.id, absence.ask_substitute, who(interaction), number, substitute.id
        )
        return (
            note("I have offered them the seat, at the table.")
            if vote.state == "passed"
            else ballots.outcome(table, vote)
        )

    @replace.autocomplete("seat")
    async def _seats(self, interaction: discord.Interaction, so_far: str) -> Choices:
        try:
            table = await self.find(interaction, interaction.namespace.game)
        except Refusal:
            return []
        fitting = [seat for seat in table.seats if so_far.casefold() in seat.name.casefold()]
        return [app_commands.Choice(name=seat.name, value=f"seat {seat.number + 1}") for seat in fitting]

    @app_commands.command(description="Leave a game; a computer takes the seat", extras=GAME)
    @app_commands.describe(player="For a moderator: whom to take out")
    @in_a_game
    @answers
    async def resign(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> Screen:
        table = await self.find(interaction, game, then="status")
        user_id = (player or interaction.user).id
        await self.tables.change(table.id, absence.check_resignation, who(interaction), user_id)
        return ballots.resign_question(table, user_id)

    @handles(ballots.RESIGN)
    async def _resign(self, interaction: discord.Interaction, game_id: int, user_id: int) -> Screen:
        await self.tables.change(game_id, absence.resign, who(interaction), user_id)
        return ballots.outcome(await self.tables.table(game_id), None)

    @composes("stood in")
    async def _stood_in(self, table: Table, owed: Owed) -> Screen | None:
        seat = table.seat_of(owed.user_id)
        return posts.stood_in(table) if seat and seat.computer and table.status == "running" else None


class WholeGame(Feature):
    @app_commands.command(description="Ask to pause a game", extras=GAME)
    @in_a_game
    @answers
    async def pause(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, then="status")
        return ballots.outcome(table, await self.tables.change(table.id, pausing.ask_pause, who(interaction)))

    @app_commands.command(description="Start a paused game again", extras=GAME)
    @in_a_game
    @answers
    async def resume(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, then="status")
        await self.tables.change(table.id, pausing.resume, who(interaction))
        return ballots.outcome(table, None)

    @app_commands.command(description="Ask to change the reminders or the turn deadline", extras=GAME)
    @app_commands.describe(
        reminders="The wait before the first reminder", deadline="Then a computer stands in"
    )
    @app_commands.choices(
        reminders=_hours(reminders.REMINDER_HOURS), deadline=_hours(reminders.DEADLINE_HOURS)
    )
    @in_a_game
    @answers
    async def pace(
        self,
        interaction: discord.Interaction,
        reminders: int | None = None,
        deadline: int | None = None,
        game: str | None = None,
    ) -> Screen:
        table = await self.find(interaction, game, then="status")
        vote = await self.tables.change(table.id, pausing.ask_pace, who(interaction), reminders, deadline)
        return ballots.outcome(table, vote)

    @app_commands.command(description="Ask to end a game with no winner", extras=GAME)
    @in_a_game
    @answers
    async def abandon(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, then="status")
        if await self.tables.change(table.id, pausing.decides_alone, who(interaction)):
            return ballots.abandon_question(table)
        return await self._abandon(interaction, table.id)

    @handles(ballots.ABANDON)
    async def _abandon(self, interaction: discord.Interaction, game_id: int) -> Screen:
        vote = await self.tables.change(game_id, pausing.ask_abandon, who(interaction))
        return ballots.outcome(await self.tables.table(game_id), vote)

    @app_commands.command(description="Give a game whose thread is broken a new one here", extras=GAME)
    @in_a_game
    @answers
    async def move(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        table = await self.find(interaction, game, then="status")
        home_id = homes.home_for(interaction)
        await self.tables.change(table.id, pausing.move_home, who(interaction), home_id)
        await self.bot.courier.flush(table.id)
        return Screen([f"The game goes on here: {text.game_link(await self.tables.table(table.id))}"])

    @handles(ballots.CAST)
    async def _cast(
        self, interaction: discord.Interaction, game_id: int, vote_id: int, answer: str
    ) -> Screen:
        if answer == "overrule":
            vote = await self.tables.change(game_id, votes.overrule, who(interaction), vote_id)
        else:
            vote = await self.tables.change(
                game_id, absence.answer, who(interaction), vote_id, answer == "yes"
            )
        return ballots.ballot(await self.tables.table(game_id), vote)

    @composes("vote")
    async def _ballot(self, table: Table, owed: Owed) -> Screen | None:
        vote = await self.db.read(stored_votes.get, table.id, owed.payload["vote"])
        return ballots.ballot(table, vote) if vote else None
