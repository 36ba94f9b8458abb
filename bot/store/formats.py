"""The formats that each server has named. Who added one is not kept."""

import unicodedata
from sqlite3 import Connection

from rules.core.formats import Format


def key_of(name: str) -> str:
    """Names that differ only in letter case or spacing are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def put(db: Connection, guild_id: int, format: Format) -> None:
    values = (guild_id, key_of(format.name), format.model_dump_json())
    db.execute("REPLACE INTO formats VALUES (?, ?, ?)", values)


def get(db: Connection, guild_id: int, name: str) -> Format | None:
    query = "SELECT format_json FROM formats WHERE guild_id = ? AND key = ?"
    row = db.execute(query, (guild_id, key_of(name))).fetchone()
    return Format.model_validate_json(row[0]) if row else None


def in_server(db: Connection, guild_id: int) -> list[Format]:
    rows = db.execute("SELECT format_json FROM formats WHERE guild_id = ? ORDER BY key", (guild_id,))
    return [Format.model_validate_json(stored) for (stored,) in rows]


def count(db: Connection, guild_id: int) -> int:
    return int(db.execute("SELECT count(*) FROM formats WHERE guild_id = ?", (guild_id,)).fetchone()[0])


def remove(db: Connection, guild_id: int, name: str) -> None:
    db.execute("DELETE FROM formats WHERE guild_id = ? AND key = ?", (guild_id, key_of(name)))
