"""Trying, in one channel, each thing that games depend on. Nothing is simplified, so every refusal shows."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord

from bot.delivery import retries, sending, threads
from bot.delivery.emojis import ApplicationEmojis
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.ops.logs import describe
from bot.panels.community import server_check as trials
from bot.panels.community.server_check import Finding
from bot.panels.kit.screen import Screen
from render.kit.sample import sample_png

THREAD_NAME = "Turnpost check"
REPORT_IT = "Please tell whoever hosts me: it is a fault in Turnpost."

_CURES = {
    ErrorKind.RETRY: "Discord did not answer, or asked me to slow down. Try again in a minute.",
    ErrorKind.BAD_TOKEN: "Discord refused my token. Whoever hosts me must give me a new one.",
    ErrorKind.BOT_BLOCKED: "Cloudflare or Discord's anti-spam flag is blocking me. Tell whoever hosts me.",
    ErrorKind.UPLOADS_LIMITED: "Discord has limited uploads in this server, and only Discord can lift that. "
    "Games go on meanwhile, with pictures by DM alone.",
    ErrorKind.DMS_CLOSED: "Turn on Direct Messages in this server's Privacy Settings, and unblock me. "
    "Each player needs the same; without DMs they are pinged in the game's thread.",
}


class Unexpected(Exception):
    """Discord took the request, but did not do what was asked. Its text is the cure."""


class ServerCheck:
    """One run. It makes a thread as a game does, tries its messages there, and removes what it can."""

    def __init__(
        self,
        interaction: discord.Interaction,
        show: Callable[[Screen], Awaitable[discord.Message]],
        emojis: ApplicationEmojis | None,
    ) -> None:
        self._emojis = emojis
        self._client = interaction.client
        self._interaction = interaction
        self._show = show
        self._channel, self._missing = threads.parent_and_missing(interaction)
        self._thread: discord.Thread | None = None
        self._messages: list[discord.Message] = []
        self._emoji: discord.Emoji | None = None

    async def run(self, of_settings: Sequence[Finding]) -> Screen:
        try:
            findings = await self._try_everything()
        finally:
            left_over = await self._tidy_up()
        return trials.report([*findings, *of_settings], left_over)

    async def _try_everything(self) -> list[Finding]:
        findings = [
            Finding("Permissions", not self._missing, f"Give me {self._missing} in this channel."),
            await self._try("Thread", self._make_thread),
        ]
        in_thread = {
            "Ping": self._ping,
            "Picture": self._picture,
            "Menu": self._menu,
            "Emoji": self._use_emoji,
        }
        for thing, trial in in_thread.items():
            findings.append(await self._try(thing, trial) if self._thread else Finding(thing, None))
        if self._emojis:
            findings.append(trials.icons(self._emojis.missing, self._emojis.trouble))
        findings.append(await self._try("Picture in a private answer", self._picture_in_answer))
        return [*findings, await self._try("DM", self._dm)]

    async def _try(self, thing: str, trial: Callable[[], Awaitable[None]]) -> Finding:
        try:
            await trial()
        except Unexpected as unexpected:
            return Finding(thing, False, str(unexpected))
        except sending.UNREACHABLE as error:
            return Finding(thing, False, f"{self._cure(kind_of(error))} ({describe(error)})")
        return Finding(thing, True)

    def _cure(self, kind: ErrorKind) -> str:
        if kind is ErrorKind.NOT_ALLOWED:
            return f"Give me {self._missing or threads.ALL_PERMISSIONS} in this channel."
        return _CURES.get(kind) or retries.TROUBLES.get(kind) or f"Discord refused it. {REPORT_IT}"

    async def _make_thread(self) -> None:
        if isinstance(self._channel, discord.ForumChannel):
            self._thread, first = await threads.create_post(self._channel, THREAD_NAME, trials.starter())
            self._messages.append(first.message)
        else:
            starter = await self._send(self._channel, trials.starter())
            self._thread = await starter.create_thread(name=THREAD_NAME, auto_archive_duration=60)

    async def _ping(self) -> None:
        user_id = self._interaction.user.id
        message = await self._send_and_edit(trials.ping(user_id))
        if all(user.id != user_id for user in message.mentions):
            raise Unexpected(f"Discord took the message, but left you out of its mentions. {REPORT_IT}")

    async def _picture(self) -> None:
        await self._send_and_edit(trials.picture())

    async def _menu(self) -> None:
        await self._send_and_edit(trials.menu())

    async def _send_and_edit(self, screen: Screen) -> discord.Message:
        """As a turn's message goes: first classic, and at a click or if it is long, Components V2."""
        message = await self._send(self._thread, screen)
        await message.edit(**sending.edited_message(screen))
        return message

    async def _use_emoji(self) -> None:
        name = f"check_{self._interaction.id}"
        self._emoji = await self._client.create_application_emoji(name=name, image=sample_png())
        if (
            str(self._emoji.id)
            not in (await self._send(self._thread, trials.emoji(str(self._emoji)))).content
        ):
            raise Unexpected(
                "Discord turned my emoji into text. Give me Use External Emojis in this channel."
            )

    async def _picture_in_answer(self) -> None:
        await self._show(trials.picture_in_answer())

    async def _dm(self) -> None:
        await self._send(await self._client.create_dm(self._interaction.user), trials.dm())

    async def _send(self, channel: Any, screen: Screen) -> discord.Message:
        message: discord.Message = await channel.send(**sending.new_message(screen))
        self._messages.append(message)
        return message

    async def _tidy_up(self) -> list[str]:
        """Returns what is left."""
        left_over = []
        await sending.succeeds(self._find_thread_notice())
        deleted = [await sending.succeeds(message.delete()) for message in reversed(self._messages)]
        if not all(deleted):
            left_over.append("trial messages that Discord would not delete")
        if self._emoji and not await sending.succeeds(self._emoji.delete()):
            left_over.append("a trial emoji, which my host can delete in the developer portal")
        if self._thread and not await self._delete(self._thread):
            await sending.succeeds(self._thread.edit(archived=True))
            left_over.append(f"an empty thread, “{THREAD_NAME}”, which it takes Manage Threads to delete")
        return left_over

    async def _find_thread_notice(self) -> None:
        """Discord may add a line to the channel, in the bot's name, saying that it started a thread."""
        if self._thread and isinstance(self._channel, discord.TextChannel):
            async for message in self._channel.history(limit=20, after=self._thread):
                ours = message.author == self._client.user and message.content == THREAD_NAME
                if ours and message.type is discord.MessageType.thread_created:
                    self._messages.append(message)

    async def _delete(self, thread: discord.Thread) -> bool:
        may = self._channel.permissions_for(self._channel.guild.me).manage_threads
        return may and await sending.succeeds(thread.delete())
