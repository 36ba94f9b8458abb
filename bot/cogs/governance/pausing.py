"""Commands about the whole game: pausing, resuming, its pace, abandoning it, and moving its thread."""

from discord import app_commands

from bot.cogs.base import IN_GAME_GROUP, BaseCog, answers, handles, in_any_game
from bot.delivery import threads
from bot.interactions.request import Request
from bot.panels.game import votes as ballots
from bot.panels.kit import text
from bot.panels.kit.screen import Screen, note
from bot.tables.governance import pausing
from bot.tables.pace import BANKS, Pace
from bot.tables.play import reminders


def _hours(counts: tuple[int, ...]) -> list[app_commands.Choice[int]]:
    return [app_commands.Choice(name=text.hours(count) if count else "None", value=count) for count in counts]


_BANKS = [
    app_commands.Choice(name=Pace(0, 0, hours, increment).describe_bank() if hours else "None", value=hours)
    for hours, increment in ((0, 0), *BANKS)
]


class Pausing(BaseCog):
    @app_commands.command(description="Ask to pause a game", extras=IN_GAME_GROUP)
    @in_any_game
    @answers
    async def pause(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        return ballots.outcome(table, await self.tables.change(table.id, pausing.ask_pause, request.caller))

    @app_commands.command(description="Start a paused game again", extras=IN_GAME_GROUP)
    @in_any_game
    @answers
    async def resume(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        await self.tables.change(table.id, pausing.resume, request.caller)
        return ballots.outcome(table, None)

    @app_commands.command(
        description="Ask to change the reminders, turn deadline or time bank", extras=IN_GAME_GROUP
    )
    @app_commands.describe(
        reminders="The wait before the first reminder",
        deadline="Then a computer stands in",
        bank="Each player's time for the whole game",
    )
    @app_commands.choices(
        reminders=_hours(reminders.REMINDER_HOURS),
        deadline=_hours(reminders.DEADLINE_HOURS),
        bank=_BANKS,
    )
    @in_any_game
    @answers
    async def pace(
        self,
        request: Request,
        reminders: int | None = None,
        deadline: int | None = None,
        game: str | None = None,
        bank: int | None = None,
    ) -> Screen:
        table = await self.find_table(request, game, page="status")
        chosen = None if bank is None else (bank, dict(BANKS).get(bank, 0))
        vote = await self.tables.change(
            table.id, pausing.ask_pace, request.caller, reminders, deadline, chosen
        )
        return ballots.outcome(table, vote)

    @app_commands.command(description="Ask to end a game with no winner", extras=IN_GAME_GROUP)
    @in_any_game
    @answers
    async def abandon(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        if await self.tables.change(table.id, pausing.decides_alone, request.caller):
            return ballots.abandon_question(table)
        return await self._abandon(request, table.id)

    @handles(ballots.ABANDON)
    async def _abandon(self, request: Request, game_id: int) -> Screen:
        vote = await self.tables.change(game_id, pausing.ask_abandon, request.caller)
        return ballots.outcome(await self.tables.table(game_id), vote)

    @app_commands.command(
        description="Give a game whose thread is broken a new one here", extras=IN_GAME_GROUP
    )
    @in_any_game
    @answers
    async def move(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        # Within its server a broken game may go anywhere, as its own channel may be the only one for games.
        same_server = request.guild_id == table.guild_id
        home_id = self.thread_channel(request) if same_server else await self.channel_for_new_game(request)
        is_broken = not request.caller.moderates(table) and await threads.is_broken(self.client, table)
        await self.tables.change(table.id, pausing.move_thread, request.caller, home_id, is_broken)
        await self.services.sender.flush(table.id)
        table = await self.tables.table(table.id)
        if table.trouble:
            return note(f"I cannot post the game here either. {table.trouble} Try another channel.")
        return Screen([f"The game goes on here: {text.game_link(table)}"])
