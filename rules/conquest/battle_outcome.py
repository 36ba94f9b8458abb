"""Who wins a battle, and what each side loses. It changes nothing, so a plan can be tried against it."""

from collections.abc import Sequence
from typing import Literal

from rules.conquest.pack.catalog import Catalog
from rules.conquest.state import Fate, Fighter, Plan


def weapon_hits(catalog: Catalog, weapon: str, defence: str) -> bool:
    """Whether the card in a weapon slot gets past the card in the opposing defence slot."""
    if not weapon or catalog.battle[weapon].slot != "weapon":
        return False
    return not defence or catalog.battle[defence].type != catalog.battle[weapon].type


def card_bonus(catalog: Catalog, plan: Plan) -> int:
    return sum(catalog.battle[card].bonus for card in plan.cards)


def market_card_bonus(catalog: Catalog, surprise: str, has_advantage: bool) -> int:
    card = catalog.market.get(surprise)
    if card is None or card.effect not in ("strength", "counter"):
        return 0
    return card.otherwise if card.effect == "counter" and has_advantage else card.amount


def decide(catalog: Catalog, fighters: Sequence[Fighter]) -> tuple[Fate, ...]:
    """A battle without treason. The first fighter has Battle Advantage."""
    plans = [fighter.plan or Plan() for fighter in fighters]
    effects = [catalog.market[fighter.surprise].effect if fighter.surprise else "" for fighter in fighters]
    leaders: list[Literal["lives", "killed", "saved"]] = []
    totals = []
    for index, plan in enumerate(plans):
        hit = bool(plan.leader) and weapon_hits(catalog, plans[1 - index].weapon, plan.defence)
        leaders.append("lives" if not hit else "saved" if effects[index] == "save-leader" else "killed")
        bonus = card_bonus(catalog, plan) + market_card_bonus(catalog, fighters[index].surprise, index == 0)
        totals.append(plan.dial + bonus + (0 if hit else catalog.strength(plan.leader)))
    bounty = sum(catalog.strength(plans[index].leader) for index in (0, 1) if leaders[index] == "killed")
    winner = 1 if totals[1] > totals[0] else 0
    fates = []
    for index, (fighter, plan) in enumerate(zip(fighters, plans, strict=True)):
        if index == winner:
            fates.append(Fate(True, totals[index], plan.dial, leaders[index], bounty=bounty))
        else:
            withdrawn = fighter.forces - plan.dial if effects[index] == "withdraw" else 0
            fates.append(Fate(False, totals[index], fighter.forces - withdrawn, leaders[index], withdrawn))
    return tuple(fates)


def decide_by_treason(
    catalog: Catalog, fighters: Sequence[Fighter], calls: Sequence[bool]
) -> tuple[Fate, ...]:
    """A battle in which one side, or both, showed a traitor."""
    fates = []
    for index, fighter in enumerate(fighters):
        if calls[1 - index]:
            fates.append(Fate(False, 0, fighter.forces, "traitor"))
        else:
            traitor = (fighters[1 - index].plan or Plan()).leader
            fates.append(Fate(True, 0, 0, "lives", bounty=catalog.strength(traitor)))
    return tuple(fates)
