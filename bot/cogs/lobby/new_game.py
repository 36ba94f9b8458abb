"""`/game new`, and the lobby's buttons and menus."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

import rules
from bot.cogs.base import IN_GAME_GROUP, BaseCog, Choices, handles
from bot.cogs.lobby import option_arguments
from bot.cogs.lobby.format_suggestions import format_choices
from bot.cogs.lobby.game_arguments import GAMES
from bot.delivery import sending
from bot.interactions.replies import ReplyMode
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.lobby import lobby_message
from bot.store.records import Table
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.errors import Refusal
from bot.tables.lobby import formats, lobbies
from bot.tables.transaction import GameTransaction
from rules import computer
from rules.core.formats import Format

_SEAT_STEPS: dict[str, Callable[[GameTransaction, Caller, rules.Packs], None]] = {
    "join": lobbies.join,
    "add": lobbies.add_computer,
    "start": lobbies.start_now,
}


class NewGame(BaseCog):
    async def _typed_so_far(self, interaction: discord.Interaction) -> option_arguments.Typed:
        """What an unfinished `/game new` has, with its format filling the gaps."""
        filled = interaction.namespace
        with suppress(Refusal):
            if format := await self._format_for(interaction.guild_id, filled.format, filled.game):
                return option_arguments.Typed(
                    filled.game or format.game, filled.players or format.players, format.options
                )
        return option_arguments.Typed(filled.game, filled.players, {})

    async def _format_for(self, guild_id: int | None, named: str | None, game: str | None) -> Format | None:
        if named:
            return await self.db.read(formats.find, guild_id, named)
        return await self.db.read(server_rules.default_format, guild_id, game)

    async def _option_values(self, interaction: discord.Interaction, typed: str) -> Choices:
        name = option_arguments.focused(interaction)
        return option_arguments.suggest_values(await self._typed_so_far(interaction), name, typed)

    @app_commands.command(description="Open a lobby for a new game", extras=IN_GAME_GROUP)
    @app_commands.describe(
        game="What to play",
        format="A saved way to play; it names the game too",
        players="Seats in all, yours and the computers' included",
        computers="Seats for computer players",
        level="How well the computers play",
        options="Any other options, as name=value name=value",
        name="A name for the game",
        by_invitation="Only those whom you invite can join",
    )
    @app_commands.choices(game=GAMES)
    @option_arguments.added(before="level", suggest=_option_values)
    async def new(
        self,
        interaction: discord.Interaction,
        /,
        game: str | None = None,
        format: str | None = None,
        players: int | None = None,
        computers: int = 0,
        level: str = "normal",
        options: str = "",
        name: str = "",
        by_invitation: bool = False,
        **named: str | None,
    ) -> None:
        async def open_it(request: Request) -> None:
            found = await self._format_for(request.guild_id, format, game)
            to_play = game or (found.game if found else None)
            if to_play is None:
                raise Refusal("Say what to play: fill in the command's game or its format.")
            wanted = option_arguments.parsed(options) | {
                option: option_arguments.value_of(to_play, option, typed)
                for option, typed in named.items()
                if typed
            }
            arguments = (to_play, players, computers, wanted, self.tables.packs, level.strip().lower())
            try:
                draft = await asyncio.to_thread(lobbies.draft, request.caller, *arguments, found)
            except rules.SetupError:
                if format or not found:
                    raise
                # What was asked for comes before the server's default.
                draft = await asyncio.to_thread(lobbies.draft, request.caller, *arguments)
            (await self.db.read(server_rules.default_pace, request.guild_id)).apply(draft)
            draft.name, draft.access = text.tidy_name(name), "invited" if by_invitation else "open"
            draft.named_by = request.user_id if draft.name else 0
            limits.check_table_name(draft.name)
            await self._open_lobby(request, draft)

        await self.services.responder.answer_command(interaction, open_it, acknowledge=False)

    async def _open_lobby(self, request: Request, draft: Table) -> None:
        """Answer with a public lobby. Whatever can be refused in private is, before acknowledging."""
        home_id = await self.channel_for_new_game(request)
        await request.reply.acknowledge(ReplyMode.PUBLIC)
        table = await self.tables.open(draft, request.guild_id or 0, home_id, request.channel_id or 0)
        message_id = await request.reply.show(await self._screen(table))
        await self.tables.move(table.id, lobbies.set_message, message_id, self.tables.packs)
        if len(table.seats) == table.players and not request.reply.acknowledgement_failed:
            await request.reply.show(await self._current(table.id))

    @new.autocomplete("format")
    async def _formats(self, interaction: discord.Interaction, typed: str) -> Choices:
        available, game = (
            await self.db.read(formats.available, interaction.guild_id),
            interaction.namespace.game,
        )
        return format_choices([format for format in available.all if game in (None, format.game)], typed)

    @new.autocomplete("options")
    async def _any_option(self, interaction: discord.Interaction, typed: str) -> Choices:
        return option_arguments.suggest_pairs(await self._typed_so_far(interaction), typed)

    @new.autocomplete("level")
    async def _levels(self, interaction: discord.Interaction, typed: str) -> Choices:
        game = (await self._typed_so_far(interaction)).game
        levels = computer.levels(game) if game in rules.GAMES else ("normal", "random")
        return [app_commands.Choice(name=level, value=level) for level in levels if typed.lower() in level]

    @handles(lobby_message.SEAT)
    async def _seat(self, request: Request, game_id: int, verb: str) -> Screen | None:
        change, caller, packs = self.tables.move, request.caller, self.tables.packs
        if verb in ("leave", "remove"):
            await change(game_id, lobbies.leave if verb == "leave" else lobbies.remove_computer, caller)
            return await self._current(game_id)
        self.thread_channel(request)
        try:
            await change(game_id, _SEAT_STEPS[verb], caller, packs)
        except lobbies.WouldBeSolo:
            await request.reply.show_privately(lobby_message.solo_question(await self.tables.table(game_id)))
            return None
        return await self._current(game_id)

    @handles(lobby_message.START_SOLO)
    async def _start_solo(self, request: Request, game_id: int) -> Screen:
        self.thread_channel(request)
        await self.tables.move(game_id, lobbies.start_solo, request.caller, self.tables.packs)
        await self.services.sender.flush(game_id)
        table = await self.tables.table(game_id)
        if table.trouble:
            return await self._screen(table)
        return Screen([f"Your solo game has begun: {text.game_link(table)}"])

    @handles(lobby_message.OPTION)
    async def _option(self, request: Request, game_id: int, name: str) -> Screen:
        return await self._set_options(request, game_id, {name: request.chosen[0]})

    @handles(lobby_message.SWITCHES)
    async def _switches(self, request: Request, game_id: int) -> Screen:
        switches = lobby_message.switches(await self.tables.table(game_id))
        wanted = {option.name: "on" if option.name in request.chosen else "off" for option in switches}
        return await self._set_options(request, game_id, wanted)

    @handles(lobby_message.PLAYERS)
    async def _players(self, request: Request, game_id: int) -> Screen:
        arguments = (request.caller, int(request.chosen[0]), self.tables.packs)
        return await self._from_menu(
            request, game_id, self.tables.change(game_id, lobbies.set_players, *arguments)
        )

    @handles(lobby_message.FORMAT)
    async def _format(self, request: Request, game_id: int) -> Screen:
        (value,), caller = request.chosen, request.caller

        def choose(tx: GameTransaction) -> None:
            format: Format | None = None
            if value == lobby_message.SAME_FORMAT:
                format = tx.table.format
            elif value != lobby_message.NO_FORMAT:
                format = formats.find(tx.db, tx.table.guild_id, value.removeprefix(lobby_message.NAMED))
            lobbies.set_format(tx, caller, format, self.tables.packs)

        return await self._from_menu(request, game_id, self.tables.change(game_id, choose))

    @handles(lobby_message.SET_ASIDE)
    async def _set_aside(self, request: Request, game_id: int) -> Screen:
        """The new lobby is a new message, since only one thread can hang from each."""
        home_id, packs = self.thread_channel(request), self.tables.packs
        draft = await self.tables.change(game_id, lobbies.set_aside, request.caller, packs)
        table = await self.tables.open(draft, request.guild_id or 0, home_id, request.channel_id or 0)
        screen = await self._screen(table)
        try:
            message = await request.interaction.followup.send(
                **sending.new_message(replace(screen, silent=True)), wait=True
            )
        except sending.UNREACHABLE:
            return screen
        await self.tables.change(table.id, lobbies.set_message, message.id, packs, wait=True)
        return await self._current(game_id)

    @handles(lobby_message.HOUSE_RULE)
    async def _house_rule(self, request: Request, game_id: int) -> Screen:
        name, _, value = request.chosen[0].partition("=")
        await self.tables.change(game_id, lobbies.set_house_rule, request.caller, name, value)
        return await self._current(game_id)

    @handles(lobby_message.ROLE)
    async def _role(self, request: Request, game_id: int) -> Screen:
        (value,) = request.chosen
        role = None if value == lobby_message.DEAL else int(value)
        await self.tables.change(game_id, lobbies.take_role, request.caller, role, self.tables.packs)
        return await self._current(game_id)

    async def _set_options(self, request: Request, game_id: int, wanted: dict[str, str]) -> Screen:
        change = self.tables.change(game_id, lobbies.set_options, request.caller, wanted, self.tables.packs)
        return await self._from_menu(request, game_id, change)

    async def _from_menu(self, request: Request, game_id: int, change: Awaitable[None]) -> Screen:
        try:
            await change
        except (Refusal, rules.SetupError):
            # Otherwise their client would go on showing the refused choice.
            await request.reply.show(await self._current(game_id))
            raise
        return await self._current(game_id)

    async def _current(self, game_id: int) -> Screen:
        await self.services.sender.flush(game_id)
        return await self._screen(await self.tables.table(game_id))

    async def _screen(self, table: Table) -> Screen:
        offered = await self.db.read(formats.for_lobby, table)
        return await asyncio.to_thread(lobby_message.screen, table, self.tables.packs, offered)
