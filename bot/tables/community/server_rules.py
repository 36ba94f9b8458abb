"""A server's settings, as they bear on opening a game."""

from sqlite3 import Connection

from bot.store import server_settings
from bot.store.server_settings import ServerSettings
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.lobby import formats
from bot.tables.pace import Pace
from bot.tables.tags import channel_tag, role_tag
from rules.core.formats import Format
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
        raise Refusal(f"In this server, games are opened in {channels}.")


def default_format(db: Connection, guild_id: int | None, game: str | None = None) -> Format | None:
    """None if the server has none, has since removed it, or has one for another game."""
    name = server_settings.get(db, guild_id or 0).default_format
    format = formats.named(db, guild_id, name) if name else None
    return format if format and game in (None, format.game) else None


def default_pace(db: Connection, guild_id: int | None) -> Pace:
    stored = server_settings.get(db, guild_id or 0).default_pace
    return Pace.parse(stored) if stored else Pace()


def format_faults(db: Connection, settings: ServerSettings) -> dict[str, str]:
    """By setting, as `server_access.faults` gives the others."""
    if settings.default_format and not formats.named(db, settings.guild_id, settings.default_format):
        return {"default_format": "That format has been removed, so lobbies start with none."}
    return {}


def require_organiser(caller: Caller) -> int:
    """Returns the server's id."""
    if caller.guild_id is None:
        raise Refusal("Use this command in a server.")
    if not caller.organises(caller.guild_id):
        raise Refusal("This needs Manage Server, or the referee role that /server setup names.")
    return caller.guild_id
