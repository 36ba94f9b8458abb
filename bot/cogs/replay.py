"""Looking back: `/replay`, the animation and `/game export`."""

import asyncio
from collections.abc import Callable
from typing import cast

import discord
from discord import app_commands

import rules
from bot.client import Turnpost
from bot.cogs import _studio
from bot.feature import Choices, Feature, answers, chosen, composes, handles
from bot.panels import export, replay, text
from bot.panels.actions import Button
from bot.panels.screen import GOLD, Screen, note
from bot.store import games, people
from bot.store.records import Owed, Table
from bot.tables import exporting, replaying, seeing
from bot.tables.errors import Refusal, WhichGame
from render import Picture

WHICH = "Which game, outside its thread; finished ones too"


async def _any_of_my_games(interaction: discord.Interaction, typed: str) -> Choices:
    db, user_id = cast(Turnpost, interaction.client).db, interaction.user.id
    tables = await db.read(seeing.games_of, user_id) + await db.read(games.of_user, user_id, ended=True)
    labels = {
        table.id: text.clip(text.game_choice(table, user_id), 85) + f" · {table.status}"
        for table in tables
        if table.started_at
    }
    fitting = [(label, game_id) for game_id, label in labels.items() if typed.casefold() in label.casefold()]
    return [app_commands.Choice(name=label, value=str(game_id)) for label, game_id in fitting[:25]]


class Replay(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._one_film = asyncio.Lock()

    @app_commands.command(name="replay", description="Step through a game's boards, by turn or by round")
    @app_commands.describe(round="The round to begin at", game=WHICH)
    @app_commands.autocomplete(game=_any_of_my_games)
    @answers
    async def step_through(
        self, interaction: discord.Interaction, round: int | None = None, game: str | None = None
    ) -> Screen:
        try:
            table = await self.find(interaction, game)
        except WhichGame as which:
            return _which(which, interaction.user.id, replay.opens_replay)
        starts = replaying.round_starts(await self.db.read(replaying.stops, table))
        if round is not None and round not in starts:
            word = rules.engine(table.game).round_name.lower()
            raise Refusal(f"That game has no {word} {round}. Its last is {word} {max(starts)}.")
        return await self._go(interaction, table.id, 0 if round is None else starts[round], "", replay.BOARD)

    @app_commands.command(description="Download a game's log and record", extras={"group": "game"})
    @app_commands.describe(game=WHICH)
    @app_commands.autocomplete(game=_any_of_my_games)
    @answers
    async def export(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        try:
            table = await self.find(interaction, game)
        except WhichGame as which:
            return _which(which, interaction.user.id, replay.EXPORT.button)
        return await self._export(interaction, table.id)

    @handles(replay.GO)
    async def _go(
        self, interaction: discord.Interaction, game_id: int, index: int, button: str, shown: str
    ) -> Screen:
        step = await self.db.read(replaying.step, game_id, index, replay.seat_shown(shown))
        person = await self.db.read(people.get, interaction.user.id)
        return await replay.replay(step, shown, person.text_only)

    @handles(replay.JUMP)
    async def _jump(self, interaction: discord.Interaction, game_id: int, shown: str) -> Screen:
        return await self._go(interaction, game_id, int(chosen(interaction)[0]), "", shown)

    @handles(replay.SHOW)
    async def _show(self, interaction: discord.Interaction, game_id: int, index: int) -> Screen:
        return await self._go(interaction, game_id, index, "", chosen(interaction)[0])

    @handles(replay.EXPORT)
    async def _export(self, interaction: discord.Interaction, game_id: int) -> Screen:
        return export.export(*await self.db.read(exporting.files, game_id))

    @handles(replay.ANIMATE)
    async def _animate(self, interaction: discord.Interaction, game_id: int) -> Screen:
        await self.tables.change(game_id, replaying.ask_animation)
        return note("I am drawing the animation, and will post it in the game's thread in a moment.")

    @composes("animation")
    async def _animation(self, table: Table, owed: Owed) -> Screen:
        async with self._one_film:
            gif = await _studio.animation(self.db, table)
        if gif is None:
            return note("I could not make this game's animation. /replay steps through it.")
        alt = f"The board of {text.title(table)}, from its set-up to its end. /replay tells it in words."
        return Screen(["**The whole game**", Picture("replay.gif", gif, alt)], GOLD, silent=True)


def _which(which: WhichGame, user_id: int, button: Callable[[str, int], Button]) -> Screen:
    buttons = [button(text.game_choice(table, user_id), table.id) for table in which.tables[:20]]
    return Screen([str(which), buttons, "-# For a finished one, fill in the command's `game`."])
