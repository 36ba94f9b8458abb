"""Filling in a battle plan."""

from math import prod
from random import Random

from rules.computer.conquest.campaign import FORCE, STRONGHOLD, VICTORY, denial
from rules.conquest import plans
from rules.conquest.outcome import card_bonus, strikes
from rules.conquest.position import Position
from rules.conquest.state import FIRST_WINNING_ROUND, LAST_ROUND, STRONGHOLDS_TO_WIN
from rules.conquest.view import unseen


class Tactics:
    def __init__(self, at: Position, seat: int) -> None:
        self.at, self.seat, self.catalogue, self.battle = at, seat, at.catalogue, at.battle
        self.rival = self.battle.rival(seat)
        self.plan = self.battle.plan(seat)
        reads = at.has(seat, "prescience") and self.battle.foreseen is not None
        self.known = {self.battle.asked: self.battle.foreseen or ""} if reads else {}
        self.their_leaders = at.leaders_for(self.rival.seat, self.battle.territory)

    def choose(self, rng: Random) -> str:
        """The option for the part that is open."""
        part = self.plan.editing
        options = plans.choices(self.at, self.seat, self.plan, part)
        if part == "leader":
            # Some chance, so that a traitor cannot count on meeting the strongest.
            choice = max(options, key=lambda leader: self._trust(leader) + 1.5 * rng.random())
        elif part in ("weapon", "defence"):
            choice = max(options, key=lambda card: self._card_worth(part, card))
        elif part == "dial":
            choice = str(self._dial(rng))
        else:
            choice = "call"
        return f"{part}:{choice or plans.NONE}"

    def _trust(self, leader: str) -> float:
        mine, theirs = self.at.sides[self.seat], self.at.sides[self.rival.seat]
        if leader in mine.traitors:
            return self.catalogue.strength(leader) + 1.5
        suspect = leader in theirs.shown or leader in mine.seen.get(self.rival.seat, ())
        return self.catalogue.strength(leader) - 20 * suspect

    def _their_cards(self, part: str) -> dict[str, float]:
        """The chance of each card in one of the rival's slots."""
        if part in self.known:
            return {self.known[part]: 1.0}
        at, cards = self.at, self.catalogue.battle
        pool = unseen(
            self.catalogue.battle_deck, [at.sides[self.seat].battle_cards, at.state.battle_deck.discards]
        )
        verb, named = plans.voice_on(at, self.rival.seat)
        banned = named if (verb, part) == ("forbid", "weapon") else ""
        fitting = [card for card in pool if cards[card].slot == part and cards[card].type != banned]
        held = len(at.sides[self.rival.seat].battle_cards) if self.their_leaders else 0
        lacks = prod(max(0.0, 1 - len(fitting) / (len(pool) - drawn)) for drawn in range(held))
        return {"": lacks} | {card: (1 - lacks) * fitting.count(card) / len(fitting) for card in fitting}

    def _kills(self, weapon: str) -> float:
        chances = self._their_cards("defence")
        return sum(chance for card, chance in chances.items() if strikes(self.catalogue, weapon, card))

    def _dies(self, defence: str) -> float:
        chances = self._their_cards("weapon")
        return sum(chance for card, chance in chances.items() if strikes(self.catalogue, card, defence))

    def _card_worth(self, part: str, card: str) -> float:
        if part == "weapon":
            worth = 5 * self._kills(card) * bool(self.their_leaders)
        else:
            worth = -self.catalogue.strength(self.plan.leader) * self._dies(card)
        if not card:
            return worth
        played = self.catalogue.battle[card]
        # A battle is the one way to be rid of a worthless card; any other is put at risk.
        return worth + played.bonus + (0.1 if played.type == "worthless" else -0.1)

    def _their_dials(self) -> dict[int, float]:
        if "dial" in self.known:
            return {int(self.known["dial"]): 1.0}
        forces = self.rival.forces
        weights = {dial: 1.0 + (forces if dial == forces - 1 else 0) for dial in range(forces + 1)}
        return {dial: weight / sum(weights.values()) for dial, weight in weights.items()}

    def _dial(self, rng: Random) -> int:
        at, plan, catalogue = self.at, self.plan, self.catalogue
        leader = self.known.get("leader") or next(iter(self.their_leaders), "")
        kills, dies = self._kills(plan.weapon), self._dies(plan.defence)
        edge = card_bonus(catalogue, plan) + (self.battle.index(self.seat) == 0)
        leads = [
            (edge + mine - theirs - dial, my_chance * their_chance * dial_chance)
            for mine, my_chance in ((catalogue.strength(plan.leader), 1 - dies), (0, dies))
            for theirs, their_chance in ((catalogue.strength(leader), 1 - kills), (0, kills))
            for dial, dial_chance in self._their_dials().items()
        ]
        forces = self.battle.fighter(self.seat).forces
        stronghold = at.board.territories[self.battle.territory].kind == "stronghold"
        decisive = (
            at.state.round >= FIRST_WINNING_ROUND and len(at.strongholds(self.seat)) >= STRONGHOLDS_TO_WIN
        )
        spice = sum(at.state.spice.get(cell, 0) for cell in self.battle.cells)
        force = 0.0 if at.state.round == LAST_ROUND else 1.5 * FORCE

        def worth(dial: int) -> float:
            left = forces - dial
            prize = 4 + left * force + min(spice, left * at.sides[self.seat].allowance.harvest)
            if stronghold:
                prize += denial(at, self.rival.seat) + (STRONGHOLD + VICTORY * decisive) * bool(left)
            wins = sum(chance for lead, chance in leads if lead + dial > 0)
            return wins * prize * (1 + 0.1 * rng.random()) - 0.001 * dial

        return max(range(forces + 1), key=worth)
