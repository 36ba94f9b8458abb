"""Taking a person, or a server, out of the database."""

import json
import re
from sqlite3 import Connection
from typing import Any

from bot.store import aliases, forgotten_occupants, tournaments, votes
from bot.store.records import NOTICE
from bot.store.sqlite import schema

FORMER_PLAYER = "Former player"
_KEPT_FOR_OTHERS = ("seats", "moves")
"""Their rows are part of other people's games, so they lose the id but stay."""


def everyone(db: Connection) -> set[int]:
    """Every user whom the database names. It is slow."""
    notices = db.execute(f"SELECT text FROM events WHERE kind = '{NOTICE}'")
    tagged = {int(user_id) for (text,) in notices for user_id in re.findall(r"\{u(\d+)\}", text)}
    return tagged | _all_values(db, "user_id") | _all_values(db, "host_id") | _all_values(db, "named_by")


def every_server(db: Connection) -> set[int]:
    return _all_values(db, "guild_id")


def games_naming(db: Connection, user_id: int) -> list[int]:
    """Also those in which the person only moderated, nudged or was invited. It is slow."""
    rows = db.execute(
        f"""SELECT game_id FROM seats WHERE user_id = :id
        UNION SELECT game_id FROM occupants WHERE user_id = :id
        UNION SELECT game_id FROM names WHERE user_id = :id
        UNION SELECT game_id FROM invitations WHERE user_id = :id
        UNION SELECT id FROM games WHERE :id IN (host_id, named_by)
        UNION SELECT game_id FROM events WHERE kind = '{NOTICE}' AND instr(text, :tag)
        UNION SELECT game_id FROM outbox
            WHERE game_id IS NOT NULL AND (user_id = :id OR instr(payload, :id))
        UNION SELECT game_id FROM votes
            WHERE asker_id = :id OR instr(question || terms || voters || ayes || noes, :id)""",
        {"id": user_id, "tag": _tag(user_id)},
    )
    return [game_id for (game_id,) in rows]


def from_game(db: Connection, game_id: int, user_id: int, stand_in: str) -> None:
    """If they still have a seat in a running game, a computer of the level `stand_in` gets it."""
    where = {"game": game_id, "id": user_id, "name": FORMER_PLAYER, "level": stand_in}
    forgotten_occupants.keep(db, game_id, user_id)
    db.execute(
        "UPDATE games SET has_forgotten_occupant = 1"
        " WHERE id IN (SELECT game_id FROM occupants WHERE game_id = :game AND user_id = :id)",
        where,
    )
    db.execute(
        "UPDATE seats SET user_id = NULL, name = :name, handle = '', orders = '[]', waiting_since = NULL,"
        " clock_since = NULL, clock_hours = NULL,"
        " computer = (SELECT CASE WHEN ended_at IS NULL THEN :level ELSE '' END FROM games WHERE id = :game)"
        " WHERE game_id = :game AND user_id = :id",
        where,
    )
    db.execute("UPDATE moves SET user_id = NULL WHERE game_id = :game AND user_id = :id", where)
    db.execute("UPDATE games SET host_id = 0 WHERE id = :game AND host_id = :id", where)
    db.execute("UPDATE games SET named_by = 0, name = '' WHERE id = :game AND named_by = :id", where)
    db.execute("DELETE FROM outbox WHERE game_id = :game AND user_id = :id", where)
    query = "SELECT number, text FROM events WHERE game_id = ? AND instr(text, ?)"
    for number, text in db.execute(query, (game_id, _tag(user_id))).fetchall():
        query = "UPDATE events SET text = ? WHERE game_id = ? AND number = ?"
        db.execute(query, (_without(user_id, text), game_id, number))
    _from_outbox(db, game_id, user_id)
    _from_votes(db, game_id, user_id)


def own_rows(db: Connection, user_id: int) -> None:
    """From every table that has a `user_id`, so that a new table cannot be overlooked."""
    aliases.replace_user(db, user_id)
    tournaments.forget(db, user_id, FORMER_PLAYER)
    for table in _tables_with(db, "user_id"):
        if table not in (*_KEPT_FOR_OTHERS, "outbox"):
            db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM outbox WHERE game_id IS NULL AND user_id = ?", (user_id,))
    _from_outbox(db, None, user_id)


def whole_game(db: Connection, game_id: int, guild_id: int) -> None:
    """And the settings of those who have no other game. One that has moved to another server is spared."""
    users = db.execute(
        "SELECT user_id FROM seats WHERE game_id = :game UNION SELECT user_id FROM occupants"
        " WHERE game_id = :game UNION SELECT user_id FROM watchers WHERE game_id = :game",
        {"game": game_id},
    ).fetchall()
    db.execute("DELETE FROM games WHERE id = ? AND guild_id = ?", (game_id, guild_id))
    db.executemany(
        "DELETE FROM people WHERE user_id = :id AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = :id)"
        " AND NOT EXISTS (SELECT 1 FROM occupants WHERE user_id = :id)"
        " AND NOT EXISTS (SELECT 1 FROM watchers WHERE user_id = :id)",
        [{"id": user_id} for (user_id,) in users],
    )


def server_rows(db: Connection, guild_id: int) -> None:
    """From every table that has a `guild_id`."""
    for table in _tables_with(db, "guild_id"):
        db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))


def _all_values(db: Connection, column: str) -> set[int]:
    queries = (f"SELECT DISTINCT {column} FROM {table} WHERE {column}" for table in _tables_with(db, column))
    return {value for query in queries for (value,) in db.execute(query)}


def _tables_with(db: Connection, column: str) -> list[str]:
    return [table for table in schema.tables(db) if column in schema.columns(db, table)]


def _from_outbox(db: Connection, game_id: int | None, user_id: int) -> None:
    """With no game, from the servers' messages."""
    query = "SELECT id, payload FROM outbox WHERE game_id IS ? AND instr(payload, ?)"
    for entry_id, stored in db.execute(query, (game_id, user_id)).fetchall():
        payload = json.loads(stored)
        if payload.get("user") == user_id:
            db.execute("DELETE FROM outbox WHERE id = ?", (entry_id,))
        else:
            kept = {name: _without(user_id, value) for name, value in payload.items()}
            db.execute("UPDATE outbox SET payload = ? WHERE id = ?", (json.dumps(kept), entry_id))


def _from_votes(db: Connection, game_id: int, user_id: int) -> None:
    for (vote_id,) in db.execute("SELECT id FROM votes WHERE game_id = ?", (game_id,)).fetchall():
        vote = votes.get(db, game_id, vote_id)
        assert vote is not None
        vote.asker_id = _without(user_id, vote.asker_id) or 0
        vote.terms = {name: _without(user_id, value) or 0 for name, value in vote.terms.items()}
        for name in ("question", "voters", "ayes", "noes"):
            setattr(vote, name, _without(user_id, getattr(vote, name)))
        votes.save(db, vote)


def _without(user_id: int, value: Any) -> Any:
    if isinstance(value, list):
        return [_without(user_id, item) for item in value if item != user_id]
    if isinstance(value, str):
        opening = re.sub(rf"(^|[.?] ){re.escape(_tag(user_id))}", r"\1A former player", value)
        return opening.replace(_tag(user_id), "a former player")
    return None if value == user_id else value


def _tag(user_id: int) -> str:
    return f"{{u{user_id}}}"
