"""The demo's Discord server: its people, and the places and messages that each of them can see."""

from collections.abc import Iterator, Mapping
from typing import Any

import discord
import simcord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message

Json = dict[str, Any]
Person = simcord.MemberActor

PLAYERS = ("Alia", "Bijaz", "Cheops", "Duncan", "Esmar", "Farok")
MODERATOR = "Ghanima"
REFEREE = "Farok"
"""They have a role that `/server setup` can make the referees'."""
DM = "dm"
"""The key of each person's own DMs. Any other place's key is its id."""


class Refused(Exception):
    """The page shows its text to the person who asked."""


class Guild:
    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.backend = env.backend
        self.handle = env.create_guild("Turnpost demo")
        self.channel = self.handle.create_text_channel("games")
        moderators = self.handle.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
        self.other_channels = [self.handle.create_text_channel("results")]
        looking = self.handle.create_role("Looking for a game", mentionable=True)
        roles = {MODERATOR: [moderators], REFEREE: [looking, self.handle.create_role("Referees")]}
        self.people = {
            name: self.handle.add_member(env.create_user(name), roles=roles.get(name, [looking]))
            for name in (*PLAYERS, MODERATOR)
        }
        self.dismissed: set[int] = set()
        """Private answers that their readers have put away. The bot is not told, and may still edit them."""
        self.command_names: dict[str, str] = {}
        """By interaction id. SimCord's record of `/game new` says only `game`."""
        self.backend.subscribers.append(self._note_command)

    def places(self, person: Person) -> dict[str, Channel]:
        """By key: the server's channels, their threads, and this person's DMs."""
        shared = {
            str(channel.id): channel
            for channel in self.backend.channels.values()
            if channel.guild_id and channel_accessible(self.backend, channel.id, person.id)
        }
        return {**shared, DM: self.backend.get_dm_channel(person.id)}

    def place(self, person: Person, key: str) -> Channel:
        if place := self.places(person).get(key):
            return place
        raise Refused("That channel is gone.")

    def channel_handle(self, place: Channel) -> simcord.ChannelHandle:
        return simcord.ChannelHandle(self.env, self.handle if place.guild_id else None, place)

    def newest_first(self, person: Person, place: Channel) -> Iterator[Message]:
        for message in reversed(self.backend.messages.get(place.id, {}).values()):
            if message.visible_to(person.id) and message.id not in self.dismissed:
                yield message

    def message(self, person: Person, place: Channel, message_id: int) -> Message:
        message = self.backend.messages.get(place.id, {}).get(message_id)
        if message is None or not message.visible_to(person.id):
            raise Refused("That message is gone.")
        return message

    def mentionables(self, kind: str) -> dict[str, Any]:
        """SimCord's handles by id, for a menu or an argument that takes a user, a role or a channel."""
        people, roles = list(self.people.values()), list(self.handle.roles.values())
        handles: dict[str, list[Any]] = {
            "user": people,
            "role": roles,
            "mentionable": [*people, *roles],
            "channel": [self.channel, *self.other_channels, *self.channel.threads],
        }
        return {str(handle.id): handle for handle in handles[kind]}

    def _note_command(self, event: str, payload: Mapping[str, Any]) -> None:
        if (
            event == "INTERACTION_CREATE"
            and payload["type"] == discord.InteractionType.application_command.value
        ):
            words, part = [], payload["data"]
            while part and "value" not in part:
                words.append(part["name"])
                part = next(iter(part.get("options", ())), None)
            self.command_names[payload["id"]] = " ".join(words)


def key_of(place: Channel) -> str:
    return str(place.id) if place.guild_id else DM
