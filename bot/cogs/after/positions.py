"""Taking a position out of a replay: *Share this position* and *Play from here*."""

import asyncio

import discord

from bot.cogs.base import BaseCog, handles
from bot.delivery import server_access
from bot.interactions.request import Request
from bot.ops.rate_limits import CommandRate
from bot.panels.after import from_position as screens
from bot.panels.after import replay
from bot.panels.kit.screen import Screen
from bot.store.records import Table
from bot.tables import limits
from bot.tables.errors import Refusal
from bot.tables.history import from_position, replays
from rules import computer


class Positions(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._shares = CommandRate(limits.SHARES_A_MINUTE)

    @handles(replay.SHARE)
    async def _share(self, request: Request, game_id: int, move: int, shown: str) -> None:
        step = await self.db.read(replays.step_after, game_id, move, replay.seat_shown(shown))
        if request.guild_id is not None:
            _require_same_readers(request, step.table)
            _require_may_post(request.interaction)
        if not self._shares.allows(request.user_id):
            raise Refusal(f"You can share {limits.SHARES_A_MINUTE} positions a minute. Wait a moment.")
        screen = await replay.shared(self.services.drawing, step, shown, request.caller.name)
        if not await request.reply.show_to_all(screen):
            raise Refusal("Discord would not take the post. Try again in a minute.")

    @handles(replay.PLAY_FROM)
    async def _offer(self, request: Request, game_id: int, move: int, seat: int, level: str) -> Screen:
        start = await self.db.read(from_position.position, game_id, move, None)
        table = start.table
        if not 0 <= seat < table.players:
            own = table.seat_of(request.user_id)
            seat = own.number if own else start.view.waiting[0]
        return screens.choices(start, seat, level if level in computer.levels(table.game) else table.level)

    @handles(screens.SEAT)
    async def _seat(self, request: Request, game_id: int, move: int, level: str) -> Screen:
        return await self._offer(request, game_id, move, int(request.chosen[0]), level)

    @handles(screens.LEVEL)
    async def _level(self, request: Request, game_id: int, move: int, seat: int) -> Screen:
        return await self._offer(request, game_id, move, seat, request.chosen[0])

    @handles(screens.BEGIN)
    async def _begin(self, request: Request, game_id: int, move: int, seat: int, level: str) -> Screen:
        start = await self.db.read(from_position.position, game_id, move, seat)
        home_id = await self.channel_for_new_game(request)
        _require_same_readers(request, start.table)
        draft = await asyncio.to_thread(from_position.draft, start, request.caller, seat, level)
        new_id = await self.tables.change_server(
            request.guild_id or 0, from_position.begin, draft, home_id, request.channel_id or 0
        )
        await self.services.sender.flush(new_id)
        return screens.begun(start, await self.tables.table(new_id))


def _require_same_readers(request: Request, table: Table) -> None:
    """A game's position is shown only to those who could have read its thread."""
    guild, here = request.interaction.guild, request.interaction.channel
    if guild is None or guild.id != table.guild_id:
        raise Refusal("That game belongs to another server. Open its replay there, in its thread.")
    channel_id = here.parent_id if isinstance(here, discord.Thread) else request.channel_id or 0
    if server_access.is_hidden_from_readers(guild, table.home_id, channel_id):
        raise Refusal(
            "That game is in a private channel, which some who read this one cannot see. "
            "Open its replay in its own thread."
        )


def _require_may_post(interaction: discord.Interaction) -> None:
    allowed, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (allowed.send_messages_in_threads if in_thread else allowed.send_messages):
        raise Refusal("You cannot post here, so I will not post for you. Open the replay where you can.")
