"""Messages of the outbox that a game must come back to."""

import json
from sqlite3 import Connection

from bot.store import outbox
from bot.store.records import Owed


def post_behind_a_failure(db: Connection, game_id: int) -> Owed | None:
    """The table's last owed message, if it is a post that waits behind one which Discord has refused.

    Only the first in a queue is ever sent, so this one cannot have been, and may still be changed.
    """
    queue = [owed for owed in outbox.owed(db, game_id) if owed.user_id is None]
    return queue[-1] if len(queue) > 1 and queue[0].attempts and queue[-1].kind == "post" else None


def rewrite(db: Connection, owed: Owed) -> None:
    db.execute("UPDATE outbox SET payload = ? WHERE id = ?", (json.dumps(owed.payload), owed.id))


def ballot_message(db: Connection, game_id: int, vote_id: int) -> int | None:
    query = (
        "SELECT message_id FROM outbox WHERE game_id = ? AND kind = 'vote' AND message_id IS NOT NULL"
        " AND json_extract(payload, '$.vote') = ? LIMIT 1"
    )
    row = db.execute(query, (game_id, vote_id)).fetchone()
    return int(row[0]) if row else None
