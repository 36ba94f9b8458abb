"""`normal`'s answer to any decision. Common questions are weighed directly; the rest are tried on a copy."""

from collections.abc import Callable, Sequence

from rules.computer.imperium import (
    immortality,
    ix,
    last_round,
    leaders,
    orders,
    placing,
    position_worth,
    teams,
    turns,
    words,
)
from rules.computer.imperium.judge import Judge, influence_bought
from rules.computer.imperium.prices import Prices
from rules.core.decisions import Decision
from rules.imperium.base import market, units
from rules.imperium.base.influence import chosen_cube
from rules.imperium.base.intrigue import usable_lines
from rules.imperium.play import Play
from rules.imperium.sets import tech
from rules.imperium.shortcuts import single_picks
from rules.imperium.state import Step
from rules.imperium.steps import SKIP

Answer = Callable[[Judge, Step, Sequence[str]], str]
Weigh = Callable[[Judge, Step, str], float]
"""The worth of one option, given without its verb. Skipping is worth 0."""

_FOLLOW_UPS = 6
_DECISIONS_ENDING_A_TRIAL = ("turn", "combat", "victory", "casualties", "endgame", "defend")


def step_of(g: Play, decision: Decision) -> Step:
    for step in reversed(g.state.stack):
        if step.kind == decision.kind and step.seat == decision.seat:
            return step
    return g.state.stack[-1]


def move(g: Play, decision: Decision, prices: Prices) -> None:
    """Make the pick in a sampled game. A card and its space are chosen together, which saves work."""
    if decision.kind != "turn" or len(decision.ids) == 1:
        g.apply(decision.seat, choose(g, decision, prices))
        return
    j = Judge(g, g.state.players[decision.seat], prices)
    g.apply(decision.seat, turns.take_turn(j, decision.ids))
    if j.intended_partner:
        placing.play(g, decision.seat, [f"partner:{j.intended_partner}"])
    if j.intended_space:
        g.apply(decision.seat, f"space:{j.intended_space}")


def choose(g: Play, decision: Decision, prices: Prices, tries: bool = True) -> str:
    ids = single_picks(decision.ids)
    if len(ids) == 1:
        return ids[0]
    step = step_of(g, decision)
    j = Judge(g, g.state.players[decision.seat], prices)
    if step.seat == decision.seat:
        if settled := orders.pick_as_ordered(g, j.p, step, ids):
            return settled
        if decision.kind in _ANSWERS:
            return _ANSWERS[decision.kind](j, step, ids)
        if decision.kind in _WEIGHERS:
            return max(ids, key=option_worths(j, step, ids).__getitem__)
    return max(ids, key=lambda option: _worth_by_trial(j, option)) if tries else ids[0]


def option_worths(j: Judge, step: Step, ids: Sequence[str]) -> dict[str, float]:
    """The worth of each answer to a common question."""
    weigh, turn = _WEIGHERS[step.kind], j.g.state.turn
    j.may_deploy = turn.seat == j.p.seat and "combat" in turn.flags
    return {option: 0.0 if option == SKIP else weigh(j, step, option.partition(":")[2]) for option in ids}


def _worth_by_trial(j: Judge, option: str) -> float:
    """The worth of the position after this pick and the questions that it leads to."""
    g, seat = j.g.copy(), j.p.seat
    g.apply(seat, option)
    for _ in range(_FOLLOW_UPS):
        decision = g.decision(seat)
        if decision is None or decision.kind in _DECISIONS_ENDING_A_TRIAL or g.turn != j.g.turn:
            break
        g.apply(seat, choose(g, decision, j.prices, tries=False))
    p = g.state.players[seat]
    value = position_worth.side_worth(g, p, j.prices, j.rounds_left)
    decision = g.decision(seat)
    if decision and decision.kind == "turn" and g.state.turn.stage == "open":
        after = Judge(g, p, j.prices, j.rounds_left)
        best = placing.placements(after, turns.subjects(decision.ids, "agent"))
        # A Commander's last choice of Ally says who receives the swords.
        value += best[0].value if best else after.expected_reward() - after.expected_reward(0, -2)
    return value


def _space(j: Judge, step: Step, ids: Sequence[str]) -> str:
    # Weighed as it was when the card was chosen, so that the two picks agree.
    return f"space:{placing.placements(j, [j.g.state.turn.card])[0].space}"


def _partner(j: Judge, step: Step, ids: Sequence[str]) -> str:
    return f"partner:{placing.placements(j, [j.g.state.turn.card])[0].partner}"


def _effect(j: Judge, step: Step, tag: str) -> float:
    effect = step.effect
    assert effect
    branch = next((branch for branch in effect.choose if branch.tag == tag), effect)
    return j.branch_worth(effect, branch, step.source)


def _line(j: Judge, step: Step, tag: str) -> float:
    return j.effect_worth(usable_lines(j.g, j.p, step)[f"choose:{tag}"], step.source) or 0.0


def _price(j: Judge, step: Step, amount: str) -> float:
    key = j.g.state.turn.space
    offers = j.g.catalog.spaces[key].offers
    return placing.offer_worth(j, key, next(o for o in offers if str(sum(n for _, n in o.pay)) == amount))


def _lose_influence(j: Judge, step: Step, choice: str) -> float:
    rest = j.g.state.stack[-2]
    cube = chosen_cube(j.g, j.p, choice)
    if rest.kind == "continue" and rest.effect and (raised := influence_bought(rest.effect)):
        word, steps = raised
        return j.influence_swap_worth(cube, steps, word)
    return j.influence_worth(*cube, -1)


def _withdraw(j: Judge, step: Step, mix: str) -> float:
    leaving = units.parse_mix(j.g, mix)
    return j.mix_worth(leaving, -1) if step.data[0] == "retreat" else j.expected_reward(-units.size(leaving))


def _acquire(j: Judge, step: Step, offer: str) -> float:
    key = market.card_of(offer)
    if "solari" in step.data:
        return words.solari_purchase_worth(j, key, market.offers(j.g, j.p)[offer])
    is_used_now = j.is_last_round and "hand" in step.data
    return last_round.purchase_worth(j, key) + (j.keep_card_worth(key) if is_used_now else 0.0)


def _set_aside(j: Judge, step: Step, key: str) -> float:
    return j.acquire_worth(key) * (
        1.0 if (j.g.catalog.cards[key].cost or 0) - 1 <= j.expected_persuasion else 0.1
    )


def _spy(j: Judge, step: Step, post: str) -> float:
    return words.post_worth(j, post) if j.p.spies else -1.0


def _intelligence(j: Judge, step: Step, post: str) -> float:
    card = j.g.catalog.cards[j.g.state.turn.card]
    unlocked = [effect for effect in card.agent if "recalled_spy" in dict(effect.when)]
    bonus = sum(j.prices.gains.get(word, 1.0) * n for effect in unlocked for word, n in effect.gain)
    return j.draw_worth(1) + bonus - words.post_worth(j, post) * j.usable_share * (0.8 if j.p.spies else 0.4)


def _contract(j: Judge, step: Step, key: str) -> float:
    terms = j.g.catalog.contracts[key]
    at_once = market.is_immediate(terms)
    return j.effects_worth(terms.reward, f"contract.{key}") if at_once else words.contract_worth(j, key)


def _first_playable_card(j: Judge, step: Step, ids: Sequence[str]) -> str:
    """After a victory, or in the Endgame, a card that can be played has no better use."""
    return ids[1]


def _voice(j: Judge, step: Step, key: str) -> float:
    space = j.g.catalog.spaces[key]
    wanted = (
        j.prices.effects(space.effects)
        + j.g.state.bonus_spice.get(key, 0)
        + (3 if space.icon in j.p.influence else 0)
    )
    return -1.0 if key in j.g.state.agents else wanted - sum(space.cost.values())


def _cede(j: Judge, step: Step, seat: str) -> float:
    taker = j.g.state.players[int(seat)]
    return (20 if taker.team == j.p.team else 0) - taker.vp


def _shield_wall(j: Judge, step: Step, choice: str) -> float:
    value = words.shield_wall(j, 1, step.source) - 0.01
    return value + 5 if j.g.is_pending(("sandworms",)) else value


def _sift(j: Judge, step: Step, key: str) -> float:
    return j.prices.card(key).worth * (1 if step.n == 3 else -1)


_ANSWERS: dict[str, Answer] = {
    "turn": lambda j, step, ids: turns.take_turn(j, ids),
    "space": _space,
    "partner": _partner,
    "combat": lambda j, step, ids: turns.combat_pick(j, ids),
    "victory": _first_playable_card,
    "casualties": _first_playable_card,
    "endgame": _first_playable_card,
    "defend": lambda j, step, ids: "accept",
    "pledge": lambda j, step, ids: ids[0],
    "flip": lambda j, step, ids: ids[0],
    "reward_order": lambda j, step, ids: ids[0],
    "trade": teams.open_trade,
    "trade_ask": teams.ask_amount,
    "trade_offer": teams.offer,
    "trade_answer": teams.answer,
    "give": teams.give,
    "stack_deck": lambda j, step, ids: (
        "accept" if j.add_card_worth(step.source.partition(".")[2]) > 0 else SKIP
    ),
}
_WEIGHERS: dict[str, Weigh] = {
    "effect": _effect,
    "lines": _line,
    "price": _price,
    "influence": lambda j, step, choice: j.influence_worth(*chosen_cube(j.g, j.p, choice), step.n),
    "lose_influence": _lose_influence,
    "cede": _cede,
    "deploy": lambda j, step, mix: turns.mix_worth(j, mix),
    "ally_deploys": lambda j, step, mix: turns.mix_worth(j, mix),
    "withdraw": _withdraw,
    "combat_card": lambda j, step, seat: float(
        turns.combat_card_worth(j, step.source.partition(".")[2])[1] == int(seat)
    ),
    "trash": lambda j, step, choice: words.trash_worth(j, *choice.split(":")),
    "discard": lambda j, step, key: words.discard_worth(j, key),
    "trash_intrigue": lambda j, step, card: -j.prices.intrigue(card),
    "acquire": _acquire,
    "set_aside": _set_aside,
    "other_memory": lambda j, step, key: j.prices.card(key).worth,
    "sift": _sift,
    "spy": _spy,
    "recall_spy": lambda j, step, post: -words.post_worth(j, post),
    "infiltrate": lambda j, step, post: -words.post_worth(j, post),
    "intelligence": _intelligence,
    "shield_wall": _shield_wall,
    "contract": _contract,
    "coerce": _contract,
    "leader": lambda j, step, key: leaders.worth(key),
    "voice": _voice,
    "trade_cards": lambda j, step, card: -j.prices.intrigue(card),
    "enthrone": lambda j, step, key: j.acquire_worth(key),
    "move_spy": lambda j, step, post: words.post_worth(j, post),
    "gift": lambda j, step, card: -j.prices.intrigue(card),
    "tech": lambda j, step, key: words.buy_tile_worth(j, key, step.n, tech.currencies_of(step)),
    "secret_project": lambda j, step, key: words.tile_worth(j, key) - j.w.spice * j.g.catalog.tech[key].cost,
    "skill": lambda j, step, key: j.prices.ability(f"skill.{key}", 1),
    "plot_course": lambda j, step, key: j.prices.effects(j.g.catalog.navigation[key].effects),
    "freighter": ix.freighter_move_worth,
    "tech_payment": ix.payment_worth,
    "starting_contract": _contract,
    "swap_intrigue": lambda j, step, card: ix.swap_worth(j, card),
    "bury_intrigue": lambda j, step, card: -j.prices.intrigue(card),
    "sift_intrigue": lambda j, step, card: j.prices.intrigue(card),
    "research": immortality.path_worth,
    "buy_tleilaxu": lambda j, step, key: immortality.purchase_worth(j, key),
    "return_specimens": lambda j, step, n: immortality.return_worth(j, step.data[0], int(n)),
    "trash_of_pair": lambda j, step, choice: words.trash_worth(j, *choice.split(":")),
}
