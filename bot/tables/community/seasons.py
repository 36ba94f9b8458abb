"""Seasons: spells with ratings of their own, beside the all-time ones."""

from collections.abc import Sequence
from dataclasses import replace

from bot.store import ladders
from bot.store.ladders import ALL_TIME, Season
from bot.tables.caller import Caller
from bot.tables.community.server_rules import require_organiser
from bot.tables.errors import Refusal, quoted
from bot.tables.server_transaction import ServerTransaction

ALL_TIME_NAME = "All time"
LONGEST_NAME = 40


def start(tx: ServerTransaction, caller: Caller, name: str) -> tuple[Season, Season | None]:
    """Returns the new season, and the one that it ends."""
    require_organiser(caller)
    name, earlier = " ".join(name.split()), ladders.seasons(tx.db, tx.guild_id)
    if len(name) > LONGEST_NAME or not any(map(str.isalnum, name)):
        raise Refusal(f"A season needs a name in words, of up to {LONGEST_NAME} characters, such as Spring.")
    if name.casefold() in (taken.casefold() for taken in names(earlier).values()):
        raise Refusal(f"The name {quoted(name)} is taken. Choose another.")
    ended = end(tx, caller) if ladders.current_season(tx.db, tx.guild_id) else None
    season = Season(tx.guild_id, earlier[0].number + 1 if earlier else 1, name, tx.now)
    ladders.put_season(tx.db, season)
    return season, ended


def end(tx: ServerTransaction, caller: Caller) -> Season:
    require_organiser(caller)
    current = ladders.current_season(tx.db, tx.guild_id)
    if current is None:
        raise Refusal("No season is running. Give start a name to begin one.")
    ended = replace(current, ended_at=tx.now)
    ladders.put_season(tx.db, ended)
    return ended


def names(seasons: Sequence[Season]) -> dict[int, str]:
    """By number, with all time first."""
    return {ALL_TIME: ALL_TIME_NAME} | {season.number: season.name for season in seasons}


def number_of(seasons: Sequence[Season], typed: str) -> int:
    wanted = " ".join(typed.split()).casefold()
    for number, name in names(seasons).items():
        if name.casefold() == wanted:
            return number
    if not seasons:
        raise Refusal("This server has had no seasons. Leave that out for the all-time ratings.")
    raise Refusal(f"This server has no season called {quoted(typed)}. Pick one from the list.")


def current_number(seasons: Sequence[Season]) -> int:
    return next((season.number for season in seasons if season.ended_at is None), ALL_TIME)
