"""The choices that `normal` settles in advance, and the standing orders that make them for it.

An order must give just the pick that it would make in person. So these choices rest only on what nobody else
can change between the end of its own turn and the moment that it is asked.
"""

from collections.abc import Sequence

from rules.core.decisions import Decision
from rules.imperium import expansion_orders, orders
from rules.imperium.base import combat
from rules.imperium.base.influence import POINT_AT
from rules.imperium.effects import Effect
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets.ix import shipping
from rules.imperium.sets.ix.dreadnoughts import DETONATE
from rules.imperium.state import Player, Step

_RECALL_FROM = 2
"""The space from which a reward recalls its Freighter: the first that gives influence."""


def is_winning(g: Play, p: Player) -> bool:
    ours = combat.combatants_of(g, p)
    return any(place == 0 and any(side is own for own in ours) for side, place in combat.reward_places(g))


def is_useless_when_winning(g: Play, card: str) -> bool:
    """Whether a Combat card gives only swords, and perhaps a retreat."""
    worthless = {"swords", "retreat", "retreat_any"}
    words = {word for line in g.catalog.intrigue[card].combat for word in line.words}
    return all(word in worthless or word.startswith("pay:") for word in words) and "swords" in words


def scoring_factions(p: Player, effect: Effect) -> Sequence[str]:
    """The Factions to take with this reward, if each gives a point whatever the others do."""
    steps = dict(effect.gain).get("any_influence", 1)
    scoring = [faction for faction in FACTIONS if POINT_AT - steps <= p.influence[faction] < POINT_AT]
    fit = len(scoring) >= effect.picks and not p.sandworms and not p.team
    return scoring[: effect.picks] if fit else ()


def _influence_reward(g: Play) -> Effect | None:
    first = [part for effect in g.catalog.conflicts[g.state.conflict].rewards[0] for part in effect.parts]
    if shipping.TRACK in g.catalog.pieces and any("freighter" in part.words for part in first):
        first += [part for effect in shipping.rewards(g, _RECALL_FROM) for part in effect.parts]
    free = [
        part
        for part in first
        if "any_influence" in part.words or (part.choose and part.words <= set(FACTIONS))
    ]
    return free[0] if len(free) == 1 and "promos" not in g.catalog.modules else None


def _shipping_reward(p: Player) -> str:
    return "spice" if p.swordmaster and p.seated else "dividends"


def pick_as_ordered(g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
    """The pick for a question outside its turn, if it is one that an order can make."""
    if step.kind == "dreadnought_flag":
        return DETONATE if DETONATE in ids else expansion_orders.flag_to_cover(g, p, ids)
    if step.kind == "plan":
        return expansion_orders.card_to_set_aside(g, p, ids, expansion_orders.ONE_ICON)
    if expansion_orders.is_shipping_reward(g.state, step):
        if step.kind == "effect" and (branch := f"choose:{_shipping_reward(p)}") in ids:
            return branch
    elif not step.source.startswith("conflict."):
        return ""
    if step.kind == "freighter":
        return expansion_orders.freighter_move(p, _RECALL_FROM)
    if step.kind == "effect" and step.effect and step.effect.pay and "accept" in ids:
        return "accept"
    reward = _influence_reward(g)
    wanted = (
        [name for faction in scoring_factions(p, reward) for name in (faction, faction.replace("_", "-"))]
        if reward
        else []
    )
    return next((option for option in ids if option.partition(":")[2] in wanted), "")


def team_pick(g: Play, decision: Decision) -> str:
    """With six players, the pick for a question that its two further orders answer."""
    p = g.state.players[decision.seat]
    if decision.kind == "ally_deploys" and orders.takes_the_lead(g, p, decision.ids[0]):
        return decision.ids[0]
    is_short = decision.kind == "combat" and p.team and orders.swords_fall_short(g, p, decision.ids)
    return "pass" if is_short else ""


def wanted_orders(g: Play, p: Player) -> dict[str, str]:
    """The value that it wants for each kind of order."""
    wanted = {"no_card": "pass", "endgame": "all", "defend": "accept", "price": "accept", "pledge": "most"}
    wanted |= {"swords": "pass", "flag": expansion_orders.COVER, "plan": expansion_orders.ONE_ICON}
    if p.team:
        wanted |= {"swords": orders.SHORT, "deploy": orders.LEAD}
    if not p.reveal_order or g.state.phase not in ("turns", "combat"):
        return wanted
    wanted |= {"freighter": str(_RECALL_FROM), "shipping": _shipping_reward(p)}
    cards = [card for card in p.intrigue if g.catalog.intrigue[card].combat]
    if cards and all(is_useless_when_winning(g, card) for card in cards):
        wanted["combat"] = "winning"
    reward = _influence_reward(g)
    if reward:
        wanted["faction"] = "+".join(sorted(scoring_factions(p, reward)))
    return wanted
