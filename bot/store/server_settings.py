"""What a server has chosen with `/server setup`, and who is told when a choice stops working."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class ServerSettings:
    guild_id: int
    game_channels: list[int] = field(default_factory=list)
    """Where games may be opened; anywhere if empty."""
    host_roles: list[int] = field(default_factory=list)
    """Who may open them; anyone if empty."""
    results_channel: int | None = None
    ping_role: int | None = None
    """Pinged for open seats."""
    default_format: str = ""
    """The name of one of the server's formats, or of a built-in one."""
    default_pace: str = ""
    """A `Pace.text`."""
    referee_role: int | None = None
    pinged_at: float | None = None
    """When `ping_role` was last pinged."""
    warning: str = ""
    """What last stopped working, until somebody changes a setting or runs `/server check`."""


_SETTINGS = Mapper(ServerSettings, "server_settings", as_json=("game_channels", "host_roles"))


def get(db: Connection, guild_id: int) -> ServerSettings:
    row = db.execute("SELECT * FROM server_settings WHERE guild_id = ?", (guild_id,)).fetchone()
    return _SETTINGS.read(row) if row else ServerSettings(guild_id)


def save(db: Connection, settings: ServerSettings) -> None:
    _SETTINGS.insert(db, settings, replace=True)


def servers(db: Connection) -> list[int]:
    """Those that have any."""
    return [guild_id for (guild_id,) in db.execute("SELECT guild_id FROM server_settings")]


def contact(db: Connection, guild_id: int) -> int | None:
    """Whoever last changed a setting."""
    row = db.execute("SELECT user_id FROM server_contacts WHERE guild_id = ?", (guild_id,)).fetchone()
    return int(row[0]) if row else None


def set_contact(db: Connection, guild_id: int, user_id: int) -> None:
    db.execute("REPLACE INTO server_contacts VALUES (?, ?)", (guild_id, user_id))


def troubles(db: Connection, guild_id: int) -> dict[int, str]:
    """By channel, why it refuses the server's messages."""
    query = "SELECT channel_id, trouble FROM channel_troubles WHERE guild_id = ?"
    return dict(db.execute(query, (guild_id,)).fetchall())


def set_trouble(db: Connection, guild_id: int, channel_id: int, trouble: str) -> None:
    db.execute("REPLACE INTO channel_troubles VALUES (?, ?, ?)", (guild_id, channel_id, trouble))


def clear_trouble(db: Connection, guild_id: int, channel_id: int) -> None:
    db.execute("DELETE FROM channel_troubles WHERE guild_id = ? AND channel_id = ?", (guild_id, channel_id))
