"""What a seat is asked, and the answers that it may give."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Wording(NamedTuple):
    """How an option is shown. Text names a seat as `{p0}`, as events do."""

    label: str
    detail: str = ""
    final: bool = False
    """The pick uncovers hidden information, so it ends free undo."""
    warning: str = ""
    """Why a button should ask twice although the pick is not final."""


class OptionLayout(NamedTuple):
    """One option as a panel shows it. Nothing here is cut to fit a menu."""

    id: str
    label: str
    text: str = ""
    """All that the pick rests on and that neither its label nor the question's facts say."""
    group: str = ""
    """A heading that is true of every option under it."""
    beside_picture: str | None = None
    """What is left of `text` to say when the question's picture is shown. None for all of it."""
    brief: str = ""
    """A reminder of a long `text`. Among many such options a panel shows this, and the texts on request."""


class Layout(NamedTuple):
    """A question as a panel shows it. Making one tries no pick, so it is cheap."""

    options: Sequence[OptionLayout]
    """In the order to show them, each group together. One is left out only if another does the same."""
    facts: Sequence[str] = ()
    """The few short lines that are needed to answer this question."""
    usual: str = ""
    """The id of the option that most players take here. Empty where the choice is a matter of judgement."""
    beside_picture: Sequence[str] | None = None
    """The `facts` that are left to say when the question's picture is shown. None for all of them."""
    rare: Sequence[OptionLayout] = ()
    """Those of `Decision.rare`, which are not among `options`."""


class Confirmation(NamedTuple):
    """What a button asks before it makes a pick, in whole sentences made only of what the seat knows."""

    does: str
    """What the pick does. It may be empty if the label says it all."""
    uncovers: str = ""
    """What hidden thing it shows, as in "You will see the card that you draw."."""
    warning: str = ""
    """What the player gives up by it."""


class Option:
    """One legal pick. Its wording is built on first use, so read it before the next `apply`."""

    __slots__ = ("_describe", "_wording", "id")

    def __init__(self, option_id: str, describe: Callable[[str], Wording]) -> None:
        self.id = option_id
        self._describe = describe
        self._wording: Wording | None = None

    @property
    def wording(self) -> Wording:
        if self._wording is None:
            self._wording = self._describe(self.id)
        return self._wording

    @property
    def label(self) -> str:
        return self.wording.label

    @property
    def detail(self) -> str:
        return self.wording.detail

    @property
    def final(self) -> bool:
        return self.wording.final

    @property
    def warning(self) -> str:
        return self.wording.warning

    def __repr__(self) -> str:
        return f"Option({self.id!r})"


class Decision:
    """A question to one seat. The first option is the usual way on.

    `ids` are the options' ids: `verb` or `verb:subject`, ASCII, at most 60 characters, and the same whenever
    the pick means the same. `picture` names the image that helps most with this choice, or is empty.

    `rare` are those of the `ids` that are legal but hardly ever wanted. A panel keeps them apart from its
    answers, and they never keep a lone option from being taken.
    """

    __slots__ = ("_describe", "_options", "blocking", "ids", "kind", "picture", "prompt", "rare", "seat")

    def __init__(
        self,
        seat: int,
        kind: str,
        prompt: str,
        ids: Sequence[str],
        describe: Callable[[str], Wording],
        blocking: bool = True,
        picture: str = "",
        rare: Sequence[str] = (),
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.prompt = prompt
        self.ids = ids
        self.blocking = blocking
        self.picture = picture
        self.rare = rare
        self._describe = describe
        self._options: tuple[Option, ...] | None = None

    @property
    def is_lone(self) -> bool:
        """Whether the first option is the only one, the rare ones apart."""
        return len(self.ids) - len(self.rare) == 1

    @property
    def options(self) -> tuple[Option, ...]:
        if self._options is None:
            self._options = tuple([Option(option_id, self._describe) for option_id in self.ids])
        return self._options

    def option(self, option_id: str) -> Option | None:
        return self.options[self.ids.index(option_id)] if option_id in self.ids else None

    def __repr__(self) -> str:
        return f"Decision(seat={self.seat}, kind={self.kind!r}, ids={list(self.ids)!r})"
