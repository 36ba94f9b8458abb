"""What belongs to a user: settings, notes and the games that they watch."""

from sqlite3 import Connection

from bot.store.records import Person
from bot.store.sqlite.rows import Mapper

_PEOPLE = Mapper(Person, "people", as_json=("default_orders",))


def get(db: Connection, user_id: int) -> Person:
    row = db.execute("SELECT * FROM people WHERE user_id = ?", (user_id,)).fetchone()
    return _PEOPLE.read(row) if row else Person(user_id)


def save(db: Connection, person: Person) -> None:
    _PEOPLE.insert(db, person, replace=True)


def set_dm(db: Connection, user_id: int, channel_id: int | None, closed: bool) -> None:
    person = get(db, user_id)
    person.dm_channel_id, person.dm_closed = channel_id, closed
    save(db, person)


def reopen_dms(db: Connection, user_id: int) -> None:
    db.execute("UPDATE people SET dm_closed = 0 WHERE user_id = ? AND dm_closed", (user_id,))


def note(db: Connection, game_id: int, user_id: int) -> str:
    row = db.execute(
        "SELECT text FROM notes WHERE game_id = ? AND user_id = ?", (game_id, user_id)
    ).fetchone()
    return str(row[0]) if row else ""


def save_note(db: Connection, game_id: int, user_id: int, text: str) -> None:
    if text:
        db.execute("REPLACE INTO notes VALUES (?, ?, ?)", (game_id, user_id, text))
    else:
        db.execute("DELETE FROM notes WHERE game_id = ? AND user_id = ?", (game_id, user_id))


def watchers(db: Connection, game_id: int) -> list[int]:
    return [
        user_id for (user_id,) in db.execute("SELECT user_id FROM watchers WHERE game_id = ?", (game_id,))
    ]


def watched(db: Connection, user_id: int) -> list[int]:
    """The running games that the user follows."""
    query = "SELECT id FROM watchers JOIN games ON id = game_id WHERE user_id = ? AND status = 'running'"
    return [game_id for (game_id,) in db.execute(query, (user_id,))]


def set_watching(db: Connection, game_id: int, user_id: int, watching: bool) -> None:
    if watching:
        db.execute("INSERT OR IGNORE INTO watchers VALUES (?, ?)", (game_id, user_id))
    else:
        db.execute("DELETE FROM watchers WHERE game_id = ? AND user_id = ?", (game_id, user_id))
