"""What things are worth to one player in one position. It reads nothing that the player cannot see."""

from functools import cached_property

from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.imperium.base.influence import ALLIANCE_AT, MAX_INFLUENCE, POINT_AT
from rules.imperium.base.rounds import WINNING_SCORE
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.play import Play
from rules.imperium.state import Player, State

_CARDS_A_ROUND = 5.6
_TIEBREAK = 0.04
_MUSTER_ROUND = 6
_THREAT = (1.0, 0.65, 0.3, 0.1, 0.0, 0.0, 0.0)
"""By the lead over the nearest opponent."""
_SAMENESS = 0.12
"""What a card loses for each copy already owned."""


def rounds_left(state: State, pace: float) -> float:
    """How many rounds are likely to follow this one."""
    top = max([player.vp for player in state.players])
    if top >= WINNING_SCORE or not state.conflict_deck:
        return 0.0
    return min(len(state.conflict_deck) * 0.85, (WINNING_SCORE - top) / pace - 0.4)


class Outlook:
    def __init__(self, g: Play, p: Player, prices: Prices, left: float | None = None) -> None:
        self.g, self.p, self.prices, self.w = g, p, prices, prices.w
        self.host = g.host(p)
        self.left = rounds_left(g.state, self.w.pace) if left is None else left
        turn = g.state.turn
        mine = turn.seat == p.seat
        self.revealing = mine and turn.stage == "reveal"
        self.sending = mine and turn.stage == "open" and bool(p.agents)
        self.to_reveal = not p.reveal_order and not self.revealing
        sending_now = 1 if self.sending else 0
        self.later_agents = len(p.agents) - sending_now if self.to_reveal else 0
        """Agents that it will send in later turns of this round."""
        self.cards_for_agents = self.later_agents + sending_now
        """How many cards of its hand will be played for Agents, and so not revealed."""
        self.time = self.left + 0.3 * self.later_agents
        """Rounds in which to use what is gained now."""
        self.use = min(1.0, _TIEBREAK + self.time / self.w.perishing)
        """How much of a resource's worth there is still time to realise."""
        self.troop = self.w.troop * min(1.0, _TIEBREAK + self.time / 0.9)
        if g.state.round >= _MUSTER_ROUND:
            self.troop *= self.w.muster

    # Resources

    def swordmaster(self) -> float:
        if self.g.catalog.teams:
            return self.w.agent + self.left * 3 * self.w.card_sword
        return self.w.swordmaster * self.left + (self.w.agent if self.to_reveal else 0.0)

    def council(self) -> float:
        too_soon = len(self.goals) > 1 and self.left > 4
        reveals = self.left + 0.7 if self.to_reveal else self.left
        return self.w.council * reveals * (self.w.seat_first if too_soon else 1)

    @cached_property
    def goals(self) -> list[int]:
        """The prices of the lasting things that it is saving Solari for."""
        g, p, goals = self.g, self.p, []
        if not p.swordmaster and self.left > 2.5 and "no_swordmaster" not in g.catalog.modules:
            space = g.catalog.spaces["swordmaster"]
            cheaper = space.other_cost and any(other.swordmaster for other in g.state.players)
            price = dict(space.other_cost.pay) if cheaper and space.other_cost else space.cost
            goals.append(sum(price.values()))
        if not p.seated and self.left > 2:
            goals.append(sum(g.catalog.spaces["high-council"].cost.values()))
        return goals

    def stock(self, resource: str, n: int) -> float:
        """Of holding so much. A hoard is worth less for each unit."""
        w = self.w
        if resource == "spice":
            each = w.spice * self.use + (w.spice_saving if self.goals else 0.0)
            return each * (n if n <= 6 else 6 + (n - 6) * 0.4)
        if resource == "water":
            return w.water * self.use * (n if n <= 3 else 3 + (n - 3) * 0.35)
        goals = self.goals
        saved = min(n, sum(goals))
        spare = n - saved
        value = w.solari * self.use * (saved + (spare if spare <= 6 else 6 + (spare - 6) * 0.3))
        if not goals:
            return value
        return value + w.saving * saved + (w.ready if n >= goals[0] else 0.0)

    def change(self, resource: str, n: int) -> float:
        held = getattr(self.p, resource)
        return self.stock(resource, max(0, held + n)) - self.stock(resource, held)

    def garrison(self, n: int) -> float:
        """Only two leave the garrison with each Agent, so a crowd there is slow to use."""
        return self.troop * (n if n <= 4 else 4 + (n - 4) * self.w.crowd)

    def intrigue(self) -> float:
        return self.w.intrigue * (0.6 + 0.4 * self.use)

    # Influence

    def track(self, owner: Player, faction: str, level: int) -> float:
        """Of this cube standing at this level, points included."""
        w, time = self.w, self.time
        value = POINT if level >= POINT_AT else w.first_step * level * min(1.0, time / 1.5)
        if level >= ALLIANCE_AT:
            value += w.level_bonus * self.use
        if level >= POINT_AT and faction in self.prices.gates:
            value += w.access * self.left * (1.5 if faction == "fremen" else 0.7)
        best, holder = 0, None
        for other in () if owner.commander else self.g.state.players:
            if other is not owner and not other.commander:
                best = max(best, other.influence[faction])
                if faction in other.alliances:
                    holder = other
        if holder and owner.team and holder.team == owner.team:
            return value
        leads = level >= best if faction in owner.alliances else level > best
        if level >= ALLIANCE_AT and leads:
            danger = (
                0.0 if level == MAX_INFLUENCE else w.threat * _THREAT[level - best] * min(1.0, 0.2 + time / 2)
            )
            return value + POINT - danger + (POINT * self.spite if holder else 0.0)
        if best == MAX_INFLUENCE:
            return value
        steps = max(ALLIANCE_AT, best + 1) - level
        contested = w.contest if best >= max(level, POINT_AT) else 1.0
        chance: float = w.distance ** (steps - 1) * contested * min(1.0, time / (1.1 * steps))
        return value + w.courting * chance

    @property
    def spite(self) -> float:
        return 1.0 if self.p.team else self.w.spite

    def climb(self, owner: Player, faction: str, n: int) -> float:
        level = owner.influence[faction]
        after = max(0, min(MAX_INFLUENCE, level + n))
        return self.track(owner, faction, after) - self.track(owner, faction, level)

    def cubes(self) -> list[tuple[Player, str]]:
        """Those that a choice of influence can move."""
        own = [(self.p, self.p.team)] if self.p.commander else []
        return own + [(self.host, faction) for faction in self.host.influence if not self.host.commander]

    def exchange(self, giver: tuple[Player, str], steps: int) -> float:
        """Of losing a step with this cube, to raise whichever cube then gains most by so many."""
        others = [self.climb(*cube, steps) for cube in self.cubes() if cube != giver]
        return max(self.climb(*giver, -1) + max(others, default=0.0), self.climb(*giver, steps - 1))

    # Cards

    @cached_property
    def cards(self) -> list[str]:
        p = self.p
        return sorted(p.deck + p.hand + p.played + p.revealed + p.discard)

    @cached_property
    def factions(self) -> list[str]:
        return [faction for key in self.cards for faction in self.g.catalog.cards[key].factions]

    @cached_property
    def average(self) -> float:
        card = self.prices.card
        return sum([card(key).worth for key in self.cards]) / max(1, len(self.cards))

    @property
    def draws_left(self) -> float:
        """A card gained now waits for the next shuffle."""
        return self.w.deck * _CARDS_A_ROUND * max(self.left - 0.5, self.left * 0.3)

    def adding(self, key: str) -> float:
        """Of one more copy in the deck."""
        kin = sum([self.factions.count(faction) for faction in self.g.catalog.cards[key].factions])
        worth = self.prices.card(key).worth + self.w.card_kin * kin - _SAMENESS * self.cards.count(key)
        return (worth - self.average) * self.draws_left / (len(self.cards) + 1)

    def thinning(self, key: str) -> float:
        if len(self.cards) <= 7:
            return -1.0
        shortfall = self.average - self.prices.card(key).worth
        return self.w.thinning * shortfall * self.draws_left / (len(self.cards) - 1)

    def buying(self, persuasion: float) -> float:
        """Of having so much persuasion in the Reveal turn. Near The Spice Must Flow it rises steeply."""
        each = self.w.persuasion * min(1.3, self.left / 4)
        price = self.g.catalog.cards[SPICE_MUST_FLOW].cost or 0
        nearness = min(1.0, (persuasion - price + 1.5) / 1.5)
        if nearness <= 0 or not self.g.state.reserve.get(SPICE_MUST_FLOW):
            return each * persuasion
        return each * persuasion + nearness * max(0.0, POINT - each * price)

    @cached_property
    def purse(self) -> float:
        """The persuasion that it expects to reveal, if its Agents take the least persuasive cards."""
        if self.revealing:
            return self.g.state.turn.persuasion
        held = sorted([self.prices.card(key).persuasion for key in self.p.hand])
        return sum(held[self.cards_for_agents :]) + (2 if self.p.seated else 0)

    def persuading(self, n: float) -> float:
        if self.p.reveal_order:
            return 0.0
        return self.buying(self.purse + n) - self.buying(self.purse)

    @cached_property
    def next_persuasion(self) -> float:
        pile = sorted(self.p.deck or self.p.discard)
        return sum([self.prices.card(key).persuasion for key in pile]) / max(1, len(pile))

    def drawing(self, n: int) -> float:
        n = min(n, len(self.p.deck) + len(self.p.discard))
        if self.p.reveal_order:
            return n * self.w.draw * self.use
        return self.persuading(n * self.next_persuasion) + n * self.w.draw * (1 if self.later_agents else 0.6)

    def keeping(self, key: str) -> float:
        """Of revealing this card from the hand instead of parting with it."""
        price = self.prices.card(key)
        purse = self.purse
        if self.sending:
            purse += min([self.prices.card(held).persuasion for held in self.p.hand], default=0)
        sword = self.w.card_sword * (1.0 if self.host.units else 0.4)
        persuasion = self.buying(purse) - self.buying(purse - price.persuasion)
        return persuasion + price.swords * sword + price.extras * self.use
