from tests.rules.imperium.table import Table

SIX_PERSUASION = ["Convincing Argument"] * 2 + ["Prepare the Way"]
"""With these in the hand too, Command is met."""


def seated(players=3, game="uprising", **options):
    """A Bloodlines table, then its players."""
    table = Table(game, players, bloodlines="on", **options)
    return table, *table.players


def give_sardaukar(table, player, **zones):
    """Take Commanders off the board for a player: `sardaukar`, `sardaukar_garrison` or `sardaukar_supply`."""
    table.has(sardaukar=table.state.sardaukar[sum(zones.values()) :])
    return player.has(**zones)


def offer_skills(table, *keys):
    stack = list(table.state.skills + table.state.skill_stack)
    for key in keys:
        stack.remove(key)
    table.has(skills=keys, skill_stack=tuple(stack))


def offer_tiles(table, *keys):
    """These tiles face up, each with others beneath it."""
    rest = [tile for stack in table.state.tech_stacks for tile in stack if tile not in keys]
    # The dearest tiles top any other stack, so that they stay out of a test's way.
    rest.sort(key=lambda tile: table.game.catalog.tech[tile].cost)
    table.has(tech_stacks=tuple((*rest[place::3], *keys[place : place + 1]) for place in range(3)))
