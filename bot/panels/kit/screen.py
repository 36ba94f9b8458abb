"""A message as plain data, and turning it into Discord's components."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import ui

from bot.panels.kit import text
from bot.panels.kit.actions import Button, Menu
from render import Picture

MOST_COMPONENTS = 40
MOST_TEXT = 3950
PLAIN_TEXT = 2000
ROW = 5

SAND, GOLD, SLATE, RED, GREEN = 0xC9803A, 0xF2C14E, 0x5B6478, 0xD0533F, 0x4E9F6B

_LIST_ITEM = re.compile(r"- |\d+\. ")


class Line:
    """A divider."""


Block = str | Picture | Menu | list[Button] | Line | None
"""Markup, a picture, a menu, buttons (wrapped into rows) or a divider. Empty ones are left out."""


@dataclass(frozen=True, slots=True)
class Screen:
    """With no `accent`, a short screen of text alone is sent as an ordinary message."""

    blocks: Sequence[Block]
    accent: int | None = None
    pings: Sequence[int] = ()
    silent: bool = False

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    @property
    def is_plain(self) -> bool:
        only_text = all(isinstance(block, str) for block in self.blocks if block)
        return self.accent is None and only_text and text.length(self.text()) <= PLAIN_TEXT

    def text(self) -> str:
        return "\n".join(block for block in self.blocks if block and isinstance(block, str))

    def without_pictures(self) -> "Screen":
        note = "-# Discord refused the picture. `/status` and `/hand` say it all in words."
        return replace(self, blocks=[note if isinstance(b, Picture) else b for b in self.blocks])

    def as_plain_text(self) -> "Screen":
        hint = "\n-# Discord refused the full message. `/play` makes your move."
        return replace(self, blocks=[text.clip(self.text(), PLAIN_TEXT - len(hint)) + hint], accent=None)

    def in_neutral_words(self) -> "Screen":
        words = " ".join(["There is news in this game: see `/log`.", *map(text.mention, self.pings)])
        return replace(self, blocks=[words, *[block for block in self.blocks if not isinstance(block, str)]])

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(picture.png), name, description=text.clip(picture.alt, 1024))
            for name, picture in zip(self._file_names(), self.pictures, strict=True)
        ]

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        items: list[ui.Item[Any]] = []
        file_names = iter(self._file_names())
        for block in _fitted(_joined(self.blocks)):
            if isinstance(block, str):
                items.append(ui.TextDisplay(block))
            elif isinstance(block, Picture):
                url, alt = f"attachment://{next(file_names)}", text.clip(block.alt, 1024)
                items.append(ui.MediaGallery(discord.MediaGalleryItem(url, description=alt)))
            elif isinstance(block, Menu):
                items.append(ui.ActionRow(_select(block)))
            elif isinstance(block, list):
                for start in range(0, len(block), ROW):
                    items.append(ui.ActionRow(*map(_button, block[start : start + ROW])))
            else:
                items.append(ui.Separator())
        # A frame's margins would take an eighth of a picture's width on a phone.
        for item in items if self.pictures else [ui.Container(*items, accent_colour=self.accent)]:
            view.add_item(item)
        # Clicks are routed by their ids alone. discord.py never stores a stopped view, so no view can time
        # out, pile up in memory, or unregister a pattern for the whole bot.
        view.stop()
        return view

    def _file_names(self) -> list[str]:
        safe = [re.sub(r"[^\w.-]", "-", picture.filename, flags=re.ASCII) for picture in self.pictures]
        return [name if name not in safe[:index] else f"{index}-{name}" for index, name in enumerate(safe)]


def note(plain: str, seat_names: Sequence[str] = ()) -> Screen:
    return Screen([text.say(plain, seat_names)])


def components(blocks: Sequence[Block]) -> int:
    """How many of `MOST_COMPONENTS` a screen of these blocks takes."""
    count = 1
    for block in _joined(blocks):
        if isinstance(block, list):
            count += len(block) + -(-len(block) // ROW)
        else:
            count += 2 if isinstance(block, Menu) else 1
    return count


def _joined(blocks: Sequence[Block]) -> list[Block]:
    joined: list[Block] = []
    for block in filter(None, blocks):
        if isinstance(block, str) and joined and isinstance(joined[-1], str):
            # Without a blank line, what follows a list would be indented as part of its last item.
            ends_list = _LIST_ITEM.match(joined[-1].rpartition("\n")[2]) and not _LIST_ITEM.match(block)
            joined[-1] += f"\n\n{block}" if ends_list else f"\n{block}"
        else:
            joined.append(block)
    return joined


def _fitted(blocks: list[Block]) -> list[Block]:
    """The last resort, as each screen budgets its own text: shorten the longest until all fits."""
    while True:
        texts = [block for block in blocks if isinstance(block, str)]
        excess = sum(map(text.length, texts)) - MOST_TEXT
        if excess <= 0:
            return blocks
        longest = max(texts, key=text.length)
        size = text.length(longest)
        blocks[blocks.index(longest)] = text.clip(longest, max(size - excess, size // 2))


def _button(button: Button) -> ui.Button[Any]:
    label = text.clip(button.label, 80)
    if button.url:
        return ui.Button(label=label, url=button.url)
    return ui.Button(label=label, custom_id=button.custom_id, style=button.style, disabled=button.disabled)


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=text.clip(entry.label, 100),
            value=entry.value,
            description=text.clip(entry.detail, 100) or None,
            default=entry.selected,
        )
        for entry in menu.entries
    ]
    return ui.Select(
        custom_id=menu.custom_id,
        placeholder=text.clip(menu.placeholder, 150),
        options=options,
        min_values=0 if menu.several else 1,
        max_values=len(options) if menu.several else 1,
    )
