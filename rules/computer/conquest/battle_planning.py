"""Choosing each part of a battle plan."""

from math import prod
from random import Random

from rules.computer.conquest.evaluation import FORCE, STRONGHOLD, VICTORY, capture_worth
from rules.conquest.battle_outcome import card_bonus, weapon_hits
from rules.conquest.phases import battle_plans
from rules.conquest.position import Position
from rules.conquest.state import FIRST_WINNING_ROUND, LAST_ROUND, STRONGHOLDS_TO_WIN
from rules.conquest.view import unseen


class BattlePlanner:
    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat, self.catalog, self.battle = (
            position,
            seat,
            position.catalog,
            position.battle,
        )
        self.rival = self.battle.rival(seat)
        self.plan = self.battle.plan(seat)
        reads = position.has(seat, "prescience") and self.battle.foreseen is not None
        self.known = {self.battle.asked: self.battle.foreseen or ""} if reads else {}
        self.their_leaders = position.leaders_for(self.rival.seat, self.battle.territory)

    def choose(self, rng: Random) -> str:
        """The option for the part that is open."""
        part = self.plan.editing
        options = battle_plans.choices(self.position, self.seat, self.plan, part)
        if part == "leader":
            # Some chance, so that a traitor cannot count on meeting the strongest.
            choice = max(options, key=lambda leader: self._leader_worth(leader) + 1.5 * rng.random())
        elif part in ("weapon", "defence"):
            choice = max(options, key=lambda card: self._card_worth(part, card))
        elif part == "dial":
            choice = str(self._dial(rng))
        else:
            choice = "call"
        return f"{part}:{choice or battle_plans.NONE}"

    def _leader_worth(self, leader: str) -> float:
        mine, theirs = self.position.sides[self.seat], self.position.sides[self.rival.seat]
        if leader in mine.traitors:
            return self.catalog.strength(leader) + 1.5
        suspect = leader in theirs.shown or leader in mine.seen.get(self.rival.seat, ())
        return self.catalog.strength(leader) - (20 if suspect else 0)

    def _their_cards(self, part: str) -> dict[str, float]:
        """The chance of each card in one of the rival's slots."""
        if part in self.known:
            return {self.known[part]: 1.0}
        position, cards = self.position, self.catalog.battle
        pool = unseen(
            self.catalog.battle_deck,
            [position.sides[self.seat].battle_cards, position.state.battle_deck.discards],
        )
        verb, named = battle_plans.voice_on(position, self.rival.seat)
        banned = named if (verb, part) == ("forbid", "weapon") else ""
        fitting = [card for card in pool if cards[card].slot == part and cards[card].type != banned]
        held = len(position.sides[self.rival.seat].battle_cards) if self.their_leaders else 0
        lacks = prod(max(0.0, 1 - len(fitting) / (len(pool) - drawn)) for drawn in range(held))
        return {"": lacks} | {card: (1 - lacks) * fitting.count(card) / len(fitting) for card in fitting}

    def _kill_chance(self, weapon: str) -> float:
        chances = self._their_cards("defence")
        return sum(chance for card, chance in chances.items() if weapon_hits(self.catalog, weapon, card))

    def _death_chance(self, defence: str) -> float:
        chances = self._their_cards("weapon")
        return sum(chance for card, chance in chances.items() if weapon_hits(self.catalog, card, defence))

    def _card_worth(self, part: str, card: str) -> float:
        if part == "weapon":
            worth = 5 * self._kill_chance(card) if self.their_leaders else 0.0
        else:
            worth = -self.catalog.strength(self.plan.leader) * self._death_chance(card)
        if not card:
            return worth
        played = self.catalog.battle[card]
        # A battle is the one way to be rid of a worthless card; any other is put at risk.
        return worth + played.bonus + (0.1 if played.type == "worthless" else -0.1)

    def _their_dials(self) -> dict[int, float]:
        if "dial" in self.known:
            return {int(self.known["dial"]): 1.0}
        forces = self.rival.forces
        weights = {dial: 1.0 + (forces if dial == forces - 1 else 0) for dial in range(forces + 1)}
        return {dial: weight / sum(weights.values()) for dial, weight in weights.items()}

    def _dial(self, rng: Random) -> int:
        position, plan, catalog = self.position, self.plan, self.catalog
        leader = self.known.get("leader") or next(iter(self.their_leaders), "")
        kills, dies = self._kill_chance(plan.weapon), self._death_chance(plan.defence)
        wins_ties = self.battle.index(self.seat) == 0
        edge = card_bonus(catalog, plan) + (1 if wins_ties else 0)
        leads = [
            (edge + mine - theirs - dial, my_chance * their_chance * dial_chance)
            for mine, my_chance in ((catalog.strength(plan.leader), 1 - dies), (0, dies))
            for theirs, their_chance in ((catalog.strength(leader), 1 - kills), (0, kills))
            for dial, dial_chance in self._their_dials().items()
        ]
        forces = self.battle.fighter(self.seat).forces
        stronghold = position.board.territories[self.battle.territory].kind == "stronghold"
        decisive = (
            position.state.round >= FIRST_WINNING_ROUND
            and len(position.strongholds(self.seat)) >= STRONGHOLDS_TO_WIN
        )
        spice = sum(position.state.spice.get(cell, 0) for cell in self.battle.cells)
        force = 0.0 if position.state.round == LAST_ROUND else 1.5 * FORCE
        holding = STRONGHOLD + VICTORY if decisive else STRONGHOLD

        def worth(dial: int) -> float:
            left = forces - dial
            prize = 4 + left * force + min(spice, left * position.sides[self.seat].allowance.harvest)
            if stronghold:
                prize += capture_worth(position, self.rival.seat) + (holding if left else 0)
            wins = sum(chance for lead, chance in leads if lead + dial > 0)
            return wins * prize * (1 + 0.1 * rng.random()) - 0.001 * dial

        return max(range(forces + 1), key=worth)


# An old name, kept for programs written against a release.
Tactics = BattlePlanner
