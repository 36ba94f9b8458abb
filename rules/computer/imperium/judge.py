"""`Judge`: what an effect is worth in one position, from its words, and what the Conflict may pay."""

from collections.abc import Callable
from functools import cached_property
from math import sqrt

from rules.computer.imperium.fight import Fight
from rules.computer.imperium.flat_prices import UNKNOWN_COST, UNKNOWN_GAIN
from rules.computer.imperium.outlook import Outlook
from rules.computer.imperium.weights import POINT
from rules.imperium.base import units
from rules.imperium.base.resolving import affords, conditions_hold
from rules.imperium.effects import Effect, Effects
from rules.imperium.sets.battle_icons import WILD, icon_of
from rules.imperium.sets.ix.dreadnoughts import DREADNOUGHT
from rules.imperium.sets.sandworms import SANDWORM
from rules.imperium.unit import TROOP, Mix
from rules.imperium.vocabulary import COUNTS

Appraisal = Callable[["Judge", int, str], float]
"""Takes the judge, the amount and the full id of the source."""

GAINS: dict[str, Appraisal] = {}
COSTS: dict[str, Appraisal] = {}
"""`words` fills both. A word that is in neither is worth its general price, from `prices`."""

_SWAP_MARGIN = 0.5


def influence_bought(effect: Effect) -> tuple[str, int] | None:
    """The word and amount of the effect's gain of influence with a Faction of the player's choice."""
    return next((each for each in effect.gain if each[0] in ("any_influence", "snooper_influence")), None)


class Judge(Outlook):
    may_deploy = False
    """Whether the effects being weighed come with a chance to deploy."""
    card_being_weighed = ""
    """An Intrigue card that is being weighed, and so is no longer in reserve."""
    intended_space = ""
    """The space for which it has just chosen a card."""
    intended_partner = ""
    _weighing_rewards = False
    _open_appraisals: tuple[tuple[Appraisal, str], ...] = ()

    def effects_worth(self, effects: Effects, source: str) -> float:
        total = 0.0
        for effect in effects:
            value = self.effect_worth(effect, source)
            if value is not None and (value > 0 or not effect.optional):
                total += value
        return total

    def effect_worth(self, effect: Effect, source: str) -> float | None:
        """The worth of carrying an effect out, less its cost. None if that cannot be done."""
        g, p = self.g, self.p
        if effect.when and not conditions_hold(g, p, effect.when):
            return None
        value = 0.0
        if effect.pay:
            if not affords(g, p, effect.pay, source):
                return None
            value -= self.cost_worth(effect, source)
        times = COUNTS[effect.per].count(g, p) if effect.per else 1
        for word, n in effect.gain if times else ():
            value += self.gain_worth(word, n * times, source)
        if effect.choose:
            branches = [self.effect_worth(branch, source) for branch in effect.choose]
            possible = sorted([branch for branch in branches if branch is not None])
            if not possible:
                return None
            value += sum(possible[-effect.picks :])
        return value + self.effects_worth(effect.then, source) if effect.then else value

    def branch_worth(self, effect: Effect, branch: Effect, source: str) -> float:
        """The worth of carrying an effect out by one branch, or whole if `branch` is the effect itself."""
        value = self.effect_worth(branch, source) or 0.0
        return value - self.cost_worth(effect, source) if branch is not effect and effect.pay else value

    def gain_worth(self, word: str, n: int, source: str) -> float:
        appraise = GAINS.get(word)
        if appraise:
            return self._appraised(appraise, n, source)
        return self.prices.gains.get(word, UNKNOWN_GAIN) * self.usable_share

    def cost_worth(self, effect: Effect, source: str) -> float:
        total = 0.0
        for word, n in effect.pay:
            appraise = COSTS.get(word)
            if word == "any_influence" and (raised := influence_bought(effect)):
                gained, steps = raised
                # Weighed together, or it might lose influence on the same track that it means to raise.
                best = max(
                    self.influence_swap_worth(cube, steps, gained)
                    for cube in self.cubes()
                    if cube[0].influence[cube[1]]
                )
                total += self.gain_worth(gained, steps, source) - best + _SWAP_MARGIN
            elif appraise:
                total += self._appraised(appraise, n, source)
            else:
                total += self.prices.costs.get(word, UNKNOWN_COST)
        return total

    def _appraised(self, appraise: Appraisal, n: int, source: str) -> float:
        """A word can lead to itself, as when a recall's tile trashes a card that moves the Freighter.

        It counts once, but research counts again from each new cell.
        """
        outer, key = self._open_appraisals, (appraise, self.host.research)
        if key in outer:
            return 0.0
        self._open_appraisals = (*outer, key)
        worth = appraise(self, n, source)
        self._open_appraisals = outer
        return worth

    def acquire_worth(self, key: str) -> float:
        return self.add_card_worth(key) + self.effects_worth(self.g.catalog.cards[key].acquire, f"card.{key}")

    # The Conflict

    @cached_property
    def fight(self) -> Fight:
        g, host = self.g, self.host
        conflict, source = g.catalog.conflicts[g.state.conflict], f"conflict.{g.state.conflict}"
        judge = Judge(g, host, self.prices, self.rounds_left)
        judge._weighing_rewards = True
        rewards = [
            self.w.conflict_reward * judge.effects_worth(reward, source) for reward in conflict.rewards
        ]
        rewards[0] += self._battle_icon(conflict.icon) + self.w.first_step * g.state.extra_rewards
        if host.dreadnoughts or host.dreadnought_garrison:
            rewards[0] += POINT * 0.7 if g.trait(host, "detonates") else self.w.control * self.usable_share
        for card in host.intrigue if host is self.p else ():
            rewards[0] += judge.effects_worth(g.catalog.intrigue[card].victory, f"intrigue.{card}")
        return Fight(self, rewards)

    def _battle_icon(self, icon: str | None) -> float:
        if not icon:
            return 0.0
        held = [icon_of(self.g, self.host, card) for card in self.host.battle_cards]
        if icon in held or (held and (icon == WILD or held.count(WILD) * 2 > len(held))):
            return POINT
        return self.w.battle_icon * min(1.0, self.rounds_left / 3)

    @cached_property
    def conflict_is_open(self) -> bool:
        """Whether this round's Conflict is still to be decided."""
        return self.g.state.phase in ("turns", "combat") and not self._weighing_rewards

    @cached_property
    def expected_strength(self) -> float:
        """Its strength now, plus the swords that it may reveal and the troops that later Agents may bring."""
        host = self.host
        now = units.strength(self.g, host) if host.units else host.swords
        if not self.yet_to_reveal:
            return now
        hand = self.p.hand
        kept = max(0, len(hand) - self.cards_for_agents) / max(1, len(hand))
        swords = sum([self.prices.card(key).swords for key in hand]) * sqrt(kept)
        return now + swords + self.w.later_agent_strength * self.later_agents

    def combat_card_swords(self, card: str) -> tuple[int, float]:
        """The most swords that this Intrigue card can give, and what they would cost."""
        source, swords, price = f"intrigue.{card}", 0, 0.0
        for line in self.g.catalog.intrigue[card].combat:
            for branch in line.choose or (line,):
                n = dict(branch.gain).get("swords", 0)
                if (
                    n
                    and conditions_hold(self.g, self.p, branch.when)
                    and affords(self.g, self.p, branch.pay, source)
                ):
                    swords += n * (COUNTS[branch.per].count(self.g, self.p) if branch.per else 1)
                    price += self.cost_worth(branch, source)
        return swords, price + self.w.combat_card * min(1.0, self.rounds_left)

    @cached_property
    def swords_in_reserve(self) -> list[tuple[int, float]]:
        """The swords that its Combat cards could add, and the cost: none, the best card, the best two..."""
        held = list(self.p.intrigue)
        if self.card_being_weighed:
            held.remove(self.card_being_weighed)
        cards = [self.combat_card_swords(card) for card in held if self.g.catalog.intrigue[card].combat]
        totals = [(0, 0.0)]
        for swords, price in sorted((c for c in cards if c[0]), key=lambda c: c[1] / c[0]):
            totals.append((totals[-1][0] + swords, totals[-1][1] + price))
        return totals

    def expected_reward(self, troops: int = 0, swords: int = 0, sandworms: int = 0) -> float:
        """The expected worth of its Conflict reward, with so many more of each in the Conflict."""
        host = self.host
        if not self.conflict_is_open or host.units + troops + sandworms <= 0:
            return 0.0
        strength = self.expected_strength + TROOP.strength * troops + swords + SANDWORM.strength * sandworms
        expected = self.fight.expected
        times = self.w.sandworm if host.sandworms + sandworms else 1.0
        if len(self.swords_in_reserve) == 1:
            return times * expected(strength)
        return max([times * expected(strength + more) - price for more, price in self.swords_in_reserve])

    def deploy_worth(self, troops: int, fresh: int = 0, sandworms: int = 0) -> float:
        """The worth of deploying `troops` (retreating, if negative), after `fresh` join the garrison."""
        # Dreadnoughts go first, since they come back.
        dreadnoughts = max(0, min(troops, self.host.dreadnought_garrison))
        swords = self.above_troops({DREADNOUGHT: dreadnoughts}) if dreadnoughts else 0
        spent = self._garrison_spent(troops - dreadnoughts, fresh)
        return self.expected_reward(troops, swords, sandworms) - self.reward_now - spent

    def _garrison_spent(self, troops: int, fresh: int = 0) -> float:
        garrison = units.garrisoned(self.host) + fresh
        return self.garrison_worth(garrison) - self.garrison_worth(garrison - troops)

    def above_troops(self, mix: Mix) -> int:
        """How much stronger these units are than as many troops."""
        return units.mix_strength(self.g, self.host, mix) - TROOP.strength * units.size(mix)

    def mix_worth(self, mix: Mix, sign: int = 1) -> float:
        """Like `deploy_worth`, for units of any kinds. With a `sign` of -1 they retreat."""
        n = sign * units.size(mix)
        above_troops = sign * self.above_troops(mix)
        extra = self.expected_reward(n, above_troops) - self.expected_reward(n) if above_troops else 0.0
        spent = self._garrison_spent(n - sign * mix.get(DREADNOUGHT, 0))
        return self.expected_reward(n) - self.reward_now - spent + extra

    @cached_property
    def reward_now(self) -> float:
        return self.expected_reward()

    @cached_property
    def _deployments(self) -> dict[tuple[int, int], float]:
        return {}

    def best_deploy_worth(self, fresh: int = 0, sandworms: int = 0) -> float:
        """The worth of the best deployment from a Combat space."""
        value = self._deployments.get((fresh, sandworms))
        if value is None:
            most = fresh + min(units.FROM_GARRISON, units.garrisoned(self.host))
            value = max([self.deploy_worth(troops, fresh, sandworms) for troops in range(most + 1)])
            self._deployments[fresh, sandworms] = value
        return value
