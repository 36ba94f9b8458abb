"""What a restored backup must not take back: the end of a game, which shows its seed, and any erasure."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from sqlite3 import Connection

from bot.store import (
    ballot_copies,
    carry_over,
    erasure,
    erasure_log,
    games,
    messages,
    outbox,
    people,
    results,
    servers,
    timers,
)
from bot.store import votes as stored_votes
from bot.store.records import Table, Timer
from bot.store.sqlite.restoring import RESTORED_TIMER, upgraded_if_changed
from bot.tables import changes
from bot.tables.caller import Caller
from bot.tables.community.forgotten_players import erase_from_game
from bot.tables.governance import (
    absence,
    undo_votes,  # noqa: F401 (registers its motion; a restore loads no cog)
    votes,
)
from bot.tables.play import reminders
from bot.tables.transaction import GameTransaction, load_table

UNCHECKED, MADE_UNRATED = 1, 2
"""The `count` of a game's restore timer, if nobody can say whether the game has ended since the backup."""


@dataclass(slots=True)
class Report:
    readable: bool
    """Whether the replaced database could be read."""
    ended: int = 0
    forgotten: int = 0
    erased_games: int = 0
    unchecked: int = 0
    checked: set[int] = field(default_factory=set)
    """The running games that are known not to have ended."""


def reconcile(
    db: Connection,
    later: Connection | None,
    now: float,
    on_game_over: Sequence[changes.Listener],
    keep_rated: bool,
) -> Report:
    """Amend the backup's copy, `db`, from the database that it replaces."""
    report = Report(readable=later is not None)
    if later is not None:
        with upgraded_if_changed(db):
            # Before erasing, which can end a game.
            unfinished = [id_ for id_ in carry_over.game_ids(db) if load_table(db, id_).ended_at is None]
            _erase_again(db, later, now, on_game_over, report)
            _carry_games(db, later, now, unfinished, report)
            if not keep_rated:
                carry_over.ended_queue_entries(db, later)
    with db:
        db.execute("BEGIN")
        for game_id in () if keep_rated else set(games.running_games(db)) - report.checked:
            count = MADE_UNRATED if games.make_unrated(db, game_id) else UNCHECKED
            timers.put(db, Timer(game_id, RESTORED_TIMER, 0, 0, count))
            report.unchecked += 1
    return report


def announce(tx: GameTransaction, timer: Timer) -> None:
    """At the next start. The thread may show later moves, so post the position again and call its players."""
    table = tx.table
    # The backup's waits are out of date, and the restore may have been made by another machine's clock.
    outbox.make_due(tx.db, table.id, tx.now)
    if table.status == "lobby":
        tx.queue(messages.LobbyUpdate(table.lobby_message_id))
    if table.status != "running":
        return
    # It may have been played since its players were warned of its erasure, so they are warned afresh.
    servers.clear_erasure_told(tx.db, table.id)
    # They may have closed since, and must not pass by silence now.
    votes.lapse_all(tx)
    lines = [
        "My host has restored a backup, so the latest moves above may be gone. "
        "The game goes on from the position that /board shows now."
    ]
    if timer.count:
        lines.append(
            "I cannot tell whether this game had ended since, and shown its seed"
            + (", so it is no longer rated. " if timer.count == MADE_UNRATED else ". ")
            + "If it had, /game abandon ends it again. Anyone who used /forget-me lately must use it again."
        )
    if timer.count == MADE_UNRATED:
        results.put_ending(tx.db, results.Ending(table.id, "it was restored from a backup"))
    tx.announce("\n".join(lines))
    for seat in table.awaited:
        reminders.stop_waiting_for(tx, seat)
    tx.repost = tx.needs_advance = True


def _same_game(db: Connection, later: Connection, game_id: int) -> tuple[Table, Table | None]:
    """As each database has it, if it is the same deal.

    A database that was begun afresh gives the same numbers to other games. One that was itself restored from
    an older backup may know this game only as a lobby, or as dealt anew.
    """
    table, since = load_table(db, game_id), games.get(later, game_id)
    same = since and since.created_at == table.created_at and table.started_at in (None, since.started_at)
    return table, since if same else None


def _erase_again(
    db: Connection, later: Connection, now: float, on_game_over: Sequence[changes.Listener], report: Report
) -> None:
    known = erasure_log.entries(db)
    erased = {hashed: at for hashed, at in erasure_log.entries(later).items() if at > known.get(hashed, 0)}
    forgotten = {user for user in erasure.everyone(db) if erasure_log.of_person(user) in erased}
    server_ids = [guild for guild in erasure.every_server(db) if erasure_log.of_server(guild) in erased]
    for game_id in carry_over.game_ids(db):
        table, since = _same_game(db, later, game_id)
        if erasure_log.of_game(table) in erased:
            erasure.whole_game(db, game_id, table.guild_id)
            report.erased_games += 1
        elif since:
            # The log goes back only so far.
            forgotten |= carry_over.users_taken_off_moves(db, later, game_id)
            if since.last_event >= table.last_event and table.status == "running":
                _follow_thread(db, table, since, now)
    for guild_id in server_ids:
        if not games.in_server(db, guild_id):
            erasure.server_rows(db, guild_id)
    for user_id in forgotten:
        for game_id in erasure.games_naming(db, user_id):
            _seat_successor(db, later, game_id, user_id, now)
            erase_from_game(db, game_id, user_id, now, on_game_over)
        erasure.own_rows(db, user_id)
        # They may have come back, as somebody new.
        carry_over.settings(db, later, user_id)
    for hashed, at in erased.items():
        erasure_log.add(db, hashed, at)
    report.forgotten = len(forgotten)


def _seat_successor(db: Connection, later: Connection, game_id: int, user_id: int, now: float) -> None:
    """A forgotten person's seat cannot go back to them, so whoever took it over keeps it.

    If they were the only person, so do those who took computers' seats, or the game would end under them.
    """
    table, since = _same_game(db, later, game_id)
    if not since or not table.status == since.status == "running":
        return
    for seat, taken in zip(table.seats, since.seats, strict=True):
        is_free = seat.user_id == user_id or table.holders == [user_id]
        if is_free and taken.user_id and table.seat_of(taken.user_id) is None:
            successor = Caller(taken.user_id, taken.name, taken.handle)
            seating = partial(absence.seat_person, seat_number=seat.number, caller=successor)
            changes.apply(db, game_id, now, seating, ())


def _follow_thread(db: Connection, table: Table, since: Table, now: float) -> None:
    def move(tx: GameTransaction) -> None:
        votes.lapse_all(tx)
        for name in ("guild_id", "home_id", "thread_id", "lobby_message_id", "trouble"):
            setattr(tx.table, name, getattr(since, name))

    if (since.guild_id, since.thread_id) != (table.guild_id, table.thread_id):
        changes.apply(db, table.id, now, move, ())


def _carry_games(
    db: Connection, later: Connection, now: float, unfinished: list[int], report: Report
) -> None:
    for game_id in sorted({*unfinished} & {*carry_over.game_ids(db)}):
        table, since = _same_game(db, later, game_id)
        if since is None:
            continue
        # Forgetting its last player has just ended it here too, but not as it really ended.
        if since.ended_at is not None and since.ended_at != table.ended_at:
            carry_over.ended_game(db, later, game_id)
            report.ended += since.started_at is not None
            if since.started_at is not None and outbox.unsent(later, game_id):
                last_word = messages.Recap() if since.result else messages.Abandoned()
                outbox.add(db, game_id, last_word, None, since.ended_at)
        elif table.status == since.status == "running":
            carry_over.hands_seen(db, later, game_id)
            changes.apply(db, game_id, now, partial(_close_later_ballots, later=later), ())
            # Otherwise an earlier restore could not check it.
            if since.rated == table.rated:
                report.checked.add(game_id)


def _close_later_ballots(tx: GameTransaction, later: Connection) -> None:
    game_id = tx.table.id
    for vote in stored_votes.still_open(later, game_id):
        known = {
            ballot_copies.ballot_message(tx.db, game_id, vote.id),
            *ballot_copies.ballot_dms(tx.db, game_id, vote.id).values(),
        }
        copies: list[tuple[int | None, int | None, bool | None]] = [
            (ballot_copies.ballot_message(later, game_id, vote.id), tx.table.thread_id, None)
        ]
        copies += [
            (message_id, people.get(later, user_id).dm_channel_id, True)
            for user_id, message_id in ballot_copies.ballot_dms(later, game_id, vote.id).items()
        ]
        if newer := [copy for copy in copies if copy[0] and copy[1] and copy[0] not in known]:
            lapsed = replace(vote, state="lapsed")
            stored_votes.add(tx.db, lapsed)
            for message_id, channel_id, in_dm in newer:
                tx.queue(messages.Ballot(lapsed.id, message_id, channel_id, in_dm))
