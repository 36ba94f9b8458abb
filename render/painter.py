"""What each engine's folder of pictures provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from rules.core.setup import Setup
from rules.core.views import View
from rules.registry import listing

if TYPE_CHECKING:
    from render.kit.players import Player

V = TypeVar("V", bound=View)


class DrawnCard(NamedTuple):
    """`place` and `name` are as `SandboxRules.dealt_cards` gives them."""

    place: str
    name: str
    box: tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Picture:
    filename: str
    png: bytes
    alt: str
    """At most 1,024 characters."""
    is_abridged: bool = False
    """A question's picture had no room for all that it usually shows, so the words must say it all."""
    drawn: frozenset[str] = field(default=frozenset(), compare=False)
    """The names of its icons and other symbols, from which `render.key` makes its key."""
    cards: tuple[DrawnCard, ...] = field(default=(), compare=False)
    """Those that come by chance, so that a sandbox can stamp the ones that it made up."""


class Subject(NamedTuple):
    """A picture on offer, and the label of the button that shows it."""

    name: str
    label: str
    private: bool = False


class Name(NamedTuple):
    """A player as drawn: `handle` stands in when the font lacks a glyph of `shown`."""

    shown: str
    handle: str = ""


class Asked(NamedTuple):
    """The kind and the option ids of the viewer's open decision."""

    kind: str
    ids: tuple[str, ...]


class Painter(ABC, Generic[V]):
    """Safe to call from several threads at once."""

    @abstractmethod
    def subjects(self, view: V) -> Sequence[Subject]:
        """Always `board`, first; and `hand` for a seat's view. The public view has no private subject."""

    @abstractmethod
    def draw(self, view: V, subject: str, names: Sequence[Name], before: V | None) -> Picture:
        """`before` is an earlier view of the same game; what has changed since is highlighted."""

    @abstractmethod
    def component(self, setup: Setup, component_id: str) -> Picture:
        """Any one of `Engine.components(setup)`, by itself."""

    def question_subject(self, view: V, asked: Asked) -> str:
        """The name of the picture made for this question, without drawing it. Empty where words serve."""
        return ""

    def draw_question(self, view: V, asked: Asked, names: Sequence[Name]) -> Picture:
        """The picture that `question_subject` names. It reads at 300 px wide."""
        raise ValueError(f"There is no picture for a question of the kind '{asked.kind}'.")

    def player_look(self, view: V, seat: int) -> "Player | None":
        """The seat's colour and shape on this game's board, where they are not the kit's usual ones."""
        return None


def painter_for(setup: Setup) -> Painter[Any]:
    painter: Painter[Any] = import_module(f"render.{listing(setup.game).family}.painter").PAINTER
    return painter
