"""`Visit`: what one space would cost and give the viewer, with the card that they have played."""

from collections.abc import Iterator
from typing import NamedTuple

from render.imperium.scene import Scene
from rules.imperium.base import access
from rules.imperium.base.agents import card_played
from rules.imperium.base.influence import MAX_INFLUENCE
from rules.imperium.base.intrigue import STEAL_FROM
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.effects import Effect, Effects, Words
from rules.imperium.pack.schema import FACTIONS, Space
from rules.imperium.state import NOBODY, Player
from rules.imperium.vocabulary import GAINS


class Visit(NamedTuple):
    key: str
    space: Space
    price: Words
    effects: Effects
    offers: Effects
    """The prices to choose among that the viewer can pay, if there are several."""
    bonus_spice: int
    influence: tuple[int, int] | None
    """At a Faction's space: before and after."""


def visit(scene: Scene, player: Player, key: str) -> Visit:
    game, space = scene.game, scene.catalog.spaces[key]
    card = card_played(game)
    offers = tuple(
        Effect(pay=_amounts(price), gain=offer.gain)
        for offer in space.offers
        if access.can_pay(player, price := access.price_of(game, player, key, offer))
    )
    effects = tuple(_as_given(scene, player, space.effects + space.reveal))
    price = () if offers else _amounts(access.price_of(game, player, key))
    if len(offers) == 1:
        price, effects, offers = offers[0].pay, (Effect(gain=offers[0].gain), *effects), ()
    influence = None
    if space.icon in FACTIONS:
        level = (player if space.commander else game.host(player)).influence[space.icon]
        extra = sum(
            n for e in card.agent if not e.when and not e.pay for w, n in e.gain if w == "extra_influence"
        )
        influence = level, min(MAX_INFLUENCE, level + 1 + extra)
    bonus = scene.state.bonus_spice.get(key, 0) * (1 + card.traits.get("doubles_bonus_spice", 0))
    return Visit(key, space, price, effects, offers, bonus, influence)


def _amounts(price: dict[str, int]) -> Words:
    return tuple((resource, n) for resource, n in price.items() if n)


def _as_given(scene: Scene, player: Player, effects: Effects) -> Iterator[Effect]:
    """With each condition settled, and without what would give this player nothing."""
    for effect in effects:
        if not conditions_hold(scene.game, player, effect.when):
            continue
        gain = tuple(word for name, n in effect.gain if (word := _gain(scene, player, name, n))[1] > 0)
        branches = tuple(_as_given(scene, player, effect.choose))
        if len(branches) == 1 and not gain and not effect.pay:
            yield branches[0]
        elif gain or branches:
            yield Effect(pay=effect.pay, gain=gain, per=effect.per, choose=branches, picks=effect.picks)


def _gain(scene: Scene, player: Player, name: str, n: int) -> tuple[str, int]:
    game, state = scene.game, scene.state
    if name == "harvest":
        doubled = 1 + card_played(game).traits.get("doubles_base_spice", 0)
        return "spice", n * doubled - game.trait(player, "harvests_less")
    if name == "troops":
        return name, min(n, game.host(player).supply)
    if name == "contract" and not state.contracts and not state.contracts_aside:
        return "solari", 2 * n
    useful = GAINS[name].useful
    gone = (
        name == "bonus_spice"
        or (name == "mentat" and state.mentat != NOBODY)
        or (name == "foldspace" and not state.reserve.get("foldspace"))
        or (name == "hooks" and (game.host(player).hooks or player.team == "emperor"))
        or (
            name == "steal"
            and all(
                len(other.intrigue) < STEAL_FROM + game.trait(other, "guards_intrigue")
                for other in game.opponents(player)
            )
        )
        or (name == "shield_wall" and not state.shield_wall)
        or (name == "recall_agent" and not access.spaces_with_agent(game, player))
        or (name != "recall_agent" and useful is not None and not useful(game, player, n))
    )
    return name, 0 if gone else n
