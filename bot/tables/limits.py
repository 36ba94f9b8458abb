"""Limits, set above real use. Each check runs inside the transaction that it guards."""

from sqlite3 import Connection

from bot.store import games
from bot.store.records import Table
from bot.tables.errors import Refusal

LOBBIES_A_PERSON = 10
GAMES_A_PERSON = 100
GAMES_A_SERVER = 1000
"""Both count lobbies and running games, and are checked when a lobby is opened."""
NOTE_LENGTH = 1500
WATCHERS_A_GAME = 25
FORMATS_A_SERVER = 20
"""With a game's built-in formats, they fit one menu."""


def check_new_lobby(db: Connection, table: Table) -> None:
    if games.lobbies_hosted(db, table.host_id) >= LOBBIES_A_PERSON:
        raise Refusal(f"You already have {LOBBIES_A_PERSON} open lobbies. Start or leave one first.")
    if games.open_games_of(db, table.host_id) >= GAMES_A_PERSON:
        raise Refusal(f"You are already in {GAMES_A_PERSON} games. Finish or leave one first.")
    if games.open_games_in(db, table.guild_id) >= GAMES_A_SERVER:
        raise Refusal(f"This server already has {GAMES_A_SERVER:,} open games. One must end first.")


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
