"""*Play from here*: a new game against computers that begins at a step of another's replay."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import games, results
from bot.store.records import NOTICE, Origin, Seat, Table
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.errors import Refusal
from bot.tables.history import replays
from bot.tables.lobby import lobbies
from bot.tables.play import clocks
from bot.tables.server_transaction import ServerTransaction
from bot.tables.transaction import GameTransaction, load_table
from rules import computer
from rules.core.redeal import redeal

UNRATED = "it began from another game's position"


class Position(NamedTuple):
    table: Table
    origin: Origin
    view: rules.View
    """All that the new game is made from: a seat's once the game is over, and until then the public one."""


class Draft(NamedTuple):
    table: Table
    game: rules.Game


def position(db: Connection, game_id: int, move: int, seat: int | None) -> Position:
    table = load_table(db, game_id)
    if table.status == "running" and clocks.is_strict(table):
        kind = "part of an event" if table.tournament_id else "rated"
        raise Refusal(
            f"That game is {kind} and is still being played, so computers playing on from it would be "
            "coaching. Ask when it is over. Until then, its players can plan their own moves with /try."
        )
    found = replays.snapshots(db, table)
    index = replays.index_after(found, move)
    # The new game shows every hand at its end, so even the asker's own cards would reach their opponents.
    seen_by = seat if table.ended_at else None
    view = replays.view_at(db, found[index], seen_by)
    if view is None:
        raise Refusal("This version of Turnpost cannot read that position. Try another step.")
    if not view.waiting:
        raise Refusal("The game is over at that step. Go back to an earlier one.")
    return Position(table, Origin(game_id, index + 1, move, found[index].round, seen_by), view)


def draft(start: Position, caller: Caller, seat: int, level: str) -> Draft:
    """Dealt, but not yet stored or given a place."""
    old, setup = start.table, start.view.setup
    computer.player(old.game, level)
    table = Table(0, old.game, old.players, dict(setup.options), caller.id, 0, 0, 0, created_at=0)
    table.level, table.rated, table.access, table.format_json = level, False, "invited", old.format_json
    table.seed, table.origin = lobbies.new_seed(), start.origin
    for number in range(old.players):
        table.seats.append(
            Seat(number, caller.id, caller.name, caller.handle)
            if number == seat
            else Seat(number, None, lobbies.computer_name(table), computer=level)
        )
    return Draft(table, redeal(rules.engine(old.game), start.view, table.seed))


def begin(tx: ServerTransaction, made: Draft, home_id: int, channel_id: int) -> int:
    """Returns the new game's id."""
    table = replace(
        made.table, guild_id=tx.guild_id, home_id=home_id, lobby_channel_id=channel_id, created_at=tx.now
    )
    if twin := _just_begun(tx, table):
        return twin.id
    limits.check_new_game(tx.db, table)
    server_rules.default_pace(tx.db, tx.guild_id).apply(table)
    games.create(tx.db, table)
    tx.change(table.id, _begin, made.game)
    return table.id


def _just_begun(tx: ServerTransaction, table: Table) -> Table | None:
    """A doubled press must not make two games."""

    def terms(one: Table) -> tuple[object, ...]:
        return one.origin, one.level, one.home_id, [seat.user_id for seat in one.seats]

    for newest in games.of_user(tx.db, table.host_id, limit=1):
        if terms(newest) == terms(table) and all(seat.acted_at is None for seat in newest.seats):
            return newest
    return None


def _begin(tx: GameTransaction, game: rules.Game) -> None:
    table = tx.table
    results.put_ending(tx.db, results.Ending(table.id, UNRATED))
    tx.log(rules.Event(NOTICE, replays.origin_words(table)))
    lobbies.after_creation(tx)
    lobbies.begin(tx, game)
