"""What a person does on the page, carried out on the simulated Discord."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

import simcord
from discord import ComponentType
from simcord.backend.models import Channel, Interaction
from simcord.backend.models.interaction import ResponseKind

from bot.devtools.demo import commands
from bot.devtools.demo.guild import Guild, Json, Person, Refused
from bot.devtools.demo.messages import MENTION_MENUS
from bot.devtools.demo.simulation import Simulation


class Actions:
    """One person's, in one place. An action that the bot answers returns its interaction."""

    def __init__(
        self,
        simulation: Simulation,
        guild: Guild,
        person: Person,
        place: Channel,
        on_answered: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._simulation = simulation
        self._guild = guild
        self._person = person
        self._place = place
        self._on_answered = on_answered
        self._actor: Any = person if place.guild_id else person.user
        self._where: list[Any] = [guild.channel_handle(place)] if place.guild_id else []
        """SimCord's members name a channel, and its users act only in their DMs."""

    async def press(self, message_id: int, custom_id: str) -> Interaction:
        return await self._ask(partial(self._actor.click, self._message(message_id), custom_id=custom_id))

    async def choose(self, message_id: int, custom_id: str, values: list[str]) -> Interaction:
        message = self._message(message_id)
        chosen = self._read(_control(message.components, custom_id), values)
        return await self._ask(partial(self._actor.select, message, chosen, custom_id=custom_id))

    async def submit(self, opened: Interaction, values: Json) -> Interaction:
        parts = (opened.modal or {})["components"]
        read = {id_: self._read(_control(parts, id_), value) for id_, value in values.items()}
        shown = simcord.InteractionResult(self._guild.env, opened)
        return await self._ask(partial(self._actor.submit_modal, shown, read))

    async def command(self, name: str, given: Json) -> Interaction:
        arguments = commands.arguments(self._guild, self._command(name), given)
        return await self._ask(partial(self._actor.slash, *self._where, name, **arguments))

    async def suggest(self, name: str, option: str, typed: str, given: Json) -> list[Json]:
        filled = commands.arguments(self._guild, self._command(name), given, unfinished=True)
        asked = await self._simulation.act(
            partial(self._actor.autocomplete, *self._where, name, option, typed, **filled)
        )
        assert asked is not None
        await self._simulation.until(lambda: asked.responded or self._simulation.at_rest)
        return [{"name": c["name"], "value": str(c["value"])} for c in asked.autocomplete_choices or ()]

    async def say(self, text: str) -> None:
        send = self._actor.send if self._place.guild_id else self._actor.send_dm
        await self._simulation.act(partial(send, *self._where, text))

    def dismiss(self, message_id: int) -> None:
        if self._guild.message(self._person, self._place, message_id).is_ephemeral:
            self._guild.dismissed.add(message_id)
            self._simulation.mark_changed()

    async def _ask(self, action: Callable[[], Awaitable[object]]) -> Interaction:
        """Ends when the bot has opened a modal, or has done all that follows from the action."""
        asked = await self._simulation.act(action)
        assert asked is not None
        await self._simulation.until(lambda: _is_answered(asked) or self._simulation.at_rest)
        if self._on_answered:
            await self._on_answered()
        await self._simulation.until(lambda: asked.modal or self._simulation.at_rest)
        if not asked.responded:
            raise Refused("The bot did not respond.")
        return asked

    def _command(self, name: str) -> Json:
        return commands.find(self._guild, self._person, self._place, name)

    def _message(self, message_id: int) -> simcord.ResponseMessage:
        stored = self._guild.message(self._person, self._place, message_id)
        return simcord.ResponseMessage(self._guild.env, stored)

    def _read(self, control: Json, value: Any) -> Any:
        if kind := MENTION_MENUS.get(control["type"]):
            return [self._guild.mentionables(kind)[id_] for id_ in value]
        if control["type"] == ComponentType.file_upload.value:
            return [commands.upload(file) for file in value]
        return value


def _is_answered(asked: Interaction) -> bool:
    """A promise to edit the message does not count: the edit itself brings new controls."""
    only_promised = asked.response_kind is ResponseKind.DEFERRED_UPDATE and not asked.followup_ids
    return asked.responded and not only_promised


def _control(parts: list[Json], custom_id: str) -> Json:
    for part in _walk(parts):
        if part.get("custom_id") == custom_id:
            return part
    raise Refused("That message has changed. Try again.")


def _walk(parts: list[Json]) -> Iterator[Json]:
    for part in parts:
        yield part
        yield from _walk([part["component"]] if "component" in part else part.get("components", []))
