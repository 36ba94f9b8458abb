"""The worth of an effect here and now, from the words that it is written in."""

from collections.abc import Callable
from functools import cached_property
from math import sqrt

from rules.computer.imperium.fight import Fight
from rules.computer.imperium.outlook import Outlook
from rules.computer.imperium.prices import UNKNOWN_COST, UNKNOWN_GAIN
from rules.computer.imperium.weights import POINT
from rules.imperium.base import units
from rules.imperium.base.resolving import affords, conditions_hold
from rules.imperium.effects import Effect, Effects
from rules.imperium.sets.battle_icons import WILD, icon_of
from rules.imperium.vocabulary import COUNTS

Appraisal = Callable[["Judge", int, str], float]
"""Takes the judge, the amount and the full id of the source."""

GAINS: dict[str, Appraisal] = {}
COSTS: dict[str, Appraisal] = {}
"""Both are filled by `words`. A word that they lack is worth its general price."""

_BOTHER = 0.5


class Judge(Outlook):
    at_combat = False
    """Whether the effects being weighed come with a chance to deploy."""
    playing = ""
    """An Intrigue card that is being weighed, and so is no longer in reserve."""
    intended = ""
    """The space for which it has just chosen a card."""
    _weighing_rewards = False

    def effects(self, effects: Effects, source: str) -> float:
        total = 0.0
        for effect in effects:
            value = self.effect(effect, source)
            if value is not None and (value > 0 or not effect.optional):
                total += value
        return total

    def effect(self, effect: Effect, source: str) -> float | None:
        """Of carrying it out. None if that cannot be done."""
        g, p = self.g, self.p
        if effect.when and not conditions_hold(g, p, effect.when):
            return None
        value = 0.0
        if effect.pay:
            if not affords(g, p, effect.pay, source):
                return None
            value -= self.price(effect, source)
        times = COUNTS[effect.per].count(g, p) if effect.per else 1
        for word, n in effect.gain if times else ():
            value += self.gain(word, n * times, source)
        if effect.choose:
            branches = [self.effect(branch, source) for branch in effect.choose]
            possible = sorted([branch for branch in branches if branch is not None])
            if not possible:
                return None
            value += sum(possible[-effect.picks :])
        return value + self.effects(effect.then, source) if effect.then else value

    def branch(self, effect: Effect, branch: Effect, source: str) -> float:
        """Of carrying an effect out by one of its branches, or whole if `branch` is the effect itself."""
        value = self.effect(branch, source) or 0.0
        return value - self.price(effect, source) if branch is not effect and effect.pay else value

    def gain(self, word: str, n: int, source: str) -> float:
        appraise = GAINS.get(word)
        return appraise(self, n, source) if appraise else self.prices.gains.get(word, UNKNOWN_GAIN) * self.use

    def price(self, effect: Effect, source: str) -> float:
        total = 0.0
        for word, n in effect.pay:
            appraise = COSTS.get(word)
            if word == "any_influence" and (steps := dict(effect.gain).get(word)):
                # The two are weighed together, or it would give up the very step that it meant to build on.
                best = max(self.exchange(cube, steps) for cube in self.cubes() if cube[0].influence[cube[1]])
                total += self.gain(word, steps, source) - best + _BOTHER
            else:
                total += appraise(self, n, source) if appraise else self.prices.costs.get(word, UNKNOWN_COST)
        return total

    def acquiring(self, key: str) -> float:
        return self.adding(key) + self.effects(self.g.catalog.cards[key].acquire, f"card.{key}")

    # The Conflict

    @cached_property
    def fight(self) -> Fight:
        g, host = self.g, self.host
        conflict, source = g.catalog.conflicts[g.state.conflict], f"conflict.{g.state.conflict}"
        judge = Judge(g, host, self.prices, self.left)
        judge._weighing_rewards = True
        rewards = [self.w.prize * judge.effects(reward, source) for reward in conflict.rewards]
        rewards[0] += self._battle_icon(conflict.icon) + self.w.first_step * g.state.extra_rewards
        for card in host.intrigue if host is self.p else ():
            rewards[0] += judge.effects(g.catalog.intrigue[card].victory, f"intrigue.{card}")
        return Fight(self, rewards)

    def _battle_icon(self, icon: str | None) -> float:
        if not icon:
            return 0.0
        held = [icon_of(self.g, self.host, card) for card in self.host.battle_cards]
        if icon in held or (held and (icon == WILD or held.count(WILD) * 2 > len(held))):
            return POINT
        return self.w.battle_icon * min(1.0, self.left / 3)

    @cached_property
    def fighting(self) -> bool:
        """Whether this round's Conflict is still to be decided."""
        return self.g.state.phase in ("turns", "combat") and not self._weighing_rewards

    @cached_property
    def strength(self) -> float:
        """Now, with the swords that it expects to reveal and the troops that later Agents may bring."""
        host = self.host
        now = units.strength(self.g, host) if host.units else host.swords
        if not self.to_reveal:
            return now
        hand = self.p.hand
        kept = max(0, len(hand) - self.cards_for_agents) / max(1, len(hand))
        swords = sum([self.prices.card(key).swords for key in hand]) * sqrt(kept)
        return now + swords + self.w.follow_up * self.later_agents

    def armament(self, card: str) -> tuple[int, float]:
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
                    price += self.price(branch, source)
        return swords, price + self.w.combat_card * min(1.0, self.left)

    @cached_property
    def reserves(self) -> list[tuple[int, float]]:
        """The swords that its Combat cards could add, and the cost: none, the best card, the best two..."""
        held = list(self.p.intrigue)
        if self.playing:
            held.remove(self.playing)
        cards = [self.armament(card) for card in held if self.g.catalog.intrigue[card].combat]
        totals = [(0, 0.0)]
        for swords, price in sorted((c for c in cards if c[0]), key=lambda c: c[1] / c[0]):
            totals.append((totals[-1][0] + swords, totals[-1][1] + price))
        return totals

    def prospect(self, troops: int = 0, swords: int = 0, sandworms: int = 0) -> float:
        """The expected reward with so many more of each in the Conflict."""
        host = self.host
        if not self.fighting or host.units + troops + sandworms <= 0:
            return 0.0
        strength, expected = self.strength + 2 * troops + swords + 3 * sandworms, self.fight.expected
        times = self.w.sandworm if host.sandworms + sandworms else 1.0
        if len(self.reserves) == 1:
            return times * expected(strength)
        return max([times * expected(strength + more) - price for more, price in self.reserves])

    def moving(self, troops: int, fresh: int = 0, sandworms: int = 0) -> float:
        """Of deploying so many (or retreating, if negative), once `fresh` have joined the garrison."""
        garrison = units.garrisoned(self.host) + fresh
        spent = self.garrison(garrison) - self.garrison(garrison - troops)
        return self.prospect(troops, 0, sandworms) - self.present - spent

    @cached_property
    def present(self) -> float:
        return self.prospect()

    @cached_property
    def _deployments(self) -> dict[tuple[int, int], float]:
        return {}

    def deployment(self, fresh: int = 0, sandworms: int = 0) -> float:
        """Of the best deployment from a Combat space."""
        value = self._deployments.get((fresh, sandworms))
        if value is None:
            most = fresh + min(units.FROM_GARRISON, units.garrisoned(self.host))
            value = max([self.moving(troops, fresh, sandworms) for troops in range(most + 1)])
            self._deployments[fresh, sandworms] = value
        return value
