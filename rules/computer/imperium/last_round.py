"""What can still matter in a round that is sure to be the last."""

from rules.computer.imperium.judge import Judge
from rules.imperium.effects import Effect, effects_in

_LEAST_WORTH = 0.06
"""Of a bonus with no worth that it can see, such as a step of influence that an Endgame card may count."""
_ONLY_FOR_THEIR_WORTH = frozenset({"trash", "contract", "troops", "spy"})
"""Bonuses that do nothing when the position gives them no worth."""
_ASK_FOR_SPIES = ("spy", "remove_spy", "spies", "spying_on_maker")
_NEXT_ROUND_TRIGGERS = ("round", "hand_dealt")
_AGENT_TRIGGERS = ("send", "arrive", "harvest", "council", "sardaukar")
_TRAITS_AFTER_AGENTS = ("detonates", "wins_ties", "ornithopters")


def purchase_worth(j: Judge, key: str) -> float:
    """The worth of acquiring this card. In the last round only what acquiring it pays at once counts."""
    if not j.is_last_round:
        return j.acquire_worth(key)
    bonuses = [(effect, f"card.{key}") for effect in j.g.catalog.cards[key].acquire]
    for source, effects in j.g.catalog.triggers.get("acquire", {}).items():
        if source in j.p.abilities:
            bonuses += [(effect, source) for effect in effects]
    return sum([_bonus_worth(j, effect, source) for effect, source in bonuses], 0.0)


def _bonus_worth(j: Judge, effect: Effect, source: str) -> float:
    worth = j.effect_worth(effect, source)
    if worth is None or (worth <= 0 and (effect.optional or effect.words <= _ONLY_FOR_THEIR_WORTH)):
        return 0.0
    return worth if worth < 0 else max(worth, _LEAST_WORTH)


def has_use_for_spies(j: Judge) -> bool:
    """After its Agents, only the Conflict, an Intrigue card or a pending effect can ask for a spy."""
    if not j.is_last_round or j.yet_to_reveal:
        return True
    catalog, state = j.g.catalog, j.g.state
    askers = [
        catalog.conflicts[state.conflict].rewards,
        [catalog.intrigue[card] for card in j.p.intrigue],
        [item.effect for item in state.turn.pool],
    ]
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
