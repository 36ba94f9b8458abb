"""Who wins a battle, and at what price. Pure arithmetic, so that players can try plans against it."""

from collections.abc import Sequence
from typing import Literal

from rules.conquest.catalogue import Catalogue
from rules.conquest.state import Fate, Fighter, Plan


def strikes(catalogue: Catalogue, weapon: str, defence: str) -> bool:
    """Whether the card in a weapon slot gets past the card in the opposing defence slot."""
    if not weapon or catalogue.battle[weapon].slot != "weapon":
        return False
    return not defence or catalogue.battle[defence].type != catalogue.battle[weapon].type


def card_bonus(catalogue: Catalogue, plan: Plan) -> int:
    return sum(catalogue.battle[card].bonus for card in plan.cards)


def surprise_bonus(catalogue: Catalogue, surprise: str, has_advantage: bool) -> int:
    card = catalogue.market.get(surprise)
    if card is None or card.effect not in ("strength", "counter"):
        return 0
    return card.otherwise if card.effect == "counter" and has_advantage else card.amount


def judge(catalogue: Catalogue, fighters: Sequence[Fighter]) -> tuple[Fate, ...]:
    """A battle without treason. The first fighter has Battle Advantage."""
    plans = [fighter.plan or Plan() for fighter in fighters]
    effects = [catalogue.market[fighter.surprise].effect if fighter.surprise else "" for fighter in fighters]
    leaders: list[Literal["lives", "killed", "saved"]] = []
    totals = []
    for index, plan in enumerate(plans):
        hit = bool(plan.leader) and strikes(catalogue, plans[1 - index].weapon, plan.defence)
        leaders.append("lives" if not hit else "saved" if effects[index] == "save-leader" else "killed")
        bonus = card_bonus(catalogue, plan) + surprise_bonus(catalogue, fighters[index].surprise, index == 0)
        totals.append(plan.dial + bonus + (0 if hit else catalogue.strength(plan.leader)))
    bounty = sum(catalogue.strength(plans[index].leader) for index in (0, 1) if leaders[index] == "killed")
    winner = int(totals[1] > totals[0])
    fates = []
    for index, (fighter, plan) in enumerate(zip(fighters, plans, strict=True)):
        if index == winner:
            fates.append(Fate(True, totals[index], plan.dial, leaders[index], bounty=bounty))
        else:
            withdrawn = fighter.forces - plan.dial if effects[index] == "withdraw" else 0
            fates.append(Fate(False, totals[index], fighter.forces - withdrawn, leaders[index], withdrawn))
    return tuple(fates)


def judge_treason(
    catalogue: Catalogue, fighters: Sequence[Fighter], calls: Sequence[bool]
) -> tuple[Fate, ...]:
    """A battle in which one side, or both, showed a traitor."""
    fates = []
    for index, fighter in enumerate(fighters):
        if calls[1 - index]:
            fates.append(Fate(False, 0, fighter.forces, "traitor"))
        else:
            traitor = (fighters[1 - index].plan or Plan()).leader
            fates.append(Fate(True, 0, 0, "lives", bounty=catalogue.strength(traitor)))
    return tuple(fates)
