"""The unmodified bot on a simulated Discord, with one game begun and its thread served on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

import rules
from bot.cli.errors import CommandError
from bot.client import create_bot
from bot.settings import Settings

NAMES = ("Alia", "Bijaz", "Cheops", "Duncan", "Esmar", "Farok")
KEPT_MESSAGES = 12
"""The page decodes every picture in the thread when it opens, at about half a second each."""
SETTLE_SECONDS = 25
"""The computers' time to move. SimCord sits out any timer due within it, so keep it under the bot's 30."""


@dataclass(frozen=True, slots=True)
class DemoTable:
    env: simcord.Env
    people: list[simcord.MemberActor]
    thread: simcord.ChannelHandle
    preview: Preview
    database: Path

    def forget_old_messages(self) -> None:
        """All but the newest go, except each person's latest panel, which they may still be using."""
        messages = sorted(self.env.backend.messages[self.thread.id].values(), key=lambda message: message.id)
        panels = {
            person.id: message.id
            for message in messages
            for person in self.people
            if message.is_ephemeral and message.visible_to(person.id)
        }
        for message in messages[:-KEPT_MESSAGES]:
            if message.id not in panels.values():
                self.env.backend.delete_message(self.thread.id, message.id)


@asynccontextmanager
async def demo_table(
    setup: rules.Setup,
    people: int = 1,
    level: str = "normal",
    packs: Path | None = None,
    port: int | None = None,
) -> AsyncIterator[DemoTable]:
    with TemporaryDirectory(prefix="turnpost-demo-", ignore_cleanup_errors=True) as folder:
        # Made without validation, which would read the host's own settings from the environment.
        settings = Settings.model_construct(database=Path(folder) / "demo.db", packs=packs)
        client = create_bot(settings)
        async with simcord.run(client, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
            try:
                env.backend.bot_user.name = "Turnpost"
                guild = env.create_guild("Turnpost demo")
                members = [guild.add_member(env.create_user(name)) for name in NAMES[:people]]
                thread = await _start_game(guild.create_text_channel("games"), members, setup, level)
                async with env.preview(thread, viewers=members, layout="channel", port=port) as preview:
                    table = DemoTable(env, members, thread, preview, settings.database)
                    tidying = asyncio.create_task(_keep_tidy(table))
                    try:
                        yield table
                    finally:
                        tidying.cancel()
            finally:
                await client.close()


async def _start_game(
    channel: simcord.ChannelHandle, members: list[simcord.MemberActor], setup: rules.Setup, level: str
) -> simcord.ChannelHandle:
    answer = await members[0].slash(
        channel,
        "game new",
        game=setup.game,
        players=setup.players,
        computers=setup.players - len(members),
        level=level,
        options=" ".join(f"{name}={value}" for name, value in setup.options.items()),
    )
    if answer.response:
        for member in members[1:]:
            await member.click(answer.response, label="Join")
    if not channel.threads:
        raise CommandError(
            f"The demo's game did not start. {answer.response.content if answer.response else ''}"
        )
    return channel.threads[0]


async def _keep_tidy(table: DemoTable) -> None:
    while True:
        await asyncio.sleep(2)
        table.forget_old_messages()
