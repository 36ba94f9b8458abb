from tests.rules.imperium.table import Table

DUNE = "Dune, the Desert Planet"
DEAR_TILES = ["Flagship", "Shuttle Fleet", "Holtzman Engine"]
"""Face up unless a test says otherwise, so that no purchase is on offer by chance."""


def seated(players=3, game="imperium", tops=(), **options):
    """A Rise of Ix table, then its players. `tops` are the face-up tiles, then those under them."""
    table = Table(game, players, ix="on", **options)
    table.has(tech_tops=[*tops, *[tile for tile in DEAR_TILES if tile not in tops][: max(0, 3 - len(tops))]])
    return table, *table.players


def in_combat(conflict=None, players=3, game="imperium", **options):
    table, *seats = seated(players, game, at="combat", **options)
    return table.has(conflict=conflict) if conflict else table, *seats
