"""The words of a question's options: where each fits, and its line in the message."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from bot.panels.kit import phone, text
from bot.panels.kit.icons import Icons
from rules.core.decisions import OptionLayout

ENTRY_TEXT = 100
TEXT_A_PAGE = 2200
"""With the question and its facts, this stays within a message."""
IN_FULL = "Choices in full"
HEADING = "-# __"
"""How a group's heading begins."""

Options = list[OptionLayout]


class OptionText:
    def __init__(self, icons: Icons, names: Sequence[str]) -> None:
        self.icons = icons
        self.names = names
        # A panel tries several forms, and each needs the same few strings.
        self._say = cache(lambda words: icons.say(words, names))
        self._bare = cache(lambda words: text.say(words, names, bare=True))
        self.plain = cache(lambda words: text.label(words.replace("\n", " "), names, TEXT_A_PAGE))

    def line(self, option: OptionLayout, small: bool, aside: str = "") -> str:
        said = option.text if self.length([option]) <= TEXT_A_PAGE else f"See {IN_FULL}."
        label = f"**{self._bare(option.label)}**{aside}"
        lines = [line for line in (f"{label} · {self._say(said)}" if said else label).split("\n") if line]
        # Small text is all one grey, so a mark shows where each option begins.
        return "-# • " + "\n-# ".join(lines) if small else "\n".join(lines)

    def under_heading(self, group: Options, small: bool, names_the_rest: bool) -> str:
        """`names_the_rest` is for a heading that its buttons do not follow: it lists those with no line."""
        heading = self._say(group[0].group) if has_heading(group) else ""
        with_lines = [o for o in group if o.text or self.is_longer(o, phone.BUTTON_LABEL)]
        if heading and len(group) == len(with_lines) == 1:
            return self.line(group[0], small, f" ({heading})")
        rest = ", ".join(self._bare(o.label) for o in group if names_the_rest and o not in with_lines)
        lines = [self.line(option, small) for option in with_lines]
        return "\n".join([f"{HEADING}{heading}__{f': {rest}' if rest else ''}", *lines] if heading else lines)

    def heading(self, words: str) -> str:
        return f"{HEADING}{self._say(words)}__"

    def moved_to_labels(self, group: Options) -> Options:
        """Short texts go on their buttons. But if most need a line, all keep one, to be compared."""
        with_text = [option for option in group if option.text]
        joined = {
            o.id: o._replace(label=f"{o.label} · {o.text.removesuffix('.')}", text="") for o in with_text
        }
        short = {
            id_: option
            for id_, option in joined.items()
            if "\n" not in option.label and not self.is_longer(option, phone.BUTTON_LABEL)
        }
        return [short.get(o.id, o) for o in group] if 2 * len(short) >= len(with_text) else group

    def told_apart(self, options: Options) -> Options:
        """Numbered, if two labels would look the same once a phone has cut them off."""
        cut = [self.plain(o.label)[:30] for o in options if self.is_longer(o, phone.BUTTON_LABEL)]
        if len(set(cut)) == len(cut):
            return options
        return [option._replace(label=f"{n}) {option.label}") for n, option in enumerate(options, 1)]

    def fits_entry(self, option: OptionLayout) -> bool:
        return not self.is_longer(option, ENTRY_TEXT) and text.length(self.plain(option.text)) <= ENTRY_TEXT

    def is_longer(self, option: OptionLayout, label_limit: int) -> bool:
        return text.length(self.plain(option.label)) > label_limit

    def length(self, options: Options) -> int:
        """Of their lines in words, so that icons never change which page an option is on."""
        return sum(text.length(self._bare(o.label) + self._bare(o.text)) + 20 for o in options)


def groups(options: Options) -> list[Options]:
    return [list(group) for _, group in groupby(options, lambda option: option.group)]


def has_heading(group: Options) -> bool:
    """Not one that every label says already, as "4 forces" does under "Forces"."""
    heading = group[0].group.casefold().removesuffix("s")
    return not all(heading in option.label.casefold() for option in group)
