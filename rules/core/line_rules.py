"""What an engine must say about its turns, so that they can be queued as lines."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.game import Game
from rules.core.lines import NoLine
from rules.core.orders import Order
from rules.core.views import View

V = TypeVar("V", bound=View)
G = TypeVar("G", bound=Game)


class TurnInPlay(NamedTuple):
    seat: int | None
    """None unless a turn that can be queued is being taken."""
    number: int
    """It is the same all through a turn, and higher in each later one."""
    begun: bool = False


class LineRules(ABC, Generic[V, G]):
    """Every game that it is given was made from a view, so nothing that it says can leak."""

    ask_if: ClassVar[Mapping[str, str]] = {}
    """The changes for which a player may want to be asked: by a key, the words that follow "Ask me if"."""
    questions_within_a_move: ClassVar[frozenset[str]] = frozenset()
    """The kinds at which no line may end, or it would commit a card and leave its space to chance."""
    scope: ClassVar[str]
    """A sentence for players, on what a line covers in this game."""

    @abstractmethod
    def sample(self, view: V) -> G:
        """The same view must always give the same game."""

    @abstractmethod
    def turn(self, position: V | G) -> TurnInPlay: ...

    @abstractmethod
    def holdings(self, game: G, seat: int) -> Mapping[str, int]:
        """What a turn can gain or spend, by a name that follows a number. More of each must be better."""

    @abstractmethod
    def terms(self, game: G, decision: Decision, option_id: str) -> str:
        """What the option means and costs here, in a few words."""

    @abstractmethod
    def rests_on_made_up(self, view: V, game: G, decision: Decision, option_id: str, late: bool) -> bool:
        """Whether the pick is about something that the view does not show. `late`: one has turned up."""

    def why_no_line(self, view: V) -> str:
        """Why the viewer's next turn cannot be queued now. Empty if it can."""
        return ""

    def has_lapsed(self, view: V, round: int) -> bool:
        """Whether a line that was queued in this round can no longer have its turn."""
        return False

    def cuts_line(self, game: G, event: Event) -> bool:
        """Whether its owner should see this before going on. `game` stands just after it."""
        return event.uncovers

    def words(self, game: G, decision: Decision, option_id: str) -> str:
        return decision.options[decision.ids.index(option_id)].label

    def single_picks(self, game: G, seat: int, option_id: str) -> Sequence[str]:
        """The picks that an option stands for."""
        return (option_id,)

    def routine_pick(self, game: G, decision: Decision) -> str:
        """A pick that decides nothing, and may be made when the line's next is not on offer yet."""
        return ""

    def is_routine(self, game: G, decision: Decision, option_id: str) -> bool:
        return option_id == self.routine_pick(game, decision)

    def forgone(self, decision: Decision, option_id: str) -> Sequence[str]:
        """The gains on offer that this pick gives up for good."""
        return ()

    def may_take_lone_option(self, game: G, seat: int) -> bool:
        """After a line's last pick. False where having no choice is a secret."""
        return True

    def why_gone(self, game: G, option_id: str) -> str:
        """Why a pick is not on offer, if that can be said better than its refusal does."""
        return ""

    def watched(self, view: V, key: str) -> Mapping[str, int]:
        """For a key of `ask_if`: counts whose rise is that change, by the name of who or what is counted."""
        return {}

    def play_choice(self, view: V, order: Order) -> tuple[G, Sequence[str]]:
        """For a choice of the engine's menu of turns: a game at that turn, and its picks from there."""
        raise NoLine("That order is not one of this game's.")
