"""Playing a seeded game from its panels on the demo's Discord, and keeping each panel as the page gets it."""

import hashlib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from simcord.backend.models import Message
from simcord.components import walk_components

import rules
from bot.cli.errors import CommandError
from bot.devtools.demo.actions import Actions
from bot.devtools.demo.guild import DM, Json, Person
from bot.devtools.demo.messages import MessageWriter
from bot.devtools.demo.start import demo_game
from bot.devtools.demo.viewer import Demo
from bot.panels.game import choices
from bot.panels.kit.actions import Action
from bot.store import games, history
from bot.store.records import Seat, Table
from bot.store.sqlite import schema
from rules import computer
from rules.core import presses

GAME_ID = 1


@dataclass(frozen=True, slots=True)
class Panel:
    kind: str
    message: Json
    pictures: dict[str, bytes]
    """By the address that the message gives. An edit takes them from the demo."""


@asynccontextmanager
async def seeded_demo(setup: rules.Setup, seed: str, packs: Path | None = None) -> AsyncIterator[Demo]:
    """People take every seat."""
    secret = hashlib.sha256(seed.encode()).hexdigest()[:32]
    with patch("bot.tables.lobby.lobbies.secrets", SimpleNamespace(token_hex=lambda size: secret)):
        async with demo_game(setup, setup.players, packs=packs) as demo:
            yield demo


async def play(demo: Demo, seed: str, most: int | None = None) -> list[Panel]:
    """Everybody makes the `normal` player's picks in their DMs, and gives no standing order."""
    panels, rng = list[Panel](), Random(seed)
    bot: Any = demo.simulation.env.bot
    with schema.read_only(bot.settings.database) as db:
        while (table := games.get(db, GAME_ID)) and table.status == "running" and len(panels) != most:
            seat, game = table.awaited[0], history.unpack(history.position(db, GAME_ID))
            decision = game.decision(seat.number)
            assert decision is not None
            offer = presses.offer(game, decision)
            player = _Player(demo, table, seat)
            message = await player.panel()
            panels.append(player.kept(message, offer.decision.kind))
            await player.pick(message, computer.pick(offer.game, seat.number, "normal", rng))
    return panels


class _Player:
    """The person in a seat, for one question."""

    def __init__(self, demo: Demo, table: Table, seat: Seat) -> None:
        self._demo = demo
        self._person: Person = next(each for each in demo.guild.people.values() if each.id == seat.user_id)
        self._dms = demo.guild.place(self._person, DM)
        self._actions = Actions(demo.simulation, demo.guild, self._person, self._dms)
        self._question = [table.id, seat.number, seat.token]

    async def panel(self) -> Message:
        """The DM that asks the question; if none does, the answer to `/play`."""
        for _ in range(2):
            for message in self._demo.guild.newest_first(self._person, self._dms):
                if any(self._controls(message, choices.PICK)) or any(
                    self._controls(message, choices.PICK_FROM)
                ):
                    return message
            await self._actions.command("play", {})
        raise CommandError(f"{self._person.name} was awaited, and got no panel.")

    def kept(self, message: Message, kind: str) -> Panel:
        guild = self._demo.guild
        writer = MessageWriter(guild, self._demo.markdown, self._person)
        pictures = {
            writer.file(message, each)["src"]: guild.backend.cdn.get(each["url"]) or b""
            for each in message.attachments
        }
        return Panel(kind, writer.message(message), pictures)

    async def pick(self, message: Message, option_id: str) -> None:
        turned: set[str] = set()
        while not await self._use_control(message, option_id):
            parts = walk_components(message.components)
            more = next((part["custom_id"] for part in parts if part.get("label") == choices.MORE), None)
            if more is None or more in turned:
                raise CommandError(f"The panel does not offer the legal pick '{option_id}'.")
            turned.add(more)
            await self._actions.press(message.id, more)
        for confirm in list(self._controls(message, choices.SURE)):
            await self._actions.press(message.id, confirm["custom_id"])

    async def _use_control(self, message: Message, option_id: str) -> bool:
        for button in self._controls(message, choices.PICK):
            if choices.PICK.arguments(button["custom_id"])[-1] == option_id:
                await self._actions.press(message.id, button["custom_id"])
                return True
        for menu in self._controls(message, choices.PICK_FROM):
            if any(entry["value"] == option_id for entry in menu["options"]):
                await self._actions.choose(message.id, menu["custom_id"], [option_id])
                return True
        return False

    def _controls(self, message: Message, action: Action) -> Iterator[Json]:
        for part in walk_components(message.components):
            custom_id = part.get("custom_id", "")
            if action.pattern.fullmatch(custom_id) and action.arguments(custom_id)[:3] == self._question:
                yield part
