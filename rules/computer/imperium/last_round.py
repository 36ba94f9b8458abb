"""What can still matter in the last round: the Conflict deck is empty, or somebody has the winning score."""

from rules.computer.imperium.judge import Judge
from rules.imperium.base import market
from rules.imperium.base.influence import MAX_INFLUENCE
from rules.imperium.effects import Effect, effects_in
from rules.imperium.play import Play
from rules.imperium.state import Player

_LEAST_WORTH = 0.06
"""Of a bonus with no worth that it can see, such as a step of influence that an Endgame card may count."""
_CHANCE_OF_USE = 0.05
"""That a card is drawn after all, when the winning score could still be lost."""
_STEPS_IN_REACH = 2
"""The influence that a player may well gain with one Faction in the rest of a round."""
_ONLY_FOR_THEIR_WORTH = frozenset({"trash", "contract", "troops", "spy"})
"""Bonuses that do nothing when the position gives them no worth."""
_ASK_FOR_SPIES = ("spy", "remove_spy", "spies", "spying_on_maker", "spying_on_that_maker")
_NEXT_ROUND_TRIGGERS = ("round", "hand_dealt")
_AGENT_TRIGGERS = ("send", "arrive", "harvest", "council", "sardaukar")
_TRAITS_AFTER_AGENTS = ("detonates", "wins_ties", "ornithopters")


def purchase_worth(j: Judge, key: str) -> float:
    """The worth of acquiring this card. In the last round that is mostly what it pays at once."""
    if not j.is_last_round:
        return j.acquire_worth(key)
    bonuses = [(effect, f"card.{key}") for effect in j.g.catalog.cards[key].acquire]
    for source, effects in j.g.catalog.triggers.get("acquire", {}).items():
        if source in j.p.abilities:
            bonuses += [(effect, source) for effect in effects]
    worth = sum([_bonus_worth(j, effect, source) for effect, source in bonuses], 0.0)
    if _game_may_go_on(j.g):
        worth += _CHANCE_OF_USE * max(0.0, j.prices.card(key).worth - j.average_card_worth)
    return worth


def _game_may_go_on(g: Play) -> bool:
    """Whether everyone with the winning score could still lose it, along with an Alliance."""
    return bool(g.state.conflict_deck) and all(
        p.vp - sum(_could_lose_alliance(g, p, faction) for faction in p.alliances)
        < g.catalog.hooks.winning_score
        for p in g.state.players
    )


def _could_lose_alliance(g: Play, holder: Player, faction: str) -> bool:
    if holder.commander:
        # A Commander's Alliance is on a track of their own.
        return False
    level = holder.influence[faction]
    return level < MAX_INFLUENCE and any(
        p.influence[faction] + _STEPS_IN_REACH > level and (not p.reveal_order or p.units)
        for p in g.state.players
        if p is not holder and not p.commander
    )


def _bonus_worth(j: Judge, effect: Effect, source: str) -> float:
    worth = j.effect_worth(effect, source)
    if worth is None or (worth <= 0 and (effect.optional or effect.words <= _ONLY_FOR_THEIR_WORTH)):
        return 0.0
    return worth if worth < 0 else max(worth, _LEAST_WORTH)


def immediate_contract_worth(j: Judge) -> float:
    """Of the best face-up contract that is completed on taking it."""
    offered = {key: j.g.catalog.contracts[key] for key in j.g.state.contracts}
    worths = [
        j.effects_worth(each.reward, f"contract.{key}")
        for key, each in offered.items()
        if market.is_immediate(each)
    ]
    return max([0.0, *worths])


def one_more_tile_worth(j: Judge) -> float:
    """What its Endgame cards would gain from any one more Tech tile."""
    tiles = len(j.p.held("tech")) + 1
    return sum(
        j.prices.effect(Effect(gain=line.gain))
        for card in (j.p.intrigue if j.is_last_round else ())
        for line in j.g.catalog.intrigue[card].endgame
        if dict(line.when) == {"tech": tiles}
    )


def has_use_for_spies(j: Judge) -> bool:
    """After its Agents: if the Conflict, an Intrigue card, a pending effect or its Leader asks for a spy."""
    if not j.is_last_round or j.yet_to_reveal:
        return True
    catalog, state = j.g.catalog, j.g.state
    askers = [
        catalog.conflicts[state.conflict].rewards,
        [catalog.intrigue[card] for card in j.p.intrigue],
        [item.effect for item in state.turn.pool],
    ]
    if any(p.agents and not p.reveal_order for p in state.players if p is not j.p):
        watching = catalog.triggers.get("other_sends", {})
        askers.append([watching[source] for source in j.p.abilities if source in watching])
    return any(word in _ASK_FOR_SPIES for each in effects_in(askers) for word, _ in (*each.when, *each.pay))


def has_use_for_units(j: Judge) -> bool:
    """Whether a unit recruited now can still fight."""
    return not j.is_last_round or j.may_deploy or j.later_agents > 0


def can_still_fire(j: Judge, trigger: str) -> bool:
    if not j.is_last_round:
        return True
    return trigger not in _NEXT_ROUND_TRIGGERS and (j.later_agents > 0 or trigger not in _AGENT_TRIGGERS)


def can_still_apply(j: Judge, trait: str) -> bool:
    return not j.is_last_round or j.later_agents > 0 or trait in _TRAITS_AFTER_AGENTS
