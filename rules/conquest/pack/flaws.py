"""Finding a pack's flaws: entries that can be loaded, but would not do what they say."""

from collections.abc import Iterator

from rules.conquest.pack.catalog import Catalog
from rules.conquest.pack.checks import ALLIANCES, CARDS, FACTION_IDS, FACTIONS
from rules.conquest.state import HARVEST


def flaws(catalog: Catalog) -> Iterator[str]:
    """Each as "file: entry: cause"."""
    for key, card in catalog.market.items():
        if card.otherwise and card.effect != "counter":
            yield f"{CARDS}: market.{key}.otherwise: only the effect 'counter' takes one"
        if card.effect == "harvest" and card.amount <= HARVEST:
            yield f"{CARDS}: market.{key}.amount: a force always collects {HARVEST}, so it must be more"
    for key in FACTION_IDS:
        if catalog.factions[key].members:
            yield f"{FACTIONS}: factions.{key}.members: only an alliance has members"
    for section, keys, counts in (("factions", FACTION_IDS, (2, 3, 4)), ("alliances", ALLIANCES, (2,))):
        for key in keys:
            for players in catalog.factions[key].traitors:
                if players not in counts:
                    yield f"{FACTIONS}: {section}.{key}.traitors: it is never in a game for {players}"
