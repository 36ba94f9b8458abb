"""`normal`'s picks in its own turn, and in the Combat phase."""

from collections.abc import Sequence

from rules.computer.imperium import immortality, last_round, orders
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.placing import access_worth, placements
from rules.computer.imperium.weights import POINT
from rules.imperium.base import access, market, pool, units
from rules.imperium.base.combat import combatants_of
from rules.imperium.base.resolving import usable
from rules.imperium.effects import Effects
from rules.imperium.orders import swords_are_no_use
from rules.imperium.sets.sardaukar import SARDAUKAR

EARLY_REVEAL = -0.5
"""The worth of revealing with an Agent still to send."""
_WORTHWHILE = 0.05
_ACCESS_WORDS = frozenset({*access.ICONS_BY_FLAG, "ignore_agents", "ignore_requirements"})
_REVEAL_TURN_WORDS = frozenset({"deploy", "deploy_any", "deploy_from_supply", "retreat", "retreat_any"})


def subjects(ids: Sequence[str], verb: str) -> list[str]:
    """The ids with this verb, each without it."""
    prefix = f"{verb}:"
    return [option[len(prefix) :] for option in ids if option.startswith(prefix)]


def take_turn(j: Judge, ids: Sequence[str]) -> str:
    if choice := preliminary_pick(j, ids):
        return choice
    if j.g.state.turn.stage == "open":
        return _opening_pick(j, ids)
    return (j.revealing and _purchase_pick(j, ids)) or ending_pick(j, ids)


def preliminary_pick(j: Judge, ids: Sequence[str]) -> str:
    """An effect or a card that comes before it sends an Agent, buys or deploys. Empty if there is none."""
    turn = j.g.state.turn
    j.may_deploy = "combat" in turn.flags
    choice = _pick_before_counting(j, ids) if j.revealing and j.p.intrigue and turn.pool else ""
    choice = choice or (turn.pool and _effect_pick(j, ids)) or (j.p.intrigue and _plot_pick(j, ids)) or ""
    if choice:
        return choice
    if "immortality" in j.g.catalog.modules and (choice := immortality.turn_pick(j, ids)):
        return choice
    for key in subjects(ids, "open") if turn.stage == "open" else ():
        if j.effects_worth(j.g.catalog.cards[key].opening, f"card.{key}") > j.keep_card_worth(key):
            return f"open:{key}"
    return ""


def _pick_before_counting(j: Judge, ids: Sequence[str]) -> str:
    """While a count waits, another effect or a Plot, which may raise it."""
    counts = {way.id for way in pool.waiting_counts(j.g, j.p)}
    if not counts:
        return ""
    others = [option for option in ids if option != "resolve" and option not in counts]
    return _effect_pick(j, others) or _plot_pick(j, others)


def _opening_pick(j: Judge, ids: Sequence[str]) -> str:
    best = placements(j, subjects(ids, "agent"))
    if not best or best[0].value < EARLY_REVEAL:
        return "reveal"
    j.intended_space, j.intended_partner = best[0].space, best[0].partner
    return f"agent:{best[0].card}"


def _effect_pick(j: Judge, ids: Sequence[str]) -> str:
    """The best pending effect that it must or wants to resolve."""
    best, best_value, must = "", 0.0, False
    for way in pool.resolutions(j.g, j.p):
        effect, source = way.item.effect, way.item.source
        if j.g.state.turn.stage == "open" and j.p.agents and source.startswith("rule."):
            continue
        value = j.branch_worth(effect, way.branch, source)
        if way.mandatory:
            value += POINT * (1 if "trash_this" in effect.words else 5)
        if value > max(best_value, _WORTHWHILE) and way.id in ids:
            best, best_value = way.id, value
        must |= way.mandatory and way.id in ids
    if must and "resolve" in ids:
        ways = [way for way in pool.first_choice(j.g, j.p) if way.id in ids]
        worths = {way.id: j.branch_worth(way.item.effect, way.branch, way.item.source) for way in ways}
        return max(worths, key=worths.__getitem__, default="resolve")
    return best or (ids[0] if must else "")


def intrigue_lines_worth(j: Judge, card: str, effects: Effects) -> float:
    """The worth of playing an Intrigue card, of whose lines at least one must be used."""
    values = [value for line in effects if (value := j.effect_worth(line, f"intrigue.{card}")) is not None]
    return sum([value for value in values if value > 0]) or max(values, default=0.0)


def keep_intrigue_worth(j: Judge, card: str) -> float:
    """The worth of keeping an Intrigue card for another use than its Plot."""
    intrigue, source = j.g.catalog.intrigue[card], f"intrigue.{card}"
    value = 0.0
    if intrigue.endgame:
        ready = any(usable(j.g, j.p, line, source) for line in intrigue.endgame)
        value = 0.8 * j.prices.effects(intrigue.endgame) if ready else min(2.5, j.rounds_left)
    if intrigue.combat:
        value = max(value, j.w.combat_card)
    if any(line.pay or line.choose for line in intrigue.plot):
        value = max(value, min(1.0, j.time_left / 2))
    return value


def _plot_pick(j: Judge, ids: Sequence[str]) -> str:
    stage = j.g.state.turn.stage
    for card in subjects(ids, "intrigue"):
        intrigue = j.g.catalog.intrigue[card]
        used = frozenset[str]().union(*[line.words for line in intrigue.plot])
        if not intrigue.plot:
            value = _face_up_plot_worth(j, card) if j.revealing else 0.0
        elif used <= _ACCESS_WORDS:
            value = access_worth(j, used) - min(2.0, j.time_left) if j.about_to_send else 0.0
        elif (used & _REVEAL_TURN_WORDS and stage != "reveal") or ("draw" in used and stage == "agent"):
            continue
        else:
            value = intrigue_lines_worth(j, card, intrigue.plot) - keep_intrigue_worth(j, card)
        if value > _WORTHWHILE:
            return f"intrigue:{card}"
    return ""


def _face_up_plot_worth(j: Judge, card: str) -> float:
    """Face-up Plots all help with buying, so they wait for a turn with something worth buying."""
    on_reveal = j.g.catalog.intrigue[card].on.get("reveal")
    if on_reveal:
        return j.effects_worth(on_reveal, f"intrigue.{card}") - (0.3 if j.expected_persuasion >= 3 else 3.0)
    return float(j.expected_persuasion >= 4 and j.rounds_left > 1)


def purchases(j: Judge, ids: Sequence[str]) -> list[tuple[float, str]]:
    """Each card on offer, with the worth of it and of the best others that the leftover would buy."""
    prices = market.prices(j.g, j.p)
    values = {offer: last_round.purchase_worth(j, market.card_of(offer)) for offer in subjects(ids, "buy")}
    wanted = sorted((offer for offer in values if values[offer] > _WORTHWHILE), key=lambda o: -values[o])
    ranked = []
    for offer in wanted:
        total, left_over = values[offer], j.g.state.turn.persuasion - prices[offer]
        for other in wanted:
            if other != offer and prices[other] <= left_over:
                total, left_over = total + 0.9 * values[other], left_over - prices[other]
        ranked.append((total, f"buy:{offer}"))
    return sorted(ranked, reverse=True)


def _purchase_pick(j: Judge, ids: Sequence[str]) -> str:
    ranked = purchases(j, ids)
    return ranked[0][1] if ranked else ""


def mix_worth(j: Judge, mix: str) -> float:
    joining = units.parse_mix(j.g, mix)
    value = j.mix_worth(joining)
    if SARDAUKAR in joining and not j.host.sardaukar:
        value += 0.8 * len(j.host.held("skill"))
    if j.p.masterstroke and j.g.state.turn.deployed + units.size(joining) >= 4:
        value += sum([j.influence_worth(j.p, faction, 1) for faction in j.p.masterstroke])
    return value


def ending_pick(j: Judge, ids: Sequence[str]) -> str:
    value, mix = max([(mix_worth(j, mix), mix) for mix in subjects(ids, "deploy")], default=(0.0, ""))
    if value > 0:
        return deploy_pick(j, ids, mix)
    return "end" if "end" in ids else ids[0]


def deploy_pick(j: Judge, ids: Sequence[str], mix: str) -> str:
    """The pick that deploys this mix. It also ends the turn, unless an effect needs the deployment first."""
    more_to_do = any(
        "deployed" in dict(line.when) for card in j.p.intrigue for line in j.g.catalog.intrigue[card].plot
    ) or j.g.is_pending(("ambush",))
    return f"deploy-end:{mix}" if f"deploy-end:{mix}" in ids and not more_to_do else f"deploy:{mix}"


def combat_card_worth(j: Judge, card: str) -> tuple[float, int]:
    """What playing this card now gains over passing, and for which seat to play it."""
    g, p, ally = j.g, j.p, j.p.ally
    effects, best = g.catalog.intrigue[card].combat, (0.0, p.seat)
    for combatant in combatants_of(g, p):
        p.ally = combatant.seat
        judge = Judge(g, p, j.prices)
        judge.card_being_weighed = card
        if any(usable(g, p, line, f"intrigue.{card}") for line in effects):
            passing = judge.fight.expected(judge.expected_strength) * (
                j.w.sandworm if combatant.sandworms else 1.0
            )
            kept = j.w.combat_card * min(1.0, j.rounds_left)
            if g.catalog.intrigue[card].endgame:
                kept = max(kept, judge.effects_worth(g.catalog.intrigue[card].endgame, f"intrigue.{card}"))
            value = intrigue_lines_worth(judge, card, effects) - kept
            # Its other cards count only if this one adds to what they would do.
            if value > 0 or judge.reward_now <= passing:
                best = max(best, (value + judge.reward_now - passing, combatant.seat))
    p.ally = ally
    return best


def combat_pick(j: Judge, ids: Sequence[str]) -> str:
    if swords_are_no_use(j.g, j.p, ids):
        return "pass"
    cards = subjects(ids, "intrigue")
    if orders.is_winning(j.g, j.p):
        # It will be asked again if anyone overtakes it.
        cards = [card for card in cards if not orders.is_useless_when_winning(j.g, card)]
    ranked = [(combat_card_worth(j, card)[0], f"intrigue:{card}") for card in cards]
    return max([(0.25, "pass"), *ranked])[1]
