"""Wording what a game owes: its posts, turn DMs and reminders. One that is out of date is dropped."""

import asyncio
from dataclasses import replace

from bot.feature import Feature, composes
from bot.panels import pages, panel, posts, text
from bot.panels.screen import Screen
from bot.store import timers
from bot.store.records import Owed, Seat, Table
from bot.tables import reminders, seeing


class Messages(Feature):
    @composes("opening")
    async def _opening(self, table: Table, owed: Owed) -> Screen:
        game = await self.db.read(seeing.game_for, table, None)
        return await asyncio.to_thread(posts.opening, table, game.setup)

    @composes("post")
    async def _post(self, table: Table, owed: Owed) -> Screen:
        posted = await self.db.read(seeing.posting, table.id, owed.payload)
        pings = [user_id for user_id in owed.payload["pings"] if seeing.waits_for(table, user_id)]
        return await posts.post(posted, pings, owed.payload["silent"])

    @composes("notice")
    async def _notice(self, table: Table, owed: Owed) -> Screen:
        ping = owed.payload.get("ping")
        return Screen([text.say(owed.payload["text"], text.names(table))], pings=[ping] if ping else [])

    @composes("turn")
    async def _turn(self, table: Table, owed: Owed) -> Screen | None:
        seen = await self.db.read(seeing.sight, table.id, owed.user_id or 0)
        if seen.seat is None or not _still_called(seen.seat, owed):
            return None
        return replace(await panel.panel(seen, seen.seat), silent=owed.payload["silent"])

    @composes("hand")
    async def _new_hand(self, table: Table, owed: Owed) -> Screen | None:
        seen = await self.db.read(seeing.sight, table.id, owed.user_id or 0)
        if seen.seat is None or table.status != "running" or table.posted_round != owed.payload["round"]:
            return None
        return replace(await panel.panel(replace(seen, news=[]), seen.seat, picture=_hand(seen)), silent=True)

    @composes("watch")
    async def _for_spectator(self, table: Table, owed: Owed) -> Screen | None:
        if table.posted_round != owed.payload["round"] or bool(table.ended_at) != owed.payload["last"]:
            return None
        seen = await self.db.read(seeing.sight, table.id, owed.user_id or 0, public=True)
        return replace(pages.status(seen) if seen.person.text_only else await pages.board(seen), silent=True)

    @composes("reminder")
    async def _reminder(self, table: Table, owed: Owed) -> Screen | None:
        said = owed.payload
        seat = table.seat_of(said["user"])
        if seat is None or table.paused or not _still_called(seat, owed):
            return None
        deadline = await self.db.read(timers.get, table.id, reminders.DEADLINE, seat.number)
        due_at = deadline.due_at if deadline else None
        return posts.reminder(table, said["user"], owed.user_id is not None, due_at, said["by"], said["last"])

    @composes("closed dms")
    async def _closed_dms(self, table: Table, owed: Owed) -> Screen:
        return posts.closed_dms(table, owed.payload["user"])

    @composes("trouble")
    async def _trouble(self, table: Table, owed: Owed) -> Screen | None:
        return posts.trouble(table) if table.trouble else None


def _still_called(seat: Seat, owed: Owed) -> bool:
    return seat.waiting_since is not None and seat.called_move == owed.payload["call"]


def _hand(seen: seeing.Sight) -> str:
    return "" if seen.person.text_only else "hand"
