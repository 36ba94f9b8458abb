"""What the cogs that make moves share."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, Choices
from bot.interactions.request import Request
from bot.panels.game import panel
from bot.panels.game import votes as ballots
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.store import games, typed_commands
from bot.store.errors import StoreError
from bot.store.records import Table, Vote
from bot.tables import queries
from bot.tables.errors import Refusal, WouldLapse
from bot.tables.governance import votes
from bot.tables.play import option_matching, picks, repeats
from bot.tables.queries import SeatView
from bot.tables.transaction import GameTransaction


class _PanelData(NamedTuple):
    seat_view: SeatView
    next_game: Table | None
    vote: Vote | None


async def my_panel(
    cog: BaseCog,
    request: Request,
    game_id: int,
    notice: str = "",
    picture: str = "",
    page: int = 0,
) -> Screen:
    read = await cog.db.read(_read_panel, game_id, request.user_id, request.channel_id)
    return await _panel(cog, read, notice, picture, page)


async def after_move(cog: BaseCog, request: Request, game_id: int, notice: str = "") -> Screen:
    """The panel; but in a DM, where a new turn has just got a new panel, only a pointer to that."""
    read = await cog.db.read(_read_panel, game_id, request.user_id, request.channel_id)
    seat_view, seat = read.seat_view, read.seat_view.seat
    assert seat is not None
    called_again = seat.waiting_since is not None and seat.last_move <= seat.called_move and not seat.held
    if called_again and seat_view.person.takes_dms and request.reply.clicked_dm:
        return panel.superseded(seat_view, await cog.db.read(games.next_waiting, request.user_id, game_id))
    return await _panel(cog, read, notice)


def _read_panel(db: Connection, game_id: int, user_id: int, channel_id: int | None) -> _PanelData:
    """Once this game needs nothing of the player, their panel offers the next that does."""
    seat_view = queries.seated_view_for(db, game_id, user_id, channel_id)
    seat = seat_view.seat
    assert seat is not None
    is_asked = seat_view.decision is not None and seat_view.decision.blocking and not seat.held
    next_game = None if is_asked else games.next_waiting(db, user_id, game_id)
    return _PanelData(seat_view, next_game, votes.for_panel(db, seat_view.table, user_id))


async def _panel(cog: BaseCog, read: _PanelData, notice: str, picture: str = "", page: int = 0) -> Screen:
    seat_view, next_game, vote = read
    seat = seat_view.seat
    assert seat is not None
    icons = cog.services.emojis.icons(seat_view.table.game)
    return await panel.panel(
        cog.services.drawing, icons, seat_view, seat, notice, picture, page, next_game=next_game, vote=vote
    )


async def run_plan(
    cog: BaseCog,
    request: Request,
    game: str | None,
    plan: Callable[[Sequence[str]], picks.Plan],
    remarks: Sequence[str] = (),
) -> Screen:
    """Make a slash command's picks. `plan` is given the seats' names, which labels may hold."""
    table = await table_for_command(cog, request, game, to_move=True)
    names = request.seat_names = text.names(table)
    caller = request.caller

    def make_picks(tx: GameTransaction) -> bool:
        picks.command(tx, caller, plan(names))
        return True

    try:
        notice = await make_once(cog, request, table.id, make_picks)
    except WouldLapse as warned:
        return ballots.lapse_warning(table, request.user_id, warned)
    return await after_move(cog, request, table.id, notice or "".join(f"⚠️ {remark}" for remark in remarks))


async def table_for_command(cog: BaseCog, request: Request, game: str | None, to_move: bool = False) -> Table:
    """`find_table`; but a retry that names no game means the one in which it was first made."""
    if not game and (retried := await cog.db.read(repeats.game_being_retried, _attempt(request))):
        here = await cog.db.read(games.in_thread, request.channel_id or 0)
        game = None if here else str(retried)
    return await cog.find_table(request, game, to_move=to_move)


async def make_once(
    cog: BaseCog, request: Request, game_id: int, work: Callable[[GameTransaction], bool]
) -> str | None:
    """Make a typed move, unless it is a retry. Returns a notice for the panel; None if `work` did nothing."""
    notice = ""
    try:
        command = await cog.tables.move(game_id, repeats.once, _attempt(request), work)
    except repeats.Overtaken as overtaken:
        return f"⚠️ {overtaken}"
    except repeats.Repeated as repeated:
        command, notice = repeated.original, f"⚠️ {repeated}"
    if command is None:
        return None

    async def mark_answered() -> None:
        # The move is made and shown. At worst, the same move must be typed twice.
        with suppress(StoreError):
            await cog.db.write(typed_commands.mark_answered, command)

    request.on_answered = mark_answered
    return notice


def _attempt(request: Request) -> repeats.Attempt:
    acknowledged = not request.reply.acknowledgement_failed
    return repeats.Attempt(request.user_id, request.fingerprint, request.received_at, acknowledged)


async def suggest(
    cog: BaseCog,
    interaction: discord.Interaction,
    so_far: str,
    offer: Callable[[SeatView, int], list[rules.Option]],
) -> Choices:
    """Autocomplete from what `offer` gives the caller's seat; nothing if they have no decision."""
    try:
        table = await cog.table_being_typed(interaction, to_move=True)
        seat_view = await cog.db.read(queries.seated_view_for, table.id, interaction.user.id)
        # Wording a pick can mean trying it, which is too slow for the event loop.
        return await asyncio.to_thread(_suggestions, seat_view, so_far, offer)
    except (Refusal, rules.RulesError):
        return []


def _suggestions(
    seat_view: SeatView, so_far: str, offer: Callable[[SeatView, int], list[rules.Option]]
) -> Choices:
    options = offer(seat_view, seat_view.decision.seat) if seat_view.decision else []
    names = text.names(seat_view.table)
    return [
        app_commands.Choice(name=text.clip(option_matching.suggestion(option, names), 100), value=option.id)
        for option in option_matching.suggest(so_far, options, names)[:25]
    ]
