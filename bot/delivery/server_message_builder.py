"""Building the screen of each kind of server message, from what is stored when the message is sent."""

from functools import singledispatchmethod

import discord

import rules
from bot.delivery import server_access, tournament_messages
from bot.panels.community import results_feed as feed_screens
from bot.panels.community import seat_pings as ping_screens
from bot.panels.community import server_notices
from bot.panels.game import team_threads
from bot.panels.kit.screen import Screen, note
from bot.panels.lobby import queue_pages
from bot.panels.referee import reports as report_pages
from bot.store import games, reports, server_messages, server_settings
from bot.store.records import Table
from bot.store.sqlite.database import Database
from bot.tables.community import results_feed, seat_pings
from bot.workers.drawing import DrawingPool


class ServerMessageBuilder:
    def __init__(
        self, client: discord.Client, db: Database, packs: rules.Packs, drawing: DrawingPool
    ) -> None:
        self._client = client
        self._db = db
        self._packs = packs
        self._drawing = drawing

    @singledispatchmethod
    async def build(
        self, message: server_messages.ServerMessage, guild_id: int, to: int | None
    ) -> Screen | None:
        """`to` is the reader of a DM. None means that the message is out of date, and is dropped."""
        raise NotImplementedError(message.kind)

    # The server

    @build.register
    async def _notice(self, message: server_messages.ServerNotice, guild_id: int, to: int | None) -> Screen:
        return note(message.text)

    @build.register
    async def _channel_trouble(
        self, message: server_messages.ChannelTrouble, guild_id: int, to: int
    ) -> Screen:
        return server_notices.channel_trouble(self._server_name(guild_id), message)

    @build.register
    async def _setting_trouble(
        self, message: server_messages.SettingTrouble, guild_id: int, to: int
    ) -> Screen:
        return server_notices.setting_trouble(self._server_name(guild_id), message)

    @build.register
    async def _game_result(
        self, message: server_messages.GameResult, guild_id: int, to: None
    ) -> Screen | None:
        game = await self._db.read(results_feed.finished, guild_id, message.game)
        if game is None or await self._is_private(game.table):
            return None
        return feed_screens.result(game)

    async def _is_private(self, table: Table) -> bool:
        """Not a game of an event or of a game channel, since an organiser chose where those are played."""
        settings = await self._db.read(server_settings.get, table.guild_id)
        guild = self._client.get_guild(table.guild_id)
        if guild is None or table.tournament_id is not None or table.home_id in settings.game_channels:
            return False
        return server_access.is_hidden_from_readers(guild, table.home_id, settings.results_channel or 0)

    @build.register
    async def _seat_ping(self, message: server_messages.SeatPing, guild_id: int, to: None) -> Screen | None:
        wanted = await self._db.read(seat_pings.still_wanted, guild_id, message)
        return ping_screens.ping(wanted) if wanted else None

    def _server_name(self, guild_id: int) -> str:
        guild = self._client.get_guild(guild_id)
        return guild.name if guild and guild.name else "your server"

    # Finding a game

    @build.register
    async def _queue_left(self, message: server_messages.QueueLeft, guild_id: int, to: int | None) -> Screen:
        return queue_pages.entry_ended(message, in_dm=to is not None)

    # Events

    @build.register
    async def _of_tournament(
        self, message: tournament_messages.AnyKind, guild_id: int, to: int | None
    ) -> Screen | None:
        return await tournament_messages.build(self._db, self._drawing, message)

    # Referees

    @build.register
    async def _report_filed(
        self, message: server_messages.ReportFiled, guild_id: int, to: None
    ) -> Screen | None:
        table = await self._db.read(games.get, message.game)
        report = await self._db.read(reports.get, message.game, message.number)
        if table is None or report is None:
            return None
        guild = self._client.get_guild(guild_id)
        if guild is None or not message.pings:
            return report_pages.call(table, report, [], [])
        role = guild.get_role((await self._db.read(server_settings.get, guild_id)).referee_role or 0)
        is_heard = role and server_access.can_ping(guild, role.id, table.home_id)
        # Nothing says who has Manage Server, but the owner always does.
        owner = [guild.owner_id] if guild.owner_id and not is_heard else []
        return report_pages.call(table, report, [role.id] if role else [], owner)

    @build.register
    async def _report_closed(
        self, message: server_messages.ReportClosed, guild_id: int, to: int
    ) -> Screen | None:
        table = await self._db.read(games.get, message.game)
        report = await self._db.read(reports.get, message.game, message.number)
        return report_pages.closed(table, report) if table and report else None

    @build.register
    async def _result_changed(
        self, message: server_messages.ResultChanged, guild_id: int, to: None
    ) -> Screen | None:
        table = await self._db.read(games.get, message.game)
        if table is None or await self._is_private(table):
            return None
        return feed_screens.changed(table, message.news)

    @build.register
    async def _team_thread(
        self, message: server_messages.TeamThreadUpdate, guild_id: int, to: None
    ) -> Screen | None:
        table = await self._db.read(games.get, message.game)
        return team_threads.greeting(table, message.team) if table and table.status == "running" else None
