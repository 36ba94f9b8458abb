"""A message as plain data, and turning it into Discord's components."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import ui

from bot.panels.kit import controls, text
from bot.panels.kit.actions import Button, Menu
from bot.panels.kit.controls import ROW, Row
from render import Picture

MOST_COMPONENTS = 40
MOST_TEXT = 3950
CLASSIC_TEXT = 2000
CLASSIC_ROWS = 5

SAND, GOLD, SLATE, RED, GREEN = 0xC9803A, 0xF2C14E, 0x5B6478, 0xD0533F, 0x4E9F6B

NO_PICTURE = "-# Discord refused the picture. `/status` and `/hand` say it all in words."
SIMPLIFIED = "-# Discord refused the full message, so this one is simpler. In a game, `/play` makes any move."

_MENTION = re.compile(r"<@\d+>")
_LIST_ITEM = re.compile(r"- |\d+\. ")


class Line:
    """A divider."""


Block = str | Picture | Menu | list[Button] | Line | None
"""Markup, a picture, a menu, buttons (wrapped into rows) or a divider. Empty ones are left out."""


@dataclass(frozen=True, slots=True)
class Screen:
    """It is laid out in order, as Components V2, unless it is sent as a classic message.

    A classic message has its text, then its pictures, then up to five rows. Only its text shows in a
    notification, so a screen with an `alert` starts as one. So does a short text with no `accent`.
    """

    blocks: Sequence[Block]
    accent: int | None = None
    pings: Sequence[int] = ()
    silent: bool = False
    alert: str = ""
    """A first line that stands alone on a lock screen. See `bot.panels.kit.alerts`."""
    simplified: bool = False
    """Discord has refused its layout, so it is classic wherever that is possible."""
    framed: bool = True
    """A frame's margins take an eighth of the width on a phone, so a screen with a picture never has one."""
    in_words: Callable[[str], Sequence[Block]] | None = None
    """For a screen that leaves something to its picture: its blocks with no picture, and with this reason."""
    role_pings: Sequence[int] = ()

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    @property
    def rows(self) -> list[Row]:
        blocks = (block for block in self.blocks if isinstance(block, list | Menu))
        return [row for block in blocks for row in controls.rows(block)]

    @property
    def has_control_emojis(self) -> bool:
        return any(map(controls.has_emojis, self.rows))

    @property
    def fits_classic(self) -> bool:
        """Discord may crop a second picture into a grid."""
        few = len(self.rows) <= CLASSIC_ROWS and len(self.pictures) <= 1
        return few and text.length(self.text()) <= CLASSIC_TEXT

    @property
    def is_classic(self) -> bool:
        if self.simplified:
            return True
        if self.alert:
            return self.fits_classic or not self.silent
        return self.accent is None and not self.rows and not self.pictures and self.fits_classic

    def text(self) -> str:
        return "".join(map(str, joined([self.alert, *(b for b in self.blocks if isinstance(b, str))])))

    def cut_to_classic(self) -> "Screen":
        """As much as a classic message holds: the end of the text, the last picture and the first rows."""
        if self.fits_classic:
            return self
        words = self._last_words(CLASSIC_TEXT)
        return replace(self, blocks=[words, *self.pictures[-1:], *self.rows[:CLASSIC_ROWS]])

    def _last_words(self, room: int) -> str:
        """The question comes last, so it is the news before it that is dropped."""
        lines = self.text().removeprefix(self.alert).strip("\n").split("\n")
        room -= text.length(self.alert) + 4
        while len(lines) > 1 and text.length("\n".join(lines)) > room:
            lines = ["…", *lines[2:]] if len(lines) > 2 else lines[1:]
        return text.clip("\n".join(lines), room)

    def without_pictures(self, why: str = NO_PICTURE) -> "Screen":
        """`why` takes the place of the last."""
        if self.in_words:
            return replace(self, blocks=self.in_words(why), in_words=None)
        last = max((n for n, block in enumerate(self.blocks) if isinstance(block, Picture)), default=None)
        kept = [why if n == last else block for n, block in enumerate(self.blocks)]
        return replace(self, blocks=[block for block in kept if not isinstance(block, Picture)])

    def simpler_forms(self) -> list["Screen"]:
        """To be tried in turn if Discord refuses this. Each keeps buttons, or failing those a menu."""
        if self.has_control_emojis:
            # Discord refuses a control whose emoji has been deleted. In text it only shows the emoji's name.
            bare = [controls.without_emojis(b) if isinstance(b, list | Menu) else b for b in self.blocks]
            plain = replace(self, blocks=bare)
            return [plain, *plain.simpler_forms()]
        if self.in_words:
            plain = self.without_pictures()
            return [plain, *plain.simpler_forms()]
        rows = [row for row in self.rows if isinstance(row, list)] or self.rows
        words = self._last_words(CLASSIC_TEXT - text.length(SIMPLIFIED) - 2)
        forms = [self.without_pictures()] if self.pictures else []
        for count in dict.fromkeys([min(len(rows), CLASSIC_ROWS), min(len(rows), 1)]):
            blocks: list[Block] = [words, SIMPLIFIED, *rows[:count]]
            forms.append(replace(self, blocks=blocks, accent=None, simplified=True))
        return forms

    def in_neutral_words(self) -> "Screen":
        # Not `pings`, which leaves out a seat whose standing order is about to answer.
        mentions = dict.fromkeys([*_MENTION.findall(self.alert), *map(text.mention, self.pings)])
        words = " ".join(["There is news in this game: see /log.", *mentions])
        rest = [block for block in self.blocks if not isinstance(block, str)]
        return replace(self, alert=words, blocks=rest, in_words=None)

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(picture.png), name, description=text.clip(picture.alt, 1024))
            for name, picture in zip(self._file_names(), self.pictures, strict=True)
        ]

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        items: list[ui.Item[Any]] = []
        file_names = iter(self._file_names())
        for block in _fitted(joined([self.alert, *self.blocks])):
            if isinstance(block, str):
                items.append(ui.TextDisplay(block))
            elif isinstance(block, Picture):
                url, alt = f"attachment://{next(file_names)}", text.clip(block.alt, 1024)
                items.append(ui.MediaGallery(discord.MediaGalleryItem(url, description=alt)))
            elif isinstance(block, list | Menu):
                items += [ui.ActionRow(*controls.items(row)) for row in controls.rows(block)]
            else:
                items.append(ui.Separator())
        framed = self.framed and not self.pictures
        for item in [ui.Container(*items, accent_colour=self.accent)] if framed else items:
            view.add_item(item)
        # Clicks are routed by their ids alone. discord.py never stores a stopped view, so no view can time
        # out, pile up in memory, or unregister a pattern for the whole bot.
        view.stop()
        return view

    def classic_view(self) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for item in controls.items(row):
                item.row = number
                view.add_item(item)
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
    for block in joined(blocks):
        if isinstance(block, list):
            count += len(block) + -(-len(block) // ROW)
        else:
            count += 2 if isinstance(block, Menu) else 1
    return count


def joined(blocks: Sequence[Block]) -> list[Block]:
    """As they are shown: without the empty ones, and with neighbouring texts as one."""
    shown: list[Block] = []
    for block in filter(None, blocks):
        if isinstance(block, str) and shown and isinstance(shown[-1], str):
            # Without a blank line, what follows a list would be indented as part of its last item.
            ends_list = _LIST_ITEM.match(shown[-1].rpartition("\n")[2]) and not _LIST_ITEM.match(block)
            shown[-1] += f"\n\n{block}" if ends_list else f"\n{block}"
        else:
            shown.append(block)
    return shown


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
