"""Single values that the bot stores about itself."""

from sqlite3 import Connection


def get(db: Connection, name: str) -> str:
    row = db.execute("SELECT value FROM memos WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def put(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO memos VALUES (?, ?)", (name, value))
