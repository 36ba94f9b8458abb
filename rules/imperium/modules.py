"""The modules that exist."""

from rules.imperium.automata.hagal import HAGAL
from rules.imperium.automata.rivals import RIVALS
from rules.imperium.base.core import CORE_WORDS
from rules.imperium.sets.bloodlines import BLOODLINES
from rules.imperium.sets.choam import CHOAM
from rules.imperium.sets.immortality import IMMORTALITY
from rules.imperium.sets.ix import IX
from rules.imperium.sets.original import ORIGINAL
from rules.imperium.sets.teams import SIX_PLAYER
from rules.imperium.sets.tech import TECH
from rules.imperium.sets.uprising import UPRISING

MODULES = (ORIGINAL, UPRISING, CHOAM, BLOODLINES, TECH, SIX_PLAYER, HAGAL, RIVALS, IX, IMMORTALITY)
"""The core asks them in this order. A later one's component replaces an earlier one's with the same key."""

FOLDERS = tuple(module.name for module in MODULES)
SWITCHES = tuple(switch for module in MODULES for switch in module.switches)
NAMES = frozenset({*FOLDERS, *SWITCHES, *(name for module in MODULES for name in module.variants)})
"""All that a pack's `used_with`, `needs` and `unless` may name."""


def install() -> None:
    """Make every word, task and question known to the engine."""
    for words in (*CORE_WORDS, *(words for module in MODULES for words in module.words)):
        words.install()


def folders_of(edition: str) -> tuple[str, ...]:
    """The data folders that an edition can use, with its own first."""
    folders = tuple(module.name for module in MODULES if edition in module.editions)
    own = folders.index(edition)
    return folders[own:] + folders[:own]
