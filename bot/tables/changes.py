"""What every change to a game goes through, inside its transaction."""

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

import rules
from bot.store.records import Table
from bot.tables.community import seat_pings
from bot.tables.governance import ballots, team_threads, votes
from bot.tables.play import turn_flow
from bot.tables.server_transaction import ServerTransaction
from bot.tables.transaction import GameTransaction, load_table

T = TypeVar("T")

Listener = Callable[[GameTransaction], None]


def on_server(
    db: Connection, guild_id: int, now: float, on_game_over: Sequence[Listener], packs: rules.Packs
) -> ServerTransaction:
    return ServerTransaction(db, guild_id, now, packs, partial(_apply_within, on_game_over))


def apply(
    db: Connection,
    game_id: int,
    now: float,
    work: Callable[[GameTransaction], T],
    on_game_over: Sequence[Listener],
    packs: rules.Packs | None = None,
) -> tuple[GameTransaction, T]:
    """Run `work`, advance play, keep the ballots true, and store the result."""
    table = load_table(db, game_id)
    server = on_server(db, table.guild_id, now, on_game_over, packs or rules.Packs())
    return _apply_to(server, table, work, on_game_over)


def _apply_within(
    on_game_over: Sequence[Listener],
    server: ServerTransaction,
    game_id: int,
    work: Callable[[GameTransaction], T],
) -> tuple[GameTransaction, T]:
    return _apply_to(server, load_table(server.db, game_id), work, on_game_over)


def _apply_to(
    server: ServerTransaction,
    table: Table,
    work: Callable[[GameTransaction], T],
    on_game_over: Sequence[Listener],
) -> tuple[GameTransaction, T]:
    tx = server.under_way[table.id] = GameTransaction(server.db, table, server.now, server)
    try:
        return tx, _run(tx, work, on_game_over)
    finally:
        del server.under_way[table.id]


def _run(tx: GameTransaction, work: Callable[[GameTransaction], T], on_game_over: Sequence[Listener]) -> T:
    table = tx.table
    was_over, posted, thread_id = table.ended_at is not None, table.posted_event, table.thread_id
    teams_were = team_threads.inputs(table)
    result = work(tx)
    if team_threads.inputs(table) != teams_were:
        team_threads.update(tx)
    if thread_id is not None and table.thread_id != thread_id:
        votes.repost_ballots(tx, thread_id)
    if tx.needs_advance and table.status == "running":
        turn_flow.advance(tx)
    ended = not was_over and table.ended_at is not None
    # Not after every pick: a ballot that lapsed would show a turn that has not been posted yet.
    if ended or tx.announced or table.posted_event != posted:
        votes.lapse_outdated(tx)
    # Every change of a seat's holder is announced.
    if table.status == "lobby" or tx.announced:
        seat_pings.note_open_seats(tx)
    if table.trouble:
        ballots.send_all_by_dm(tx)
    if ended and table.started_at is not None:
        for listener in on_game_over:
            tx.save_so_far()
            listener(tx)
    tx.save()
    return result
