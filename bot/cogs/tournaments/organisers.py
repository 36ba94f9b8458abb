"""The commands and buttons of an event that only an organiser can use."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, answers, handles
from bot.cogs.lobby import game_arguments, option_arguments
from bot.cogs.tournaments.arguments import IN_EVENT_GROUP, find_event, in_an_event
from bot.delivery import threads
from bot.interactions.replies import ReplyMode
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.tournaments import answers as screens
from bot.panels.tournaments import standings
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.errors import Refusal, literal
from bot.tables.governance import pausing
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tags import time_tag
from bot.tables.tournaments import creation, lookup, organising, overview
from rules.core.text import counted

P = ParamSpec("P")
T = TypeVar("T")

ANSWER_WAIT = 5.0
"""Seconds for which an answer waits for the event to go on, as by making its tables."""

_GAMES = [choice for choice in game_arguments.GAMES if not rules.engine(choice.value).cooperative]
_SYSTEMS = [
    app_commands.Choice(name="League: all rounds are drawn in advance", value="league"),
    app_commands.Choice(name="Swiss: each round seats those level in points", value="swiss"),
]


class Organisers(BaseCog):
    @app_commands.command(description="Open sign-up for a league or Swiss event", extras=IN_EVENT_GROUP)
    @app_commands.describe(
        name="What to call it",
        players="How many sit at a table",
        rounds="How many rounds, without the cut",
        system="League, unless you choose Swiss",
        side_by_side="Play all of a league's rounds at once",
        cut="How many of the best go on to semi-finals, or straight to a final",
        format="A saved way to play",
        options="Any game options, as name=value name=value",
        pace="The games' reminders and clocks",
        leave_days="Days for which /away stops a player's clock in each game",
        round_days=f"A round's time limit, in days; usually {creation.USUAL_ROUND_DAYS}",
        points="Points by place, such as: 10, 6, 3, 1; bye 4",
        seed="Any text: the same seed and entrants give the same draws",
        most_entrants=f"How many can sign up; at most {limits.ENTRANTS_AN_EVENT}",
    )
    @app_commands.choices(game=_GAMES, system=_SYSTEMS)
    @game_arguments.described
    async def new(
        self,
        interaction: discord.Interaction,
        /,
        name: str,
        game: str,
        players: int,
        rounds: int,
        system: str = "league",
        side_by_side: bool = False,
        cut: int = 0,
        format: str | None = None,
        options: str = "",
        pace: str | None = None,
        leave_days: int | None = None,
        round_days: int = creation.USUAL_ROUND_DAYS,
        points: str = "",
        seed: str = "",
        most_entrants: int = limits.ENTRANTS_AN_EVENT,
    ) -> None:
        async def open_it(request: Request) -> None:
            wanted = creation.Wanted(
                name=text.tidy_name(name),
                game=game,
                players=players,
                rounds=rounds,
                system="swiss" if system == "swiss" else "league",
                side_by_side=side_by_side,
                cut=cut,
                format=format,
                options=option_arguments.parsed(options),
                pace=pace,
                leave_days=leave_days,
                round_days=round_days,
                points=points,
                seed=text.tidy_name(seed),
                most_entrants=most_entrants,
            )
            await self._open(request, wanted)

        await self.services.responder.answer_command(interaction, open_it, acknowledge=False)

    async def _open(self, request: Request, wanted: creation.Wanted) -> None:
        """The public answer becomes the event's message."""
        guild_id = server_rules.require_organiser(request.caller)
        home_id, channel_id = self._place(request)
        is_there = channel_id == request.channel_id
        await request.reply.acknowledge(ReplyMode.PUBLIC if is_there else ReplyMode.PRIVATE)
        format, pace = await self.db.read(creation.format_and_pace, guild_id, wanted)
        draft = await asyncio.to_thread(creation.draft, wanted, format, pace, self.tables.packs)
        change = self.tables.change_server
        tournament_id = await change(guild_id, creation.create, request.caller, draft, home_id, channel_id)
        event = await self.db.read(overview.read, tournament_id)
        elsewhere = Screen([f"The sign-up is in {text.channel(channel_id)}."])
        message_id = await request.reply.show(standings.post(event, None) if is_there else elsewhere)
        await change(guild_id, creation.adopt_message, tournament_id, message_id if is_there else None)

    @app_commands.command(description="Start an event now, and make its first tables", extras=IN_EVENT_GROUP)
    @in_an_event
    @answers
    async def start(self, request: Request, event: str | None = None) -> Screen:
        tournament_id = await self._find(request, event)
        await self._change(request, tournament_id, organising.start)
        return screens.started(await self.db.read(overview.read, tournament_id))

    @app_commands.command(description="Take an entrant out of an event and its games", extras=IN_EVENT_GROUP)
    @app_commands.describe(entrant="Who", undo="Let somebody who was removed sign up again")
    @in_an_event
    @answers
    async def remove(
        self, request: Request, entrant: discord.User, event: str | None = None, undo: bool = False
    ) -> Screen:
        tournament_id, name = await self._find(request, event), literal(text.tidy_name(entrant.display_name))
        await self._change(
            request, tournament_id, organising.readmit if undo else organising.remove, entrant.id
        )
        return await self._done(
            tournament_id, f"{name} can sign up again." if undo else f"{name} is removed."
        )

    @app_commands.command(
        name="end-round", description="End the round now, or move its time limit", extras=IN_EVENT_GROUP
    )
    @app_commands.describe(days="End it this many days from now, whether sooner or later than planned")
    @in_an_event
    @answers
    async def end_round(self, request: Request, event: str | None = None, days: int = 0) -> Screen:
        tournament_id = await self._find(request, event)
        if days:
            ends_at = await self._change(request, tournament_id, organising.end_round, days)
            return await self._done(tournament_id, f"The round now ends {time_tag(ends_at)}.")
        playing = await self.db.read(organising.check_round_end, request.caller, tournament_id, 0)
        found = await self.db.read(overview.read, tournament_id)
        return screens.confirm_round_end(found, len(playing), playing[-1].round)

    @app_commands.command(description="Have a void or abandoned game played again", extras=IN_EVENT_GROUP)
    @app_commands.describe(game="The game's number")
    @in_an_event
    @answers
    async def replay(self, request: Request, game: int, event: str | None = None) -> Screen:
        tournament_id = await self._find(request, event)
        await self._change(request, tournament_id, organising.replay, game)
        return await self._done(tournament_id, "That table is played again, as a new game.")

    @app_commands.command(description="Carry an event on in this channel", extras=IN_EVENT_GROUP)
    @in_an_event
    @answers
    async def move(self, request: Request, event: str | None = None) -> Screen:
        tournament_id = await self._find(request, event)
        home_id, channel_id = self._place(request)
        await self._change(request, tournament_id, organising.move, home_id, channel_id)
        moved = 0
        for table in await self.db.read(organising.running_games, tournament_id):
            with suppress(Refusal):
                if table.guild_id == request.guild_id and await threads.is_broken(self.client, table):
                    await self.tables.change(table.id, pausing.move_thread, request.caller, home_id, True)
                    moved += 1
        broken = f" So are {counted(moved, 'game')} whose threads were broken." if moved > 1 else ""
        broken = " So is a game whose thread was broken." if moved == 1 else broken
        return await self._done(tournament_id, f"Its message and its later tables are now here.{broken}")

    @app_commands.command(description="End an event with no champion", extras=IN_EVENT_GROUP)
    @in_an_event
    @answers
    async def cancel(self, request: Request, event: str | None = None) -> Screen:
        tournament_id = await self._find(request, event)
        await self.db.read(lookup.require_open, tournament_id)
        return screens.confirm_cancel(await self.db.read(overview.read, tournament_id))

    @handles(screens.CANCEL)
    async def _cancel(self, request: Request, tournament_id: int) -> Screen:
        await self._change(request, tournament_id, organising.cancel)
        return await self._done(tournament_id, "It is cancelled.")

    @handles(screens.END_ROUND)
    async def _end_round(self, request: Request, tournament_id: int, round: int) -> Screen:
        await self._change(request, tournament_id, organising.end_round, 0, round)
        return await self._done(tournament_id, "The round is ended, and its games are judged.")

    @handles(screens.KEEP)
    async def _keep(self, request: Request, tournament_id: int) -> Screen:
        return screens.UNCHANGED

    @replay.autocomplete("game")
    async def _replayable(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        try:
            found = await self.db.read(lookup.find, interaction.guild_id or 0, interaction.namespace.event)
        except Refusal:
            return []
        tables = organising.replayable(await self.db.read(overview.read, found.id))
        labels = {
            table.game_id: f"#{table.game_id} · {overview.table_title(table)} · {table.state}"
            for table in tables
        }
        return [
            app_commands.Choice(name=label, value=id_)
            for id_, label in labels.items()
            if id_ and str(typed) in label
        ][:25]

    def _place(self, request: Request) -> tuple[int, int]:
        """The channel for its games' threads, and that for its messages: in a forum, this post."""
        home_id = self.thread_channel(request)
        in_forum = isinstance(self.client.get_channel(home_id), discord.ForumChannel)
        return home_id, (request.channel_id or home_id) if in_forum else home_id

    async def _find(self, request: Request, name: str | None) -> int:
        server_rules.require_organiser(request.caller)
        return (await find_event(self, request, name)).id

    async def _change(
        self,
        request: Request,
        tournament_id: int,
        work: Callable[Concatenate[ServerTransaction, Caller, int, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        guild_id = server_rules.require_organiser(request.caller)
        result = await self.tables.change_server(
            guild_id, work, request.caller, tournament_id, *args, **kwargs
        )
        await self.tables.tournaments.wait(tournament_id, ANSWER_WAIT)
        return result

    async def _done(self, tournament_id: int, words: str) -> Screen:
        return screens.done(await self.db.read(overview.read, tournament_id), words)
