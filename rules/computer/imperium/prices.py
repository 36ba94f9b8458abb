"""What a card, tile or other component is worth in general, whatever the position."""

from functools import lru_cache
from typing import NamedTuple

from rules.computer.imperium.flat_prices import FLAT_COSTS, FLAT_GAINS, UNKNOWN_COST, UNKNOWN_GAIN
from rules.computer.imperium.weights import POINT, Weights
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import FACTIONS

_INFLUENCE = 4.0
_TRAIT = 0.6
_FIRINGS_A_ROUND = {
    "turn": 0.9,
    "reveal": 1.0,
    "round": 1.0,
    "strength": 0.8,
    "send": 0.8,
    "draw_intrigue": 0.8,
}
"""How often a round each trigger comes up."""
_OTHER_FIRINGS_A_ROUND = 0.3
_ONCE_A_GAME = ("endgame", "final_score")


class CardPrice(NamedTuple):
    worth: float
    """Its worth each time that it is drawn."""
    persuasion: float
    swords: float
    extras: float
    """The worth of the rest of its Reveal box."""


class Prices:
    """Worked out on first use, and shared by every game with the same components and weights."""

    def __init__(self, catalog: Catalog, w: Weights) -> None:
        self.catalog, self.w = catalog, w
        self.gains = {
            **dict.fromkeys(FLAT_GAINS, UNKNOWN_GAIN),
            **dict.fromkeys((*FACTIONS, "extra_influence", "trailing_influence"), _INFLUENCE),
            "any_influence": _INFLUENCE * 1.15,
            "lose_influence": -_INFLUENCE * 0.7,
            "vp": POINT,
            "solari": w.solari + w.saving / 3,
            "spice": w.spice,
            "water": w.water,
            "troops": w.troop,
            "intrigue": w.intrigue,
            "spy": w.spy,
            "deep_cover": w.spy,
            "contract": w.contract,
            "persuasion": w.card_persuasion,
            "swords": w.card_sword,
            "draw": w.draw + 1.2 * w.card_persuasion,
            "sandworms": 4.0,
            "recall_agent": w.agent,
            "signet": 2.0,
            "trash": 1.5,
            "sift_three": 3.5,
            "foldspace": 2.5,
            "trash_this": -1.0,
            "discard": -0.8,
            "lose_all_spice": -3.0,
            "no_deployment": 0.0,
            "pass_turn": 0.0,
            "retreat": 0.3,
            "deploy": 0.4,
            "spice_must_flow_discount": 0.5,
            "spice_must_flow": POINT,
        }
        self.costs = {
            **dict.fromkeys(FLAT_COSTS, UNKNOWN_COST),
            **{word: self.gains[word] for word in ("solari", "spice", "water", "troops", "spy")},
            "any_influence": _INFLUENCE * 0.7,
            "intrigue": w.intrigue * 0.6,
            "discard": 0.8,
            "trash": -0.8,
            "flip": 0.0,
        }
        self.gates = {faction for space in catalog.spaces.values() for faction in space.influence}
        """The Factions whose influence opens a space."""
        self._cards: dict[str, CardPrice] = {}
        self._abilities: dict[str, tuple[float, float]] = {}

    def effects(self, effects: Effects) -> float:
        return sum(map(self.effect, effects))

    def effect(self, effect: Effect) -> float:
        value = sum(n * self.gains.get(word, UNKNOWN_GAIN) for word, n in effect.gain)
        value *= 1.5 if effect.per else 1
        value += sum(sorted(map(self.effect, effect.choose))[-effect.picks :]) + self.effects(effect.then)
        if effect.pay:
            price = sum(n * self.costs.get(word, UNKNOWN_COST) for word, n in effect.pay)
            value = 0.7 * max(0.0, value - price)
        return value * self.w.card_condition ** len(effect.when)

    def card(self, key: str) -> CardPrice:
        if key not in self._cards:
            self._cards[key] = self._price_card(key)
        return self._cards[key]

    def _price_card(self, key: str) -> CardPrice:
        card, w = self.catalog.cards[key], self.w
        persuasion = card.persuasion + self._expected(card.reveal, "persuasion")
        swords = card.swords + self._expected(card.reveal, "swords")
        revealed = card.persuasion * w.card_persuasion + card.swords * w.card_sword
        revealed += self.effects(card.reveal)
        factions = sum(icon in FACTIONS for icon in card.icons)
        sent = w.card_agent * self.effects(card.agent) * (0.6 if card.icons == ("spy",) else 1)
        sent += w.card_faction * factions**0.4 + w.card_icon * (len(card.icons) - factions)
        if "any_agent" in card.traits:
            sent += w.agent + 2 * w.card_faction
        elif card.traits.keys() - {"signet", "commanders"}:
            sent += UNKNOWN_GAIN
        if any(not effect.optional and "trash_this" in effect.words for effect in card.agent):
            sent *= 0.75
        extras = revealed - persuasion * w.card_persuasion - swords * w.card_sword
        worth = 0.8 * max(sent, revealed) + 0.35 * min(sent, revealed)
        if card.pile == "imperium":
            worth += w.card_cost * (card.cost or 0)
        return CardPrice(worth, persuasion, swords, extras)

    def _expected(self, effects: Effects, word: str) -> float:
        """How much of this word the effects give without a payment."""
        return sum(
            (dict(effect.gain).get(word, 0) + self._expected(effect.choose, word) / 2)
            * self.w.card_condition ** len(effect.when)
            for effect in effects
            if not effect.pay
        )

    def ability(self, full_id: str, rounds: float) -> float:
        """The worth of having this Leader, tile or Skill for so many rounds."""
        if full_id not in self._abilities:
            piece = self.catalog.pieces[full_id]
            each_round = _TRAIT * len(piece.traits) + sum(
                self.effects(effects) * _FIRINGS_A_ROUND.get(trigger, _OTHER_FIRINGS_A_ROUND)
                for trigger, effects in piece.on.items()
                if trigger not in _ONCE_A_GAME
            )
            once = sum(self.effects(piece.on.get(trigger, ())) for trigger in _ONCE_A_GAME)
            self._abilities[full_id] = each_round * self.w.tech, once
        each_round, once = self._abilities[full_id]
        return each_round * rounds + once


@lru_cache(maxsize=32)
def prices_for(catalog: Catalog, w: Weights) -> Prices:
    return Prices(catalog, w)
