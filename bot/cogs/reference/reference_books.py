"""Which books of the reference a question is about, and reading them off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import ParamSpec, TypeVar

import discord
from discord import app_commands

import render
import rules
from bot.cogs.base import BaseCog
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.reference.lookups import NamedBook, Page, code
from bot.store import games, people
from bot.store.records import Table
from bot.tables.errors import Refusal
from bot.tables.lobby import lobbies
from rules import reference

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_READER = ThreadPoolExecutor(1, thread_name_prefix="look-up")
"""One thread, so that each book is built once and only one picture is in the making."""


async def read(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_READER, partial(work, *args, **kwargs))


def editions() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text.short_name(game), value=game) for game in rules.GAMES]


@dataclass(frozen=True, slots=True)
class SearchScope:
    books: Sequence[NamedBook]
    favourite: NamedBook | None = None
    """The caller's own game, which wins a close call."""

    @property
    def where(self) -> str:
        only = self.books[0]
        if len(self.books) > 1:
            return "any game"
        return only.book.title if only.book.scope.whole else "this game"


async def search_scope(cog: BaseCog, interaction: discord.Interaction, edition: str | None) -> SearchScope:
    """The edition named, else this thread's game, else every game."""
    if edition in rules.GAMES:
        return SearchScope([await named_book(cog, edition)])
    here = await cog.db.read(games.in_thread, interaction.channel_id or 0)
    if here:
        return SearchScope([await named_book(cog, str(here.id))])
    books = [await named_book(cog, game) for game in rules.GAMES]
    mine = await cog.db.read(_running_games, interaction.user.id)
    if len(mine) == 1 and interaction.guild_id is None:
        own = await named_book(cog, str(mine[0].id))
        return SearchScope([own, *books], own)
    played = [found for found in books if any(table.game == found.name for table in mine)]
    return SearchScope(
        [*played, *(found for found in books if found not in played)], next(iter(played), None)
    )


async def named_book(cog: BaseCog, name: str) -> NamedBook:
    if not name.isdecimal():
        return NamedBook(name, await read(reference.for_game, name))
    return NamedBook(
        name,
        await read(
            reference.for_table, await cog.db.read(lobbies.current_setup, int(name), cog.tables.packs)
        ),
    )


async def pages(cog: BaseCog, refs: Sequence[str]) -> list[Page]:
    """The first must still exist."""
    parts = [ref.partition(".") for ref in refs]
    books = {name: await named_book(cog, name) for name in {name for name, _, _ in parts}}
    found = [_page(books[name], wanted) for name, _, wanted in parts]
    if found[0] is None:
        raise Refusal("That entry has been replaced since. Ask /rules again.")
    return [page for page in found if page]


async def picture(
    cog: BaseCog, request: Request, draw: Callable[[], render.Picture], shared: bool = False
) -> render.Picture | None:
    """None for those who asked for text only, or if drawing fails: the words say it all."""
    if not shared and (await cog.db.read(people.get, request.user_id)).text_only:
        return None
    try:
        return await read(draw)
    except Exception:
        log.exception("Could not draw a picture for the rules reference")
        return None


def _page(found: NamedBook, wanted: str) -> Page | None:
    return next((Page(found, article) for article in found.book.articles if code(article) == wanted), None)


def _running_games(db: Connection, user_id: int) -> list[Table]:
    return [table for table in games.of_user(db, user_id) if table.status == "running"]
