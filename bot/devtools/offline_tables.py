"""Tables with no Discord behind them, for filling a database with games."""

import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import rules
from bot.devtools.fake_discord import payloads
from bot.services import ON_GAME_OVER
from bot.store.sqlite.database import Database
from bot.tables.caller import Caller
from bot.tables.lobby import lobbies
from bot.tables.play import picks
from bot.tables.service import Tables
from bot.tables.transaction import GameTransaction
from bot.workers.computers import ComputerPool
from rules import computer


@asynccontextmanager
async def open_tables(database: Path, clock: Callable[[], float] = time.time) -> AsyncIterator[Tables]:
    db = Database(database)
    await db.open()
    tables = Tables(db, clock, rules.Packs(), ComputerPool(), ON_GAME_OVER)
    try:
        yield tables
        await tables.idle()
    finally:
        await tables.stop()
        await db.close()


def person(user_id: int) -> Caller:
    return Caller(user_id, payloads.name_of(user_id), payloads.name_of(user_id))


async def begin(
    tables: Tables,
    game: str,
    people: int,
    computers: int = 0,
    seed: str = "0",
    options: Mapping[str, str] | None = None,
    first_user: int = 1,
) -> int:
    """A started game in the fake Discord's first server. Its opening messages are in the outbox."""
    game_id = await open_lobby(tables, game, people, computers, seed, options, first_user)
    for number in range(first_user + 1, first_user + people):
        await tables.change(game_id, lobbies.join, person(payloads.user_id(number)), tables.packs)
    await tables.idle()
    return game_id


async def open_lobby(
    tables: Tables,
    game: str,
    people: int,
    computers: int,
    seed: str,
    options: Mapping[str, str] | None,
    first_user: int,
) -> int:
    """With its host and its computers seated."""
    host = person(payloads.user_id(first_user))
    draft = lobbies.draft(host, game, people + computers, computers, options or {}, tables.packs)
    draft.seed = seed
    guild = payloads.guild_id(0)
    game_id = (await tables.open(draft, guild, payloads.home_id(guild), payloads.home_id(guild))).id
    await tables.change(game_id, lobbies.set_message, payloads.thread_id(game_id), tables.packs)
    return game_id


def usual_pick(tx: GameTransaction, rng: Random) -> tuple[int, str]:
    """The first person who is awaited makes the `normal` player's pick. Returns the seat and the pick."""
    seat = tx.table.awaited[0]
    option_id = computer.pick(tx.game, seat.number, "normal", rng)
    picks.press(tx, person(seat.user_id or 0), seat.number, seat.token, option_id, sure=True)
    return seat.number, option_id
