"""Filling a database with games, without Discord."""

import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from bot.loopback import payloads
from bot.store.database import Database
from bot.tables import lobby, play
from bot.tables.service import Tables
from bot.tables.sitting import Sitting, Who
from rules import computer


@asynccontextmanager
async def open_tables(database: Path) -> AsyncIterator[Tables]:
    db = Database(database)
    await db.open()
    tables = Tables(db, time.time)
    try:
        yield tables
        await tables.idle()
    finally:
        await tables.stop()
        await db.close()


def person(user_id: int) -> Who:
    return Who(user_id, payloads.name_of(user_id), payloads.name_of(user_id))


async def begin(
    tables: Tables,
    game: str,
    people: int,
    computers: int = 0,
    seed: str = "0",
    options: Mapping[str, str] | None = None,
    first_user: int = 1,
) -> int:
    """A started game in the stand-in's first server. Its opening messages are owed."""
    host, *others = [person(payloads.user_id(first_user + number)) for number in range(people)]
    draft = lobby.draft(host, game, people + computers, computers, options or {}, tables.packs)
    draft.seed = seed
    guild = payloads.guild_id(0)
    game_id = (await tables.open(draft, guild, payloads.home_id(guild), payloads.home_id(guild))).id
    await tables.change(game_id, lobby.shown, payloads.thread_id(game_id), tables.packs)
    for other in others:
        await tables.change(game_id, lobby.join, other, tables.packs)
    await tables.idle()
    return game_id


def usual_pick(sitting: Sitting, rng: Random) -> tuple[int, str]:
    """The first person who is awaited makes the `normal` player's pick. Returns the seat and the pick."""
    seat = sitting.table.awaited[0]
    option_id = computer.pick(sitting.game, seat.number, "normal", rng)
    play.press(sitting, person(seat.user_id or 0), seat.number, seat.token, option_id, sure=True)
    return seat.number, option_id
