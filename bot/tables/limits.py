"""Limits, set above real use. Each check runs inside the transaction that it guards."""

from sqlite3 import Connection

from bot.store import games
from bot.store.records import Table
from bot.tables.errors import Refusal

LOBBIES_A_PERSON = 10
GAMES_A_PERSON = 100
GAMES_A_SERVER = 1000
"""Both count lobbies and running games, and are checked when a lobby is opened."""
ORGANISED_LOBBIES_A_PERSON = 64
"""An organiser's tables that wait for their players to accept. They do not count as that person's lobbies."""
INVITATIONS_A_LOBBY = 20
INVITATIONS_A_GUEST = 3
"""Each is a ping."""
QUEUES_A_PERSON = 5
SEAT_REQUESTS_A_PERSON = 3
"""Open at once. Each calls a table to vote."""
TABLE_NAME_LENGTH = 60
EVENTS_A_SERVER = 10
"""It counts those that have not ended."""
EVENT_NAME_LENGTH = 60
ENTRANTS_AN_EVENT = 256
ROUNDS_AN_EVENT = 20
DAYS_A_ROUND = 365
LEAVE_DAYS = 60
NOTE_LENGTH = 1500
SANDBOXES_A_PERSON = 10
"""One a game. A further one takes the place of the one that was used longest ago."""
STEPS_A_SANDBOX = 100
SANDBOX_DAYS = 7
"""Since it was last used."""
WATCHERS_A_GAME = 25
FORMATS_A_SERVER = 20
"""With a game's built-in formats, they fit one menu."""
REVIEWS_A_DAY = 10
"""For one person. Each is about a minute of a core; reading one that is stored is free."""
REVIEWS_WAITING_A_PERSON = 2
REVIEWS_WAITING_A_SERVER = 10
REVIEWS_WAITING = 50
SHARES_A_MINUTE = 3


def check_new_lobby(db: Connection, table: Table) -> None:
    if games.lobbies_hosted(db, table.host_id) >= LOBBIES_A_PERSON:
        raise Refusal(f"You already have {LOBBIES_A_PERSON} open lobbies. Start or leave one first.")
    check_new_game(db, table)


def check_new_game(db: Connection, table: Table) -> None:
    _check_games_of(db, table.host_id)
    check_room(db, table.guild_id)


def _check_games_of(db: Connection, user_id: int) -> None:
    if games.open_games_of(db, user_id) >= GAMES_A_PERSON:
        raise Refusal(f"You are already in {GAMES_A_PERSON} games. Finish or leave one first.")


def has_room(db: Connection, guild_id: int) -> bool:
    return games.open_games_in(db, guild_id) < GAMES_A_SERVER


def check_room(db: Connection, guild_id: int, tables: int = 1) -> None:
    room = GAMES_A_SERVER - games.open_games_in(db, guild_id)
    if room < 1:
        raise Refusal(f"This server already has {GAMES_A_SERVER:,} open games. One must end first.")
    if room < tables:
        raise Refusal(
            f"That takes {tables:,} tables, and this server has room for {room:,} more: "
            f"it can have {GAMES_A_SERVER:,} open games."
        )


def check_organised_lobby(db: Connection, guild_id: int, organiser_id: int) -> None:
    if games.lobbies_hosted(db, organiser_id, organised=True) >= ORGANISED_LOBBIES_A_PERSON:
        raise Refusal(
            f"{ORGANISED_LOBBIES_A_PERSON} of your tables are still waiting for their players. "
            "One must start or close first."
        )
    check_room(db, guild_id)


def check_new_queue_entry(db: Connection, guild_id: int, user_id: int, entries: int) -> None:
    if entries >= QUEUES_A_PERSON:
        raise Refusal(f"You are already in {QUEUES_A_PERSON} queues here. /queue leave makes room.")
    _check_games_of(db, user_id)
    check_room(db, guild_id)


def check_new_seat_request(requests: int) -> None:
    if requests >= SEAT_REQUESTS_A_PERSON:
        raise Refusal(f"You have asked {requests} tables for a seat. Wait for one of them to answer.")


def check_table_name(name: str) -> None:
    if len(name) > TABLE_NAME_LENGTH:
        raise Refusal(f"A game's name has at most {TABLE_NAME_LENGTH} characters, and that has {len(name)}.")


def check_new_invitation(invitations: int) -> None:
    if invitations >= INVITATIONS_A_LOBBY:
        raise Refusal(f"A lobby can invite {INVITATIONS_A_LOBBY} people, and this one has.")


def check_invitation_sent(times: int) -> None:
    if times >= INVITATIONS_A_GUEST:
        raise Refusal(f"They have been invited to this lobby {times} times, so I will not ping them again.")


def check_new_event(events: int) -> None:
    if events >= EVENTS_A_SERVER:
        raise Refusal(
            f"This server already has {EVENTS_A_SERVER} events open. One must end or be cancelled first."
        )


def check_note(text: str) -> None:
    if len(text) > NOTE_LENGTH:
        raise Refusal(
            f"Notes hold {NOTE_LENGTH:,} characters a game, and this would make {len(text):,}. "
            "Nothing was changed."
        )


def check_new_format(formats: int) -> None:
    if formats >= FORMATS_A_SERVER:
        raise Refusal(
            f"This server already has {FORMATS_A_SERVER} formats, which is the limit. "
            "/format remove makes room."
        )


def check_new_watcher(watchers: int) -> None:
    if watchers >= WATCHERS_A_GAME:
        raise Refusal(f"This game already has {WATCHERS_A_GAME} spectators. You can still read its thread.")


def check_new_review(own_today: int, own_waiting: int, in_server: int, in_all: int) -> None:
    if own_waiting >= REVIEWS_WAITING_A_PERSON:
        raise Refusal(f"I am still working on {own_waiting} reviews for you. Ask again when one is ready.")
    if own_today >= REVIEWS_A_DAY:
        raise Refusal(
            f"You have had {REVIEWS_A_DAY} games reviewed in the last day, which is the limit. "
            "You can still read those, and another player can ask for this one."
        )
    if in_server >= REVIEWS_WAITING_A_SERVER or in_all >= REVIEWS_WAITING:
        raise Refusal("Too many reviews are waiting to be worked out. Try again in a quarter of an hour.")
