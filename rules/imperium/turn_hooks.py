"""What a module can add to a person's turn."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.core.errors import IllegalMove
from rules.imperium.state import Player

if TYPE_CHECKING:
    from rules.imperium.play import Play


class TurnAction(NamedTuple):
    """Options of the turn's question that are neither an effect nor a card."""

    verb: str
    options: Callable[["Play", Player, Sequence[str]], list[str]]
    """Takes the turn's other options."""
    take: Callable[["Play", Player, str], None]
    """Takes the id without its verb, as `describe` does."""
    describe: Callable[["Play", Player, str], tuple[str, str]]
    refusal: Callable[["Play", Player], IllegalMove | None]
    rare: Callable[["Play", Player], list[str]] | None = None
    """What is legal whenever the player is asked anyway. See `Decision.rare`."""
    warning: str = ""


class SpareTroops(NamedTuple):
    """Troops that a player can bring back to a supply that is too small."""

    offer: Callable[["Play", Player, int, str], None]
    """Takes their owner, how many are missing, and the gain that needs them."""
    note: Callable[["Play", Player, int], str]
    """For the text of a gain of which so many would be missing."""
