from tests.rules.imperium.position import key_of
from tests.rules.imperium.table import Table

TECH = {"bloodlines": "on", "tech": "on"}


def stack_hagal(table, *names):
    """These House Hagal cards come up first."""
    deck = list(table.state.hagal_deck)
    keys = [key_of(table.game, "hagal", name) for name in names]
    for key in keys:
        deck.remove(key)
    return table.has(hagal_deck=(*deck, *keys[::-1]))


def rivals_turn(game, *cards, players=1, **options):
    """The table, the person and a Rival, which is about to turn up these cards; then the person moves."""
    table = Table(game, players, active=2, **options)
    stack_hagal(table, *cards)
    return table, table.players[0], table.players[2]


def solo(*cards, rival="staban-tuek", difficulty="mercenary", **options):
    """Staban's priority is Guild, Fremen, Bene Gesserit, Emperor; his Swordmaster value is 9."""
    first = "lady-margot-fenring" if rival == "gurney-halleck" else "gurney-halleck"
    return rivals_turn("uprising", *cards, rival=first, second_rival=rival, difficulty=difficulty, **options)


def space_of(table, rival):
    (space,) = [key for key, here in table.agents.items() if any(agent.seat == rival.seat for agent in here)]
    return space
