"""A question's options as text, buttons and menus."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from bot.panels.kit import phone, text
from bot.panels.kit.actions import BLUE, GREY, MENU_SIZE, Action, Button, Entry, Menu, opens
from bot.panels.kit.icons import Icons
from bot.panels.kit.screen import Block, Screen, components
from bot.store.records import Seat, Table
from rules.core.decisions import Layout, OptionLayout

PICK = Action("pick", int, int, int, str)
SURE = Action("sure", int, int, int, str)
PICK_FROM = Action("menu", int, int, int, int)
"""Each holds the game, the seat and its token; then the option, or the menu's place in the message."""

MORE = "More choices"
MOST_BUTTONS = 20
FEWEST_FOR_MENUS = 6
"""Fewer options stay buttons, even if the player must scroll."""
FEWEST_IN_A_MENU = 3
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


class Answers:
    def __init__(self, table: Table, seat: Seat, layout: Layout, icons: Icons) -> None:
        self.table, self.seat, self.layout, self.icons = table, seat, layout, icons
        self.names = names = text.names(table)
        # Several forms are tried, and each needs the same few strings.
        self._say = cache(lambda words: icons.say(words, names))
        self._bare = cache(lambda words: text.say(words, names, bare=True))
        self._plain = cache(lambda words: text.label(words.replace("\n", " "), names, TEXT_A_PAGE))

    def blocks(self, page: int, room: Room) -> list[Block]:
        """The first form that fits the screen; if none does, the shortest."""
        too_tall = []
        for form in self._forms(page, room):
            if phone.height(form) <= room.height and _has_rows(form, room):
                return form
            too_tall.append(form)
        return min(too_tall, key=lambda form: (not _has_rows(form, room), phone.height(form)))

    def _forms(self, page: int, room: Room) -> Iterator[list[Block]]:
        """The easiest first: a button takes one tap and a menu two, and small text is harder to read."""
        options = list(self.layout.options)
        can_be_buttons = False
        if len(options) <= MOST_BUTTONS and sum(map(self._length, options)) <= TEXT_A_PAGE:
            styles = [(False, not room.rows), (True, not room.rows), (True, False)]
            for small, under_headings in dict.fromkeys(styles):
                form = self._as_buttons(options, small, under_headings, room)
                if components(form) - 1 <= room.components:
                    can_be_buttons = True
                    yield form
        if can_be_buttons and len(options) < FEWEST_FOR_MENUS:
            return
        for listed in self._ever_more_in_menus(options):
            beside = [option for option in options if option not in listed]
            if len(beside) <= MOST_BUTTONS and sum(map(self._length, options)) <= TEXT_A_PAGE:
                form = self._as_menus(listed, beside, page, room)
                # Only the form below has pages, so that every page of a question is of the same form.
                if components(form) - 1 <= room.components and not _is_paged(form):
                    yield form
        beside = [option for option in options if not self._belongs_in_menu(option)]
        if sum(map(self._length, beside)) > TEXT_A_PAGE // 4 or len(beside) == len(options):
            beside = []
        listed = [option for option in options if option not in beside]
        yield (form := self._as_menus(listed, beside, page, room))
        if not _is_paged(form):
            for most in reversed(range(1, sum(isinstance(block, Menu) for block in form))):
                if not _is_paged(form := self._as_menus(listed, beside, page, room, most)):
                    yield form

    def _ever_more_in_menus(self, options: Options) -> Iterator[Options]:
        """From the last, as an engine puts first what is most used. Only a list with no heading is split."""
        listed: Options = []
        for group in reversed(_groups([option for option in options if self._belongs_in_menu(option)])):
            if len(group) < FEWEST_IN_A_MENU:
                continue
            if not group[0].group and len(group) <= MOST_BUTTONS:
                for kept in sorted({len(group) - FEWEST_IN_A_MENU, MOST_BESIDE_MENUS}, reverse=True):
                    if 0 < kept <= len(group) - FEWEST_IN_A_MENU:
                        yield group[kept:] + listed
            listed = group + listed
            yield listed

    # Buttons

    def _as_buttons(self, options: Options, small: bool, under_headings: bool, room: Room) -> list[Block]:
        """Either each group's buttons follow its own text, or all of them follow all the text."""
        groups = _groups(self._told_apart(options))
        texts: list[Block] = []
        buttons: list[list[Button]] = []
        for group in groups:
            is_apart = not under_headings and len(groups) > 1 and self._has_heading(group)
            short = [option for option in group if option.text and self._fits_button(option)]
            # If most need a line, all have one, so that they can be compared.
            if not is_apart and 2 * len(short) >= sum(bool(option.text) for option in group):
                group = [_with_text_in_label(option) if option in short else option for option in group]
            with_lines = [option for option in group if self._needs_line(option)]
            # Where the buttons do not stand under their heading, it names those that have no line.
            unsaid = [option for option in group if option not in with_lines] if is_apart else []
            texts.append(self._under_heading(group, with_lines, small, unsaid))
            buttons.append([self._button(option) for option in group])
        if not under_headings:
            return [*texts, *_rows([button for own in buttons for button in own], room.rows)]
        blocks: list[Block] = []
        for said, own in zip(texts, buttons, strict=True):
            blocks += [said, *phone.packed(own)]
        return blocks

    def _needs_line(self, option: OptionLayout) -> bool:
        return bool(option.text) or self._is_long(option, phone.BUTTON_LABEL)

    def _told_apart(self, options: Options) -> Options:
        """Numbered, if two labels would look the same once a phone has cut them off."""
        cut = [self._plain(o.label)[:30] for o in options if self._is_long(o, phone.BUTTON_LABEL)]
        if len(set(cut)) == len(cut):
            return options
        return [option._replace(label=f"{n}) {option.label}") for n, option in enumerate(options, 1)]

    def _fits_button(self, option: OptionLayout) -> bool:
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

    def _belongs_in_menu(self, option: OptionLayout) -> bool:
        """The usual way on stays one tap, and so do a few options of no group, such as Back."""
        loose = sum(not one.group for one in self.layout.options)
        return option.id != self.layout.usual and (bool(option.group) or loose > MOST_BESIDE_MENUS)

    def _as_menus(
        self, options: Options, loose: Options, page: int, room: Room, most: int = MENUS_A_PAGE
    ) -> list[Block]:
        """`loose` options stay buttons. Groups share a menu if there are more than `most`."""
        menus = self._menus(options, "Other choices" if len(loose) > 1 else "Choose", most)
        beside = self._as_buttons(loose, True, False, room) if loose else []
        # Each menu is two components, and the buttons for paging may need three more.
        pages = self._pages(menus, min(MENUS_A_PAGE, max((room.components - components(beside) - 4) // 2, 1)))
        page = min(max(page, 0), len(pages) - 1)
        shown = [option for _, listed in pages[page] for option in listed]
        blocks: list[Block] = [block for block in beside if isinstance(block, str)]
        # A menu's own heading says what they are.
        blocks += [self._line(option, True) for option in shown if not self._fits_entry(option)]
        selects: list[Block] = []
        for place, (heading, listed) in enumerate(pages[page]):
            entries = [self._entry(option) for option in listed]
            where = (self.table.id, self.seat.number, self.seat.token, place)
            selects.append(PICK_FROM.menu(text.label(heading, self.names, 150), entries, *where))
        following = (page + 1) % len(pages)
        more = [opens(MORE, self.table.id, "panel", following)] if len(pages) > 1 else []
        if any(self._length(option) > TEXT_A_PAGE for option in shown):
            more.append(opens("Choices in full", self.table.id, "choices"))
        buttons = [button for block in beside if isinstance(block, list) for button in block]
        rows = _rows(buttons + more, max(room.rows - len(selects), 1) if room.rows else 0)
        buttons_lead = self.layout.options[0] in loose and not more
        return [*blocks, *rows, *selects] if buttons_lead else [*blocks, *selects, *rows]

    def _menus(self, options: Options, no_group: str, most: int) -> list[tuple[str, Options]]:
        """Each with its heading. In a shared menu, each entry names its own group."""
        groups = _groups(options)
        while len(groups) > most:
            size, n = min((len(groups[n]) + len(groups[n + 1]), n) for n in range(len(groups) - 1))
            if size > MENU_SIZE:
                break
            groups[n : n + 2] = [groups[n] + groups[n + 1]]
        menus = []
        for group in groups:
            headings = list(dict.fromkeys(option.group for option in group))
            if len(headings) > 1:
                group = [o._replace(text=" · ".join(filter(None, [o.group, o.text]))) for o in group]
            other = "Other choices" if len(groups) > 1 else no_group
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
        detail = self._plain(option.text) if self._fits_entry(option) else "See the message."
        label = text.label(option.label, self.names, ENTRY_TEXT)
        return Entry(label, option.id, detail, emoji=self.icons.emoji_for(option.label))

    def _fits_entry(self, option: OptionLayout) -> bool:
        return not self._is_long(option, ENTRY_TEXT) and text.length(self._plain(option.text)) <= ENTRY_TEXT

    def _overflow(self, options: Options) -> int:
        return sum(self._length(option) for option in options if not self._fits_entry(option))

    # Text

    def _has_heading(self, group: Options) -> bool:
        """Not one that every label says already, as "4 forces" does under "Forces"."""
        heading = group[0].group.casefold().removesuffix("s")
        return not all(heading in option.label.casefold() for option in group)

    def _under_heading(self, group: Options, with_lines: Options, small: bool, named: Options) -> str:
        heading = self._say(group[0].group) if self._has_heading(group) else ""
        if heading and len(group) == len(with_lines) == 1:
            return self._line(group[0], small, f" ({heading})")
        names = f": {', '.join(self._bare(option.label) for option in named)}" if named else ""
        lines = [self._line(option, small) for option in with_lines]
        return "\n".join([f"-# __{heading}__{names}", *lines] if heading else lines)

    def _line(self, option: OptionLayout, small: bool, aside: str = "") -> str:
        said = option.text if self._length(option) <= TEXT_A_PAGE else "See Choices in full."
        label = f"**{self._bare(option.label)}**{aside}"
        lines = (f"{label} · {self._say(said)}" if said else label).split("\n")
        # Small text is all one grey, so a mark shows where each option begins.
        return "-# • " + "\n-# ".join(filter(None, lines)) if small else "\n".join(filter(None, lines))

    def _length(self, option: OptionLayout) -> int:
        """Of its line in words, so that icons never change which page an option is on."""
        return text.length(self._bare(option.label) + self._bare(option.text)) + 20

    def _is_long(self, option: OptionLayout, limit: int) -> bool:
        return text.length(self._plain(option.label)) > limit


def awkwardness(form: Sequence[Block], room: Room) -> tuple[bool, bool]:
    """For comparing: whether the player must scroll, and whether they must open a menu."""
    return phone.height(form) > room.height, any(isinstance(block, Menu) for block in form)


def _is_paged(form: Sequence[Block]) -> bool:
    return any(button.label == MORE for block in form if isinstance(block, list) for button in block)


def _has_rows(form: Sequence[Block], room: Room) -> bool:
    return not room.rows or len(Screen(form).rows) <= room.rows


def _rows(buttons: list[Button], most: int) -> list[Block]:
    packed = phone.packed(buttons)
    return [buttons] if most and len(packed) > most else packed


def _groups(options: Options) -> list[Options]:
    return [list(group) for _, group in groupby(options, lambda option: option.group)]


def _with_text_in_label(option: OptionLayout) -> OptionLayout:
    return option._replace(label=f"{option.label} · {option.text.removesuffix('.')}", text="")
