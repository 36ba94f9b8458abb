"""Finding the event that a command names."""

from difflib import get_close_matches
from sqlite3 import Connection

from bot.store import tournaments
from bot.store.tournaments import Tournament
from bot.tables.errors import Refusal, quoted
from rules.core.text import listed


def require(db: Connection, tournament_id: int) -> Tournament:
    tournament = tournaments.get(db, tournament_id)
    if tournament is None:
        raise Refusal("That event is no longer stored.")
    return tournament


def find(db: Connection, guild_id: int, name: str | None) -> Tournament:
    """With no name, the only open event, or else the latest."""
    stored = tournaments.in_server(db, guild_id)
    if not stored:
        raise Refusal("This server has no events. An organiser opens one with /event new.")
    if name is None:
        open_ones = [quoted(tournament.name) for tournament in stored if tournament.is_open]
        if len(open_ones) > 1:
            raise Refusal(f"Which event do you mean? Fill in the command's event: {listed(open_ones, 'or')}.")
        return stored[0]
    named = by_name(stored)
    if key_of(name) in named:
        return named[key_of(name)]
    near = [quoted(named[key].name) for key in get_close_matches(key_of(name[:100]), named)]
    hint = f"Did you mean {listed(near, 'or')}?" if near else "Pick one of the suggestions."
    raise Refusal(f"There is no event {quoted(name)} here. {hint}")


def by_name(stored: list[Tournament]) -> dict[str, Tournament]:
    """A name that has been used again means the first of these that has it."""
    named: dict[str, Tournament] = {}
    for tournament in stored:
        named.setdefault(key_of(tournament.name), tournament)
    return named


def key_of(name: str) -> str:
    return " ".join(name.casefold().split())


def require_open(db: Connection, tournament_id: int) -> Tournament:
    tournament = require(db, tournament_id)
    if not tournament.is_open:
        ended = "has finished" if tournament.status == "finished" else "was cancelled"
        raise Refusal(f"{quoted(tournament.name)} {ended}.")
    return tournament
