"""A round's time limit: the warning, and judging a game that has not ended by then."""

import logging
from collections import Counter
from dataclasses import replace

import rules
from bot.store import attendance, history, people, tournaments
from bot.store.tournament_messages import TableJudged
from bot.store.tournaments import Tournament, TournamentTable
from bot.tables.durations import DAY, HOUR
from bot.tables.governance import pausing
from bot.tables.tags import time_tag, user_tag
from bot.tables.tournaments import points, results
from bot.tables.tournaments.points.scoring import place_of
from bot.tables.transaction import GameTransaction
from rules.core.text import listed

log = logging.getLogger(__name__)

WARNING = 2 * DAY
LEAST_WARNING = 12 * HOUR
"""If the bot was down when the warning was due, the limit moves to leave this long."""
SLOW = 1.5
"""A player is slow if the table waited this many times as long for them as for the others, on average."""
LEAST_SLOW = DAY
LEAST_GONE = 3 * DAY
RULE = "it is judged by the scores so far, and anyone who has been much slower than the others comes last"


def next_due(tournament: Tournament, drawn: TournamentTable) -> float:
    """When a table in play is to be warned, or else judged."""
    notice = min(WARNING, tournament.round_days * DAY / 2)
    return (drawn.ends_at or 0) - (0 if drawn.warned else notice)


def warn(tx: GameTransaction, drawn: TournamentTable) -> None:
    drawn.ends_at, drawn.warned = max(drawn.ends_at or 0, tx.now + LEAST_WARNING), True
    tournaments.put_table(tx.db, drawn)
    words = f"The round's time runs out {time_tag(drawn.ends_at)}. If this game is not over by then, {RULE}."
    tx.announce(words)
    for user_id in tx.table.holders:
        tx.tell(user_id, words)


def judge(tx: GameTransaction, tournament: Tournament, drawn: TournamentTable) -> None:
    """The game ends with no winner of its own. Only the event counts these places."""
    try:
        result = results.finishes(tx.db, drawn, tx.table)
    except rules.RulesError:
        log.exception("Game %d no longer loads, so it cannot be judged", tx.table.id)
        tx.announce(
            "The round's time is up, and I cannot read this game's scores, so it ends with no result."
        )
        pausing.abandon(tx)
        return
    entrants = tournaments.entrants(tx.db, tournament.id)
    users = {finish.entrant: entrants[finish.entrant].user_id or 0 for finish in result if not finish.forfeit}
    slow, gone = _slow(tx, users), _gone(tx, users)
    last = len(result) + 1
    result = [replace(finish, place=last) if finish.entrant in slow else finish for finish in result]
    if tournament.teams:
        result = _by_team(tournament, result, slow + gone)
    result = [replace(finish, forfeit=True) if finish.entrant in gone else finish for finish in result]
    drawn.state, drawn.result = "judged", results.stored(result)
    tournaments.put_table(tx.db, drawn)
    ranked = sorted((place_of(finish, result), finish.entrant) for finish in result if not finish.forfeit)
    words = "The round's time is up, so the game is judged by the scores so far: " + listed(
        (f"{user_tag(users[number])} takes place {place}" for place, number in ranked), empty="nobody is left"
    )
    if only_slow := [user_tag(users[number]) for number in slow if number not in gone]:
        words += f". The table waited much longer for {listed(only_slow)}"
    if gone:
        words += f". It is a forfeit for {listed(user_tag(users[n]) for n in gone)}, who stopped playing"
    tx.announce(f"{words}.")
    for user_id in tx.table.holders:
        if people.get(tx.db, user_id).takes_dms:
            tx.tell(user_id, f"{words}.")
    pausing.abandon(tx)
    if channel_id := tx.server.settings.results_channel:
        tx.server.post(channel_id, TableJudged(tournament.id, tx.table.id))


def _slow(tx: GameTransaction, users: dict[int, int]) -> list[int]:
    """Of these entrants. Otherwise whoever was ahead could keep their lead by running out the clock."""
    waited: Counter[int | None] = Counter()
    for move in history.moves(tx.db, tx.table.id):
        waited[move.user_id] += round(move.waited or 0)
    for user_id, seconds in attendance.missed_waits(tx.db, tx.table.id):
        waited[user_id] += round(seconds)
    for seat in () if tx.table.paused else tx.table.awaited:
        waited[seat.user_id] += round(tx.now - (seat.waiting_since or tx.now))
    total, others = sum(waited[user_id] for user_id in users.values()), len(users) - 1
    return [
        number
        for number, user_id in users.items()
        if (own := waited[user_id]) >= LEAST_SLOW and own * others > SLOW * (total - own)
    ]


def _gone(tx: GameTransaction, users: dict[int, int]) -> list[int]:
    """Of these entrants, those awaited for days, who never moved or have been awaited for most of the game.

    No deadline takes the last person's seat, so otherwise they would win a game that nobody played.
    """
    movers = {move.user_id for move in history.moves(tx.db, tx.table.id)}
    half_the_game = (tx.now - (tx.table.started_at or tx.now)) / 2
    gone = set()
    for seat in () if tx.table.paused else tx.table.awaited:
        waited = tx.now - (seat.waiting_since or tx.now)
        if waited >= LEAST_GONE and (seat.user_id not in movers or waited > half_the_game):
            gone.add(seat.user_id)
    return [number for number, user_id in users.items() if user_id in gone]


def _by_team(tournament: Tournament, result: list[points.Finish], slow: list[int]) -> list[points.Finish]:
    """A team cannot win by having one of its players stall, so it loses with them, unless both have one."""
    seated = list(zip(tournament.teams, result, strict=True))
    slow_teams = {team for team, finish in seated if finish.entrant in slow}
    if len(slow_teams) != 1:
        return result
    return [replace(finish, place=2 if team in slow_teams else 1) for team, finish in seated]
