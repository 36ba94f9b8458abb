"""The Plot cards that a player could play before a pending effect."""

from collections.abc import Collection

from rules.imperium.base import market, units
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack.schema import RESOURCES
from rules.imperium.play import Play
from rules.imperium.state import Pending, Player
from rules.imperium.vocabulary import CONDITIONS, COSTS

_BRING_NOTHING_ELSE = frozenset(
    {
        *RESOURCES,
        *(f"pay:{resource}" for resource in RESOURCES),
        "troops",
        "persuasion",
        "swords",
        "spy",
        "vp",
    }
)
"""Words that set off no gain of another resource."""


def lines_within_reach(g: Play, p: Player, item: Pending) -> Effects:
    """The lines of their Plots that can be played now, or after something else that could precede `item`."""
    held = [(line, f"intrigue.{card}") for card in p.intrigue for line in g.catalog.plot_lines[card]]
    pending = [(other.effect, other.source) for other in g.state.turn.pool if other is not item]
    found: list[Effect] = []
    while True:
        words = {word for effect in with_purchases(g, p, found) for word in effect.words}
        lines = [line for line, source in held if _may_become_usable(g, p, line, source, words)]
        others = [effect for effect, source in pending if _may_become_usable(g, p, effect, source, words)]
        if len(lines) + len(others) == len(found):
            return tuple(lines)
        found = lines + others


def with_purchases(g: Play, p: Player, effects: list[Effect]) -> list[Effect]:
    """These effects, and those of acquiring any card that could be bought with their help."""
    if not market.is_revealing(g, p):
        return effects
    words = {word for effect in effects for word in effect.words}
    return effects + [
        effect
        for seller in market.markets(g).values()
        for offer, price in seller.prices(g, p).items()
        if price <= seller.funds(g, p) or not words.isdisjoint(seller.funded_by)
        for effect in g.catalog.cards[market.card_of(offer)].acquire
    ]


def _may_become_usable(g: Play, p: Player, line: Effect, source: str, words: Collection[str]) -> bool:
    """Whether effects with these words could meet what the line lacks. In doubt, they could."""
    lacks = [name for name, n in line.when if not CONDITIONS[name].test(g, p, n)]
    lacks += [name for name, n in line.pay if not COSTS[name].affords(g, p, n, source)]
    for name in lacks:
        resource = "spice" if name == "spice_gained" else name
        if name == "turn_start":
            return False
        if resource in RESOURCES:
            if resource not in words and _BRING_NOTHING_ELSE.issuperset(words):
                return False
        elif not words and not units.deployable(g, g.host(p)):
            return False
    return not line.choose or any(_may_become_usable(g, p, branch, source, words) for branch in line.choose)
