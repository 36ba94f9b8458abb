"""The games on offer. Each is imported on first use."""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from rules.core.engine import Engine
from rules.core.errors import SetupError


class Listing(NamedTuple):
    family: str
    """The folder that serves this game in `rules`, `rules.computer` and `render`."""
    engine_class: str


GAMES = {
    "imperium": Listing("imperium", "ImperiumEngine"),
    "uprising": Listing("imperium", "UprisingEngine"),
    "conquest": Listing("conquest", "ConquestEngine"),
    "clone-wars": Listing("clone_wars", "CloneWarsEngine"),
}


def listing(game: str) -> Listing:
    if game not in GAMES:
        raise SetupError(f"There is no game called '{game}'. The games are: {', '.join(GAMES)}.")
    return GAMES[game]


@cache
def engine(game: str) -> Engine[Any]:
    family, engine_class = listing(game)
    found: Engine[Any] = getattr(import_module(f"rules.{family}.engine"), engine_class)()
    return found
