"""`Outlook`: what resources, influence and cards are worth to one player in one position.

It reads nothing that the player cannot see. Worth is on the scale of `weights`, where a victory point is 10.
"""

from functools import cached_property

from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.imperium.base.influence import ALLIANCE_AT, FILTERS, MAX_INFLUENCE, POINT_AT
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.play import Play
from rules.imperium.state import Player, State

_CARDS_A_ROUND = 5.6
_TIEBREAK_SHARE = 0.04
"""The share of its worth that a resource keeps at the end, as a tiebreaker."""
_LATE_GAME_ROUND = 6
_ALLIANCE_RISK = (1.0, 0.65, 0.3, 0.1, 0.0, 0.0, 0.0)
"""The risk of losing an Alliance, by the lead over the nearest opponent."""
_DUPLICATE_PENALTY = 0.12
"""What a card loses for each copy already owned."""


def estimate_rounds_left(state: State, pace: float, winning_score: int) -> float:
    """How many rounds are likely to follow this one."""
    top = max([player.vp for player in state.players])
    if top >= winning_score or not state.conflict_deck:
        return 0.0
    return min(len(state.conflict_deck) * 0.85, (winning_score - top) / pace - 0.4)


class Outlook:
    def __init__(self, g: Play, p: Player, prices: Prices, rounds_left: float | None = None) -> None:
        self.g, self.p, self.prices, self.w = g, p, prices, prices.w
        self.host = g.host(p)
        self.rounds_left = (
            estimate_rounds_left(g.state, self.w.points_per_round, g.catalog.hooks.winning_score)
            if rounds_left is None
            else rounds_left
        )
        self.is_last_round = not self.rounds_left
        """The Conflict deck is empty, or somebody has the winning score."""
        turn = g.state.turn
        mine = turn.seat == p.seat
        self.revealing = mine and turn.stage == "reveal"
        self.about_to_send = mine and turn.stage == "open" and bool(p.agents)
        self.yet_to_reveal = not p.reveal_order and not self.revealing
        sending_now = 1 if self.about_to_send else 0
        self.later_agents = len(p.agents) - sending_now if self.yet_to_reveal else 0
        """Agents that it will send in later turns of this round."""
        self.cards_for_agents = self.later_agents + sending_now
        """How many cards of its hand will be played for Agents, and so not revealed."""
        self.time_left = self.rounds_left + 0.3 * self.later_agents
        """Rounds in which to use what is gained now."""
        self.usable_share = min(1.0, _TIEBREAK_SHARE + self.time_left / self.w.spending_rounds)
        """How much of a resource's worth there is still time to realise."""
        self.troop_worth = self.w.troop * min(1.0, _TIEBREAK_SHARE + self.time_left / 0.9)
        if g.state.round >= _LATE_GAME_ROUND:
            self.troop_worth *= self.w.late_troops

    # Resources

    def swordmaster_worth(self) -> float:
        if self.g.catalog.teams:
            return self.w.agent + self.rounds_left * 3 * self.w.card_sword
        return self.w.swordmaster * self.rounds_left + (self.w.agent if self.yet_to_reveal else 0.0)

    def council_worth(self) -> float:
        too_soon = len(self.savings_goals) > 1 and self.rounds_left > 4
        reveals = self.rounds_left + 0.7 if self.yet_to_reveal else self.rounds_left
        return self.w.council * reveals * (self.w.early_council if too_soon else 1)

    @cached_property
    def savings_goals(self) -> list[int]:
        """The prices of the Swordmaster and the High Council seat, while it is saving Solari for them."""
        g, p, goals = self.g, self.p, []
        if not p.swordmaster and self.rounds_left > 2.5 and "no_swordmaster" not in g.catalog.modules:
            space = g.catalog.spaces["swordmaster"]
            cheaper = space.other_cost and any(other.swordmaster for other in g.state.players)
            price = dict(space.other_cost.pay) if cheaper and space.other_cost else space.cost
            goals.append(sum(price.values()))
        if not p.seated and self.rounds_left > 2:
            goals.append(sum(g.catalog.spaces["high-council"].cost.values()))
        return goals

    def stock_worth(self, resource: str, n: int) -> float:
        """The worth of holding `n` of a resource. Each unit of a large stock is worth less."""
        w = self.w
        if resource == "spice":
            each = w.spice * self.usable_share + (w.spice_saving if self.savings_goals else 0.0)
            return each * (n if n <= 6 else 6 + (n - 6) * 0.4)
        if resource == "water":
            return w.water * self.usable_share * (n if n <= 3 else 3 + (n - 3) * 0.35)
        goals = self.savings_goals
        saved = min(n, sum(goals))
        spare = n - saved
        value = w.solari * self.usable_share * (saved + (spare if spare <= 6 else 6 + (spare - 6) * 0.3))
        if not goals:
            return value
        return value + w.saving * saved + (w.can_afford if n >= goals[0] else 0.0)

    def change_worth(self, resource: str, n: int) -> float:
        """The worth of gaining `n` of a resource, or losing it if `n` is negative."""
        held = getattr(self.p, resource)
        return self.stock_worth(resource, max(0, held + n)) - self.stock_worth(resource, held)

    def garrison_worth(self, n: int) -> float:
        """The worth of a garrison of `n`. Only two deploy with each Agent, so a large one is slow to use."""
        return self.troop_worth * (n if n <= 4 else 4 + (n - 4) * self.w.large_garrison)

    def intrigue_worth(self) -> float:
        return self.w.intrigue * (0.6 + 0.4 * self.usable_share)

    # Influence

    def track_worth(self, owner: Player, faction: str, level: int) -> float:
        """The worth of a player's cube being at this level, points included."""
        w, time = self.w, self.time_left
        value = POINT if level >= POINT_AT else w.first_step * level * min(1.0, time / 1.5)
        if level >= ALLIANCE_AT:
            value += w.level_bonus * self.usable_share
        if level >= POINT_AT and faction in self.prices.gates:
            value += w.access * self.rounds_left * self.prices.gates[faction]
        if level >= POINT_AT and faction in owner.snoopers:
            value += self.prices.gains["snoop"] * self.usable_share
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
                0.0
                if level == MAX_INFLUENCE
                else w.alliance_risk * _ALLIANCE_RISK[level - best] * min(1.0, 0.2 + time / 2)
            )
            return value + POINT - danger + (POINT * self.opponent_loss_share if holder else 0.0)
        if best == MAX_INFLUENCE:
            return value
        steps = max(ALLIANCE_AT, best + 1) - level
        contested = w.alliance_contested if best >= max(level, POINT_AT) else 1.0
        chance: float = w.alliance_distance ** (steps - 1) * contested * min(1.0, time / (1.1 * steps))
        return value + w.near_alliance * chance

    @property
    def opponent_loss_share(self) -> float:
        return 1.0 if self.p.team else self.w.opponent_loss

    def influence_worth(self, owner: Player, faction: str, n: int) -> float:
        """The worth of moving a player's cube by `n` steps."""
        level = owner.influence[faction]
        after = max(0, min(MAX_INFLUENCE, level + n))
        return self.track_worth(owner, faction, after) - self.track_worth(owner, faction, level)

    def cubes(self) -> list[tuple[Player, str]]:
        """The cubes that a choice of influence can move, each as its owner and Faction."""
        own = [(self.p, self.p.team)] if self.p.commander else []
        return own + [(self.host, faction) for faction in self.host.influence if not self.host.commander]

    def influence_swap_worth(
        self, giver: tuple[Player, str], steps: int, word: str = "any_influence"
    ) -> float:
        """The worth of losing a step with this cube, to raise by `steps` the best that the word allows."""
        allowed = [cube for cube in self.cubes() if word not in FILTERS or FILTERS[word](self.g, *cube)]
        others = [self.influence_worth(*cube, steps) for cube in allowed if cube != giver]
        moved = self.influence_worth(*giver, -1) + max(others, default=0.0)
        return max(moved, self.influence_worth(*giver, steps - 1)) if giver in allowed else moved

    # Cards

    @cached_property
    def owned_cards(self) -> list[str]:
        p = self.p
        return sorted(filter(None, [*p.deck, *p.hand, *p.played, *p.revealed, *p.discard, p.planned]))

    @cached_property
    def owned_factions(self) -> list[str]:
        return [faction for key in self.owned_cards for faction in self.g.catalog.cards[key].factions]

    @cached_property
    def average_card_worth(self) -> float:
        card = self.prices.card
        return sum([card(key).worth for key in self.owned_cards]) / max(1, len(self.owned_cards))

    @property
    def draws_left(self) -> float:
        """How many more cards it expects to draw. A card gained now waits for the next shuffle."""
        return self.w.deck * _CARDS_A_ROUND * max(self.rounds_left - 0.5, self.rounds_left * 0.3)

    def add_card_worth(self, key: str) -> float:
        """The worth of one more copy in the deck."""
        same_faction = sum(
            [self.owned_factions.count(faction) for faction in self.g.catalog.cards[key].factions]
        )
        worth = (
            self.prices.card(key).worth
            + self.w.card_same_faction * same_faction
            - _DUPLICATE_PENALTY * self.owned_cards.count(key)
        )
        return (worth - self.average_card_worth) * self.draws_left / (len(self.owned_cards) + 1)

    def remove_card_worth(self, key: str) -> float:
        if len(self.owned_cards) <= 7:
            return -1.0
        shortfall = self.average_card_worth - self.prices.card(key).worth
        return self.w.thinning * shortfall * self.draws_left / (len(self.owned_cards) - 1)

    def reveal_worth(self, persuasion: float) -> float:
        """The worth of this much persuasion in the Reveal turn. It rises steeply near The Spice Must Flow."""
        each = self.w.persuasion * min(1.3, self.rounds_left / 4)
        price = self.g.catalog.cards[SPICE_MUST_FLOW].cost or 0
        nearness = min(1.0, (persuasion - price + 1.5) / 1.5)
        if nearness <= 0 or not self.g.state.reserve.get(SPICE_MUST_FLOW):
            return each * persuasion
        return each * persuasion + nearness * max(0.0, POINT - each * price)

    @cached_property
    def expected_persuasion(self) -> float:
        """The persuasion that it expects to reveal, if its Agents take the least persuasive cards."""
        if self.revealing:
            return self.g.state.turn.persuasion
        held = sorted([self.prices.card(key).persuasion for key in self.p.hand])
        return sum(held[self.cards_for_agents :]) + (2 if self.p.seated else 0)

    def persuasion_worth(self, n: float) -> float:
        """The worth of `n` more persuasion this round."""
        if self.p.reveal_order:
            return 0.0
        return self.reveal_worth(self.expected_persuasion + n) - self.reveal_worth(self.expected_persuasion)

    @cached_property
    def persuasion_per_draw(self) -> float:
        pile = sorted(self.p.deck or self.p.discard)
        return sum([self.prices.card(key).persuasion for key in pile]) / max(1, len(pile))

    def draw_worth(self, n: int) -> float:
        n = min(n, len(self.p.deck) + len(self.p.discard))
        if self.p.reveal_order:
            return n * self.w.draw * self.usable_share
        return self.persuasion_worth(n * self.persuasion_per_draw) + n * self.w.draw * (
            1 if self.later_agents else 0.6
        )

    def keep_card_worth(self, key: str) -> float:
        """The worth of revealing this card instead of playing or discarding it."""
        price = self.prices.card(key)
        total = self.expected_persuasion
        if self.about_to_send:
            total += min([self.prices.card(held).persuasion for held in self.p.hand], default=0)
        sword = self.w.card_sword * (1.0 if self.host.units else 0.4)
        persuasion = self.reveal_worth(total) - self.reveal_worth(total - price.persuasion)
        return persuasion + price.swords * sword + price.extras * self.usable_share
