"""Making a table for given people, with no host seated: for an organiser, a queue or an event."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import rules
from bot.store import games, messages, people
from bot.store.records import Seat, Table
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.errors import Refusal, literal
from bot.tables.lobby import invitations, lobbies
from bot.tables.server_transaction import ServerTransaction
from bot.tables.transaction import GameTransaction
from rules.core.formats import Format


def draft(
    game: str,
    players: int | None,
    options: Mapping[str, str],
    packs: rules.Packs,
    format: Format | None = None,
    name: str = "",
) -> Table:
    """An empty table, checked but not stored. Set its pace before it is made."""
    limits.check_table_name(name)
    table = lobbies.draft(Caller(0, ""), game, players, 0, options, packs, format=format)
    return replace(table, seats=[], name=name, organised=True, access="invited")


def start_table(
    tx: ServerTransaction,
    draft: Table,
    players: Sequence[Caller],
    home_id: int,
    channel_id: int | None = None,
    set_order: bool = True,
) -> Table:
    """Begin at once, for people who have already agreed to play and to be sent DMs.

    With `set_order` they play in the order given. The game is announced in `channel_id`, if that is not
    `home_id`, where its thread is made. No limit is checked, so that a round is never left half made: call
    `limits.check_room` when people can still be refused.
    """
    game_id = _store(tx, draft, players, home_id, channel_id, set_order)
    return tx.change(game_id, _seat_and_start, players)


def invite_table(
    tx: ServerTransaction,
    draft: Table,
    players: Sequence[Caller],
    organiser: Caller,
    home_id: int,
    channel_id: int | None = None,
    set_order: bool = True,
) -> Table:
    """As `start_table`, but each is pinged and must accept first. Nobody is sent a DM until then."""
    limits.check_organised_lobby(tx.db, tx.guild_id, organiser.id)
    draft = replace(draft, host_id=organiser.id, named_by=organiser.id if draft.name else 0)
    game_id = _store(tx, draft, players, home_id, channel_id, set_order)
    return tx.change(game_id, _invite, players, organiser)


def _store(
    tx: ServerTransaction,
    draft: Table,
    players: Sequence[Caller],
    home_id: int,
    channel_id: int | None,
    set_order: bool,
) -> int:
    ids = [player.id for player in players]
    if twice := next((player for player in players if ids.count(player.id) > 1), None):
        raise Refusal(f"{literal(twice.name)} is named twice, and can have only one seat.")
    if len(players) != draft.players:
        raise ValueError(f"A table for {draft.players} was given {len(players)} players.")
    if set_order and (engine := rules.engine(draft.game)).cooperative:
        raise Refusal(f"{engine.title} is cooperative, so it has no turn order to set.")
    table = replace(
        draft,
        guild_id=tx.guild_id,
        home_id=home_id,
        lobby_channel_id=channel_id or home_id,
        created_at=tx.now,
        set_order=set_order,
    )
    games.create(tx.db, table)
    return table.id


def _seat_and_start(tx: GameTransaction, players: Sequence[Caller]) -> Table:
    tx.table.seats = [Seat(number, one.id, one.name, one.handle) for number, one in enumerate(players)]
    for player in players:
        people.reopen_dms(tx.db, player.id)
    tx.queue(messages.LobbyPost())
    lobbies.start_if_full(tx, tx.server.packs)
    return tx.table


def _invite(tx: GameTransaction, players: Sequence[Caller], organiser: Caller) -> Table:
    tx.keep_name(organiser)
    for place, player in enumerate(players):
        invitations.record(tx, player, place)
    tx.queue(messages.LobbyPost())
    lobbies.keep_open(tx)
    if any(player.id == organiser.id for player in players):
        lobbies.join(tx, organiser, tx.server.packs)
    return tx.table
