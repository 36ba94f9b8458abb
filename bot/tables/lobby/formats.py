"""The formats that a server can use: its own, and the built-in ones."""

from difflib import get_close_matches
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import formats as stored
from bot.store import games
from bot.store.records import Table
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.errors import Refusal, quoted
from bot.tables.lobby import lobbies
from rules.core.formats import Format
from rules.core.text import listed
from rules.formats import built_in_formats, format_of

LONGEST_NAME = 40
SEPARATOR = " · "
"""In a suggestion, it stands between a format's name and its game."""


class Available(NamedTuple):
    own: list[Format]
    built_in: list[Format]

    @property
    def all(self) -> list[Format]:
        return [*self.own, *self.built_in]


def named(db: Connection, guild_id: int | None, name: str) -> Format | None:
    return stored.get(db, guild_id or 0, name) or _built_in(name)


def find(db: Connection, guild_id: int | None, name: str) -> Format:
    """The server's format of this name, else the built-in one. Refuses with the nearest names."""
    # A client may send a suggestion's label in place of its value.
    for wanted in (name, name.rpartition(SEPARATOR)[0]):
        if found := named(db, guild_id, wanted):
            return found
    names = {stored.key_of(format.name): format.name for format in available(db, guild_id).all}
    near = [quoted(names[key]) for key in get_close_matches(stored.key_of(name[:100]), names)]
    hint = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise Refusal(f"There is no format {quoted(name)} here.{hint} /format list shows them all.")


def available(db: Connection, guild_id: int | None) -> Available:
    """A server's own format hides one of the same name that a later release has built in."""
    own = stored.in_server(db, guild_id or 0)
    taken = {stored.key_of(format.name) for format in own}
    return Available(own, [f for f in built_in_formats().values() if stored.key_of(f.name) not in taken])


def for_lobby(db: Connection, table: Table) -> list[Format]:
    """Those that its menu offers."""
    if table.status != "lobby":
        return []
    return [format for format in available(db, table.guild_id).all if format.game == table.game]


def managed_server(caller: Caller) -> int:
    """The server whose formats the caller may change."""
    if caller.guild_id is None:
        raise Refusal("Formats belong to a server, so ask in one.")
    if not caller.manages_guild:
        raise Refusal("Only somebody with Manage Server can change this server's formats.")
    return caller.guild_id


def check_new(db: Connection, guild_id: int, name: str) -> None:
    """Refuses if `add` would, so that no file is fetched in vain."""
    if not name or len(name) > LONGEST_NAME:
        raise Refusal(f"A format's name has 1 to {LONGEST_NAME} characters.")
    if stored.get(db, guild_id, name) is None:
        if _built_in(name):
            raise Refusal(f"{quoted(name)} is the name of a built-in format. Choose another.")
        limits.check_new_format(stored.count(db, guild_id))


def add(db: Connection, guild_id: int, format: Format) -> Format | None:
    """Returns the format of the same name that it replaces."""
    check_new(db, guild_id, format.name)
    replaced = stored.get(db, guild_id, format.name)
    stored.put(db, guild_id, format)
    return replaced


def remove(db: Connection, guild_id: int, name: str) -> Format:
    format = find(db, guild_id, name)
    if stored.get(db, guild_id, format.name) is None:
        raise Refusal(f"{quoted(format.name)} is built in, so it cannot be removed.")
    stored.remove(db, guild_id, format.name)
    return format


def tables_to_save(db: Connection, guild_id: int, user_id: int, channel_id: int | None) -> list[Table]:
    """The likeliest first: this thread's game, the user's own lobbies, other lobbies, the user's games."""
    here = games.in_thread(db, channel_id or 0)
    mine = [table for table in games.of_user(db, user_id) if table.guild_id == guild_id]
    tables = [
        *([here] if here else []),
        *(table for table in mine if table.status == "lobby"),
        *games.newest_lobbies(db, guild_id, 25),
        *mine,
    ]
    return list({table.id: table for table in tables}.values())


def table_to_save(
    db: Connection, guild_id: int, user_id: int, channel_id: int | None, typed: str | None
) -> Table:
    """`typed` is a game's number, or a suggestion's label, which has it after its first #."""
    if typed is None:
        for table in tables_to_save(db, guild_id, user_id, channel_id):
            return table
        raise Refusal("There is no lobby here to save. Open one with /game new, and set its options.")
    number = (typed.partition("#")[2] or typed).strip().partition(" ")[0]
    found = games.get(db, int(number)) if number.isdecimal() and len(number) < 18 else None
    if found is None or found.guild_id != guild_id:
        raise Refusal(f"This server has no lobby or game {quoted(typed)}. Pick one of the suggestions.")
    return found


def from_table(table: Table, name: str, packs: rules.Packs) -> Format:
    return format_of(lobbies.setup_of(table, packs), name)


def _built_in(name: str) -> Format | None:
    key = stored.key_of(name)
    return next((format for format in built_in_formats().values() if stored.key_of(format.name) == key), None)
