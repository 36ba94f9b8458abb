"""Dealing a question's options into menus, and those into pages."""

from math import ceil
from typing import NamedTuple

from bot.panels.game.option_text import ENTRY_TEXT, TEXT_A_PAGE, Options, OptionText, groups
from bot.panels.kit import phone, text
from bot.panels.kit.actions import MENU_SIZE, Entry
from rules.core.decisions import OptionLayout

OTHERS = "Other choices"
TOO_FEW_FOR_TWO = 4
"""So few options are not worth two menus."""


class Listing(NamedTuple):
    """What one menu holds."""

    heading: str
    options: Options


def listings(words: OptionText, options: Options, most: int, is_all: bool) -> list[Listing]:
    """One a group. Tiny neighbours share one, as do others beyond `most`; each entry names its group.

    `is_all` says that hardly any other option stands beside the menus.
    """
    shared = groups(options)
    while len(shared) > 1:
        size, n = min((len(shared[n]) + len(shared[n + 1]), n) for n in range(len(shared) - 1))
        if size > (MENU_SIZE if len(shared) > most else TOO_FEW_FOR_TWO):
            break
        shared[n : n + 2] = [shared[n] + shared[n + 1]]
    no_group = "Choose" if is_all and len(groups(options)) == 1 else OTHERS
    found = []
    for group in shared:
        headings = list(dict.fromkeys(option.group or no_group for option in group))
        if len(headings) > 1:
            group = [o._replace(label=f"{o.label} · {o.group}") if o.group else o for o in group]
        parts, start = _parts(words, group), 0
        for part in parts:
            span = f"{start + 1}–{start + len(part)} of " if len(parts) > 1 else ""
            found.append(Listing(f"{' / '.join(headings)} ({span}{len(group)})", part))
            start += len(part)
    return found


def pages(words: OptionText, menus: list[Listing], most: int) -> list[list[Listing]]:
    found: list[list[Listing]] = [[]]
    for menu in menus:
        said = sum(_length_in_message(words, each.options) for each in [*found[-1], menu])
        if found[-1] and (len(found[-1]) == most or said > TEXT_A_PAGE):
            found.append([])
        found[-1].append(menu)
    return found


def entry(words: OptionText, option: OptionLayout) -> Entry:
    """Text that is too long for it is whole in the message instead."""
    detail = words.plain(option.text) if words.fits_entry(option) else "See the message."
    label = text.label(option.label, words.names, ENTRY_TEXT)
    return Entry(label, option.id, detail, emoji=words.icons.emoji_for(option.label))


def lines(words: OptionText, listing: Listing, follows_a_heading: bool) -> list[str]:
    """What the message says for a menu: text too long for an entry, and a heading too long for the menu."""
    said = [words.line(option, small=True) for option in listing.options if not words.fits_entry(option)]
    first, *others = dict.fromkeys(option.group for option in listing.options)
    # In a menu that groups share, each entry names its own.
    heading = "" if others else first
    if (said and follows_a_heading) or text.length(words.plain(heading)) > phone.MENU_LABEL:
        return [words.heading(heading or OTHERS), *said]
    return said


def _parts(words: OptionText, group: Options) -> list[Options]:
    """Of equal size, unless their text would not fit a page."""
    size = ceil(len(group) / ceil(len(group) / MENU_SIZE))
    parts: list[Options] = [[]]
    said = 0
    for option in group:
        own = _length_in_message(words, [option])
        if parts[-1] and (len(parts[-1]) == size or said + own > TEXT_A_PAGE):
            parts.append([])
            said = 0
        parts[-1].append(option)
        said += own
    return parts


def _length_in_message(words: OptionText, options: Options) -> int:
    return words.length([option for option in options if not words.fits_entry(option)])
