"""A question's options as text, buttons and menus."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.panels.kit import phone, text
from bot.panels.kit.actions import BLUE, GREY, MENU_SIZE, Action, Button, Entry, opens
from bot.panels.kit.icons import Icons
from bot.panels.kit.screen import CLASSIC_ROWS, Block, Screen, components
from bot.store.records import Seat, Table
from rules.core.decisions import Layout, OptionLayout

PICK = Action("pick", int, int, int, str)
SURE = Action("sure", int, int, int, str)
PICK_FROM = Action("menu", int, int, int, int)
"""Each holds the game, the seat and its token; then the option, or the menu's place in the message."""

MORE = "More choices"
MOST_BUTTONS = 20
FEWEST_FOR_MENUS = 7
"""Fewer options stay buttons, even if the player must scroll."""
MOST_BESIDE_MENUS = 4
MENUS_A_PAGE = 6
ENTRY_TEXT = 100
TEXT_A_PAGE = 2200
"""With the question and its facts, this stays within a message."""

Options = list[OptionLayout]


class Room(NamedTuple):
    """What the rest of the panel leaves for the answers."""

    components: int
    height: int
    rows: int = 0
    """Set for a classic message, which has few rows, and shows all its text above them."""


@dataclass(frozen=True, slots=True)
class Answers:
    table: Table
    seat: Seat
    layout: Layout
    icons: Icons
    names: Sequence[str]

    def blocks(self, page: int, room: Room) -> list[Block]:
        """Buttons take one tap and a menu two, so buttons are used while they fit the screen."""
        options = list(self.layout.options)
        forms = []
        if len(options) <= MOST_BUTTONS and sum(map(self._length, options)) <= TEXT_A_PAGE:
            forms = [self._as_buttons(options, small, room) for small in (False, True)]
            forms = [form for form in forms if components(form) - 1 <= room.components]
        if not forms or (len(options) >= FEWEST_FOR_MENUS and not _fits(forms[-1], room)):
            forms.append(self._as_menus(options, page, room))
        return next((form for form in forms if _fits(form, room)), None) or min(forms, key=phone.height)

    # Buttons

    def _as_buttons(self, options: Options, small: bool, room: Room) -> list[Block]:
        options, groups = self._told_apart(options), _groups(options)
        texts: list[Block] = []
        buttons: list[list[Button]] = []
        for group in _groups(options):
            if all(map(self._fits_button, group)):
                group = [_with_text_in_label(option) for option in group]
            lines = [self._line(o, small) for o in group if o.text or self._is_long(o, phone.BUTTON_LABEL)]
            heading = self.icons.say(group[0].group, self.names)
            if heading and room.rows and len(groups) > 1:
                # The buttons cannot stand under their heading, so it names those that have no line.
                unsaid = [o.label for o in group if not (o.text or self._is_long(o, phone.BUTTON_LABEL))]
                heading += f": {text.say(', '.join(unsaid), self.names)}" if unsaid else ""
            texts.append("\n".join([f"-# __{heading}__", *lines] if heading else lines))
            buttons.append([self._button(option) for option in group])
        if room.rows or len(groups) == 1:
            every = [button for group_buttons in buttons for button in group_buttons]
            rows = phone.packed(every)
            return [*texts, *(rows if len(rows) <= (room.rows or len(rows)) else [every])]
        return [
            block for said, own in zip(texts, buttons, strict=True) for block in (said, *phone.packed(own))
        ]

    def _told_apart(self, options: Options) -> Options:
        """Numbered, if two labels would look the same once a phone has cut them off."""
        cut = [self._plain(o.label)[:30] for o in options if self._is_long(o, phone.BUTTON_LABEL)]
        if len(set(cut)) == len(cut):
            return options
        return [option._replace(label=f"{n}) {option.label}") for n, option in enumerate(options, 1)]

    def _fits_button(self, option: OptionLayout) -> bool:
        if not option.text:
            return True
        return "\n" not in option.text and not self._is_long(_with_text_in_label(option), phone.BUTTON_LABEL)

    def _button(self, option: OptionLayout) -> Button:
        has_room = not self._is_long(option, phone.BUTTON_LABEL_WITH_EMOJI)
        return PICK.button(
            text.label(option.label, self.names, 80),
            *(self.table.id, self.seat.number, self.seat.token, option.id),
            style=BLUE if option.id == self.layout.usual else GREY,
            emoji=self.icons.emoji_for(option.label) if has_room else "",
        )

    # Menus

    def _as_menus(self, options: Options, page: int, room: Room) -> list[Block]:
        loose = [option for option in options if not option.group]
        if len(loose) > MOST_BESIDE_MENUS or sum(map(self._length, loose)) > TEXT_A_PAGE // 4:
            loose = [o for o in options if o.id == self.layout.usual and self._length(o) < TEXT_A_PAGE // 4]
        menus = self._menus([option for option in options if option not in loose])
        pages = self._pages(menus, min(MENUS_A_PAGE, max(room.components - 2 * len(loose) - 5, 2) // 2))
        page = min(max(page, 0), len(pages) - 1)
        shown = [option for _, listed in pages[page] for option in listed]
        blocks: list[Block] = ["\n".join(self._line(o, True) for o in shown if not self._fits_entry(o))]
        beside = self._as_buttons(loose, True, room._replace(rows=CLASSIC_ROWS)) if loose else []
        blocks += [block for block in beside if isinstance(block, str)]
        for place, (heading, listed) in enumerate(pages[page]):
            entries = [self._entry(option) for option in listed]
            where = (self.table.id, self.seat.number, self.seat.token, place)
            blocks.append(PICK_FROM.menu(text.label(heading, self.names, 150), entries, *where))
        following = (page + 1) % len(pages)
        more = [opens(MORE, self.table.id, "panel", following)] if len(pages) > 1 else []
        if any(self._length(option) > TEXT_A_PAGE for option in shown):
            more.append(opens("Choices in full", self.table.id, "choices"))
        buttons = [button for block in beside if isinstance(block, list) for button in block]
        return [*blocks, *phone.packed(buttons + more)]

    def _menus(self, options: Options) -> list[tuple[str, Options]]:
        """Each with its heading. Small groups share a menu only if there would be too many."""
        groups = _groups(options)
        while len(groups) > MENUS_A_PAGE:
            size, n = min((len(groups[n]) + len(groups[n + 1]), n) for n in range(len(groups) - 1))
            if size > MENU_SIZE:
                break
            groups[n : n + 2] = [groups[n] + groups[n + 1]]
        menus = []
        for group in groups:
            headings = list(dict.fromkeys(option.group for option in group))
            if len(headings) > 1:
                group = [o._replace(text=" · ".join(filter(None, [o.group, o.text]))) for o in group]
            other = "Other choices" if len(groups) > 1 else "Choose"
            heading, start = " / ".join(one or other for one in headings), 0
            parts = self._parts(group)
            for part in parts:
                span = f"{start + 1}–{start + len(part)} of " if len(parts) > 1 else ""
                start += len(part)
                menus.append((f"{heading} ({span}{len(group)})", part))
        return menus

    def _parts(self, group: Options) -> list[Options]:
        parts: list[Options] = [[]]
        for option in group:
            is_full = len(parts[-1]) == MENU_SIZE or self._overflow([*parts[-1], option]) > TEXT_A_PAGE
            if parts[-1] and is_full:
                parts.append([])
            parts[-1].append(option)
        return parts

    def _pages(self, menus: list[tuple[str, Options]], most: int) -> list[list[tuple[str, Options]]]:
        pages: list[list[tuple[str, Options]]] = [[]]
        for menu in menus:
            said = sum(self._overflow(listed) for _, listed in [*pages[-1], menu])
            if pages[-1] and (len(pages[-1]) == most or said > TEXT_A_PAGE):
                pages.append([])
            pages[-1].append(menu)
        return pages

    def _entry(self, option: OptionLayout) -> Entry:
        """Text that is too long for it is whole in the message instead."""
        detail = self._plain(option.text) if self._fits_entry(option) else ""
        label = text.label(option.label, self.names, ENTRY_TEXT)
        return Entry(label, option.id, detail, emoji=self.icons.emoji_for(option.label))

    def _fits_entry(self, option: OptionLayout) -> bool:
        return not self._is_long(option, ENTRY_TEXT) and text.length(self._plain(option.text)) <= ENTRY_TEXT

    def _overflow(self, options: Options) -> int:
        return sum(self._length(option) for option in options if not self._fits_entry(option))

    # Text

    def _line(self, option: OptionLayout, small: bool) -> str:
        said = option.text if self._length(option) <= TEXT_A_PAGE else "See Choices in full."
        label = f"**{text.say(option.label, self.names, bare=True)}**"
        lines = (f"{label} · {self.icons.say(said, self.names)}" if said else label).split("\n")
        return "\n".join(f"-# {line}" if small else line for line in lines if line)

    def _length(self, option: OptionLayout) -> int:
        """Of its line in words, so that icons never change which page an option is on."""
        return text.length(text.say(f"{option.label}{option.text}", self.names)) + 12

    def _is_long(self, option: OptionLayout, limit: int) -> bool:
        return text.length(self._plain(option.label)) > limit

    def _plain(self, words: str) -> str:
        return text.label(words.replace("\n", " "), self.names, TEXT_A_PAGE)


def _fits(form: Sequence[Block], room: Room) -> bool:
    return phone.height(form) <= room.height and not (room.rows and len(Screen(form).rows) > room.rows)


def _groups(options: Options) -> list[Options]:
    return [list(group) for _, group in groupby(options, lambda option: option.group)]


def _with_text_in_label(option: OptionLayout) -> OptionLayout:
    if not option.text:
        return option
    return option._replace(label=f"{option.label} · {option.text.removesuffix('.')}", text="")
