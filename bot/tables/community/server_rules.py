"""A server's settings, as they bear on opening a game."""

from sqlite3 import Connection

from bot.store import server_settings
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.tags import channel_tag, role_tag
from rules.core.text import listed


def require_may_open(db: Connection, caller: Caller, home_id: int) -> None:
    """`home_id` is the channel that would get the game's thread. An organiser needs no role."""
    settings = server_settings.get(db, caller.guild_id or 0)
    has_role = not settings.host_roles or not caller.role_ids.isdisjoint(settings.host_roles)
    if not has_role and not caller.organises(settings.guild_id):
        roles = listed([role_tag(role) for role in settings.host_roles], "or")
        raise Refusal(f"In this server, only {roles} can open a game. Anyone can join one: see /open.")
    if settings.game_channels and home_id not in settings.game_channels:
        channels = listed([channel_tag(channel) for channel in settings.game_channels], "or")
        raise Refusal(f"In this server, games are opened in {channels}. Ask again there.")


def require_organiser(caller: Caller) -> int:
    """Returns the server's id."""
    if caller.guild_id is None:
        raise Refusal("Use this command in a server.")
    if not caller.organises(caller.guild_id):
        raise Refusal("This needs Manage Server, or the referee role that /server setup names.")
    return caller.guild_id
