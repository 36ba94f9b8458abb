"""What each person has not read, and the notifications that their phone would show."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice, takewhile
from typing import Any, NamedTuple

import discord
from simcord.backend.models import Channel

from bot.devtools.demo.guild import Guild, Person

MOST_COUNTED = 100


class Ping(NamedTuple):
    message_id: int
    content: str
    """As it was first sent, since an edit notifies nobody."""
    silent: bool


class Inbox:
    def __init__(self, guild: Guild) -> None:
        self._guild = guild
        self._read_to: dict[tuple[int, int], int] = defaultdict(int)
        self._pings: dict[tuple[int, int], list[Ping]] = defaultdict(list)
        """By person and place, oldest first."""
        guild.backend.subscribers.append(self._on_event)

    def mark_read(self, person: Person, place: Channel) -> None:
        self._read_to[person.id, place.id] = place.last_message_id or 0

    def has_unread(self, person: Person, place: Channel) -> bool:
        newest = next(self._guild.newest_first(person, place), None)
        return newest is not None and newest.id > self._read_to[person.id, place.id]

    def unread_pings(self, person: Person, place: Channel) -> list[Ping]:
        """Newest first."""
        pings = self.pings_after(person, place, self._read_to[person.id, place.id])
        return [ping for ping in pings if ping.message_id in self._guild.backend.messages.get(place.id, {})]

    def pings_after(self, person: Person, place: Channel, message_id: int) -> list[Ping]:
        """Newest first. A message that has since been deleted did still notify."""
        newer = takewhile(
            lambda ping: ping.message_id > message_id, reversed(self._pings[person.id, place.id])
        )
        return list(islice(newer, MOST_COUNTED))

    def _on_event(self, event: str, payload: Mapping[str, Any]) -> None:
        if event != "MESSAGE_CREATE":
            return
        backend = self._guild.backend
        place = backend.get_channel(int(payload["channel_id"]))
        message = backend.get_message(place.id, int(payload["id"]))
        is_plain_dm = place.guild_id is None and message.interaction_metadata is None
        silent = bool(message.flags & discord.MessageFlags.suppress_notifications.flag)
        for user_id in place.recipient_ids if is_plain_dm else message.ping_user_ids:
            if user_id != message.author_id and message.visible_to(user_id):
                self._pings[user_id, place.id].append(Ping(message.id, message.content, silent))
