"""Making a team's private thread, and keeping its members the same as the team's players."""

import contextlib

import discord

from bot.delivery import retries, sending, threads
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.panels.kit import text
from bot.panels.kit.screen import Screen, note
from bot.store import games, team_threads
from bot.store.records import Table
from bot.store.server_messages import TeamThreadUpdate
from bot.store.team_threads import TeamThread
from bot.tables.governance.team_threads import announce_trouble
from bot.tables.service import Tables

NEEDS_PERMISSION = "A moderator must give me Create Private Threads in the game's channel."
NEEDS_TEXT_CHANNEL = "Only an ordinary text channel can hold private threads, and this game is not in one."
LEFT_BEHIND = "I could not take a former player out of this thread, so the team has a new one. Talk there."


def obstacle(client: discord.Client, table: Table) -> str:
    """What is known to stand in the way, if anything."""
    parent = client.get_channel(table.home_id)
    if not isinstance(parent, discord.TextChannel) or parent.is_news():
        return NEEDS_TEXT_CHANNEL if parent else ""
    return "" if parent.permissions_for(parent.guild.me).create_private_threads else NEEDS_PERMISSION


async def update(
    client: discord.Client, tables: Tables, message: TeamThreadUpdate, greeting: Screen, nonce: str
) -> None:
    """It raises only what is worth another try. The table is told of any other failure."""
    table = await tables.db.read(games.get, message.game)
    stored = await tables.db.read(team_threads.of_game, message.game)
    thread = next((one for one in stored if one.team == message.team), None)
    if table is None or thread is None:
        return
    try:
        trouble = await _Update(client, tables, table, thread).run(greeting, nonce)
    except discord.HTTPException as error:
        if kind_of(error) in retries.PASSING:
            raise
        trouble = retries.TROUBLES.get(kind_of(error), NEEDS_PERMISSION)
    if trouble:
        await tables.change(table.id, announce_trouble, thread.team, trouble)


class _Update:
    """Each step is stored as it is made, so that a second try carries on from there."""

    def __init__(self, client: discord.Client, tables: Tables, table: Table, stored: TeamThread) -> None:
        self._client = client
        self._db = tables.db
        self._table = table
        self._stored = stored
        self._players = {user_id for seat in stored.seats if (user_id := table.seats[seat].user_id)}

    async def run(self, greeting: Screen, nonce: str) -> str:
        """Returns the trouble, if any."""
        thread = await self._existing()
        if thread and not await self._take_out_former_players(thread):
            with contextlib.suppress(discord.HTTPException):
                await sending.send(thread, note(LEFT_BEHIND), f"{nonce}-old")
            thread = None
        if thread is None:
            if not self._players:
                return ""
            thread = await self._make()
            if thread is None:
                return NEEDS_TEXT_CHANNEL
        if not self._stored.greeted:
            await sending.send(thread, greeting, nonce)
            self._stored.greeted = True
            await self._save()
        return await self._add_players(thread)

    async def _existing(self) -> discord.Thread | None:
        stored = self._stored
        if stored.thread_id is None or stored.home_id != self._table.home_id:
            return None
        try:
            thread = await self._client.fetch_channel(stored.thread_id)
        except discord.NotFound:
            return None
        assert isinstance(thread, discord.Thread)
        return await thread.edit(archived=False) if thread.archived else thread

    async def _take_out_former_players(self, thread: discord.Thread) -> bool:
        stored = self._stored
        if stored.size > len(stored.members):
            return False
        for user_id in sorted(stored.members - self._players):
            try:
                await thread.remove_user(discord.Object(user_id))
            except discord.HTTPException as error:
                if kind_of(error) in retries.PASSING:
                    raise
                if not isinstance(error, discord.NotFound):
                    return False
            stored.members.remove(user_id)
            await self._save()
        return True

    async def _make(self) -> discord.Thread | None:
        table, stored = self._table, self._stored
        parent = self._client.get_channel(table.home_id) or await self._client.fetch_channel(table.home_id)
        if not isinstance(parent, discord.TextChannel) or parent.is_news():
            return None
        thread = await parent.create_thread(
            name=text.clip(f"{text.short_title(table)} · {stored.team}", 100),
            type=discord.ChannelType.private_thread,
            invitable=False,
            auto_archive_duration=threads.A_WEEK,
        )
        stored.home_id, stored.thread_id, stored.greeted, stored.members = parent.id, thread.id, False, set()
        await self._save()
        return thread

    async def _add_players(self, thread: discord.Thread) -> str:
        trouble = ""
        # Those who were added before too, as they may have left it by mistake.
        for user_id in sorted(self._players):
            try:
                await thread.add_user(discord.Object(user_id))
            except discord.HTTPException as error:
                if kind_of(error) in (*retries.PASSING, ErrorKind.LOCKED):
                    raise
                trouble = (
                    "Discord would not let me add one of its players, who may be unable to see the channel."
                )
            else:
                self._stored.members.add(user_id)
                await self._save()
        return trouble

    async def _save(self) -> None:
        self._stored.size = len(self._stored.members)
        await self._db.write(team_threads.put, self._stored)
