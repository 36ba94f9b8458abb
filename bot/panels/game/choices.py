"""A question's answers as text, buttons and menus, in the easiest form that fits a phone."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.panels.game import option_menus
from bot.panels.game.option_text import (
    HEADING,
    IN_FULL,
    TEXT_A_PAGE,
    Options,
    OptionText,
    groups,
    has_heading,
)
from bot.panels.kit import phone, text
from bot.panels.kit.actions import BLUE, GREY, Action, Button, Menu, opens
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
WORTH_A_TAP = 150
"""Pixels of scrolling."""


class Room(NamedTuple):
    """What the rest of the panel leaves for the answers."""

    components: int
    height: int
    rows: int = 0
    """Set for a classic message, which has few rows, and shows all its text above them."""


class Controls(NamedTuple):
    """What a question's buttons and menus do: those of a sandbox are not those of the real game."""

    pick: Action
    pick_from: Action
    question: tuple[int, ...]
    """The arguments with which both begin."""
    opens: Callable[[str, str, int], Button]
    """From a label, a page and its number."""


def real_controls(table: Table, seat: Seat) -> Controls:
    question = (table.id, seat.number, seat.token)
    return Controls(
        PICK, PICK_FROM, question, lambda label, page, number: opens(label, table.id, page, number)
    )


class Answers:
    def __init__(self, table: Table, controls: Controls, layout: Layout, icons: Icons) -> None:
        self._controls = controls
        self._options = list(layout.options)
        self._is_brief = len(self._options) >= FEWEST_FOR_MENUS and all(o.brief for o in self._options)
        if self._is_brief:
            self._options = [option._replace(text=option.brief) for option in self._options]
        self._rare = list(layout.rare)
        self._usual = layout.usual
        self._words = OptionText(icons, text.names(table))

    def blocks(self, page: int, room: Room) -> list[Block]:
        """The first form that fits the screen. If none does, the first that is nearly the shortest."""
        if self._is_brief:
            return self._as_menus(self._options, page, room)
        too_tall = []
        for form in self._forms(page, room):
            if phone.height(form) <= room.height and _has_rows(form, room):
                return form
            too_tall.append(form)
        too_tall = [form for form in too_tall if _has_rows(form, room)] or too_tall
        shortest = min(map(phone.height, too_tall))
        return next(form for form in too_tall if phone.height(form) <= shortest + WORTH_A_TAP)

    def rare(self) -> list[Block]:
        """What is legal but hardly ever wanted. It is shown with the rest of the tools."""
        return self._as_buttons(self._rare, True, False, Room(0, 0)) if self._rare else []

    def under_whole_texts(self) -> list[Block]:
        """The menus again, for the page that has the texts of which the panel gave only reminders."""
        listings = (
            option_menus.listings(self._words, self._options, MENUS_A_PAGE, True) if self._is_brief else []
        )
        return [self._menu(listing, place) for place, listing in enumerate(listings[:MENUS_A_PAGE])]

    def _forms(self, page: int, room: Room) -> Iterator[list[Block]]:
        """The easiest first: a button takes one tap and a menu two, and small text is harder to read."""
        options, can_be_buttons = self._options, False
        fits_a_page = self._words.length(options) <= TEXT_A_PAGE
        if fits_a_page and len(options) <= MOST_BUTTONS:
            # Many small groups read better as one list, if each option has a line under its heading.
            is_list = len(options) < 3 * len(groups(options)) and all(o.text for o in options if o.group)
            apart = bool(room.rows) or (is_list and len(groups(options)) > 2)
            for small, under_headings in dict.fromkeys(
                [(False, not apart), (True, not apart), (True, False)]
            ):
                if _has_components(form := self._as_buttons(options, small, under_headings, room), room):
                    can_be_buttons = True
                    yield form
        if can_be_buttons and len(options) < FEWEST_FOR_MENUS:
            return
        for listed in self._ever_more_in_menus() if fits_a_page else ():
            if len(options) - len(listed) <= MOST_BUTTONS:
                form = self._as_menus(listed, page, room)
                # Only the next form has pages, so that every page of a question is of the same form.
                if _has_components(form, room) and not _is_paged(form):
                    yield form
        listed = self._for_menus()
        if not listed or self._words.length([o for o in options if o not in listed]) > TEXT_A_PAGE // 4:
            listed = options
        yield (form := self._as_menus(listed, page, room))
        for most in () if _is_paged(form) else reversed(range(1, sum(isinstance(b, Menu) for b in form))):
            if not _is_paged(fewer := self._as_menus(listed, page, room, most)):
                yield fewer

    def _for_menus(self) -> Options:
        """The usual way on stays one tap, and so do a few options of no group, such as Back."""
        many_loose = sum(not option.group for option in self._options) > MOST_BESIDE_MENUS
        return [o for o in self._options if o.id != self._usual and (o.group or many_loose)]

    def _ever_more_in_menus(self) -> Iterator[Options]:
        """From the last, as an engine puts first what is most used. Only a list with no heading is split."""
        listed: Options = []
        for group in reversed(groups(self._for_menus())):
            if len(group) < FEWEST_IN_A_MENU:
                continue
            if not group[0].group and len(group) <= MOST_BUTTONS:
                for kept in sorted({len(group) - FEWEST_IN_A_MENU, MOST_BESIDE_MENUS}, reverse=True):
                    if 0 < kept <= len(group) - FEWEST_IN_A_MENU:
                        yield group[kept:] + listed
            listed = group + listed
            yield listed

    def _as_buttons(self, options: Options, small: bool, under_headings: bool, room: Room) -> list[Block]:
        """Either each group's buttons follow its own text, or all of them follow all the text."""
        grouped = groups(self._words.told_apart(options))
        texts: list[Block] = []
        buttons: list[list[Button]] = []
        for group in grouped:
            is_apart = not under_headings and len(grouped) > 1 and has_heading(group)
            shown = group if is_apart else self._words.moved_to_labels(group)
            texts.append(self._words.under_heading(shown, small, names_the_rest=is_apart))
            buttons.append([self._button(option) for option in shown])
        if not under_headings:
            # A line with no heading would seem to come under the one above it.
            texts.sort(key=lambda said: isinstance(said, str) and said.startswith(HEADING))
            return [*texts, *_rows([button for own in buttons for button in own], room.rows)]
        blocks: list[Block] = []
        for said, own in zip(texts, buttons, strict=True):
            blocks += [said, *phone.packed(own)]
        return blocks

    def _button(self, option: OptionLayout) -> Button:
        has_room = not self._words.is_longer(option, phone.BUTTON_LABEL_WITH_EMOJI)
        return self._controls.pick.button(
            text.label(option.label, self._words.names, 80),
            *self._controls.question,
            option.id,
            style=BLUE if option.id == self._usual else GREY,
            emoji=self._words.icons.emoji_for(option.label) if has_room else "",
        )

    def _as_menus(self, listed: Options, page: int, room: Room, most: int = MENUS_A_PAGE) -> list[Block]:
        """The options that are not `listed` stay buttons, on every page."""
        words, in_menus = self._words, {option.id for option in listed}
        loose = [option for option in self._options if option.id not in in_menus]
        beside = self._as_buttons(loose, True, False, room)
        # Each menu is two components, and the buttons for paging may need three more.
        a_page = min(MENUS_A_PAGE, max((room.components - components(beside) - 4) // 2, 1))
        pages = option_menus.pages(words, option_menus.listings(words, listed, most, len(loose) <= 1), a_page)
        page = min(max(page, 0), len(pages) - 1)
        shown = [option for listing in pages[page] for option in listing.options]

        texts: list[Block] = [block for block in beside if isinstance(block, str)]
        for listing in pages[page]:
            follows_a_heading = any(isinstance(said, str) and HEADING in said for said in texts)
            texts += option_menus.lines(words, listing, follows_a_heading)
        menus = [self._menu(listing, place) for place, listing in enumerate(pages[page])]
        more = [self._controls.opens(MORE, "panel", (page + 1) % len(pages))] if len(pages) > 1 else []
        if self._is_brief or any(words.length([option]) > TEXT_A_PAGE for option in shown):
            more.append(self._controls.opens(IN_FULL, "choices", 0))
        buttons = [button for block in beside if isinstance(block, list) for button in block]
        rows = _rows(buttons + more, max(room.rows - len(menus), 1) if room.rows else 0)
        buttons_lead = self._options[0] in loose and not more
        return [*texts, *rows, *menus] if buttons_lead else [*texts, *menus, *rows]

    def _menu(self, listing: option_menus.Listing, place: int) -> Menu:
        entries = [option_menus.entry(self._words, option) for option in listing.options]
        return self._controls.pick_from.menu(
            text.label(listing.heading, self._words.names, 150), entries, *self._controls.question, place
        )


def awkwardness(form: Sequence[Block], room: Room) -> tuple[bool, bool]:
    """For comparing: whether the player must scroll, and whether they must open a menu."""
    return phone.height(form) > room.height, any(isinstance(block, Menu) for block in form)


def _is_paged(form: Sequence[Block]) -> bool:
    return any(button.label == MORE for block in form if isinstance(block, list) for button in block)


def _has_components(form: Sequence[Block], room: Room) -> bool:
    # The count includes a frame, which the rest of the panel has counted already.
    return components(form) - 1 <= room.components


def _has_rows(form: Sequence[Block], room: Room) -> bool:
    return not room.rows or len(Screen(form).rows) <= room.rows


def _rows(buttons: list[Button], most: int) -> list[Block]:
    packed = phone.packed(buttons)
    return [buttons] if most and len(packed) > most else packed
