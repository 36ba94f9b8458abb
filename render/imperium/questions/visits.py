"""`Visit`: what one space would cost and give the viewer, with the card that they have played.

Amounts come from the position. Whether a gain comes at all is read from the engine's words for this player.
"""

from collections.abc import Iterator
from typing import NamedTuple

from render.imperium.scene import Scene
from rules.imperium.base import access
from rules.imperium.base.access import card_played
from rules.imperium.base.agents import spice_harvested
from rules.imperium.base.influence import MAX_INFLUENCE
from rules.imperium.base.resolving import usable
from rules.imperium.effects import Effect, Effects, Words
from rules.imperium.pack.schema import FACTIONS, Space
from rules.imperium.play import Play
from rules.imperium.sets.choam import SOLARI_INSTEAD
from rules.imperium.state import Agent, Player
from rules.imperium.text.player_text import gains_text
from rules.imperium.vocabulary import GAINS

_NOT_GAINED = ("no ", "in place of ", "keep ")


class Visit(NamedTuple):
    space: Space
    price: Words
    effects: Effects
    offers: Effects
    """The prices to choose among that the viewer can pay, if there are several."""
    bonus_spice: int
    """On top of any spice among the effects."""
    influence: tuple[int, int] | None
    """At a Faction's space: before and after."""


def visit(scene: Scene, player: Player, key: str) -> Visit:
    game, space, card = scene.game, scene.catalog.spaces[key], card_played(scene.game)
    offers = tuple(
        Effect(pay=_amounts(cost), gain=offer.gain)
        for offer in space.offers
        if access.can_pay(player, cost := access.price_of(game, player, key, offer))
    )
    price = () if offers else _amounts(access.price_of(game, player, key))
    bonus = spice_harvested(game, player, key, 0)

    there = game.copy()
    there.state.turn.space = key
    there.state.agents[key] = (*there.state.agents.get(key, ()), Agent(player.seat, "agent"))
    effects = tuple(_as_given(there, there.state.players[player.seat], space.effects + space.reveal, bonus))
    if len(offers) == 1:
        price, effects, offers = offers[0].pay, (Effect(gain=offers[0].gain), *effects), ()

    influence = None
    if space.icon in FACTIONS:
        level = (player if space.commander else game.host(player)).influence[space.icon]
        certain = (effect for effect in card.agent if not effect.when and not effect.pay)
        extra = sum(dict(effect.gain).get("extra_influence", 0) for effect in certain)
        influence = level, min(MAX_INFLUENCE, level + 1 + extra)
    return Visit(space, price, effects, offers, bonus, influence)


def _amounts(price: dict[str, int]) -> Words:
    return tuple((resource, n) for resource, n in price.items() if n)


def _as_given(there: Play, player: Player, effects: Effects, bonus: int) -> Iterator[Effect]:
    """Without conditions, and without what this player cannot pay for or would not get."""
    source = f"space.{there.state.turn.space}"
    # What has a cost goes last, so that its arrow does not seem to lead to the free gains too.
    for effect in sorted(effects, key=lambda effect: bool(effect.pay)):
        if not usable(there, player, effect, source):
            continue
        words = (_gain(there, player, name, n, source, bonus) for name, n in effect.gain)
        gain = tuple((name, n) for name, n in words if n is not None)
        branches = tuple(_as_given(there, player, effect.choose, bonus))
        if len(branches) == 1 and not gain and not effect.pay:
            yield branches[0]
        elif gain or branches:
            yield Effect(pay=effect.pay, gain=gain, per=effect.per, choose=branches, picks=effect.picks)


def _gain(there: Play, player: Player, name: str, n: int, source: str, bonus: int) -> tuple[str, int | None]:
    """The amount is None for what would not come at all."""
    text = gains_text(there, player, ((name, n),), source)
    if not text or text.startswith(_NOT_GAINED) or name == "bonus_spice":
        return name, None
    if name == "harvest":
        return "spice", spice_harvested(there, player, there.state.turn.space, n) - bonus or None
    if name == "contract" and text == GAINS["solari"].text(SOLARI_INSTEAD):
        return "solari", SOLARI_INSTEAD
    left = {
        "troops": there.host(player).supply,
        "specimen": there.host(player).supply,
        "draw": len(player.deck) + len(player.discard),
        "intrigue": len(there.state.intrigue_deck) + len(there.state.intrigue_discard),
    }
    return name, (min(n, left[name]) or None) if name in left else n
