"""Queued lines as data: the picks of a whole turn, and the standing order that holds up to three."""

import zlib

from pydantic import BaseModel, ConfigDict

from rules.core.errors import RulesError
from rules.core.orders import Order
from rules.core.text import counted

KIND = "turn"
MOST_LINES = 3
LABEL_PREFIX = "Next turn: "


class NoLine(RulesError):
    """These picks cannot be queued. The message says why."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Pick(_Record):
    id: str
    kind: str
    """Of the decision that it answers."""
    words: str
    terms: str = ""
    """What the id meant and cost. The pick is made only while this is the same."""
    forgone: tuple[str, ...] = ()
    """The options that it gave up for good. It is not made if it would give up another."""
    routine: bool = False
    """With other cards in hand the game makes it unasked, so it is left out if it is not on offer."""
    uncovers: bool = False


class Line(_Record):
    picks: tuple[Pick, ...]
    """Up to the first that shows something made up."""
    gains: dict[str, int] = {}
    """What those picks gained, and what they cost as a negative amount."""
    later: tuple[Pick, ...] = ()
    """The picks that followed, as far as they name nothing made up."""
    gains_in_all: dict[str, int] = {}
    """As `gains`, after the `later` picks too."""
    carries_on: bool = False
    """Its owner wants the `later` picks made too, whatever turns up."""
    finishes: bool = False
    """The turn is over after `picks` and `later`."""
    choice: Order | None = None
    """The choice of the engine's menu that it was made from, if it was. Its picks are worked out again when
    the turn comes, as "deploy all I can" may be others by then."""

    @property
    def to_play(self) -> tuple[Pick, ...]:
        return self.picks + self.later if self.carries_on else self.picks

    @property
    def ends_turn(self) -> bool:
        return self.finishes and (self.carries_on or not self.later)

    @property
    def text(self) -> str:
        if self.choice and (self.carries_on or not self.later):
            return self.choice.label.removeprefix(LABEL_PREFIX)
        return in_words(self.to_play)

    @property
    def key(self) -> str:
        """A short name, fit for a button. Two lines that mean the same share it."""
        unplayed = [self.choice.value] if self.choice and not self.finishes else []
        meaning = " ".join([*(pick.id for pick in self.picks + self.later), *unplayed])
        return f"{zlib.crc32(meaning.encode()):08x}"


class Playing(_Record):
    """What is left of the line that is being played."""

    turn: int
    text: str
    picks: tuple[Pick, ...]


class Queue(_Record):
    """The value of a seat's order of the kind `KIND`."""

    round: int
    after: int
    """The lines are for the seat's first turn with a higher number than this."""
    lines: tuple[Line, ...] = ()
    """The most wanted first."""
    ask_if: dict[str, dict[str, int]] = {}
    """By each change for which its owner would rather be asked: how things stood when they last looked."""
    playing: Playing | None = None

    def as_order(self) -> Order | None:
        if not (self.lines or self.playing):
            return None
        label = self.playing.text if self.playing else self.lines[0].text
        if not self.playing and len(self.lines) > 1:
            label += f" (or {counted(len(self.lines) - 1, 'other line')})"
        value = self.model_dump_json(exclude_defaults=True)
        return Order(kind=KIND, value=value, label=LABEL_PREFIX + label, stamp=str(self.round))

    def without(self, key: str) -> "Queue":
        return self._with([line for line in self.lines if line.key != key])

    def moved_up(self, key: str) -> "Queue":
        lines = list(self.lines)
        for place, line in enumerate(self.lines):
            if line.key == key and place:
                lines.insert(place - 1, lines.pop(place))
        return self._with(lines)

    def carrying_on(self, key: str, wanted: bool) -> "Queue":
        change = {"carries_on": wanted}
        return self._with(
            [each.model_copy(update=change) if each.key == key else each for each in self.lines]
        )

    def _with(self, lines: list[Line]) -> "Queue":
        return self.model_copy(update={"lines": tuple(lines)})


def queue_of(order: Order | None) -> Queue | None:
    """None for any other order, and for a choice of an engine's menu that has yet to be made into a line."""
    is_queue = order is not None and order.kind == KIND and order.value.startswith("{")
    return Queue.model_validate_json(order.value) if order and is_queue else None


def in_words(picks: tuple[Pick, ...]) -> str:
    return "; ".join(pick.words for pick in picks if pick.words)
