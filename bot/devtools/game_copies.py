"""Thousands of stored games, each a copy of a real mid-game position with its next turn known."""

import json
import re
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from bot.cli import computer_games
from bot.cli.errors import CommandError
from bot.devtools import offline_tables
from bot.devtools.fake_discord import payloads, players
from bot.devtools.fake_discord.payloads import Json
from bot.devtools.fake_discord.server import Server
from bot.panels.kit.actions import OPEN
from bot.store import games, people
from bot.store.sqlite import database
from bot.tables.durations import DAY, HOUR
from bot.tables.service import Tables
from bot.tables.transaction import GameTransaction

SEATS = 4
SERVERS = 100
TURNS_A_DEAL = 5

_ROWS = {
    "games": "id = :game",
    "seats": "game_id = :game",
    "occupants": "game_id = :game",
    "positions": "game_id = :game",
    "timers": "game_id = :game",
    "snapshots": "id = :snapshot",
    "events": "game_id = :game AND number > :event - 100",
    "moves": "game_id = :game AND number > :move - 30",
}
"""A copy has only its recent history, or storing them would take longer than the bench."""


@dataclass
class Turn:
    """A stored game as a post leaves it, and one person's picks up to the next post."""

    game: str
    rows: dict[str, list[dict[str, Any]]]
    seat: int
    picks: list[str]
    panel: Json = field(default_factory=dict)


async def sample_turns(
    folder: Path,
    names: Sequence[str],
    deals: int,
    seed: str,
    options: Mapping[str, str] | None = None,
    turns_a_deal: int = TURNS_A_DEAL,
) -> list[Turn]:
    """Successive turns of `normal` players, from the middle of several deals of each game. Shuffled."""
    turns = []
    async with offline_tables.open_tables(folder / "samples.db") as tables:
        for name in names:
            for deal in range(deals):
                game_id = await offline_tables.begin(
                    tables, name, SEATS, seed=f"{seed} {deal}", options=options
                )
                await tables.change(game_id, play_half, Random(seed))
                turns += await tables.db.write(_next_turns, tables, game_id, Random(seed), turns_a_deal)
    Random(seed).shuffle(turns)
    return turns


def play_half(tx: GameTransaction, rng: Random) -> None:
    """Half of the picks that it takes `normal` players to finish from here, and on to the next turn."""
    line = list(computer_games.moves(tx.game.copy(), ["normal"] * tx.table.players, rng))
    turn = tx.game.turn
    for count, (number, option_id) in enumerate(line):
        if count >= len(line) // 2 and tx.game.turn != turn:
            return
        turn, seat = tx.game.turn, tx.table.seats[number]
        tx.play(seat, option_id, "computer" if seat.computer else "person")


def _next_turns(db: sqlite3.Connection, tables: Tables, game_id: int, rng: Random, most: int) -> list[Turn]:
    turns: list[Turn] = []
    while len(turns) < most and (table := games.get(db, game_id)) and table.status == "running":
        where = {
            "game": game_id,
            "snapshot": table.snapshot,
            "event": table.last_event,
            "move": table.last_move,
        }
        rows = {
            name: [dict(row) for row in db.execute(f"SELECT * FROM {name} WHERE {wanted}", where)]
            for name, wanted in _ROWS.items()
        }
        made, now = [], table
        while now.posted_move == table.posted_move:
            tx, pick = tables.apply_change(
                db, game_id, time.time(), lambda tx: offline_tables.usual_pick(tx, rng)
            )
            made.append(pick)
            now = tx.table
        if len({seat for seat, _ in made}) == 1:
            turns.append(Turn(table.game, rows, made[0][0], [option_id for _, option_id in made]))
    return turns


class GameCopies:
    """Game `n` is a copy of turn `n - 1`, round and round. Each person is in about five games."""

    def __init__(self, turns: list[Turn], count: int) -> None:
        self.turns = turns
        self.count = count
        self._people = max(SEATS, count * SEATS // 5)

    def turn(self, game_id: int) -> Turn:
        return self.turns[(game_id - 1) % len(self.turns)]

    def guild(self, game_id: int) -> int:
        return payloads.guild_id(game_id % SERVERS)

    def user(self, game_id: int, seat: int) -> int:
        return payloads.user_id(1 + (game_id * SEATS + seat) % self._people)

    def store(self, path: Path) -> None:
        rng = Random(self.count)
        with closing(database.connect(path)) as db:
            db.execute("BEGIN")
            for game_id in range(1, self.count + 1):
                for name, rows in self.turn(game_id).rows.items():
                    if rows:
                        marks = ", ".join(f":{column}" for column in rows[0])
                        own = (self._as_own(name, row, game_id, rng) for row in rows)
                        db.executemany(f"INSERT INTO {name} VALUES ({marks})", own)
            for number in range(1, self._people + 1):
                people.set_dm(db, payloads.user_id(number), payloads.dm_id(payloads.user_id(number)), False)
            db.execute("COMMIT")

    def add_servers_to(self, server: Server) -> None:
        server.gateway.guilds = {payloads.guild_id(number): [] for number in range(SERVERS)}
        for game_id in range(1, self.count + 1):
            server.gateway.guilds[self.guild(game_id)].append(payloads.thread_id(game_id))

    async def open_panel(self, server: Server, game_id: int) -> None:
        """Have the bot make the panel with which every copy of this game's turn begins."""
        turn, opens = self.turn(game_id), OPEN.custom_id(game_id, "panel", 0, "")
        row = {
            "type": 1,
            "components": [{"type": 2, "style": 1, "label": "Take my turn", "custom_id": opens}],
        }
        post = payloads.message(1, payloads.thread_id(game_id), {"components": [row]})
        clicked = await server.click(self.user(game_id, turn.seat), post, opens, self.guild(game_id))
        turn.panel = await clicked.answer

    def first_panel(self, game_id: int) -> Json:
        """As the DM that called this game's player."""
        turn = self.turn(game_id)
        panel: Json = json.loads(re.sub(r'("tp:[\w-]+:)\d+', rf"\g<1>{game_id}", json.dumps(turn.panel)))
        return panel | {"channel_id": str(payloads.dm_id(self.user(game_id, turn.seat)))}

    async def pick(self, server: Server, game_id: int, panel: Json, option_id: str) -> Json:
        user, guild = self.user(game_id, self.turn(game_id).seat), self.guild(game_id)
        while not (tap := players.tap_for(panel, user, option_id)):
            if not (more := players.button(panel, "More choices")):
                raise CommandError(f"The panel of game {game_id} does not offer the pick '{option_id}'.")
            panel = await (await server.click(user, panel, more, guild)).answer
        if (answer := await players.make(server, tap, guild)) is None:
            raise CommandError(f"Game {game_id} called a fresh button out of date.")
        return answer

    def _as_own(self, name: str, row: dict[str, Any], game_id: int, rng: Random) -> dict[str, Any]:
        own = row | {"game_id": game_id, "id": game_id}
        if name == "games":
            guild, thread = self.guild(game_id), payloads.thread_id(game_id)
            own |= {"guild_id": guild, "thread_id": thread, "lobby_message_id": thread}
            own |= dict.fromkeys(("home_id", "lobby_channel_id"), payloads.home_id(guild))
            own |= {"host_id": self.user(game_id, 0), "snapshot": game_id, "posted_snapshot": game_id}
        elif name == "timers":
            own["due_at"] = time.time() + HOUR + rng.random() * DAY
        elif "user_id" in row:
            user = self.user(game_id, row["number" if name == "seats" else "seat"])
            own |= {"user_id": user, "name": payloads.name_of(user), "handle": payloads.name_of(user)}
        return own
