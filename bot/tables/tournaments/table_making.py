"""Starting the game of a table that has been drawn."""

from bot.store import tournaments
from bot.store.records import Table
from bot.store.tournaments import Tournament, TournamentTable
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.durations import DAY
from bot.tables.lobby import seating
from bot.tables.pace import Pace
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tags import time_tag
from bot.tables.tournaments import overview, updates
from bot.tables.transaction import GameTransaction
from rules import Packs


def make(tx: ServerTransaction, tournament: Tournament, drawn: TournamentTable) -> None:
    """The game and its place in the draw are stored together, so no table is made twice.

    If too few of its entrants are still in, those who are have a bye.
    """
    entrants = tournaments.entrants(tx.db, tournament.id)
    seated = [entrants[number] for number in drawn.entrants if entrants[number].can_be_seated]
    if len(seated) < overview.shape_of(tournament).fewest:
        drawn.state = "bye"
        for entrant in seated if drawn.stage == "round" else ():
            updates.tell(tx, entrant, "bye", drawn.round)
    else:
        players = [Caller(entrant.user_id or 0, entrant.name, entrant.handle) for entrant in seated]
        wanted = draft(tournament, len(players), tx.packs, _name(tournament, drawn))
        table = seating.start_table(tx, wanted, players, tournament.home_id, tournament.channel_id)
        drawn.state, drawn.game_id, drawn.warned = "playing", table.id, False
        drawn.ends_at = tx.now + tournament.round_days * DAY
        words = (
            f"This is an event game, and must end {time_tag(drawn.ends_at)}. /event standings has the rules."
        )
        tx.change(table.id, GameTransaction.announce, words, silent=True)
    drawn.entrants = [entrant.number for entrant in seated]
    tournaments.put_table(tx.db, drawn)


def draft(tournament: Tournament, players: int, packs: Packs, name: str = "") -> Table:
    table = seating.draft(tournament.game, players, tournament.options, packs, tournament.format, name)
    Pace.parse(tournament.pace).apply(table)
    table.tournament_id = tournament.id
    return table


def _name(tournament: Tournament, drawn: TournamentTable) -> str:
    ending = f", {overview.table_title(drawn)}"
    room = limits.TABLE_NAME_LENGTH - len(ending)
    return (tournament.name if len(tournament.name) <= room else f"{tournament.name[: room - 1]}…") + ending
