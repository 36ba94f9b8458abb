"""The messages that end a game, and the rematch."""

import asyncio
from dataclasses import replace

import discord

from bot.cogs import _studio
from bot.delivery import homes
from bot.feature import Feature, composes, handles, who
from bot.panels import lobby as lobby_panel
from bot.panels import posts, recap
from bot.panels import rematch as rematch_panel
from bot.panels.screen import GOLD, Screen
from bot.store import results
from bot.store.records import Owed, Table
from bot.tables import exporting, lobby, ratings, rematch, replaying, seeing
from bot.tables.errors import Refusal
from bot.tables.sitting import Sitting


class Ending(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._one_rematch = asyncio.Lock()
        self.tables.when_over += [ratings.record, _owe_recap]

    @composes("ending")
    async def _last_turn(self, table: Table, owed: Owed) -> Screen:
        posted = await self.db.read(seeing.posting, table.id, owed.payload)
        blocks = [*await posts.turn_told(posted, posts.MOST_STORY), "-# The final position"]
        return Screen(blocks, GOLD, silent=True)

    @composes("recap")
    async def _recap(self, table: Table, owed: Owed) -> Screen:
        told = await self.db.read(replaying.recap, table.id)
        seal = await self.db.read(exporting.seal, table.id)
        return await asyncio.to_thread(recap.recap, told, await _studio.recap_pictures(told), seal)

    @composes("over")
    async def _result_by_dm(self, table: Table, owed: Owed) -> Screen:
        seats = await self.db.read(results.of_game, table.id)
        own = next((seat for seat in seats if seat.user_id == owed.user_id), None)
        return replace(recap.over(table, owed.user_id or 0, own), silent=owed.payload["silent"])

    @composes("abandoned")
    async def _abandoned(self, table: Table, owed: Owed) -> Screen:
        return recap.abandoned(table, await self.db.read(exporting.seal, table.id))

    @handles(recap.REMATCH)
    async def _rematch(self, interaction: discord.Interaction, game_id: int) -> None:
        old, asker, packs = await self.tables.table(game_id), who(interaction), self.tables.packs
        rematch.require_player(old, asker)
        home_id = homes.home_for(interaction)
        async with self._one_rematch:
            if offered := await self.db.read(rematch.existing, game_id):
                where = "Its lobby is in this thread." if offered.status == "lobby" else "It has begun."
                raise Refusal(f"There is already a rematch: game #{offered.id}. {where}")
            draft = await asyncio.to_thread(rematch.draft, old, asker, packs)
            new = await self.tables.open(draft, old.guild_id, home_id, interaction.channel_id or 0)
            await self.tables.move(new.id, lobby.shown, None, packs)
            await self.bot.courier.flush(new.id)
            await self.tables.change(game_id, rematch.offer, new.id)

    @composes("rematch")
    async def _offer(self, table: Table, owed: Owed) -> Screen | None:
        new = await self.db.read(rematch.existing, table.id)
        return await self._lobby(table, new.id, held=True) if new else None

    @handles(rematch_panel.ANSWER)
    async def _answer(self, interaction: discord.Interaction, old_id: int, new_id: int, verb: str) -> Screen:
        old, new = await self.tables.table(old_id), await self.tables.table(new_id)
        asker, message_id = who(interaction), interaction.message.id if interaction.message else None
        if new.status != "lobby":
            return await self._lobby(old, new_id, held=False)
        if asker.id not in rematch.players(old):
            raise Refusal("These seats are held for the last game's players, until one opens the lobby.")
        if verb == "in":
            homes.home_for(interaction)
            await self.tables.move(new_id, rematch.accept, asker, message_id, self.tables.packs)
            await self.bot.courier.flush(new_id)
        else:
            await self.tables.change(new_id, rematch.release, asker, message_id, verb == "out")
        return await self._lobby(old, new_id, held=verb == "in")

    async def _lobby(self, old: Table, new_id: int, held: bool) -> Screen:
        new = await self.tables.table(new_id)
        if held and new.status == "lobby" and rematch.awaited(old, new):
            return await asyncio.to_thread(rematch_panel.held_lobby, old, new, self.tables.packs)
        return await asyncio.to_thread(lobby_panel.screen, new, self.tables.packs)


def _owe_recap(sitting: Sitting) -> None:
    if sitting.table.status == "finished":
        sitting.owe("recap")
