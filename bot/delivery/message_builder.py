"""Building the screen of each kind of outbox message, from the game as it stands when the message is sent."""

import asyncio
from dataclasses import replace
from functools import singledispatchmethod

import rules
from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.upload_limits import UploadLimits
from bot.panels.after import recap, replay, review
from bot.panels.game import notices, pages, panel, posts
from bot.panels.game import votes as ballots
from bot.panels.kit import alerts
from bot.panels.kit.screen import GOLD, Screen
from bot.panels.lobby import invitation_messages, lobby_message, organised_lobby, rematch_message
from bot.panels.reference import key
from bot.store import messages, people, results, votes
from bot.store.records import Seat, Table
from bot.store.sqlite.database import Database
from bot.tables import queries
from bot.tables.community.quiet_hours import is_quiet_or_away
from bot.tables.governance.votes import for_panel
from bot.tables.history import exports, replays
from bot.tables.lobby import formats, guest_list, rematch
from bot.tables.play import clocks
from bot.workers.drawing import DrawingPool
from bot.workers.recap import RecapDrawing


class MessageBuilder:
    def __init__(
        self,
        db: Database,
        packs: rules.Packs,
        drawing: DrawingPool,
        recap_drawing: RecapDrawing,
        upload_limits: UploadLimits,
        emojis: ApplicationEmojis,
    ) -> None:
        self._emojis = emojis
        self._db = db
        self._upload_limits = upload_limits
        self._packs = packs
        self._drawing = drawing
        self._recap_drawing = recap_drawing

    @singledispatchmethod
    async def build(self, message: messages.OutboxMessage, table: Table, to: int | None) -> Screen | None:
        """`to` is the reader of a DM. None means that the message is out of date, and is dropped."""
        raise NotImplementedError(message.kind)

    # During a game

    @build.register
    async def _opening(self, message: messages.Opening, table: Table, to: None) -> Screen:
        game = await self._db.read(queries.game_for, table, None)
        return await asyncio.to_thread(posts.opening, table, game.view(None))

    @build.register
    async def _post(self, message: messages.Post, table: Table, to: None) -> Screen:
        posted = await self._db.read(queries.post_view, table.id, message)
        pings, held = (
            [user_id for user_id in named if queries.waits_for(table, user_id)]
            for named in (message.pings, message.held)
        )
        drawing = None if self._upload_limits.applies(table.guild_id) else self._drawing
        return await posts.post(drawing, posted, pings, held, message.silent)

    @build.register
    async def _notice(self, message: messages.Notice, table: Table, to: int | None) -> Screen:
        return notices.notice(table, message, in_dm=to is not None)

    @build.register
    async def _ballot(self, message: messages.Ballot, table: Table, to: int | None) -> Screen | None:
        vote = await self._db.read(votes.get, table.id, message.vote)
        if vote is None or (to is not None and vote.state != "open"):
            return None
        if message.edits:
            return ballots.ballot(table, vote, in_dm=bool(message.edits_dm))
        return ballots.new_ballot(table, vote, message, in_dm=to is not None)

    @build.register
    async def _your_turn(self, message: messages.YourTurn, table: Table, to: int) -> Screen | None:
        seat_view = await self._db.read(queries.view_for, table.id, to)
        if seat_view.seat is None or not _still_called(seat_view.seat, message.call):
            return None
        alert = alerts.your_move(table, seat_view.game.view(None), [seat_view.seat])
        vote = await self._db.read(for_panel, seat_view.table, to)
        icons = self._emojis.icons(table.game)
        screen = await panel.panel(self._drawing, icons, seat_view, seat_view.seat, alert=alert, vote=vote)
        return replace(screen, silent=message.silent)

    @build.register
    async def _new_hand(self, message: messages.NewHand, table: Table, to: int) -> Screen | None:
        seat_view = await self._db.read(queries.view_for, table.id, to)
        if seat_view.seat is None or table.status != "running" or table.posted_round != message.round:
            return None
        return panel.new_hand(self._emojis.icons(table.game), seat_view)

    @build.register
    async def _reminder(self, message: messages.Reminder, table: Table, to: int | None) -> Screen | None:
        seat = table.seat_of(message.user)
        if seat is None or table.paused or not _still_called(seat, message.call):
            return None
        due_at = await self._db.read(clocks.due, table.id, seat.number)
        public = (await self._db.read(queries.game_for, table, None)).view(None)
        return notices.reminder(table, public, seat, message, to is not None, due_at)

    @build.register
    async def _low_bank(self, message: messages.LowBank, table: Table, to: int | None) -> Screen | None:
        seat = table.seat_of(message.user)
        if seat is None or not _still_called(seat, message.call):
            return None
        due_at = await self._db.read(clocks.due, table.id, seat.number)
        return notices.low_bank(table, message.user, to is not None, due_at) if due_at else None

    @build.register
    async def _still_stood_in(
        self, message: messages.StillStoodIn, table: Table, to: int | None
    ) -> Screen | None:
        seat = table.seat_of(message.user)
        if seat is None or not seat.computer or table.status != "running":
            return None
        return notices.still_stood_in(table, message, in_dm=to is not None)

    @build.register
    async def _spectator_board(
        self, message: messages.SpectatorBoard, table: Table, to: int
    ) -> Screen | None:
        if table.posted_round != message.round or bool(table.ended_at) != message.last:
            return None
        public = await self._db.read(queries.view_for, table.id, to, public=True)
        screen = pages.status(public) if public.person.text_only else await pages.board(self._drawing, public)
        return replace(screen, silent=True)

    @build.register
    async def _stood_in(self, message: messages.StoodIn, table: Table, to: int) -> Screen | None:
        seat = table.seat_of(to)
        return notices.stood_in(table) if seat and seat.computer and table.status == "running" else None

    @build.register
    async def _dms_closed(self, message: messages.DmsClosed, table: Table, to: None) -> Screen | None:
        person = await self._db.read(people.get, message.user)
        return notices.closed_dms(table, message.user) if person.dm_closed else None

    @build.register
    async def _thread_trouble(self, message: messages.ThreadTrouble, table: Table, to: int) -> Screen | None:
        return notices.thread_trouble(table) if table.trouble else None

    @build.register
    async def _erasure_warning(self, message: messages.ErasureWarning, table: Table, to: int) -> Screen:
        return notices.erasure_warning(table, message)

    # After a game

    @build.register
    async def _last_post(self, message: messages.LastPost, table: Table, to: None) -> Screen:
        posted = await self._db.read(queries.post_view, table.id, message)
        blocks = [*await posts.turn_blocks(self._drawing, posted, posts.MOST_STORY), "-# The final position"]
        return Screen([*blocks, key.buttons(table.game, *blocks)], GOLD, silent=True)

    @build.register
    async def _recap(self, message: messages.Recap, table: Table, to: None) -> Screen:
        game = await self._db.read(replays.recap, table.id)
        seal = await self._db.read(exports.seal, table.id)
        return await asyncio.to_thread(recap.recap, game, await self._recap_drawing.charts(game), seal)

    @build.register
    async def _game_over(self, message: messages.GameOver, table: Table, to: int) -> Screen:
        seats = await self._db.read(results.to_show, table.id)
        return replace(recap.over(table, to, seats), silent=message.silent)

    @build.register
    async def _abandoned(self, message: messages.Abandoned, table: Table, to: None) -> Screen:
        seats = await self._db.read(results.to_show, table.id)
        return recap.abandoned(table, await self._db.read(exports.seal, table.id), seats)

    @build.register
    async def _animation(self, message: messages.Animation, table: Table, to: None) -> Screen:
        return replay.animation(table, await self._recap_drawing.animation(table))

    @build.register
    async def _review_ended(self, message: messages.ReviewEnded, table: Table, to: None) -> Screen:
        return review.ended(table, message)

    # Lobbies

    @build.register
    async def _lobby_update(self, message: messages.LobbyUpdate, table: Table, to: None) -> Screen | None:
        if not message.edits:
            return None
        offered = await self._db.read(formats.for_lobby, table)
        return await asyncio.to_thread(lobby_message.screen, table, self._packs, offered)

    @build.register
    async def _lobby_post(self, message: messages.LobbyPost, table: Table, to: None) -> Screen:
        lobby = await asyncio.to_thread(lobby_message.screen, table, self._packs)
        called = [guest.user_id for guest in guest_list.held(table)]
        if table.status == "running":
            called = table.people
        persons = [await self._db.read(people.get, user_id) for user_id in called]
        awake = [person.user_id for person in persons if not is_quiet_or_away(person, table.created_at)]
        # An invitation must reach everyone. A game that has begun will call each player in their turn.
        pings = awake if awake and table.status == "running" else called
        return organised_lobby.with_pings(lobby, table, pings, silent=not awake)

    @build.register
    async def _invited(self, message: messages.Invited, table: Table, to: None) -> Screen | None:
        return invitation_messages.invitation(table, message.user, message.by)

    @build.register
    async def _kicked(self, message: messages.Kicked, table: Table, to: None) -> Screen:
        return invitation_messages.kicked(table, message.user)

    @build.register
    async def _seat_unfilled(self, message: messages.SeatUnfilled, table: Table, to: None) -> Screen | None:
        return invitation_messages.seat_unfilled(table, message.users)

    @build.register
    async def _lobby_expired(self, message: messages.LobbyExpired, table: Table, to: None) -> Screen:
        return invitation_messages.lobby_expired(table)

    @build.register
    async def _rematch_offer(self, message: messages.RematchOffer, table: Table, to: None) -> Screen | None:
        new = await self._db.read(rematch.existing, table.id)
        if new is None:
            return None
        offered = await self._db.read(formats.for_lobby, new)
        return await asyncio.to_thread(rematch_message.offer, table, new, self._packs, offered)


def _still_called(seat: Seat, call: int) -> bool:
    return seat.waiting_since is not None and seat.called_move == call
