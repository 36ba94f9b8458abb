"""What the outbox knows of each copy of a ballot: where it went, when, and whom it pinged."""

import json
from collections.abc import Collection
from sqlite3 import Connection

from bot.store import messages
from bot.store.outbox import unsent


def ballot_message(db: Connection, game_id: int, vote_id: int) -> int | None:
    query = (
        "SELECT message_id FROM outbox WHERE game_id = ? AND kind = 'vote' AND message_id IS NOT NULL"
        " AND user_id IS NULL AND json_extract(payload, '$.edits') IS NULL"
        " AND json_extract(payload, '$.vote') = ? LIMIT 1"
    )
    row = db.execute(query, (game_id, vote_id)).fetchone()
    return int(row[0]) if row else None


def ballot_dms(db: Connection, game_id: int, vote_id: int) -> dict[int, int | None]:
    """By user, the id of each copy of a ballot that went by DM; None if it has not been delivered."""
    query = (
        "SELECT user_id, message_id FROM outbox WHERE game_id = ? AND kind = 'vote' AND user_id IS NOT NULL"
        " AND json_extract(payload, '$.vote') = ?"
    )
    return dict(db.execute(query, (game_id, vote_id)).fetchall())


def ballots_sent_by(
    db: Connection, game_id: int, vote_ids: Collection[int], moment: float
) -> set[int | None]:
    """The users to whom a ballot of these had been delivered by then, with None for the thread."""
    query = (
        "SELECT user_id, json_extract(payload, '$.vote') FROM outbox WHERE game_id = ? AND kind = 'vote'"
        " AND message_id IS NOT NULL AND json_extract(payload, '$.edits') IS NULL AND sent_at <= ?"
    )
    return {user_id for user_id, vote_id in db.execute(query, (game_id, moment)) if vote_id in vote_ids}


def unsent_ballots(db: Connection, game_id: int, vote_id: int) -> set[int | None]:
    """The users whose copy of a ballot has yet to be sent, with None for the thread's."""
    ballots = (entry for entry in unsent(db, game_id) if entry.kind == messages.Ballot.kind)
    return {entry.user_id for entry in ballots if entry.payload["vote"] == vote_id and not entry.is_edit}


def move_ballot_dms(db: Connection, game_id: int, vote_id: int, new_vote_id: int) -> None:
    query = (
        "UPDATE outbox SET payload = json_set(payload, '$.vote', ?) WHERE game_id = ? AND kind = 'vote'"
        " AND user_id IS NOT NULL AND json_extract(payload, '$.vote') = ?"
    )
    db.execute(query, (new_vote_id, game_id, vote_id))


def asked_to_vote(db: Connection, game_id: int, vote_id: int, user_id: int, notice: str) -> bool:
    """Whether the thread's ballot pings the user, or this notice has been queued for them since."""
    query = (
        "SELECT kind, payload FROM outbox WHERE game_id = ? AND user_id IS NULL"
        " AND kind IN ('vote', 'notice') ORDER BY id"
    )
    is_posted = False
    for kind, stored in db.execute(query, (game_id,)):
        payload = json.loads(stored)
        if kind == "vote" and payload["vote"] == vote_id and not payload.get("edits"):
            is_posted = True
            if user_id in payload.get("pings", [user_id]):
                return True
        elif is_posted and (payload.get("text"), payload.get("ping")) == (notice, user_id):
            return True
    return False
