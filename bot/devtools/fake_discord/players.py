"""People on the fake Discord. They choose as `normal` would, and use only buttons that they were sent."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import rules
from bot.cli.errors import CommandError
from bot.devtools.fake_discord import payloads
from bot.devtools.fake_discord.payloads import Json
from bot.devtools.fake_discord.process import until
from bot.devtools.fake_discord.server import Server
from bot.store import games, history
from bot.store.records import Seat, Table
from bot.store.sqlite import schema
from bot.tables.errors import Stale
from rules import computer
from rules.core import presses


class Tap(NamedTuple):
    """A pick, and the control on a message that makes it."""

    user: int
    option_id: str
    message: Json
    custom_id: str
    in_menu: bool
    picks: tuple[str, ...] = ()
    """With the lone options that it will take too. Only `Players.next_tap` works them out."""


def tap_for(message: Json, user: int, option_id: str, where: str = "") -> Tap | None:
    """`where` narrows it to one game, seat and token, as a control's id has them."""
    for part in payloads.parts(message):
        id_ = part.get("custom_id", "")
        if id_.startswith(f"tp:pick:{where}") and id_.split(":", 5)[5] == option_id:
            return Tap(user, option_id, message, id_, False)
        if id_.startswith(f"tp:menu:{where}") and any(o["value"] == option_id for o in part["options"]):
            return Tap(user, option_id, message, id_, True)
    return None


def button(message: Json, label: str) -> str | None:
    return next((p.get("custom_id") for p in payloads.parts(message) if p.get("label") == label), None)


async def make(server: Server, tap: Tap, guild: int) -> Json | None:
    """Confirms if asked. Returns the panel that follows, or None if the button was out of date."""
    value = tap.option_id if tap.in_menu else None
    answer = await (await server.click(tap.user, tap.message, tap.custom_id, guild, value)).answer
    if sure := button(answer, "Confirm"):
        answer = await (await server.click(tap.user, answer, sure, guild)).answer
    if answer["id"] != tap.message["id"]:
        raise CommandError(f"The bot did not take a legal pick: {payloads.text_of(answer)}")
    return None if str(Stale()) in payloads.text_of(answer) else answer


def _made_by_press(game: rules.Game, seat: int, option_id: str) -> Iterator[str]:
    for pick in presses.picks(game, seat, option_id):
        game.apply(seat, pick)
        yield pick


class Players:
    def __init__(self, server: Server, database: Path, seed: str) -> None:
        self._server = server
        self._database = database
        self._seed = seed
        self._panels: dict[int, Json] = {}

    async def next_tap(self, game_id: int) -> Tap | None:
        """None once the game is over."""
        while True:
            with schema.read_only(self._database) as db:
                db.execute("BEGIN")
                table, state = games.get(db, game_id), history.position(db, game_id)
            if table is None or table.status != "running":
                return None
            if seat := next((seat for seat in table.awaited if seat.question), None):
                rng = Random(f"{self._seed} {game_id} {table.last_move}")
                game = history.unpack(state)
                option_id = computer.pick(game, seat.number, "normal", rng)
                if tap := await self._find(table, seat, option_id):
                    return tap._replace(picks=tuple(_made_by_press(game, seat.number, option_id)))
            await asyncio.sleep(0.01)

    async def make(self, tap: Tap) -> bool:
        """Whether the bot confirmed the move."""
        panel = await make(self._server, tap, payloads.guild_id(0))
        if panel:
            self._panels[tap.user] = panel
        return panel is not None

    async def _find(self, table: Table, seat: Seat, option_id: str) -> Tap | None:
        """On the panel in use, else on a new DM, else on a panel opened from the table."""
        user, where = seat.user_id or 0, f"{table.id}:{seat.number}:{seat.token}:"
        for message in (self._panels.get(user, {}), *self._server.channels[payloads.dm_id(user)][-3:]):
            if tap := tap_for(message, user, option_id, where):
                return tap
        posts = self._server.channels[payloads.thread_id(table.id)]
        await until(lambda: any(button(post, "Take my turn") for post in posts[::-1]), "a game's first post")
        panel, label = next(post for post in posts[::-1] if button(post, "Take my turn")), "Take my turn"
        for _ in range(5):
            if not (opens := button(panel, label)):
                break
            panel = await (await self._server.click(user, panel, opens, table.guild_id)).answer
            if tap := tap_for(panel, user, option_id, where):
                return tap
            label = "More choices"
        return None
