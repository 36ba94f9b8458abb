"""The *Rematch* button, and the buttons of its lobby."""

import asyncio

from bot.cogs.base import BaseCog, handles
from bot.interactions.request import Request
from bot.panels.after import recap
from bot.panels.kit.screen import Screen
from bot.panels.lobby import rematch_message
from bot.store import results
from bot.store.records import Table
from bot.tables.errors import Refusal
from bot.tables.lobby import formats, lobbies, rematch


class Rematch(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._one_rematch = asyncio.Lock()

    @handles(recap.REMATCH)
    async def _rematch(self, request: Request, game_id: int) -> None:
        old, caller, packs = await self.tables.table(game_id), request.caller, self.tables.packs
        rematch.require_player(old, caller)
        home_id = await self.channel_for_new_game(request)
        async with self._one_rematch:
            if offered := await self.db.read(rematch.existing, game_id):
                where = "Its lobby is in this thread." if offered.status == "lobby" else "It has begun."
                raise Refusal(f"There is already a rematch: game #{offered.id}. {where}")
            ending = await self.db.read(results.ending, game_id)
            draft = await asyncio.to_thread(rematch.draft, old, ending, caller, packs)
            new = await self.tables.open(draft, old.guild_id, home_id, request.channel_id or 0)
            await self.tables.move(new.id, lobbies.set_message, None, packs)
            await self.services.sender.flush(new.id)
            await self.tables.change(game_id, rematch.offer, new.id)

    @handles(rematch_message.ANSWER)
    async def _answer(self, request: Request, old_id: int, new_id: int, verb: str) -> Screen:
        old, new = await self.tables.table(old_id), await self.tables.table(new_id)
        caller = request.caller
        message_id = request.interaction.message.id if request.interaction.message else None
        if new.status != "lobby":
            return await self._lobby(old, new_id, held=False)
        if caller.id not in rematch.players(old):
            raise Refusal("These seats are held for the last game's players, until one opens the lobby.")
        if verb == "in":
            self.thread_channel(request)
            await self.tables.move(new_id, rematch.accept, old, caller, message_id, self.tables.packs)
            await self.services.sender.flush(new_id)
        else:
            await self.tables.change(new_id, rematch.open_to_all, old, caller, message_id, verb == "out")
        return await self._lobby(old, new_id, held=verb == "in")

    async def _lobby(self, old: Table, new_id: int, held: bool) -> Screen:
        new = await self.tables.table(new_id)
        offered = await self.db.read(formats.for_lobby, new)
        return await asyncio.to_thread(rematch_message.screen, old, new, self.tables.packs, held, offered)
