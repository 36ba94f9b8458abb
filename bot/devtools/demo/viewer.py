"""What one open page is looking at, and what it has not yet been sent."""

from dataclasses import dataclass

import discord
from simcord.backend.models import Channel, Message

from bot.devtools.demo import commands
from bot.devtools.demo.guild import MODERATOR, Guild, Json, Person, key_of
from bot.devtools.demo.inbox import Inbox, Ping
from bot.devtools.demo.markdown import Markdown
from bot.devtools.demo.messages import MessageWriter
from bot.devtools.demo.simulation import Simulation

PAGE = 10
"""Only so many of the newest messages are sent, until earlier ones are asked for."""
EARLIER = 30


@dataclass(frozen=True, slots=True)
class Demo:
    simulation: Simulation
    guild: Guild
    inbox: Inbox
    markdown: Markdown


class Viewer:
    def __init__(self, demo: Demo, name: str | None) -> None:
        self._demo = demo
        self._guild = guild = demo.guild
        self.person = guild.people.get(name or "") or self._last_pinged()
        self.writer = MessageWriter(guild, demo.markdown, self.person)
        self.place = self._newest_thread()
        self._count = PAGE
        self._oldest_held: int | None = None
        self._sent: dict[int, object] = {}
        self._just_opened = True
        self._sent_commands: list[Json] | None = None
        self._notified_to: dict[int, int] = {}

    def open(self, key: str | None, message_id: int | None = None) -> None:
        """With no key, or one of an earlier demo, it opens the newest game."""
        self.place = self._guild.places(self.person).get(key or "") or self._newest_thread()
        kept = self._guild.backend.messages.get(self.place.id, {})
        self._count, self._oldest_held = PAGE, message_id if message_id in kept else None
        self._sent, self._just_opened = {}, True

    def show_earlier(self) -> None:
        self._count = len(self._sent) + EARLIER

    def hold(self, message_id: int | None) -> None:
        """While the reader is scrolled back, the messages from this one on stay, however many arrive."""
        self._oldest_held = message_id
        if message_id is None:
            self._count = PAGE

    def update(self, reading: bool) -> Json:
        """The whole page, except for the messages and commands that it already has."""
        guild, person = self._guild, self.person
        places = guild.places(person)
        if key_of(self.place) not in places:
            self.open(str(guild.channel.id))
        notifications = [each for place in places.values() for each in self._new_notification(place)]
        if reading:
            self._demo.inbox.mark_read(person, self.place)
        shown, has_earlier = self._shown_messages()
        linked = self._oldest_held if self._just_opened else None
        if linked:
            # From here on only the page knows whether the reader is scrolled back.
            self._count, self._oldest_held = max(len(shown), PAGE), None
        before, self._sent = self._sent, {message.id: self._version(message) for message in shown}
        listed, known = commands.listed(guild, person, self.place), self._sent_commands
        just_opened, self._just_opened, self._sent_commands = self._just_opened, False, listed
        return {
            "now": self._demo.simulation.now,
            "me": person.name,
            "people": [self._person(each) for each in guild.people.values()],
            "place": key_of(self.place),
            "just_opened": just_opened,
            "linked": str(linked) if linked else None,
            "places": [self._place(place) for place in places.values()],
            "notifications": notifications,
            "order": [str(message.id) for message in shown],
            "messages": [self.writer.message(m) for m in shown if before.get(m.id) != self._sent[m.id]],
            "has_earlier": has_earlier,
            "commands": None if listed == known else listed,
        }

    def _shown_messages(self) -> tuple[list[Message], bool]:
        """Oldest first, and whether there are more before them."""
        shown: list[Message] = []
        for message in self._guild.newest_first(self.person, self.place):
            if message.type == discord.MessageType.thread_created.value:
                continue  # The message that it hangs from links to the thread.
            held = self._oldest_held is not None and message.id >= self._oldest_held
            if len(shown) >= self._count and not held:
                return shown[::-1], True
            shown.append(message)
        return shown[::-1], False

    def _version(self, message: Message) -> object:
        """An edit replaces a message's lists, so these stay as they are now."""
        thread = self._guild.backend.channels.get(message.id)
        parts = (message.content, message.components, message.embeds, message.attachments)
        return (*parts, message.flags, message.edited_timestamp, thread and thread.name)

    def _new_notification(self, place: Channel) -> list[Json]:
        inbox, since = self._demo.inbox, self._notified_to.get(place.id)
        pings = (
            inbox.unread_pings(self.person, place)
            if since is None
            else inbox.pings_after(self.person, place, since)
        )
        self._notified_to[place.id] = place.last_message_id or 0
        loud = [ping for ping in pings if not ping.silent]
        return [{"place": key_of(place), "line": self._line(ping)} for ping in loud[:1]]

    def _place(self, place: Channel) -> Json:
        pings = self._demo.inbox.unread_pings(self.person, place)
        return {
            "key": key_of(place),
            "kind": "thread" if place.is_thread else "channel" if place.guild_id else "dm",
            "private": place.type == discord.ChannelType.private_thread.value,
            "name": place.name or self._guild.backend.bot_user.name,
            "unread": self._demo.inbox.has_unread(self.person, place),
            "pings": len(pings),
            "line": self._line(pings[0]) if pings else "",
        }

    def _person(self, person: Person) -> Json:
        pings = sum(
            len(self._demo.inbox.unread_pings(person, p)) for p in self._guild.places(person).values()
        )
        return {"name": person.name, "moderator": person.name == MODERATOR, "pings": pings}

    def _line(self, ping: Ping) -> str:
        return self._demo.markdown.lock_screen_line(ping.content)

    def _newest_thread(self) -> Channel:
        places = self._guild.places(self.person)
        threads = [place for place in places.values() if place.is_thread]
        return threads[-1] if threads else places[str(self._guild.channel.id)]

    def _last_pinged(self) -> Person:
        """The one whose move it is, as far as Discord can tell."""

        def newest_ping(person: Person) -> int:
            shared = [place for place in self._guild.places(person).values() if place.guild_id]
            pings = (ping for place in shared for ping in self._demo.inbox.pings_after(person, place, 0))
            return max((ping.message_id for ping in pings), default=0)

        return max(self._guild.people.values(), key=newest_ping)
