"""Both editions with Rise of Ix, for tables of cases."""

import pytest

from tests.rules.imperium.cases import ORIGINAL, UPRISING, Edition

_PLAIN = {
    "landsraad": ("Tech Negotiation", ""),
    "city": ("Arrakeen", "+1 garrison, +1 cards"),
    "trade": ("Imperial Basin", "+1 spice"),
}
_OPTIONS = {"ix": "on", "promos": "on"}
_COUNTED = ("freighter", "negotiators", "dreadnought_garrison")
ORIGINAL_IX = Edition("imperium", ORIGINAL.plain | _PLAIN, "Windfall", _OPTIONS, _COUNTED)
UPRISING_IX = Edition("uprising", UPRISING.plain | _PLAIN, "Mercenaries", _OPTIONS, _COUNTED)
both_editions = pytest.mark.parametrize("edition", [ORIGINAL_IX, UPRISING_IX], ids=["original", "uprising"])

THREE_TILES = ["Windtraps", "Chaumurky", "Troop Transports"]
"""They do nothing in a turn by themselves."""
ON_OFFER = {"tech_tops": ["Spy Satellites", "Flagship", "Holtzman Engine"]}
"""The cheapest costs 4, and gives nothing at once."""
