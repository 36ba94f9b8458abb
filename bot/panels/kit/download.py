"""A message with files to download."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field

import discord
from discord import ui

from bot.panels.kit.screen import Screen
from bot.tables.history.exports import File


@dataclass(frozen=True, slots=True)
class Download(Screen):
    attached: Sequence[File] = ()
    without_files: Screen = field(kw_only=True)
    """What is shown if Discord refuses them."""

    def files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(file.data), file.name) for file in self.attached]

    def view(self) -> ui.LayoutView:
        view = Screen.view(self)
        for file in self.attached:
            view.add_item(ui.File(f"attachment://{file.name}"))
        return view

    def without_pictures(self, why: str = "") -> Screen:
        return self.without_files

    def simpler_forms(self) -> list[Screen]:
        return [self.without_files]
