"""The rules of every game, behind one contract."""

import json
from collections.abc import Mapping
from random import Random

from rules.core.chance import Chance, key_from
from rules.core.decisions import Decision, Option
from rules.core.errors import IllegalMove, PackError, RulesError, SaveError, SetupError
from rules.core.events import Event
from rules.core.formats import Format
from rules.core.game import Game
from rules.core.migrations import check_format, migrated
from rules.core.packs import BUILT_IN, Packs
from rules.core.setup import Setup
from rules.core.views import Result, View
from rules.old_names import MOVED_MODULES, keep_importable
from rules.registry import GAMES, engine

__all__ = [
    "GAMES",
    "Decision",
    "Event",
    "Game",
    "IllegalMove",
    "Option",
    "PackError",
    "Packs",
    "Result",
    "RulesError",
    "SaveError",
    "Setup",
    "SetupError",
    "View",
    "engine",
    "load",
    "new_game",
    "sample",
]

keep_importable(MOVED_MODULES)


def new_game(
    game: str,
    players: int,
    seed: str,
    options: Mapping[str, str] | None = None,
    packs: Packs | None = None,
    format: Format | None = None,
) -> Game:
    game_engine = engine(game)
    setup = game_engine.settle(players, options or {}, packs or BUILT_IN, format)
    return game_engine.start(setup, Chance(key_from(str(seed))))


def load(text: str) -> Game:
    """The game that `dump` wrote, in this version or any earlier one."""
    try:
        saved = json.loads(text)
        check_format(saved["format"])
        setup = Setup.model_validate(saved["setup"])
        chance = Chance(bytes.fromhex(saved["key"]), int(saved["counter"]))
        game_engine = engine(setup.game)
        state = migrated(saved["state"], saved["format"], game_engine.migrations)
        return game_engine.restore(setup, chance, state)
    except RulesError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # The cause may quote the state, and so a hand: name only its kind.
        raise SaveError(f"This is not a saved Turnpost game ({type(error).__name__}).") from None


def sample(view: View, rng: Random) -> Game:
    """A playable game that fits this view, with the unknown cards dealt afresh."""
    return engine(view.setup.game).sample(view, rng)
