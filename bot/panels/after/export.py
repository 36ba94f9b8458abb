"""A message with files to download."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import ui

from bot.panels.kit import text
from bot.panels.kit.screen import SLATE, Screen
from bot.store.records import Table
from bot.tables.history.exports import File


@dataclass(frozen=True, slots=True)
class Download(Screen):
    attached: Sequence[File] = ()

    def files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(file.data), file.name) for file in self.attached]

    def view(self) -> ui.LayoutView:
        view = Screen.view(self)
        for file in self.attached:
            view.add_item(ui.File(f"attachment://{file.name}"))
        return view

    def without_pictures(self, why: str = "") -> Screen:
        return Screen(["Discord refused the files. `/log` and `/replay` show the game here."])

    def simpler_forms(self) -> list[Screen]:
        return [self.without_pictures()]


def export(table: Table, files: Sequence[File]) -> Screen:
    if table.ended_at:
        words = (
            "Here is the whole game, secrets and all: a log to read, and a record. To check every shuffle "
            f"and roll, install Turnpost and run `turnpost verify {files[-1].name}`"
        )
    else:
        words = "Here is the public log so far. The full record comes once the game is over."
    return Download([f"-# {text.game_link(table)}", words], SLATE, attached=files)
